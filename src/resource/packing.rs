//! The ways in which a resource is packed in a volume.

use std::io::Read;

use explode::ExplodeReader;
use weezl::decode::Configuration;
use weezl::{BitOrder, LzwStatus};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Method {
    Stored,
    Lzw,
    Huffman,
    /// PKWARE's Data Compression Library.
    Dcl,
}

impl Method {
    /// As in a volume's records.
    pub fn numbered(number: u16) -> Option<Self> {
        match number {
            0 => Some(Self::Stored),
            1 => Some(Self::Lzw),
            2 => Some(Self::Huffman),
            18..=20 => Some(Self::Dcl),
            _ => None,
        }
    }

    /// `None` if the data is damaged, or comes to less than `size`.
    pub fn unpack(self, packed: &[u8], size: usize) -> Option<Vec<u8>> {
        let bytes = match self {
            Self::Stored => packed.to_vec(),
            Self::Lzw => unpack_lzw(packed, size),
            Self::Huffman => unpack_huffman(packed, size)?,
            Self::Dcl => unpack_dcl(packed, size)?,
        };
        (bytes.len() == size).then_some(bytes)
    }
}

fn unpack_dcl(packed: &[u8], size: usize) -> Option<Vec<u8>> {
    let mut bytes = vec![0; size];
    ExplodeReader::new(packed).read_exact(&mut bytes).ok()?;
    Some(bytes)
}

/// As in GIF: codes of 9 to 12 bits, low bit first.
fn unpack_lzw(packed: &[u8], size: usize) -> Vec<u8> {
    let options = Configuration::new(BitOrder::Lsb, 8).with_yield_on_full_buffer(true);
    let mut decoder = options.build();
    let mut bytes = vec![0; size];
    let (mut read, mut written) = (0, 0);
    while written < size {
        let step = decoder.decode_bytes(&packed[read..], &mut bytes[written..]);
        (read, written) = (read + step.consumed_in, written + step.consumed_out);
        if !matches!(step.status, Ok(LzwStatus::Ok)) {
            break;
        }
    }
    bytes.truncate(written);
    bytes
}

/// A count of nodes, the byte that ends the data, the nodes, and then bits, high bit first.
///
/// A node is a byte and two distances to later nodes, for a 0 and for a 1. With neither it is a
/// leaf. A 1 with no distance is followed by a byte that is not in the tree.
fn unpack_huffman(packed: &[u8], size: usize) -> Option<Vec<u8>> {
    let (&[count, end_mark], rest) = packed.split_first_chunk()?;
    let (nodes, data) = rest.split_at_checked(2 * usize::from(count))?;
    let mut bits = (data.iter()).flat_map(|byte| (0..8).rev().map(move |bit| byte >> bit & 1));
    let mut bytes = Vec::with_capacity(size);
    let mut node = 0;
    while bytes.len() < size {
        let &[leaf, distances] = nodes.as_chunks().0.get(node)?;
        if distances == 0 {
            bytes.push(leaf);
            node = 0;
        } else if bits.next()? == 0 {
            node += usize::from(distances >> 4);
        } else if distances & 0xF != 0 {
            node += usize::from(distances & 0xF);
        } else {
            match (0..8).try_fold(0, |byte, _| Some(byte << 1 | bits.next()?))? {
                byte if byte == end_mark => break,
                byte => bytes.push(byte),
            }
            node = 0;
        }
    }
    Some(bytes)
}
