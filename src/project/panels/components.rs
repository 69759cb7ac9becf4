//! Reads each kind of component, with the defaults that old files leave out.

use serde_json::Value;

use super::document::Entry;
use super::markup::{self, Span, Style};
use super::node::*;

const DEFAULT_FONT_SIZE: f32 = 40.0;

/// Follows an entry's references within its prefab.
pub trait Links {
    fn entry(&self, id: usize) -> Entry<'_>;
    fn node(&self, id: usize) -> Option<NodeId>;
    /// Counts what is made of an entry, beyond its own size.
    fn spend(&self, bytes: usize);
}

/// `outline` is that of a LabelOutline on the same node.
pub fn role(
    entry: Entry<'_>,
    (id, node): (NodeId, &Node),
    outline: Option<Rgba>,
    links: &impl Links,
) -> Role {
    let linked = |key| links.node(entry.id(key)?);
    match entry.kind() {
        "cc.Label" => Role::Text(text(entry, node, outline, false)),
        "cc.RichText" => {
            let text = text(entry, node, outline, true);
            links.spend(text.spans.iter().map(Span::weight).sum());
            Role::Text(text)
        }
        "cc.Sprite" => Role::Sprite(sprite(entry)),
        "cc.ScrollView" | "cc.PageView" => Role::ScrollView(ScrollView {
            content: linked("content"),
            horizontal: entry.flag("horizontal", true) && !entry.flag("vertical", true),
        }),
        "cc.Layout" => layout(entry).map_or(Role::Other, Role::Layout),
        "cc.Widget" => Role::Widget(Widget {
            margins: margins(entry),
            target: linked("target"),
        }),
        "cc.Mask" => Role::Mask,
        "cc.Scrollbar" | "cc.ScrollBar" => Role::Scrollbar,
        // A Toggle is a Button too, and so are the scripts that extend one.
        kind if kind == "cc.Button"
            || (entry.get("clickEvents").is_some() && entry.get("interactable").is_some()) =>
        {
            let clicks = entry.ids("clickEvents").into_iter();
            Role::Button(Button {
                interactable: entry.flag("interactable", true),
                target: linked("target").unwrap_or(id),
                transition: transition(entry),
                clicks: Vec::from_iter(clicks.filter_map(|id| click(links.entry(id), links))),
            })
        }
        _ => Role::Other,
    }
}

fn text(entry: Entry<'_>, node: &Node, outline: Option<Rgba>, is_rich: bool) -> Text {
    let string = match entry.get("string") {
        Some(Value::Number(number)) => number.to_string(),
        _ => entry.text("string").unwrap_or_default().into(),
    };
    let flags = entry.choice("styleFlags", 0);
    let own_outline = entry.flag("enableOutline", false);
    let own_outline = own_outline.then(|| entry.colour("outlineColor").unwrap_or([0, 0, 0, 255]));
    let font_size = entry.number("fontSize").unwrap_or(DEFAULT_FONT_SIZE);
    let style = Style {
        size: font_size,
        colour: entry.colour("fontColor").unwrap_or(node.colour),
        bold: entry.flag("isBold", flags & 1 != 0),
        italic: entry.flag("isItalic", flags & 2 != 0),
        underline: entry.flag("isUnderline", flags & 4 != 0),
        outline: own_outline.or(outline),
        click: None,
    };
    let overflow = match entry.choice("overflow", 0) {
        _ if entry.number("maxWidth").is_some_and(|width| width > 0.0) => Overflow::Grow,
        1 => Overflow::Clip,
        2 => Overflow::Shrink,
        3 => Overflow::Grow,
        _ => Overflow::FitNode,
    };
    Text {
        spans: if is_rich {
            markup::parse(&string, style)
        } else {
            vec![Span {
                text: string,
                image: None,
                style,
            }]
        },
        is_rich,
        font_size,
        line_height: entry.number("lineHeight").unwrap_or(DEFAULT_FONT_SIZE),
        align: ["horizontalAlign", "verticalAlign"].map(|key| entry.choice(key, 0).min(2)),
        wraps: match overflow {
            Overflow::FitNode => false,
            Overflow::Grow => true,
            _ => entry.flag("enableWrapText", true),
        },
        overflow,
        atlas: entry.uuid("imageAtlas"),
    }
}

fn sprite(entry: Entry<'_>) -> Sprite {
    Sprite {
        frame: entry.uuid("spriteFrame"),
        kind: match entry.choice("type", 0) {
            1 => SpriteKind::Sliced,
            2 => SpriteKind::Tiled,
            3 => SpriteKind::Filled {
                way: entry.choice("fillType", 0),
                start: entry.number("fillStart").unwrap_or(0.0),
                range: entry.number("fillRange").unwrap_or(0.0),
                centre: entry.point("fillCenter").unwrap_or_default(),
            },
            _ => SpriteKind::Simple,
        },
        size_mode: entry.choice("sizeMode", 1),
        trimmed: entry.flag("isTrimmedMode", true),
    }
}

fn transition(entry: Entry<'_>) -> Transition {
    let looks = [
        ("normal", 255),
        ("hover", 255),
        ("pressed", 211),
        ("disabled", 124),
    ];
    match entry.choice("transition", 0) {
        1 => Transition::Colour(looks.map(|(look, grey)| {
            (entry.colour(&format!("{look}Color"))).unwrap_or([grey, grey, grey, 255])
        })),
        2 => Transition::Sprite(looks.map(|(look, _)| entry.uuid(&format!("{look}Sprite")))),
        3 => Transition::Scale(entry.number("zoomScale").unwrap_or(1.2)),
        _ => Transition::None,
    }
}

fn click(entry: Entry<'_>, links: &impl Links) -> Option<Click> {
    let given = |key| entry.text(key).filter(|text| !text.is_empty());
    Some(Click {
        target: links.node(entry.id("target")?)?,
        script: (given("componentId")
            .or(given("component"))
            .unwrap_or_default())
        .into(),
        handler: given("handler")?.into(),
        data: given("customEventData").unwrap_or_default().into(),
    })
}

fn layout(entry: Entry<'_>) -> Option<Layout> {
    let number = |key| entry.number(key).unwrap_or(0.0);
    let padding = |key| (entry.number(key).filter(|own| *own != 0.0)).unwrap_or(number("padding"));
    let kind = entry.choice("layoutType", 0);
    let axis = match kind {
        1 => 0,
        2 => 1,
        3 => usize::from(entry.choice("startAxis", 0) != 0),
        _ => return None,
    };
    Some(Layout {
        axis,
        is_grid: kind == 3,
        line_length: (entry.choice("constraint", 0) != 0).then(|| number("constraintNum") as usize),
        resize: match entry.choice("resizeMode", entry.choice("resize", 0)) {
            1 => Resize::Container,
            2 => Resize::Children,
            _ => Resize::None,
        },
        padding: [
            ["paddingLeft", "paddingRight"].map(padding),
            ["paddingBottom", "paddingTop"].map(padding),
        ],
        spacing: ["spacingX", "spacingY"].map(number),
        cell: entry.size("cellSize").unwrap_or([40.0; 2]),
        reversed: [
            entry.choice("horizontalDirection", 0) == 1,
            entry.choice("verticalDirection", 1) == 1,
        ],
        uses_scale: entry.flag("affectedByScale", false),
    })
}

fn margins(entry: Entry<'_>) -> [[Option<Margin>; 3]; 2] {
    let flags = entry.choice("alignFlags", 0);
    let margin = |(bit, key, absolute): (u8, &str, &str)| {
        (flags & bit != 0).then(|| Margin {
            amount: entry.number(key).unwrap_or(0.0),
            in_pixels: entry.flag(absolute, true),
        })
    };
    let across = [
        (8, "left", "isAbsLeft"),
        (16, "horizontalCenter", "isAbsHorizontalCenter"),
        (32, "right", "isAbsRight"),
    ];
    let upward = [
        (4, "bottom", "isAbsBottom"),
        (2, "verticalCenter", "isAbsVerticalCenter"),
        (1, "top", "isAbsTop"),
    ];
    [across.map(margin), upward.map(margin)]
}
