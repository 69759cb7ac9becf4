//! The ways in which a new picture replaces the old one on the shown plane.

use serde::{Deserialize, Serialize};

use super::colours::FULL_INTENSITY;
use super::palette::{self, BLACK};
use super::{Graphics, Plane, Rect, Variation};
use crate::resource::Edition;
use crate::resource::palette::{COLOUR_COUNT, Palette};

/// As DrawPic is given it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TransitionStyle {
    pub number: u8,
    /// Only SCI1.1 heeds it. SCI0 has numbers for that.
    pub through_black: bool,
}

impl Default for TransitionStyle {
    /// It opens from the centre, up and down.
    fn default() -> Self {
        Self {
            number: 1,
            through_black: false,
        }
    }
}

/// The number of the style that shows the new picture at once.
const CUT: u8 = 100;

/// A wait between two steps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pause {
    pub millis: u64,
    /// Input that has arrived since the last step is dropped.
    pub loses_input: bool,
}

/// The side at which the new picture first appears.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum Side {
    Right,
    Left,
    Bottom,
    Top,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum Effect {
    OpenSideways,
    OpenUpAndDown,
    CloseSideways,
    CloseUpAndDown,
    Wipe(Side),
    IrisIn,
    IrisOut,
    Blocks,
    Pixels,
    Fade,
    Scroll(Side),
    Cut,
}

/// What a style plays: an effect to black, perhaps, then one to the picture.
struct Programme {
    to_black: Option<Effect>,
    effect: Effect,
    /// What is played if the picture is shown again with no new style. ScummVM turns SCI0's
    /// style into its SCI1 number in place, and takes that for an SCI0 style the next time.
    next_style: u8,
}

impl Programme {
    fn in_sci11(style: TransitionStyle) -> Self {
        let in_sci0 = match style.number {
            0..=8 => style.number,
            9 => 18,
            10 => 30,
            11..=14 => style.number + 29,
            _ => CUT,
        };
        let programme = Self {
            next_style: style.number,
            ..Self::in_sci0(in_sci0)
        };
        match style.through_black {
            true => programme.through_black(),
            false => programme,
        }
    }

    fn in_sci0(style: u8) -> Self {
        use {Effect::*, Side::*};
        let side = |number: u8| [Right, Left, Bottom, Top][usize::from(number)];
        let (effect, next_style) = match style {
            0 => (OpenSideways, style),
            1 => (OpenUpAndDown, style),
            2..=5 => (Wipe(side(style - 2)), style),
            6 => (IrisIn, style),
            7 => (IrisOut, style),
            8 => (Blocks, style),
            9 => (CloseSideways, CUT),
            10 => (CloseUpAndDown, CUT),
            11..=17 | 27 => return Self::in_sci0(style - 9).through_black(),
            18 => (Pixels, 9),
            30 => (Fade, 10),
            40..=43 => (
                Scroll([Left, Right, Bottom, Top][usize::from(style - 40)]),
                style - 29,
            ),
            _ => (Cut, CUT),
        };
        Self {
            to_black: None,
            effect,
            next_style,
        }
    }

    fn through_black(self) -> Self {
        use {Effect::*, Side::*};
        let reverse = match self.effect {
            Wipe(Right) => Wipe(Left),
            Wipe(Left) => Wipe(Right),
            Wipe(Bottom) => Wipe(Top),
            Wipe(Top) => Wipe(Bottom),
            IrisIn => IrisOut,
            IrisOut => IrisIn,
            OpenSideways => CloseSideways,
            OpenUpAndDown => CloseUpAndDown,
            Blocks | Pixels => self.effect,
            _ => return self,
        };
        Self {
            to_black: Some(reverse),
            ..self
        }
    }
}

const BLOCK_SIZE: i16 = 8;
const FADE_STEPS: i16 = 11;
/// Where the shift registers that order a dissolve start and end.
const DISSOLVE_SEED: u16 = 0x40;

impl Effect {
    /// How many pauses it makes over `area`, and how long each is.
    fn pace(self, area: Rect) -> (i16, u64) {
        let (across, down) = ((area.width() + 1) / 2, (area.height() + 1) / 2);
        match self {
            Self::OpenSideways | Self::CloseSideways => (across, 3),
            Self::OpenUpAndDown | Self::CloseUpAndDown | Self::IrisIn => (down, 4),
            Self::IrisOut => (area.height() / 2 + 1, 4),
            Self::Wipe(Side::Left | Side::Right) => (across, 2),
            Self::Wipe(_) => (area.height(), 4),
            Self::Scroll(Side::Left | Side::Right) => (across, 5),
            Self::Scroll(_) => (area.height(), 5),
            Self::Blocks => (125, 5),
            Self::Pixels => (63, 9),
            Self::Fade => (2 * FADE_STEPS, 33),
            Self::Cut => (0, 0),
        }
    }
}

impl Side {
    /// The strip along this side that is new after `step`. Sideways, a step is two columns.
    fn strip(self, area: Rect, step: i16) -> Rect {
        let (columns, rows) = (2 * step + 1, step + 1);
        match self {
            Self::Right => Rect {
                left: area.right - columns,
                ..area
            },
            Self::Left => Rect {
                right: area.left + columns,
                ..area
            },
            Self::Bottom => Rect {
                top: area.bottom - rows,
                ..area
            },
            Self::Top => Rect {
                bottom: area.top + rows,
                ..area
            },
        }
    }

    /// One pixel's move away from this side.
    fn inwards(self) -> (i16, i16) {
        match self {
            Self::Right => (-1, 0),
            Self::Left => (1, 0),
            Self::Bottom => (0, -1),
            Self::Top => (0, 1),
        }
    }
}

/// A transition under way.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Transition {
    old: Plane,
    old_colours: Palette,
    target: Plane,
    area: Rect,
    to_black: Option<Effect>,
    effect: Effect,
    step: i16,
    dissolve: u16,
}

impl Graphics {
    /// Starts to bring the picture port's part of `target` onto the shown plane, in the pending
    /// style. The picture counts as valid from now on.
    pub fn start_transition(&mut self, target: Plane) -> Transition {
        let Programme {
            to_black,
            effect,
            next_style,
        } = match self.art.edition() {
            Edition::Early | Edition::Late => Programme::in_sci0(self.transition_style.number),
            Edition::Sci11 => Programme::in_sci11(self.transition_style),
        };
        self.transition_style.number = next_style;
        if (self.colours.variation.as_ref()).is_some_and(Variation::is_on) {
            self.blend_palette();
        }
        self.pic_not_valid = 0;
        let area = self.ports.picture().area();
        let area = if area.is_empty() {
            Rect::default()
        } else {
            area
        };
        let old = self.screen.shown.clone();
        Transition {
            old,
            old_colours: self.colours.shown.clone(),
            target,
            area,
            to_black,
            effect,
            step: 0,
            dissolve: DISSOLVE_SEED,
        }
    }
}

impl Transition {
    /// False only after loading a forged save.
    pub fn is_sound(&self) -> bool {
        let Rect {
            left,
            top,
            right,
            bottom,
        } = self.area;
        let is_on_screen = [0, left, right, Plane::BOUNDS.right].is_sorted()
            && [0, top, bottom, Plane::BOUNDS.bottom].is_sorted();
        is_on_screen && self.step >= 0
    }

    /// Changes what is shown and says how long to wait before the next step; `None` when finished.
    pub fn step(&mut self, graphics: &mut Graphics) -> Option<Pause> {
        let effect = self.to_black.unwrap_or(self.effect);
        let (steps, millis) = effect.pace(self.area);
        // The old picture is seen in the new colours, unless it has gone or fades away.
        if self.step == 0 && self.to_black.is_none() && effect != Effect::Fade {
            graphics.colours.show();
        }
        if self.step >= steps {
            self.reveal(&mut graphics.screen.shown, self.area);
            self.to_black.take()?;
            (self.step, self.dissolve) = (0, DISSOLVE_SEED);
            return self.step(graphics);
        }
        self.draw(effect, graphics);
        self.step += 1;
        Some(Pause {
            millis,
            loses_input: effect != Effect::Fade,
        })
    }

    fn draw(&mut self, effect: Effect, graphics: &mut Graphics) {
        let (area, step, shown) = (self.area, self.step, &mut graphics.screen.shown);
        let (x, y) = (area.left + area.width() / 2, area.top + area.height() / 2);
        let [left, right, top, bottom] = area.border(step + 1);
        let rects: &[Rect] = match effect {
            Effect::OpenSideways => &[Rect {
                left: x - step - 1,
                right: x + step + 1,
                ..area
            }],
            Effect::OpenUpAndDown => &[Rect {
                top: y - step - 1,
                bottom: y + step + 1,
                ..area
            }],
            Effect::CloseSideways => &[left, right],
            Effect::CloseUpAndDown => &[top, bottom],
            Effect::Wipe(side) => &[side.strip(area, step)],
            Effect::IrisIn => &[left, right, top, bottom],
            Effect::IrisOut => {
                let inset = area.height() / 2 - 2;
                &[Rect::new(area.left + inset, y, area.right - inset, y + 1).grown(step)]
            }
            Effect::Blocks => return self.dissolve(shown, BLOCK_SIZE, 0x240, 8),
            Effect::Pixels => return self.dissolve(shown, 1, 0xB400, 1024),
            Effect::Scroll(side) => return self.scroll(shown, side),
            Effect::Fade => return self.fade(graphics),
            Effect::Cut => &[],
        };
        rects.iter().for_each(|&rect| self.reveal(shown, rect));
    }

    fn reveal(&self, shown: &mut Plane, rect: Rect) {
        let rect = rect.intersection(self.area);
        match self.to_black {
            Some(_) => shown.fill(rect, BLACK),
            None => shown.copy_from(&self.target, rect),
        }
    }

    /// A shift register with these `taps` visits every square of the screen once.
    fn dissolve(&mut self, shown: &mut Plane, size: i16, taps: u16, squares_per_step: usize) {
        let columns = Plane::WIDTH as u16 / size as u16;
        let rows = Plane::HEIGHT as u16 / size as u16;
        let mut left_to_do = if self.step == 0 { 1 } else { squares_per_step };
        while left_to_do > 0 {
            self.dissolve = (self.dissolve >> 1) ^ ((self.dissolve & 1) * taps);
            let (column, row) = (self.dissolve % columns, self.dissolve / columns);
            if row < rows {
                self.reveal(
                    shown,
                    Rect::sized(column as i16 * size, row as i16 * size, size, size),
                );
                left_to_do -= 1;
            }
        }
    }

    fn scroll(&self, shown: &mut Plane, side: Side) {
        let (area, strip) = (self.area, side.strip(self.area, self.step));
        let (x, y) = side.inwards();
        let (dx, dy) = (x * strip.width(), y * strip.height());
        shown.copy_moved(&self.old, area.moved(-dx, -dy).intersection(area), dx, dy);
        // The new picture follows a whole picture's length behind the old one.
        let (dx, dy) = (dx - x * area.width(), dy - y * area.height());
        shown.copy_moved(&self.target, strip.moved(-dx, -dy), dx, dy);
    }

    fn fade(&self, graphics: &mut Graphics) {
        // SCI0 leaves out a last colour that no picture has.
        let end = COLOUR_COUNT - usize::from(graphics.art.edition() != Edition::Sci11);
        let colours = &mut graphics.colours;
        if self.step < FADE_STEPS {
            let percent = FULL_INTENSITY - 10 * self.step as u8;
            for index in 1..end {
                let old = self.old_colours.entries[index].rgb;
                colours.shown.entries[index].rgb = palette::dimmed(old, percent);
            }
        } else {
            colours.set_intensity(1..end, 10 * (self.step - FADE_STEPS) as u8);
            colours.show();
        }
        if self.step == FADE_STEPS {
            self.reveal(&mut graphics.screen.shown, self.area);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::resource::Resources;

    fn play(graphics: &mut Graphics) -> u64 {
        let mut target = Plane::default();
        target.fill(graphics.ports.picture().area(), 7);
        let mut transition = graphics.start_transition(target.clone());
        let millis = std::iter::from_fn(|| transition.step(graphics))
            .map(|pause| pause.millis)
            .sum();
        assert_eq!(
            (&graphics.screen.shown, graphics.palette()[7]),
            (&target, palette::EGA[7])
        );
        millis
    }

    #[test]
    fn each_style_and_its_replay_take_as_long_as_in_scummvm() {
        let times = [
            (0, 480, 480),
            (1, 380, 380),
            (3, 320, 320),
            (4, 760, 760),
            (6, 380, 380),
            (7, 384, 384),
            (8, 625, 625),
            (9, 480, 0),
            (10, 380, 0),
            (11, 640, 320),
            (15, 764, 380),
            (17, 1250, 625),
            (18, 567, 480),
            (19, 0, 0),
            (27, 1134, 480),
            (30, 726, 380),
            (40, 800, 640),
            (43, 950, 1520),
            (100, 0, 0),
        ];
        for (style, first, again) in times {
            let mut graphics = Graphics::new(Resources::default());
            graphics.transition_style.number = style;
            assert_eq!(
                (style, play(&mut graphics), play(&mut graphics)),
                (style, first, again)
            );
        }
    }
}
