//! Paints a Label or a RichText, or describes it to the library if scripts can change it.

use std::collections::BTreeMap;

use resvg::tiny_skia::Transform;

use super::super::arrange::{self, PICTURE};
use super::super::binding::ComponentId;
use super::super::canvas::{Layer, legible, opposite, points};
use super::super::face::{self, MISSING};
use super::super::lettering::Block;
use super::super::markup::Span;
use super::super::node::*;
use super::super::part::{Art, Kind, Label, Part};
use super::super::sprite::{Placed, Texture};
use super::{Painter, Setting};
use crate::gfx::Rect;
use crate::gfx::palette::{DARK_GREY, EGA, Rgb};
use crate::lang::Diagnostic;
use crate::project::generated::encode;
use crate::resource::text::decode;

const LIGHT_GREY: u8 = 7;
/// A box lower than this cannot hold two lines in any face.
const TWO_LINES: i16 = 12;
/// What setting a letter costs, in pixels painted.
const LETTER_COST: usize = 40;

/// A text's colour and its outline's.
type Ink<Colour = u8> = (Colour, Option<Colour>);

impl Painter<'_, '_> {
    /// The links of a text that is not exported go straight to `out`, after its art.
    pub(super) fn text(
        &mut self,
        component: ComponentId,
        text: &Text,
        is_exported: bool,
        setting: Setting<'_>,
        out: &mut Vec<Part>,
    ) -> Result<Option<Part>, Diagnostic> {
        let id = component.0;
        let (node, area) = (&self.nodes[id], self.area(id, setting));
        let words = self.words(id, text);
        self.spend(id, LETTER_COST * (words.len() + text.spans.len()))?;
        let scale = arrange::magnification(node.transform);
        let images = Vec::from_iter(
            text.spans
                .iter()
                .map(|span| Some(self.inline_image(id, text, span.image.as_ref()?, scale))),
        );
        let sizes = Vec::from_iter(images.iter().map(|image| Some(image.as_ref()?.1)));
        let room = room(text, area, scale, setting);
        let wraps = text.wraps && (scale >= 1.0 || room[1] >= TWO_LINES);
        let block = Block::set(text, scale, room, wraps, &sizes, self.fonts);
        let (frame, align) = frame(text, node, area, &block, setting);
        let ground = self
            .canvas
            .ground(frame.intersection(setting.clip).grown(1));
        let inks = Vec::from_iter(
            text.spans
                .iter()
                .map(|span| ink(span, ground, setting.look)),
        );
        let is_true = self.has_true_colours() && !matches!(setting.look, Look::Disabled);
        let paints = (text.spans.iter().zip(&inks)).map(|(span, &ink)| paint(span, ink, is_true));
        let paints = Vec::from_iter(paints);

        let mut parts = Vec::new();
        if text.is_rich || !is_exported {
            let mut clip = setting.clip;
            if text.overflow == Overflow::Clip && scale >= 1.0 {
                clip = clip.intersection(area);
            }
            let mut layer = Layer::default();
            let mut links = BTreeMap::<(usize, i16), Rect>::new();
            let mut top = frame.top;
            for line in &block.lines {
                let baseline = top.saturating_add(line.ascent);
                let is_cut = top < clip.top || baseline > clip.bottom;
                let is_past = text.overflow == Overflow::Clip
                    && top > frame.top
                    && baseline > area.bottom + 1;
                let spare = i32::from(frame.width()) - i32::from(line.width);
                let mut left = frame
                    .left
                    .saturating_add((spare * i32::from(text.align[0]) / 2) as i16);
                top = top.saturating_add(block.advance(line));
                if is_past || (is_cut && setting.whole_lines) || setting.opacity < 0.1 {
                    continue;
                }
                let mut strokes = Vec::new();
                for letter in &line.letters {
                    let font = &block.faces[letter.span].1;
                    let ascent = sizes[letter.span].map_or(face::ascent(font), |size| size[1]);
                    let cell = Rect::sized(
                        left,
                        baseline.saturating_sub(ascent),
                        letter.width,
                        ascent.max(font.line_height.into()),
                    );
                    left = cell.right;
                    let seen = cell.intersection(clip);
                    if text.spans[letter.span].style.click.is_some() {
                        let link = links.entry((letter.span, baseline)).or_insert(seen);
                        *link = link.union(seen);
                    }
                    if let Some((texture, _)) = &images[letter.span] {
                        self.draw_inline(
                            &mut layer,
                            texture,
                            Rect {
                                bottom: baseline,
                                ..cell
                            },
                            clip,
                        );
                        continue;
                    }
                    let glyph = &font.glyphs[usize::from(letter.code)];
                    let inked = points(seen)
                        .filter(|[x, y]| face::has_ink(glyph, x - cell.left, y - cell.top));
                    strokes.extend(inked.map(|point| (point, paints[letter.span])));
                }
                self.stroke(&mut layer, &strokes, clip);
            }
            let art = Art {
                layers: vec![layer],
                words: words.clone(),
            };
            parts.push(Part::new(id, area, Kind::Art(art), Vec::new()));
            parts.extend(links.into_iter().map(|((span, _), area)| Part {
                component: Some(component),
                ..Part::new(id, area, Kind::Link(span), Vec::new())
            }));
        }
        if !is_exported {
            parts.into_iter().for_each(|part| part.add_to(out));
            return Ok(None);
        }
        let (face, font) = block.faces.first().cloned().unwrap_or_else(|| {
            let size = face::Face::size_for(text.font_size * scale);
            let face = face::Face {
                size,
                ..Default::default()
            };
            (face, self.fonts.get(face))
        });
        let (colour, outline) = inks
            .first()
            .copied()
            .unwrap_or((legible(node.colour, ground), None));
        // The library counts the rows below the baseline too.
        let descent = i16::from(font.line_height) - face::ascent(&font);
        let mut place = Rect {
            bottom: area.bottom.saturating_add(descent),
            ..area
        };
        if !wraps {
            let Rect { left, right, .. } = setting.clip;
            let half = (frame.left.midpoint(frame.right) - left)
                .min(right - frame.left.midpoint(frame.right));
            (place.left, place.right) = match align[0] {
                0 => (frame.left, right),
                1 => (
                    frame.left.midpoint(frame.right) - half,
                    frame.left.midpoint(frame.right) + half,
                ),
                _ => (left, frame.right),
            };
        }
        let label = Label {
            text: words,
            face,
            colours: vec![colour],
            outline,
            align,
            wraps,
            is_rich: text.is_rich,
        };
        place.left = place.left.clamp(0, PICTURE.right - 8);
        place.right = place.right.clamp(place.left + 8, PICTURE.right);
        Ok(Some(Part::new(id, place, Kind::Label(label), parts)))
    }

    /// The text as SCI can hold it.
    fn words(&mut self, id: NodeId, text: &Text) -> String {
        let mut missing = None;
        let words = encode(&text.plain(), |character| {
            missing.get_or_insert(character);
            MISSING
        });
        if let Some(character) = missing.filter(|_| self.reported.insert(String::new())) {
            let title =
                format!("SCI has no `{character}`, so a box stands for it and for others like it");
            self.warnings.push(self.nodes[id].place.warning(title));
        }
        decode(&words)
    }

    /// An image is as high as the line, unless it is smaller.
    fn inline_image(
        &mut self,
        id: NodeId,
        text: &Text,
        name: &str,
        scale: f32,
    ) -> (Texture, [i16; 2]) {
        let frame = (text.atlas.as_ref()).and_then(|atlas| self.assets.atlas_frame(atlas, name));
        let texture = self.texture(id, frame.as_deref().unwrap_or(name));
        let size = match &texture {
            Texture::Image(_, frame) => [frame.width, frame.height],
            _ => [text.font_size * 0.7; 2],
        };
        let scale = scale * (text.line_height / size[1]).min(1.0);
        (
            texture,
            size.map(|side| ((side * scale).round() as i16).clamp(1, PICTURE.right)),
        )
    }

    fn draw_inline(&mut self, layer: &mut Layer, texture: &Texture, cell: Rect, clip: Rect) {
        let placed = Placed {
            sprite: &Sprite {
                frame: None,
                kind: SpriteKind::Simple,
                size_mode: 0,
                trimmed: true,
            },
            texture,
            size: [cell.width(), cell.height()].map(f32::from),
            inverse: Transform::from_translate(-f32::from(cell.left), -f32::from(cell.top)),
        };
        for (point, pixel) in placed.pixels(cell.intersection(clip)) {
            self.canvas.paint(layer, point, pixel);
        }
    }

    fn stroke(&mut self, layer: &mut Layer, strokes: &[([i16; 2], Ink<Rgb>)], clip: Rect) {
        let outlines = strokes.iter().flat_map(|&([x, y], (_, outline))| {
            let around = [[x - 1, y], [x + 1, y], [x, y - 1], [x, y + 1]];
            around
                .into_iter()
                .filter_map(move |point| Some((point, outline?)))
        });
        let letters = strokes.iter().map(|&(point, (colour, _))| (point, colour));
        for (point, [red, green, blue]) in outlines
            .chain(letters)
            .filter(|&([x, y], _)| clip.contains(x, y))
        {
            self.canvas.paint(layer, point, [red, green, blue, 255]);
        }
    }
}

/// Text with the room behind it gets an outline, since that may be of any colour.
fn ink(span: &Span, ground: Option<u8>, look: Look) -> Ink {
    let outline = span.style.outline.map(|colour| legible(colour, None));
    let behind = outline.or(ground);
    let colour = legible(span.style.colour, behind);
    let outline = outline.or(ground.is_none().then(|| opposite(colour)));
    match look {
        Look::Disabled if outline.or(ground) == Some(DARK_GREY) => (LIGHT_GREY, outline),
        Look::Disabled => (DARK_GREY, outline),
        _ => (colour, outline),
    }
}

/// What a text that never changes is painted with: its own colours, if the target has them.
fn paint(span: &Span, (colour, outline): Ink, is_true: bool) -> Ink<Rgb> {
    let solid = |index: u8| EGA[usize::from(index)];
    let own = |[red, green, blue, _]: Rgba| [red, green, blue];
    match is_true {
        true => (
            own(span.style.colour),
            (span.style.outline.map(own)).or(outline.map(solid)),
        ),
        false => (solid(colour), outline.map(solid)),
    }
}

/// The most that a text should take. One that sizes its node still keeps to its button.
fn room(text: &Text, area: Rect, scale: f32, setting: Setting<'_>) -> [i16; 2] {
    match text.overflow {
        Overflow::FitNode => {
            let wanted = (arrange::guessed_size(text)[0] * scale).max(area.width().into()) * 1.1;
            let button = setting.button.map(|(_, button)| button.width() - 2);
            let limit = button
                .filter(|width| *width >= area.width() - 2)
                .unwrap_or(setting.clip.width());
            [
                if scale < 1.0 {
                    limit.min(wanted as i16)
                } else {
                    limit
                },
                i16::MAX,
            ]
        }
        Overflow::Grow if scale >= 1.0 => [area.width(), i16::MAX],
        _ => [area.width(), area.height()],
    }
}

/// Where the lines go, and how they keep to the node's box, in halves of the spare room.
fn frame(
    text: &Text,
    node: &Node,
    area: Rect,
    block: &Block,
    setting: Setting<'_>,
) -> (Rect, [u8; 2]) {
    let half = |part: f32| ((part * 2.0).round() as u8).min(2);
    let align = match text.overflow {
        Overflow::FitNode => [half(node.anchor[0]), 1],
        Overflow::Grow if setting.whole_lines => [text.align[0], 0],
        Overflow::Grow => [text.align[0], half(1.0 - node.anchor[1])],
        Overflow::Clip if block.lines.len() > 1 && block.height() > area.height() => {
            [text.align[0], 0]
        }
        _ => text.align,
    };
    let start = |low: i16, room: i16, size: i16, halves: u8| {
        let start = i32::from(low) + (i32::from(room) - i32::from(size)) * i32::from(halves) / 2;
        start.clamp(-16_000, 16_000) as i16
    };
    let (width, height, clip) = (block.width(), block.height(), setting.clip);
    let mut left = start(area.left, area.width(), width, align[0]);
    let mut top = start(area.top, area.height(), height, align[1]);
    // Letters are often larger than to scale, which must not push them out of sight.
    if area.intersection(clip) == area {
        left = left.min(clip.right.saturating_sub(width)).max(clip.left);
        let shown = if text.overflow == Overflow::Clip {
            height.min(area.height())
        } else {
            height
        };
        top = top.min(clip.bottom.saturating_sub(shown)).max(clip.top);
    }
    (Rect::sized(left, top, width, height), align)
}
