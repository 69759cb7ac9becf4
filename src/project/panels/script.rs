//! Writes a panel's parts as instances of the library's classes, and their art as views.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::sync::Arc;

use super::binding::{Bindings, Bound, Call, Data};
use super::canvas::Layer;
use super::face::{Face, Fonts};
use super::names::{self, Classes};
use super::node::{Node, Role};
use super::paint::is_active;
use super::part::{Art, Kind, Label, Part};
use crate::gfx::Rect;
use crate::lang::Diagnostic;
use crate::project::art::raster::{self, Image};
use crate::project::art::sample_of;
use crate::project::generated::{Generator, ScriptWriter, encode, literal_of_bytes};
use crate::resource::font::Font;
use crate::resource::text::kept_whole;
use crate::resource::view::Loop;
use crate::resource::{Edition, ResourceType};

/// About as many as fit in a script.
pub const MAX_PARTS: usize = 500;
/// What a view holds if each of its pixels takes a byte.
const VIEW_PIXELS: usize = 61_000;
/// With that of its loop, in SCI0 and in SCI1.1.
const CEL_HEADERS: [usize; 2] = [12, 52];
const MAX_LOOPS: usize = 255;
/// The fewest characters that a label has room for, on one line and on several.
const LABEL_LETTERS: [usize; 2] = [64, 400];
const MAX_LABEL_LETTERS: usize = 1000;
/// What play files get to read of a fixed text.
const FIXED_LETTERS: usize = 200;
const CAPTION_WORDS: usize = 480;
/// Within the limit on the values of one send.
const MEMBERS_A_SEND: usize = 100;

/// The fonts that labels use, which all panels share.
pub struct FontNumbers {
    pub fonts: Fonts,
    pub numbers: BTreeMap<Face, u16>,
}

pub struct Writer<'a, 'b> {
    pub generator: &'a mut Generator<'b>,
    pub fonts: &'a mut FontNumbers,
    pub script: &'a mut ScriptWriter,
    pub class: &'a str,
    pub nodes: &'a [Node],
    pub bindings: &'a Bindings,
    pub state: State,
}

#[derive(Default)]
pub struct State {
    parts: usize,
    names: BTreeMap<Bound, String>,
    /// The code that joins the parts, which runs once.
    joining: String,
    /// The code that runs whenever an object binds to them.
    binding: String,
    /// The loops of the view that is being filled, and their size.
    loops: Vec<Vec<Image>>,
    pixels: usize,
    views: usize,
}

impl Writer<'_, '_> {
    /// Writes the instances, and returns the class's `build` method.
    pub fn write(mut self, root: &Part, classes: &Classes) -> Result<String, Diagnostic> {
        let root = self.part(root)?.unwrap_or_default();
        self.finish_view()?;
        let scripts = &self.bindings.scripts;
        self.script
            .line(format!("(local [script$ {}])", scripts.len()));
        let mut code = format!(
            "(method (build)\n(if (not ({root} size?))\n{})\n({root} attach: self)\n(= [script$ 0] self)\n",
            self.state.joining
        );
        let used = || {
            scripts
                .iter()
                .enumerate()
                .filter(|(_, script)| script.is_used)
        };
        for (index, script) in used().skip(1) {
            let base = names::generated(&script.class);
            let class = classes.authors(&script.class).unwrap_or(&base);
            let _ = writeln!(code, "(scripts add: (= [script$ {index}] ({class} new:)))");
        }
        for (index, script) in used() {
            let node = self.name_of(Bound::Node(script.node));
            let _ = writeln!(code, "([script$ {index}] node: {node}, panel: self)");
            for (name, property) in &script.properties {
                let members = Vec::from_iter(property.members.iter().map(|&own| self.name_of(own)));
                if !property.is_array {
                    let _ = writeln!(code, "([script$ {index}] {name}: {})", members.join(" "));
                    continue;
                }
                let _ = writeln!(code, "([script$ {index}] {name}: (List new:))");
                for (place, member) in members.iter().enumerate() {
                    let _ = writeln!(code, "(([script$ {index}] {name}?) add: {member})");
                    let _ = writeln!(code, "({member} index: {place})");
                }
            }
        }
        // A list stands where its content does, which is below its own node.
        for &list in self.bindings.fillers.keys() {
            if let Some(name) = self.state.names.get(&Bound::Component(list)) {
                let _ = writeln!(code, "({name} node: {})", self.name_of(Bound::Node(list.0)));
            }
        }
        Ok(code + &self.state.binding + ")")
    }

    fn name_of(&self, bound: Bound) -> String {
        match bound {
            Bound::Script(index) => format!("[script$ {index}]"),
            _ => self
                .state
                .names
                .get(&bound)
                .map_or("0".into(), String::clone),
        }
    }

    /// Returns the instance's name, unless there is nothing to draw or to reach.
    fn part(&mut self, part: &Part) -> Result<Option<String>, Diagnostic> {
        if let (Kind::Art(art), None) = (&part.kind, part.component)
            && art.layers.iter().all(|layer| layer.0.is_empty())
        {
            return Ok(None);
        }
        let node = &self.nodes[part.node];
        self.state.parts += 1;
        if self.state.parts > MAX_PARTS {
            let error = format!("a panel may have {MAX_PARTS} parts at most");
            let hint = "each button, row and exported node takes a few; `fill:` makes a long list from one row";
            return Err(node.place.error(error).hint(hint));
        }
        let name = format!("part${}", self.state.parts);
        let mut members = Vec::new();
        for child in &part.children {
            members.extend(self.part(child)?);
        }
        for members in members.chunks(MEMBERS_A_SEND) {
            let _ = writeln!(self.state.joining, "({name} add: {})", members.join(" "));
        }
        let component = part
            .component
            .map(|(node, index)| &self.nodes[node].components[index]);
        let (class, mut properties, methods) = match &part.kind {
            Kind::Node => (
                "Node",
                format!("active {}", u8::from(is_active(node))),
                String::new(),
            ),
            Kind::Art(art) => ("Sprite", self.art(art)?, String::new()),
            Kind::Label(label) => ("Label", self.label(&name, label)?, String::new()),
            Kind::Button | Kind::Link(_) => {
                let (properties, press) = self.button(&name, part);
                ("Button", properties, press)
            }
            &Kind::List {
                horizontal,
                span,
                pitch,
            } => {
                let horizontal = u8::from(horizontal);
                let filling = self.filling(&name, part);
                (
                    "List",
                    format!("horizontal {horizontal} span {span} pitch {pitch} {filling}"),
                    String::new(),
                )
            }
            Kind::Row([start, end]) => ("Row", format!("start {start} end {end}"), String::new()),
            Kind::Other => ("Part", String::new(), String::new()),
        };
        if component.is_some_and(|component| {
            !component.enabled
                || matches!(&component.role, Role::Button(button) if !button.interactable)
        }) {
            properties += " enabled 0";
        }
        let bound = match part.kind {
            Kind::Node => Some(Bound::Node(part.node)),
            Kind::Link(_) => None,
            _ => part.component.map(Bound::Component),
        };
        self.state
            .names
            .extend(bound.map(|bound| (bound, name.clone())));
        let Rect {
            left,
            top,
            right,
            bottom,
        } = part.area;
        let title = literal(&String::from_iter(
            node.bare_name().chars().take(FIXED_LETTERS),
        ));
        self.script
            .at(&node.place.file, node.place.range.clone())
            .line(format!(
                "(instance {name} of Panel{class} (properties name {title} {properties}\n  \
            nsLeft {left} nsTop {top} nsRight {right} nsBottom {bottom}) {methods})"
            ));
        Ok(Some(name))
    }

    fn art(&mut self, art: &Art) -> Result<String, Diagnostic> {
        let bounds = |layers: &[Layer]| layers.iter().filter_map(Layer::bounds).reduce(Rect::union);
        let header = CEL_HEADERS[usize::from(self.generator.edition == Edition::Sci11)];
        let size = |area: Rect| area.width() as usize * area.height() as usize + header;
        let mut layers = &art.layers[..];
        let mut area = bounds(layers);
        if area.is_some_and(|area| size(area) * layers.len() > VIEW_PIXELS) {
            layers = &layers[..1];
            area = bounds(layers);
        }
        let Some(area) = area else {
            return Ok(String::new());
        };
        let pixels = size(area) * layers.len();
        if self.state.pixels + pixels > VIEW_PIXELS || self.state.loops.len() == MAX_LOOPS {
            self.finish_view()?;
        }
        let (view, number) = (self.state.views, self.state.loops.len());
        self.state.pixels += pixels;
        self.state
            .loops
            .push(layers.iter().map(|layer| layer.image(area)).collect());
        let (Rect { left, top, .. }, has_looks) = (area, u8::from(layers.len() > 1));
        let text = fixed_text(&art.words);
        Ok(format!(
            "view view${view} loop {number} x {left} y {top} hasLooks {has_looks} text {text}"
        ))
    }

    fn finish_view(&mut self) -> Result<(), Diagnostic> {
        let (loops, index) = (std::mem::take(&mut self.state.loops), self.state.views);
        if loops.is_empty() {
            return Ok(());
        }
        let (name, loops) = (format!("panels/{}/{index}", self.class), Arc::new(loops));
        self.generator.share(sample_of(loops.clone()));
        let number = self.generator.view(&name, loops, |loops, colours| {
            let convert = |images: &Vec<Image>| Loop {
                cels: images.iter().map(|it| raster::cel(it, colours)).collect(),
                mirrored: false,
            };
            loops.iter().map(convert).collect()
        })?;
        self.script.line(format!("(define view${index} {number})"));
        (self.state.pixels, self.state.views) = (0, index + 1);
        Ok(())
    }

    fn font(&mut self, face: Face) -> Result<u16, Diagnostic> {
        if let Some(&number) = self.fonts.numbers.get(&face) {
            return Ok(number);
        }
        let font = (*self.fonts.fonts.get(face)).clone();
        let unmade = |error| Diagnostic::error(format!("cannot enlarge the system font: {error}"));
        let make = move |font: &Font| font.write().map_err(unmade);
        let number =
            (self.generator).resource(ResourceType::Font, &face.to_string(), font, make)?;
        self.fonts.numbers.insert(face, number);
        Ok(number)
    }

    fn buffer(&mut self, part: &str, words: usize) {
        self.script.line(format!("(local [{part}$text {words}])"));
        let _ = writeln!(self.state.joining, "({part} buffer: @{part}$text)");
    }

    fn label(&mut self, name: &str, label: &Label) -> Result<String, Diagnostic> {
        let text = String::from_iter(label.text.chars().take(MAX_LABEL_LETTERS));
        let max = LABEL_LETTERS[usize::from(label.wraps)].max(text.chars().count());
        self.buffer(name, max / 2 + 1);
        let looks = label.colours.iter().cycle().take(4).enumerate();
        let colours: u16 = looks
            .map(|(look, &colour)| u16::from(colour) << (4 * look))
            .sum();
        Ok(format!(
            "text {} max {max} font {} colours {colours} outline {} mode {} lowered {} isRich {}",
            literal(&text),
            self.font(label.face)?,
            label.outline.map_or(-1, i16::from),
            [0, 1, -1][usize::from(label.align[0])],
            label.align[1],
            u8::from(label.is_rich),
        ))
    }

    /// Its properties and its method `press`.
    fn button(&mut self, name: &str, part: &Part) -> (String, String) {
        let component = part.component.unwrap_or_default();
        let (mut words, mut span) = (String::new(), None);
        match (
            &part.kind,
            &self.nodes[component.0].components[component.1].role,
        ) {
            (&Kind::Link(index), Role::Text(text)) => {
                (words, span) = (text.spans[index].text.clone(), Some(index));
            }
            _ => {
                if let Some(label) = caption(&part.children, &mut words) {
                    let label = self.name_of(label);
                    let _ = writeln!(self.state.joining, "({name} label: {label})");
                }
            }
        }
        let calls = self
            .bindings
            .calls
            .get(&(component, span))
            .into_iter()
            .flatten();
        let calls = calls.map(
            |Call {
                 script,
                 method,
                 data,
             }| {
                let data = match data {
                    Data::Text(text) if text.is_empty() => "0".into(),
                    Data::Text(text) => literal(text),
                    Data::Index => "index".into(),
                };
                format!("([script$ {script}] {method}: self {data})")
            },
        );
        let press = format!("(method (press) {})", String::from_iter(calls));
        (format!("text {}", fixed_text(&words)), press)
    }

    fn filling(&mut self, name: &str, part: &Part) -> String {
        let Some(call) = part.component.and_then(|id| self.bindings.fillers.get(&id)) else {
            return String::new();
        };
        self.buffer(name, CAPTION_WORDS);
        let _ = writeln!(
            self.state.binding,
            "({name} owner: [script$ {}])",
            call.script
        );
        format!("filler #{} max {}", call.method, 2 * CAPTION_WORDS)
    }
}

/// The compiler leaves the texts of parts as they are.
fn literal(text: &str) -> String {
    literal_of_bytes(&kept_whole(&encode(text, |_| b'?')))
}

fn fixed_text(words: &str) -> String {
    match words.trim() {
        "" => "0".into(),
        words => literal(&String::from_iter(words.chars().take(FIXED_LETTERS))),
    }
}

/// Gathers a button's fixed words, up to its first exported label.
fn caption(parts: &[Part], words: &mut String) -> Option<Bound> {
    parts.iter().find_map(|part| match &part.kind {
        Kind::Label(_) => part.component.map(Bound::Component),
        Kind::Art(art) => {
            *words = format!("{} {}", words.trim(), art.words);
            None
        }
        Kind::Button => None,
        _ => caption(&part.children, words),
    })
}
