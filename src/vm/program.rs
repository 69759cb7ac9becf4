//! What never changes while a game runs: its scripts, classes and selectors.
//!
//! Every script has a fixed place in memory whether it is loaded or not, so translated code
//! can hold plain addresses and be shared by every copy of a machine.

use std::ops::Range;
use std::sync::{Arc, OnceLock};

use rustc_hash::{FxHashMap, FxHashSet};
use strum::EnumCount;

use super::memory::{MAX_WORDS, STACK_SIZE};
use super::{Cause, Kind, Location, Selector, Value};
use crate::resource::debug_info::DebugInfo;
use crate::resource::kernel_call::KernelCall;
use crate::resource::script::{self, Method, Script, header};
use crate::resource::{Bytes, Edition, ResourceType, Resources, tables};

/// A position in [`Program::scripts`].
pub(super) type ScriptIndex = u16;
/// As many as SCI0 has numbers for. A pointer with a higher index leads to memory of the kernel's.
pub(super) const MAX_SCRIPTS: ScriptIndex = 2048;
/// A position in [`Program::shapes`].
pub(super) type ShapeId = u16;
/// Where a class keeps each of the kernel's properties: [`NO_SLOT`] if nowhere.
pub(super) type Slots = [u16; Selector::COUNT];
pub(super) const NO_SLOT: u16 = u16::MAX;

#[derive(Debug, Default)]
pub struct Program {
    pub(super) resources: Resources,
    pub(super) scripts: Vec<ScriptImage>,
    pub(super) shapes: Vec<Shape>,
    pub(super) layouts: Vec<Arc<Layout>>,
    classes: FxHashMap<u16, ShapeId>,
    /// The selectors of every layout.
    properties: FxHashSet<u16>,
    edition: Edition,
    selector_names: Vec<String>,
    /// Made when a tool first asks.
    selectors_by_name: OnceLock<FxHashMap<String, u16>>,
    /// The game's number for each [`Selector`].
    selector_numbers: SelectorNumbers,
    /// Where clones begin.
    pub(super) statics_end: u32,
}

#[derive(Debug)]
struct SelectorNumbers([Option<u16>; Selector::COUNT]);

impl Default for SelectorNumbers {
    fn default() -> Self {
        Self([None; _])
    }
}

#[derive(Debug, Default)]
pub(super) struct ScriptImage {
    pub number: u16,
    pub bytes: Bytes,
    pub parsed: Script,
    /// Where its locals are in memory. Its objects follow.
    pub locals: Range<u32>,
    pub shapes: Range<usize>,
    /// Why it cannot be loaded. Games ship with stale scripts that they never use.
    pub problem: Option<Cause>,
}

/// What an object in a script shares with its clones.
#[derive(Debug)]
#[repr(align(128))]
pub(super) struct Shape {
    pub script: ScriptIndex,
    /// The object itself.
    pub object: Value,
    pub size: u16,
    pub layout: Arc<Layout>,
    /// A copy that is one step nearer to the object than the layout is.
    pub near: NearSlots,
    pub superclass: Option<ShapeId>,
    pub methods: Vec<Method>,
}

/// A class's properties.
#[derive(Debug)]
pub(super) struct Layout {
    pub selectors: Vec<u16>,
    pub slots: Slots,
}

/// The first of the [`Slots`] in a byte each, which needs no bounds check.
#[derive(Debug)]
pub(super) struct NearSlots {
    slots: [u8; NEAR],
    /// A bit for each that fits.
    near: u64,
}

const NEAR: usize = u64::BITS as usize;

impl NearSlots {
    fn new(slots: &Slots) -> Self {
        let fits = slots[..NEAR].iter().map(|&slot| u8::try_from(slot).is_ok());
        Self {
            slots: std::array::from_fn(|selector| slots[selector] as u8),
            near: fits.rev().fold(0, |bits, fits| bits << 1 | u64::from(fits)),
        }
    }

    #[inline(always)]
    pub fn has_all<const N: usize>(&self, selectors: [Selector; N]) -> bool {
        let wanted = (selectors.iter()).fold(0, |bits, &selector| bits | 1 << selector as u8);
        u128::from(self.near) & wanted == wanted
    }

    /// It means nothing unless [`Self::has_all`].
    #[inline(always)]
    pub fn of(&self, selector: Selector) -> usize {
        self.slots[selector as usize % NEAR].into()
    }
}

impl Layout {
    fn new(selectors: Vec<u16>, slots: Slots) -> Arc<Self> {
        Arc::new(Self { selectors, slots })
    }

    pub fn is_watched(&self, slot: u16) -> bool {
        Selector::WATCHED
            .iter()
            .any(|&selector| self.slots[selector as usize] == slot)
    }
}

/// The start of a method or procedure.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct CodeAddress {
    pub script: ScriptIndex,
    pub offset: u16,
}

pub(super) enum Member {
    Property(u16),
    Method(CodeAddress),
}

impl Program {
    pub fn new(resources: Resources) -> Result<Self, Cause> {
        resources.get(ResourceType::Script.id(0))?;
        let edition = Edition::of(&resources);
        let mut selector_names = resources.read(tables::SELECTORS, tables::read_selectors)?;
        if edition == Edition::Early {
            let twice = |name: String| [name.clone(), name];
            selector_names = selector_names.into_iter().flat_map(twice).collect();
        }
        let class_scripts = resources.read(tables::CLASSES, tables::read_classes)?;
        let mut selector_numbers = [None; Selector::COUNT];
        for (number, name) in (0..=u16::MAX).zip(&selector_names) {
            if let Ok(selector) = name.parse::<Selector>() {
                selector_numbers[selector as usize].get_or_insert(number);
            }
        }
        let mut program = Self {
            resources,
            edition,
            selector_names,
            selector_numbers: SelectorNumbers(selector_numbers),
            ..Self::default()
        };
        program.read_scripts();
        if program.scripts.len() > MAX_SCRIPTS.into() {
            return Err(Cause::OutOfMemory("scripts"));
        }
        let objects = program
            .scripts
            .iter()
            .map(|script| script.parsed.objects.len());
        if objects.sum::<usize>() >= ShapeId::MAX.into() {
            return Err(Cause::OutOfMemory("the scripts' objects"));
        }
        let layouts = program.find_classes(&class_scripts);
        program.place_scripts(&layouts)?;
        Ok(program)
    }

    fn read_scripts(&mut self) {
        for id in self
            .resources
            .ids()
            .filter(|id| id.kind == ResourceType::Script)
        {
            let mut image = ScriptImage {
                number: id.number,
                ..ScriptImage::default()
            };
            match Script::load(&self.resources, id.number, self.edition) {
                Ok(script) => (image.bytes, image.parsed) = script,
                Err(problem) => image.problem = Some(problem.into()),
            }
            self.scripts.push(image);
        }
    }

    /// Returns the layout of each shape that is a class.
    fn find_classes(&mut self, class_scripts: &[u16]) -> FxHashMap<ShapeId, u16> {
        let mut layouts = FxHashMap::default();
        let objects = (self.scripts.iter()).flat_map(|script| {
            script
                .parsed
                .objects
                .iter()
                .map(|object| (script.number, object))
        });
        for (shape, (script, object)) in (0..).zip(objects) {
            let Some(selectors) = &object.selectors else {
                continue;
            };
            let slots = std::array::from_fn(|selector| {
                let number = self.selector_numbers.0[selector];
                let slot = selectors.iter().position(|&own| Some(own) == number);
                slot.map_or(NO_SLOT, |slot| slot as u16)
            });
            self.properties.extend(selectors);
            layouts.insert(shape, self.layouts.len() as u16);
            self.layouts.push(Layout::new(selectors.clone(), slots));
            // A stale script may claim the same number; the class table says which one counts.
            let species = object.species();
            if class_scripts.get(usize::from(species)) == Some(&script)
                || !self.classes.contains_key(&species)
            {
                self.classes.insert(species, shape);
            }
        }
        layouts
    }

    fn place_scripts(&mut self, class_layouts: &FxHashMap<ShapeId, u16>) -> Result<(), Cause> {
        let no_layout = self.layouts.len() as u16;
        self.layouts
            .push(Layout::new(Vec::new(), [NO_SLOT; Selector::COUNT]));
        let mut next = STACK_SIZE;
        for (index, script) in (0..).zip(&mut self.scripts) {
            script.locals = next..next + script.parsed.locals.len() as u32;
            next = script.locals.end;
            if next > MAX_WORDS / 2 {
                return Err(Cause::OutOfMemory("the scripts' variables"));
            }
            script.shapes = self.shapes.len()..self.shapes.len() + script.parsed.objects.len();
            for object in &script.parsed.objects {
                let [species, superclass] = [object.species(), object.superclass()].map(|number| {
                    let class = self.classes.get(&number).copied();
                    if class.is_none() && number != header::NO_CLASS {
                        script.problem = Some(Cause::NoClass(number));
                    }
                    class
                });
                let layout = (class_layouts.get(&(self.shapes.len() as ShapeId)))
                    .or_else(|| class_layouts.get(&species.or(superclass)?))
                    .map_or(no_layout, |&layout| layout);
                let layout = self.layouts[usize::from(layout)].clone();
                let size = object.properties.len().max(layout.selectors.len()) as u16;
                let methods = object.methods.clone();
                let object = Value::reference(Kind::Object, next + 1);
                self.shapes.push(Shape {
                    script: index,
                    object,
                    size,
                    near: NearSlots::new(&layout.slots),
                    layout,
                    superclass,
                    methods,
                });
                next += 1 + u32::from(size);
                if next > MAX_WORDS / 2 {
                    return Err(Cause::OutOfMemory("the scripts' objects"));
                }
            }
        }
        self.statics_end = next;
        Ok(())
    }

    pub fn resources(&self) -> &Resources {
        &self.resources
    }

    pub fn edition(&self) -> Edition {
        self.edition
    }

    /// Whether actors say `cantBeHere` in place of `canBeHere`, as they do from SCI1 on.
    pub fn asks_cant_be_here(&self) -> bool {
        self.selector(Selector::CantBeHere).is_some()
    }

    pub(super) fn kernel_call(&self, number: u16) -> Result<KernelCall, Cause> {
        match KernelCall::numbered(self.edition, number) {
            Some(KernelCall::CanBeHere) if self.asks_cant_be_here() => Ok(KernelCall::CantBeHere),
            call => call.ok_or(Cause::NoKernelCall(number)),
        }
    }

    /// What script 0 exports first.
    pub fn game_object(&self) -> Option<Value> {
        self.exported_value(0, 0).ok()
    }

    pub(super) fn script(&self, index: ScriptIndex) -> &ScriptImage {
        &self.scripts[usize::from(index)]
    }

    pub(super) fn find_script(&self, number: u16) -> Result<ScriptIndex, Cause> {
        let index = self
            .scripts
            .binary_search_by_key(&number, |script| script.number);
        let missing = crate::resource::ResourceError::Missing(ResourceType::Script.id(number));
        Ok(index.map_err(|_| missing)? as ScriptIndex)
    }

    /// The word groups that a script's `synonyms` replace, each with its replacement.
    pub fn synonyms(&self, script: u16) -> &[(u16, u16)] {
        (self.find_script(script)).map_or(&[], |index| &self.script(index).parsed.synonyms)
    }

    pub(super) fn shape(&self, id: ShapeId) -> &Shape {
        &self.shapes[usize::from(id)]
    }

    pub(super) fn class(&self, number: u16) -> Result<ShapeId, Cause> {
        self.classes
            .get(&number)
            .copied()
            .ok_or(Cause::NoClass(number))
    }

    /// The objects of a script, as written and as placed.
    pub(super) fn objects(
        &self,
        script: ScriptIndex,
    ) -> impl Iterator<Item = (&script::Object, &Shape)> {
        let script = self.script(script);
        script
            .parsed
            .objects
            .iter()
            .zip(&self.shapes[script.shapes.clone()])
    }

    /// An object as its script has it.
    pub(super) fn written(&self, shape: &Shape) -> &script::Object {
        let image = self.script(shape.script);
        let before = |other: &Shape| other.object.index() < shape.object.index();
        &image.parsed.objects[self.shapes[image.shapes.clone()].partition_point(before)]
    }

    /// What an offset into a script refers to.
    pub(super) fn value_at(&self, script: ScriptIndex, offset: u16) -> Value {
        let image = self.script(script);
        match (image.parsed.objects).binary_search_by_key(&offset, |object| object.address) {
            Ok(position) => self.shapes[image.shapes.start + position].object,
            Err(_) => Value::reference(Kind::Text, u32::from(script) << 16 | u32::from(offset)),
        }
    }

    /// What ScriptID gives.
    pub(super) fn exported_value(&self, script: ScriptIndex, export: u16) -> Result<Value, Cause> {
        let heap_start = self.script(script).parsed.heap_start;
        Ok(self.value_at(
            script,
            self.export(script, export)?.wrapping_add(heap_start),
        ))
    }

    /// What a `lofsa` loads. `next` is the offset of the instruction after it.
    pub(super) fn linked_value(&self, script: ScriptIndex, next: u16, operand: i16) -> Value {
        let origin = match self.edition {
            Edition::Sci11 => self.script(script).parsed.heap_start,
            Edition::Early | Edition::Late => next,
        };
        self.value_at(script, origin.wrapping_add_signed(operand))
    }

    /// The slot of one of the [`header`]'s properties.
    pub(super) fn header_slot(&self, property: usize) -> usize {
        header::start(self.edition) + property
    }

    pub(super) fn export(&self, script: ScriptIndex, export: u16) -> Result<u16, Cause> {
        let image = self.script(script);
        match (
            &image.problem,
            image.parsed.exports.get(usize::from(export)),
        ) {
            (Some(problem), _) => Err(problem.clone()),
            (None, Some(&offset)) if offset != 0 => Ok(offset),
            _ => Err(Cause::NoExport {
                script: image.number,
                export,
            }),
        }
    }

    /// Early selectors are even. A script adds one to write a property, which the count of
    /// arguments says too.
    fn plain(&self, selector: u16) -> u16 {
        selector & !u16::from(self.edition == Edition::Early)
    }

    /// Whether any class has such a property.
    pub(super) fn is_property(&self, selector: u16) -> bool {
        self.properties.contains(&self.plain(selector))
    }

    pub(super) fn is_watched(&self, selector: u16) -> bool {
        (Selector::WATCHED.iter()).any(|&own| self.selector(own) == Some(self.plain(selector)))
    }

    pub(super) fn member(&self, shape: ShapeId, selector: u16) -> Option<Member> {
        let selector = self.plain(selector);
        let shape = self.shapes.get(usize::from(shape))?;
        if let Some(slot) = shape
            .layout
            .selectors
            .iter()
            .position(|&own| own == selector)
        {
            return Some(Member::Property(slot as u16));
        }
        let ancestors =
            std::iter::successors(Some(shape), |shape| Some(self.shape(shape.superclass?)));
        // A damaged class can be its own ancestor.
        ancestors.take(self.layouts.len() + 1).find_map(|owner| {
            let method = owner
                .methods
                .iter()
                .find(|method| method.selector == selector)?;
            Some(Member::Method(CodeAddress {
                script: owner.script,
                offset: method.address,
            }))
        })
    }

    /// The object that has a method starting at `code`, and the method's selector.
    pub(super) fn method_at(&self, code: CodeAddress) -> Option<(&script::Object, &Shape, u16)> {
        self.objects(code.script).find_map(|(object, shape)| {
            let method = shape
                .methods
                .iter()
                .find(|method| method.address == code.offset)?;
            Some((object, shape, method.selector))
        })
    }

    pub(super) fn selector(&self, selector: Selector) -> Option<u16> {
        self.selector_numbers.0[selector as usize]
    }

    pub fn find_selector(&self, name: &str) -> Option<u16> {
        // Of two with one name, the first counts.
        let pairs = || {
            (0..=u16::MAX)
                .zip(&self.selector_names)
                .rev()
                .map(|(number, name)| (name.clone(), number))
        };
        (self.selectors_by_name.get_or_init(|| pairs().collect()))
            .get(name)
            .copied()
    }

    pub(super) fn selector_name(&self, selector: u16) -> String {
        let name = self.selector_names.get(usize::from(selector));
        name.cloned()
            .unwrap_or_else(|| format!("selector {selector}"))
    }

    /// Names the instruction at `offset` of the routine that starts at `routine`.
    pub(super) fn locate(&self, routine: CodeAddress, offset: u16) -> Location {
        let image = self.script(routine.script);
        let debug = self
            .resources
            .read(ResourceType::Debug.id(image.number), DebugInfo::read);
        let debug = debug.unwrap_or_default();
        let method_name = || {
            let (object, _, selector) = self.method_at(routine)?;
            let name = String::from_utf8_lossy(object.name(&image.bytes)?);
            Some(format!("{name}::{}", self.selector_name(selector)))
        };
        // A trace has a copy for each of thousands of frames.
        let cut = |name: &str| name[..name.floor_char_boundary(1000)].to_owned();
        Location {
            routine: (debug.routine_at(routine.offset).map(cut))
                .or_else(|| method_name().as_deref().map(cut))
                .unwrap_or_else(|| "a procedure".to_owned()),
            script: image.number,
            offset,
            source: debug.line_at(offset).map(|(file, line)| (cut(file), line)),
        }
    }
}
