//! Turns Cocos Creator prefabs into panels: for each a class, its parts and their views.
//!
//! A prefab is read into nodes, which are arranged, bound and painted into parts.
//! docs/panels.md has the rules as authors see them.

mod arrange;
mod assets;
mod binding;
mod canvas;
mod components;
mod document;
mod face;
mod lettering;
mod markup;
pub(super) mod names;
mod node;
mod paint;
mod part;
mod read;
mod script;
mod sprite;
pub mod subclass;

use std::collections::{BTreeMap, BTreeSet};

use serde::Deserialize;

use super::generated::{Generator, ScriptWriter};
use super::manifest::Manifest;
use super::{SourceFile, SourceTree, hash_of};
use crate::lang::{Diagnostic, Source};
use assets::Assets;
use binding::{Bindings, Method};
use document::Place;
use face::Fonts;
use names::Classes;
use node::Node;
use part::Part;
use script::{FontNumbers, Writer};

pub const EXTENSION: &str = "prefab";
/// Of all panels together, which are kept for the next build.
const MOST_PIXELS: usize = 50_000_000;

/// The table `[panels]` of `game.toml`.
#[derive(Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Settings {
    /// Each prefab in or below these is a panel.
    folders: Vec<String>,
    /// Where `new panel` writes scripts, if not beside the prefab.
    scripts: Option<String>,
    /// More types of component that get properties.
    export: Vec<String>,
}

impl Default for Settings {
    fn default() -> Self {
        Settings {
            folders: vec!["panels".into()],
            scripts: None,
            export: Vec::new(),
        }
    }
}

impl Settings {
    fn of(tree: &SourceTree) -> Settings {
        Manifest::read(tree).map_or_else(|_| Settings::default(), |(manifest, _)| manifest.panels)
    }

    fn includes(&self, path: &str) -> bool {
        self.folders.iter().any(|folder| {
            let parts = folder
                .split(['/', '\\'])
                .filter(|part| !matches!(*part, "" | "."));
            let mut own = path.split('/');
            parts
                .into_iter()
                .all(|part| own.next().is_some_and(|own| own.eq_ignore_ascii_case(part)))
        })
    }
}

/// What all the prefabs need of one generated class.
struct Class {
    script: ScriptWriter,
    place: Place,
    properties: BTreeSet<String>,
    methods: BTreeMap<String, Method>,
    /// The prefab of its name, and the method that builds that.
    panel: Option<(Source, String)>,
}

impl Class {
    fn new(name: &str, place: &Place) -> Class {
        Class {
            script: ScriptWriter::new(&format!("panels/{name}.panel.sc"), &place.file),
            place: place.clone(),
            properties: BTreeSet::new(),
            methods: BTreeMap::new(),
            panel: None,
        }
    }

    fn finish(mut self, name: &str) -> ScriptWriter {
        let parent = if self.panel.is_some() {
            "Panel"
        } else {
            "PanelScript"
        };
        let properties = String::from_iter(self.properties.iter().map(|name| format!(" {name} 0")));
        let script = self.script.at(&self.place.file, self.place.range.clone());
        let name = names::generated(name);
        script.line(format!(
            "(class {name} of {parent} (properties{properties})"
        ));
        script.line(self.panel.map(|(_, build)| build).unwrap_or_default());
        for (name, Method { place, .. }) in &self.methods {
            script
                .at(&place.file, place.range.clone())
                .line(format!("(method ({name}))"));
        }
        script.line(")");
        self.script
    }
}

/// What the prefabs of a project are read with.
struct Context<'a> {
    settings: Settings,
    assets: Assets<'a>,
    classes: Classes,
    warnings: Vec<Diagnostic>,
    pixels: usize,
}

impl<'a> Context<'a> {
    fn new(tree: &'a SourceTree, mut assets: Assets<'a>) -> Self {
        Context {
            settings: Settings::of(tree),
            warnings: std::mem::take(&mut assets.warnings),
            assets,
            classes: Classes::of(tree),
            pixels: 0,
        }
    }

    fn read(&mut self, file: &Source) -> Result<(Vec<Node>, Bindings), Diagnostic> {
        let mut nodes = read::read(file, &self.assets, &mut self.warnings)?;
        arrange::arrange(&mut nodes);
        let (class, extra_types) = (names::class(file.stem()), &self.settings.export);
        let bindings = binding::bind(
            &class,
            &nodes,
            extra_types,
            &self.classes,
            &mut self.warnings,
        );
        Ok((nodes, bindings))
    }
}

pub(super) fn generate(generator: &mut Generator<'_>) {
    let tree = generator.tree;
    let is_prefab = |file: &&SourceFile| file.has_extension(EXTENSION);
    if !tree.files().any(|file| is_prefab(&file)) {
        return;
    }
    let assets = match generator.is_outside_project() {
        true => Assets::around(tree),
        false => Assets::of_project(tree),
    };
    let mut context = Context::new(tree, assets);
    let system_font = generator.font("system").unwrap_or_default();
    let materials = hash_of((&context.assets, &system_font, generator.edition.target()));
    let mut fonts = FontNumbers {
        fonts: Fonts::new(system_font),
        numbers: BTreeMap::new(),
    };
    let mut classes = BTreeMap::new();
    for prefab in tree.files().filter(is_prefab) {
        let is_previewed = generator
            .previewed
            .is_some_and(|own| own.path() == prefab.path());
        if !is_previewed && !context.settings.includes(prefab.path()) {
            continue;
        }
        let Some(file) = generator.source(prefab) else {
            continue;
        };
        if let Err(problem) = add_panel(
            (prefab, &file),
            materials,
            &mut context,
            &mut fonts,
            &mut classes,
            generator,
        ) {
            generator.report(problem);
        }
        if context.pixels > MOST_PIXELS {
            let title = "the panels paint more than 50 million pixels in all";
            return generator.report(Diagnostic::error(title).in_file(file.path.clone()));
        }
        if is_previewed {
            preview(&file, &context.classes, generator);
        }
    }
    (context.warnings.into_iter()).for_each(|warning| generator.report(warning));
    for (name, class) in classes {
        generator.script(class.finish(&name));
    }
}

/// `materials` is a hash of the prefabs, sprites and font that it may be painted from.
fn add_panel(
    (prefab, file): (&SourceFile, &Source),
    materials: u64,
    context: &mut Context<'_>,
    fonts: &mut FontNumbers,
    classes: &mut BTreeMap<String, Class>,
    generator: &mut Generator<'_>,
) -> Result<(), Diagnostic> {
    let name = names::class(file.stem());
    if let Some((other, _)) = classes.get(&name).and_then(|class| class.panel.as_ref()) {
        let title = format!(
            "{} makes the class {} already",
            other.path,
            names::generated(&name)
        );
        return Err(Diagnostic::error(title)
            .in_file(file.path.clone())
            .hint("rename one of them"));
    }
    let (nodes, bindings) = context.read(file)?;
    for script in bindings.scripts.iter().filter(|script| script.is_used) {
        let class = classes.entry(script.class.clone());
        let class = class.or_insert_with(|| Class::new(&script.class, &nodes[script.node].place));
        class.properties.extend(script.properties.keys().cloned());
        class.methods.extend(script.methods.clone());
    }
    let painted = prefab.keep((materials, &bindings.exported), || {
        let (assets, mut warnings) = (&mut context.assets, Vec::new());
        let parts = paint::paint(
            &nodes,
            &bindings.exported,
            assets,
            &mut fonts.fonts,
            &mut warnings,
        );
        (parts, warnings)
    });
    context.warnings.extend_from_slice(&painted.1);
    let parts = painted.0.as_ref().map_err(Diagnostic::clone)?;
    context.pixels += parts.iter().map(Part::pixels).sum::<usize>();
    if let (Some(root), Some(class)) = (parts.first(), classes.get_mut(&name)) {
        let writer = Writer {
            generator,
            fonts,
            script: &mut class.script,
            class: &name,
            nodes: &nodes,
            bindings: &bindings,
            state: Default::default(),
        };
        class.panel = Some((file.clone(), writer.write(root, &context.classes)?));
        class.place = nodes[0].place.clone();
    }
    Ok(())
}

/// Shows the panel on a plain ground, with the author's code if there is any.
fn preview(file: &Source, classes: &Classes, generator: &mut Generator<'_>) {
    let name = names::class(file.stem());
    let class = classes
        .authors(&name)
        .map_or(names::generated(&name), str::to_owned);
    let area = "0 0 PICTURE_HEIGHT PICTURE_WIDTH";
    let code = format!(
        "(= speed 1) (Graph GRAPH_FILL_BOX {area} VISUAL_PLANE BLUE 0 0) \
        (Graph GRAPH_REDRAW_BOX {area}) ({class} show: self)"
    );
    generator.preview(file, &code);
}
