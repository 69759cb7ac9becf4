//! A prefab's JSON: an array of entries that refer to each other by index.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::ops::Range;

use serde_json::value::RawValue;
use serde_json::{Map, Value};

use crate::lang::{Diagnostic, Source};

pub const MAX_BYTES: usize = 16 << 20;
/// Each takes a hundred times its least size in memory.
const MAX_OBJECTS: usize = 500_000;
const MAX_TEXT_BYTES: usize = 32_000;

pub type Fields = Map<String, Value>;

/// Where something stands in a prefab.
#[derive(Clone, Debug)]
pub struct Place {
    pub file: Source,
    pub range: Range<usize>,
}

impl Place {
    pub fn error(&self, title: impl Into<String>) -> Diagnostic {
        Diagnostic::error(title).label(&self.file, self.range.clone(), "")
    }

    pub fn warning(&self, title: impl Into<String>) -> Diagnostic {
        Diagnostic::warning(title).label(&self.file, self.range.clone(), "")
    }
}

pub struct Document {
    pub entries: Vec<(Fields, Place)>,
    /// The nodes and components of 3.x, by the ids that overrides know them by.
    pub by_file_id: BTreeMap<String, usize>,
}

impl Document {
    pub fn parse(file: &Source) -> Result<Document, Diagnostic> {
        let place = |range| Place {
            file: file.clone(),
            range,
        };
        let text = &*file.text;
        if text.len() > MAX_BYTES || text.matches('{').count() > MAX_OBJECTS {
            let title = format!(
                "a prefab may be {} MiB at most, with {MAX_OBJECTS} objects",
                MAX_BYTES >> 20
            );
            return Err(Diagnostic::error(title).in_file(file.path.clone()));
        }
        let raw: Vec<&RawValue> = serde_json::from_str(text).map_err(|error| {
            let lines = text.split_inclusive('\n');
            let before: usize = lines
                .take(error.line().saturating_sub(1))
                .map(str::len)
                .sum();
            let at = before + error.column().saturating_sub(1);
            place(at..at + 1).error(format!("a prefab must be a JSON array: {error}"))
        })?;
        let mut entries = Vec::new();
        for entry in raw.iter().map(|entry| entry.get()) {
            // Messages point at the name, or else the type, and not at the whole entry.
            let named = entry
                .find("\"_name\"")
                .filter(|_| entry.contains("\"cc.Node\""));
            let inner = named.or(entry.find("\"__type__\"")).unwrap_or(0);
            let length = entry[inner..].find([',', '\n', '\r']).unwrap_or(1);
            let start = entry.as_ptr().addr() - text.as_ptr().addr() + inner;
            let place = place(start..start + length);
            let fields: Fields = serde_json::from_str(entry)
                .map_err(|error| place.error(format!("this entry cannot be read: {error}")))?;
            let dangling = |value| dangling_id(value, raw.len());
            if let Some(id) = fields.values().find_map(dangling) {
                let last = raw.len() - 1;
                return Err(place.error(format!(
                    "this refers to `__id__` {id}, but the entries are numbered 0 to {last}"
                )));
            }
            entries.push((without_prefixes(fields), place));
        }
        if entries.is_empty() {
            return Err(place(0..1).error("this prefab has no entries"));
        }
        let file_id = |(index, (fields, _)): (usize, &(Fields, Place))| {
            let info = id_of(fields.get("prefab").or(fields.get("__prefab"))?)?;
            Some((entries[info].0.get("fileId")?.as_str()?.to_owned(), index))
        };
        Ok(Document {
            by_file_id: entries.iter().enumerate().filter_map(file_id).collect(),
            entries,
        })
    }
}

/// Roughly the bytes that a copy takes.
pub fn weight(fields: &Fields) -> usize {
    fn of_value(value: &Value) -> usize {
        8 + match value {
            Value::String(text) => text.len(),
            Value::Array(values) => values.iter().map(of_value).sum(),
            Value::Object(fields) => weight(fields),
            _ => 0,
        }
    }
    fields.values().map(of_value).sum()
}

fn dangling_id(value: &Value, count: usize) -> Option<&Value> {
    let inner = |value| dangling_id(value, count);
    match (value, value.get("__id__")) {
        (_, Some(id)) => id
            .as_u64()
            .is_none_or(|id| id >= count as u64)
            .then_some(id),
        (Value::Array(values), _) => values.iter().find_map(inner),
        (Value::Object(fields), _) => fields.values().find_map(inner),
        _ => None,
    }
}

/// Versions write `_N$string`, `_string` or `string` for one thing.
pub fn plain_key(key: &str) -> &str {
    match key.strip_prefix("_N$").or(key.strip_prefix('_')) {
        Some(plain) if !plain.starts_with('_') => plain,
        _ => key,
    }
}

/// Where an entry has a key in several forms, `_string` counts before `_N$string`.
fn without_prefixes(fields: Fields) -> Fields {
    let mut fields = Vec::from_iter(fields);
    fields.sort_by_key(|(key, _)| (key.starts_with('_'), !key.starts_with("_N$")));
    let plain = |(key, value): (String, Value)| (plain_key(&key).to_owned(), value);
    fields.into_iter().map(plain).collect()
}

pub fn id_of(value: &Value) -> Option<usize> {
    Some(value.get("__id__")?.as_u64()? as usize)
}

/// Reads an entry's fields, by their names without prefixes. One that is absent or null has its default.
#[derive(Clone, Copy)]
pub struct Entry<'a> {
    pub fields: &'a Fields,
    pub place: &'a Place,
    /// Gets the first field of the wrong type.
    pub fault: &'a RefCell<Option<Diagnostic>>,
}

impl<'a> Entry<'a> {
    pub fn kind(self) -> &'a str {
        self.text("__type__").unwrap_or_default()
    }

    pub fn get(self, key: &str) -> Option<&'a Value> {
        self.fields.get(key).filter(|value| !value.is_null())
    }

    fn typed<T>(
        self,
        key: &str,
        wanted: &str,
        read: impl FnOnce(&'a Value) -> Option<T>,
    ) -> Option<T> {
        let found = read(self.get(key)?);
        if found.is_none() {
            let fault = || self.place.error(format!("`{key}` here must be {wanted}"));
            self.fault.borrow_mut().get_or_insert_with(fault);
        }
        found
    }

    pub fn text(self, key: &str) -> Option<&'a str> {
        let short = |value: &'a Value| value.as_str().filter(|text| text.len() <= MAX_TEXT_BYTES);
        self.typed(key, "text, of 32,000 bytes at most", short)
    }

    pub fn number(self, key: &str) -> Option<f32> {
        self.typed(key, "a number", number)
    }

    /// One of an enumeration, or a set of bits.
    pub fn choice(self, key: &str, default: u8) -> u8 {
        self.number(key).map_or(default, |number| number as u8)
    }

    pub fn flag(self, key: &str, default: bool) -> bool {
        let flag = |value: &Value| value.as_bool().or(value.as_i64().map(|bit| bit != 0));
        self.typed(key, "true or false", flag).unwrap_or(default)
    }

    /// The parts of a vector, size or colour. Old versions leave out those that have their default.
    pub fn parts<const N: usize>(
        self,
        key: &str,
        names: [&str; N],
        mut parts: [f32; N],
    ) -> Option<[f32; N]> {
        self.typed(key, "an object of numbers", |value| {
            for (part, name) in parts.iter_mut().zip(names) {
                match value.as_object()?.get(name) {
                    None | Some(Value::Null) => {}
                    Some(given) => *part = number(given)?,
                }
            }
            Some(parts)
        })
    }

    pub fn point(self, key: &str) -> Option<[f32; 2]> {
        self.parts(key, ["x", "y"], [0.0; 2])
    }

    pub fn size(self, key: &str) -> Option<[f32; 2]> {
        self.parts(key, ["width", "height"], [0.0; 2])
    }

    pub fn colour(self, key: &str) -> Option<[u8; 4]> {
        let parts = self.parts(key, ["r", "g", "b", "a"], [0.0, 0.0, 0.0, 255.0])?;
        Some(parts.map(|part| part as u8))
    }

    /// The numbers in a TypedArray.
    pub fn numbers<const N: usize>(self, key: &str) -> Option<[f32; N]> {
        self.typed(key, &format!("an array of {N} numbers"), |value| {
            let values = value.get("array").unwrap_or(value).as_array()?;
            let numbers: Option<Vec<_>> = values.iter().map(number).collect();
            numbers?.try_into().ok()
        })
    }

    pub fn id(self, key: &str) -> Option<usize> {
        self.typed(key, "an `__id__`", id_of)
    }

    pub fn ids(self, key: &str) -> Vec<usize> {
        let ids = |value: &Value| {
            let given = value.as_array()?.iter().filter(|value| !value.is_null());
            given.map(id_of).collect()
        };
        (self.typed(key, "an array of `__id__`", ids)).unwrap_or_default()
    }

    pub fn uuid(self, key: &str) -> Option<String> {
        Some(self.get(key)?.get("__uuid__")?.as_str()?.into())
    }
}

/// Kept within what sums and products of coordinates can bear.
fn number(value: &Value) -> Option<f32> {
    Some(value.as_f64()?.clamp(-1e6, 1e6) as f32)
}
