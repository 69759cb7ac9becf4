//! Values that several resources are made from, and that are worked out only if one is needed.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::ops::Deref;
use std::sync::{Arc, LazyLock};

use super::hash_of;

/// Clones share the value. It hashes as its ingredients do, without being worked out.
pub struct Later<T> {
    ingredients: u64,
    value: Arc<LazyLock<T, Box<dyn FnOnce() -> T + Send>>>,
}

impl<T: 'static> Later<T> {
    /// `source` is all that `make` reads.
    pub fn new<S: Hash + Send + 'static>(source: S, make: fn(S) -> T) -> Later<T> {
        Later {
            ingredients: hash_of(&source),
            value: Arc::new(LazyLock::new(Box::new(move || make(source)))),
        }
    }
}

impl<T> Deref for Later<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.value
    }
}

impl<T> Clone for Later<T> {
    fn clone(&self) -> Self {
        Later {
            ingredients: self.ingredients,
            value: self.value.clone(),
        }
    }
}

impl<T> Hash for Later<T> {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.ingredients.hash(hasher);
    }
}

impl<T> fmt::Debug for Later<T> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "Later({:x})", self.ingredients)
    }
}
