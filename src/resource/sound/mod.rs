//! Sounds: MIDI events, timed in sixtieths of a second, and perhaps a digital sample. In SCI0:
//!
//! ```text
//! u8       0, or 2 if there is a sample
//! early    16 bytes, one a channel: voices << 4 | devices
//! late     16 pairs: voices, devices; with a sample, the last pair says where the events end
//! events   delay, status unless it repeats, data; $F8 adds 240 to a delay and $FC ends them
//! sample   44 bytes, with the rate at 14 and the length at 32, then unsigned bytes
//! ```

mod tracks;

pub use super::audio::Sample;
pub use tracks::Part;

use super::writer::{Writer, check_size};
use super::{Edition, FormatError, Reader};

pub const CHANNELS: usize = 16;
/// Speaks to the interpreter, and plays nothing.
pub const CUE_CHANNEL: u8 = 15;
/// On the cue channel, this program marks where a loop starts. Any other is a cue.
pub const LOOP_POINT: u8 = 127;
/// Events in one tick. A short loop repeats them hundreds of times a second.
pub const MOST_AT_ONCE: usize = 4096;

/// Numbers for [`Message::Control`].
pub mod control {
    pub const VOLUME: u8 = 0x07;
    pub const PAN: u8 = 0x0A;
    pub const HOLD: u8 = 0x40;
    /// How many of a synthesiser's voices the channel takes.
    pub const VOICES: u8 = 0x4B;
    /// Has no effect.
    pub const RESET_ON_PAUSE: u8 = 0x4C;
    /// In SCI0, whether a note's velocity counts.
    pub const VELOCITY: u8 = 0x4E;
    /// What that became in SCI1.1.
    pub const MUTE: u8 = VELOCITY;
    /// The music goes back from here while a script holds it by this value.
    pub const HOLD_POINT: u8 = 0x52;
    pub const CUMULATIVE_CUE: u8 = 0x60;
    pub const NOTES_OFF: u8 = 0x7B;
}

const HAS_SAMPLE: u8 = 2;
const LONG_DELAY: u8 = 0xF8;
const LONG_DELAY_TICKS: u32 = 240;
const END: u8 = 0xFC;
const SYSEX: u8 = 0xF0;
const SYSEX_END: u8 = 0xF7;
const LATE_HEADER_SIZE: usize = 1 + 2 * CHANNELS;
const SAMPLE_HEADER_WORDS: usize = 22;
const SAMPLE_RATE_WORD: usize = 7;
const SAMPLE_LENGTH_WORD: usize = 16;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Header {
    Early,
    #[default]
    Late,
    Sci11,
}

impl Header {
    /// The bit of [`Channel::devices`] that stands for the AdLib.
    pub const fn adlib(self) -> u8 {
        match self {
            Self::Early => 0x01,
            Self::Late | Self::Sci11 => 0x04,
        }
    }

    /// Nothing marks the layout. In an early sound, events stand where a late one counts voices.
    fn of(bytes: &[u8]) -> Self {
        let starts_events = |at: usize| {
            let mut rest = bytes.iter().skip(at).skip_while(|&&b| b == LONG_DELAY);
            let (delay, status) = (rest.next(), rest.next());
            delay == Some(&END) || status.is_some_and(|&status| status >= 0x80)
        };
        // Editors set the top bit for the drums.
        let mut voices = bytes.iter().skip(1).step_by(2).take(CHANNELS - 1);
        let fits_late = voices.all(|count| count & 0x7F <= 32) && starts_events(LATE_HEADER_SIZE);
        if !fits_late && starts_events(1 + CHANNELS) {
            Self::Early
        } else {
            Self::Late
        }
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Channel {
    /// How many notes it plays at once.
    pub voices: u8,
    /// A bit for each kind of hardware that plays it.
    pub devices: u8,
}

/// Data bytes have seven bits.
#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Message {
    NoteOff {
        note: u8,
        velocity: u8,
    },
    NoteOn {
        note: u8,
        velocity: u8,
    },
    KeyPressure {
        note: u8,
        pressure: u8,
    },
    Control {
        control: u8,
        value: u8,
    },
    Program(u8),
    Pressure(u8),
    /// Fourteen bits, at rest in the middle.
    PitchWheel(u16),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Event {
    /// Counted from the start.
    pub tick: u32,
    pub channel: u8,
    pub message: Message,
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Sound {
    pub header: Header,
    /// SCI0's header.
    pub channels: [Channel; CHANNELS],
    /// SCI1.1's channels for the AdLib, in the order in which they get voices.
    pub parts: Vec<Part>,
    /// In SCI1.1, it takes the place of the script's.
    pub priority: Option<u8>,
    /// In order of time. Blocks for one make of synthesiser (SysEx) are left out.
    pub events: Vec<Event>,
    /// The tick at which it ends.
    pub length: u32,
    /// Played instead of the events.
    pub sample: Option<Sample>,
}

impl Sound {
    pub fn read_edition(bytes: &[u8], edition: Edition) -> Result<Self, FormatError> {
        let sound = match edition {
            Edition::Early | Edition::Late => Self::read(bytes),
            Edition::Sci11 => Self::read_tracks(bytes),
        }?;
        sound.check_crowding().map(|()| sound)
    }

    fn check_crowding(&self) -> Result<(), FormatError> {
        let mut runs = self.events.windows(MOST_AT_ONCE + 1);
        match runs.any(|run| run[0].tick == run[MOST_AT_ONCE].tick) {
            true => Err(FormatError::Excessive(
                "has more than 4,096 events in one tick",
            )),
            false => Ok(()),
        }
    }

    /// One of SCI0's.
    pub fn read(bytes: &[u8]) -> Result<Self, FormatError> {
        let mut sound = Self {
            header: Header::of(bytes),
            ..Self::default()
        };
        let mut reader = Reader::new(bytes);
        let has_sample = reader.u8()? == HAS_SAMPLE;
        for channel in &mut sound.channels {
            let first = reader.u8()?;
            (channel.voices, channel.devices) = match sound.header {
                Header::Early => (first >> 4, first & 0xF),
                _ => (first, reader.u8()?),
            };
        }
        sound.read_events(&mut reader)?;
        if has_sample {
            while reader.peek() == Some(END) {
                reader.u8()?;
            }
            if sound.header == Header::Late {
                let Channel { voices, devices } = std::mem::take(&mut sound.channels[CHANNELS - 1]);
                if let last @ 1.. = u16::from_be_bytes([voices, devices]) {
                    reader = Reader::at(bytes, usize::from(last) + 1);
                }
            }
            sound.sample = Some(read_sample(&mut reader)?);
        }
        Ok(sound)
    }

    /// Editors leave sounds with no end mark, or with half an event. They play up to there.
    fn read_events(&mut self, reader: &mut Reader<'_>) -> Result<(), FormatError> {
        match self.read_to_end_mark(reader) {
            Err(FormatError::CutShort { .. }) => Ok(()),
            other => other,
        }
    }

    fn read_to_end_mark(&mut self, reader: &mut Reader<'_>) -> Result<(), FormatError> {
        let mut status = 0;
        loop {
            let (delay, goes_on) = match reader.u8()? {
                END => return Ok(()),
                LONG_DELAY => (LONG_DELAY_TICKS, true),
                delay => (delay.into(), false),
            };
            self.length = self.length.saturating_add(delay);
            if goes_on {
                continue;
            }
            if reader.peek().is_none_or(|byte| byte >= 0x80) {
                match reader.u8()? {
                    END => return Ok(()),
                    SYSEX => {
                        while reader.u8()? != SYSEX_END {}
                        continue;
                    }
                    given => status = given,
                }
            }
            self.events.push(Event {
                tick: self.length,
                channel: status & 0xF,
                message: Message::read(status, reader)?,
            });
        }
    }

    pub fn write(&self) -> Result<Vec<u8>, FormatError> {
        self.check_crowding()?;
        if self.header == Header::Sci11 {
            return self.write_tracks();
        }
        let mut out = Writer::default();
        out.u8(self.sample.as_ref().map_or(0, |_| HAS_SAMPLE));
        for &Channel { voices, devices } in &self.channels {
            match self.header {
                Header::Early => {
                    check_size(
                        "a channel's voices or devices",
                        (voices | devices).into(),
                        15,
                    )?;
                    out.u8(voices << 4 | devices);
                }
                _ => out.bytes(&[voices, devices]),
            }
        }
        let tick = write_events(self.events.iter(), &mut out)?;
        write_delay(&mut out, tick, self.length)?;
        let last = out.position() as u16;
        out.u8(END);
        if let Some(sample) = &self.sample {
            if self.header == Header::Late {
                out.set_word(1, CHANNELS - 1, last.swap_bytes().into());
            }
            write_sample(sample, &mut out)?;
        }
        out.finish()
    }
}

/// Returns the tick of the last.
fn write_events<'a>(
    events: impl Iterator<Item = &'a Event>,
    out: &mut Writer,
) -> Result<u32, FormatError> {
    let (mut tick, mut status) = (0, 0);
    for event in events {
        write_delay(out, tick, event.tick)?;
        let (kind, first, second) = event.message.to_bytes();
        check_size("a channel's number", event.channel.into(), CHANNELS - 1)?;
        check_size("an event's value", first.max(second.unwrap_or(0)), 0x7F)?;
        if status != kind | event.channel {
            out.u8(kind | event.channel);
        }
        (tick, status) = (event.tick, kind | event.channel);
        [Some(first), second]
            .into_iter()
            .flatten()
            .for_each(|value| out.u8(value as u8));
    }
    Ok(tick)
}

fn write_delay(out: &mut Writer, from: u32, to: u32) -> Result<(), FormatError> {
    let delay = (to.checked_sub(from)).ok_or_else(|| out.invalid("an event is out of order"))?;
    (0..delay / LONG_DELAY_TICKS).for_each(|_| out.u8(LONG_DELAY));
    out.u8((delay % LONG_DELAY_TICKS) as u8);
    Ok(())
}

impl Message {
    pub fn read(status: u8, reader: &mut Reader<'_>) -> Result<Self, FormatError> {
        let unknown = reader.invalid("an event of no known kind");
        let mut data = || reader.u8().map(|byte| byte & 0x7F);
        Ok(match status & 0xF0 {
            0x80 => Self::NoteOff {
                note: data()?,
                velocity: data()?,
            },
            0x90 => Self::NoteOn {
                note: data()?,
                velocity: data()?,
            },
            0xA0 => Self::KeyPressure {
                note: data()?,
                pressure: data()?,
            },
            0xB0 => Self::Control {
                control: data()?,
                value: data()?,
            },
            0xC0 => Self::Program(data()?),
            0xD0 => Self::Pressure(data()?),
            0xE0 => Self::PitchWheel(u16::from(data()?) | u16::from(data()?) << 7),
            _ => return Err(unknown),
        })
    }

    pub fn is_note(self) -> bool {
        matches!(self, Self::NoteOn { .. } | Self::NoteOff { .. })
    }

    /// Whether it is the same setting, so that the earlier one no longer counts.
    pub fn replaces(self, earlier: Self) -> bool {
        match (self, earlier) {
            (Self::Control { control, .. }, Self::Control { control: old, .. }) => control == old,
            _ => !self.is_note() && self.to_bytes().0 == earlier.to_bytes().0,
        }
    }

    /// The status without its channel, and the data.
    fn to_bytes(self) -> (u8, usize, Option<usize>) {
        match self {
            Self::NoteOff { note, velocity } => (0x80, note.into(), Some(velocity.into())),
            Self::NoteOn { note, velocity } => (0x90, note.into(), Some(velocity.into())),
            Self::KeyPressure { note, pressure } => (0xA0, note.into(), Some(pressure.into())),
            Self::Control { control, value } => (0xB0, control.into(), Some(value.into())),
            Self::Program(program) => (0xC0, program.into(), None),
            Self::Pressure(pressure) => (0xD0, pressure.into(), None),
            Self::PitchWheel(wheel) => (0xE0, (wheel & 0x7F).into(), Some((wheel >> 7).into())),
        }
    }
}

fn read_sample(reader: &mut Reader<'_>) -> Result<Sample, FormatError> {
    let header = reader.words(SAMPLE_HEADER_WORDS)?;
    let bytes = reader.take(header[SAMPLE_LENGTH_WORD].into())?;
    Sample::of_bytes(header[SAMPLE_RATE_WORD], bytes)
}

fn write_sample(sample: &Sample, out: &mut Writer) -> Result<(), FormatError> {
    let header = out.reserve_words(SAMPLE_HEADER_WORDS);
    out.set_word(header, SAMPLE_RATE_WORD, sample.short_rate()?.into());
    out.set_word(header, SAMPLE_LENGTH_WORD, sample.levels.len());
    out.bytes(&sample.to_bytes());
    Ok(())
}
