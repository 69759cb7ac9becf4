//! What live reload and the inspector need of a running game. All of it goes by names and
//! script numbers, and none of it is fast.

use super::dispatch::Site;
use super::heap::ScriptState;
use super::program::{Member, ScriptImage, ScriptIndex, ShapeId};
use super::{Cause, Heap, Kind, Value, Vm};
use crate::resource::script::header;

impl Vm {
    /// Has [`Self::run`] return, once, just before a script sends this message. Returns whether
    /// the game has such a selector.
    ///
    /// It costs running code nothing: the caches forget the selector, and the miss is noticed.
    pub fn stop_before(&mut self, selector: &str) -> bool {
        self.stop_selector = self.heap.program.find_selector(selector);
        let Some(number) = self.stop_selector else {
            return false;
        };
        self.thread
            .state
            .found
            .retain(|key, _| key.selector() != number);
        for site in self
            .sites
            .iter_mut()
            .filter(|site| site.key.selector() == number)
        {
            *site = Site::EMPTY;
        }
        true
    }

    /// Whether a stop has been asked for and is still to come.
    pub fn will_stop(&self) -> bool {
        self.stop_selector.is_some()
    }

    /// The `self` of each call in progress, from the innermost out.
    pub fn running_objects(&self) -> impl Iterator<Item = Value> {
        self.thread
            .frames
            .iter()
            .skip(1)
            .rev()
            .map(|frame| frame.this)
    }
}

impl Heap {
    fn image(&self, script: u16) -> Option<(ScriptIndex, &ScriptImage)> {
        let index = self.program.find_script(script).ok()?;
        Some((index, self.program.script(index)))
    }

    pub fn is_loaded(&self, script: u16) -> bool {
        self.image(script)
            .is_some_and(|(index, _)| self.scripts[usize::from(index)] != ScriptState::Unloaded)
    }

    pub fn load(&mut self, script: u16) -> Result<(), Cause> {
        self.load_script(self.program.find_script(script)?)
    }

    /// Leaves a script that is not loaded as if it had been once, so that its objects can be held.
    pub fn make_objects(&mut self, script: u16) -> Result<(), Cause> {
        if !self.is_loaded(script) {
            self.load(script)?;
            self.dispose_script(script, 0);
        }
        Ok(())
    }

    /// In the order in which the script has them.
    pub fn script_objects(&self, script: u16) -> impl Iterator<Item = Value> {
        let shapes = self.image(script).map(|(_, image)| image.shapes.clone());
        (self.program.shapes[shapes.unwrap_or_default()].iter()).map(|shape| shape.object)
    }

    /// A script's locals. Script 0's are the globals.
    pub fn variables(&self, script: u16) -> &[Value] {
        self.image(script).map_or(&[], |(_, image)| {
            &self.memory[image.locals.start as usize..image.locals.end as usize]
        })
    }

    /// Does nothing if there is no such variable.
    pub fn set_variable(&mut self, script: u16, index: u16, value: Value) {
        let place =
            (self.image(script)).and_then(|(_, image)| image.locals.clone().nth(index.into()));
        if let Some(place) = place {
            self.memory[place as usize] = value;
        }
    }

    /// The class that an object or its original was declared `of`.
    pub fn superclass(&self, object: Value) -> Option<Value> {
        Some(self.program.shape(self.shape(object)?.1.superclass?).object)
    }

    /// Each property's name and value, from `species` on.
    pub fn properties(&self, object: Value) -> Vec<(String, Value)> {
        let (Some((_, shape)), Ok(values)) = (self.shape(object), self.object(object)) else {
            return Vec::new();
        };
        let names = shape.layout.selectors.iter();
        let names = names.map(|&selector| self.program.selector_name(selector));
        let properties = names.zip(values.properties().iter().copied());
        (properties.skip(header::start(self.program.edition()))).collect()
    }

    /// Does nothing if there is no such property.
    pub fn set_property(&mut self, object: Value, name: &str, value: Value) {
        let member = (self.shape(object).zip(self.program.find_selector(name)))
            .and_then(|((header, _), selector)| self.program.member(header as ShapeId, selector));
        if let Some(Member::Property(slot)) = member {
            self.memory[object.index() as usize + usize::from(slot)] = value;
            self.touched.note(object);
        }
    }

    /// The script that a text or a Said pattern lies in, and its address there.
    pub fn text_place(&self, text: Value) -> Option<(u16, u16)> {
        let index = text.index_if(Kind::Text)?;
        let image = self.program.scripts.get((index >> 16) as usize)?;
        Some((image.number, index as u16))
    }

    pub fn text_at(&self, script: u16, address: u16) -> Option<Value> {
        Some(self.program.value_at(self.image(script)?.0, address))
    }

    /// The script into whose variables a pointer leads, and how many bytes into them.
    pub fn variable_place(&self, pointer: Value) -> Option<(u16, u32)> {
        let byte = pointer.index_if(Kind::Address)?;
        let mut scripts = self.program.scripts.iter();
        let image = scripts.find(|image| image.locals.contains(&(byte / 2)))?;
        Some((image.number, byte - 2 * image.locals.start))
    }

    pub fn variable_pointer(&self, script: u16, byte: u32) -> Option<Value> {
        let start = self.image(script)?.1.locals.start;
        Some(Value::reference(Kind::Address, 2 * start + byte))
    }
}
