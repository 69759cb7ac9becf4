//! Follows a prefab's references to a tree of nodes, with the prefabs that are nested in it.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;
use std::sync::LazyLock;

use resvg::tiny_skia::Transform;
use serde_json::Value;

use super::assets::{Assets, expand_uuid};
use super::components::{self, Links};
use super::document::{Document, Entry, Fields, Place, plain_key, weight};
use super::node::*;
use crate::lang::{Diagnostic, Source};

/// With those of nested prefabs, and counting components.
pub const MAX_ENTRIES: usize = 50_000;
pub const MAX_DEPTH: usize = 64;
/// An entry counts each time that it is referred to.
const MAX_MIB_READ: usize = 128;

/// One use of a prefab.
struct Instance {
    document: Rc<Document>,
    /// The entries that the prefab around it changes.
    overridden: BTreeMap<usize, Fields>,
    nodes: BTreeMap<usize, NodeId>,
    fault: RefCell<Option<Diagnostic>>,
    /// By all the instances in a panel.
    bytes_read: Rc<Cell<usize>>,
}

impl Instance {
    fn new(document: Rc<Document>, bytes_read: &Rc<Cell<usize>>) -> Instance {
        Instance {
            document,
            bytes_read: bytes_read.clone(),
            overridden: BTreeMap::new(),
            nodes: BTreeMap::new(),
            fault: RefCell::default(),
        }
    }

    fn linked(&self, entry: Entry<'_>, key: &str) -> Option<Entry<'_>> {
        Some(self.entry(entry.id(key)?))
    }
}

impl Links for Instance {
    fn entry(&self, id: usize) -> Entry<'_> {
        let (fields, place) = &self.document.entries[id];
        let fields = self.overridden.get(&id).unwrap_or(fields);
        // Past the limit nothing more is copied, and the reader soon reports that.
        static NOTHING: LazyLock<Fields> = LazyLock::new(Fields::new);
        let is_spent = is_spent(&self.bytes_read);
        self.spend(if is_spent { 0 } else { weight(fields) });
        Entry {
            fields: if is_spent { &NOTHING } else { fields },
            place,
            fault: &self.fault,
        }
    }

    fn node(&self, id: usize) -> Option<NodeId> {
        self.nodes.get(&id).copied()
    }

    fn spend(&self, bytes: usize) {
        self.bytes_read.update(|read| read + bytes);
    }
}

fn is_spent(bytes_read: &Cell<usize>) -> bool {
    bytes_read.get() > MAX_MIB_READ << 20
}

struct Reader<'a> {
    assets: &'a Assets<'a>,
    warnings: &'a mut Vec<Diagnostic>,
    nodes: Vec<Node>,
    documents: BTreeMap<String, Rc<Document>>,
    /// The uuids of the nested prefabs that are being read.
    open: Vec<String>,
    entries_read: usize,
    bytes_read: Rc<Cell<usize>>,
}

pub fn read(
    file: &Source,
    assets: &Assets<'_>,
    warnings: &mut Vec<Diagnostic>,
) -> Result<Vec<Node>, Diagnostic> {
    let mut reader = Reader {
        assets,
        warnings,
        nodes: Vec::new(),
        documents: BTreeMap::new(),
        open: Vec::new(),
        entries_read: 0,
        bytes_read: Rc::default(),
    };
    let instance = Instance::new(Document::parse(file)?.into(), &reader.bytes_read);
    reader.instance(instance, None, 0)?;
    Ok(reader.nodes)
}

impl Reader<'_> {
    fn instance(
        &mut self,
        mut instance: Instance,
        parent: Option<NodeId>,
        depth: usize,
    ) -> Result<NodeId, Diagnostic> {
        let first = instance.entry(0);
        self.count(0, first.place)?;
        let Some(root) = first.id("data").filter(|_| first.kind() == "cc.Prefab") else {
            return Err(first
                .place
                .error("the first entry must be a cc.Prefab with `data`"));
        };
        let mut own = Vec::new();
        let root = self.node(&mut instance, root, parent, depth, &mut own)?;
        // Components may refer to any node, so they come last.
        for (entry, id) in own {
            self.add_components(&instance, instance.entry(entry), id)?;
        }
        instance.fault.into_inner().map_or(Ok(root), Err)
    }

    fn count(&mut self, entries: usize, place: &Place) -> Result<(), Diagnostic> {
        self.entries_read += entries;
        if self.entries_read > MAX_ENTRIES {
            return Err(place.error(format!(
                "a panel may have {MAX_ENTRIES} nodes and components at most, nested ones included"
            )));
        }
        if is_spent(&self.bytes_read) {
            return Err(place.error(format!(
                "a panel may come to {MAX_MIB_READ} MiB at most, with a copy for each reference"
            )));
        }
        Ok(())
    }

    fn node(
        &mut self,
        instance: &mut Instance,
        index: usize,
        parent: Option<NodeId>,
        depth: usize,
        own: &mut Vec<(usize, NodeId)>,
    ) -> Result<NodeId, Diagnostic> {
        let id = self.nodes.len();
        let is_repeated = instance.nodes.insert(index, id).is_some();
        let entry = instance.entry(index);
        self.count(1, entry.place)?;
        if !matches!(entry.kind(), "cc.Node" | "cc.PrivateNode") {
            return Err(entry
                .place
                .error("this is listed as a node, but it is no cc.Node"));
        } else if is_repeated {
            let title = "this node is listed as a child twice, or is its own descendant";
            return Err(entry.place.error(title));
        } else if depth > MAX_DEPTH {
            return Err(entry
                .place
                .error(format!("nodes may nest {MAX_DEPTH} deep at most")));
        }
        let node = plain_node(entry, parent);
        if self.nested(instance, entry, &node, depth)? {
            return Ok(id);
        }
        self.nodes.push(node);
        own.push((index, id));
        for child in entry.ids("children") {
            let child = self.node(instance, child, Some(id), depth + 1, own)?;
            self.nodes[id].children.push(child);
        }
        Ok(id)
    }

    /// Reads the prefab that a node stands for, and says whether there is one.
    fn nested(
        &mut self,
        outer: &Instance,
        entry: Entry<'_>,
        stub: &Node,
        depth: usize,
    ) -> Result<bool, Diagnostic> {
        let Some(info) = outer.linked(entry, "prefab") else {
            return Ok(false);
        };
        let changes = outer.linked(info, "instance");
        let is_synced = info.flag("sync", false)
            && info.id("root").and_then(|root| outer.node(root)) == Some(self.nodes.len())
            && outer.nodes.len() > 1;
        let Some(uuid) = info
            .uuid("asset")
            .filter(|_| changes.is_some() || is_synced)
        else {
            return Ok(false);
        };
        if self.open.contains(&uuid) {
            return Err(entry.place.error("this nests a prefab inside itself"));
        }
        let Some(document) = self.document(&uuid, entry.place)? else {
            return Ok(false);
        };
        let mut inner = Instance::new(document, &self.bytes_read);
        if let Some(changes) = changes {
            self.apply(outer, changes, &mut inner)?;
        }
        self.open.push(uuid);
        let root = self.instance(inner, stub.parent, depth + 1)?;
        self.open.pop();
        if is_synced {
            let root = &mut self.nodes[root];
            (root.name, root.active) = (stub.name.clone(), stub.active);
            (root.position, root.angle) = (stub.position, stub.angle);
        }
        Ok(true)
    }

    fn document(&mut self, uuid: &str, place: &Place) -> Result<Option<Rc<Document>>, Diagnostic> {
        if !self.documents.contains_key(uuid) {
            let source = |file: super::SourceFile| file.source().map_err(|error| error.to_string());
            match self.assets.file(uuid).and_then(source) {
                Ok(file) => self
                    .documents
                    .insert(uuid.into(), Document::parse(&file)?.into()),
                Err(cause) => {
                    let title = format!("the nested prefab {uuid} is missing: {cause}");
                    self.warnings.push(place.warning(title));
                    None
                }
            };
        }
        Ok(self.documents.get(uuid).cloned())
    }

    /// Applies the overrides of 3.x that give a plain value to the inner prefab's own entries.
    fn apply(
        &mut self,
        outer: &Instance,
        changes: Entry<'_>,
        inner: &mut Instance,
    ) -> Result<(), Diagnostic> {
        let overrides = changes.ids("propertyOverrides");
        self.count(overrides.len(), changes.place)?;
        let others = ["mountedChildren", "mountedComponents", "removedComponents"];
        let mut has_skipped = others.iter().any(|key| !changes.ids(key).is_empty());
        for change in overrides.into_iter().map(|id| outer.entry(id)) {
            let mut apply = || {
                let target = only_text(outer.linked(change, "targetInfo")?.get("localID")?)?;
                let key = match plain_key(only_text(change.get("propertyPath")?)?) {
                    "position" => "lpos",
                    "scale" => "lscale",
                    key => key,
                };
                let value = change.fields.get("value").filter(|value| !has_id(value))?;
                let id = *inner.document.by_file_id.get(target)?;
                let mut fields = inner.entry(id).fields.clone();
                fields.insert(key.into(), value.clone());
                inner.overridden.insert(id, fields);
                Some(())
            };
            has_skipped |= apply().is_none();
        }
        if has_skipped {
            let warning = changes
                .place
                .warning("some changes to a nested prefab are skipped");
            let hint = "only plain values on its own nodes apply; make the others in that prefab";
            self.warnings.push(warning.hint(hint));
        }
        Ok(())
    }

    fn add_components(
        &mut self,
        instance: &Instance,
        entry: Entry<'_>,
        id: NodeId,
    ) -> Result<(), Diagnostic> {
        let ids = entry.ids("components");
        self.count(ids.len(), entry.place)?;
        let entries = Vec::from_iter(ids.into_iter().map(|id| instance.entry(id)));
        let (node, mut outline) = (&mut self.nodes[id], None);
        for &entry in &entries {
            match entry.kind() {
                "cc.UITransform" => set_box(node, entry),
                _ if !entry.flag("enabled", true) => {}
                "cc.UIOpacity" => node.opacity *= opacity(entry),
                "cc.LabelOutline" => outline = entry.colour("color").or(Some([0, 0, 0, 255])),
                "cc.Label" | "cc.Sprite" => {
                    node.colour = entry.colour("color").unwrap_or(node.colour);
                }
                "cc.RichText" => {
                    let width = entry.number("maxWidth").filter(|width| *width > 0.0);
                    node.size[0] = width.unwrap_or(node.size[0]);
                }
                _ => {}
            }
        }
        for entry in entries {
            let (kind, role) = (
                entry.kind(),
                components::role(entry, (id, node), outline, instance),
            );
            if is_spent(&self.bytes_read) {
                return self.count(0, entry.place);
            }
            let script = match expand_uuid(kind) {
                // A script that extends Button is bound as one.
                _ if matches!(role, Role::Button(_)) => None,
                Some(uuid) => (self.assets.script_name(&uuid))
                    .or_else(|| Some(format!("Script{}", &uuid[..8]))),
                None => (!kind.is_empty() && !kind.contains('.')).then(|| kind.into()),
            };
            if let Role::Sprite(sprite) = &role
                && let Some(frame) = sprite.frame.as_ref().and_then(|id| self.assets.frame(id))
            {
                match sprite.size_mode {
                    1 => node.size = [frame.width, frame.height],
                    2 => node.size = [frame.raw_width, frame.raw_height],
                    _ => {}
                }
            }
            node.components.push(Component {
                kind: kind.into(),
                script,
                enabled: entry.flag("enabled", true),
                role,
            });
        }
        Ok(())
    }
}

fn only_text(array: &Value) -> Option<&str> {
    match array.as_array()?.as_slice() {
        [only] => only.as_str(),
        _ => None,
    }
}

fn has_id(value: &Value) -> bool {
    match value {
        Value::Array(values) => values.iter().any(has_id),
        value => value.get("__id__").is_some(),
    }
}

fn opacity(entry: Entry<'_>) -> f32 {
    f32::from(entry.choice("opacity", 255)) / 255.0
}

fn set_box(node: &mut Node, entry: Entry<'_>) {
    node.size = entry.size("contentSize").unwrap_or(node.size);
    node.anchor = entry.point("anchorPoint").unwrap_or(node.anchor);
}

/// A file does not say which version wrote it, so each value is taken from whichever key is there.
fn plain_node(entry: Entry<'_>, parent: Option<NodeId>) -> Node {
    let trs = entry.numbers::<10>("trs");
    let scale = |key| entry.parts(key, ["x", "y"], [1.0; 2]);
    let turn = (trs.map(|trs| [trs[5], trs[6]]))
        .or(entry.parts("lrot", ["z", "w"], [0.0, 1.0]))
        .map(|[z, w]| (2.0 * z.atan2(w)).to_degrees());
    let euler = |key| entry.parts(key, ["z"], [0.0]).map(|[z]| z);
    let clockwise = entry.number("rotationX").map(|angle| -angle);
    let angles = [turn, euler("eulerAngles"), euler("euler"), clockwise];
    let [red, green, blue, _] = entry.colour("color").unwrap_or(WHITE);
    let mut node = Node {
        name: entry.text("name").unwrap_or_default().into(),
        place: entry.place.clone(),
        parent,
        children: Vec::new(),
        components: Vec::new(),
        active: entry.flag("active", true),
        position: (trs.map(|trs| [trs[0], trs[1]]))
            .or(entry.point("lpos"))
            .or(entry.point("position"))
            .unwrap_or_default(),
        scale: (trs.map(|trs| [trs[7], trs[8]]))
            .or(scale("lscale"))
            .or(scale("scale"))
            .unwrap_or(["scaleX", "scaleY"].map(|key| entry.number(key).unwrap_or(1.0))),
        angle: (angles.into_iter().flatten().find(|angle| *angle != 0.0)).unwrap_or(0.0),
        size: [0.0; 2],
        anchor: [0.5; 2],
        colour: [red, green, blue, 255],
        opacity: opacity(entry),
        transform: Transform::identity(),
    };
    set_box(&mut node, entry);
    node
}
