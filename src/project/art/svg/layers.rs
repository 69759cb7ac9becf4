//! Finds a picture's layers in an SVG, and draws each by itself.

use std::thread;

use resvg::usvg::{Group, Node};
use rustc_hash::{FxHashMap, FxHashSet};

use super::super::Problem;
use super::super::image::{Image, Size};
use super::super::layer_problem::LayerProblem;
use super::{Drawing, Edges, is_hidden, with_xml};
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
        let draw_shown = || drawing(edges, &as_shown)?.image();
        if marks.layers.is_empty() {
            return draw_shown();
        }
        // Not by rayon: while it waited here, it might take up work that waits for this picture.
        thread::scope(|scope| {
            let shown = scope.spawn(draw_shown);
            let bare = drawing(Edges::Hard, &laid_bare)?;
            marks.visit(&bare, bare.tree.root(), &[], false, reader)?;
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
    ) -> Result<(), Problem> {
        let are_plain = |a: &Node, b: &Node| !self.touches(a) && !self.touches(b);
        for nodes in parent.children().chunk_by(are_plain) {
            let id = nodes[0].id();
            let layers = [outer, self.layers.get(id).copied().as_slice()].concat();
            let hidden = hidden || self.hidden.contains(id);
            match &nodes[0] {
                Node::Group(group) if group.children().iter().any(|node| self.touches(node)) => {
                    self.visit(drawing, group, &layers, hidden, reader)?;
                }
                _ if layers.is_empty() && (hidden || !reader.minds_scenery()) => {}
                _ => reader.add(&layers, &drawing.image_of(nodes, parent)?, hidden),
            }
        }
        Ok(())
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
