//! The sounds that scripts have opened: which of them plays, and what scripts are told.
//!
//! Each edition has its own rules for that. They are those that ScummVM 2.7.0 is seen to keep;
//! `docs/sound.md` lists them.

mod sci0;
mod sci11;
mod speech;

use std::cmp::Reverse;
use std::collections::VecDeque;
use std::sync::Arc;

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

pub use sci11::{OpenSound, Settings};
pub use speech::Speech;

use super::clip::Clip;
use super::song::{Song, steps_by};
use crate::resource::audio_files::{AudioId, SPEECH};
use crate::resource::sound::{CHANNELS, Message, Sample, Sound};
use crate::resource::{Edition, FormatError, ResourceError, ResourceType, Resources};

pub const MAX_VOLUME: u8 = 15;
pub const FIRST_VOLUME: u8 = 11;

/// What a script finds in a sound's `signal`.
pub type Cue = u16;
const NO_CUE: Cue = 0;
const FINISHED: Cue = 0xFFFF;
/// Cumulative cues count on from here.
const CUMULATIVE_BASE: Cue = 127;

/// Games forget to close sounds. Past this many, the kernel forgets one that is stopped.
const MOST_TRACKS: usize = 1024;
/// Of the sounds that are open, decoded.
const MOST_BYTES: usize = 256 << 20;
/// Events of all sounds. Nothing can interrupt their playing.
const MOST_IN_A_SLEEP: usize = 1 << 26;

/// Numbered as in a sound's `state`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum State {
    Stopped,
    Ready,
    Paused,
    Playing,
}

/// News for a sound's owner.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Change {
    State(State),
    Signal(Cue),
    Loops(u16),
    /// Whether the kernel has it open, and whether it has been played since.
    Open(bool),
    Played(bool),
    Volume(u8),
    /// How many cumulative cues it has passed.
    Count(u16),
    Minutes(u16),
    Seconds(u16),
    Frames(u16),
}

/// A script's own event for a sound's channel.
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub(super) struct Sent {
    /// Higher for a later one.
    pub serial: u32,
    pub channel: u8,
    pub message: Message,
}

/// A piece of music, for the mixer.
pub(super) struct Playing<'a> {
    pub id: u32,
    pub sound: &'a Arc<Sound>,
    pub song: Song,
    /// Each of its channels must be played on the channel of the same number.
    pub is_bed: bool,
    pub sent: &'a [Sent],
}

#[derive(Debug, Clone, Serialize, Deserialize)]
struct Track<Owner> {
    owner: Owner,
    /// Tells it from every other, for the mixer.
    id: u32,
    number: u16,
    /// `None` if the game lacks it.
    #[serde(skip)]
    sound: Option<Arc<Sound>>,
    priority: i16,
    /// Higher for one that was played later.
    serial: u32,
    state: State,
    song: Song,
    clip: Clip,
    cues: Cues,
    has_faded: bool,
    extras: sci11::Extras,
}

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
struct Cues {
    ready: Cue,
    /// One of these becomes ready in a step.
    waiting: VecDeque<Cue>,
    sum: Cue,
}

impl<Owner> Track<Owner> {
    fn is_music(&self) -> bool {
        (self.sound.as_ref()).is_some_and(|sound| sound.sample.is_none())
    }

    fn is_sample(&self) -> bool {
        self.sound.is_some() && !self.is_music()
    }

    /// `events` counts those that go by.
    fn sleep(&mut self, from: u64, to: u64, is_sci11: bool, events: &mut usize) {
        let steps = steps_by(to) - steps_by(from);
        if let Some(sample) = self.sound.as_ref().and_then(|sound| sound.sample.as_ref()) {
            if self.state == State::Playing {
                if !self.clip.is_over {
                    self.clip.sleep(sample, from, to);
                }
                for _ in 0..steps {
                    self.has_faded |= self.song.step_fade();
                }
            }
        } else if is_sci11 {
            self.step_freely(steps, events);
        } else {
            self.step_in_turn(steps);
        }
    }
}

/// `Owner` tells one sound from another. Each method leaves its news for [`Self::take_changes`].
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Sequencer<Owner> {
    #[serde(skip)]
    resources: Resources,
    is_sci11: bool,
    now: u64,
    /// Highest priority first, and among equals the last to be played.
    tracks: Vec<Track<Owner>>,
    plays: u32,
    /// Up to [`MAX_VOLUME`].
    pub volume: u8,
    pub is_muted: bool,
    /// How often every sound has been paused at once.
    pauses: u16,
    pub speech: Speech,
    #[serde(skip, default = "Vec::new")]
    changes: Vec<(Owner, Change)>,
}

impl<Owner> Sequencer<Owner> {
    pub fn now(&self) -> u64 {
        self.now
    }

    /// The music that can be heard, the most important first.
    pub(super) fn music(&self) -> impl Iterator<Item = Playing<'_>> {
        let most = if self.is_sci11 { CHANNELS } else { 1 };
        let is_heard = |track: &&Track<Owner>| track.state == State::Playing && track.is_music();
        (self.tracks.iter().filter(is_heard).take(most)).filter_map(|track| {
            Some(Playing {
                id: track.id,
                sound: track.sound.as_ref()?,
                song: track.song,
                is_bed: track.extras.is_bed,
                sent: &track.extras.sent,
            })
        })
    }

    /// With the volume that a fade has left it.
    pub(super) fn sample(&self) -> Option<(&Arc<Sound>, Clip, u8)> {
        let is_heard =
            |it: &&Track<Owner>| it.state == State::Playing && it.is_sample() && !it.clip.is_over;
        let track = self.tracks.iter().find(is_heard)?;
        Some((track.sound.as_ref()?, track.clip, track.song.loudness))
    }

    #[inline]
    pub fn is_sci11(&self) -> bool {
        self.is_sci11
    }

    fn load(&self, number: u16) -> Result<Arc<Sound>, ResourceError> {
        let alike = self.tracks.iter().filter(|track| track.number == number);
        if let Some(sound) = alike.filter_map(|track| track.sound.clone()).next() {
            return Ok(sound);
        }
        let (sound, id) = (self.decode(number)?, ResourceType::Sound.id(number));
        let open = (self.tracks.iter()).filter_map(|it| Some((it.number, it.sound.as_deref()?)));
        let open = FxHashMap::from_iter(open.chain([(number, &*sound)]));
        if open.into_values().map(weight).sum::<usize>() > MOST_BYTES {
            let cause = FormatError::Excessive("would take the open sounds past 256 MiB");
            return Err(ResourceError::Damaged { id, cause });
        }
        Ok(sound)
    }

    /// In SCI1.1, an audio resource of the same number takes a sound's place.
    fn decode(&self, number: u16) -> Result<Arc<Sound>, ResourceError> {
        if self.is_sci11 && self.resources.contains(ResourceType::Audio.id(number)) {
            return load_audio(&self.resources, AudioId::Effect(number));
        }
        let edition = if self.is_sci11 {
            Edition::Sci11
        } else {
            Edition::Late
        };
        let read = |bytes: &[u8]| Sound::read_edition(bytes, edition).map(Arc::new);
        self.resources.read(ResourceType::Sound.id(number), read)
    }
}

impl<Owner: Copy + PartialEq> Sequencer<Owner> {
    pub fn new(resources: Resources) -> Self {
        Self {
            is_sci11: Edition::of(&resources) == Edition::Sci11,
            speech: Speech::new(resources.clone()),
            resources,
            now: 0,
            tracks: Vec::new(),
            plays: 0,
            volume: FIRST_VOLUME,
            is_muted: false,
            pauses: 0,
            changes: Vec::new(),
        }
    }

    /// Gives a sequencer that was read from bytes its sounds again.
    pub fn attach(&mut self, resources: Resources) {
        self.speech.attach(resources.clone());
        self.resources = resources;
        self.tracks.truncate(MOST_TRACKS);
        self.tracks.iter_mut().for_each(|track| track.sound = None);
        for index in 0..self.tracks.len() {
            self.tracks[index].sound = self.load(self.tracks[index].number).ok();
        }
    }

    /// Makes a restored sequencer go on from where it was, whatever the clock says now. As in
    /// ScummVM, that is the start of the music's tick; but no cue comes twice.
    pub fn resume_at(&mut self, now: u64) {
        self.now = now;
        for track in &mut self.tracks {
            if let Some(sound) = &track.sound {
                let next = track.song.next;
                track.song.restart_tick(sound);
                track.song.next = next;
            }
        }
    }

    /// Stops and forgets every sound, and tells nobody. The player's volume stays.
    pub fn stop_everything(&mut self) {
        self.tracks.clear();
        self.pauses = 0;
        self.speech.stop();
    }

    /// How many events and levels the owner's sound has, as a measure of the work of reading it.
    pub fn size(&self, owner: Owner) -> usize {
        let sound = self
            .find(owner)
            .and_then(|index| self.tracks[index].sound.as_ref());
        sound.map_or(0, |it| {
            it.events.len() + it.sample.as_ref().map_or(0, Sample::frames)
        })
    }

    /// Plays on to a time on the game's clock, in milliseconds. False if that was too much work.
    #[inline]
    pub fn advance_to(&mut self, now: u64) -> bool {
        let (from, mut events) = (std::mem::replace(&mut self.now, now), 0);
        if from < now {
            (self.tracks.iter_mut())
                .for_each(|track| track.sleep(from, now, self.is_sci11, &mut events));
            self.speech.sleep(from, now);
        }
        events <= MOST_IN_A_SLEEP
    }

    pub fn owners(&self) -> impl Iterator<Item = Owner> + '_ {
        self.tracks.iter().map(|track| track.owner)
    }

    pub fn take_changes(&mut self) -> impl Iterator<Item = (Owner, Change)> + '_ {
        self.changes.drain(..)
    }

    /// The number of the sound that `owner` has open.
    pub fn number(&self, owner: Owner) -> Option<u16> {
        self.find(owner).map(|index| self.tracks[index].number)
    }

    fn find(&self, owner: Owner) -> Option<usize> {
        self.tracks.iter().position(|track| track.owner == owner)
    }

    /// In the place of any that `owner` has. It is added even if its sound cannot be read.
    fn add_track(&mut self, owner: Owner, number: u16) -> Result<(), ResourceError> {
        self.tracks.retain(|track| track.owner != owner);
        if self.tracks.len() >= MOST_TRACKS {
            let idle = (self.tracks.iter()).position(|track| track.state == State::Stopped);
            self.tracks.remove(idle.unwrap_or(MOST_TRACKS - 1));
        }
        let sound = self.load(number);
        self.plays = self.plays.wrapping_add(1);
        self.tracks.push(Track {
            owner,
            id: self.plays,
            number,
            sound: sound.clone().ok(),
            priority: 0,
            serial: 0,
            state: State::Stopped,
            song: Song::new(1),
            clip: Clip::new(1),
            cues: Cues::default(),
            has_faded: false,
            extras: sci11::Extras::default(),
        });
        sound.map(drop)
    }

    /// A sample ends the one before it.
    fn end_samples(&mut self) {
        let samples = self.tracks.iter_mut().filter(|track| track.is_sample());
        samples.for_each(|track| track.clip.is_over = true);
    }

    fn tell(&mut self, index: usize, change: Change) {
        self.changes.push((self.tracks[index].owner, change));
    }

    fn sort(&mut self) {
        (self.tracks).sort_by_key(|track| Reverse((track.priority, track.serial)));
    }
}

fn weight(sound: &Sound) -> usize {
    let levels = sound.sample.as_ref().map_or(&[][..], |it| &it.levels);
    size_of_val(&sound.events[..]) + size_of_val(levels)
}

fn load_audio(resources: &Resources, audio: AudioId) -> Result<Arc<Sound>, ResourceError> {
    let id = match audio {
        AudioId::Effect(number) => ResourceType::Audio.id(number),
        AudioId::Line(..) => SPEECH,
    };
    let bytes = audio.audio(resources)?;
    let sample = Sample::read(bytes).map_err(|cause| ResourceError::Damaged { id, cause })?;
    Ok(Arc::new(Sound {
        length: sample.ticks(bytes),
        sample: Some(sample),
        ..Sound::default()
    }))
}
