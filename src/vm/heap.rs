//! Everything that scripts can change: variables, objects and lists.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::memory::{MAX_WORDS, WINDOW, header_bits};
use super::object::{self, Touched, Word};
use super::program::{Member, ScriptIndex, Shape, ShapeId};
use super::{Cause, Kind, Lists, Location, Object, Program, Selector, Slip, Value};
use crate::resource::Edition;
use crate::resource::script::header;
use crate::resource::script_heap::{CLASS_SCRIPT, SELECTOR_TABLE};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum ScriptState {
    /// Its objects still work, and are made new when it is next asked for.
    Unloaded,
    Loaded,
    /// Asked for again, or cloned from. In ScummVM such a script cannot dispose of itself.
    Shared,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Heap {
    #[serde(skip)]
    pub(super) program: Arc<Program>,
    /// See [`super::memory`].
    pub(super) memory: Vec<Value>,
    /// Where the next new clone goes.
    pub(super) end: u32,
    pub(super) scripts: Vec<ScriptState>,
    /// Copies of the scripts whose strings have been written to, and the kernel's blocks.
    pub(super) written_scripts: BTreeMap<ScriptIndex, Vec<u8>>,
    pub(super) clones: Vec<Value>,
    /// Collected clones, by size.
    pub(super) free_clones: BTreeMap<u16, Vec<Value>>,
    pub lists: Lists,
    /// Clones made since the last collection.
    pub(super) new_clones: usize,
    #[serde(skip)]
    pub(super) touched: Touched,
}

#[cold]
pub(super) fn not_an_object(value: Value) -> Slip {
    Slip::WrongKind {
        found: value.kind(),
        wanted: Kind::Object,
    }
}

/// An object's header word and its shape.
#[inline]
pub(super) fn shape_of<'p>(
    program: &'p Program,
    memory: &[impl Word],
    object: Value,
) -> Option<(u32, &'p Shape)> {
    let header = memory.get(object.header_index())?.get().0;
    Some((header, program.shapes.get(usize::from(header as ShapeId))?))
}

#[inline]
pub(super) fn extent(object: Value, shape: &Shape) -> std::ops::Range<usize> {
    let start = object.header_index() + 1;
    start..start + usize::from(shape.size)
}

#[inline(always)]
pub(super) fn is_alive(
    program: &Program,
    memory: &[impl Word],
    scripts: &[ScriptState],
    value: Value,
) -> bool {
    shape_of(program, memory, value).is_some_and(|(header, shape)| {
        let unloaded =
            shape.object == value && scripts[usize::from(shape.script)] == ScriptState::Unloaded;
        header & header_bits::DISPOSED == 0 && !unloaded
    })
}

impl Heap {
    pub fn new(program: Arc<Program>) -> Self {
        Self {
            memory: vec![Value::NULL; program.statics_end as usize + WINDOW],
            end: program.statics_end,
            scripts: vec![ScriptState::Unloaded; program.scripts.len()],
            written_scripts: BTreeMap::new(),
            clones: Vec::new(),
            free_clones: BTreeMap::new(),
            lists: Lists::default(),
            new_clones: 0,
            touched: Touched::default(),
            program,
        }
    }

    pub fn program(&self) -> &Program {
        &self.program
    }

    /// 0 beyond memory.
    #[inline(always)]
    pub(super) fn word(&self, index: u32) -> Value {
        self.memory.get(index as usize).copied().unwrap_or_default()
    }

    #[inline(always)]
    pub(super) fn set_word(&mut self, index: u32, value: Value) {
        if let Some(word) = self.memory.get_mut(index as usize) {
            *word = value;
        }
    }

    #[inline(always)]
    pub(super) fn shape(&self, object: Value) -> Option<(u32, &Shape)> {
        shape_of(&self.program, &self.memory, object)
    }

    #[inline(always)]
    pub fn object(&self, value: Value) -> Result<Object<'_>, Slip> {
        object::open(&self.program, &self.memory, value).ok_or_else(|| not_an_object(value))
    }

    /// False also for a disposed clone and for an object of an unloaded script.
    pub fn is_object(&self, value: Value) -> bool {
        is_alive(&self.program, &self.memory, &self.scripts, value)
    }

    fn member(&self, object: Value, selector: u16) -> Option<Member> {
        self.program
            .member(self.shape(object)?.0 as ShapeId, selector)
    }

    pub fn responds_to(&self, object: Value, selector: u16) -> bool {
        self.member(object, selector).is_some()
    }

    /// For tools: it looks the name up each time.
    pub fn property(&self, object: Value, name: &str) -> Option<Value> {
        match self.member(object, self.program.find_selector(name)?)? {
            Member::Property(slot) => self
                .memory
                .get(object.index() as usize + usize::from(slot))
                .copied(),
            Member::Method(_) => None,
        }
    }

    /// The object in a script that `object` is, or descends from by cloning.
    pub fn species(&self, object: Value) -> Value {
        self.shape(object)
            .map_or(Value::NULL, |(_, shape)| shape.object)
    }

    /// Where the method begins that `object` would run.
    pub fn locate_method(&self, object: Value, selector: Selector) -> Option<Location> {
        self.locate_selector(object, self.program.selector(selector)?)
    }

    /// The same by the game's own number for a selector.
    pub fn locate_selector(&self, object: Value, selector: u16) -> Option<Location> {
        match self.member(object, selector)? {
            Member::Method(code) => Some(self.program.locate(code, code.offset)),
            Member::Property(_) => None,
        }
    }

    pub fn object_name(&self, object: Value) -> Option<String> {
        let slot = self.program.header_slot(header::NAME);
        let name = *self.object(object).ok()?.properties().get(slot)?;
        Some(String::from_utf8_lossy(&self.string(name).ok()?).into_owned())
    }

    /// For tools: a class or an instance of a loaded script.
    pub fn find_object(&self, name: &str) -> Option<Value> {
        let mut objects = self.program.shapes.iter().map(|shape| shape.object);
        objects.find(|&object| self.object_name(object).is_some_and(|own| own == name))
    }

    /// 0 if the game has no such global.
    pub fn global(&self, number: u16) -> Value {
        let index = self.program.script(0).locals.clone().nth(number.into());
        index.map_or(Value::NULL, |index| self.memory[index as usize])
    }

    pub fn clone_object(&mut self, original: Value) -> Result<Value, Cause> {
        let (header, shape) = self
            .shape(original)
            .ok_or_else(|| not_an_object(original))?;
        let (source, species, script) = (extent(original, shape), shape.object, shape.script);
        if source.end > self.memory.len() {
            return Err(not_an_object(original).into());
        }
        let clone = self.allocate(shape.size)?;
        let start = clone.index() as usize;
        self.memory.copy_within(source, start);
        self.memory[start - 1] = Value(header & 0xFFFF | header_bits::CLONE);
        let words = &mut self.memory[start + header::start(self.program.edition())..];
        let info = words[header::INFO].unsigned();
        words[header::INFO] = (info & !header::INFO_CLASS | header::INFO_CLONE).into();
        words[header::SPECIES] = species;
        if info & header::INFO_CLASS != 0 {
            words[header::SUPERCLASS] = species;
        }
        self.share(script);
        Ok(clone)
    }

    fn allocate(&mut self, size: u16) -> Result<Value, Cause> {
        // A procedure can write past its object, and so change the size of the next.
        let fits = |clone: &Value| clone.index() + u32::from(size) <= self.end;
        let free = self.free_clones.get_mut(&size).and_then(Vec::pop);
        let clone = match free.filter(fits) {
            Some(clone) => clone,
            None => {
                let (start, end) = (self.end + 1, self.end + 1 + u32::from(size));
                if end > MAX_WORDS {
                    return Err(Cause::OutOfMemory("objects"));
                }
                self.memory.resize(end as usize + WINDOW, Value::NULL);
                self.end = end;
                Value::reference(Kind::Object, start)
            }
        };
        self.clones.push(clone);
        self.new_clones += 1;
        Ok(clone)
    }

    pub fn dispose_clone(&mut self, clone: Value) -> Result<(), Slip> {
        // Scripts set bit 1 to keep a clone through its `dispose`.
        let info = self.object(clone)?.properties()[self.program.header_slot(header::INFO)];
        if info.unsigned() & 3 == header::INFO_CLONE {
            self.memory[clone.index() as usize - 1].0 |= header_bits::DISPOSED;
        }
        Ok(())
    }

    /// Loads a script if need be, and returns one of its exports.
    pub fn script_export(&mut self, number: u16, export: u16) -> Result<Value, Cause> {
        let script = self.program.find_script(number)?;
        self.share(script);
        self.load_script(script)?;
        // Games load a script that exports nothing by asking for its first export.
        if self.program.script(script).parsed.exports.is_empty() && export == 0 {
            return Ok(Value::NULL);
        }
        self.program.exported_value(script, export)
    }

    fn share(&mut self, script: ScriptIndex) {
        if let state @ ScriptState::Loaded = &mut self.scripts[usize::from(script)] {
            *state = ScriptState::Shared;
        }
    }

    /// `caller` is the number of the script that asks.
    pub fn dispose_script(&mut self, number: u16, caller: u16) {
        if let Ok(script @ 1..) = self.program.find_script(number) {
            let state = &mut self.scripts[usize::from(script)];
            if number != caller || *state != ScriptState::Shared {
                *state = ScriptState::Unloaded;
            }
        }
    }

    /// Gives an unloaded script its first values, and likewise those that hold its classes.
    pub(super) fn load_script(&mut self, script: ScriptIndex) -> Result<(), Cause> {
        if self.scripts[usize::from(script)] != ScriptState::Unloaded {
            return Ok(());
        }
        let program = self.program.clone();
        let mut wanted = vec![(script, ScriptState::Loaded)];
        while let Some((script, state)) = wanted.pop() {
            if self.scripts[usize::from(script)] != ScriptState::Unloaded {
                continue;
            }
            if let Some(problem) = &program.script(script).problem {
                return Err(problem.clone());
            }
            self.scripts[usize::from(script)] = state;
            self.fill_script(&program, script);
            let superclasses = program
                .objects(script)
                .filter_map(|(_, shape)| shape.superclass);
            wanted.extend(
                superclasses.map(|class| (program.shape(class).script, ScriptState::Shared)),
            );
        }
        Ok(())
    }

    fn fill_script(&mut self, program: &Program, script: ScriptIndex) {
        let image = program.script(script);
        let fill = |words: &mut [Value], position: u16, numbers: &[u16]| {
            words.fill(Value::NULL);
            for ((word, &number), position) in words
                .iter_mut()
                .zip(numbers)
                .zip((position..=u16::MAX).step_by(2))
            {
                let is_address = image.parsed.is_relocated(position);
                *word = if is_address {
                    program.value_at(script, number)
                } else {
                    number.into()
                };
            }
        };
        self.written_scripts.remove(&script);
        let locals = image.locals.start as usize..image.locals.end as usize;
        fill(
            &mut self.memory[locals],
            image.parsed.locals_position,
            &image.parsed.locals,
        );
        for (id, (object, shape)) in image.shapes.clone().zip(program.objects(script)) {
            self.memory[shape.object.index() as usize - 1] = Value(id as u32);
            let words = &mut self.memory[extent(shape.object, shape)];
            fill(words, object.address, &object.properties);
            let class = |number| program.class(number).ok().map(|class| program.shape(class));
            let reference = |number| class(number).map_or(Value::NULL, |class| class.object);
            words[program.header_slot(header::SUPERCLASS)] = reference(object.superclass());
            if program.edition() != Edition::Sci11 {
                words[header::SPECIES] = reference(object.species());
            } else {
                // Scripts tell an object's class by these two.
                words[CLASS_SCRIPT] = image.number.into();
                if let (None, Some(class)) = (&object.selectors, class(object.superclass())) {
                    words[SELECTOR_TABLE] =
                        program.written(class).properties[SELECTOR_TABLE].into();
                }
            }
            self.touched.note(shape.object);
        }
    }
}
