//! DoAudio's one recording, which plays beside the music, and the lip movements that go with it.

use std::collections::VecDeque;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::load_audio;
use crate::audio::clip::Clip;
use crate::audio::song::FULL_VOLUME;
use crate::resource::audio_files::AudioId;
use crate::resource::sound::Sound;
use crate::resource::{ResourceError, Resources};

/// At this, speech is as loud as a sample.
const FIRST_VOLUME: u8 = 96;
/// Lip movements end with this time, and this shape.
const NO_MORE: i16 = -1;

#[derive(Debug, Clone, Serialize, Deserialize)]
struct Recording {
    id: AudioId,
    #[serde(skip)]
    sound: Option<Arc<Sound>>,
    clip: Clip,
    pauses: u16,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Speech {
    #[serde(skip)]
    resources: Resources,
    recording: Option<Recording>,
    /// One has been measured, and none played since.
    is_ready: bool,
    /// Of spoken lines, up to 127.
    volume: u8,
    lips: VecDeque<i16>,
}

impl Speech {
    pub(super) fn new(resources: Resources) -> Self {
        Self {
            resources,
            recording: None,
            is_ready: false,
            volume: FIRST_VOLUME,
            lips: VecDeque::new(),
        }
    }

    pub(super) fn attach(&mut self, resources: Resources) {
        if let Some(recording) = &mut self.recording {
            recording.sound = load_audio(&resources, recording.id).ok();
        }
        self.recording.take_if(|it| it.sound.is_none());
        self.resources = resources;
    }

    #[inline]
    pub(super) fn sleep(&mut self, from: u64, to: u64) {
        if let Some(Recording {
            sound: Some(sound),
            clip,
            pauses: 0,
            ..
        }) = &mut self.recording
            && let Some(sample) = &sound.sample
        {
            clip.sleep(sample, from, to);
            self.recording.take_if(|it| it.clip.is_over);
        }
    }

    /// With a volume like a sample's.
    pub(in crate::audio) fn heard(&self) -> Option<(&Arc<Sound>, Clip, u8)> {
        let recording = self.recording.as_ref().filter(|it| it.pauses == 0)?;
        let volume = match recording.id {
            AudioId::Effect(_) => FIRST_VOLUME,
            AudioId::Line(..) => self.volume,
        };
        let volume = u16::from(volume) * u16::from(FULL_VOLUME) / u16::from(FIRST_VOLUME);
        Some((recording.sound.as_ref()?, recording.clip, volume as u8))
    }

    /// Returns its length in ticks.
    pub fn play(&mut self, id: AudioId) -> Result<u16, ResourceError> {
        self.stop();
        let sound = load_audio(&self.resources, id)?;
        let ticks = sound.length as u16;
        self.is_ready = false;
        self.recording = Some(Recording {
            id,
            sound: Some(sound),
            clip: Clip::new(1),
            pauses: 0,
        });
        Ok(ticks)
    }

    /// Like [`Self::play`], but it stands at its start.
    pub fn measure(&mut self, id: AudioId) -> Result<u16, ResourceError> {
        let ticks = self.play(id);
        (self.recording, self.is_ready) = (None, true);
        ticks
    }

    pub fn stop(&mut self) {
        self.recording = None;
    }

    /// Pauses add up.
    pub fn pause(&mut self, is_on: bool) {
        if let Some(Recording { pauses, .. }) = &mut self.recording {
            *pauses = pauses.saturating_add_signed(if is_on { 1 } else { -1 });
        }
    }

    /// In ticks. `None` when it is over.
    pub fn position(&self) -> Option<u16> {
        let ticks = self.recording.as_ref().map(|it| it.clip.ticks());
        ticks.or(self.is_ready.then_some(0))
    }

    pub fn set_volume(&mut self, volume: i16) {
        self.volume = volume.clamp(0, FULL_VOLUME.into()) as u8;
    }

    /// Returns whether the game has lip movements for it. `None` only ends those before.
    pub fn follow_lips(&mut self, id: Option<AudioId>) -> bool {
        let bytes = id.and_then(|id| id.lips(&self.resources));
        let words = bytes.unwrap_or_default().as_chunks().0.iter().copied();
        self.lips = words.map(i16::from_le_bytes).collect();
        bytes.is_some()
    }

    /// The time and the shape of the next movement.
    pub fn next_lips(&mut self) -> Option<[i16; 2]> {
        let time = self.lips.pop_front()?;
        let shape = (time != NO_MORE).then(|| self.lips.pop_front()).flatten();
        Some([time, shape.unwrap_or(NO_MORE)])
    }
}
