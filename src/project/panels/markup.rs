//! A RichText's tags.

use super::node::Rgba;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Style {
    pub size: f32,
    pub colour: Rgba,
    pub bold: bool,
    pub italic: bool,
    pub underline: bool,
    pub outline: Option<Rgba>,
    /// A handler and its data.
    pub click: Option<(String, String)>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Span {
    pub text: String,
    /// The name of a frame in the atlas, which stands in place of text.
    pub image: Option<String>,
    pub style: Style,
}

impl Span {
    /// Its bytes, but for its text.
    pub fn weight(&self) -> usize {
        let click = self.style.click.as_ref();
        size_of::<Span>() + click.map_or(0, |(handler, data)| handler.len() + data.len())
    }
}

/// Any closing tag ends the innermost one. What is no tag stays text.
pub fn parse(markup: &str, base: Style) -> Vec<Span> {
    let mut spans = Vec::new();
    let (mut style, mut outer) = (base, Vec::new());
    let mut add = |text: &str, image: Option<&str>, style: &Style| {
        if !text.is_empty() || image.is_some() {
            spans.push(Span {
                text: unescaped(text),
                image: image.map(str::to_owned),
                style: style.clone(),
            });
        }
    };
    let mut pieces = markup.split('<');
    add(pieces.next().unwrap_or_default(), None, &style);
    for piece in pieces {
        let Some((tag, text)) = piece.split_once('>') else {
            add(&format!("<{piece}"), None, &style);
            continue;
        };
        let attributes = attributes(tag.trim().trim_end_matches('/'));
        let value = |name| Some(attributes.iter().find(|(own, _)| *own == name)?.1);
        let (name, given) = attributes.first().copied().unwrap_or_default();
        let mut inner = style.clone();
        match name {
            "color" => inner.colour = colour(given).unwrap_or(inner.colour),
            "size" => inner.size = given.parse().unwrap_or(inner.size),
            "b" => inner.bold = true,
            "i" => inner.italic = true,
            "u" => inner.underline = true,
            "outline" => inner.outline = value("color").map_or(Some([255; 4]), colour),
            _ => {}
        }
        if let Some(handler) = value("click") {
            inner.click = Some((handler.into(), value("param").unwrap_or_default().into()));
        }
        match name {
            _ if tag.trim_start().starts_with('/') => style = outer.pop().unwrap_or(style),
            "br" => add("\n", None, &style),
            "img" => add("", value("src"), &inner),
            "color" | "size" | "b" | "i" | "u" | "outline" | "on" => {
                outer.push(std::mem::replace(&mut style, inner));
            }
            _ => add(&format!("<{tag}>"), None, &style),
        }
        add(text, None, &style);
    }
    spans
}

/// The tag's own name comes first, with its value if it has one.
fn attributes(mut rest: &str) -> Vec<(&str, &str)> {
    let mut found = Vec::new();
    while !rest.is_empty() {
        let (name, after) = rest.split_at(rest.find([' ', '=']).unwrap_or(rest.len()));
        let (value, after) = match after.trim_start().strip_prefix('=').map(str::trim_start) {
            Some(value) if value.starts_with(['"', '\'']) => {
                let (quote, value) = value.split_at(1);
                value.split_once(quote).unwrap_or((value, ""))
            }
            Some(value) => value.split_once(' ').unwrap_or((value, "")),
            None => ("", after),
        };
        found.push((name, value));
        rest = after.trim_start();
    }
    found
}

fn colour(text: &str) -> Option<Rgba> {
    let text = match text.to_ascii_lowercase().as_str() {
        "black" => "#000000",
        "white" => "#ffffff",
        "gray" => "#7f7f7f",
        "red" => "#ff0000",
        "green" => "#00ff00",
        "blue" => "#0000ff",
        "yellow" => "#ffeb04",
        "orange" => "#ff7f00",
        "cyan" => "#00ffff",
        "magenta" => "#ff00ff",
        _ => text,
    };
    let hex = text.strip_prefix('#')?.get(..6)?;
    let [_, red, green, blue] = u32::from_str_radix(hex, 16).ok()?.to_be_bytes();
    Some([red, green, blue, 255])
}

fn unescaped(text: &str) -> String {
    let entities = [
        ("&lt;", "<"),
        ("&gt;", ">"),
        ("&quot;", "\""),
        ("&apos;", "'"),
        ("&amp;", "&"),
    ];
    (entities.iter()).fold(text.into(), |text, (name, plain)| text.replace(name, plain))
}
