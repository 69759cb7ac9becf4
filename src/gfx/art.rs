//! A game's views and fonts, each decoded when first used.

use std::fmt;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, OnceLock};

use super::{Cel, CelId, View};
use crate::resource::font::Font;
use crate::resource::{Edition, FormatError, ResourceError, ResourceId, ResourceType, Resources};

/// Clones share what has been decoded.
#[derive(Clone, Default)]
pub struct Art(Arc<Shelves>);

#[derive(Default)]
struct Shelves {
    resources: Resources,
    edition: Edition,
    views: Shelf<View>,
    fonts: Shelf<Font>,
}

impl Art {
    pub fn new(resources: Resources) -> Self {
        let (views, fonts) = (
            Shelf::for_all(&resources, ResourceType::View),
            Shelf::for_all(&resources, ResourceType::Font),
        );
        Self(Arc::new(Shelves {
            edition: Edition::of(&resources),
            resources,
            views,
            fonts,
        }))
    }

    pub fn resources(&self) -> &Resources {
        &self.0.resources
    }

    pub fn edition(&self) -> Edition {
        self.0.edition
    }

    #[inline(always)]
    pub fn view(&self, number: u16) -> Result<&View, ResourceError> {
        let read = |bytes: &[u8]| View::read(bytes, self.edition());
        self.0
            .views
            .get(self.resources(), ResourceType::View.id(number), read)
    }

    #[inline(always)]
    pub fn cel(&self, id: CelId) -> Result<&Cel, ResourceError> {
        Ok(self.view(id.view)?.cel(id.loop_number, id.cel))
    }

    pub fn font(&self, number: u16) -> Result<&Font, ResourceError> {
        self.0
            .fonts
            .get(self.resources(), ResourceType::Font.id(number), Font::read)
    }
}

impl fmt::Debug for Art {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("Art").finish_non_exhaustive()
    }
}

/// A slot for each resource number, so that a look-up neither hashes nor locks; and their weight.
struct Shelf<T>(Vec<OnceLock<T>>, AtomicUsize);

/// The bytes that something takes in memory.
trait Weight {
    /// Of all of its kind. A few bytes can unpack to megabytes.
    const MAX_MIB: usize;

    fn weight(&self) -> usize;
}

impl Weight for View {
    const MAX_MIB: usize = 512;

    fn weight(&self) -> usize {
        let cels = (0..self.loop_count()).flat_map(|number| self.cels(number as i16));
        cels.map(Cel::weight).sum()
    }
}

impl Weight for Font {
    const MAX_MIB: usize = 32;

    fn weight(&self) -> usize {
        self.glyphs.iter().map(|glyph| glyph.pixels.len()).sum()
    }
}

impl<T> Default for Shelf<T> {
    fn default() -> Self {
        Self(Vec::new(), 0.into())
    }
}

impl<T: Weight> Shelf<T> {
    fn for_all(resources: &Resources, kind: ResourceType) -> Self {
        let numbers = resources.ids().filter(|id| id.kind == kind);
        let highest = numbers.map(|id| id.number).max().unwrap_or(0);
        Self((0..=highest).map(|_| OnceLock::new()).collect(), 0.into())
    }

    #[inline(always)]
    fn get(
        &self,
        resources: &Resources,
        id: ResourceId,
        read: impl FnOnce(&[u8]) -> Result<T, FormatError>,
    ) -> Result<&T, ResourceError> {
        match self.0.get(usize::from(id.number)).and_then(OnceLock::get) {
            Some(decoded) => Ok(decoded),
            None => self.decode(resources, id, read),
        }
    }

    #[cold]
    fn decode(
        &self,
        resources: &Resources,
        id: ResourceId,
        read: impl FnOnce(&[u8]) -> Result<T, FormatError>,
    ) -> Result<&T, ResourceError> {
        let slot = self
            .0
            .get(usize::from(id.number))
            .ok_or(ResourceError::Missing(id))?;
        let decoded = resources.read(id, read)?;
        if self.1.load(Ordering::Relaxed) > T::MAX_MIB << 20 {
            let reason = format!(
                "those in use have passed {} MiB, the limit for a game",
                T::MAX_MIB
            );
            return Err(ResourceError::Unmade { id, reason });
        }
        Ok(slot.get_or_init(|| {
            self.1.fetch_add(decoded.weight(), Ordering::Relaxed);
            decoded
        }))
    }
}
