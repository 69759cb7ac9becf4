//! SCI1.1's layout: a track for each kind of hardware, and a stream of events for each channel.
//!
//! ```text
//! track     u8 device, then for each channel u16 0, offset and size, then $FF. $FF ends the tracks.
//!           Device $F0 has one such row, whose first byte is the sound's priority.
//! channel   flags << 4 | number, priority << 4 | voices, then events as in SCI0
//! sample    $FE, 0, u16 rate, size, first and last byte to play, then unsigned bytes
//! ```

use super::{CHANNELS, CUE_CHANNEL, Event, Header, Message, Sample, Sound, control};
use super::{END, write_events};
use crate::resource::writer::{Writer, check_size};
use crate::resource::{FormatError, Reader};

const ADLIB: u8 = 0;
/// FB-01, General MIDI, CMS, MT-32, PC speaker and Tandy.
const OTHER_DEVICES: [u8; 6] = [0x06, 0x07, 0x09, 0x0C, 0x12, 0x13];
const PRIORITY: u8 = 0xF0;
const LAST: u8 = 0xFF;
const SAMPLE: u8 = 0xFE;
const ROW_WORDS: usize = 3;
const IS_FIXED: u8 = 0x20;
const IS_MUTED: u8 = 0x40;

/// What a channel asks of the synthesiser.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Part {
    pub channel: u8,
    pub voices: u8,
    /// 0 if the sound cannot do without it. Of the others, 15 is the last to be left out.
    pub priority: u8,
    /// It must be played on the channel of its own number, as drums are.
    pub is_fixed: bool,
    pub is_muted: bool,
}

impl Sound {
    /// Takes a sample from any track, or else the AdLib's music.
    pub(super) fn read_tracks(bytes: &[u8]) -> Result<Self, FormatError> {
        let mut sound = Self {
            header: Header::Sci11,
            ..Self::default()
        };
        let (mut reader, mut adlib, mut sample) = (Reader::new(bytes), None, None);
        while let device = reader.u8()?
            && device != LAST
        {
            if device == PRIORITY {
                sound.priority = Some(reader.take(2 * ROW_WORDS + 1)?[0]).filter(|&it| it != LAST);
                continue;
            }
            let channels = read_rows(&mut reader, bytes)?;
            if sample.is_none() || device == ADLIB {
                sample = (channels.iter().rfind(|it| it[0] == SAMPLE).copied()).or(sample);
            }
            adlib = adlib.or((device == ADLIB).then_some(channels));
        }
        match sample {
            Some(channel) => sound.sample = Some(read_sample(channel)?),
            None => sound.read_channels(&adlib.unwrap_or_default())?,
        }
        Ok(sound)
    }

    fn read_channels(&mut self, channels: &[&[u8]]) -> Result<(), FormatError> {
        check_size("its number of channels", channels.len(), CHANNELS)?;
        // `None` is the end of a channel.
        let mut marks: Vec<(u32, Option<Event>)> = Vec::new();
        for bytes in channels {
            let mut reader = Reader::new(bytes);
            let (first, second) = (reader.u8()?, reader.u8()?);
            self.parts.push(Part {
                channel: first & 0xF,
                voices: second & 0xF,
                priority: second >> 4,
                is_fixed: first & IS_FIXED != 0,
                is_muted: first & IS_MUTED != 0,
            });
            let mut stream = Self::default();
            stream.read_events(&mut reader)?;
            marks.extend(stream.events.iter().map(|&it| (it.tick, Some(it))));
            marks.push((stream.length, None));
        }
        marks.sort_by_key(|mark| mark.0);
        // As in ScummVM, the wait for the end of a channel is cut out of the whole sound.
        let mut before = 0;
        for (tick, event) in marks {
            let wait = tick - std::mem::replace(&mut before, tick);
            if let Some(event) = event {
                self.length += wait;
                let tick = self.length;
                self.events.push(Event { tick, ..event });
            }
        }
        Ok(())
    }

    /// Other hardware gets the cues alone, so that a game goes on there at the same pace.
    pub(super) fn write_tracks(&self) -> Result<Vec<u8>, FormatError> {
        let mut parts = Vec::from_iter(self.parts.iter().filter(|it| it.channel != CUE_CHANNEL));
        let cues = Part {
            channel: CUE_CHANNEL,
            ..Part::default()
        };
        parts.push(&cues);
        let mut out = Writer::default();
        if let Some(priority) = self.priority {
            out.bytes(&[PRIORITY, priority, 0, 0, 0, 0, 0, LAST]);
        }
        let mut track = |device: u8, rows: usize| {
            out.u8(device);
            let table = out.reserve_words(rows * ROW_WORDS);
            out.u8(LAST);
            table
        };
        let rows = self.sample.as_ref().map_or(parts.len(), |_| 1);
        let (own, others) = (track(ADLIB, rows), OTHER_DEVICES.map(|it| track(it, 1)));
        out.u8(LAST);
        for (row, part) in parts[..rows].iter().enumerate() {
            let start = out.position();
            match &self.sample {
                Some(sample) => write_sample(sample, &mut out)?,
                None => self.write_channel(part, &mut out)?,
            }
            let size = out.position() - start;
            let shared = others.iter().filter(|_| row + 1 == rows).map(|&it| (it, 0));
            for (table, row) in shared.chain([(own, row)]) {
                out.set_word(table, row * ROW_WORDS + 1, start);
                out.set_word(table, row * ROW_WORDS + 2, size);
            }
        }
        out.finish()
    }

    fn write_channel(&self, part: &Part, out: &mut Writer) -> Result<(), FormatError> {
        let largest = part.channel.max(part.voices).max(part.priority);
        check_size("a channel's number, voices or priority", largest.into(), 15)?;
        let flags = u8::from(part.is_fixed) * IS_FIXED + u8::from(part.is_muted) * IS_MUTED;
        out.bytes(&[flags | part.channel, part.priority << 4 | part.voices]);
        // A sound lasts until its last event, so one that does nothing marks the end.
        let (control, value) = (control::RESET_ON_PAUSE, 0);
        let end = Event {
            tick: self.length,
            channel: CUE_CHANNEL,
            message: Message::Control { control, value },
        };
        let events = self.events.iter().chain([&end]);
        write_events(events.filter(|it| it.channel == part.channel), out)?;
        out.bytes(&[0, END]);
        Ok(())
    }
}

/// Those that are empty or lie outside the resource are left out.
fn read_rows<'a>(reader: &mut Reader<'_>, bytes: &'a [u8]) -> Result<Vec<&'a [u8]>, FormatError> {
    let mut channels = Vec::new();
    while reader.u8()? != LAST {
        let (_, offset, size) = (reader.u8()?, reader.u16()?, reader.u16()?);
        let rest = bytes.get(offset.into()..).unwrap_or_default();
        channels.push(&rest[..rest.len().min(size.into())]);
    }
    channels.retain(|channel| !channel.is_empty());
    Ok(channels)
}

fn read_sample(channel: &[u8]) -> Result<Sample, FormatError> {
    let mut reader = Reader::at(channel, 2);
    let (rate, size, first, last) = (reader.u16()?, reader.u16()?, reader.u16()?, reader.u16()?);
    let end = if last == 0 { size } else { last };
    reader.take(first.into())?;
    Sample::of_bytes(rate, reader.take(end.saturating_sub(first).into())?)
}

fn write_sample(sample: &Sample, out: &mut Writer) -> Result<(), FormatError> {
    out.bytes(&[SAMPLE, 0]);
    let header = out.reserve_words(4);
    out.set_word(header, 0, sample.short_rate()?.into());
    out.set_word(header, 1, sample.levels.len());
    out.bytes(&sample.to_bytes());
    Ok(())
}
