//! Aseprite's own files: layers for a picture, and frames, tags and a pivot for a view.

use std::cell::Cell;

use aseprite_loader::binary::blend_mode::BlendMode;
use aseprite_loader::binary::chunk::Chunk;
use aseprite_loader::binary::chunks::cel::{CelChunk, CelContent};
use aseprite_loader::binary::chunks::layer::{LayerChunk, LayerFlags, LayerType};
use aseprite_loader::binary::chunks::tags::AnimationDirection;
use aseprite_loader::binary::color_depth::ColorDepth;
use aseprite_loader::binary::image::Image as Stored;
use aseprite_loader::binary::palette::{Palette, create_palette};
use aseprite_loader::binary::raw_file::{RawFile, parse_raw_file};
use aseprite_loader::loader::decompress;
use resvg::tiny_skia::{self, ColorU8, IntRect, Pixmap, PixmapPaint, Transform};
use rustc_hash::FxHashMap;

use super::Problem;
use super::image::{Image, Size};
use super::stack::Sheet;
use super::view::{MAX_PIXELS, Origin, Reel};
use crate::project::SourceFile;

/// The crate's own constant for this flag is wrong.
const REFERENCE_LAYER: u16 = 64;
const LAYERS_HAVE_OPACITY: u32 = 1;
const GROUPS_HAVE_OPACITY: u32 = 2;
const MAX_NESTING: u16 = 100;
/// Of all layers, each with those of its groups.
const MAX_NAME_BYTES: usize = 16 << 20;
/// The pixels that a frame, a cel or a tag counts for at least.
const SMALLEST: usize = 1024;

pub fn is_aseprite(file: &SourceFile) -> bool {
    file.has_extension("aseprite") || file.has_extension("ase")
}

/// Groups too. Nothing is drawn.
pub fn layer_names(file: &SourceFile) -> Result<Vec<String>, Problem> {
    let layers = Sprite::parse(file)?.layers.into_iter();
    let layers = layers.filter(|layer| !layer.is_reference);
    Ok(layers.filter_map(|mut layer| layer.names.pop()).collect())
}

/// The layers of the first frame, from the bottom up.
pub fn sheets(file: &SourceFile) -> Result<Vec<Sheet>, Problem> {
    let sprite = Sprite::parse(file)?;
    let (mut below, mut sheets) = (sprite.canvas()?, Vec::new());
    for (layer, cel) in sprite.cels_of(0) {
        let mut alone = sprite.canvas()?;
        sprite.draw(layer, cel, BlendMode::Normal, &mut alone)?;
        let mut image = sprite.image_of(&alone);
        if !layer.is_hidden {
            sprite.draw(layer, cel, layer.mode, &mut below)?;
        }
        // Sheets are simply laid on each other, so one that blends gets its outcome.
        if !layer.is_hidden && layer.mode != BlendMode::Normal {
            let outcome = sprite.image_of(&below).pixels;
            let painted = (image.pixels.iter_mut().zip(outcome)).filter(|(own, _)| own[3] > 0);
            painted.for_each(|(own, blended)| *own = blended);
        }
        sheets.push(Sheet {
            names: layer.names.clone(),
            image,
            hidden: layer.is_hidden,
        });
    }
    if sheets.is_empty() {
        return Err(Problem::Blank);
    }
    Ok(sheets)
}

pub fn first_frame(file: &SourceFile) -> Result<Image, Problem> {
    Sprite::parse(file)?.frame(0)
}

/// A reel for each tag. With no tags, one of all the frames.
pub fn reels(file: &SourceFile) -> Result<Vec<Reel>, Problem> {
    let sprite = Sprite::parse(file)?;
    let mut orders = Vec::new();
    for chunk in chunks(&sprite.file) {
        let Chunk::Tags(found) = chunk else { continue };
        for tag in &found.tags {
            let frames = tag.frames.clone().map(usize::from).collect::<Vec<_>>();
            sprite.spend(frames.len().max(1) * sprite.size.area().max(SMALLEST))?;
            orders.push((tag.name, played(frames, tag.animation_direction)));
        }
    }
    if orders.is_empty() {
        orders.push(("", Vec::from_iter(0..sprite.file.frames.len())));
    }
    let reel = |(name, order): (&str, Vec<usize>)| {
        let frame = |number| Ok((sprite.frame(number)?, sprite.pivot(number)));
        Ok(Reel {
            name: name.into(),
            frames: order
                .into_iter()
                .map(frame)
                .collect::<Result<_, Problem>>()?,
        })
    };
    orders.into_iter().map(reel).collect()
}

/// There and back shows the two end frames once each.
fn played(mut frames: Vec<usize>, direction: AnimationDirection) -> Vec<usize> {
    use AnimationDirection::{PingPong, PingPongReverse, Reverse};
    if matches!(direction, Reverse | PingPongReverse) {
        frames.reverse();
    }
    if let (PingPong | PingPongReverse, [_, between @ .., _]) = (direction, &frames.clone()[..]) {
        frames.extend(between.iter().rev());
    }
    frames
}

/// With all that its groups say of it.
#[derive(Clone)]
struct Layer {
    names: Vec<String>,
    is_hidden: bool,
    /// A picture to trace from, which Aseprite never exports.
    is_reference: bool,
    is_background: bool,
    opacity: f32,
    mode: BlendMode,
}

impl Layer {
    fn new(chunk: &LayerChunk<'_>, group: Option<&Layer>, file_flags: u32) -> Layer {
        let has_opacity = match chunk.layer_type {
            LayerType::Group => file_flags & GROUPS_HAVE_OPACITY != 0,
            _ => file_flags & LAYERS_HAVE_OPACITY != 0,
        };
        let opacity = if has_opacity { chunk.opacity } else { u8::MAX };
        let outer_names = group.into_iter().flat_map(|group| group.names.clone());
        Layer {
            names: outer_names.chain([chunk.name.into()]).collect(),
            is_hidden: !chunk.flags.contains(LayerFlags::VISIBLE)
                || group.is_some_and(|group| group.is_hidden),
            is_reference: chunk.flags.bits() & REFERENCE_LAYER != 0,
            is_background: chunk.flags.contains(LayerFlags::BACKGROUND),
            opacity: f32::from(opacity) / 255.0 * group.map_or(1.0, |group| group.opacity),
            mode: chunk.blend_mode,
        }
    }

    fn name(&self) -> String {
        self.names.last().cloned().unwrap_or_default()
    }
}

struct Sprite<'a> {
    file: RawFile<'a>,
    size: Size,
    palette: Palette,
    layers: Vec<Layer>,
    /// The place of each cel among its frame's chunks, by frame and layer.
    cels: FxHashMap<(usize, u16), usize>,
    /// Cels can be linked and compressed, so a small file could ask for any amount of drawing.
    pixels_left: Cell<usize>,
}

fn chunks<'f, 'a>(file: &'f RawFile<'a>) -> impl Iterator<Item = &'f Chunk<'a>> {
    file.frames.iter().flat_map(|frame| &frame.chunks)
}

impl<'a> Sprite<'a> {
    fn parse(source: &'a SourceFile) -> Result<Sprite<'a>, Problem> {
        let file = parse_raw_file(source.bytes()).map_err(|_| Problem::Aseprite)?;
        let header = file.header;
        let (mut layers, mut groups) = (Vec::new(), Vec::new());
        let mut name_bytes = 0;
        for chunk in chunks(&file) {
            match chunk {
                Chunk::Layer(chunk) if chunk.child_level > MAX_NESTING => {
                    return Err(Problem::Aseprite);
                }
                Chunk::Layer(chunk) => {
                    groups.truncate(chunk.child_level.into());
                    let layer = Layer::new(chunk, groups.last(), header.flags);
                    name_bytes += layer
                        .names
                        .iter()
                        .map(|name| size_of::<String>() + name.len())
                        .sum::<usize>();
                    if name_bytes > MAX_NAME_BYTES {
                        return Err(Problem::TooManyPixels);
                    }
                    groups.push(layer.clone());
                    layers.push(layer);
                }
                _ => {}
            }
        }
        let mut cels = FxHashMap::default();
        for (number, frame) in file.frames.iter().enumerate() {
            for (place, chunk) in frame.chunks.iter().enumerate() {
                if let Chunk::Cel(cel) = chunk {
                    cels.insert((number, cel.layer_index), place);
                }
            }
        }
        Ok(Sprite {
            size: Size::within_limit(header.width.into(), header.height.into())?,
            palette: match header.color_depth {
                ColorDepth::Indexed => {
                    create_palette(&header, &file.frames).map_err(|_| Problem::Aseprite)?
                }
                _ => Palette::default(),
            },
            file,
            layers,
            cels,
            pixels_left: Cell::new(8 * MAX_PIXELS),
        })
    }

    fn spend(&self, pixels: usize) -> Result<(), Problem> {
        let left = self.pixels_left.get().checked_sub(pixels.max(SMALLEST));
        self.pixels_left.set(left.ok_or(Problem::TooManyPixels)?);
        Ok(())
    }

    fn canvas(&self) -> Result<Pixmap, Problem> {
        self.spend(self.size.area())?;
        Pixmap::new(self.size.width as u32, self.size.height as u32).ok_or(Problem::Aseprite)
    }

    fn image_of(&self, canvas: &Pixmap) -> Image {
        let straight = canvas.pixels().iter().map(|pixel| pixel.demultiply());
        let pixels = straight.map(|it| [it.red(), it.green(), it.blue(), it.alpha()]);
        Image {
            size: self.size,
            pixels: pixels.collect(),
        }
    }

    /// From the bottom up. A cel's z-index moves it up or down among the layers.
    fn cels_of(&self, frame: usize) -> Vec<(&Layer, &CelChunk<'a>)> {
        let chunks = self.file.frames.get(frame).into_iter();
        let mut cels = Vec::from_iter(chunks.flat_map(|it| &it.chunks).filter_map(|chunk| {
            let Chunk::Cel(cel) = chunk else { return None };
            let layer = self.layers.get(usize::from(cel.layer_index))?;
            (!layer.is_reference).then_some((layer, cel))
        }));
        cels.sort_by_key(|(_, cel)| {
            (
                i32::from(cel.layer_index) + i32::from(cel.z_index),
                cel.z_index,
            )
        });
        cels
    }

    fn frame(&self, number: usize) -> Result<Image, Problem> {
        // Its chunks are searched for cels, and those of the first for a pivot.
        let searched =
            [0, number].map(|at| self.file.frames.get(at).map_or(0, |it| it.chunks.len()));
        self.spend(searched.iter().sum())?;
        let mut canvas = self.canvas()?;
        for (layer, cel) in self.cels_of(number) {
            if !layer.is_hidden {
                self.draw(layer, cel, layer.mode, &mut canvas)?;
            }
        }
        Ok(self.image_of(&canvas))
    }

    /// That of the first slice that has one. It is counted from the slice's corner.
    fn pivot(&self, frame: usize) -> Option<Origin> {
        self.file.frames.first()?.chunks.iter().find_map(|chunk| {
            let Chunk::Slice(slice) = chunk else {
                return None;
            };
            let keys = &slice.slice_keys;
            let begun = keys.partition_point(|key| key.frame_number as usize <= frame);
            let key = keys.get(begun.saturating_sub(1))?;
            let pivot = key.pivot?;
            Some((key.x.saturating_add(pivot.x), key.y.saturating_add(pivot.y)))
        })
    }

    fn linked(&self, frame: u16, layer: u16) -> Option<&CelChunk<'a>> {
        let frame = usize::from(frame);
        match &self.file.frames.get(frame)?.chunks[*self.cels.get(&(frame, layer))?] {
            Chunk::Cel(cel) => Some(cel),
            _ => None,
        }
    }

    fn draw(
        &self,
        layer: &Layer,
        cel: &CelChunk<'a>,
        mode: BlendMode,
        canvas: &mut Pixmap,
    ) -> Result<(), Problem> {
        let source = match cel.content {
            CelContent::LinkedCel { frame_position } => {
                (self.linked(frame_position, cel.layer_index)).ok_or(Problem::Aseprite)?
            }
            _ => cel,
        };
        let pixels = match &source.content {
            CelContent::Image(stored) => self.decode(stored, layer)?,
            CelContent::CompressedTilemap { .. } if layer.is_hidden => return Ok(()),
            CelContent::CompressedTilemap { .. } => return Err(Problem::Tilemap(layer.name())),
            _ => return Err(Problem::Aseprite),
        };
        let paint = PixmapPaint {
            opacity: layer.opacity * f32::from(cel.opacity) / 255.0,
            blend_mode: blend_mode(mode).ok_or_else(|| Problem::Blending(layer.name()))?,
            ..PixmapPaint::default()
        };
        // At a negative place, `draw_pixmap` repeats the far edge. So that part is cut off first.
        let (x, y) = (i32::from(cel.x), i32::from(cel.y));
        let seen = IntRect::from_xywh(-x, -y, canvas.width(), canvas.height());
        if let Some(seen) = seen.and_then(|seen| pixels.clone_rect(seen)) {
            let (x, y) = (x.max(0), y.max(0));
            canvas.draw_pixmap(x, y, seen.as_ref(), &paint, Transform::identity(), None);
        }
        Ok(())
    }

    fn decode(&self, stored: &Stored<'_>, layer: &Layer) -> Result<Pixmap, Problem> {
        let (width, height) = (stored.width.into(), stored.height.into());
        let area = Size::within_limit(width, height)?.area();
        self.spend(area)?;
        let depth = self.file.header.color_depth.pixel_size();
        let depth = depth.ok_or(Problem::Aseprite)?;
        let mut bytes = vec![0; area * depth];
        if stored.compressed {
            decompress(stored.data, &mut bytes).map_err(|_| Problem::Aseprite)?;
        } else {
            bytes.copy_from_slice((stored.data.get(..area * depth)).ok_or(Problem::Aseprite)?);
        }
        let mut pixmap = Pixmap::new(width, height).ok_or(Problem::Aseprite)?;
        for (pixel, own) in pixmap.pixels_mut().iter_mut().zip(bytes.chunks(depth)) {
            let [red, green, blue, alpha] = match *own {
                [red, green, blue, alpha] => [red, green, blue, alpha],
                [grey, alpha] => [grey, grey, grey, alpha],
                _ => {
                    let colour = self.palette.colors[usize::from(own[0])];
                    [colour.red, colour.green, colour.blue, colour.alpha]
                }
            };
            // On the background even the transparent index is a colour.
            let alpha = if layer.is_background { u8::MAX } else { alpha };
            *pixel = ColorU8::from_rgba(red, green, blue, alpha).premultiply();
        }
        Ok(pixmap)
    }
}

fn blend_mode(mode: BlendMode) -> Option<tiny_skia::BlendMode> {
    use tiny_skia::BlendMode as Skia;
    Some(match mode {
        BlendMode::Normal => Skia::SourceOver,
        BlendMode::Multiply => Skia::Multiply,
        BlendMode::Screen => Skia::Screen,
        BlendMode::Overlay => Skia::Overlay,
        BlendMode::Darken => Skia::Darken,
        BlendMode::Lighten => Skia::Lighten,
        BlendMode::ColorDodge => Skia::ColorDodge,
        BlendMode::ColorBurn => Skia::ColorBurn,
        BlendMode::HardLight => Skia::HardLight,
        BlendMode::SoftLight => Skia::SoftLight,
        BlendMode::Difference => Skia::Difference,
        BlendMode::Exclusion => Skia::Exclusion,
        BlendMode::Hue => Skia::Hue,
        BlendMode::Saturation => Skia::Saturation,
        BlendMode::Color => Skia::Color,
        BlendMode::Luminosity => Skia::Luminosity,
        BlendMode::Addition => Skia::Plus,
        BlendMode::Subtract | BlendMode::Divide | BlendMode::Unknown(_) => return None,
    })
}
