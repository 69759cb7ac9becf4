//! Carries out a picture's drawing commands.

use super::blit::{Placement, blit};
use super::palette::white;
use super::{
    Cel, Graphics, Ink, Plane, Port, Ports, PriorityBands, Rect, Screen, TransitionStyle, brush,
    line,
};
use crate::resource::picture::{self, Command, PALETTE_SIZE, Point};
use crate::resource::{Edition, ResourceError, ResourceType, vga_picture, view};

const PALETTE_COUNT: usize = 4;
const DEFAULT_PALETTE: [u8; PALETTE_SIZE] = [
    0x00, 0x11, 0x22, 0x33, 0x44, 0x55, 0x66, 0x77, 0x88, 0x99, 0xAA, 0xBB, 0xCC, 0xDD, 0xEE, 0x88,
    0x88, 0x01, 0x02, 0x03, 0x04, 0x05, 0x06, 0x88, 0x88, 0xF9, 0xFA, 0xFB, 0xFC, 0xFD, 0xFE, 0xFF,
    0x08, 0x91, 0x2A, 0x3B, 0x4C, 0x5D, 0x6E, 0x88,
];
/// Both colours of a pair are white; and so is the one colour, in SCI1.1.
const ALL_WHITE: u8 = 0xFF;

#[derive(Clone, Copy, Debug, Default)]
pub struct PictureOptions {
    /// Draws over what is there, with no clearing first.
    pub overlay: bool,
    pub mirrored: bool,
    /// Which of an SCI0 picture's four palettes to use.
    pub palette: u16,
    /// How it will appear; `None` keeps the last style.
    pub style: Option<TransitionStyle>,
}

impl Graphics {
    /// Draws a picture, which the next transition will show. Under an open window SCI0 has no
    /// transition, and it returns the part of the screen to show at once.
    pub fn draw_picture(
        &mut self,
        number: u16,
        options: PictureOptions,
    ) -> Result<Option<Rect>, ResourceError> {
        let edition = self.art.edition();
        let is_vga = edition == Edition::Sci11;
        let read = if is_vga {
            vga_picture::read
        } else {
            picture::read
        };
        let commands = (self.art.resources()).read(ResourceType::Pic.id(number), read)?;
        let is_covered = self.has_window_in_front();
        if !is_covered {
            self.transition_style = options.style.unwrap_or(self.transition_style);
        }
        if is_vga || !is_covered {
            self.pic_not_valid = 1;
        }
        self.behind_windows(|graphics| graphics.paint_picture(&commands, options));
        self.colours.note_picture();
        Ok((is_covered && !is_vga).then(|| Ports::below_bar(edition).area()))
    }

    /// Draws on the three planes, and changes nothing else but the priority bands and the palette.
    pub fn paint_picture(&mut self, commands: &[Command], options: PictureOptions) {
        let edition = self.art.edition();
        for command in commands {
            match *command {
                Command::PriorityBands(first_rows) => self.bands.set_first_rows(first_rows),
                Command::EqualBands { top, bottom } => {
                    self.bands = PriorityBands::even(top, bottom, edition);
                }
                Command::Colours(ref palette) => self.set_palette(palette),
                _ => {}
            }
        }
        let port = *self.ports.picture();
        let area = port.area();
        if area.is_empty() {
            return;
        }
        if !options.overlay {
            let cleared = Ink {
                colour: Some(white(edition)),
                priority: Some(0),
                control: Some(0),
            };
            self.screen.fill(area, cleared);
        }
        let mut palettes = DEFAULT_PALETTE.repeat(PALETTE_COUNT);
        let chosen = Some(usize::from(options.palette)).filter(|&number| number < PALETTE_COUNT);
        let first_entry = chosen.unwrap_or(0) * PALETTE_SIZE;
        let is_vga = edition == Edition::Sci11;
        let ink = Ink {
            colour: (!is_vga).then_some(0),
            ..Ink::default()
        };
        let mut painter = Painter {
            screen: &mut self.screen,
            port,
            area,
            options,
            ink,
            is_vga,
            white: white(edition),
        };
        for command in commands {
            match *command {
                Command::Colour(colour) if is_vga => {
                    painter.ink.colour = colour.filter(|&colour| colour != ALL_WHITE);
                }
                Command::Colour(entry) => {
                    let pair = |entry| palettes.get(first_entry + usize::from(entry)).copied();
                    painter.ink.colour = entry.map(|entry| pair(entry).unwrap_or(0));
                }
                Command::Priority(priority) => painter.ink.priority = priority,
                Command::Control(control) => painter.ink.control = control,
                Command::Line(from, to) => {
                    line::trace(painter.place(from), painter.place(to), |run| {
                        painter.paint(run)
                    });
                }
                Command::Fill(seed) => painter.fill(painter.place(seed)),
                Command::Dab { at, brush, texture } => {
                    brush::dab(brush, texture, painter.place(at), area, |run| {
                        painter.paint(run)
                    });
                }
                Command::PaletteEntry { index, pair } => {
                    if let Some(entry) = palettes.get_mut(index) {
                        *entry = pair;
                    }
                }
                Command::Cel { top_left, ref cel } => painter.draw_cel(top_left, cel),
                Command::PriorityBands(_) | Command::EqualBands { .. } | Command::Colours(_) => {}
            }
        }
    }
}

struct Painter<'a> {
    screen: &'a mut Screen,
    port: Port,
    area: Rect,
    options: PictureOptions,
    /// In SCI0 its colour is a pair, laid down as a chequerboard.
    ink: Ink,
    is_vga: bool,
    white: u8,
}

impl Painter<'_> {
    /// Where a point of the picture is on the screen.
    fn place(&self, Point { x, y }: Point) -> Point {
        let x = if self.options.mirrored {
            (Plane::BOUNDS.right - 1).wrapping_sub(x)
        } else {
            x
        };
        self.port.point_to_screen(Point { x, y })
    }

    fn paint(&mut self, run: Rect) {
        self.paint_in(self.ink, run);
    }

    #[inline]
    fn paint_in(&mut self, ink: Ink, run: Rect) {
        match self.is_vga {
            true => self.screen.fill(run, ink),
            false => paint_pairs(self.screen, run, ink),
        }
    }

    fn draw_cel(&mut self, top_left: Point, stored: &view::Cel) {
        let key = if self.options.overlay {
            stored.key
        } else {
            self.white
        };
        let cel = Cel::new(stored, self.options.mirrored, key);
        let Point { x: left, y: top } = self.port.point_to_screen(top_left);
        let whole = Rect::sized(left, top, cel.width, cel.height);
        let clip = whole.intersection(self.area);
        // What is mirrored is the part that would have been on the screen.
        let left = if self.options.mirrored {
            clip.right.saturating_sub(cel.width)
        } else {
            left
        };
        let at = Placement {
            left,
            top,
            priority: match self.is_vga {
                true => self
                    .ink
                    .priority
                    .filter(|_| self.options.overlay)
                    .unwrap_or(0),
                false => u8::MAX,
            },
            clip,
        };
        blit::<true>(&cel, at, &mut self.screen.visual, &mut self.screen.priority);
    }

    /// Floods the untouched pixels around `seed`, going by the first plane that is being drawn on.
    fn fill(&mut self, seed: Point) {
        let (guide, blank): (fn(&Screen) -> &Plane, u8) = match self.ink {
            Ink {
                colour: Some(ALL_WHITE),
                ..
            } => return,
            Ink {
                colour: Some(_), ..
            } => (|screen| &screen.visual, self.white),
            Ink {
                priority: Some(0), ..
            } => return,
            Ink {
                priority: Some(_), ..
            } => (|screen| &screen.priority, 0),
            Ink {
                control: Some(0) | None,
                ..
            } => return,
            Ink {
                control: Some(_), ..
            } => (|screen| &screen.control, 0),
        };
        if !self.area.contains(seed.x, seed.y) {
            return;
        }
        // A plane that is already right at the seed is left alone all over.
        let unless_at_seed = |value: Option<u8>, plane: &Plane| {
            value.filter(|&value| plane.get(seed.x, seed.y) != Some(value))
        };
        let ink = Ink {
            priority: unless_at_seed(self.ink.priority, &self.screen.priority),
            control: unless_at_seed(self.ink.control, &self.screen.control),
            ..self.ink
        };

        // A pair with white in it leaves filled pixels blank. That cannot go on for ever,
        // because all four neighbours of such a pixel get the pair's other colour.
        let (left, right) = (self.area.left as usize, self.area.right as usize);
        let mut seeds = vec![(seed.x as usize, seed.y)];
        while let Some((x, y)) = seeds.pop() {
            let row = guide(self.screen).row(y);
            if row[x] != blank {
                continue;
            }
            let start = row[left..x]
                .iter()
                .rposition(|&v| v != blank)
                .map_or(left, |i| left + i + 1);
            let end = x + run_length(&row[x..right], blank);
            self.paint_in(ink, Rect::new(start as i16, y, end as i16, y + 1));
            for y in [y - 1, y + 1]
                .into_iter()
                .filter(|&y| self.area.contains(seed.x, y))
            {
                let mut rest = &guide(self.screen).row(y)[start..end];
                // `contains` looks at many pixels at once, and most rows have no blank one left.
                while rest.contains(&blank) {
                    rest = &rest[rest.iter().take_while(|&&value| value != blank).count()..];
                    seeds.push((end - rest.len(), y));
                    rest = &rest[run_length(rest, blank)..];
                }
            }
        }
    }
}

/// How many of the first pixels have this value.
fn run_length(pixels: &[u8], value: u8) -> usize {
    const BLOCK: usize = 16;
    let blocks = pixels.as_chunks().0.iter();
    let whole = BLOCK * blocks.take_while(|&&block| block == [value; BLOCK]).count();
    whole
        + pixels[whole..]
            .iter()
            .take_while(|&&pixel| pixel == value)
            .count()
}

/// `run` is one row high.
#[inline]
fn paint_pairs(screen: &mut Screen, run: Rect, ink: Ink) {
    let Some(span) = Plane::spans(run).next() else {
        return;
    };
    if let Some(pair) = ink.colour {
        let mut colours = [pair & 0x0F, pair >> 4];
        if (span.start ^ run.top as usize) & 1 == 1 {
            colours.reverse();
        }
        let (pairs, odd_one) = screen.visual.padded_mut()[span.clone()].as_chunks_mut();
        pairs.fill(colours);
        odd_one.fill(colours[0]);
    }
    for (plane, value) in [
        (&mut screen.priority, ink.priority),
        (&mut screen.control, ink.control),
    ] {
        if let Some(value) = value {
            plane.padded_mut()[span.clone()].fill(value);
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::gfx::palette::WHITE;
    use crate::resource::Resources;
    use crate::resource::picture::{Bitmap, HEIGHT, WIDTH};

    fn drawn(commands: &[Command], options: PictureOptions) -> Bitmap {
        let mut graphics = Graphics::new(Resources::default());
        graphics.paint_picture(commands, options);
        let Screen {
            visual,
            priority,
            control,
            ..
        } = graphics.screen;
        let [visual, priority, control] = [visual, priority, control]
            .map(|plane| plane.pixels()[Plane::SIZE - WIDTH * HEIGHT..].to_vec());
        Bitmap {
            visual,
            priority,
            control,
        }
    }

    #[test]
    fn a_written_bitmap_is_drawn_as_it_was() {
        let plane = |run: usize| {
            (0..WIDTH * HEIGHT)
                .map(|index| (index / run % 16) as u8)
                .collect()
        };
        let bitmap = Bitmap {
            visual: plane(3),
            priority: plane(67),
            control: plane(211),
        };
        let commands = picture::read(&bitmap.write().unwrap()).unwrap();
        assert!(drawn(&commands, PictureOptions::default()) == bitmap);
    }

    #[test]
    fn a_fill_with_white_in_its_pair_ends_and_covers_everything() {
        let commands = [
            Command::Colour(Some(25)),
            Command::Fill(Point { x: 50, y: 50 }),
        ];
        let visual = drawn(&commands, PictureOptions::default()).visual;
        let expected = |index: usize| [9, WHITE][(index + index / WIDTH) % 2];
        assert!(
            visual
                .iter()
                .enumerate()
                .all(|(index, &colour)| colour == expected(index))
        );
    }

    proptest! {
        #[test]
        fn any_commands_keep_to_sixteen_values(
            chunks in prop::collection::vec((0xF0..0xFEu8, any::<[u8; 8]>()), 0..60),
            mirrored: bool,
        ) {
            let decode = |(opcode, operands): &(u8, [u8; 8])| {
                let ended = |length| picture::read(&[&[*opcode], &operands[..length], &[0xFF]].concat());
                (0..=8).rev().find_map(|length| ended(length).ok()).unwrap_or_default()
            };
            let commands: Vec<_> = chunks.iter().flat_map(decode).collect();
            let bitmap = drawn(&commands, PictureOptions { mirrored, ..Default::default() });
            prop_assert!([bitmap.visual, bitmap.priority, bitmap.control].concat().iter().all(|&v| v < 16));
        }
    }
}
