//! Makes a record: compares the state of a game with what it was just before the first room.

use rustc_hash::FxHashMap;

use super::load::opening;
use super::names::{Names, is_library};
use super::{Changes, Datum, Name, Properties, Record, RecordError, Stance, lasting};
use crate::author::observer::{CURRENT_ROOM, EGO, PREVIOUS_ROOM_NUMBER, ROOM_NUMBER, USER};
use crate::host::MemoryStorage;
use crate::machine::{Options, Value};
use crate::project::Game;
use crate::resource::script::header;
use crate::resource::{ResourceType, text};
use crate::vm::{Heap, Kind};

/// A build just before its first room, which is what records are differences from.
pub(super) struct Baseline {
    heap: Heap,
    names: Names,
    seed: u32,
}

impl Record {
    /// `heap` is from a moment between two cycles, or just before a room is entered. `options` are
    /// those that the game was started with.
    pub fn take(game: &Game, heap: &Heap, options: Options) -> Result<Record, RecordError> {
        Baseline::of(game, options)?.record(game, heap)
    }
}

impl Baseline {
    pub fn of(game: &Game, options: Options) -> Result<Baseline, RecordError> {
        let start = opening(game, options, &mut MemoryStorage::default())?;
        Ok(Baseline {
            heap: with_every_script(start.heap()),
            names: Names::of(start.heap()),
            seed: options.seed,
        })
    }

    pub fn record(&self, game: &Game, heap: &Heap) -> Result<Record, RecordError> {
        let number = heap.global(ROOM_NUMBER).unsigned();
        let room = (game.room_name(number)).ok_or(RecordError::NoRoom(number.to_string()))?;
        let numbers = |global, properties: &[&str]| {
            let number =
                |&name: &&str| Some((name.into(), heap.property(heap.global(global), name)?.int()));
            properties.iter().filter_map(number).collect()
        };
        let stance = (!heap.global(CURRENT_ROOM).is_null()).then(|| Stance {
            ego: numbers(EGO, &lasting::EGO_STANCE),
            user: numbers(USER, &lasting::USER_STANCE),
            running: running(&self.names, heap).cloned().collect(),
        });
        let previous_room = game.room_name(heap.global(PREVIOUS_ROOM_NUMBER).unsigned());
        Ok(Record {
            room: room.into(),
            previous_room: previous_room.map(String::from),
            seed: self.seed,
            stance,
            changes: Changes::between(&self.heap, heap, game, &self.names),
        })
    }
}

/// See [`Stance::running`].
pub(super) fn running<'n>(names: &'n Names, heap: &Heap) -> impl Iterator<Item = &'n Name> {
    let script = heap.property(heap.global(CURRENT_ROOM), "script");
    let list = (names.value(heap, "sequences")).and_then(|all| heap.property(all, "elements"));
    let sequences = heap
        .lists
        .members(list.unwrap_or_default())
        .into_iter()
        .flatten();
    let owners = sequences.filter_map(|sequence| heap.property(sequence, "owner"));
    (script.into_iter().chain(owners)).filter_map(|object| names.of_object(heap.species(object)))
}

pub(super) fn with_every_script(heap: &Heap) -> Heap {
    let mut whole = heap.clone();
    let resources = heap.program().resources();
    for id in resources.ids().filter(|id| id.kind == ResourceType::Script) {
        // A script that cannot be loaded has no state.
        whole.load(id.number).ok();
    }
    whole
}

/// A disposed one counts: the library's own ego is disposed of with each room, and lives on.
fn is_clone(heap: &Heap, value: Value) -> bool {
    ![value, Value::NULL].contains(&heap.species(value))
}

impl Changes {
    /// What makes `now` of `before`. Both are states of one build, `before` [`with_every_script`].
    pub(super) fn between(before: &Heap, now: &Heap, game: &Game, names: &Names) -> Changes {
        let comparison = Comparison {
            before,
            now,
            game,
            names,
            held: FxHashMap::default(),
            clones: Vec::new(),
            clone_indexes: FxHashMap::default(),
        };
        comparison.changes()
    }
}

struct Comparison<'a> {
    /// With every script loaded.
    before: &'a Heap,
    now: &'a Heap,
    game: &'a Game,
    names: &'a Names,
    /// For each clone that a global has held from the start: its name, and its earlier self.
    held: FxHashMap<Value, (Name, Value)>,
    /// The other clones that have been met, each with its original's name.
    clones: Vec<(Value, Name)>,
    clone_indexes: FxHashMap<Value, usize>,
}

impl Comparison<'_> {
    fn changes(mut self) -> Changes {
        let (before, now, names) = (self.before, self.now, self.names);
        let mut changes = Changes::default();
        let variables = Vec::from_iter(names.variables.iter().filter(|(name, variable)| {
            self.outlasts_room(variable.script)
                && !lasting::is_of_prefab(name)
                && (!is_library(name) || lasting::GLOBALS.contains(&name.as_str()))
        }));
        for (name, _) in &variables {
            if let (Some(old), Some(new)) = (names.value(before, name), names.value(now, name))
                && is_clone(now, new)
                && is_clone(before, old)
                && now.species(new) == before.species(old)
            {
                self.held.entry(new).or_insert((format!("@{name}"), old));
            }
        }
        for (name, variable) in variables {
            let pairs = before
                .variables(variable.script)
                .iter()
                .zip(now.variables(variable.script));
            let elements = (0..variable.size).zip(pairs.skip(variable.index.into()));
            let changed = Vec::from_iter(
                elements
                    .filter_map(|(index, (&old, &new))| Some((index, self.change("", old, new)?))),
            );
            if !changed.is_empty() {
                changes.variables.insert(name.clone(), changed);
            }
        }

        let declared = (names.objects.iter())
            .filter(|(name, object)| {
                self.outlasts_room(object.script) && !lasting::is_of_prefab(name)
            })
            .map(|(name, object)| (object.value, (name.clone(), object.value)));
        let mut objects = Vec::from_iter(declared.chain(self.held.clone()));
        objects.sort_by(|(_, (one, _)), (_, (other, _))| one.cmp(other));
        for (new, (name, old)) in objects {
            let properties = self.changed_properties(old, new);
            if !properties.is_empty() {
                changes.objects.insert(name, properties);
            }
        }
        // A clone's properties can bring more clones to light.
        while let Some((clone, original)) = self.clones.get(changes.clones.len()).cloned() {
            let properties = self.changed_properties(now.species(clone), clone);
            changes.clones.push((original, properties));
        }
        changes
    }

    fn outlasts_room(&self, script: u16) -> bool {
        self.now.is_loaded(script) && script != self.now.global(ROOM_NUMBER).unsigned()
    }

    fn changed_properties(&mut self, old: Value, new: Value) -> Properties {
        let pairs = (self.before.properties(old).into_iter()).zip(self.now.properties(new));
        let mut changed = Properties::new();
        for ((_, old_value), (name, value)) in pairs.skip(header::NAME) {
            let may_differ =
                old_value != value || matches!(value.kind(), Kind::List | Kind::Object);
            if may_differ
                && !lasting::is_of_prefab(&name)
                && self.lasts(new, &name)
                && let Some(datum) = self.change(&name, old_value, value)
            {
                changed.insert(name, datum);
            }
        }
        changed
    }

    fn lasts(&self, object: Value, property: &str) -> bool {
        if let Some(name) = self.names.of_object(object).filter(|name| is_library(name)) {
            let mut objects = lasting::OBJECTS.iter();
            return objects.any(|(own, properties)| own == name && properties.contains(&property));
        }
        let places_ego = lasting::EGO_STANCE.contains(&property)
            || property == lasting::EGO_ARRIVAL && self.now.global(CURRENT_ROOM).is_null();
        let was_dropped =
            || (self.now.property(object, lasting::DROPPED[0])).is_some_and(|flag| !flag.is_null());
        lasting::PROPERTIES.contains(&property)
            || lasting::DROPPED.contains(&property) && was_dropped()
            || places_ego && object == self.now.global(EGO)
            || self.names.is_games_own(self.now, object, property)
    }

    /// Nothing if the value is as it was, or has no name.
    fn change(&mut self, property: &str, old: Value, new: Value) -> Option<Datum> {
        let earlier_self = self.held.get(&new).map_or(new, |&(_, earlier)| earlier);
        match new.kind() {
            Kind::List => self.list_change(old, new),
            _ if earlier_self == old => None,
            _ => self.datum(property, new),
        }
    }

    /// The members that are still in their first order are left to the new build.
    fn list_change(&mut self, old: Value, new: Value) -> Option<Datum> {
        let members =
            |heap: &Heap, list| Vec::from_iter(heap.lists.members(list).into_iter().flatten());
        let mut added = members(self.now, new).into_iter().peekable();
        let mut removed = members(self.before, old);
        removed.retain(|member| added.next_if_eq(member).is_none());
        if removed.is_empty() && added.peek().is_none() && !old.is_null() {
            return None;
        }
        Some(Datum::List {
            removed: Vec::from_iter(
                removed
                    .into_iter()
                    .filter_map(|member| self.datum("", member)),
            ),
            added: added.filter_map(|member| self.datum("", member)).collect(),
        })
    }

    /// A number is known to mean a room or a view only by the property that holds it.
    fn datum(&mut self, property: &str, value: Value) -> Option<Datum> {
        let number = value.unsigned();
        match value.kind() {
            Kind::Integer => {
                let named = match property {
                    "owner" => self
                        .game
                        .room_name(number)
                        .map(|room| Datum::Room(room.into())),
                    "view" | "portrait" => {
                        (self.game.numbers.name_of(ResourceType::View.id(number)))
                            .map(|view| Datum::View(view.into()))
                    }
                    _ => None,
                };
                named.or(Some(Datum::Number(value.int())))
            }
            Kind::Object => self.object(value),
            Kind::Text => self
                .routine_text(value)
                .or_else(|| self.declared_text(value)),
            Kind::Address => self.address(value),
            Kind::List | Kind::Node | Kind::Unset => None,
        }
    }

    fn object(&mut self, object: Value) -> Option<Datum> {
        let held = self.held.get(&object).map(|(name, _)| name);
        if let Some(name) = self.names.of_object(object).or(held) {
            return Some(Datum::Object(name.clone()));
        }
        // A spawned object ends with its room, which spawns anew.
        if self.now.property(object, lasting::SPAWNED).is_some() {
            return None;
        }
        let original = self.names.of_object(self.now.species(object));
        let original = original.filter(|_| self.now.is_object(object))?;
        let index = self.clone_indexes.entry(object).or_insert_with(|| {
            self.clones.push((object, original.clone()));
            self.clones.len() - 1
        });
        Some(Datum::Clone(*index))
    }

    fn routine_text(&self, value: Value) -> Option<Datum> {
        let (script, address) = self.now.text_place(value)?;
        let mut routines = self
            .names
            .routines
            .iter()
            .filter(|(_, routine)| routine.script == script);
        routines.find_map(|(name, routine)| {
            Some(Datum::Text {
                position: routine.texts.iter().position(|&(own, _)| own == address)?,
                routine: name.clone(),
                words: text::decode(&self.now.string(value).ok()?),
            })
        })
    }

    fn declared_text(&self, value: Value) -> Option<Datum> {
        let (script, _) = self.now.text_place(value)?;
        let mut objects = self
            .names
            .objects
            .iter()
            .filter(|(_, object)| object.script == script);
        objects.find_map(|(name, object)| {
            let mut properties = self.before.properties(object.value).into_iter();
            Some(Datum::Declared {
                property: properties.find(|&(_, own)| own == value)?.0,
                object: name.clone(),
            })
        })
    }

    fn address(&self, pointer: Value) -> Option<Datum> {
        let (script, byte) = self.now.variable_place(pointer)?;
        self.names.variables.iter().find_map(|(name, variable)| {
            let byte = byte.checked_sub(2 * u32::from(variable.index))?;
            (variable.script == script && byte < 2 * u32::from(variable.size)).then(|| {
                Datum::Address {
                    variable: name.clone(),
                    byte: byte as u16,
                }
            })
        })
    }
}
