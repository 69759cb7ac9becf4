//! What a panel is at run time: a tree of the parts that scripts can change, with all else merged
//! into as few cels as their order allows.

use super::binding::ComponentId;
use super::canvas::Layer;
use super::face::Face;
use super::node::NodeId;
use crate::gfx::Rect;

pub struct Part {
    pub node: NodeId,
    /// The component that it stands for.
    pub component: Option<ComponentId>,
    pub area: Rect,
    pub kind: Kind,
    pub children: Vec<Part>,
}

pub enum Kind {
    Node,
    Art(Art),
    Label(Label),
    Button,
    /// A span of a RichText, by its index.
    Link(usize),
    List {
        horizontal: bool,
        span: i16,
        pitch: i16,
    },
    Row([i16; 2]),
    Other,
}

#[derive(Default)]
pub struct Art {
    /// One, or in a button one for each look.
    pub layers: Vec<Layer>,
    pub words: String,
}

pub struct Label {
    pub text: String,
    pub face: Face,
    /// As for an art's layers.
    pub colours: Vec<u8>,
    pub outline: Option<u8>,
    /// In halves of the spare room, across and down.
    pub align: [u8; 2],
    pub wraps: bool,
    pub is_rich: bool,
}

impl Part {
    pub fn new(node: NodeId, area: Rect, kind: Kind, children: Vec<Part>) -> Part {
        Part {
            node,
            component: None,
            area,
            kind,
            children,
        }
    }

    /// All that it and its children have painted.
    pub fn pixels(&self) -> usize {
        let own = match &self.kind {
            Kind::Art(art) => art.layers.iter().map(|layer| layer.0.len()).sum(),
            _ => 0,
        };
        own + self.children.iter().map(Part::pixels).sum::<usize>()
    }

    /// Art that no script can reach joins the art before it.
    pub fn add_to(self, parts: &mut Vec<Part>) {
        match (parts.last_mut(), self) {
            (
                Some(Part {
                    kind: Kind::Art(below),
                    component: None,
                    ..
                }),
                Part {
                    kind: Kind::Art(above),
                    component: None,
                    ..
                },
            ) => {
                for (below, above) in below.layers.iter_mut().zip(above.layers) {
                    below.0.extend(above.0);
                }
                if !below.words.is_empty() && !above.words.is_empty() {
                    below.words.push(' ');
                }
                below.words += &above.words;
            }
            (_, part) => parts.push(part),
        }
    }
}

/// Adds to a button's parts how the same parts appear in its next look.
pub fn add_look(parts: &mut [Part], look: Vec<Part>) {
    for (part, other) in parts.iter_mut().zip(look) {
        match (&mut part.kind, other.kind) {
            (Kind::Button, _) => continue,
            (Kind::Art(art), Kind::Art(other)) => art.layers.extend(other.layers),
            (Kind::Label(label), Kind::Label(other)) => label.colours.extend(other.colours),
            _ => {}
        }
        add_look(&mut part.children, other.children);
    }
}
