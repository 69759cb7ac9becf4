//! Loose files such as `script.000` or `0.scr`, each of which takes the place of one resource.

use std::collections::BTreeMap;

use super::map::TYPE_MARK;
use super::writer::check_size;
use super::{FormatError, GameFiles, Reader, ResourceId, ResourceType};

/// SCI1.1 calls a patch file by its number and one of these.
const EXTENSIONS: [(&str, ResourceType); 17] = {
    use ResourceType::*;
    [
        ("v56", View),
        ("p56", Pic),
        ("scr", Script),
        ("tex", Text),
        ("snd", Sound),
        ("voc", Vocab),
        ("fon", Font),
        ("cur", Cursor),
        ("pat", Patch),
        ("pal", Palette),
        ("aud", Audio),
        ("sfx", Audio),
        ("wav", Audio),
        ("syn", Sync),
        ("msg", Message),
        ("map", Map),
        ("hep", Heap),
    ]
};

/// The resources that have a patch file, each with the file's name.
pub(super) fn list(files: &impl GameFiles) -> BTreeMap<ResourceId, String> {
    let names = files.names().into_iter();
    names
        .filter_map(|name| Some((id_of(&name)?, name)))
        .collect()
}

pub(super) fn id_of(file: &str) -> Option<ResourceId> {
    let (stem, extension) = file.split_once('.')?;
    if let Ok(number) = stem.parse() {
        let mut kinds = EXTENSIONS.iter();
        let (_, kind) = kinds.find(|row| row.0.eq_ignore_ascii_case(extension))?;
        return Some(kind.id(number));
    }
    let (kind, number): (ResourceType, u16) = (stem.parse().ok()?, extension.parse().ok()?);
    (kind != ResourceType::Debug && extension == format!("{number:03}")).then(|| kind.id(number))
}

/// The second byte counts further bytes of header, or stands for a size that SCI1.1 has fixed.
pub(super) fn read(id: ResourceId, bytes: &[u8]) -> Result<&[u8], FormatError> {
    if id.kind == ResourceType::Audio {
        // Its header is its own.
        return Ok(bytes);
    }
    let mut file = Reader::new(bytes);
    if file.u8()? & !TYPE_MARK != id.kind as u8 {
        return Err(Reader::new(bytes).invalid("the mark of another type of resource"));
    }
    // A view's, a picture's and a palette's own fourth byte counts yet more.
    let more = || Reader::at(bytes, 3).u8().map(usize::from);
    let header_size = match file.u8()? {
        0x80 => 24 + more()?,
        0x81 => 2 + more()?,
        0x84 => 8,
        size => size.into(),
    };
    file.take(header_size)?;
    let data = &bytes[file.position()..];
    let limit = match id.kind {
        ResourceType::Audio => usize::MAX,
        // Their offsets are words.
        ResourceType::Script | ResourceType::Heap => u16::MAX.into(),
        _ => 1 << 20,
    };
    check_size("its size in bytes", data.len(), limit)?;
    Ok(data)
}
