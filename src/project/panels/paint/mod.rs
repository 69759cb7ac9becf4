//! Paints the nodes in order, and gathers what they paint into parts.

mod list;
mod text;

use std::collections::BTreeSet;

use resvg::tiny_skia::Transform;

use super::arrange::{self, PICTURE};
use super::assets::Assets;
use super::binding::{Bound, ComponentId};
use super::canvas::{Canvas, Layer};
use super::face::Fonts;
use super::node::*;
use super::part::{self, Art, Kind, Part};
use super::sprite::{Placed, Texture};
use crate::gfx::Rect;
use crate::gfx::palette::{BLACK, DARK_GREY, EGA};
use crate::lang::Diagnostic;
use crate::project::art::raster::solid_colour;
use crate::resource::Edition;

/// Counts each look of a button.
const MAX_PICTURES_PAINTED: usize = 400;
/// The pixels that a node, a component or a page counts for. Lists within lists multiply them.
const VISIT: usize = 32;

/// What a node gets from those above it.
#[derive(Clone, Copy)]
struct Setting<'a> {
    opacity: f32,
    clip: Rect,
    /// Applies after the node's own transform.
    shift: Transform,
    button: Option<(&'a Button, Rect)>,
    look: Look,
    /// The nearest ScrollView, whose content is still to come.
    list: Option<(ComponentId, &'a ScrollView)>,
    /// Whether lines of text that the clip would cut are left out.
    whole_lines: bool,
}

pub struct Painter<'a, 'b> {
    nodes: &'a [Node],
    exported: &'a BTreeSet<Bound>,
    assets: &'a mut Assets<'b>,
    fonts: &'a mut Fonts,
    warnings: &'a mut Vec<Diagnostic>,
    canvas: Canvas,
    /// The nodes with anything exported at or below them.
    wanted: BTreeSet<NodeId>,
    /// The nodes whose sprite lies just behind some text.
    carriers: BTreeSet<NodeId>,
    /// The missing sprites that have been warned of; an empty name stands for missing characters.
    reported: BTreeSet<String>,
    work: usize,
}

pub fn paint<'a>(
    nodes: &'a [Node],
    exported: &'a BTreeSet<Bound>,
    assets: &'a mut Assets<'_>,
    fonts: &'a mut Fonts,
    warnings: &'a mut Vec<Diagnostic>,
) -> Result<Vec<Part>, Diagnostic> {
    let reached = (0..nodes.len()).filter(|&id| exported.contains(&Bound::Node(id)));
    let mut painter = Painter {
        nodes,
        exported,
        assets,
        fonts,
        warnings,
        canvas: Canvas::new(),
        wanted: reached.flat_map(|id| ancestry(nodes, id)).collect(),
        carriers: carriers(nodes),
        reported: BTreeSet::new(),
        work: 0,
    };
    let setting = Setting {
        opacity: 1.0,
        clip: PICTURE,
        shift: Transform::identity(),
        button: None,
        look: Look::Normal,
        list: None,
        whole_lines: false,
    };
    let mut parts = Vec::new();
    painter.node(0, setting, &mut parts)?;
    Ok(parts)
}

fn ancestry(nodes: &[Node], id: NodeId) -> impl Iterator<Item = NodeId> {
    std::iter::successors(Some(id), |&id| nodes[id].parent)
}

/// A list has a scroll bar of its own, so the prefab's is not shown. Showing a panel shows its root.
pub fn is_active(node: &Node) -> bool {
    let is_bar = node.roles().any(|role| matches!(role, Role::Scrollbar));
    node.parent.is_none() || (node.active && !is_bar)
}

fn carriers(nodes: &[Node]) -> BTreeSet<NodeId> {
    let (mut sprites, mut found) = (Vec::<(NodeId, Rect)>::new(), BTreeSet::new());
    for (id, node) in nodes.iter().enumerate() {
        let area = arrange::rect(node, node.transform);
        let (x, y) = (
            area.left.midpoint(area.right),
            area.top.midpoint(area.bottom),
        );
        for role in node.roles() {
            match role {
                Role::Sprite(sprite) if sprite.frame.is_some() => sprites.push((id, area)),
                Role::Text(_) => {
                    for &(below, _) in sprites.iter().rev().filter(|each| each.1.contains(x, y)) {
                        found.insert(below);
                        // The text may be seen without a sprite that can be switched off.
                        if nodes[below].active {
                            break;
                        }
                    }
                }
                _ => {}
            }
        }
    }
    found
}

impl<'a> Painter<'a, '_> {
    fn area(&self, id: NodeId, setting: Setting<'_>) -> Rect {
        let node = &self.nodes[id];
        arrange::rect(node, node.transform.post_concat(setting.shift))
    }

    fn spend(&mut self, id: NodeId, pixels: usize) -> Result<(), Diagnostic> {
        self.work += pixels;
        if self.work > MAX_PICTURES_PAINTED * PICTURE.width() as usize * PICTURE.height() as usize {
            return Err(self.nodes[id].place.error(format!(
                "a panel's sprites and texts may cover the picture {MAX_PICTURES_PAINTED} times at most"
            )).hint("each look of a button counts, and each page of a list"));
        }
        Ok(())
    }

    fn node(
        &mut self,
        id: NodeId,
        mut setting: Setting<'a>,
        out: &mut Vec<Part>,
    ) -> Result<(), Diagnostic> {
        let node = &self.nodes[id];
        self.spend(id, VISIT * (1 + node.components.len()))?;
        if !is_active(node) && !self.wanted.contains(&id) {
            return Ok(());
        }
        // A root that is saved with no opacity is one that an animation fades in.
        if id != 0 || node.opacity > 0.0 {
            setting.opacity *= node.opacity;
        }
        let mut components = node.components.iter().enumerate();
        let button = components.find_map(|(index, component)| match &component.role {
            Role::Button(button) => Some((index, button)),
            _ => None,
        });
        let is_exported = self.exported.contains(&Bound::Node(id));
        if is_active(node) && !is_exported && button.is_none() {
            return self.contents(id, setting, out);
        }
        let (mark, area, mut parts) = (self.canvas.mark(), self.area(id, setting), Vec::new());
        match button {
            Some((index, button)) => parts.push(self.button((id, index), button, setting)?),
            None => self.contents(id, setting, &mut parts)?,
        }
        if !is_active(node) {
            self.canvas.undo(mark);
        }
        out.push(Part::new(id, area, Kind::Node, parts));
        Ok(())
    }

    fn button(
        &mut self,
        id: ComponentId,
        button: &'a Button,
        outer: Setting<'a>,
    ) -> Result<Part, Diagnostic> {
        let area = self.area(id.0, outer).intersection(outer.clip);
        let mut paint = |look| {
            let (mark, mut parts) = (self.canvas.mark(), Vec::new());
            let button = Some((button, area));
            self.contents(
                id.0,
                Setting {
                    button,
                    look,
                    ..outer
                },
                &mut parts,
            )?;
            if look != Look::Normal {
                self.canvas.undo(mark);
            }
            Ok::<_, Diagnostic>(parts)
        };
        // Inside another button, only the painting of that one's normal look is kept.
        let others = [Look::Hover, Look::Pressed, Look::Disabled].into_iter();
        let others = others
            .filter(|_| outer.look == Look::Normal)
            .map(&mut paint);
        let others: Vec<_> = others.collect::<Result<_, _>>()?;
        let mut parts = match outer.look {
            Look::Normal => paint(Look::Normal)?,
            _ => Vec::new(),
        };
        others
            .into_iter()
            .for_each(|look| part::add_look(&mut parts, look));
        Ok(Part {
            component: Some(id),
            ..Part::new(id.0, area, Kind::Button, parts)
        })
    }

    fn contents(
        &mut self,
        id: NodeId,
        mut setting: Setting<'a>,
        out: &mut Vec<Part>,
    ) -> Result<(), Diagnostic> {
        let node = &self.nodes[id];
        if let Some((button, _)) = setting.button.filter(|(button, _)| button.target == id)
            && let (Transition::Scale(zoom), Look::Pressed) = (&button.transition, setting.look)
        {
            let Transform { tx, ty, .. } = node.transform.post_concat(setting.shift);
            let shift = setting.shift.post_translate(-tx, -ty);
            setting.shift = shift.post_scale(*zoom, *zoom).post_translate(tx, ty);
        }
        if let Some((list, view)) = setting.list.filter(|(_, view)| view.content == Some(id)) {
            return self.list(
                list,
                view,
                id,
                Setting {
                    list: None,
                    ..setting
                },
                out,
            );
        }
        self.components(id, &mut setting, out)?;
        (node.children.iter()).try_for_each(|&child| self.node(child, setting, out))
    }

    fn components(
        &mut self,
        id: NodeId,
        setting: &mut Setting<'a>,
        out: &mut Vec<Part>,
    ) -> Result<(), Diagnostic> {
        let (nodes, area) = (self.nodes, self.area(id, *setting));
        for (index, component) in nodes[id].components.iter().enumerate() {
            let is_exported = self.exported.contains(&Bound::Component((id, index)));
            if !component.enabled && !is_exported {
                continue;
            }
            let mark = self.canvas.mark();
            let part = match &component.role {
                Role::Sprite(sprite) => Some(self.sprite(id, sprite, *setting)?),
                Role::Text(text) => self.text((id, index), text, is_exported, *setting, out)?,
                Role::Button(_)
                    if !nodes[id].components[..index]
                        .iter()
                        .any(|other| matches!(other.role, Role::Button(_))) =>
                {
                    continue;
                }
                Role::ScrollView(view) => {
                    setting.clip = setting.clip.intersection(area);
                    let above = view
                        .content
                        .into_iter()
                        .flat_map(|content| ancestry(nodes, content));
                    if above
                        .take_while(|&own| is_active(&nodes[own]) || own == id)
                        .skip(1)
                        .any(|own| own == id)
                    {
                        setting.list = Some(((id, index), view));
                        continue;
                    }
                    let (horizontal, span, pitch) = (false, 0, 1);
                    Some(Part::new(
                        id,
                        area,
                        Kind::List {
                            horizontal,
                            span,
                            pitch,
                        },
                        Vec::new(),
                    ))
                }
                role => {
                    if matches!(role, Role::Mask) {
                        setting.clip = setting.clip.intersection(area);
                    }
                    is_exported.then(|| Part::new(id, area, Kind::Other, Vec::new()))
                }
            };
            if !component.enabled {
                self.canvas.undo(mark);
            }
            if let Some(part) = part {
                let component = is_exported.then_some((id, index));
                Part { component, ..part }.add_to(out);
            }
        }
        Ok(())
    }

    fn texture(&mut self, id: NodeId, uuid: &str) -> Texture {
        Texture::find(uuid, self.assets).unwrap_or_else(|cause| {
            if self.reported.insert(uuid.into()) {
                let title = format!("a placeholder stands for the sprite {uuid}: {cause}");
                self.warnings.push(self.nodes[id].place.warning(title));
            }
            Texture::PLACEHOLDER
        })
    }

    fn has_true_colours(&self) -> bool {
        self.assets.edition == Edition::Sci11
    }

    fn sprite(
        &mut self,
        id: NodeId,
        sprite: &Sprite,
        setting: Setting<'_>,
    ) -> Result<Part, Diagnostic> {
        let (node, area) = (&self.nodes[id], self.area(id, setting));
        let (mut frame, mut tint) = (sprite.frame.as_ref(), node.colour);
        let button = setting.button.filter(|(button, _)| button.target == id);
        match button.map(|(button, _)| &button.transition) {
            Some(Transition::Colour(colours)) => tint = colours[setting.look as usize],
            Some(Transition::Sprite(frames)) => {
                frame = frames[setting.look as usize].as_ref().or(frame)
            }
            _ => {}
        }
        tint[3] = (f32::from(tint[3]) * setting.opacity) as u8;
        let mut layer = Layer::default();
        let seen = area.intersection(setting.clip);
        let inverse = own_to_picture(node, setting.shift, area).invert();
        if let (Some(frame), Some(inverse), false) = (frame, inverse, seen.is_empty()) {
            self.spend(id, seen.width() as usize * seen.height() as usize)?;
            let is_carrier = self.carriers.contains(&id) && !self.has_true_colours();
            let ground = is_carrier
                .then(|| self.canvas.ground(seen.grown(1)))
                .flatten();
            let placed = Placed {
                sprite,
                texture: &self.texture(id, frame),
                size: node.size.map(f32::abs),
                inverse,
            };
            for (point, pixel) in placed.pixels(seen) {
                let tinted =
                    |part: usize| (u16::from(pixel[part]) * u16::from(tint[part]) / 255) as u8;
                self.canvas
                    .paint(&mut layer, point, std::array::from_fn(tinted));
            }
            if is_carrier {
                make_solid(&mut layer, ground.filter(|_| setting.button.is_some()));
            }
        }
        let (layers, words) = (vec![layer], String::new());
        Ok(Part::new(
            id,
            area,
            Kind::Art(Art { layers, words }),
            Vec::new(),
        ))
    }
}

/// A sprite that is not turned fills its pixels exactly, so that its edges stay whole.
fn own_to_picture(node: &Node, shift: Transform, area: Rect) -> Transform {
    let whole = (node.transform.post_concat(shift))
        .pre_translate(node.ends(0)[0], node.ends(1)[1])
        .pre_scale(node.size[0].signum(), -node.size[1].signum());
    if whole.has_skew() {
        return whole;
    }
    let axis = |scale: f32, [low, high]: [i16; 2], size: f32| {
        let (from, to) = if scale < 0.0 {
            (high, low)
        } else {
            (low, high)
        };
        (f32::from(to - from) / size.abs(), f32::from(from))
    };
    let (sx, tx) = axis(whole.sx, [area.left, area.right], node.size[0]);
    let (sy, ty) = axis(whole.sy, [area.top, area.bottom], node.size[1]);
    Transform::from_row(sx, 0.0, 0.0, sy, tx, ty)
}

/// Text cannot be read on a dither. A button that then melts into its ground gets an edge.
fn make_solid(layer: &mut Layer, ground: Option<u8>) {
    let mut last = ([0; 3], [0; 3]);
    for (_, colour) in &mut layer.0 {
        if *colour != last.0 {
            last = (*colour, EGA[usize::from(solid_colour(*colour))]);
        }
        *colour = last.1;
    }
    let Some(ground) = ground else {
        return;
    };
    let [edge, ground] = [
        if ground == DARK_GREY {
            BLACK
        } else {
            DARK_GREY
        },
        ground,
    ];
    let painted = rustc_hash::FxHashSet::from_iter(layer.0.iter().map(|pixel| pixel.0));
    let is_edge = |[x, y]: [i16; 2]| {
        let beside = [[x - 1, y], [x + 1, y], [x, y - 1], [x, y + 1]];
        !beside.iter().all(|point| painted.contains(point))
    };
    let melts = |pixel: &([i16; 2], [u8; 3])| pixel.1 == EGA[usize::from(ground)];
    if 2 * layer.0.iter().filter(|pixel| melts(pixel)).count() > layer.0.len() {
        for pixel in layer
            .0
            .iter_mut()
            .filter(|pixel| melts(pixel) && is_edge(pixel.0))
        {
            pixel.1 = EGA[usize::from(edge)];
        }
    }
}
