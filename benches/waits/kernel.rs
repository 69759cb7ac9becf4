//! The kernel calls that a player waits for: DrawPic, Parse and Said.

use std::hint::black_box;

use criterion::{BenchmarkId, Criterion};
use underbits::gfx::{Graphics, PictureOptions};
use underbits::project::{SourceTree, art, bundled, words};
use underbits::resource::picture::{Command, Point};
use underbits::resource::{ResourceType, Resources};
use underbits::said::{Language, Parser, PatternCache, compile_pattern};

use super::{group, inputs};

pub fn draw_pic(criterion: &mut Criterion) {
    let mut group = group(criterion, "DrawPic");
    let mut resources = Resources::default();
    let picture = art::discover(&bundled::starter("sci0", "game"))
        .0
        .into_iter();
    for asset in picture.filter(|asset| asset.kind == ResourceType::Pic) {
        resources.insert(
            ResourceType::Pic.id(1),
            asset.convert(&Default::default()).unwrap(),
        );
    }
    let (mut graphics, options) = (Graphics::new(resources), PictureOptions::default());
    group.bench_function("imported", |timer| {
        timer.iter(|| graphics.draw_picture(1, options).unwrap())
    });
    for fills in [100, 1000] {
        let commands = tiles(fills);
        group.bench_function(BenchmarkId::new("outlines and fills", fills), |timer| {
            timer.iter(|| graphics.paint_picture(black_box(&commands), options))
        });
    }
}

/// A picture as Sierra's are drawn: the page is cut into tiles by lines, and each is then filled.
fn tiles(count: usize) -> Vec<Command> {
    let columns = (2 * count).isqrt();
    let (width, height) = (320 / columns, 190 / count.div_ceil(columns));
    let corner = |tile: usize, across: usize, down: usize| Point {
        x: (tile % columns * width + across) as i16,
        y: (tile / columns * height + down) as i16,
    };
    let mut commands = vec![Command::Colour(Some(0))];
    for tile in 0..count {
        let far = corner(tile, width, height);
        commands.push(Command::Line(corner(tile, width, 0), far));
        commands.push(Command::Line(corner(tile, 0, height), far));
    }
    for tile in 0..count {
        commands.push(Command::Colour(Some(17 + (tile % 6) as u8)));
        commands.push(Command::Priority(Some(1 + (tile % 14) as u8)));
        commands.push(Command::Fill(corner(tile, 2, 2)));
    }
    commands
}

/// The library's words, and so many more nouns.
fn language(nouns: usize) -> Language {
    let lines = (0..nouns).map(|noun| format!("noun: {}\n", inputs::word(noun)));
    let mut tree = SourceTree::default();
    tree.insert("words.txt", String::from_iter(lines).into_bytes());
    let built = words::build(bundled::library(), &tree);
    assert_eq!(built.diagnostics, []);
    Language::load(&built.into_resources().unwrap()).unwrap()
}

pub fn parser(criterion: &mut Criterion) {
    let mut group = group(criterion, "parser");
    let [thing, other] = [0, 1].map(inputs::word);
    for times in [1, 10] {
        let (language, mut parser) = (language(300 * times), Parser::default());
        let owners = format!(" of the {other}").repeat(2 * (times - 1));
        let line = format!("put the {thing}{owners} in the {other}");
        let words = line.split(' ').count();
        group.bench_function(BenchmarkId::new("Parse, by words", words), |timer| {
            timer.iter(|| parser.parse(&language, line.as_bytes()).unwrap())
        });

        let line = format!("put the {thing} in the {other}");
        parser.parse(&language, line.as_bytes()).unwrap();
        let patterns = Vec::from_iter((0..100 * times).map(|noun| {
            let text = format!("put,take[<in]/{}[/{other}]", inputs::word(noun));
            compile_pattern(&text, &language.vocabulary).unwrap()
        }));
        let mut cache = PatternCache::default();
        let mut said =
            |bytes: &Vec<u8>| parser.matches(&cache.read(bytes.iter().copied()).unwrap());
        let name = BenchmarkId::new("Said, by patterns", patterns.len());
        group.bench_function(name, |timer| {
            timer.iter(|| assert_eq!(patterns.iter().filter(|it| said(it)).count(), 1))
        });
    }
}
