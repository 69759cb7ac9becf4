//! SCI0's rules: one piece of music plays at a time, and cues queue up until GetEvent.

use super::{CUMULATIVE_BASE, Change, Cue, Cues, FINISHED, NO_CUE, Sequencer, State, Track};
use crate::audio::clip::Clip;
use crate::audio::song::Progress;
use crate::resource::ResourceError;
use crate::resource::sound::{CUE_CHANNEL, Event, Message, control};

/// A game that never asks for events must not fill the memory with them.
const MOST_WAITING_CUES: usize = 1 << 16;
const FADE_TICKS: u16 = 10;
const FADE_BY: u16 = 5;

impl Cues {
    fn give(&mut self, cue: Cue) {
        if self.ready == NO_CUE {
            self.ready = cue;
        } else if self.waiting.len() < MOST_WAITING_CUES || cue == FINISHED {
            self.waiting.push_back(cue);
        }
    }

    fn hear(&mut self, event: &Event) {
        match (event.channel, event.message) {
            (CUE_CHANNEL, Message::Program(cue)) => self.give(cue.into()),
            (CUE_CHANNEL, Message::Control { control, value })
                if control == control::CUMULATIVE_CUE =>
            {
                self.sum = self.sum.wrapping_add(value.into());
            }
            _ => {}
        }
    }
}

impl<Owner> Track<Owner> {
    pub(super) fn step_in_turn(&mut self, steps: u64) {
        let Some(sound) = &self.sound else { return };
        for _ in 0..steps {
            if self.cues.ready == NO_CUE {
                self.cues.ready = self.cues.waiting.pop_front().unwrap_or(NO_CUE);
            }
            if self.state != State::Playing {
                if self.cues.ready != NO_CUE || self.cues.waiting.is_empty() {
                    return;
                }
                continue;
            }
            self.has_faded |= self.song.step_fade();
            if self.song.step(sound, |event| self.cues.hear(event)) == Progress::Ended {
                self.cues.give(FINISHED);
            }
        }
    }
}

impl<Owner: Copy + PartialEq> Sequencer<Owner> {
    fn first(&self, state: State, kind: fn(&Track<Owner>) -> bool) -> Option<usize> {
        (self.tracks.iter()).position(|track| track.state == state && kind(track))
    }

    /// A sound that cannot be read is opened all the same, and ends as soon as it is played.
    pub fn open(&mut self, owner: Owner, number: u16) -> Result<(), ResourceError> {
        self.add_track(owner, number)?;
        self.changes.push((owner, Change::State(State::Ready)));
        Ok(())
    }

    /// A sample ends the one before it. Music waits its turn, unless its priority is higher than
    /// that of the music that plays; either way, its owner is told that it plays.
    pub fn play(&mut self, owner: Owner, priority: i16, loops: u16) {
        let Some(index) = self.find(owner) else {
            return;
        };
        self.tell(index, Change::State(State::Playing));
        self.tracks[index].priority = priority;
        let mut state = State::Playing;
        if self.tracks[index].is_sample() {
            self.end_samples();
        } else if self.tracks[index].is_music() {
            let mut music = self.tracks.iter_mut().filter(|track| track.is_music());
            match music.rfind(|track| track.state == State::Playing) {
                Some(rival) if priority <= rival.priority => state = State::Paused,
                Some(rival) => rival.state = State::Paused,
                None => {}
            }
        }
        self.plays = self.plays.wrapping_add(1);
        let track = &mut self.tracks[index];
        // Music that was playing has just lost to itself, and keeps its place.
        if (track.state, state) != (State::Playing, State::Paused) {
            track.song.rewind();
        }
        (track.state, track.serial) = (state, self.plays);
        (track.song.loops, track.clip) = (loops, Clip::new(loops));
        track.cues.ready = NO_CUE;
        track.song.stop_fading();
        self.sort();
    }

    /// Starts the first in line, unless one of the kind that has just stopped plays ahead of it.
    fn start_next(&mut self, after_sample: bool) -> bool {
        let next = self.tracks.iter_mut().find(|track| match track.state {
            State::Playing => track.is_sample() == after_sample,
            state => state == State::Paused,
        });
        let Some(track) = next.filter(|track| track.state == State::Paused) else {
            return false;
        };
        track.state = State::Playing;
        if let Some(sound) = &track.sound {
            track.song.restart_tick(sound);
        }
        (self.changes).push((track.owner, Change::State(State::Playing)));
        true
    }

    /// A new priority counts when music next starts or ends. Only its low byte is taken.
    pub fn update(&mut self, owner: Owner, priority: i16, loops: u16) {
        if let Some(index) = self.find(owner) {
            let track = &mut self.tracks[index];
            track.song.loops = loops;
            if priority != track.priority {
                track.priority = priority & 0xFF;
            }
            self.sort();
        }
    }

    pub fn stop(&mut self, owner: Owner) {
        if let Some(index) = self.find(owner) {
            self.stop_track(index);
        }
    }

    fn stop_track(&mut self, index: usize) {
        let track = &mut self.tracks[index];
        let was_playing = std::mem::replace(&mut track.state, State::Stopped) == State::Playing;
        track.song.stop_fading();
        track.cues.sum = 0;
        let is_sample = track.is_sample();
        if !is_sample {
            track.cues.ready = FINISHED;
        }
        self.tell(index, Change::State(State::Stopped));
        if was_playing {
            self.start_next(is_sample);
        }
    }

    /// Returns whether `owner` had a sound open.
    pub fn close(&mut self, owner: Owner) -> bool {
        let was_open = self.find(owner).is_some();
        self.stop(owner);
        self.tracks.retain(|track| track.owner != owner);
        was_open
    }

    /// A sample that does not loop plays on, though its owner is told otherwise.
    pub fn pause(&mut self) {
        if let Some(index) = self.first(State::Playing, |_| true) {
            self.tell(index, Change::State(State::Paused));
            let track = &mut self.tracks[index];
            if !track.is_sample() || track.clip.plays > 1 {
                track.state = State::Paused;
            }
        }
    }

    /// If nothing plays, starts the first in line. Returns whether it did.
    pub fn resume(&mut self) -> bool {
        self.first(State::Playing, |_| true).is_none() && self.start_next(false)
    }

    pub fn fade(&mut self, owner: Owner) {
        match self.find(owner) {
            Some(index) if self.tracks[index].state == State::Playing => {
                self.tracks[index].song.fade(0, FADE_TICKS, FADE_BY);
            }
            Some(index) => self.tell(index, Change::Signal(FINISHED)),
            None => {}
        }
    }

    /// Gives each sound's owner its next cue.
    #[inline]
    pub fn deliver_cues(&mut self) {
        for index in 0..self.tracks.len() {
            let track = &self.tracks[index];
            if track.state == State::Playing || track.cues.ready != NO_CUE {
                self.deliver_cue(index);
            }
        }
    }

    fn deliver_cue(&mut self, index: usize) {
        let track = &mut self.tracks[index];
        let cue = match track.sound.as_ref().map(|sound| &sound.sample) {
            None => FINISHED,
            Some(_) if std::mem::take(&mut track.has_faded) => FINISHED,
            Some(Some(sample)) => {
                let played = track.clip.take_loops(sample);
                track.song.loops = track.song.loops.wrapping_sub(played);
                if track.clip.is_over { FINISHED } else { NO_CUE }
            }
            // A cumulative cue stands until the next.
            Some(None) if track.cues.ready == NO_CUE && track.cues.sum != 0 => {
                CUMULATIVE_BASE.wrapping_add(track.cues.sum)
            }
            Some(None) => track.cues.ready,
        };
        let loops = track.song.loops;
        self.tell(index, Change::Loops(loops));
        if cue != NO_CUE {
            self.tell(index, Change::Signal(cue));
        }
        if cue == FINISHED {
            self.stop_track(index);
        }
        self.tracks[index].cues.ready = NO_CUE;
    }
}
