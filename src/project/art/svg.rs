//! Renders an SVG, whole or layer by layer.

use std::thread;

use resvg::tiny_skia::{IntSize, Pixmap, Transform};
use resvg::usvg::{self, Group, ImageHrefResolver, Node, roxmltree};
use rustc_hash::{FxHashMap, FxHashSet};

use super::Problem;
use super::image::{Image, RUN, Size, is_blank};
use super::layer_problem::LayerProblem;
use crate::project::SourceFile;

/// Inkscape and Affinity keep the name that the author types for a layer here, and make the id up.
const LABELS: [(&str, &str); 2] = [
    ("http://www.inkscape.org/namespaces/inkscape", "label"),
    ("http://www.serif.com/", "id"),
];
/// The elements that can be a layer.
const LAYER_TAGS: [&str; 10] = [
    "g", "a", "use", "path", "rect", "circle", "ellipse", "line", "polyline", "polygon",
];
/// Rendering recurses once per level.
const MAX_NESTING: u32 = 100;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Edges {
    /// For masks and sprites, and for sixteen colours, in which smoothing would leave speckles.
    Hard,
    /// As the drawing itself says.
    Smooth,
}

/// Takes the layers of a drawing.
pub trait LayerReader {
    /// Returns a number for the layer, if its name means anything.
    fn announce(&mut self, name: &str) -> Result<Option<usize>, Problem>;
    fn is_drawn(&self, layer: usize) -> bool;
    /// Whether it matters yet what covers the layers so far.
    fn minds_scenery(&self) -> bool;
    /// Takes the next pixels from the bottom, with the layers that hold them, outermost first.
    fn add(&mut self, layers: &[usize], image: &Image, hidden: bool);
}

pub struct Drawing {
    tree: usvg::Tree,
    size: Size,
    scale: Transform,
    blank: Pixmap,
}

impl Drawing {
    pub fn parse(file: &SourceFile, edges: Edges) -> Result<Drawing, Problem> {
        with_xml(file, |xml| Drawing::styled(xml, None, edges, ""))
    }

    /// A drawing with the proportions of `wanted` is scaled to it, whatever its units.
    fn styled(
        xml: &roxmltree::Document,
        wanted: Option<Size>,
        edges: Edges,
        styles: &str,
    ) -> Result<Drawing, Problem> {
        refuse_what_would_be_left_out(xml)?;
        let options = usvg::Options {
            style_sheet: Some(match edges {
                Edges::Hard => format!("* {{ shape-rendering: crispEdges !important }}{styles}"),
                Edges::Smooth => styles.into(),
            }),
            max_depth: MAX_NESTING,
            ..Default::default()
        };
        // The result must depend on this file alone.
        let image_href = ImageHrefResolver {
            resolve_data: Box::new(|_, _, _, _| None),
            resolve_string: Box::new(|_, _, _| None),
        };
        let tree = usvg::Tree::from_xmltree(xml, &options, &usvg::Resolvers { image_href })?;
        let (whole, scale) = fit(tree.size(), wanted);
        let size = Size::within_limit(whole.width(), whole.height())?;
        super::svg_cost::check(tree.root(), scale, size.area())?;
        let blank = Pixmap::new(whole.width(), whole.height()).ok_or(usvg::Error::InvalidSize)?;
        Ok(Drawing {
            tree,
            size,
            scale,
            blank,
        })
    }

    pub fn image(&self) -> Image {
        let mut canvas = self.blank.clone();
        resvg::render(&self.tree, self.scale, &mut canvas.as_mut());
        self.finish(&canvas)
    }

    fn image_of(&self, nodes: &[Node], parent: &Group) -> Image {
        let mut canvas = self.blank.clone();
        for node in nodes {
            // `render_node` moves a node to the canvas's corner; this moves it back.
            if let Some(bounds) = node.abs_layer_bounding_box() {
                let place = parent.abs_transform().pre_translate(bounds.x(), bounds.y());
                resvg::render_node(node, self.scale.pre_concat(place), &mut canvas.as_mut());
            }
        }
        self.finish(&canvas)
    }

    fn finish(&self, canvas: &Pixmap) -> Image {
        let mut pixels = canvas.data().as_chunks().0.to_vec();
        let runs = pixels.chunks_mut(RUN).zip(canvas.pixels().chunks(RUN));
        for (run, stored) in runs.filter(|(run, _)| !is_blank(run)) {
            for (pixel, stored) in run.iter_mut().zip(stored) {
                if !matches!(pixel[3], 0 | u8::MAX) {
                    let c = stored.demultiply();
                    *pixel = [c.red(), c.green(), c.blue(), c.alpha()];
                }
            }
        }
        Image {
            size: self.size,
            pixels,
        }
    }
}

/// Hands a picture's layers to `reader`, with hard edges, and returns what shows of it.
pub fn read_picture(
    file: &SourceFile,
    size: Size,
    edges: Edges,
    reader: &mut impl LayerReader,
) -> Result<Image, Problem> {
    with_xml(file, |xml| {
        let mut marks = Marks::default();
        let (mut as_shown, mut laid_bare) = (String::new(), String::new());
        for (element, name) in named_elements(xml) {
            let Some(layer) = reader.announce(name)? else {
                continue;
            };
            let id =
                (element.attribute("id")).ok_or_else(|| Problem::LabelWithoutId(name.into()))?;
            marks.layers.insert(id, layer);
            if !reader.is_drawn(layer) {
                as_shown += &rule(id, "display: none !important");
                laid_bare += &rule(id, "opacity: 1 !important");
            }
            // A layer counts even if the author has hidden it, or a group around it.
            let hidden = element.ancestors().filter(|&each| is_hidden(each));
            for id in hidden.filter_map(|each| each.attribute("id")) {
                if marks.hidden.insert(id) {
                    laid_bare += &rule(id, REVEALED);
                }
            }
        }
        let drawing = |edges, styles| match Drawing::styled(xml, Some(size), edges, styles)? {
            drawing if drawing.size == size => Ok(drawing),
            drawing => Err(Problem::from(LayerProblem::Page(drawing.size))),
        };
        let draw_shown = || Ok(drawing(edges, &as_shown)?.image());
        if marks.layers.is_empty() {
            return draw_shown();
        }
        // Not by rayon: while it waited here, it might take up work that waits for this picture.
        thread::scope(|scope| {
            let shown = scope.spawn(draw_shown);
            let bare = drawing(Edges::Hard, &laid_bare)?;
            marks.visit(&bare, bare.tree.root(), &[], false, reader);
            (shown.join()).unwrap_or_else(|panic| std::panic::resume_unwind(panic))
        })
    })
}

const REVEALED: &str =
    "display: inline !important; visibility: visible !important; opacity: 1 !important";

fn rule(id: &str, declarations: &str) -> String {
    format!(r#"[id="{id}"] {{ {declarations} }}"#)
}

/// The elements that matter, by id.
#[derive(Default)]
struct Marks<'a> {
    layers: FxHashMap<&'a str, usize>,
    hidden: FxHashSet<&'a str>,
}

impl Marks<'_> {
    fn visit(
        &self,
        drawing: &Drawing,
        parent: &Group,
        outer: &[usize],
        hidden: bool,
        reader: &mut impl LayerReader,
    ) {
        let are_plain = |a: &Node, b: &Node| !self.touches(a) && !self.touches(b);
        for nodes in parent.children().chunk_by(are_plain) {
            let id = nodes[0].id();
            let layers = [outer, self.layers.get(id).copied().as_slice()].concat();
            let hidden = hidden || self.hidden.contains(id);
            match &nodes[0] {
                Node::Group(group) if group.children().iter().any(|node| self.touches(node)) => {
                    self.visit(drawing, group, &layers, hidden, reader);
                }
                _ if layers.is_empty() && (hidden || !reader.minds_scenery()) => {}
                _ => reader.add(&layers, &drawing.image_of(nodes, parent), hidden),
            }
        }
    }

    /// Whether a node is a layer or holds one.
    fn touches(&self, node: &Node) -> bool {
        self.layers.contains_key(node.id())
            || matches!(node, Node::Group(group) if group.children().iter().any(|node| self.touches(node)))
    }
}

pub fn layer_names(file: &SourceFile) -> Result<Vec<String>, Problem> {
    with_xml(file, |xml| {
        Ok(named_elements(xml).map(|(_, name)| name.into()).collect())
    })
}

fn with_xml<T>(
    file: &SourceFile,
    read: impl FnOnce(&roxmltree::Document) -> Result<T, Problem>,
) -> Result<T, Problem> {
    let text = file.text().map_err(|error| Problem::Text(error.into()))?;
    let options = roxmltree::ParsingOptions {
        allow_dtd: true,
        ..Default::default()
    };
    read(&roxmltree::Document::parse_with_options(&text, options).map_err(usvg::Error::from)?)
}

/// Leaves out gradients, clipping paths and whatever else is not drawn where it stands.
fn named_elements<'a>(
    xml: &'a roxmltree::Document,
) -> impl Iterator<Item = (roxmltree::Node<'a, 'a>, &'a str)> {
    let mut pending: Vec<_> = xml.root_element().children().rev().collect();
    let elements = std::iter::from_fn(move || {
        let element = pending.pop()?;
        let tag = element.tag_name().name();
        if matches!(tag, "g" | "a" | "svg" | "switch") {
            pending.extend(element.children().rev());
        }
        Some(LAYER_TAGS.contains(&tag).then_some(element))
    });
    elements.flatten().filter_map(|element| {
        let label = LABELS.iter().find_map(|&label| element.attribute(label));
        // Illustrator's label.
        let label = label.or(element.attribute("data-name"));
        Some((element, label.or(element.attribute("id"))?))
    })
}

fn fit(page: usvg::Size, wanted: Option<Size>) -> (IntSize, Transform) {
    let own = page.to_int_size();
    let scaled = wanted.and_then(|wanted| {
        let whole = IntSize::from_wh(wanted.width as u32, wanted.height as u32)?;
        let factor = wanted.width as f32 / page.width();
        let fits = (page.height() * factor).round() == wanted.height as f32;
        (fits && own != whole).then(|| (whole, Transform::from_scale(factor, factor)))
    });
    scaled.unwrap_or((own, Transform::identity()))
}

fn is_hidden(element: roxmltree::Node) -> bool {
    let property = |name: &str| {
        let style = element.attribute("style").unwrap_or_default();
        let mut declarations = style.split(';').filter_map(|each| each.split_once(':'));
        let styled = declarations.rfind(|(own, _)| own.trim() == name);
        (styled.map(|(_, value)| value.trim())).or(element.attribute(name))
    };
    property("display") == Some("none")
        || property("visibility") == Some("hidden")
        || property("opacity").is_some_and(|value| value.parse() == Ok(0.0))
}

/// The renderer would drop these without a word. Hidden ones, such as a photo to trace, are fine.
fn refuse_what_would_be_left_out(xml: &roxmltree::Document) -> Result<(), Problem> {
    for element in xml.descendants() {
        let problem = match element.tag_name().name() {
            "text" => Problem::SvgText,
            "image" => Problem::SvgImage,
            _ => continue,
        };
        if !element.ancestors().any(is_hidden) {
            return Err(problem(xml.text_pos_at(element.range().start).row));
        }
    }
    Ok(())
}
