//! SCI's resources. Each takes the place of a sound one in a small game that uses it.

use std::sync::LazyLock;

use underbits::resource::ResourceType::{self, *};
use underbits::resource::{Edition, ResourceId, Resources, survey};
use underbits::said::{self, Language, Parser, Pattern};

use super::stage::{self, MANOR};
use super::{Each, Input, Target, input, shown};

fn name_of(id: ResourceId) -> String {
    format!("{}.{}", id.kind, id.number)
}

fn seeds(game: &Resources, is_wanted: impl Fn(ResourceId) -> bool) -> Vec<Input> {
    let ids = game.ids().filter(|&id| is_wanted(id));
    Vec::from_iter(ids.map(|id| input(name_of(id), game.get(id).unwrap())))
}

/// `None` if the game has no resource of that name.
fn replaced(game: &Resources, name: &str, bytes: &[u8]) -> Option<Resources> {
    let mut changed = game.clone();
    changed.insert(game.ids().find(|&id| name_of(id) == name)?, bytes);
    Some(changed)
}

fn play(game: &Resources, name: &str, bytes: &[u8], steps: usize) -> bool {
    replaced(game, name, bytes).is_some_and(|game| stage::play(game, steps))
}

/// The seeds of one kind, each in the place of the first.
fn all_as_first(game: &Resources, kind: ResourceType) -> Vec<Input> {
    let ids = game.ids().filter(|id| id.kind == kind);
    Vec::from_iter(ids.map(|id| input(name_of(kind.id(0)), game.get(id).unwrap())))
}

static VIEWER: Each<Resources> =
    Each::new(|edition| stage::game(include_str!("viewer.sc"), edition));

/// Views, fonts and cursors.
pub const VIEW: Target = Target {
    name: "view",
    seeds: |edition| {
        [View, Font, Cursor]
            .map(|kind| all_as_first(VIEWER.of(edition), kind))
            .concat()
    },
    body: |edition, name, bytes| play(VIEWER.of(edition), name, bytes, 12),
};

static GALLERY: Each<Resources> = Each::new(|edition| {
    let script = "(procedure (main) (DrawPic 0 100) (DrawPic 0 $4000 0 1) (CoordPri 90)
        (CoordPri 1 7) (OnControl 4 0 0 320 190) (Animate 0))";
    stage::game(script, edition)
});

/// Pictures and palettes.
pub const PICTURE: Target = Target {
    name: "picture",
    seeds: |edition| {
        let every_command = b"\xF0\x01\xF2\x03\xFB\x04\xF6\x00\x10\x10\x10\x20\x80\xF5\x00\x40\x40\x85\x10\
            \xF7\x00\x50\x50\x19\x77\xF8\x00\x05\x90\xF9\x23\xFA\x10\x00\x60\x60\xF4\x04\x00\x70\x70\x06\x11\
            \xF9\x17\xFD\x10\x3F\xBD\x05\x05\xF1\xF3\xFC\xFE\x00\x01\x12\xFE\x03\x01\xFF";
        let (game, drawn) = (
            GALLERY.of(edition),
            input(name_of(Pic.id(0)), every_command),
        );
        [
            all_as_first(game, Pic),
            seeds(game, |id| id.kind == Palette),
            vec![drawn],
        ]
        .concat()
    },
    body: |edition, name, bytes| play(GALLERY.of(edition), name, bytes, 2),
};

static CONCERT: Each<Resources> =
    Each::new(|edition| stage::game(include_str!("concert.sc"), edition));

/// Sounds, the bank of instruments, digital audio, its maps and lip movements.
pub const SOUND: Target = Target {
    name: "sound",
    seeds: |edition| {
        let is_wanted = |id: ResourceId| {
            [Patch, Audio, Map, Sync].contains(&id.kind) || id == Sound.id(stage::RECORDING)
        };
        [
            all_as_first(CONCERT.of(edition), Sound),
            seeds(CONCERT.of(edition), is_wanted),
        ]
        .concat()
    },
    body: |edition, name, bytes| play(CONCERT.of(edition), name, bytes, 20),
};

static TALK: LazyLock<Resources> = LazyLock::new(|| {
    let script = "(procedure (main &tmp noun [line 40])
        (for ((= noun 1)) (< noun 3) ((++ noun))
          (Message 2 1 noun 1 1 1) (Message 3 1 noun 1 1 1) (Message 0 1 noun 1 1 1 @line)
          (Message 6) (Message 1) (Message 1 @line) (Message 7) (Message 8 @line)))";
    stage::game(script, Edition::Sci11)
});

const LINES: [&str; 5] = [
    "look",
    "take the candles",
    "put it in the coin with 3 coins",
    "quickly give the rat a candle",
    "look at look at look under under under coin coin coin",
];
const PATTERNS: [&str; 3] = [
    "look[<at]/coin,(candle<it)",
    "take,put/*/!*>",
    "[look]<under[/coin]",
];

/// Words, suffixes, the grammar, and Said patterns as text and as bytes. SCI1.1 has messages.
pub const VOCABULARY: Target = Target {
    name: "vocabulary",
    seeds: |edition| {
        if edition == Edition::Sci11 {
            return seeds(&TALK, |id| id.kind == Message);
        }
        let words = Language::load(&MANOR.of(Edition::Late).resources)
            .unwrap()
            .vocabulary;
        let mut seeds = seeds(&MANOR.of(Edition::Late).resources, |id| {
            id.kind == Vocab && id.number < 990
        });
        seeds.extend(LINES.map(|line| input("line", line.as_bytes())));
        for pattern in PATTERNS {
            seeds.push(input("pattern", pattern.as_bytes()));
            seeds.extend(said::encode_pattern(pattern, &words).map(|bytes| input("said", &bytes)));
        }
        seeds
    },
    body: |edition, name, bytes| {
        if edition == Edition::Sci11 {
            return play(&TALK, name, bytes, 1);
        }
        static LANGUAGE: LazyLock<Language> =
            LazyLock::new(|| Language::load(&MANOR.of(Edition::Late).resources).unwrap());
        let compile = |text: &str| shown(said::compile_pattern(text, &LANGUAGE.vocabulary));
        let try_out = |language: &Language, lines: &[&[u8]], pattern: Option<Vec<u8>>| {
            let (mut parser, pattern) = (Parser::default(), pattern.and_then(Pattern::read));
            for (line, pattern) in lines
                .iter()
                .filter_map(|line| Some((line, pattern.as_ref()?)))
            {
                _ = (parser.parse(language, line), parser.matches(pattern));
                _ = (pattern.covers(pattern), pattern.example(&mut |_| 0));
            }
            pattern.is_some()
        };
        let lines = LINES.map(str::as_bytes);
        match name {
            "line" => try_out(&LANGUAGE, &[bytes], compile("look/*")),
            "pattern" => try_out(&LANGUAGE, &lines, compile(&String::from_utf8_lossy(bytes))),
            "said" => try_out(&LANGUAGE, &lines, Some(bytes.into())),
            _ => (replaced(&MANOR.of(Edition::Late).resources, name, bytes))
                .and_then(|game| shown(Language::load(&game)))
                .is_some_and(|language| try_out(&language, &lines, compile("look/*"))),
        }
    },
};

static MACHINERY: Each<Resources> =
    Each::new(|edition| stage::game(include_str!("machinery.sc"), edition));

fn is_code(id: ResourceId) -> bool {
    [Script, Heap, Text, Debug].contains(&id.kind) || (id.kind == Vocab && id.number > 990)
}

/// Scripts, their texts and debugging information, and the tables of classes and selectors.
pub const BYTECODE: Target = Target {
    name: "bytecode",
    seeds: |edition| seeds(MACHINERY.of(edition), is_code),
    body: |edition, name, bytes| {
        replaced(MACHINERY.of(edition), name, bytes).is_some_and(|game| {
            if super::one_in(16, bytes) {
                super::show_all(survey(&game));
            }
            stage::play(game, 6)
        })
    },
};
