//! Reads each of a game's resources with its format's reader, to find those that are damaged.

use rayon::prelude::*;

use super::audio_files::SPEECH;
use super::cursor::Cursor;
use super::debug_info::DebugInfo;
use super::font::Font;
use super::grammar::{GRAMMAR, Grammar};
use super::message::Messages;
use super::palette::Palette;
use super::patch::{ADLIB_BANK, Bank};
use super::script::Script;
use super::sound::{Sample, Sound};
use super::suffixes::{self, SUFFIXES};
use super::vga_view::VgaView;
use super::view::View;
use super::words::{Vocabulary, WORDS};
use super::{Edition, FormatError, ResourceError, ResourceId, ResourceType, Resources};
use super::{picture, tables, vga_picture};

/// What is wrong with each resource that cannot be read.
pub fn survey(resources: &Resources) -> Vec<ResourceError> {
    let edition = Edition::of(resources);
    let problem = |id: ResourceId| match id.kind {
        ResourceType::Script => Script::load(resources, id.number, edition).err(),
        _ => resources.read(id, |bytes| parse(id, bytes, edition)).err(),
    };
    let ids = Vec::from_iter(resources.ids());
    ids.into_par_iter().filter_map(problem).collect()
}

fn parse(id: ResourceId, bytes: &[u8], edition: Edition) -> Result<(), FormatError> {
    match (id.kind, id) {
        (ResourceType::View, _) if edition == Edition::Sci11 => VgaView::read(bytes).map(drop),
        (ResourceType::Pic, _) if edition == Edition::Sci11 => vga_picture::read(bytes).map(drop),
        (ResourceType::Palette, _) => Palette::read(bytes).map(drop),
        (ResourceType::View, _) => View::read(bytes).map(drop),
        (ResourceType::Pic, _) => picture::read(bytes).map(drop),
        (ResourceType::Sound, _) => Sound::read_edition(bytes, edition).map(drop),
        (ResourceType::Audio, _) if id != SPEECH => Sample::read(bytes).map(drop),
        (_, super::debug_info::IDENTITY) => Ok(()),
        (ResourceType::Debug, _) => DebugInfo::read(bytes).map(drop),
        (ResourceType::Message, _) => Messages::read(bytes).map(drop),
        (ResourceType::Font, _) => Font::read(bytes).map(drop),
        (ResourceType::Cursor, _) => Cursor::read(bytes).map(drop),
        (_, ADLIB_BANK) => Bank::read(bytes).map(drop),
        (_, WORDS) => Vocabulary::read(bytes).map(drop),
        (_, GRAMMAR) => Grammar::read(bytes).map(drop),
        (_, SUFFIXES) => suffixes::read(bytes).map(drop),
        (_, tables::CLASSES) => tables::read_classes(bytes).map(drop),
        (_, tables::SELECTORS) => tables::read_selectors(bytes).map(drop),
        // Any bytes are a text; the others are for Sierra's debugger and other sound cards.
        _ => Ok(()),
    }
}
