//! The AdLib driver: shares nine voices among MIDI's channels, and gives each its pitch and level.

mod voices;

use std::ops::RangeInclusive;

use super::VOICES;
use super::chip::{Chip, STEPS_PER_SEMITONE, Tone};
use super::levels::{self, FULL_VOLUME, LOUDEST};
use crate::resource::patch::{Bank, Instrument, Operator};
use crate::resource::sound::{CHANNELS, CUE_CHANNEL, Header, Message, Part, Sound, control};

pub const NOTES: RangeInclusive<u8> = 12..=107;
pub const WHEEL_CENTRE: i32 = 0x2000;
/// The wheel's whole travel is just short of an octave each way.
pub const WHEEL_PER_STEP: i32 = 171;
pub const PAN_CENTRE: u32 = 64;
const PAN_RIGHT: u32 = 127;

/// Tells apart the pieces of music that play at once. Each has its own sixteen channels here.
#[derive(Clone, Copy)]
pub(super) struct Slot(usize);

impl Slot {
    fn key(self, channel: u8) -> usize {
        self.0 * CHANNELS + usize::from(channel) % CHANNELS
    }
}

#[derive(Default)]
struct Piece {
    is_sci11: bool,
    /// What it asks for now.
    parts: Vec<Part>,
    rank: usize,
    volume: u8,
    own_volume: u8,
}

#[derive(Clone, Copy)]
struct Channel {
    /// Whether the music's header gives it to the AdLib, and there is room for it.
    is_played: bool,
    is_drums: bool,
    volume: u8,
    instrument: Option<Instrument>,
    pan: u32,
    /// In steps of pitch.
    bend: i32,
    is_held: bool,
    uses_velocity: bool,
    /// Voices take turns, so that each note can ring out.
    last_voice: usize,
}

impl Channel {
    const UNUSED: Self = Self {
        is_played: false,
        is_drums: false,
        volume: FULL_VOLUME,
        instrument: None,
        pan: PAN_CENTRE,
        bend: 0,
        is_held: false,
        uses_velocity: false,
        last_voice: 0,
    };
}

#[derive(Clone, Copy, Default)]
struct Voice {
    /// Whose it is.
    channel: Option<usize>,
    note: Option<Note>,
    /// Its last, and the step in which its key last moved.
    instrument: Option<Instrument>,
    changed: u64,
}

#[derive(Clone, Copy)]
struct Note {
    channel: usize,
    number: u8,
    velocity: u8,
    instrument: Instrument,
    /// The step in which it began.
    began: u64,
    /// Its key is up, and only the pedal keeps it.
    is_let_go: bool,
}

pub(super) struct Adlib {
    pub chip: Chip,
    bank: Bank,
    /// By slot.
    pieces: Vec<Option<Piece>>,
    channels: Vec<Channel>,
    voices: [Voice; VOICES],
    must_seat: bool,
    step: u64,
}

impl Adlib {
    pub fn new(bank: Bank) -> Self {
        Self {
            chip: Chip::default(),
            bank,
            pieces: Vec::new(),
            channels: Vec::new(),
            voices: [Voice::default(); VOICES],
            must_seat: false,
            step: 0,
        }
    }

    /// Sets up for `sound` as it would be after its first `played` events, with no note sounding.
    pub fn take_up(&mut self, sound: &Sound, played: usize, is_bed: bool) -> Slot {
        let free = self.pieces.iter().position(Option::is_none);
        let slot = Slot(free.unwrap_or(self.pieces.len()));
        if free.is_none() {
            self.pieces.push(None);
            self.channels.extend([Channel::UNUSED; CHANNELS]);
        }
        let is_sci11 = sound.header == Header::Sci11;
        let parts = sound.parts.iter().filter(|it| it.channel != CUE_CHANNEL);
        let parts = parts.map(|&part| Part {
            is_fixed: part.is_fixed || is_bed,
            ..part
        });
        self.pieces[slot.0] = Some(Piece {
            is_sci11,
            parts: parts.collect(),
            ..Piece::default()
        });
        self.must_seat = is_sci11;
        for (number, wanted) in (0..).zip(sound.channels) {
            let key = slot.key(number);
            let channel = &mut self.channels[key];
            *channel = Channel {
                is_played: wanted.devices & sound.header.adlib() != 0 && number != CUE_CHANNEL,
                instrument: self.bank.instruments.first().copied().filter(|_| is_sci11),
                uses_velocity: channel.uses_velocity,
                ..Channel::UNUSED
            };
            if channel.is_played {
                self.give_voices(key, wanted.voices & 0x7F);
            }
        }
        let past = sound.events.iter().take(played);
        past.filter(|event| !event.message.is_note())
            .for_each(|event| self.play(slot, event.channel, event.message));
        slot
    }

    pub fn put_down(&mut self, slot: Slot) {
        self.release_all(slot);
        (0..CHANNELS as u8).for_each(|number| self.give_voices(slot.key(number), 0));
        self.must_seat |= self.pieces[slot.0].take().is_some_and(|it| it.is_sci11);
    }

    pub fn set_rank(&mut self, slot: Slot, rank: usize) {
        if let Some(piece) = &mut self.pieces[slot.0] {
            self.must_seat |= std::mem::replace(&mut piece.rank, rank) != rank;
        }
    }

    pub fn begin_step(&mut self) {
        self.step += 1;
        self.seat();
    }

    fn has_drums(&self) -> bool {
        !self.bank.drums.is_empty()
    }

    /// The player's, and the piece's own.
    pub fn set_volume(&mut self, slot: Slot, volume: u8, own_volume: u8) {
        if let Some(piece) = &mut self.pieces[slot.0]
            && (piece.volume, piece.own_volume) != (volume, own_volume)
        {
            (piece.volume, piece.own_volume) = (volume, own_volume);
            (0..CHANNELS as u8).for_each(|number| self.renew(slot.key(number)));
        }
    }

    pub fn release_all(&mut self, slot: Slot) {
        for number in 0..CHANNELS as u8 {
            (self.notes_of(slot.key(number))).for_each(|voice| self.release(voice));
        }
    }

    /// A channel that is not played keeps its settings up to date, in case it gets its turn.
    pub fn play(&mut self, slot: Slot, number: u8, message: Message) {
        let key = slot.key(number);
        let is_sci11 = self.pieces[slot.0].as_ref().is_some_and(|it| it.is_sci11);
        if !is_sci11 && !self.channels[key].is_played {
            return;
        }
        match message {
            Message::NoteOff { note, .. } | Message::NoteOn { note, velocity: 0 } => {
                self.let_go(key, |sounding| sounding.number == note);
            }
            Message::NoteOn { note, velocity } => self.note_on(key, note, velocity),
            Message::Program(program) => {
                let instruments = &self.bank.instruments;
                let stand_in = instruments.first().filter(|_| is_sci11);
                self.channels[key].instrument =
                    instruments.get(usize::from(program)).or(stand_in).copied();
            }
            Message::PitchWheel(wheel) => {
                self.channels[key].bend = (i32::from(wheel) - WHEEL_CENTRE) / WHEEL_PER_STEP;
                self.renew(key);
            }
            Message::Control { control, value } => {
                self.ask(slot, number, control, value);
                self.control(key, control, value);
            }
            Message::KeyPressure { .. } | Message::Pressure(_) => {}
        }
    }

    /// Notes a change in what one of SCI1.1's channels asks for.
    fn ask(&mut self, slot: Slot, number: u8, control: u8, value: u8) {
        let parts = self.pieces[slot.0].iter_mut().flat_map(|it| &mut it.parts);
        for part in parts.filter(|part| part.channel == number) {
            let before = *part;
            match control {
                control::VOICES => part.voices = value,
                control::MUTE => part.is_muted = value != 0,
                _ => {}
            }
            self.must_seat |= *part != before;
        }
    }

    fn control(&mut self, key: usize, control: u8, value: u8) {
        let channel = &mut self.channels[key];
        match control {
            control::VOLUME => {
                channel.volume = value;
                self.renew(key);
            }
            control::PAN => {
                channel.pan = u32::from(value).min(PAN_RIGHT);
                self.renew(key);
            }
            control::HOLD => {
                channel.is_held = value != 0;
                self.let_go(key, |note| note.is_let_go);
            }
            control::VELOCITY => channel.uses_velocity = value != 0,
            control::VOICES if channel.is_played => self.give_voices(key, value),
            control::NOTES_OFF => self.notes_of(key).for_each(|voice| self.release(voice)),
            _ => {}
        }
    }

    fn note_on(&mut self, channel: usize, number: u8, velocity: u8) {
        if !self.channels[channel].is_played {
            // A script can play a note before the first step.
            self.seat();
        }
        let Channel {
            is_played,
            is_drums,
            instrument,
            ..
        } = self.channels[channel];
        // As in ScummVM, a drum goes by the note that it is played at, and so outlasts its key.
        let sound = match is_drums {
            true => self.bank.drum(number),
            false => instrument.map(|instrument| (instrument, number)),
        };
        let Some((instrument, number)) = sound.filter(|_| is_played && NOTES.contains(&number))
        else {
            return;
        };
        let has_it = |&voice: &usize| {
            self.voices[voice]
                .note
                .is_some_and(|it| it.number == number)
        };
        let voice = self
            .notes_of(channel)
            .find(has_it)
            .or_else(|| match self.has_drums() {
                true => self.any_voice_for(channel, instrument),
                false => self.own_voice_for(channel),
            });
        let Some(voice) = voice else { return };
        self.release(voice);
        let note = Note {
            channel,
            number,
            velocity,
            instrument,
            began: self.step,
            is_let_go: false,
        };
        self.voices[voice].note = Some(note);
        (self.voices[voice].instrument, self.voices[voice].changed) = (Some(instrument), self.step);
        self.chip.key_on(voice, &self.tone(&note));
    }

    fn let_go(&mut self, channel: usize, which: impl Fn(&Note) -> bool) {
        for voice in self.notes_of(channel) {
            match self.voices[voice].note.as_mut().filter(|note| which(note)) {
                Some(note) if self.channels[channel].is_held => note.is_let_go = true,
                Some(_) => self.release(voice),
                None => {}
            }
        }
    }

    fn release(&mut self, voice: usize) {
        if self.voices[voice].note.take().is_some() {
            self.voices[voice].changed = self.step;
            self.chip.key_off(voice);
        }
    }

    /// Brings the notes that sound up to date with their channel and the volume.
    fn renew(&mut self, channel: usize) {
        for voice in self.notes_of(channel) {
            if let Some(note) = self.voices[voice].note {
                self.chip.set_tone(voice, &self.tone(&note));
            }
        }
    }

    /// Of an operator that is heard. SCI0's driver has no volume for a single channel.
    fn level(&self, note: &Note, operator: &Operator) -> u32 {
        let Some(piece) = &self.pieces[note.channel / CHANNELS] else {
            return 0;
        };
        let channel = &self.channels[note.channel];
        let lowered = |volume: u8| {
            (u16::from(volume) * u16::from(piece.own_volume) / u16::from(FULL_VOLUME)) as u8
        };
        let own = LOUDEST.saturating_sub(operator.attenuation.into());
        match (piece.is_sci11, channel.uses_velocity) {
            (true, _) => {
                levels::sci11(note.velocity, lowered(channel.volume), piece.volume) * own / LOUDEST
            }
            (false, true) => levels::sci0((note.velocity / 2).into(), lowered(piece.volume)),
            (false, false) => levels::sci0(own, lowered(piece.volume)),
        }
    }

    fn tone(&self, note: &Note) -> Tone {
        let channel = &self.channels[note.channel];
        let side = |share: u32, whole: u32| {
            let scale = |operator: &mut Operator| {
                let level = self.level(note, operator) * share.min(whole) / whole;
                operator.attenuation = LOUDEST.saturating_sub(level) as u8;
            };
            let mut instrument = note.instrument;
            scale(&mut instrument.carrier);
            if instrument.is_additive {
                scale(&mut instrument.modulator);
            }
            instrument
        };
        Tone {
            sides: [
                side(PAN_RIGHT - channel.pan, PAN_RIGHT - PAN_CENTRE),
                side(channel.pan, PAN_CENTRE),
            ],
            pitch: i32::from(note.number) * STEPS_PER_SEMITONE + channel.bend,
        }
    }
}
