//! SCI1.1's DoSound.

use super::{Devices, master_volume, set_sound, unheard};
use crate::audio::adlib::WHEEL_CENTRE;
use crate::audio::{Sequencer, Settings, VOICES};
use crate::resource::sound::Message;
use crate::resource::{Reader, ResourceError};
use crate::vm::{Call, Outcome, Reply, Selector, Slip, Value};

/// In a sound's `flags`.
const HAS_FIXED_PRIORITY: u16 = 2;
const FOREVER: i16 = -1;
const OWN_PRIORITY: i16 = -1;
/// The mode of an AdLib, whatever is asked of it.
const NO_REVERB: u16 = 0xFF;
const CONTROL_STATUS: u8 = 0xB0;
/// In the place of a control's number.
const WHEEL: u16 = 0xFF;

#[derive(Debug, Clone, Copy, strum::FromRepr)]
#[repr(u16)]
enum Function {
    MasterVolume,
    SetSound,
    Restore,
    Polyphony,
    HasAudio,
    Suspend,
    Init,
    Dispose,
    Play,
    Stop,
    Pause,
    Fade,
    SetHold,
    Mute,
    SetVolume,
    SetPriority,
    SetLoop,
    UpdateCues,
    SendMidi,
    Reverb,
    Update,
}

impl Devices {
    pub(super) fn sci11_sound(&mut self, call: &mut Call<'_>) -> Outcome {
        let (sounds, owner) = (&mut self.sounds, call.value(1));
        let function = Function::from_repr(call.unsigned(0));
        match function.ok_or(Slip::Misuse("DoSound has no such function"))? {
            Function::MasterVolume => return master_volume(sounds, call),
            Function::SetSound => return set_sound(sounds, call),
            Function::Polyphony => return Reply::value(VOICES as u16),
            Function::HasAudio => return Reply::value(true),
            Function::Reverb => return Reply::value(NO_REVERB),
            // Games open sounds that they never play, so only playing one that is lacking is a slip.
            Function::Init => drop(init(sounds, call, settings(call)?)),
            Function::Play => {
                let settings = settings(call)?;
                let is_open = sounds
                    .sound(owner)
                    .is_some_and(|mut it| it.is(settings.number));
                let opened = if is_open {
                    Ok(())
                } else {
                    init(sounds, call, settings)
                };
                if let Some(sound) = sounds.sound(owner) {
                    sound.play(settings, !call.value(2).is_null());
                }
                if settings.number != 0 {
                    opened.map_err(|error| unheard(settings.number, error))?;
                }
            }
            Function::Pause if owner.is_integer() => sounds.pause_all(!call.value(2).is_null()),
            Function::SetLoop => {
                let loops = if call.int(2) == FOREVER { u16::MAX } else { 1 };
                call.object_mut(1)?.set(Selector::Loop, loops)?;
                (sounds.sound(owner).iter_mut()).for_each(|sound| sound.set_loops(loops));
            }
            // A restored game's music goes on unasked. The other two do nothing in ScummVM either.
            Function::Restore | Function::Suspend | Function::Mute => {}
            function => return self.change_sound(function, call),
        }
        Ok(Reply::Nothing)
    }

    /// These do nothing to a sound that is not open.
    fn change_sound(&mut self, function: Function, call: &mut Call<'_>) -> Outcome {
        let Some(mut sound) = self.sounds.sound(call.value(1)) else {
            return Ok(Reply::Nothing);
        };
        match function {
            Function::Dispose => sound.dispose(),
            Function::Stop => sound.stop(),
            Function::Pause => sound.pause(!call.value(2).is_null()),
            Function::Fade => {
                let [to, ticks, by] = [2, 3, 4].map(|position| call.unsigned(position));
                sound.fade(to, ticks, by, !call.value(5).is_null());
            }
            Function::SetHold => sound.set_hold(call.int(2)),
            Function::SetVolume => sound.set_volume(call.int(2)),
            Function::SetPriority => {
                let priority = Some(call.int(2)).filter(|&it| it != OWN_PRIORITY);
                sound.set_priority(priority.map(|it| it as u8));
                let mut object = call.object_mut(1)?;
                let others = object.get(Selector::Flags).unsigned() & !HAS_FIXED_PRIORITY;
                object.set(
                    Selector::Flags,
                    others | priority.map_or(0, |_| HAS_FIXED_PRIORITY),
                )?;
            }
            Function::UpdateCues => {
                sound.update_cues(call.object(1)?.get(Selector::DataInc).unsigned())
            }
            // Scripts count channels from 1.
            Function::SendMidi => {
                sound.send((call.int(2) as u8 & 0xF).saturating_sub(1), midi(call)?)
            }
            _ => sound.update(settings(call)?),
        }
        Ok(Reply::Nothing)
    }
}

fn init(
    sounds: &mut Sequencer<Value>,
    call: &Call<'_>,
    settings: Settings,
) -> Result<(), ResourceError> {
    let opened = sounds.init(call.value(1), settings);
    call.charge(sounds.size(call.value(1)));
    opened
}

fn settings(call: &Call<'_>) -> Result<Settings, Slip> {
    let sound = call.object(1)?;
    Ok(Settings {
        number: sound.get(Selector::Number).unsigned(),
        loops: sound.get(Selector::Loop).unsigned(),
        priority: sound.int(Selector::Priority),
        volume: sound.int(Selector::Vol),
    })
}

/// A status and its two values, or a control and its value.
fn midi(call: &Call<'_>) -> Result<Message, Slip> {
    let byte = |position| call.int(position) as u8;
    let (status, data) = match call.optional(5) {
        Some(_) => (byte(3), [byte(4), byte(5)]),
        None if call.unsigned(3) == WHEEL => {
            let wheel = (i32::from(call.int(4)) + WHEEL_CENTRE).clamp(0, 2 * WHEEL_CENTRE - 1);
            return Ok(Message::PitchWheel(wheel as u16));
        }
        None => (CONTROL_STATUS, [byte(3), byte(4)]),
    };
    Message::read(status, &mut Reader::new(&data))
        .or(Err(Slip::Misuse("DoSound is given no MIDI status")))
}
