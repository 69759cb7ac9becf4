//! The resources of [`super::art`] in 256 colours, and more views and palettes.

use std::ops::Range;

use underbits::resource::palette::{FIRST_PALETTE, Palette};
use underbits::resource::picture::{Bitmap, HEIGHT, WIDTH};
use underbits::resource::vga_picture::{VgaBitmap, WHITE};
use underbits::resource::vga_view::VgaView;
use underbits::resource::{ResourceType, Resources};

use super::art::{self, Dice};

pub fn add_to(resources: &mut Resources) {
    let dice = &mut Dice(1);
    for (number, height) in [(0, 8), (1, 12)] {
        let font = art::font(dice, height).write().unwrap();
        resources.insert(ResourceType::Font.id(number), font);
    }
    for (number, indices) in [
        (FIRST_PALETTE, 0..64),
        (2, 0..256),
        (3, 60..90),
        (20, 0..200),
    ] {
        let bytes = palette(dice, indices).write();
        resources.insert(ResourceType::Palette.id(number), bytes);
    }
    for (number, own) in [(1, None), (2, Some(0..70)), (3, Some(40..100)), (4, None)] {
        let mut view = VgaView {
            loops: art::view(dice).loops,
            palette: own.map(|indices| palette(dice, indices)),
            unscalable: number == 4,
        };
        for cel in view.loops.iter_mut().flat_map(|each| &mut each.cels) {
            cel.pixels.iter_mut().for_each(|pixel| *pixel *= 7);
            cel.key *= 7;
            if number == 2 {
                (cel.dx, cel.dy) = (-9, -5);
            }
        }
        resources.insert(ResourceType::View.id(number), view.write().unwrap());
    }
    let mut add_picture = |number, bytes| resources.insert(ResourceType::Pic.id(number), bytes);
    for number in 1..=12 {
        let patches = |x, y| {
            if (x / 40 + y / 30) % 3 == 0 {
                x / 8
            } else {
                WHITE.into()
            }
        };
        let [mut bytes, _] = picture(dice, 64..200, patches, |bitmap| {
            bitmap.write_apart().unwrap()
        });
        // The priority of its cel, when it is laid over another picture.
        bytes[68] = number as u8;
        bytes.pop();
        bytes.extend(scribble(dice));
        add_picture(number, bytes);
    }
    let whole = |bitmap: VgaBitmap| bitmap.write().unwrap();
    add_picture(20, picture(dice, 64..256, |x, y| (x + y) / 2, whole));
    add_picture(21, picture(dice, 50..240, |x, y| x / 9 + y / 5 * 7, whole));
    add_picture(22, scribble(dice));
}

fn palette(dice: &mut Dice, indices: Range<usize>) -> Palette {
    let colour = |index| (index as u8, [(); 3].map(|()| dice.below(256) as u8));
    indices.map(colour).collect()
}

fn picture<T>(
    dice: &mut Dice,
    indices: Range<usize>,
    colour: impl Fn(usize, usize) -> usize,
    write: impl Fn(VgaBitmap) -> T,
) -> T {
    let plane = |value: &dyn Fn(usize, usize) -> usize| {
        Vec::from_iter((0..WIDTH * HEIGHT).map(|index| value(index % WIDTH, index / WIDTH) as u8))
    };
    let planes = Bitmap {
        visual: plane(&colour),
        priority: plane(&|_, y| y / 13),
        control: plane(&|x, _| x / 199),
    };
    write(VgaBitmap {
        planes: &planes,
        palette: &palette(dice, indices),
        first_rows: std::array::from_fn(|band| 20 + 12 * band as u8 + dice.byte(9)),
    })
}

/// Lines and fills at random. SCI1.1 has no brushes.
fn scribble(dice: &mut Dice) -> Vec<u8> {
    let mut bytes = Vec::new();
    for _ in 0..300 {
        let opcode = 0xF0 + dice.byte(13);
        let is_rare = matches!(opcode, 0xF1 | 0xF3 | 0xF8 | 0xFC);
        if matches!(opcode, 0xF4 | 0xF9 | 0xFA) || is_rare && dice.byte(3) > 0 {
            continue;
        }
        bytes.push(opcode);
        match opcode {
            0xF0 => bytes.push(dice.below(270).min(255) as u8),
            0xF2 | 0xFB => bytes.push(dice.byte(16)),
            0xF8 => bytes.extend(dice.point()),
            0xF5..=0xF7 => art::chain(dice, &mut bytes, opcode, false),
            _ => {}
        }
    }
    bytes.push(0xFF);
    bytes
}
