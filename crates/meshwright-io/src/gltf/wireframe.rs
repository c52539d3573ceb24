//! The wireframe edit: new vertices for every surface, and nothing else disturbed.

use super::Document;
use super::accessor::{Component, Elements, Reader, Usage};
use super::json::{self, index, list, members};
use super::primitives::Group;
use super::references::is_understood;
use super::wire_material::{Look, shift_uv_sets};
use crate::{Error, Result, Warning};
use meshwright::{Mesh, Wireframe};
use serde_json::{Map, Value, json};
use std::collections::{BTreeSet, HashMap};

/// The name of an accessor of labels, by which a second edit knows to replace it.
const LABELS: &str = "Meshwright wire labels";

/// Which of a surface's attributes move up by one set.
struct Shift {
    /// If not, set 0 holds earlier labels.
    uvs: bool,
    /// Vertex colours multiply the wires, so faint ones go behind a white set.
    colors: bool,
}

impl Shift {
    fn of(source: &Reader, group: &Group) -> Result<Self> {
        let colors = source.colors(&group.attributes()["COLOR_0"])?;
        Ok(Self {
            uvs: !source.document.is_labelled(group.primitives[0].1),
            colors: colors.iter().any(|[.., alpha]| *alpha < 0.5),
        })
    }

    /// An attribute's new name, or `None` if it is dropped.
    fn rename(&self, name: &str) -> Option<String> {
        match name.rsplit_once('_').map(|(kind, set)| (kind, set.parse::<u32>().map(u64::from))) {
            Some(("TEXCOORD", Ok(set))) if self.uvs => Some(format!("TEXCOORD_{}", set + 1)),
            Some(("TEXCOORD", Ok(0))) => None,
            Some(("COLOR", Ok(set))) if self.colors => Some(format!("COLOR_{}", set + 1)),
            _ => Some(name.to_owned()),
        }
    }
}

impl Document {
    /// A copy whose surfaces are labelled in UV set 0 and drawn with wire materials.
    pub fn wireframe(&self, wireframe: &Wireframe, look: &Look, warnings: &mut Vec<Warning>) -> Result<Self> {
        let reader = Reader::new(self);
        let mut edited = self.clone();
        let used_before = edited.referenced("accessors");
        // Meshes that shared their data before, say to differ in material, share it afterwards.
        let mut done: HashMap<String, Vec<Option<Value>>> = HashMap::new();
        for group in (0..list(&self.json["meshes"]).len()).flat_map(|mesh| self.groups(mesh)) {
            let topology: Vec<_> =
                group.primitives.iter().map(|(_, entry)| [&entry["indices"], &entry["mode"]]).collect();
            let key = json!([group.attributes(), group.targets(), topology]).to_string();
            if !done.contains_key(&key) {
                let split = edited.split(&reader, &group, wireframe).map_err(|error| group.locate(error))?;
                done.insert(key.clone(), split);
            }
            for (&(number, original), changes) in group.primitives.iter().zip(&done[&key]) {
                let Some(changes) = changes else { continue };
                let primitive = json::object(&mut edited.json["meshes"][group.mesh]["primitives"][number]);
                primitive.shift_remove("mode");
                primitive.extend(members(changes).map(|(key, value)| (key.clone(), value.clone())));
                if !self.is_labelled(original) {
                    primitive.get_mut("extensions").into_iter().for_each(shift_uv_sets);
                }
            }
        }
        edited.use_wire_materials(look, warnings)?;
        edited.drop_accessors(&reader, &used_before)?;

        if done.is_empty() {
            warnings.push(Warning("the model has no triangles to draw as wires".into()));
        }
        let extensions = self.primitives().flat_map(|primitive| members(&primitive["extensions"]));
        for name in
            extensions.map(|(name, _)| name).filter(|name| !is_understood(name)).collect::<BTreeSet<_>>()
        {
            warnings.push(Warning(format!("{name:?} is kept as it was, though vertices were renumbered")));
        }
        Ok(edited)
    }

    pub(super) fn is_labelled(&self, primitive: &Value) -> bool {
        self.entry("accessors", &primitive["attributes"]["TEXCOORD_0"])["name"] == LABELS
    }

    /// Stores a group's new vertices. Returns the members that change in each primitive that has triangles.
    fn split(&mut self, source: &Reader, group: &Group, wireframe: &Wireframe) -> Result<Vec<Option<Value>>> {
        let mesh = Mesh::from_parts(source.surface(group)?)?;
        source.budget.spend(mesh.triangles().len(), size_of::<[[u32; 4]; 3]>())?;
        let labelling = wireframe.label(&mesh)?;
        let shift = Shift::of(source, group)?;

        // Each primitive gets only the run of new vertices that it uses.
        let runs: Vec<_> = (mesh.submeshes().map(|range| labelling.triangles[range].as_flattened()))
            .filter_map(|indices| {
                Some((indices, *indices.iter().min()? as usize..*indices.iter().max()? as usize + 1))
            })
            .collect();
        let mut gathered = HashMap::new();
        let mut gather = |streams: &Value| {
            let mut by_run = vec![Map::new(); runs.len()];
            for (name, reference) in members(streams) {
                let Some(name) = shift.rename(name) else { continue };
                if !gathered.contains_key(reference) {
                    let elements = source.elements(reference)?;
                    if elements.count() != mesh.vertex_count() {
                        let (count, expected) = (elements.count(), mesh.vertex_count());
                        return Err(Error::Invalid(format!(
                            "accessor {reference} has {count} vertices, not {expected}"
                        )));
                    }
                    let first_view = self.views.len();
                    let accessors = runs.iter().map(|(_, run)| {
                        let elements = elements.gather(&labelling.new_to_old[run.clone()]);
                        self.push_accessor(source.describe(reference).clone(), elements, Usage::Vertices)
                    });
                    gathered.insert(reference.clone(), accessors.collect::<Vec<_>>());
                    // What is kept counts, and a sparse accessor keeps little; the rest is for the time taken.
                    let stored: usize = self.views[first_view..].iter().map(|view| view.len()).sum();
                    source.budget.spend(stored + labelling.new_to_old.len(), 1)?;
                }
                for (streams, &accessor) in by_run.iter_mut().zip(&gathered[reference]) {
                    streams.insert(name.clone(), accessor.into());
                }
            }
            Ok(by_run)
        };
        let attributes = gather(group.attributes())?;
        let targets = group.targets().iter().map(gather).collect::<Result<Vec<_>>>()?;

        let mut changes = Vec::new();
        for (at, ((indices, run), mut attributes)) in runs.into_iter().zip(attributes).enumerate() {
            attributes.insert("TEXCOORD_0".into(), self.push_labels(&labelling.labels[run.clone()]).into());
            if shift.colors {
                attributes.insert("COLOR_0".into(), self.push_white(run.len()).into());
            }
            let indices = indices.iter().map(|index| index - run.start as u32);
            let indices =
                self.push_accessor(json!({}), Elements::from_indices(indices, run.len()), Usage::Indices);
            let mut change = json!({ "attributes": in_set_order(attributes), "indices": indices });
            if !targets.is_empty() {
                change["targets"] = targets.iter().map(|by_run| json!(by_run[at])).collect();
            }
            changes.push(change);
        }
        let mut changes = changes.into_iter();
        Ok(mesh.submeshes().map(|range| if range.is_empty() { None } else { changes.next() }).collect())
    }

    fn push_labels(&mut self, labels: &[[f32; 2]]) -> usize {
        self.push_accessor(
            json!({ "name": LABELS }),
            Elements::from_floats(labels.as_flattened(), 2),
            Usage::Vertices,
        )
    }

    fn push_white(&mut self, count: usize) -> usize {
        let white = Elements { component: Component::U8, width: 4, bytes: vec![u8::MAX; 4 * count].into() };
        self.push_accessor(json!({ "normalized": true }), white, Usage::Vertices)
    }

    /// Drops those of `candidates` that nothing uses now, and their bytes. Accessors that shared a view with
    /// them move to views of their own.
    fn drop_accessors(&mut self, source: &Reader, candidates: &BTreeSet<usize>) -> Result<()> {
        let views_of = |accessor: &Value| {
            [accessor, &accessor["sparse"]["indices"], &accessor["sparse"]["values"]]
                .map(|place| index(&place["bufferView"]))
        };
        let accessors = list(&source.document.json["accessors"]);
        let dead = self.unused("accessors", candidates);
        let views: BTreeSet<_> = dead.iter().flat_map(|&dead| views_of(&accessors[dead])).flatten().collect();
        let mut usages = HashMap::new();
        for primitive in source.document.primitives() {
            let streams =
                list(&primitive["targets"]).iter().chain([&primitive["attributes"]]).flat_map(members);
            usages.extend(streams.map(|(_, reference)| (index(reference), Usage::Vertices)));
            usages.insert(index(&primitive["indices"]), Usage::Indices);
        }
        for (number, accessor) in accessors.iter().enumerate().filter(|(number, _)| !dead.contains(number)) {
            // Small matrices may have padded columns, which unpacking does not know.
            let is_movable = accessor["type"] != "MAT2" && accessor["type"] != "MAT3";
            if is_movable && views_of(accessor).iter().flatten().any(|view| views.contains(view)) {
                let usage = *usages.get(&Some(number)).unwrap_or(&Usage::Other);
                self.json["accessors"][number] =
                    self.store(accessor.clone(), source.elements(&number.into())?, usage);
            }
        }
        self.drop_unused("accessors", &dead);
        self.drop_unused("bufferViews", &views);
        Ok(())
    }
}

/// assimp refuses a file that lists an attribute's sets out of order.
fn in_set_order(attributes: Map<String, Value>) -> Value {
    let mut attributes: Vec<_> = attributes.into_iter().collect();
    attributes.sort_by_cached_key(|(name, _)| (name.len(), name.clone()));
    attributes.into_iter().collect()
}
