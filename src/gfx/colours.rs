//! The game's palette, and what the player sees of it.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::palette::{self, Rgb};
use super::variation::Variation;
use super::{Art, Graphics};
use crate::resource::palette::{COLOUR_COUNT, FIRST_PALETTE, Palette};
use crate::resource::{Edition, ResourceError, ResourceType};

pub(super) const FULL_INTENSITY: u8 = 100;
/// No palette replaces the last colour, which is white.
const ALL_BUT_WHITE: Range<usize> = 0..COLOUR_COUNT - 1;
pub(super) const ALL_BUT_BLACK_AND_WHITE: Range<usize> = 1..COLOUR_COUNT - 1;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Colours {
    pub(super) current: Palette,
    /// In per cent.
    #[serde(with = "serde_bytes")]
    intensities: [u8; COLOUR_COUNT],
    /// Changes reach it only when they are shown.
    pub(super) shown: Palette,
    /// A palette has been set that has yet to be shown.
    pub(super) is_changed: bool,
    /// The views that have set their palettes since the last picture; `None` before the first.
    views: Option<BTreeSet<u16>>,
    /// For each range that cycles, by its first index, the tick of its next turn.
    turns: BTreeMap<u8, u64>,
    pub variation: Option<Variation>,
}

/// What a game's own save keeps. Drawing the room again sets the rest.
#[derive(Debug, Serialize, Deserialize)]
pub(super) struct SavedColours {
    #[serde(with = "serde_bytes")]
    intensities: [u8; COLOUR_COUNT],
    variation: Option<Variation>,
}

/// Copies the colours that `new` has among `indices`, and says whether any was different.
pub(super) fn insert(old: &mut Palette, new: &Palette, indices: Range<usize>) -> bool {
    let pairs = (old.entries[indices.clone()].iter_mut()).zip(&new.entries[indices]);
    pairs
        .filter(|(_, new)| new.is_used())
        .fold(false, |any, (old, &new)| {
            any | (std::mem::replace(old, new).rgb != new.rgb)
        })
}

impl Art {
    /// A damaged one has no colours, as in ScummVM.
    pub fn palette(&self, number: u16) -> Option<Palette> {
        let bytes = self.resources().get(ResourceType::Palette.id(number));
        Some(Palette::read(bytes.ok()?).unwrap_or_default())
    }
}

impl Colours {
    pub(super) fn new(art: &Art) -> Self {
        let mut colours = Self {
            current: palette::first(art.edition()),
            intensities: [FULL_INTENSITY; _],
            shown: Palette::default(),
            is_changed: false,
            views: None,
            turns: BTreeMap::new(),
            variation: None,
        };
        if art.edition() != Edition::Sci11 {
            colours.show();
        } else if let Some(first) = art.palette(FIRST_PALETTE) {
            colours.set(&first, ALL_BUT_WHITE, true);
        }
        colours
    }

    /// The game's colours, at full intensity.
    pub fn current(&self) -> &Palette {
        &self.current
    }

    /// An index that has no colour keeps its old look.
    pub fn show(&mut self) {
        let entries = self.current.entries.iter().zip(self.intensities);
        for (shown, (entry, percent)) in self.shown.entries.iter_mut().zip(entries) {
            if entry.is_used() {
                shown.rgb = palette::dimmed(entry.rgb, percent);
            }
        }
    }

    pub(super) fn show_if_changed(&mut self) {
        if std::mem::take(&mut self.is_changed) {
            self.show();
        }
    }

    fn set(&mut self, new: &Palette, mut indices: Range<usize>, may_show: bool) {
        let variation = self.variation.as_mut().filter(|varying| varying.is_on());
        if variation.is_some() {
            indices = ALL_BUT_BLACK_AND_WHITE;
        }
        self.is_changed |= insert(&mut self.current, new, indices);
        let shows = may_show && self.is_changed;
        if let Some(variation) = variation {
            variation.change_origin(new);
            self.is_changed |= variation.blend_into(&mut self.current);
        }
        if shows {
            self.show_if_changed();
        }
    }

    /// It is not shown.
    pub fn set_intensity(&mut self, indices: Range<usize>, percent: u8) {
        (self.intensities.get_mut(indices).unwrap_or_default()).fill(percent);
    }

    pub fn change_flags(&mut self, indices: Range<usize>, change: impl Fn(u8) -> u8) {
        for entry in self.current.entries.get_mut(indices).unwrap_or_default() {
            entry.flags = change(entry.flags);
        }
    }

    /// The last of the nearest. SCI1.1 measures in bytes that wrap, so 0 is close to 255.
    pub fn nearest(&self, wanted: Rgb) -> u8 {
        let distance = |rgb: Rgb| -> u16 {
            let apart = |(own, wanted): (u8, u8)| (own.wrapping_sub(wanted) as i8).unsigned_abs();
            (rgb.into_iter().zip(wanted).map(apart).map(u16::from)).sum()
        };
        let nearest = (self.current.colours()).min_by_key(|&(index, rgb)| (distance(rgb), !index));
        nearest.map_or(u8::MAX, |(index, _)| index)
    }

    /// Moves each colour from `first` up to `end` down an index, or up one if `ticks` is not
    /// positive, if that many have passed since the last time. Says whether it did.
    pub fn cycle(&mut self, first: u8, end: usize, ticks: i16, now: u64) -> bool {
        let next = now.saturating_add(ticks.unsigned_abs().into());
        let turn = self.turns.entry(first).or_insert(next);
        if *turn > now {
            return false;
        }
        *turn = next;
        match self.current.entries.get_mut(first.into()..end) {
            None | Some([]) => {}
            Some(entries) if ticks > 0 => entries.rotate_left(1),
            Some(entries) => entries.rotate_right(1),
        }
        true
    }

    pub(super) fn note_picture(&mut self) {
        self.views = Some(BTreeSet::new());
    }

    /// Before the first picture, only a palette that is forced on the screen gets there.
    pub fn has_had_picture(&self) -> bool {
        self.views.is_some()
    }

    /// Whether drawing a view would set its palette, if it has one.
    pub fn awaits_view(&self, number: u16) -> bool {
        (self.views.as_ref()).is_some_and(|views| !views.contains(&number))
    }

    pub(super) fn save(&self) -> SavedColours {
        SavedColours {
            intensities: self.intensities,
            variation: self.variation.clone(),
        }
    }

    pub(super) fn restore(&mut self, saved: SavedColours, now: u64) {
        (self.intensities, self.variation) = (saved.intensities, saved.variation);
        self.turns.clear();
        if let Some(variation) = &mut self.variation {
            variation.resume(now);
        }
    }
}

impl Graphics {
    /// What each index on the shown plane looks like now.
    pub fn palette(&self) -> [Rgb; COLOUR_COUNT] {
        self.colours.shown.entries.map(|entry| entry.rgb)
    }

    /// Takes the colours that `new` has. They are shown at once, or with a picture that is pending.
    pub fn set_palette(&mut self, new: &Palette) {
        (self.colours).set(new, ALL_BUT_WHITE, self.pic_not_valid == 0);
    }

    /// The same for one that was saved, which leaves the first colour alone.
    pub fn restore_palette(&mut self, old: &Palette) {
        (self.colours).set(old, ALL_BUT_BLACK_AND_WHITE, self.pic_not_valid == 0);
    }

    pub fn set_view_palette(&mut self, number: u16) -> Result<(), ResourceError> {
        if let Some(palette) = &self.art.view(number)?.palette {
            (self.colours).set(palette, ALL_BUT_WHITE, self.pic_not_valid == 0);
            if let Some(views) = &mut self.colours.views {
                views.insert(number);
            }
        }
        Ok(())
    }
}
