//! Pictures, cels, Graph and ShakeScreen.

use super::Devices;
use super::saves::Start;
use super::task::Task;
use crate::gfx::{
    Cel, CelId, Ink, PictureOptions, Plane, Planes, PriorityBands, Rect, Scale, TransitionStyle,
    palette,
};
use crate::host::Millis;
use crate::resource::Edition;
use crate::resource::palette::COLOUR_COUNT;
use crate::resource::picture::Point;
use crate::vm::{Call, Object, Outcome, Reply, Selector, Slip, Word};

/// Bits of DrawPic's style.
const THROUGH_BLACK: i16 = i16::MIN;
const MIRRORED: i16 = 0x4000;
const SHAKE_MILLIS: Millis = 50;
const SHAKE_DISTANCE: i16 = 10;

/// What Graph's first argument asks for.
#[derive(Clone, Copy, strum::FromRepr)]
#[repr(i16)]
enum GraphFunction {
    ColourCount = 2,
    Line = 4,
    Save = 7,
    Restore,
    Erase,
    Paint,
    Fill,
    Show,
    Redraw,
    SetBands,
    /// For a screen of twice the size, which no game has here.
    SaveLarge,
}

/// Four arguments in SCI's order: top, left, bottom, right.
pub(super) fn rect_at(call: &Call<'_>, first: usize) -> Rect {
    let [top, left, bottom, right] = std::array::from_fn(|index| call.int(first + index));
    Rect::new(left, top, right, bottom)
}

/// One of sixteen colours, priorities or controls. Scripts pass more bits than those.
pub(super) fn nibble(value: i16) -> u8 {
    value as u8 & 0x0F
}

impl Devices {
    /// A colour as Graph and NewWindow take it.
    pub(super) fn colour(&self, value: i16) -> u8 {
        match self.graphics.art.edition() {
            Edition::Early | Edition::Late => nibble(value),
            Edition::Sci11 => value as u8,
        }
    }

    /// `(DrawPic number [style [clear [palette]]])`. In early SCI0 the flag means "do not clear".
    pub(super) fn draw_pic(&mut self, call: &Call<'_>) -> Outcome {
        let is_early = self.graphics.art.edition() == Edition::Early;
        let options = PictureOptions {
            style: call.optional(1).map(|style| TransitionStyle {
                number: style as u8,
                through_black: style & THROUGH_BLACK != 0,
            }),
            mirrored: call.int(1) & MIRRORED != 0,
            overlay: call.count() > 2 && call.value(2).is_null() != is_early,
            palette: call.unsigned(3),
        };
        if let Some(area) = self.graphics.draw_picture(call.unsigned(0), options)? {
            self.redraw(area)?;
        }
        if matches!(self.start, Start::Ordinary) {
            self.aim_variation_at(call.unsigned(0));
        }
        Ok(Reply::Nothing)
    }

    /// `(Show plane)`: puts a whole plane before the player, to debug it.
    pub(super) fn show_plane(&mut self, call: &Call<'_>) -> Outcome {
        let screen = &mut self.graphics.screen;
        let plane = match call.int(0) {
            1 => &screen.visual,
            2 => &screen.priority,
            3 | 4 => &screen.control,
            _ => return Err(Slip::Misuse("Show takes 1, 2 or 4").into()),
        };
        screen.shown.copy_from(plane, Plane::BOUNDS);
        Ok(Reply::Nothing)
    }

    /// `(PicNotValid [new])`: what it was.
    pub(super) fn pic_not_valid(&mut self, call: &Call<'_>) -> Outcome {
        let flag = self.graphics.scripts_flag();
        let old = *flag;
        *flag = call.optional(0).map_or(old, |new| new as u16);
        Reply::value(old)
    }

    /// `(CoordPri y)` is the priority of a row, and `(CoordPri 1 priority)` the first row that has it.
    pub(super) fn coord_pri(&self, call: &Call<'_>) -> Outcome {
        let bands = &self.graphics.bands;
        match (call.int(0), call.optional(1)) {
            (1, Some(priority)) => Reply::value(bands.first_row(priority as u8)),
            (y, _) => Reply::value(u16::from(bands.priority_at(y))),
        }
    }

    /// `(DrawCel view loop cel left top [priority [scaleX scaleY]])`.
    pub(super) fn draw_cel(&mut self, call: &Call<'_>) -> Outcome {
        let priority = call.optional(5).unwrap_or(-1) as u8;
        let scale = match (call.int(6), call.optional(7)) {
            (0, _) | (_, None) => Scale::FULL,
            (x, Some(y)) => Scale { x, y },
        };
        let corner = (call.int(3), call.int(4));
        (self.graphics).draw_cel((cel_id(call, 0), scale), corner, priority)?;
        Ok(Reply::Nothing)
    }

    /// `(CelWide view loop [cel])` and `CelHigh`. View -1 has no size.
    pub(super) fn cel_size(&self, call: &Call<'_>, side: fn(&Cel) -> i16) -> Outcome {
        match call.int(0) {
            -1 => Reply::value(0_i16),
            _ => Reply::value(side(self.graphics.art.cel(cel_id(call, 0))?)),
        }
    }

    pub(super) fn num_loops(&self, call: &Call<'_>) -> Outcome {
        let view = self
            .graphics
            .art
            .view(call.object(0)?.get(Selector::View).unsigned())?;
        Reply::value(view.loop_count() as u16)
    }

    #[inline(always)]
    pub(super) fn num_cels(&self, object: Object<'_, impl Word>) -> Outcome {
        let view = self
            .graphics
            .art
            .view(object.get(Selector::View).unsigned())?;
        Reply::value(view.cels(object.int(Selector::Loop)).len() as u16)
    }

    /// `(Graph function top left bottom right ...)`, in the current port.
    pub(super) fn graph(&mut self, call: &Call<'_>) -> Outcome {
        let function = GraphFunction::from_repr(call.int(0));
        let [line_colour, fill_colour] = [5, 6].map(|position| self.colour(call.int(position)));
        let graphics = &mut self.graphics;
        let planes = || Planes::from_bits_truncate(call.int(5) as u8);
        match function.ok_or(Slip::Misuse("Graph has no such function"))? {
            GraphFunction::ColourCount if graphics.art.edition() == Edition::Sci11 => {
                return Reply::value(COLOUR_COUNT as u16);
            }
            GraphFunction::ColourCount => return Reply::value(palette::EGA.len() as u16),
            GraphFunction::SaveLarge => return Reply::value(0_u16),
            GraphFunction::Line => {
                let Rect {
                    left,
                    top,
                    right,
                    bottom,
                } = rect_at(call, 1);
                let wanted = |position| {
                    call.optional(position)
                        .filter(|&value| value != -1)
                        .map(nibble)
                };
                let ink = Ink {
                    // To a line, SCI1.1's white is no colour.
                    colour: (line_colour != u8::MAX).then_some(line_colour),
                    priority: wanted(6),
                    control: wanted(7),
                };
                graphics.canvas().draw_line(
                    Point { x: left, y: top },
                    Point {
                        x: right,
                        y: bottom,
                    },
                    ink,
                );
            }
            GraphFunction::Save => {
                let rect = graphics.ports.current().clip(graph_box(call));
                let planes = if call.count() > 5 {
                    planes()
                } else {
                    Planes::VISUAL
                };
                return Reply::value(graphics.saved_bits.save(&graphics.screen, rect, planes)?);
            }
            GraphFunction::Restore => {
                graphics
                    .saved_bits
                    .restore(&mut graphics.screen, call.unsigned(1));
            }
            GraphFunction::Erase => graphics.canvas().erase(graph_box(call)),
            GraphFunction::Paint => graphics.canvas().paint(graph_box(call)),
            GraphFunction::Fill => {
                let value =
                    |plane, position| planes().contains(plane).then(|| nibble(call.int(position)));
                let ink = Ink {
                    colour: planes().contains(Planes::VISUAL).then_some(fill_colour),
                    priority: value(Planes::PRIORITY, 7),
                    control: value(Planes::CONTROL, 8),
                };
                graphics.canvas().fill(graph_box(call), ink);
            }
            GraphFunction::Show => graphics.canvas().show(graph_box(call)),
            GraphFunction::Redraw => {
                let area = graphics.ports.current().to_screen(graph_box(call));
                self.redraw(area)?;
            }
            GraphFunction::SetBands => {
                graphics.bands =
                    PriorityBands::even(call.int(1), call.int(2), graphics.art.edition())
            }
        }
        Ok(Reply::Nothing)
    }

    /// `(IsItSkip view loop cel y x)`: whether the nearest pixel of a cel is clear.
    pub(super) fn is_it_skip(&self, call: &Call<'_>) -> Outcome {
        let cel = self.graphics.art.cel(cel_id(call, 0))?;
        let within = |position, length: i16| call.int(position).min(length - 1).max(0);
        let pixel = cel.pixel(within(4, cel.width), within(3, cel.height));
        Reply::value(pixel.is_none_or(|colour| colour == cel.key()))
    }

    /// `(ShakeScreen [count [directions]])`: bit 0 is down, and bit 1 to the right.
    pub(super) fn shake_screen(&mut self, call: &Call<'_>) -> Outcome {
        let directions = call.optional(1).unwrap_or(1);
        let offset = (
            (directions >> 1 & 1) * SHAKE_DISTANCE,
            (directions & 1) * SHAKE_DISTANCE,
        );
        self.shake(2 * call.optional(0).unwrap_or(1).max(0) as u16, offset)
    }

    /// A shake is two moves: out by `offset`, and back.
    pub(super) fn shake(&mut self, moves_left: u16, offset: (i16, i16)) -> Outcome {
        let Some(moves_left) = moves_left.checked_sub(1) else {
            return Ok(Reply::Nothing);
        };
        self.graphics.shake = if moves_left % 2 == 1 { offset } else { (0, 0) };
        self.sleep(SHAKE_MILLIS, Task::Shake { moves_left, offset })
    }
}

pub(super) fn cel_id(call: &Call<'_>, first: usize) -> CelId {
    CelId {
        view: call.unsigned(first),
        loop_number: call.int(first + 1),
        cel: call.int(first + 2),
    }
}

/// Graph takes the corners of a box in either order.
fn graph_box(call: &Call<'_>) -> Rect {
    let Rect {
        left,
        top,
        right,
        bottom,
    } = rect_at(call, 1);
    Rect::new(
        left.min(right),
        top.min(bottom),
        left.max(right),
        top.max(bottom),
    )
}
