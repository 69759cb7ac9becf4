//! Which channels are heard when SCI1.1's sounds want more of the AdLib than it has.

use std::cmp::Reverse;

use super::VOICES;
use crate::resource::sound::Part;

#[derive(Debug, Clone, Copy)]
pub(super) struct Claim {
    /// Of its sound: 0 is the most important.
    pub rank: usize,
    /// The driver's name for the channel.
    pub key: usize,
    pub part: Part,
}

impl Claim {
    fn is_needed(&self) -> bool {
        self.part.priority == 0
    }

    fn clashes_with(&self, other: &Self) -> bool {
        self.part.is_fixed && other.part.is_fixed && self.part.channel == other.part.channel
    }
}

/// Sounds are served in order, from the first `channels` of the driver. A sound that cannot have
/// all the channels that it needs gets none.
pub(super) fn seat(claims: &[Claim], channels: u8) -> Vec<Claim> {
    let sounds = claims.chunk_by(|one, other| one.rank == other.rank);
    sounds.fold(Vec::new(), |seated, sound| {
        let admit = |seated, &claim| admit(seated, claim, channels);
        (sound.iter().try_fold(seated.clone(), admit)).unwrap_or(seated)
    })
}

/// A channel that is needed drives out those that are not. Any other takes only what is left.
fn admit(mut seated: Vec<Claim>, claim: Claim, channels: u8) -> Option<Vec<Claim>> {
    loop {
        let all = || seated.iter().chain([&claim]).map(|it| it.part);
        let voices: usize = all().map(|part| usize::from(part.voices)).sum();
        let shared = all()
            .filter(|part| !part.is_fixed || part.channel < channels)
            .count();
        let clash = seated.iter().position(|it| it.clashes_with(&claim));
        if clash.is_none() && voices <= VOICES && shared <= channels.into() {
            seated.push(claim);
            return Some(seated);
        }
        if !claim.is_needed() {
            return Some(seated);
        }
        let spare = (seated.iter().enumerate())
            .filter(|&(index, it)| !it.is_needed() && clash.is_none_or(|clash| clash == index));
        let (least, _) = spare.max_by_key(|(_, it)| (it.rank, Reverse(it.part.priority)))?;
        seated.remove(least);
    }
}
