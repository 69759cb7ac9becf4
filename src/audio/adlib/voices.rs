//! Which voices a channel has, and which of them plays a new note.

use super::{Adlib, Piece, Slot, Voice};
use crate::audio::VOICES;
use crate::audio::seating::{self, Claim};
use crate::resource::patch::Instrument;
use crate::resource::sound::{CHANNELS, Part};

/// With a bank that has drums, they are on this channel, and only those below it are shared out.
const DRUM_CHANNEL: u8 = 9;

type Voices = std::iter::Flatten<std::array::IntoIter<Option<usize>, VOICES>>;

impl Adlib {
    /// Shares the voices out anew, if what SCI1.1's sounds ask for has changed.
    pub(super) fn seat(&mut self) {
        if !std::mem::take(&mut self.must_seat) {
            return;
        }
        let mut claims = Vec::new();
        for (slot, piece) in self.pieces.iter().enumerate() {
            let Some(Piece { parts, rank, .. }) = piece else {
                continue;
            };
            let claim = |&part: &Part| Claim {
                rank: *rank,
                key: Slot(slot).key(part.channel),
                part,
            };
            claims.extend(parts.iter().filter(|part| !part.is_muted).map(claim));
        }
        claims.sort_by_key(|claim| claim.rank);
        let shared = if self.has_drums() {
            DRUM_CHANNEL
        } else {
            CHANNELS as u8
        };
        let seated = seating::seat(&claims, shared);
        for key in 0..self.channels.len() {
            if self.channels[key].is_played && seated.iter().all(|claim| claim.key != key) {
                self.channels[key].is_played = false;
                self.notes_of(key).for_each(|voice| self.release(voice));
                self.give_voices(key, 0);
            }
        }
        for Claim { key, part, .. } in seated {
            self.channels[key].is_played = true;
            self.channels[key].is_drums = part.is_fixed && part.channel == shared;
            self.give_voices(key, part.voices);
        }
    }

    fn voices_where(&self, test: impl Fn(Voice) -> bool) -> Voices {
        let passes = self.voices.map(test);
        let voice = |voice: usize| passes[voice].then_some(voice);
        std::array::from_fn(voice).into_iter().flatten()
    }

    fn voices_of(&self, channel: usize) -> Voices {
        self.voices_where(|voice| voice.channel == Some(channel))
    }

    /// The voices on which the channel's notes sound.
    pub(super) fn notes_of(&self, channel: usize) -> Voices {
        self.voices_where(|voice| voice.note.is_some_and(|note| note.channel == channel))
    }

    /// A channel gets what voices are free when it asks, and gives up its silent ones first.
    pub(super) fn give_voices(&mut self, channel: usize, wanted: u8) {
        let (wanted, has) = (usize::from(wanted), self.voices_of(channel).count());
        let free = (self.voices.iter_mut()).filter(|voice| voice.channel.is_none());
        free.take(wanted.saturating_sub(has))
            .for_each(|voice| voice.channel = Some(channel));
        for _ in wanted..has {
            let voices = self.voices_of(channel);
            if let Some(voice) = voices.min_by_key(|&voice| self.voices[voice].note.is_some()) {
                if self.notes_of(channel).any(|it| it == voice) {
                    self.release(voice);
                }
                self.voices[voice].channel = None;
            }
        }
    }

    /// With a bank that has drums, voices are lent: the one that has been free longest, or else the
    /// oldest of the channel that is furthest over its share, or else the channel's own oldest.
    pub(super) fn any_voice_for(&self, channel: usize, instrument: Instrument) -> Option<usize> {
        let excess = |key: usize| {
            self.notes_of(key)
                .count()
                .saturating_sub(self.voices_of(key).count())
        };
        let choice = |(index, voice): (usize, &Voice)| {
            let order = match voice.note.map(|note| note.channel) {
                None => (usize::from(voice.instrument != Some(instrument)), 0),
                Some(key) if excess(key) > 0 => (2, VOICES - excess(key)),
                Some(key) if key == channel => (3, 0),
                Some(_) => return None,
            };
            Some((order, voice.changed, index))
        };
        Some(self.voices.iter().enumerate().filter_map(choice).min()?.2)
    }

    /// The next free one of the channel's, or that with the oldest note.
    /// A chord too large for the channel loses its last notes.
    pub(super) fn own_voice_for(&mut self, channel: usize) -> Option<usize> {
        let note = |voice: usize| self.voices[voice].note;
        let last = self.channels[channel].last_voice;
        let (began, _, voice) = (self.voices_of(channel))
            .map(|voice| {
                let turn = (voice + VOICES - 1 - last) % VOICES;
                (note(voice).map(|note| note.began), turn, voice)
            })
            .min()?;
        if began == Some(self.step) {
            return None;
        }
        self.channels[channel].last_voice = voice;
        Some(voice)
    }
}
