//! SCI1.1's rules: any number of sounds play at once, and each script asks after its own.

use serde::{Deserialize, Serialize};

use super::{
    CUMULATIVE_BASE, Change, Cue, FINISHED, MOST_IN_A_SLEEP, NO_CUE, Sent, Sequencer, State, Track,
};
use crate::audio::clip::Clip;
use crate::audio::song::{FULL_VOLUME, NO_HOLD, Progress};
use crate::resource::ResourceError;
use crate::resource::sound::{CUE_CHANNEL, MOST_AT_ONCE, Message, control};

const FADED: Cue = 254;
/// Enough for every setting of every channel, and a flurry of notes.
const MOST_SENT: usize = 256;

/// What a track has only in SCI1.1.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub(super) struct Extras {
    /// How far it had come when it last moved.
    ticks: u16,
    pauses: u16,
    ignores_own_priority: bool,
    stops_when_faded: bool,
    /// Speech has stopped it, and its owner will be told when that is over.
    is_cut_off: bool,
    pub is_bed: bool,
    pub sent: Vec<Sent>,
}

/// What the kernel reads from a sound's owner.
#[derive(Debug, Clone, Copy)]
pub struct Settings {
    pub number: u16,
    pub loops: u16,
    pub priority: i16,
    pub volume: i16,
}

fn in_range(volume: i16) -> u8 {
    volume.clamp(0, FULL_VOLUME.into()) as u8
}

impl<Owner> Track<Owner> {
    /// A cue takes the place of one that no script has fetched.
    pub(super) fn step_freely(&mut self, steps: u64, events: &mut usize) {
        for _ in 0..steps {
            if self.state != State::Playing || self.song.loops == 0 || *events > MOST_IN_A_SLEEP {
                return;
            }
            self.has_faded |= self.song.step_fade();
            let Some(sound) = self.sound.as_ref().filter(|it| !it.parts.is_empty()) else {
                continue;
            };
            let (has_begun, cues) = (self.song.tick() > 0, &mut self.cues);
            let before = self.song.next;
            let progress = self.song.step(sound, |event| match event.message {
                _ if event.channel != CUE_CHANNEL => {}
                Message::Program(cue) if has_begun => cues.ready = cue.into(),
                Message::Control { control, .. } if control == control::CUMULATIVE_CUE => {
                    cues.sum = cues.sum.wrapping_add(1);
                }
                _ => {}
            });
            *events += match progress {
                Progress::Playing => 1 + self.song.next - before,
                _ => sound.events.len().min(MOST_AT_ONCE),
            };
            self.extras.ticks = self.song.tick() as u16;
            if progress == Progress::Ended {
                (self.state, self.cues.ready, self.extras.ticks) = (State::Stopped, FINISHED, 0);
            }
        }
    }

    /// Pauses add up. A sample that does not loop plays on.
    fn pause(&mut self, is_on: bool) {
        let pauses = &mut self.extras.pauses;
        *pauses = match (&self.sound, is_on) {
            (Some(sound), true) if sound.sample.is_some() && self.clip.plays == 1 => return,
            (_, true) => pauses.saturating_add(1),
            (_, false) => pauses.saturating_sub(1),
        };
        match (self.state, is_on, *pauses) {
            (State::Playing, true, _) => self.state = State::Paused,
            (State::Paused, false, 0) => self.go_on(),
            _ => {}
        }
    }

    fn go_on(&mut self) {
        self.state = State::Playing;
        if let Some(sound) = &self.sound {
            self.song.go_on_from(sound, self.extras.ticks.into());
        }
    }
}

impl<Owner: Copy + PartialEq> Sequencer<Owner> {
    /// A sound that cannot be read is opened all the same, and ends as soon as it is asked after.
    pub fn init(&mut self, owner: Owner, settings: Settings) -> Result<(), ResourceError> {
        if let Some(old) = self.sound(owner) {
            old.dispose();
        }
        let added = self.add_track(owner, settings.number);
        if let Some(mut sound) = self.sound(owner) {
            let song = &mut sound.track().song;
            (song.loops, song.volume) = (settings.loops, in_range(settings.volume));
        }
        added.map(|()| self.changes.push((owner, Change::Open(true))))
    }

    pub fn sound(&mut self, owner: Owner) -> Option<OpenSound<'_, Owner>> {
        let index = self.find(owner)?;
        Some(OpenSound { all: self, index })
    }

    /// SCI1.1 has one channel for both, so starting or stopping speech stops any sample.
    pub fn make_way_for_speech(&mut self) {
        for track in self.tracks.iter_mut().filter(|track| track.is_sample()) {
            track.extras.is_cut_off |=
                std::mem::replace(&mut track.state, State::Stopped) != State::Stopped;
            track.song.stop_fading();
        }
    }

    pub fn pause_all(&mut self, is_on: bool) {
        if let Some(pauses) = self.pauses.checked_add_signed(if is_on { 1 } else { -1 }) {
            self.pauses = pauses;
            (self.tracks.iter_mut()).for_each(|track| track.pause(is_on));
        }
    }
}

/// One of the sounds that scripts have open.
pub struct OpenSound<'a, Owner> {
    all: &'a mut Sequencer<Owner>,
    index: usize,
}

impl<Owner: Copy + PartialEq> OpenSound<'_, Owner> {
    fn track(&mut self) -> &mut Track<Owner> {
        &mut self.all.tracks[self.index]
    }

    fn tell(&mut self, change: Change) {
        self.all.tell(self.index, change);
    }

    /// Whether it could be read, and is this one.
    pub fn is(&mut self, number: u16) -> bool {
        self.track().sound.is_some() && self.track().number == number
    }

    /// From the start, unless it is music that is paused.
    pub fn play(mut self, settings: Settings, is_bed: bool) {
        let is_sample = self.track().is_sample();
        if is_sample {
            self.all.end_samples();
        }
        let track = self.track();
        if track.state == State::Paused {
            track.go_on();
        } else {
            track.song.rewind();
            track.extras.sent.clear();
        }
        let song = &mut track.song;
        (song.loops, song.hold) = (settings.loops, NO_HOLD);
        song.volume = in_range(settings.volume);
        song.loudness = if is_sample { FULL_VOLUME } else { song.volume };
        song.stop_fading();
        (track.state, track.clip) = (State::Playing, Clip::new(settings.loops));
        track.cues.ready = NO_CUE;
        (track.extras.is_bed, track.extras.is_cut_off) = (is_bed, false);
        let own = (track.sound.as_ref()).and_then(|sound| sound.priority);
        let own = own.filter(|_| !track.extras.ignores_own_priority);
        for change in [
            Change::Open(true),
            Change::Played(true),
            Change::Signal(NO_CUE),
        ] {
            self.tell(change);
        }
        self.tell_time(0);
        self.rank(own.map_or(settings.priority, i16::from));
    }

    /// Puts it first among those of that priority.
    fn rank(mut self, priority: i16) {
        self.all.plays = self.all.plays.wrapping_add(1);
        (self.track().priority, self.track().serial) = (priority, self.all.plays);
        self.all.sort();
    }

    pub fn stop(&mut self) {
        let track = self.track();
        (track.state, track.cues.ready, track.cues.sum) = (State::Stopped, FINISHED, 0);
        track.song.stop_fading();
        track.extras.is_cut_off = false;
        self.tell(Change::Played(false));
        self.tell(Change::Signal(FINISHED));
    }

    pub fn dispose(mut self) {
        self.stop();
        self.tell(Change::Open(false));
        self.all.tracks.remove(self.index);
    }

    pub fn pause(&mut self, is_on: bool) {
        self.track().pause(is_on);
    }

    pub fn fade(&mut self, to: u16, ticks: u16, by: u16, then_stops: bool) {
        let (track, to) = (self.track(), to.min(FULL_VOLUME.into()) as u8);
        if track.song.volume != to || then_stops {
            track.song.fade(to, ticks, by);
            track.extras.stops_when_faded = then_stops;
        }
    }

    pub fn set_hold(&mut self, hold: i16) {
        self.track().song.hold = hold;
    }

    pub fn set_loops(&mut self, loops: u16) {
        self.track().song.loops = loops;
    }

    pub fn set_volume(&mut self, volume: i16) {
        let volume = in_range(volume);
        if volume != self.track().song.volume {
            self.make_heard_at(volume);
            self.track().song.volume = volume;
            self.tell(Change::Volume(volume));
        }
    }

    /// Only a fade lowers a sample.
    fn make_heard_at(&mut self, volume: u8) {
        if self.track().is_music() {
            self.track().song.loudness = volume;
        }
    }

    /// `None` gives the resource's own priority back, from the next time that it is played.
    pub fn set_priority(mut self, priority: Option<u8>) {
        self.track().extras.ignores_own_priority = priority.is_some();
        self.rank(priority.unwrap_or(0).into());
    }

    /// The volume is heard, but scripts will be told the old one.
    pub fn update(mut self, settings: Settings) {
        self.set_loops(settings.loops);
        if in_range(settings.volume) != self.track().song.volume {
            self.make_heard_at(in_range(settings.volume));
        }
        if settings.priority != self.track().priority {
            self.rank(settings.priority & 0xFF);
        }
    }

    /// A setting takes the place of the same one sent before, so that all are kept.
    pub fn send(&mut self, channel: u8, message: Message) {
        self.all.plays = self.all.plays.wrapping_add(1);
        let serial = self.all.plays;
        let sent = &mut self.track().extras.sent;
        sent.retain(|old| old.channel != channel || !message.replaces(old.message));
        if sent.len() >= MOST_SENT {
            sent.remove(sent.iter().position(|it| it.message.is_note()).unwrap_or(0));
        }
        sent.push(Sent {
            serial,
            channel,
            message,
        });
    }

    /// Tells the owner what has happened. `count` is the last that it knew of cumulative cues.
    pub fn update_cues(&mut self, count: u16) {
        let Some(sound) = self.track().sound.clone() else {
            self.stop();
            return self.report();
        };
        if let Some(sample) = &sound.sample {
            let is_quiet = self.all.speech.position().is_none();
            let track = self.track();
            track.song.loops = track.song.loops.wrapping_sub(track.clip.take_loops(sample));
            match (track.state, track.clip.is_over) {
                (State::Playing, true) => self.stop(),
                (State::Stopped, _) if is_quiet && track.extras.is_cut_off => self.stop(),
                (State::Paused, true) => track.extras.ticks = 0,
                (State::Playing | State::Paused, false) => track.extras.ticks = track.clip.ticks(),
                _ => {}
            }
        } else {
            match (self.track().cues.ready, self.track().cues.sum) {
                _ if sound.parts.is_empty() => self.stop(),
                (FINISHED, _) => self.stop(),
                (NO_CUE, sum) if sum == count => {}
                (NO_CUE, sum) => {
                    self.tell(Change::Count(sum));
                    self.tell(Change::Signal(CUMULATIVE_BASE.wrapping_add(sum)));
                }
                (cue, _) => self.tell(Change::Signal(cue)),
            }
        }
        self.report();
    }

    fn report(&mut self) {
        if std::mem::take(&mut self.track().has_faded) {
            self.tell(Change::Signal(FADED));
            if self.track().extras.stops_when_faded {
                self.stop();
            }
        }
        let track = self.track();
        track.cues.ready = NO_CUE;
        let (ticks, volume) = (track.extras.ticks, track.song.volume);
        self.tell_time(ticks);
        self.tell(Change::Volume(volume));
    }

    fn tell_time(&mut self, ticks: u16) {
        self.tell(Change::Minutes(ticks / 3600));
        self.tell(Change::Seconds(ticks / 60 % 60));
        self.tell(Change::Frames(ticks % 60 / 2));
    }
}
