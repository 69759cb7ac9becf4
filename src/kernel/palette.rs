//! Palette, PalVary and AssertPalette.

use std::ops::Range;

use super::Devices;
use crate::gfx::{Course, LAST_STEP, Variation};
use crate::resource::palette::{COLOUR_COUNT, Palette};
use crate::vm::{Call, Outcome, Reply, Slip};

/// What makes Palette set a resource's colours even before the first picture.
const FORCE: i16 = 2;

#[derive(Clone, Copy, strum::FromRepr)]
#[repr(i16)]
enum PaletteFunction {
    Set = 1,
    SetFlags,
    ClearFlags,
    SetIntensity,
    FindColour,
    Cycle,
    Save,
    Restore,
}

#[derive(Clone, Copy, strum::FromRepr)]
#[repr(i16)]
enum VaryFunction {
    Start,
    Reverse,
    GetStep,
    End,
    ChangeTarget,
    SetTicks,
    Pause,
}

/// The two arguments after the function. Black and white cannot be in it.
fn indices(call: &Call<'_>) -> Range<usize> {
    let index = |position| usize::from(call.unsigned(position)).clamp(1, COLOUR_COUNT - 1);
    index(1)..index(2)
}

impl Devices {
    fn palette_resource(&self, number: u16) -> Result<Palette, Slip> {
        let palette = self.graphics.art.palette(number);
        palette.ok_or(Slip::Misuse("the game has no such palette"))
    }

    /// `(Palette function ...)`.
    pub(super) fn palette(&mut self, call: &Call<'_>) -> Outcome {
        let function = PaletteFunction::from_repr(call.int(0));
        let colours = &mut self.graphics.colours;
        match function.ok_or(Slip::Misuse("Palette has no such function"))? {
            PaletteFunction::Set => {
                if call.int(2) == FORCE || colours.has_had_picture() {
                    let palette = self.palette_resource(call.unsigned(1))?;
                    self.graphics.set_palette(&palette);
                }
            }
            PaletteFunction::SetFlags => {
                colours.change_flags(indices(call), |flags| flags | call.int(3) as u8);
            }
            PaletteFunction::ClearFlags => {
                colours.change_flags(indices(call), |flags| flags & !call.int(3) as u8);
            }
            PaletteFunction::SetIntensity => {
                colours.set_intensity(indices(call), call.int(3) as u8);
                if call.value(4).is_null() {
                    return match self.clock.throttle_fade() {
                        0 => self.show_colours(),
                        millis => self.sleep(millis, super::Task::ShowColours),
                    };
                }
            }
            PaletteFunction::FindColour => {
                let wanted = [1, 2, 3].map(|position| call.int(position) as u8);
                return Reply::value(u16::from(colours.nearest(wanted)));
            }
            PaletteFunction::Cycle => self.cycle_colours(call),
            PaletteFunction::Save => {
                let saved = &mut self.graphics.saved_bits;
                return Reply::value(saved.save_palette(colours.current())?);
            }
            PaletteFunction::Restore => {
                if let Some(old) = self.graphics.saved_bits.palette(call.unsigned(1)) {
                    self.graphics.restore_palette(&old);
                }
                return Reply::value(call.value(1));
            }
        }
        Ok(Reply::Nothing)
    }

    pub(super) fn show_colours(&mut self) -> Outcome {
        self.graphics.colours.show();
        Ok(Reply::Nothing)
    }

    /// Any number of ranges, each as `first end ticks`.
    fn cycle_colours(&mut self, call: &Call<'_>) {
        let (colours, now) = (&mut self.graphics.colours, self.clock.all_ticks());
        let mut any = false;
        for range in (1..call.count()).step_by(3) {
            let [first, end, ticks] = [0, 1, 2].map(|offset| call.int(range + offset));
            any |= colours.cycle(first as u8, end as usize, ticks, now);
        }
        if any {
            colours.show();
        }
        self.clock.arm_throttle();
    }

    /// `(PalVary function ...)`.
    pub(super) fn pal_vary(&mut self, call: &Call<'_>) -> Outcome {
        let function = VaryFunction::from_repr(call.int(0));
        let function = function.ok_or(Slip::Misuse("PalVary has no such function"))?;
        let now = self.clock.now();
        let given = |position| call.optional(position).filter(|&value| value != -1);
        match (function, &mut self.graphics.colours.variation) {
            (VaryFunction::Start, Some(variation)) if variation.is_on() => {}
            (VaryFunction::Start, _) => return self.start_variation(call),
            (VaryFunction::Reverse, Some(variation)) if variation.is_on() => {
                let old = variation.course();
                let course = Course {
                    ticks: given(1).map_or(old.ticks, |ticks| ticks as u16),
                    stop: call.int(2),
                    stride: given(3).unwrap_or(old.stride).wrapping_neg(),
                };
                variation.turn(course, now);
                return Reply::value(variation.signed_step());
            }
            (VaryFunction::GetStep, Some(variation)) => {
                return Reply::value(variation.signed_step());
            }
            (VaryFunction::ChangeTarget, Some(variation)) => {
                let step = variation.signed_step();
                if let Some(new) = self.graphics.art.palette(call.unsigned(1)) {
                    self.graphics.change_target(&new);
                }
                return Reply::value(step);
            }
            (VaryFunction::End, Some(variation)) => variation.end(),
            (VaryFunction::SetTicks, Some(variation)) => variation.set_ticks(call.unsigned(1), now),
            (VaryFunction::Pause, Some(variation)) if variation.is_on() => {
                variation.pause(!call.value(1).is_null());
            }
            _ => {}
        }
        Reply::value(false)
    }

    fn start_variation(&mut self, call: &Call<'_>) -> Outcome {
        let target = self.palette_resource(call.unsigned(1))?;
        let course = Course {
            ticks: call.unsigned(2),
            stop: call.optional(3).unwrap_or(LAST_STEP),
            stride: call.optional(4).unwrap_or(1),
        };
        let colours = &mut self.graphics.colours;
        let origin = colours.current().clone();
        let variation = colours.variation.get_or_insert_default();
        variation.start(origin, target, course, self.clock.now());
        Reply::value(-1_i16)
    }

    /// While the colours vary, a new picture's target is the palette with its number, if there is one.
    pub(super) fn aim_variation_at(&mut self, picture: u16) {
        let variation = self.graphics.colours.variation.as_mut();
        if let Some(variation) = variation.filter(|variation| variation.is_on())
            && let Some(target) = self.graphics.art.palette(picture)
        {
            variation.replace_target(target);
        }
    }

    /// Whether a new picture must wait, so that it appears in the colours that are about to be set.
    pub(super) fn picture_awaits_colours(&self) -> bool {
        let variation = self.graphics.colours.variation.as_ref();
        self.graphics.pic_not_valid != 0 && variation.is_some_and(Variation::is_about_to_jump)
    }

    /// `(AssertPalette view)`.
    pub(super) fn assert_palette(&mut self, call: &Call<'_>) -> Outcome {
        self.graphics.set_view_palette(call.unsigned(0))?;
        Ok(Reply::Nothing)
    }
}
