//! An object's properties, in the words of the source.

use super::layers::CONTROL_NAMES;
use super::overlay::{COOL, DIM, NOTABLE, PLAIN, Panel};
use super::run::Run;
use super::why::spell_pattern;
use crate::author::observer::CAST;
use crate::author::record::bare;
use crate::gfx::Rect;
use crate::machine::{Machine, Value};
use crate::resource::script::header;
use crate::resource::{ResourceType, said, text};
use crate::vm::Kind;

/// By bit, as `games/system/kernel.sh` calls them.
const SIGNAL_NAMES: [&str; 16] = [
    "SIG_STOP",
    "SIG_START",
    "SIG_STOPPED",
    "SIG_HIDE",
    "SIG_FIXED_PRIORITY",
    "SIG_BAKE",
    "SIG_REDRAW",
    "SIG_HIDDEN",
    "SIG_STATIC",
    "$0200",
    "SIG_BLOCKED",
    "SIG_FIXED_LOOP",
    "SIG_FIXED_CEL",
    "SIG_IGNORES_HORIZON",
    "SIG_IGNORES_ACTORS",
    "SIG_DELETE",
];
const SIDES: [&str; 4] = ["Left", "Top", "Right", "Bottom"];
/// Longer texts are cut short.
const SHOWN_LETTERS: usize = 60;

/// The members of the collection in a global.
pub(super) fn members(machine: &Machine, global: u16) -> Vec<Value> {
    let list = machine.property(machine.global(global), "elements");
    machine.list_members(list.unwrap_or_default())
}

pub(super) fn cast(machine: &Machine) -> Vec<Value> {
    members(machine, CAST)
}

fn sides(machine: &Machine, object: Value, prefix: &str) -> [Option<i16>; 4] {
    SIDES.map(|side| Some(machine.property(object, &format!("{prefix}{side}"))?.int()))
}

/// A rectangle such as `nsLeft` and the rest, on the screen.
pub(super) fn rect_of(machine: &Machine, object: Value, prefix: &str) -> Rect {
    let [left, top, right, bottom] = sides(machine, object, prefix).map(Option::unwrap_or_default);
    (machine.graphics().ports.picture()).to_screen(Rect::new(left, top, right, bottom))
}

pub(super) fn name_of(run: &Run, object: Value) -> String {
    match run.names.of_object(object) {
        Some(name) => bare(name).into(),
        None => run.machine().object_name(object).unwrap_or_default(),
    }
}

/// What differs from its class stands out.
pub(super) fn describe(run: &Run, object: Value) -> Panel {
    let (heap, mut panel) = (run.machine().heap(), Panel::default());
    let species = heap.species(object);
    let class = heap
        .superclass(object)
        .filter(|_| species == object)
        .unwrap_or(species);
    let relation = if species == object {
        "of"
    } else {
        "is a clone of"
    };
    panel.add(
        NOTABLE,
        format!(
            "{} {relation} {}",
            name_of(run, object),
            name_of(run, class)
        ),
    );
    if let Some(declared) = run
        .names
        .of_object(species)
        .and_then(|name| run.names.objects.get(name))
    {
        panel.add(DIM, format!("{}:{}", declared.file, declared.line));
    }
    if !heap.is_object(object) {
        panel.add(DIM, "It has been disposed of.");
    }
    let mut usual = Vec::new();
    // The names that the compiler makes up have a space.
    let properties = heap.properties(object).into_iter().skip(header::NAME);
    for (name, value) in properties.filter(|(name, _)| !name.contains(' ')) {
        let side = SIDES
            .iter()
            .find_map(|side| Some((name.strip_suffix(side)?, *side)));
        let rectangle =
            side.map(|(prefix, side)| (prefix, side, sides(run.machine(), object, prefix)));
        let line = match rectangle {
            Some((prefix, "Left", [Some(left), Some(top), Some(right), Some(bottom)])) => {
                format!("{prefix}Left..Bottom {left} {top} {right} {bottom}")
            }
            Some((.., [Some(_), Some(_), Some(_), Some(_)])) => continue,
            _ => format!("{name} {}", spell_value(run, &name, value)),
        };
        match heap.property(class, &name) == Some(value) {
            _ if name == "signal" => panel.add(COOL, line),
            true => usual.push(line),
            false => panel.add(PLAIN, line),
        }
    }
    panel.add(DIM, usual.join("\n"));
    panel
}

fn spell_value(run: &Run, property: &str, value: Value) -> String {
    let heap = run.machine().heap();
    match value.kind() {
        Kind::Integer => spell_number(run, property, value),
        Kind::Object => name_of(run, value),
        Kind::List => format!("a list of {}", run.machine().list_members(value).len()),
        Kind::Text | Kind::Address => {
            let bytes = heap.string(value).unwrap_or_default();
            // A pattern begins with a sign, or with the high byte of a word's group.
            let is_pattern = bytes
                .first()
                .is_none_or(|&first| !(b'\t'..0xF0).contains(&first));
            match heap
                .bytes(value)
                .ok()
                .and_then(said::read)
                .filter(|_| is_pattern)
            {
                Some(tokens) => spell_pattern(run, value, &tokens),
                None if bytes.len() > SHOWN_LETTERS => {
                    format!("\"{}...", text::decode(&bytes[..SHOWN_LETTERS]))
                }
                None => format!("\"{}\"", text::decode(&bytes)),
            }
        }
        kind => kind.to_string(),
    }
}

fn spell_number(run: &Run, property: &str, value: Value) -> String {
    let (game, number) = (&run.build.game, value.unsigned());
    let bits = |names: [&str; 16]| {
        let set = (0..).zip(names).filter(|(bit, _)| number & 1 << bit != 0);
        Some(
            Vec::from_iter(
                [format!("${number:04X}")]
                    .into_iter()
                    .chain(set.map(|(_, name)| name.into())),
            )
            .join(" "),
        )
    };
    let asset = |kind: ResourceType| {
        Some(format!(
            "({kind} {})",
            game.numbers.name_of(kind.id(number))?
        ))
    };
    let named = match property {
        "signal" => bits(SIGNAL_NAMES),
        "illegalBits" => bits(CONTROL_NAMES),
        "view" | "portrait" => asset(ResourceType::View),
        "picture" => asset(ResourceType::Pic),
        "music" => asset(ResourceType::Sound),
        "north" | "east" | "south" | "west" | "owner" | "to" => {
            game.room_name(number).map(|room| format!("(room {room})"))
        }
        _ => None,
    };
    named.unwrap_or(value.int().to_string())
}
