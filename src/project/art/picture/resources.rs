//! The resources that come of one picture: itself, its layout, and a view for each cut-out. For
//! SCI1.1 there are also its palettes, a second picture and the views that are named after it.

use std::hash::{Hash, Hasher};
use std::sync::{Arc, OnceLock};

use super::super::colours::Colours;
use super::super::file_name::Mask;
use super::super::layer::{self, script_names};
use super::super::{ArtError, Asset, Problem};
use super::canvas::{is_tint, name_in};
use super::{Scene, Usage, layout};
use crate::gfx::palette::BLACK;
use crate::lang::{Diagnostic, PartKind, layer_key};
use crate::project::Numbers;
use crate::resource::palette::Palette;
use crate::resource::picture::Bitmap;
use crate::resource::vga_picture::VgaBitmap;
use crate::resource::view::Loop;
use crate::resource::{Bytes, ResourceError, ResourceId, ResourceType, Resources};

/// A picture and what its room's script makes of it. It is converted once, when first needed.
#[derive(Debug)]
pub struct Picture {
    pub asset: Asset,
    pub number: u16,
    pub usage: Usage,
    colours: Colours,
    /// SCI0 has none.
    palette: Option<u16>,
    /// The view or palette of each part that has one.
    of_parts: Vec<Option<ResourceId>>,
    own_views: Vec<u16>,
    converted: OnceLock<Result<Converted, ArtError>>,
}

/// All that its resources are made from.
impl Hash for Picture {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        let numbers = (self.palette, &self.of_parts, &self.own_views);
        (&self.asset, &self.usage, &self.colours, numbers).hash(hasher);
    }
}

#[derive(Debug)]
struct Converted {
    scene: Scene,
    /// In the order of [`Picture::ids`].
    resources: Vec<Bytes>,
}

impl Picture {
    /// Numbers each cut-out's view and each lighting's palette, under a name such as `cellar.lantern`.
    pub fn new(
        asset: Asset,
        usage: Usage,
        colours: Colours,
        numbers: &mut Numbers,
    ) -> Result<Picture, Diagnostic> {
        let number = numbers.assign(ResourceType::Pic, &asset.name)?;
        let palette =
            (colours.is_vga()).then(|| numbers.assign(ResourceType::Palette, &asset.name));
        let of_parts = usage.parts.iter().map(|part| {
            let kind = match part.kind {
                PartKind::Cutout => ResourceType::View,
                PartKind::Lighting if colours.is_vga() => ResourceType::Palette,
                _ => return Ok(None),
            };
            let name = format!("{}.{}", asset.name, layer_key(&part.layer));
            Ok(Some(kind.id(numbers.assign(kind, &name)?)))
        });
        let of_parts = of_parts.collect::<Result<_, Diagnostic>>()?;
        let own_views = (usage.views.iter()).map(|view| numbers.assign(view.kind, &view.name));
        Ok(Picture {
            of_parts,
            own_views: own_views.collect::<Result<_, _>>()?,
            palette: palette.transpose()?,
            asset,
            number,
            usage,
            colours,
            converted: OnceLock::new(),
        })
    }

    pub fn scene(&self) -> Result<&Scene, Diagnostic> {
        let converted = self.converted().as_ref();
        converted
            .map(|converted| &converted.scene)
            .map_err(|error| {
                Diagnostic::error(error.problem.to_string()).in_file(error.path.as_str())
            })
    }

    /// Warns of each file whose layer means nothing, since its name is likely to be a slip.
    pub fn idle_files(&self) -> impl Iterator<Item = Diagnostic> {
        let is_used = |name: &str| {
            let cycle = layer::after("order", name).map(|rest| format!("cycle-{rest}"));
            let keys = [layer_key(name), layer_key(&cycle.unwrap_or(name.into()))];
            (self.usage.parts.iter()).any(|part| keys.contains(&layer_key(&part.layer)))
        };
        let files = (self.asset.masks.iter())
            .filter(|(mask, file)| *mask == Mask::Named && !is_tint(name_in(file)));
        let idle = files.filter(move |(_, file)| !script_names(name_in(file)).any(is_used));
        idle.map(|(_, file)| {
            let name = name_in(file);
            Diagnostic::warning(format!("nothing in the script of `{}` is called `{name}`", self.asset.name))
                .in_file(file.shown_path())
                .suggest(name, ["walkable", "blocked", "depth", "priority", "control", "view", "start"])
                .hint("name the file after a Feature, Item, Zone, ColourCycle or Lighting of the room, or paint it into the picture")
        })
    }

    pub fn add_to(self: &Arc<Picture>, resources: &mut Resources) -> Result<(), Diagnostic> {
        let text = layout::id(self.number);
        if resources.contains(text) {
            let title = format!("the build needs {text} for this picture, and a script has it too");
            let problem = Diagnostic::error(title).in_file(self.asset.path.as_str());
            return Err(problem.hint("give that script's `text#` a number below 1000"));
        }
        if self.palette.is_some() && layout::second_picture(self.number).number <= self.number {
            let problem = Diagnostic::error("a game for sci11 can have 1,023 pictures");
            return Err(problem.in_file(self.asset.path.as_str()));
        }
        for (place, id) in self.ids().enumerate() {
            let picture = self.clone();
            resources.insert_lazy(id, move || match picture.converted() {
                Ok(converted) => Ok(converted.resources[place].clone()),
                Err(error) => Err(ResourceError::Unmade {
                    id,
                    reason: error.to_string(),
                }),
            });
            resources.made_from(id, self);
        }
        Ok(())
    }

    fn ids(&self) -> impl Iterator<Item = ResourceId> {
        let second = layout::second_picture(self.number);
        let of_vga = (self.palette).map(|palette| [second, ResourceType::Palette.id(palette)]);
        let own = [ResourceType::Pic.id(self.number)].into_iter();
        own.chain(of_vga.into_iter().flatten())
            .chain([layout::id(self.number)])
            .chain(self.of_parts.iter().flatten().copied())
            .chain(self.own_views.iter().map(|&it| ResourceType::View.id(it)))
    }

    fn converted(&self) -> &Result<Converted, ArtError> {
        self.converted.get_or_init(|| {
            let scene = Scene::of(&self.asset, &self.usage, &self.colours)?;
            let mut written = (self.write(&scene)).map_err(|it| it.in_file(&self.asset.file))?;
            for view in &self.usage.views {
                written.push(view.convert(&scene.colours)?);
            }
            let resources = written.into_iter().map(Bytes::from).collect();
            Ok(Converted { scene, resources })
        })
    }

    fn write(&self, scene: &Scene) -> Result<Vec<Vec<u8>>, Problem> {
        let (mut resources, mut more) = (Vec::new(), Vec::new());
        if let Some(palette) = self.palette {
            let (pictures, are_apart) = self.write_vga(scene)?;
            resources.extend(pictures);
            resources.push(scene.palettes[0].write());
            let is_black = scene.bitmap.visual.iter().all(|&index| index == BLACK);
            more = vec![palette as i16, are_apart.into(), is_black.into()];
        } else {
            let picture = scene.bitmap.write_with_bands(scene.bands);
            resources.push(picture.map_err(Problem::PictureTooLarge)?);
        }
        let numbers = self.of_parts.iter().map(|id| id.map_or(0, |id| id.number));
        resources.push(layout::write(scene, &Vec::from_iter(numbers), &more)?);
        let mut lightings = scene.palettes[1..].iter();
        for part in &scene.parts {
            if part.kind == PartKind::Lighting {
                resources.extend(lightings.next().map(Palette::write));
            } else if let Some(cel) = part.cel.clone() {
                let loops = vec![Loop {
                    cels: vec![cel],
                    mirrored: false,
                }];
                let view = self.colours.write_view(loops);
                resources.push(view.map_err(Problem::PictureTooLarge)?);
            }
        }
        Ok(resources)
    }

    /// Both pictures, and whether the second has the masks.
    fn write_vga(&self, scene: &Scene) -> Result<([Vec<u8>; 2], bool), Problem> {
        let no_colours = Palette::default();
        let whole = match self.usage.is_overlay {
            true => scene.vga(&no_colours),
            false => scene.vga(&scene.palettes[0]),
        };
        let written = match whole.write() {
            Ok(first) => {
                let planes = &Bitmap::default();
                let bands = VgaBitmap { planes, ..whole }.write_apart();
                bands.map(|[_, second]| ([first, second], false))
            }
            Err(cause) if self.usage.is_overlay => Err(cause),
            Err(_) => whole.write_apart().map(|both| (both, true)),
        };
        written.map_err(Problem::PictureTooLarge)
    }
}
