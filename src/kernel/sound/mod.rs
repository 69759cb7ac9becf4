//! DoSound: SCI0's, and what SCI1.1's shares with it.

mod sci11;
mod speech;

pub(super) use speech::audio_id;

use super::Devices;
use crate::audio::{Change, MAX_VOLUME, Sequencer, VOICES};
use crate::resource::{FormatError, ResourceError};
use crate::vm::{Call, Heap, Kind, Outcome, Reply, Selector, Slip, Value};

#[derive(Debug, Clone, Copy, strum::FromRepr)]
#[repr(u16)]
enum Function {
    Init,
    Play,
    Next,
    Dispose,
    SetSound,
    Stop,
    Pause,
    Resume,
    Volume,
    Update,
    Fade,
    CheckDriver,
    StopAll,
}

impl Devices {
    pub(super) fn do_sound(&mut self, call: &mut Call<'_>) -> Outcome {
        let outcome = match self.sounds.is_sci11() {
            true => self.sci11_sound(call),
            false => self.sci0_sound(call),
        };
        self.tell_sounds(call.heap);
        outcome
    }

    fn sci0_sound(&mut self, call: &mut Call<'_>) -> Outcome {
        let sounds = &mut self.sounds;
        let owner = call.value(1);
        let function = Function::from_repr(call.unsigned(0));
        match function.ok_or(Slip::Misuse("DoSound has no such function"))? {
            Function::Init => open(sounds, owner, number(call)?)?,
            Function::Play => {
                let (number, (priority, loops)) = (number(call)?, settings(call)?);
                let is_open = sounds.number(owner) == Some(number);
                let opened = if is_open {
                    Ok(())
                } else {
                    sounds.close(owner);
                    open(sounds, owner, number)
                };
                sounds.play(owner, priority, loops);
                call.object_mut(1)?.set(Selector::Handle, owner)?;
                opened?;
            }
            Function::Update => {
                let (priority, loops) = settings(call)?;
                sounds.update(owner, priority, loops);
            }
            Function::Stop => sounds.stop(handle(call)?),
            Function::Fade => sounds.fade(handle(call)?),
            Function::Dispose => {
                if sounds.close(handle(call)?) {
                    call.object_mut(1)?.set(Selector::Handle, Value::NULL)?;
                }
            }
            Function::Pause if owner.is_null() => return Reply::value(sounds.resume()),
            Function::Pause => {
                sounds.pause();
                return Reply::value(false);
            }
            Function::SetSound => return set_sound(sounds, call),
            Function::Volume => return master_volume(sounds, call),
            Function::CheckDriver => return Reply::value(VOICES as u16),
            // These ask for what the sequencer does unasked: music that waits starts as soon as
            // it can, and a restored game's goes on. In ScummVM too, StopAll stops nothing.
            Function::Next | Function::Resume | Function::StopAll => {}
        }
        Ok(Reply::Nothing)
    }

    /// In SCI0, GetEvent is the only time that scripts get cues.
    #[inline]
    pub(super) fn deliver_cues(&mut self, heap: &mut Heap) {
        if !self.sounds.is_sci11() {
            self.sounds.deliver_cues();
            self.tell_sounds(heap);
        }
    }

    fn tell_sounds(&mut self, heap: &mut Heap) {
        for (owner, change) in self.sounds.take_changes() {
            let itself = |is_on: bool| if is_on { owner } else { Value::NULL };
            let (selector, value) = match change {
                Change::State(state) => (Selector::State, (state as u16).into()),
                Change::Signal(cue) => (Selector::Signal, cue.into()),
                Change::Loops(loops) => (Selector::Loop, loops.into()),
                Change::Open(is_open) => (Selector::NodePtr, itself(is_open)),
                Change::Played(is_played) => (Selector::Handle, itself(is_played)),
                Change::Volume(volume) => (Selector::Vol, u16::from(volume).into()),
                Change::Count(count) => (Selector::DataInc, count.into()),
                Change::Minutes(minutes) => (Selector::Min, minutes.into()),
                Change::Seconds(seconds) => (Selector::Sec, seconds.into()),
                Change::Frames(frames) => (Selector::Frame, frames.into()),
            };
            // An object that lacks the property has no use for the news.
            let _ = (heap.object_mut(owner)).and_then(|mut object| object.set(selector, value));
        }
    }
}

fn set_sound(sounds: &mut Sequencer<Value>, call: &Call<'_>) -> Outcome {
    let was_on = !sounds.is_muted;
    sounds.is_muted = call.optional(1).map_or(!was_on, |on| on == 0);
    Reply::value(was_on)
}

fn master_volume(sounds: &mut Sequencer<Value>, call: &Call<'_>) -> Outcome {
    let before = sounds.volume;
    if let Some(volume) = call.optional(1) {
        sounds.volume = volume.clamp(0, MAX_VOLUME.into()) as u8;
    }
    Reply::value(u16::from(before))
}

fn open(sounds: &mut Sequencer<Value>, owner: Value, number: u16) -> Result<(), Slip> {
    (sounds.open(owner, number)).map_err(|error| unheard(number, error))
}

fn unheard(number: u16, error: ResourceError) -> Slip {
    let why = match error {
        ResourceError::Missing(_) => "is missing",
        ResourceError::Unmade { .. } => "cannot be made (`underbits check` says why)",
        ResourceError::Damaged {
            cause: FormatError::Excessive(why),
            ..
        } => why,
        _ => "is damaged",
    };
    Slip::Unheard(number, why)
}

fn number(call: &Call<'_>) -> Result<u16, Slip> {
    Ok(call.object(1)?.get(Selector::Number).unsigned())
}

/// The priority, and how many times to play.
fn settings(call: &Call<'_>) -> Result<(i16, u16), Slip> {
    let sound = call.object(1)?;
    let loops = sound.get(Selector::Loop).unsigned();
    Ok((sound.int(Selector::Priority), loops))
}

/// A sound's handle is the sound itself, and 0 until it has played.
fn handle(call: &Call<'_>) -> Result<Value, Slip> {
    if call.value(1).is_null() {
        return Ok(Value::NULL);
    }
    call.reference(1, Kind::Object)
}
