//! DoAudio and DoSync.

use super::Devices;
use crate::resource::audio_files::AudioId;
use crate::vm::{Call, Outcome, Reply, Selector, Slip};

const OVER: u16 = u16::MAX;
/// Of decoding a recording, at the usual rate.
const WORK_PER_TICK: usize = 22_050 / 60;

#[derive(Debug, Clone, Copy, strum::FromRepr)]
#[repr(u16)]
enum Audio {
    Measure = 1,
    Play,
    Stop,
    Pause,
    Resume,
    Position,
    Rate,
    Volume,
    IsThere,
    Disc,
}

#[derive(Debug, Clone, Copy, strum::FromRepr)]
#[repr(u16)]
enum Sync {
    Start,
    Next,
    Stop,
}

/// The last arguments, from `first` on: a number, or a message resource and a line of it.
pub(in crate::kernel) fn audio_id(call: &Call<'_>, first: usize) -> AudioId {
    let line = [1, 2, 3, 4].map(|index| call.int(first + index) as u8);
    match call.count() > first + line.len() {
        true => AudioId::Line(call.unsigned(first), line),
        false => AudioId::Effect(call.unsigned(first)),
    }
}

impl Devices {
    pub(in crate::kernel) fn do_audio(&mut self, call: &mut Call<'_>) -> Outcome {
        let speech = &mut self.sounds.speech;
        let function = Audio::from_repr(call.unsigned(0));
        match function.ok_or(Slip::Misuse("DoAudio has no such function"))? {
            // Games ask for the speech of every line, whether or not it was recorded.
            function @ (Audio::Measure | Audio::Play) => {
                let ticks = match function {
                    Audio::Play => speech.play(audio_id(call, 1)),
                    _ => speech.measure(audio_id(call, 1)),
                };
                self.sounds.make_way_for_speech();
                let ticks = ticks.unwrap_or(0);
                call.charge(usize::from(ticks) * WORK_PER_TICK);
                return Reply::value(ticks);
            }
            Audio::Stop => {
                speech.stop();
                self.sounds.make_way_for_speech();
            }
            Audio::Pause => speech.pause(true),
            Audio::Resume => speech.pause(false),
            Audio::Position => {
                let Some(ticks) = speech.position() else {
                    return Reply::value(OVER);
                };
                let millis = self.clock.count_reading();
                return self.finish_after(millis, Some(ticks.into()));
            }
            // Each recording has its own.
            Audio::Rate => {}
            Audio::Volume => speech.set_volume(call.int(1)),
            Audio::IsThere => return Reply::value(true),
            // The drive is there, with no disc in it.
            Audio::Disc => match Audio::from_repr(call.unsigned(1)) {
                Some(Audio::Play) => return Reply::value(false),
                Some(Audio::Position) => return Reply::value(OVER),
                Some(Audio::Stop | Audio::Disc) => return Reply::value(true),
                _ => {}
            },
        }
        Ok(Reply::Nothing)
    }

    pub(in crate::kernel) fn do_sync(&mut self, call: &mut Call<'_>) -> Outcome {
        let speech = &mut self.sounds.speech;
        match Sync::from_repr(call.unsigned(0))
            .ok_or(Slip::Misuse("DoSync has no such function"))?
        {
            Sync::Start => {
                let is_there = speech.follow_lips(Some(audio_id(call, 2)));
                (call.object_mut(1)?).set(Selector::SyncCue, if is_there { 0 } else { OVER })?;
            }
            Sync::Next => {
                if let Some([time, shape]) = speech.next_lips() {
                    let mut object = call.object_mut(1)?;
                    object.set(Selector::SyncTime, time)?;
                    object.set(Selector::SyncCue, shape)?;
                }
            }
            Sync::Stop => drop(speech.follow_lips(None)),
        }
        Ok(Reply::Nothing)
    }
}
