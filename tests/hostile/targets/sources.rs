//! The files that a project is made of.

use underbits::author::{Command, PlayFile, Player, Session, Setup};
use underbits::host::MemoryStorage;
use underbits::lang::{self, Diagnostic, Dialect, Source};
use underbits::player::settings::SettingsFile;
use underbits::project::art::colours::Colours;
use underbits::project::{self, Game, SourceTree, art, bundled, generated, music, words};
use underbits::resource::sound::Sound;
use underbits::resource::{Edition, ResourceType};

use super::stage::{self, MANOR};
use super::{Each, Target, files, input, one_in, project, show_all, shown, tree};

const SEEDS: &str = "tests/hostile/seeds";
const MANOR_FOLDER: &str = "tests/command_line/manor";
static MANOR_TREE: Each<SourceTree> = Each::new(|edition| project(Some(MANOR_FOLDER), edition));
static EMPTY: Each<SourceTree> = Each::new(|edition| project(None, edition));

fn with(tree: &SourceTree, name: &str, bytes: &[u8]) -> SourceTree {
    let mut tree = tree.clone();
    tree.insert(name, bytes.to_vec());
    tree
}

fn build_and_play(tree: &SourceTree) -> bool {
    shown(Game::of_project(tree)).is_some_and(|game| stage::play(game.resources, 60))
}

fn are_mere_warnings(problems: &[Diagnostic]) -> bool {
    show_all(problems);
    !problems.iter().any(Diagnostic::is_error)
}

pub const SCRIPT: Target = Target {
    name: "script",
    seeds: |_| {
        let folders = ["tests/language", "tests/game_files/early", MANOR_FOLDER];
        files(&[&folders[..], &[SEEDS]].concat(), &["sc"])
    },
    body: |edition, name, bytes| {
        let source = Source::game(name, String::from_utf8_lossy(bytes));
        let dialect = match name.starts_with("src/") {
            true => Dialect::Companion,
            false => Dialect::Underbits,
        };
        if one_in(8, bytes) {
            lang::index::outline(&source, dialect);
            lang::index_only(&stage::program(
                Source::game(name, lang::mend(&source.text)),
                dialect,
                edition,
            ));
        }
        if MANOR_TREE.of(edition).get(name).is_some() && one_in(8, bytes) {
            return build_and_play(&with(MANOR_TREE.of(edition), name, bytes));
        }
        let compiled = lang::compile(&stage::program(source, dialect, edition));
        are_mere_warnings(&compiled.diagnostics)
            && stage::play(stage::with_props(compiled, edition), 4)
    },
};

/// What a format makes is compiled only now and then, since that takes far longer.
fn generate(tree: SourceTree, bytes: &[u8]) -> bool {
    are_mere_warnings(&generated::problems(&tree)) && (!one_in(16, bytes) || build_and_play(&tree))
}

/// The manor, with the files of `folder` that others of their kind refer to.
fn manor_with(folder: &str, top: &str, extensions: &[&str], edition: Edition) -> SourceTree {
    let mut manor = MANOR_TREE.of(edition).clone();
    for file in tree(folder).files().filter(|file| file.is_under(top)) {
        if extensions.iter().any(|it| file.has_extension(it)) {
            manor.insert(file.path(), file.bytes().to_vec());
        }
    }
    manor
}

pub const SCENES: Target = Target {
    name: "scenes",
    seeds: |_| files(&[SEEDS, "games/mothfall"], &["ls"]),
    body: |edition, name, bytes| {
        static TREE: Each<SourceTree> =
            Each::new(|edition| manor_with("games/mothfall", "scenes", &["png", "svg"], edition));
        name.ends_with(".ls") && generate(with(TREE.of(edition), name, bytes), bytes)
    },
};

/// Libraries read these, for scenes and panels alone.
pub const PHOTOS_AND_FONTS: Target = Target {
    name: "photos-and-fonts",
    seeds: |_| files(&[SEEDS], &["jpg", "ttf", "otf"]),
    body: |edition, name, bytes| {
        let (path, settings, scene) = match name.ends_with(".jpg") {
            true => ("a.jpg", "", "Load.img(a,a.jpg);Img.add(-,b,a,0,0,9,9,1);"),
            false => (
                "a.ttf",
                "[scenes]\nfont='a.ttf'",
                "Text.label(-,t,一二,0,0,30,#ffffff);",
            ),
        };
        let mut tree = with(MANOR_TREE.of(edition), path, bytes);
        let manifest = [tree.get("game.toml").unwrap().bytes(), settings.as_bytes()].concat();
        tree.insert("game.toml", manifest);
        tree.insert("scenes/a.ls", scene.as_bytes());
        let problems = generated::problems(&tree);
        show_all(&problems);
        problems.is_empty()
    },
};

pub const PANELS: Target = Target {
    name: "panels",
    seeds: |_| {
        let folders = ["games/mothfall", "tests/command_line/panels/vault", SEEDS];
        files(&folders, &["prefab", "meta"])
    },
    body: |edition, name, bytes| {
        static TREE: Each<SourceTree> =
            Each::new(|edition| manor_with("games/mothfall", "panels", &["png", "meta"], edition));
        let mut tree = with(TREE.of(edition), name, bytes);
        if name.ends_with(".meta") {
            let prefab = include_bytes!("../../../games/mothfall/panels/Result.prefab");
            tree.insert("panels/Result.prefab", &prefab[..]);
        }
        name.starts_with("panels/") && generate(tree, bytes)
    },
};

pub const TEMPLATES: Target = Target {
    name: "templates",
    seeds: |_| files(&["tests/library/spawning"], &["xml"]),
    body: |edition, name, bytes| {
        static TREE: Each<SourceTree> =
            Each::new(|edition| project(Some("tests/library/spawning"), edition));
        name.ends_with(".xml") && generate(with(TREE.of(edition), name, bytes), bytes)
    },
};

pub const PLAY: Target = Target {
    name: "play",
    seeds: |_| files(&[MANOR_FOLDER, "tests/graphics", "tests/saves"], &["play"]),
    body: |edition, name, bytes| {
        let parsed = PlayFile::parse(Source::game(name, String::from_utf8_lossy(bytes)));
        let Ok(mut file) = parsed.map_err(show_all) else {
            return false;
        };
        // A play file may ask for a day's play.
        file.steps.truncate(4);
        file.steps.retain(|step| {
            !matches!(
                step.command,
                Command::Wait(100..) | Command::Settle { .. } | Command::Until(_)
            )
        });
        if one_in(32, bytes) {
            let setup = Setup::new(file.options(stage::options()), |_| {});
            let storage = Box::new(MemoryStorage::default());
            let mut session = Session::new(MANOR.of(edition), storage, &setup).unwrap();
            let failure = Player::new(MANOR.of(edition), &mut session, None, &|_| None)
                .follow(&file)
                .err();
            show_all(failure.and_then(|failure| failure.step));
        }
        true
    },
};

pub const MUSIC: Target = Target {
    name: "music",
    seeds: |_| {
        files(
            &[SEEDS, "games/mothfall", "tests/library"],
            &["abc", "mid", "wav"],
        )
    },
    body: |edition, name, bytes| {
        let (pieces, _) = music::discover(&with(EMPTY.of(edition), name, bytes));
        let sound = pieces.first().and_then(|piece| shown(piece.convert()));
        let is_tune = pieces
            .iter()
            .all(|piece| piece.kind() == ResourceType::Sound);
        sound.is_some_and(|sound| {
            !is_tune || Sound::read_edition(&sound, edition).map(|_| true).unwrap()
        })
    },
};

pub const ART: Target = Target {
    name: "art",
    seeds: |_| {
        let folders = [SEEDS, MANOR_FOLDER, "games/system", "tests/kernel"];
        files(&folders, &["png", "svg", "gif", "ase", "bdf"])
    },
    body: |edition, name, bytes| {
        let (assets, problems) = art::discover(&with(EMPTY.of(edition), name, bytes));
        static COLOURS: Each<Colours> = Each::new(|edition| match edition {
            Edition::Sci11 => Colours::shared(Vec::new(), Vec::new()),
            _ => Colours::default(),
        });
        let colours = COLOURS.of(edition);
        show_all(problems);
        (assets.first()).is_some_and(|asset| match asset.kind {
            ResourceType::Pic => shown(art::picture::study(asset, None, colours)).is_some(),
            _ => shown(asset.convert(colours)).is_some(),
        })
    },
};

/// Word lists, the manifest, the lock file, `game.ini` and the player's settings.
pub const LISTS: Target = Target {
    name: "lists",
    seeds: |_| {
        let folders = [
            "games/system",
            "tests/library/spawning",
            "games/mothfall",
            "tests/command_line/hut",
        ];
        let mut seeds = files(&folders, &["txt", "toml", "lock"]);
        seeds.push(input(
            "settings.toml",
            include_bytes!("../../player/settings-v1.toml"),
        ));
        seeds.push(input(
            "game.ini",
            b"[Game]\r\nName=A\r\nCodepage=437\r\n[Script]\r\nn000=main\r\n",
        ));
        seeds
    },
    body: |edition, name, bytes| {
        let alone = with(&SourceTree::default(), name, bytes);
        let in_folder = || {
            let folder = tempfile::tempdir().unwrap();
            std::fs::write(folder.path().join(name), bytes).unwrap();
            folder
        };
        match name {
            "settings.toml" => {
                let (_, problems) = SettingsFile::new(in_folder().path()).load();
                show_all(&problems);
                problems.is_empty()
            }
            "game.ini" => {
                let folder = in_folder();
                let script = b"(script# 0) (public Game 0) (class Game)";
                std::fs::create_dir(folder.path().join("src")).unwrap();
                std::fs::write(folder.path().join("src/main.sc"), script).unwrap();
                shown(project::open(folder.path())).is_some()
            }
            "game.toml" => {
                shown(project::title(&alone)).is_some()
                    && (!one_in(16, bytes)
                        || build_and_play(&with(MANOR_TREE.of(edition), name, bytes)))
            }
            "numbers.lock" => {
                one_in(8, bytes) && build_and_play(&with(MANOR_TREE.of(edition), name, bytes))
            }
            "words.txt" => {
                are_mere_warnings(&words::build(&SourceTree::default(), &alone).diagnostics)
            }
            _ => are_mere_warnings(&words::build(bundled::library(), &alone).diagnostics),
        }
    },
};
