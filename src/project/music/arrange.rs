//! Fits a score to the AdLib.
//!
//! Each of the nine voices gets a channel of its own, and is told its instrument note by note. So
//! the choice of what to leave out is made here, where all of the music can be seen, and the
//! driver's own sharing of voices never comes into play.

use super::Problem;
use super::score::{Note, Score, TICKS_PER_SECOND};
use crate::audio::VOICES;
use crate::audio::adlib::{NOTES, PAN_CENTRE, WHEEL_CENTRE, WHEEL_PER_STEP};
use crate::audio::chip::STEPS_PER_SEMITONE;
use crate::audio::levels::{self, FIRST_VOLUME, FULL_VOLUME};
use crate::resource::sound::{
    CUE_CHANNEL, Channel, Event, Header, LOOP_POINT, Message, Part, Sound, control,
};
use crate::resource::{Edition, FormatError};

/// The chip's levels are this far apart. The driver gives two velocities to each.
const DECIBELS_PER_LEVEL: f32 = 0.75;
const TOP_LEVEL: f32 = 63.0;
/// A note of ordinary velocity and volume is 8 dB down in General MIDI, which wastes the chip.
const GAIN: f32 = 4.0;
const INAUDIBLE: f32 = -42.0;
/// Hard left leaves the right this far down. Any more is tiring in headphones.
const WIDEST_PAN_DECIBELS: f32 = 9.0;
/// What the top and the bottom of a chord are worth, against louder notes within it.
const OUTER_NOTE_DECIBELS: f32 = 6.0;
/// How fast a note that has been heard gives way to new ones.
const DECIBELS_PER_TICK_OF_AGE: f32 = 0.25;
/// A note's release is over after about this many ticks.
const RINGING_TICKS: u32 = 20;
/// In SCI1.1 a cue is lost if the next, or the end, comes before a script has looked.
const TICKS_BETWEEN_CUES: u32 = 7;
/// SCI1.1 passes over cues before this.
const FIRST_CUE_TICK: u32 = 2;
/// A channel's volume for the notes that no velocity makes soft enough.
const SOFT_VOLUME: u8 = 31;

pub fn convert(score: &Score, edition: Edition) -> Result<Vec<u8>, Problem> {
    let is_sci11 = edition == Edition::Sci11;
    let mut sound = Sound {
        header: if is_sci11 {
            Header::Sci11
        } else {
            Header::Late
        },
        length: score.length,
        ..Sound::default()
    };
    let devices = sound.header.adlib();
    for (channel, part) in (0..).zip(share_voices(&score.notes)) {
        if !part.is_empty() {
            sound.channels[usize::from(channel)] = Channel { voices: 1, devices };
            sound.parts.push(Part {
                channel,
                voices: 1,
                ..Part::default()
            });
            write_part(
                &part,
                channel,
                score.loop_start,
                is_sci11,
                &mut sound.events,
            );
        }
    }
    // The driver goes back to one tick before the mark.
    let mark = (score.loop_start > 0).then_some((score.loop_start + 1, LOOP_POINT));
    let cues = if is_sci11 {
        spaced_cues(score)
    } else {
        score.cues.clone()
    };
    let cues = cues.into_iter().chain(mark);
    sound.events.extend(cues.map(|(tick, number)| Event {
        tick,
        channel: CUE_CHANNEL,
        message: Message::Program(number),
    }));
    sound.channels[usize::from(CUE_CHANNEL)].devices = devices;
    sound.events.sort_by_key(|event| event.tick);
    sound.write().map_err(|error| match error {
        FormatError::TooLarge { size, limit, .. } if size > limit => {
            let last = &sound.events[sound.events.len() * limit / size];
            Problem::TooManyNotes(last.tick / TICKS_PER_SECOND)
        }
        other => other.into(),
    })
}

/// Cues that are too near each other come later, unless that is too near the end.
fn spaced_cues(score: &Score) -> Vec<(u32, u8)> {
    let mut cues = score.cues.clone();
    let mut earliest = FIRST_CUE_TICK;
    for (tick, _) in &mut cues {
        *tick = earliest.max(*tick);
        earliest = *tick + TICKS_BETWEEN_CUES;
    }
    let mut next = score.length;
    for (tick, _) in cues.iter_mut().rev() {
        *tick = next
            .saturating_sub(TICKS_BETWEEN_CUES)
            .min(*tick)
            .max(FIRST_CUE_TICK.min(score.length));
        next = *tick;
    }
    cues
}

/// A note that has a voice, and how much it would be missed.
struct Placed<'a> {
    note: &'a Note,
    worth: f32,
}

/// Each voice's notes in order. A note is cut short by the next one of its voice.
fn share_voices(notes: &[Note]) -> [Vec<Placed<'_>>; VOICES] {
    let mut parts: [Vec<Placed<'_>>; VOICES] = Default::default();
    for chord in notes.chunk_by(|a, b| a.start == b.start) {
        for new in by_worth(chord) {
            if let Some(voice) = voice_for(&new, &parts) {
                parts[voice].push(new);
            }
        }
    }
    parts
}

fn by_worth(chord: &[Note]) -> Vec<Placed<'_>> {
    let heard = chord.iter().filter(|note| note.loudness > INAUDIBLE);
    let pitched = heard.clone().filter(|note| !note.timbre.is_drum());
    let keys = pitched.map(|note| note.key);
    let outer = [keys.clone().min(), keys.max()];
    let placed = heard.map(|note| {
        let is_outer = !note.timbre.is_drum() && outer.contains(&Some(note.key));
        let worth = note.loudness + if is_outer { OUTER_NOTE_DECIBELS } else { 0.0 };
        Placed { note, worth }
    });
    let mut placed: Vec<_> = placed.collect();
    placed.sort_by(|a, b| b.worth.total_cmp(&a.worth));
    placed
}

/// A silent voice if there is one, then one that only rings, then that of the least missed note.
fn voice_for(new: &Placed<'_>, parts: &[Vec<Placed<'_>>; VOICES]) -> Option<usize> {
    let now = new.note.start;
    let last = |voice: usize| parts[voice].last();
    let is_alike = |old: &Placed<'_>| std::ptr::eq(old.note.timbre, new.note.timbre);
    let is_twin = |old: &Placed<'_>| is_alike(old) && old.note.key == new.note.key;
    let end = |old: &Placed<'_>| match old.note.timbre.is_drum() {
        true => old.note.start + old.note.timbre.ticks,
        false => old.note.end,
    };
    // Two voices in step would only be louder, or cancel out.
    let twin = (0..VOICES).find_map(|voice| Some((voice, last(voice).filter(|it| is_twin(it))?)));
    match twin {
        Some((_, old)) if old.note.start == now && end(old) >= end(new) => return None,
        Some((voice, old)) if old.note.start < now && old.note.timbre.is_drum() => {
            return Some(voice);
        }
        _ => {}
    }
    let is_free = |&voice: &usize| last(voice).is_none_or(|old| end(old) <= now);
    // Among the silent, one that has the instrument already saves bytes.
    let freest = (0..VOICES).filter(is_free).min_by_key(|&voice| {
        last(voice).map_or((0, true), |old| {
            let ringing = (end(old) + RINGING_TICKS).saturating_sub(now);
            (ringing, !is_alike(old))
        })
    });
    freest.or_else(|| {
        let losses = (0..VOICES).filter_map(|voice| {
            let old = last(voice).filter(|old| old.note.start < now)?;
            let age = (now - old.note.start) as f32;
            Some((voice, old.worth - age * DECIBELS_PER_TICK_OF_AGE))
        });
        let (voice, loss) = losses.min_by(|a, b| a.1.total_cmp(&b.1))?;
        (loss <= new.worth).then_some(voice)
    })
}

fn write_part(
    part: &[Placed<'_>],
    channel: u8,
    loop_start: u32,
    is_sci11: bool,
    events: &mut Vec<Event>,
) {
    let mut send = |tick, message| {
        events.push(Event {
            tick,
            channel,
            message,
        })
    };
    let setting = |control, value| Message::Control { control, value };
    if !is_sci11 {
        send(0, setting(control::VELOCITY, 1));
    }
    // What the channel was last told of its instrument, pan, wheel and volume.
    let mut told = [None; 4];
    let mut is_in_loop = false;
    for (index, &Placed { note, .. }) in part.iter().enumerate() {
        // A repeat finds the channel as the end of the tune left it.
        if note.start >= loop_start && !std::mem::replace(&mut is_in_loop, true) {
            told = [None; 4];
        }
        let mut is_news = |slot: usize, message| told[slot].replace(message) != Some(message);
        let level = level(note);
        let program = Message::Program(note.timbre.program());
        for (slot, message) in [(0, program), (1, setting(control::PAN, pan(note, level)))] {
            if is_news(slot, message) {
                send(note.start, message);
            }
        }
        let (velocity, volume) = if is_sci11 {
            sci11_touch(level as u32)
        } else {
            (2 * level as u8 + 1, FULL_VOLUME)
        };
        if is_sci11 && is_news(3, setting(control::VOLUME, volume)) {
            send(note.start, setting(control::VOLUME, volume));
        }
        let next = part.get(index + 1).map_or(u32::MAX, |it| it.note.start);
        let sounds_at = |tick| tick < note.end.min(next);
        let key = in_range(note.key);
        let press = |velocity| Message::NoteOn {
            note: key,
            velocity,
        };
        for &(tick, semitones) in note.bends.iter().filter(|bend| sounds_at(bend.0)) {
            if is_news(2, wheel(semitones)) {
                send(tick, wheel(semitones));
            }
            if tick == note.start {
                send(tick, press(velocity));
            }
        }
        // A drum dies away by itself, and any note gives way to the next.
        if !note.timbre.is_drum() && note.end < next {
            send(note.end, press(0));
        }
    }
}

fn level(note: &Note) -> f32 {
    let decibels = note.loudness + GAIN - f32::from(note.timbre.trim);
    (TOP_LEVEL + decibels / DECIBELS_PER_LEVEL)
        .round()
        .clamp(1.0, TOP_LEVEL)
}

/// The velocity and the channel's volume that make a note as loud as this level is in SCI0.
fn sci11_touch(level: u32) -> (u8, u8) {
    let wanted = levels::sci0(level, FIRST_VOLUME);
    let heard = |velocity, volume| levels::sci11(velocity, volume, FIRST_VOLUME);
    let volume = if heard(2, FULL_VOLUME) > wanted {
        SOFT_VOLUME
    } else {
        FULL_VOLUME
    };
    let velocities = (2..=FULL_VOLUME).step_by(2);
    let nearest = velocities.min_by_key(|&velocity| heard(velocity, volume).abs_diff(wanted));
    (nearest.unwrap_or(FULL_VOLUME), volume)
}

/// The driver scales the far side's level, which is itself in decibels.
fn pan(note: &Note, level: f32) -> u8 {
    let share = note.pan * WIDEST_PAN_DECIBELS / DECIBELS_PER_LEVEL / level;
    // In fours, or nearly every note would need its own.
    let offset = (PAN_CENTRE as f32 * share / 4.0).round() * 4.0;
    (PAN_CENTRE as f32 + offset).clamp(0.0, 127.0) as u8
}

fn wheel(semitones: f32) -> Message {
    let steps = (semitones * STEPS_PER_SEMITONE as f32).round() as i32;
    let position = WHEEL_CENTRE + steps * WHEEL_PER_STEP;
    Message::PitchWheel(position.clamp(0, 2 * WHEEL_CENTRE - 1) as u16)
}

/// The same note in the nearest octave that the driver plays.
fn in_range(key: u8) -> u8 {
    let (lowest, highest) = (*NOTES.start(), *NOTES.end());
    key + lowest.saturating_sub(key).next_multiple_of(12)
        - key.saturating_sub(highest).next_multiple_of(12)
}
