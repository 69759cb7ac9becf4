//! All of a game's resources, wherever they came from.

use std::collections::BTreeMap;
use std::fmt;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::{Arc, LazyLock};

use super::{FormatError, ResourceId, ResourceType, tables};

pub type Bytes = Arc<[u8]>;

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum ResourceError {
    #[error("the game has no {0}")]
    Missing(ResourceId),
    #[error("{id} is damaged: {cause}")]
    Damaged { id: ResourceId, cause: FormatError },
    #[error("{file} is damaged where {id} should be: {cause}")]
    DamagedFile {
        file: String,
        id: ResourceId,
        cause: FormatError,
    },
    #[error("cannot read {file}, which holds {id}: {cause}")]
    UnreadableFile {
        file: String,
        id: ResourceId,
        cause: String,
    },
    /// Its source could not be converted or unpacked.
    #[error("{id} cannot be made: {reason}")]
    Unmade { id: ResourceId, reason: String },
}

type Made = Result<Bytes, ResourceError>;
type Entry = LazyLock<Made, Box<dyn FnOnce() -> Made + Send>>;

/// Clones share their entries, so each is made at most once.
#[derive(Clone, Default)]
pub struct Resources {
    entries: Arc<BTreeMap<ResourceId, Arc<Entry>>>,
    /// A hash of all that a resource is made from, where that is known.
    ingredients: Arc<BTreeMap<ResourceId, u64>>,
}

impl Resources {
    pub fn insert(&mut self, id: ResourceId, bytes: impl Into<Bytes>) {
        let bytes = bytes.into();
        self.insert_lazy(id, move || Ok(bytes));
    }

    /// Adds a resource that is made when it is first needed.
    pub fn insert_lazy(&mut self, id: ResourceId, make: impl FnOnce() -> Made + Send + 'static) {
        let entry = Arc::new(Entry::new(Box::new(make)));
        Arc::make_mut(&mut self.entries).insert(id, entry);
        Arc::make_mut(&mut self.ingredients).remove(&id);
    }

    pub fn remove(&mut self, id: ResourceId) {
        Arc::make_mut(&mut self.entries).remove(&id);
    }

    /// Says all that an added resource is made from, so that a later build can [`Self::reuse`] it.
    pub fn made_from(&mut self, id: ResourceId, ingredients: impl Hash) {
        let mut hasher = DefaultHasher::new();
        ingredients.hash(&mut hasher);
        Arc::make_mut(&mut self.ingredients).insert(id, hasher.finish());
    }

    /// Takes over each resource that an earlier build made from the same ingredients.
    pub fn reuse(&mut self, earlier: &Resources) {
        for (id, entry) in Arc::make_mut(&mut self.entries) {
            if let Some(own) = self.ingredients.get(id)
                && earlier.ingredients.get(id) == Some(own)
                && let Some(made) = earlier.entries.get(id)
            {
                *entry = made.clone();
            }
        }
    }

    pub fn contains(&self, id: ResourceId) -> bool {
        self.entries.contains_key(&id)
    }

    /// In order of type, then number.
    pub fn ids(&self) -> impl Iterator<Item = ResourceId> + '_ {
        self.entries.keys().copied()
    }

    pub fn get(&self, id: ResourceId) -> Result<&Bytes, ResourceError> {
        let entry = self.entries.get(&id).ok_or(ResourceError::Missing(id))?;
        LazyLock::force(entry).as_ref().map_err(Clone::clone)
    }

    /// Covers all that decides where things lie in a running game's memory.
    pub fn scripts_checksum(&self) -> u32 {
        let mut checksum = crc32fast::Hasher::new();
        let is_script =
            |id: ResourceId| matches!(id.kind, ResourceType::Script | ResourceType::Heap);
        for id in (self.ids()).filter(|&id| is_script(id) || id == tables::CLASSES) {
            checksum.update(&id.number.to_le_bytes());
            checksum.update(self.get(id).map_or(&[], |bytes| bytes));
        }
        checksum.finalize()
    }

    /// Reads a resource with its format's reader, and names it in any error.
    pub fn read<'a, T>(
        &'a self,
        id: ResourceId,
        reader: impl FnOnce(&'a [u8]) -> Result<T, FormatError>,
    ) -> Result<T, ResourceError> {
        reader(self.get(id)?).map_err(|cause| ResourceError::Damaged { id, cause })
    }
}

impl fmt::Debug for Resources {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_set().entries(self.ids()).finish()
    }
}
