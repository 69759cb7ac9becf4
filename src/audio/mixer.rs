//! Turns what a sequencer plays into frames of sound.
//!
//! The mixer keeps its own place in the music, and moves it on by the same rules. When it finds
//! the sequencer elsewhere, it takes up from there. So the machine keeps no log of notes, and a
//! restored machine needs nothing special.

use std::sync::Arc;

use super::adlib::{Adlib, Slot};
use super::effect::Effect;
use super::sequencer::{FIRST_VOLUME, Playing};
use super::song::{Progress, STEP_MILLIS, Song, steps_by};
use super::{Frame, Sequencer, frames_by};
use crate::resource::patch::Bank;
use crate::resource::sound::Sound;

/// Muting takes this many frames, since a sudden stop would click.
const RAMP: i32 = 256;

struct Music {
    id: u32,
    sound: Arc<Sound>,
    song: Song,
    slot: Slot,
    /// The serial number of the last of the script's own events that has been played.
    sent: u32,
}

impl Music {
    fn is(&self, playing: &Playing<'_>) -> bool {
        playing.id == self.id
            && Arc::ptr_eq(playing.sound, &self.sound)
            && playing.song.is_at(&self.song)
    }
}

pub struct Mixer {
    adlib: Adlib,
    now: u64,
    music: Vec<Music>,
    /// A sound's sample, and speech.
    effects: [Option<Effect>; 2],
    volume: u8,
    is_muted: bool,
    /// Out of [`RAMP`].
    gain: i32,
    /// The frames being made, before they are clipped.
    mix: Vec<[i32; 2]>,
}

impl Mixer {
    pub fn new(bank: Bank) -> Self {
        Self {
            adlib: Adlib::new(bank),
            now: 0,
            music: Vec::new(),
            effects: [None, None],
            volume: FIRST_VOLUME,
            is_muted: false,
            gain: RAMP,
            mix: Vec::new(),
        }
    }

    /// How far it has played, in milliseconds on the game's clock.
    pub fn now(&self) -> u64 {
        self.now
    }

    /// Call it after each step of the machine, having played up to the time of that step.
    pub fn follow<Owner>(&mut self, sequencer: &Sequencer<Owner>) {
        (self.now, self.volume) = (sequencer.now(), sequencer.volume);
        self.is_muted = sequencer.is_muted;
        Effect::follow(&mut self.effects[0], sequencer.sample());
        Effect::follow(&mut self.effects[1], sequencer.speech.heard());
        let is_lost = |music: &mut Music| !sequencer.music().any(|it| music.is(&it));
        (self.music.extract_if(.., is_lost)).for_each(|music| self.adlib.put_down(music.slot));
        for (rank, playing) in sequencer.music().enumerate() {
            self.follow_music(rank, playing);
        }
    }

    fn follow_music(&mut self, rank: usize, playing: Playing<'_>) {
        let known = self.music.iter().position(|music| music.is(&playing));
        let index = known.unwrap_or_else(|| {
            self.music.push(Music {
                id: playing.id,
                sound: playing.sound.clone(),
                song: playing.song,
                slot: (self.adlib).take_up(playing.sound, playing.song.next, playing.is_bed),
                sent: 0,
            });
            self.music.len() - 1
        });
        let music = &mut self.music[index];
        music.song = playing.song;
        self.adlib.set_rank(music.slot, rank);
        // Music that is taken up midway gets the settings that it was sent, but not the old notes.
        let hears_notes = known.is_some() || playing.song.next == 0;
        for sent in playing.sent {
            if sent.serial > music.sent && (hears_notes || !sent.message.is_note()) {
                self.adlib.play(music.slot, sent.channel, sent.message);
            }
            music.sent = music.sent.max(sent.serial);
        }
    }

    /// Adds the frames from [`Self::now`] up to `time`.
    pub fn play_until(&mut self, time: u64, out: &mut Vec<Frame>) {
        if !self.music.is_empty() {
            for step in steps_by(self.now)..steps_by(time) {
                self.render_until(step * STEP_MILLIS, out);
                self.step_music();
            }
        }
        self.render_until(time, out);
    }

    fn step_music(&mut self) {
        self.adlib.begin_step();
        for Music {
            sound, song, slot, ..
        } in &mut self.music
        {
            song.step_fade();
            self.adlib.set_volume(*slot, self.volume, song.loudness);
            match song.step(sound, |event| {
                self.adlib.play(*slot, event.channel, event.message)
            }) {
                Progress::Playing | Progress::Held => {}
                Progress::Looped | Progress::Ended => self.adlib.release_all(*slot),
            }
        }
    }

    fn render_until(&mut self, time: u64, out: &mut Vec<Frame>) {
        let millis = time.saturating_sub(self.now);
        let count = (frames_by(self.now + millis) - frames_by(self.now)) as usize;
        self.now += millis;
        self.mix.clear();
        self.adlib.chip.play(count, &mut self.mix);
        for effect in self.effects.iter_mut().flatten() {
            effect.add_to(&mut self.mix, millis, self.volume.min(FIRST_VOLUME));
        }
        let wanted_gain = if self.is_muted { 0 } else { RAMP };
        if self.is_muted || self.gain != RAMP {
            for frame in &mut self.mix {
                self.gain += (wanted_gain - self.gain).signum();
                *frame = frame.map(|side| side * self.gain / RAMP);
            }
        }
        let start = out.len();
        out.resize(start + count, Frame::default());
        for (clipped, &level) in
            (out[start..].as_flattened_mut().iter_mut()).zip(self.mix.as_flattened())
        {
            *clipped = level.clamp(i16::MIN.into(), i16::MAX.into()) as i16;
        }
    }
}
