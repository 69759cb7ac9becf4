//! Finds sprites, scripts and prefabs by the uuids in `.meta` files.

use std::collections::BTreeMap;
use std::hash::{Hash, Hasher};
use std::path::{Path, PathBuf};
use std::rc::Rc;

use serde::Deserialize;
use serde_json::Value;
use walkdir::WalkDir;

use super::EXTENSION;
use crate::lang::Diagnostic;
use crate::project::art::raster::{self, Image};
use crate::project::confined::check_file_within;
use crate::project::source_tree::{MAX_ENTRIES, has_extension};
use crate::project::{SourceError, SourceFile, SourceTree};
use crate::resource::Edition;

const BASE64: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
/// The lengths of a compressed uuid, with the hex digits that each keeps.
const COMPRESSED: [(usize, usize); 2] = [(23, 5), (22, 2)];
/// How far below a prefab that is in no project its assets are looked for.
const LOOSE_DEPTH: usize = 3;
const MAX_META_MIB: usize = 4;
/// Of the images that all panels use.
const MOST_PIXELS: usize = 100_000_000;

/// The uuid that a script's type stands for, if it has the shape of one.
pub fn expand_uuid(short: &str) -> Option<String> {
    let (_, kept) = COMPRESSED
        .iter()
        .find(|(length, _)| *length == short.len())?;
    let (hex, rest) = short.split_at_checked(*kept)?;
    let mut hex = (hex.bytes().all(|digit| digit.is_ascii_hexdigit())).then(|| hex.to_owned())?;
    let value = |letter| BASE64.iter().position(|&own| own == letter);
    for &[high, low] in rest.as_bytes().as_chunks().0 {
        hex += &format!("{:03x}", value(high)? << 6 | value(low)?);
    }
    for hyphen in [20, 16, 12, 8] {
        hex.insert(hyphen, '-');
    }
    Some(hex)
}

/// A sprite's part of an image.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Frame {
    pub trim_x: f32,
    pub trim_y: f32,
    pub width: f32,
    pub height: f32,
    pub raw_width: f32,
    pub raw_height: f32,
    pub offset_x: f32,
    pub offset_y: f32,
    /// An atlas holds it turned a quarter clockwise.
    pub rotated: bool,
    pub border_left: f32,
    pub border_right: f32,
    pub border_top: f32,
    pub border_bottom: f32,
    #[serde(alias = "imageUuidOrDatabaseUri")]
    raw_texture_uuid: String,
}

struct Asset {
    /// Of the file that the `.meta` lies beside.
    path: String,
    frame: Option<Frame>,
    /// The frames of an atlas, by name.
    frames: BTreeMap<String, String>,
}

pub struct Assets<'a> {
    tree: &'a SourceTree,
    pub edition: Edition,
    /// Paths are the disk's, not the tree's.
    is_loose: bool,
    by_uuid: BTreeMap<String, Asset>,
    /// By path.
    images: BTreeMap<String, Result<Rc<Image>, String>>,
    pixels: usize,
    pub warnings: Vec<Diagnostic>,
}

/// By every file that a prefab could draw on.
impl Hash for Assets<'_> {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        let files = self.tree.files();
        let lists = files.filter(|it| it.has_extension("meta") || it.has_extension(EXTENSION));
        let listed = (self.by_uuid.values()).filter_map(|asset| self.tree.get(&asset.path));
        let drawn = listed.filter(|file| !file.has_extension("sc"));
        lists.chain(drawn).for_each(|file| file.hash(hasher));
    }
}

impl<'a> Assets<'a> {
    pub fn of_project(tree: &'a SourceTree) -> Self {
        let mut assets = Assets {
            tree,
            edition: tree.edition(),
            is_loose: false,
            by_uuid: BTreeMap::new(),
            images: BTreeMap::new(),
            pixels: 0,
            warnings: Vec::new(),
        };
        for file in tree.files().filter(|file| file.has_extension("meta")) {
            assets.index(file.path(), file);
        }
        assets
    }

    /// For a prefab outside any project: those of its Cocos Creator project, or else those beside it.
    pub fn around(tree: &'a SourceTree) -> Self {
        let folder = tree.root().join(".").canonicalize().unwrap_or_default();
        let project = folder.ancestors().find(|folder| folder.ends_with("assets"));
        let walk = match project {
            Some(project) => WalkDir::new(project),
            None => WalkDir::new(&folder).max_depth(LOOSE_DEPTH),
        };
        let mut assets = Assets {
            is_loose: true,
            ..Assets::of_project(tree)
        };
        let entries = walk.sort_by_file_name().into_iter().take(MAX_ENTRIES);
        let files = entries
            .flatten()
            .filter(|entry| entry.file_type().is_file());
        let paths = files.map(|entry| -> PathBuf { entry.into_path() });
        for path in paths.filter(|path| has_extension(path, "meta")) {
            if let Ok(file) = SourceFile::read(&path) {
                assets.index(&path.to_string_lossy(), &file);
            }
        }
        assets
    }

    fn index(&mut self, path: &str, file: &SourceFile) {
        let text = match file.bytes().len() > MAX_META_MIB << 20 {
            true => Err(format!("it is larger than {MAX_META_MIB} MiB")),
            false => file.text().map_err(|error| error.to_string()),
        };
        let parse = |text: &str| serde_json::from_str(text).map_err(|error| error.to_string());
        match text.and_then(|text| parse(&text)) {
            Ok(meta) => self.add(path.rsplit_once('.').unwrap_or_default().0, &meta),
            Err(cause) => {
                let warning = Diagnostic::warning(format!("this is skipped: {cause}"));
                self.warnings.push(warning.in_file(file.shown_path()));
            }
        }
    }

    fn add(&mut self, path: &str, meta: &Value) {
        let mut frames = BTreeMap::new();
        for (key, inner) in meta["subMetas"].as_object().into_iter().flatten() {
            let name = inner["name"].as_str().unwrap_or(key);
            let name = name.rsplit_once('.').map_or(name, |(stem, _)| stem);
            frames.extend(
                inner["uuid"]
                    .as_str()
                    .map(|uuid| (name.into(), uuid.into())),
            );
            self.add(path, inner);
        }
        let details = [meta, &meta["userData"]];
        let frame = (details.into_iter())
            .find(|details| details.get("trimX").is_some())
            .and_then(|details| Frame::deserialize(details).ok());
        if let Some(uuid) = meta["uuid"].as_str() {
            let path = path.into();
            let asset = Asset {
                path,
                frame,
                frames,
            };
            self.by_uuid.insert(uuid.into(), asset);
        }
    }

    fn get(&self, uuid: &str) -> Option<&Asset> {
        (self.by_uuid.get(uuid)).or_else(|| self.by_uuid.get(&expand_uuid(uuid)?))
    }

    /// The asset's file, or why there is none.
    pub fn file(&self, uuid: &str) -> Result<SourceFile, String> {
        let path = &self.get(uuid).ok_or("no `.meta` file has its uuid")?.path;
        if self.is_loose {
            let path = Path::new(path);
            let file = check_file_within(path.parent().unwrap_or(path), path);
            let file = file.map_err(SourceError::at(path));
            return (file.and_then(|()| SourceFile::read(path))).map_err(|error| error.to_string());
        }
        let file = self.tree.get(path).cloned();
        file.ok_or_else(|| format!("{path} is not beside its `.meta` file"))
    }

    /// A script goes by the name of the file that its `.meta` is for, which need not be there.
    pub fn script_name(&self, uuid: &str) -> Option<String> {
        let stem = Path::new(&self.get(uuid)?.path).file_stem()?;
        Some(stem.to_string_lossy().into())
    }

    pub fn atlas_frame(&self, atlas: &str, name: &str) -> Option<String> {
        self.get(atlas)?.frames.get(name).cloned()
    }

    pub fn frame(&self, uuid: &str) -> Option<&Frame> {
        self.get(uuid)?.frame.as_ref()
    }

    /// The image that a frame is part of, or why it cannot be had.
    pub fn image(&mut self, uuid: &str) -> Result<Rc<Image>, String> {
        let texture = self.frame(uuid).map(|frame| &frame.raw_texture_uuid);
        let texture = texture.filter(|texture| self.get(texture).is_some());
        let texture = texture.map_or(uuid, String::as_str);
        let path = self.get(texture).map_or("", |asset| &asset.path).to_owned();
        if let Some(image) = self.images.get(&path) {
            return image.clone();
        }
        if self.pixels > MOST_PIXELS {
            return Err("the panels' images have more than 100 million pixels in all".into());
        }
        let image = self.file(texture).and_then(|file| {
            let unreadable = |problem: Diagnostic| format!("{}: {}", file.path(), problem.title);
            raster::open(&file, self.edition)
                .map(Rc::new)
                .map_err(unreadable)
        });
        self.pixels += image.as_ref().map_or(0, |image| image.pixels.len());
        self.images.insert(path, image.clone());
        image
    }
}
