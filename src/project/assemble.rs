//! Makes a game's resources from its source and the library's.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Arc;

use rayon::prelude::*;

use super::art::picture::{self, Picture, Usage};
use super::art::{self, Asset, Gallery};
use super::generated;
use super::manifest::Manifest;
use super::numbers::LOCK_NAME;
use super::recipe::Recipe;
use super::{
    Game, Numbers, ProjectError, SourceFile, SourceTree, bundled, music, save_name, words,
};
use crate::lang::{
    self, AssetKind, Diagnostic, Dialect, Environment, Origin, Part, Program, Source,
};
use crate::resource::patch::ADLIB_BANK;
use crate::resource::words::WORDS;
use crate::resource::{Edition, ResourceId, ResourceType};

/// The library's folder of scripts that only a lone script gets.
const LONE_FOLDER: &str = "lone";
/// The header that tells the library what `game.toml` says.
pub const SETTINGS_HEADER: &str = "system/settings.sh";
/// The art that the kernel knows by number.
pub(super) const SYSTEM_FONT: (ResourceType, &str) = (ResourceType::Font, "system");

/// What ScummVM will not start without, though it may be all zeros: the kernel's names, by which
/// it knows SCI0, and an AdLib bank.
pub(super) const BLANK_RESOURCES: [(ResourceId, usize); 2] = [
    (ResourceType::Vocab.id(999), 2),
    (ResourceType::Patch.id(3), 1344),
];

/// When art becomes resources.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Conversion {
    WhenNeeded,
    AtOnce,
}

/// [`lang::compile`], or something that also keeps what it learns.
pub(super) type Compiler<'a> = &'a mut dyn FnMut(&Program) -> lang::Compiled;

pub(super) fn project(
    tree: &SourceTree,
    room: Option<&str>,
    conversion: Conversion,
) -> Result<Game, ProjectError> {
    project_by(tree, room, conversion, &mut lang::compile)
}

pub(super) fn project_by(
    tree: &SourceTree,
    room: Option<&str>,
    conversion: Conversion,
    compiler: Compiler<'_>,
) -> Result<Game, ProjectError> {
    let (manifest, manifest_file) = Manifest::read(tree)?;
    let mut assembly = Assembly::new(tree, manifest.title.get_ref());
    assembly.game.save_name =
        save_name::of_project(manifest.title.get_ref(), manifest.id.as_deref());
    if let Some(lock) = tree.get(LOCK_NAME) {
        assembly.game.numbers = Numbers::read(&lock.source()?)?;
    }

    let scripts = || {
        tree.files()
            .filter(|file| file.has_extension("sc"))
            .map(SourceFile::stem)
    };
    let mut find_room = |room: &str, span: Option<Range<usize>>| {
        let room = room.strip_suffix(".sc").unwrap_or(room);
        if scripts().any(|name| name == room) {
            return Some(room.to_owned());
        }
        let mut problem = Diagnostic::error(format!(
            "there is no room `{room}`: no script is called {room}.sc"
        ));
        if let Some(span) = span {
            problem = problem.label(&manifest_file, span, "");
        }
        assembly.problems.push(problem.suggest(room, scripts()));
        None
    };
    let first_room = find_room(
        room.unwrap_or(manifest.first_room.get_ref()),
        room.is_none().then(|| manifest.first_room.span()),
    );
    assembly.game.bench_room =
        (manifest.bench_room).and_then(|room| find_room(room.get_ref(), Some(room.span())));
    if let Some(room) = first_room {
        assembly.first_room = format!("(room {room})");
    }
    assembly.settings_origin = Some((
        manifest_file,
        [manifest.title.span(), manifest.first_room.span()],
    ));
    assembly.finish(conversion, compiler)
}

/// The tree holds the script, and any art and words beside it.
pub(super) fn lone_script(
    tree: &SourceTree,
    name: &str,
    conversion: Conversion,
    compiler: Compiler<'_>,
) -> Result<Game, ProjectError> {
    tree.check_lone_target()?;
    // The file's name is no reason to refuse it, so the title keeps only what any font has.
    let title: String = name.chars().filter(char::is_ascii_graphic).collect();
    Assembly::new(tree, &title).finish(conversion, compiler)
}

struct Assembly<'a> {
    tree: &'a SourceTree,
    edition: Edition,
    library: &'static SourceTree,
    game: Game,
    /// An expression of the script language.
    first_room: String,
    /// Statements from the other formats.
    set_up: String,
    /// `game.toml`, and where in it each line of the settings header comes from. A lone script
    /// has none.
    settings_origin: Option<(Source, [Range<usize>; 2])>,
    /// They wait for the compiler, which says what their layers are to the scripts.
    pictures: Vec<Asset>,
    parts: BTreeMap<String, Vec<Part>>,
    /// The views that take a picture's colours.
    room_views: Vec<Asset>,
    gallery: Gallery,
    /// Those of all other art, the music, and what the other formats draw.
    recipes: Vec<Recipe>,
    problems: Vec<Diagnostic>,
}

impl<'a> Assembly<'a> {
    fn new(tree: &'a SourceTree, title: &str) -> Assembly<'a> {
        let edition = tree.edition();
        Assembly {
            tree,
            edition,
            library: bundled::library_for(edition),
            game: Game {
                title: title.into(),
                ..Game::default()
            },
            first_room: "0".into(),
            set_up: String::new(),
            settings_origin: None,
            pictures: Vec::new(),
            parts: BTreeMap::new(),
            room_views: Vec::new(),
            gallery: Gallery::default(),
            recipes: Vec::new(),
            problems: Vec::new(),
        }
    }

    fn finish(
        mut self,
        conversion: Conversion,
        compiler: Compiler<'_>,
    ) -> Result<Game, ProjectError> {
        let mut unreadable = Vec::new();
        let [scripts, headers] = ["sc", "sh"].map(|kind| self.sources(kind, &mut unreadable));
        let words = words::build(self.library, self.tree);
        self.problems.extend(words.diagnostics);
        let mut environment = Environment {
            edition: self.edition,
            vocabulary: words.vocabulary,
            script_numbers: self.game.numbers.of_kind(ResourceType::Script),
            ..Environment::default()
        };
        let assets = self.assets();
        for asset in assets.iter().cloned() {
            if let Err(problem) = self.add_asset(asset, &mut environment) {
                self.problems.push(problem);
            }
        }
        self.problems.extend(super::unread::warnings(self.tree));
        let (pieces, problems) = music::discover(self.tree);
        self.problems.extend(problems);
        for piece in pieces {
            if let Err(problem) = self.add_sound(piece, &mut environment) {
                self.problems.push(problem);
            }
        }
        let generated = self.generate(&assets, &mut environment);
        // Without a file that cannot be read, every use of its names would be an error too.
        let is_whole = unreadable.is_empty();
        self.problems.extend(unreadable);
        self.read_layer_names(&mut environment);
        let scripts = match generated.filter(|_| is_whole) {
            Some(generated) => {
                let program = Program {
                    scripts: [scripts, generated].concat(),
                    headers: [vec![self.settings_header()], headers].concat(),
                    environment,
                };
                self.compile(&program, compiler)
            }
            None => Vec::new(),
        };
        let blanks = BLANK_RESOURCES.map(|(id, size)| (id, vec![0; size]));
        let for_sci0 =
            (words.resources.into_iter().chain(blanks)).filter(|_| self.edition != Edition::Sci11);
        for (id, bytes) in scripts.into_iter().chain(for_sci0) {
            self.game.resources.insert(id, bytes);
        }
        self.add_coloured_art();
        if conversion == Conversion::AtOnce {
            self.convert_all();
        }
        self.game.resources.insert(ADLIB_BANK, music::bank());
        if self.problems.iter().any(Diagnostic::is_error) {
            return Err(ProjectError::Problems(self.problems));
        }
        Ok(Game {
            warnings: self.problems,
            ..self.game
        })
    }

    /// The game's art replaces the library's of the same kind and name.
    fn assets(&mut self) -> Vec<Asset> {
        let mut assets = BTreeMap::new();
        for (found, problems) in [self.library, self.tree].map(art::discover) {
            assets.extend(
                found
                    .into_iter()
                    .map(|asset| ((asset.kind, asset.name.clone()), asset)),
            );
            self.problems.extend(problems);
        }
        assets.into_values().collect()
    }

    fn add_asset(&mut self, asset: Asset, environment: &mut Environment) -> Result<(), Diagnostic> {
        let numbers = &mut self.game.numbers;
        let id = match (asset.kind, asset.name.as_str()) {
            SYSTEM_FONT => asset.kind.id(0),
            (ResourceType::Palette, _) => return Ok(self.gallery.set_interface(&asset)?),
            (ResourceType::Cursor, name) if self.edition == Edition::Sci11 => {
                let kind = ResourceType::View;
                kind.id(numbers.assign(kind, &format!("cursor/{name}"))?)
            }
            (kind, name) => kind.id(numbers.assign(kind, name)?),
        };
        if let Ok(kind) = asset.kind.to_string().parse() {
            environment
                .assets
                .insert((kind, asset.name.clone()), id.number);
        }
        match asset.kind {
            ResourceType::Font => {
                (environment.fonts).insert(asset.name.clone(), asset.characters()?);
                self.add(id, Recipe::new(asset, |it| it.convert(&Default::default())));
            }
            ResourceType::Pic => {
                self.pictures.push(asset.clone());
                // They are kept, and so will be ready for `read_layer_names`.
                rayon::spawn(move || _ = picture::layer_names(&asset));
            }
            _ if self.edition == Edition::Sci11 && asset.home.is_some() => {
                self.room_views.push(asset)
            }
            _ => self.gallery.add_asset(id, asset),
        }
        Ok(())
    }

    fn read_layer_names(&mut self, environment: &mut Environment) {
        let names: Vec<_> = self.pictures.par_iter().map(picture::layer_names).collect();
        for (asset, names) in std::mem::take(&mut self.pictures).into_iter().zip(names) {
            match names {
                Ok(names) => {
                    environment.layers.insert(asset.name.clone(), names);
                    self.pictures.push(asset);
                }
                Err(problem) => self.problems.push(problem.into()),
            }
        }
    }

    /// Only the scripts can say what of the pictures needs the shared colours.
    fn add_coloured_art(&mut self) {
        let overlays = match self.edition {
            Edition::Sci11 => picture::overlays(self.tree),
            _ => Default::default(),
        };
        let mut pictures = Vec::new();
        for asset in std::mem::take(&mut self.pictures) {
            let is_its_own = |view: &mut Asset| view.home.as_ref() == Some(&asset.name);
            let usage = Usage {
                views: self.room_views.extract_if(.., is_its_own).collect(),
                parts: self.parts.remove(&asset.name).unwrap_or_default(),
                is_overlay: overlays.contains(&asset.name),
            };
            (usage.sample(&asset).into_iter()).for_each(|sample| self.gallery.share(sample));
            pictures.push((asset, usage));
        }
        let (colours, views) = std::mem::take(&mut self.gallery).finish(self.edition);
        self.game.colours = colours;
        (views.into_iter()).for_each(|(id, recipe)| self.add(id, recipe));
        for (asset, usage) in pictures {
            if let Err(problem) = self.add_picture(asset, usage) {
                self.problems.push(problem);
            }
        }
    }

    fn add_picture(&mut self, asset: Asset, usage: Usage) -> Result<(), Diagnostic> {
        let colours = self.game.colours.clone();
        let picture = Arc::new(Picture::new(asset, usage, colours, &mut self.game.numbers)?);
        self.problems.extend(picture.idle_files());
        picture.add_to(&mut self.game.resources)?;
        self.game.pictures.insert(picture.number, picture);
        Ok(())
    }

    fn add_sound(
        &mut self,
        piece: music::Piece,
        environment: &mut Environment,
    ) -> Result<(), Diagnostic> {
        let (kind, name) = (ResourceType::Sound, piece.name());
        let number = self.game.numbers.assign(kind, name)?;
        (environment.assets).insert((AssetKind::Sound, name.into()), number);
        self.add(
            piece.kind().id(number),
            Recipe::new(piece, music::Piece::convert),
        );
        Ok(())
    }

    fn add(&mut self, id: ResourceId, recipe: Recipe) {
        recipe.add_to(&mut self.game.resources, id);
        self.recipes.push(recipe);
    }

    fn convert_all(&mut self) {
        let pictures = self.game.pictures.par_iter();
        let of_pictures = pictures.filter_map(|(_, picture)| picture.scene().err());
        let of_others = self.recipes.par_iter().filter_map(Recipe::problem);
        let problems: Vec<_> = of_others.chain(of_pictures).collect();
        self.problems.extend(problems);
    }

    /// The scripts that the other formats make. Without them, their names would be errors too.
    fn generate(&mut self, assets: &[Asset], environment: &mut Environment) -> Option<Vec<Source>> {
        let made = generated::generate(self.tree, assets, &mut self.game.numbers);
        let is_whole = !made.problems.iter().any(Diagnostic::is_error);
        environment.assets.extend(made.names);
        self.set_up = made.set_up;
        if is_whole {
            self.gallery.append(made.gallery);
        }
        for (id, recipe) in made.resources.into_iter().filter(|_| is_whole) {
            self.add(id, recipe);
        }
        for mut problem in made.problems {
            self.place_for_reader(&mut problem);
            self.problems.push(problem);
        }
        is_whole.then_some(made.scripts)
    }

    fn compile(&mut self, program: &Program, compiler: Compiler<'_>) -> Vec<(ResourceId, Vec<u8>)> {
        let compiled = compiler(program);
        for mut problem in compiled.diagnostics {
            self.place_for_reader(&mut problem);
            self.problems.push(problem);
        }
        // Script 0 is whichever files hold the game object or ask for it, so it is nobody's to keep.
        for (name, &number) in compiled.script_numbers.iter().filter(|entry| *entry.1 != 0) {
            self.game
                .numbers
                .keep(ResourceType::Script.id(number), name);
        }
        self.game.scripts = compiled.script_numbers;
        match compiled.vocabulary.write() {
            _ if self.edition == Edition::Sci11 => {}
            Ok(bytes) => self.game.resources.insert(WORDS, bytes),
            Err(error) => self.problems.push(Diagnostic::error(error.to_string())),
        }
        self.parts = compiled.parts;
        compiled.resources
    }

    /// The compiler gets paths within the project, because they go into the resources, which
    /// must not depend on where the project lies.
    fn sources(&self, extension: &str, unreadable: &mut Vec<Diagnostic>) -> Vec<Source> {
        let is_lone = self.settings_origin.is_none();
        let library = self
            .library
            .files()
            .filter(|file| is_lone || !file.is_under(LONE_FOLDER));
        let library =
            library.map(|file| (file, format!("system/{}", file.path()), Origin::Library));
        let game = self
            .tree
            .files()
            .filter(|file| !is_lone || !file.is_under("art"))
            .map(|file| (file, file.path().to_owned(), Origin::Game));
        let mut sources = Vec::new();
        for (file, path, origin) in library
            .chain(game)
            .filter(|(file, ..)| file.has_extension(extension))
        {
            match file.text() {
                // Shell scripts end in .sh too.
                Ok(text) if text.starts_with("#!") => {}
                Ok(text) => {
                    let source = sources.push_mut(file.script(&text));
                    (source.origin, source.path) = (origin, path.into());
                    lang::read_ahead(source, Dialect::Underbits);
                }
                Err(error) => unreadable.push(Diagnostic::error(error.to_string())),
            }
        }
        sources
    }

    fn settings_header(&self) -> Source {
        let (title, first_room) = (quoted(&self.game.title), &self.first_room);
        let text = format!(
            "(define GAME_TITLE {title})\n(define FIRST_ROOM {first_room})\n\
            (define GENERATED_SET_UP (if TRUE {}))\n",
            self.set_up
        );
        Source::library(SETTINGS_HEADER, text)
    }

    /// Points a problem at files as the author can open them.
    fn place_for_reader(&self, problem: &mut Diagnostic) {
        for label in &mut problem.labels {
            if label.file.origin == Origin::Game {
                if let Some(file) = self.tree.get(&label.file.path) {
                    label.file.path = file.shown_path().into();
                }
            } else if let (SETTINGS_HEADER, Some((manifest, spans))) =
                (&*label.file.path, &self.settings_origin)
            {
                label.range = spans[usize::from(label.line() > 1)].clone();
                label.file = manifest.clone();
            }
        }
    }
}

/// The text as a string of the script language, on one line.
fn quoted(text: &str) -> String {
    let escaped = text.chars().map(|character| match character {
        '"' | '\\' | '_' => format!("\\{character}"),
        _ if character.is_whitespace() => " ".into(),
        _ => character.into(),
    });
    format!("\"{}\"", escaped.collect::<String>())
}
