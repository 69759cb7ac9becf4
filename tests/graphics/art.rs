//! Resources for the cases, made from a fixed seed so that no change to real art can move them.

use underbits::resource::font::{Font, Glyph};
use underbits::resource::picture::{Bitmap, HEIGHT, PALETTE_SIZE, WIDTH};
use underbits::resource::view::{Cel, Loop, View};
use underbits::resource::{ResourceType, Resources};

pub fn add_to(resources: &mut Resources) {
    let mut dice = Dice(1);
    for (number, height) in [(0, 8), (1, 12)] {
        resources.insert(
            ResourceType::Font.id(number),
            font(&mut dice, height).write().unwrap(),
        );
    }
    resources.insert(ResourceType::View.id(1), view(&mut dice).write().unwrap());
    for number in 1..=12 {
        resources.insert(ResourceType::Pic.id(number), scribble(&mut dice));
    }
    resources.insert(ResourceType::Pic.id(20), bitmap(|x, y| (x + y) / 7));
    resources.insert(ResourceType::Pic.id(21), bitmap(|x, y| x / 9 + y / 5 * 3));
}

pub struct Dice(pub u32);

impl Dice {
    pub fn below(&mut self, limit: u16) -> u16 {
        self.0 = self.0.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        (self.0 >> 16) as u16 % limit
    }

    pub fn byte(&mut self, limit: u8) -> u8 {
        self.below(limit.into()) as u8
    }

    pub fn point(&mut self) -> [u8; 3] {
        let (x, y) = (self.below(WIDTH as u16), self.below(HEIGHT as u16));
        [(x >> 8 << 4) as u8, x as u8, y as u8]
    }

    /// Never $0F, which ScummVM mistakes for no colour.
    fn pair(&mut self) -> u8 {
        0x10 + self.byte(0xF0)
    }
}

pub fn font(dice: &mut Dice, line_height: u8) -> Font {
    let glyphs = (0..128).map(|code| {
        let (width, height) = (3 + dice.byte(line_height - 1), line_height - dice.byte(2));
        let pixels = (0..width * height)
            .map(|_| dice.byte(3) == 0 && code != b' ')
            .collect();
        Glyph {
            width,
            height,
            pixels,
        }
    });
    Font {
        line_height,
        glyphs: glyphs.collect(),
    }
}

pub fn view(dice: &mut Dice) -> View {
    let cels = [(33, 30), (20, 17), (7, 41)].map(|(width, height)| {
        let pixels = (0..width * height).map(|_| 3 * dice.byte(4)).collect();
        Cel {
            width,
            height,
            dx: 3,
            dy: 2,
            key: 6,
            pixels,
        }
    });
    View {
        loops: [false, true]
            .map(|mirrored| Loop {
                cels: cels.to_vec(),
                mirrored,
            })
            .into(),
    }
}

fn bitmap(colour: impl Fn(usize, usize) -> usize) -> Vec<u8> {
    let plane = |value: &dyn Fn(usize, usize) -> usize| {
        (0..WIDTH * HEIGHT)
            .map(|index| (value(index % WIDTH, index / WIDTH) % 16) as u8)
            .collect()
    };
    let (visual, priority, control) =
        (plane(&colour), plane(&|_, y| y / 13), plane(&|x, _| x / 99));
    Bitmap {
        visual,
        priority,
        control,
    }
    .write()
    .unwrap()
}

/// Every opcode, with operands at random.
fn scribble(dice: &mut Dice) -> Vec<u8> {
    let (mut bytes, mut spray) = (Vec::new(), false);
    for _ in 0..700 {
        let opcode = 0xF0 + dice.byte(15);
        // Planes stay off for less long than they are on, and fills would soon leave nothing blank.
        if matches!(opcode, 0xF1 | 0xF3 | 0xF8 | 0xFC) && dice.byte(3) > 0 {
            continue;
        }
        bytes.push(opcode);
        match opcode {
            0xF0 => bytes.push(dice.byte(PALETTE_SIZE as u8)),
            0xF2 | 0xFB => bytes.push(dice.byte(16)),
            0xF8 => bytes.extend(dice.point()),
            0xF9 => {
                let brush = dice.byte(0x40);
                spray = brush & 0x20 != 0;
                bytes.push(brush);
            }
            0xF5..=0xF7 => chain(dice, &mut bytes, opcode, false),
            0xF4 | 0xFA | 0xFD => chain(dice, &mut bytes, opcode, spray),
            0xFE => extended(dice, &mut bytes),
            _ => {}
        }
    }
    bytes.push(0xFF);
    bytes
}

pub fn chain(dice: &mut Dice, bytes: &mut Vec<u8>, opcode: u8, textured: bool) {
    for link in 0..2 + dice.byte(3) {
        bytes.extend(textured.then(|| dice.byte(0xF0)));
        match opcode {
            0xF4 | 0xF7 if link > 0 => bytes.push(dice.byte(0xF0)),
            0xF5 | 0xFD if link > 0 => {
                bytes.extend([
                    dice.byte(2) << 7 | dice.byte(30),
                    dice.byte(80).wrapping_sub(40),
                ]);
            }
            _ => bytes.extend(dice.point()),
        }
    }
}

fn extended(dice: &mut Dice, bytes: &mut Vec<u8>) {
    let opcode = dice.byte(9);
    bytes.push(opcode);
    match opcode {
        0 => bytes.extend([dice.byte(160), dice.pair()]),
        1 | 2 => {
            bytes.push(dice.byte(4));
            bytes.extend((0..PALETTE_SIZE).map(|_| dice.pair()));
        }
        3 | 5 => bytes.push(dice.byte(16)),
        7 => {
            bytes.extend(dice.point());
            bytes.extend([8 + 40, 0, 20, 0, 10, 0, 0, 0, dice.byte(16), 0]);
            bytes.extend((0..40).map(|_| 0x50 | dice.byte(16)));
        }
        8 => bytes.extend((0..14).map(|band| 20 + 12 * band + dice.byte(16))),
        _ => {}
    }
}
