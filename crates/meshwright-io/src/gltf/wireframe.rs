//! The wireframe edit: new vertices or lines for every surface, and nothing else disturbed.

use super::accessor::{Reader, Usage};
use super::json::{self, index, list, members};
use super::primitives::Group;
use super::references::is_understood;
use super::wire_channel::{Channel, warn_of_sets};
use super::wire_material::shift_uv_sets;
use super::wire_style::{WireLook, WireStyle};
use super::{Document, faces};
use crate::{Result, Warning};
use meshwright::mesh::AuthoredEdges;
use meshwright::{Mesh, Wireframe};
use serde_json::{Value, json};
use std::collections::{BTreeSet, HashMap};
use std::ops::Range;

/// All the surfaces of one mesh together, so that the seams between its primitives are not boundaries.
pub struct Joined<'a> {
    /// Positions, triangles and authored edges, with a submesh for each primitive.
    pub mesh: Mesh,
    /// Each group that has triangles, and which of the vertices are its own.
    pub groups: Vec<(Group<'a>, Range<usize>)>,
}

/// What becomes of a primitive.
pub enum Change {
    Leave,
    Remove,
    Replace { members: Value, faces: Value, shifts_uvs: bool },
}

impl<'a> Joined<'a> {
    fn read(source: &Reader, groups: Vec<Group<'a>>) -> Result<Self> {
        let mut joined = Self { mesh: Mesh::new(), groups: Vec::new() };
        for group in groups {
            let surface = source.surface(&group).and_then(|parts| {
                source.budget.spend(parts.triangles.len(), size_of::<[[u32; 4]; 3]>())?;
                Ok(Mesh::from_parts(parts)?)
            });
            let (surface, start) =
                (surface.map_err(|error| group.locate(error))?, joined.mesh.vertex_count());
            match start {
                _ if surface.is_empty() => continue,
                0 => joined.mesh = surface,
                _ => joined.mesh.merge(&surface)?,
            }
            joined.groups.push((group, start..joined.mesh.vertex_count()));
        }
        Ok(joined)
    }

    /// The index of each primitive in its mesh.
    fn numbers(&self) -> impl Iterator<Item = usize> {
        self.groups.iter().flat_map(|(group, _)| &group.primitives).map(|&(number, _)| number)
    }
}

/// An edit under way.
struct Edit<'a> {
    source: Reader<'a>,
    edited: Document,
    wireframe: &'a Wireframe,
    style: &'a WireStyle,
    label_sets: BTreeSet<usize>,
    has_triangles: bool,
    has_wires: bool,
}

impl Edit<'_> {
    /// Stores what the surfaces of a mesh need. Returns the index and change of each.
    fn store(&mut self, groups: Vec<Group>) -> Result<Vec<(usize, Change)>> {
        let joined = Joined::read(&self.source, groups)?;
        if joined.groups.is_empty() {
            return Ok(Vec::new());
        }
        let (changes, has_wires) = match self.style.look {
            WireLook::Lines => self.edited.trace(&joined, self.wireframe)?,
            WireLook::Wire | WireLook::Keep => self.label(&joined)?,
        };
        self.has_triangles = true;
        self.has_wires |= has_wires;
        Ok(joined.numbers().zip(changes).collect())
    }

    fn label(&mut self, joined: &Joined) -> Result<(Vec<Change>, bool)> {
        let channel = |(group, _): &(Group, _)| {
            Channel::of(&self.source, group.primitives[0].1, self.style).map_err(|error| group.locate(error))
        };
        let channels = joined.groups.iter().map(channel).collect::<Result<Vec<_>>>()?;
        self.label_sets.extend(channels.iter().map(|channel| channel.set));
        let labelling = self.wireframe.label(&joined.mesh)?;
        let has_wires = labelling.drawn.iter().any(|&drawn| drawn != AuthoredEdges::default());
        Ok((self.edited.split(&self.source, joined, &labelling, &channels)?, has_wires))
    }

    fn warn(&self, warnings: &mut Vec<Warning>) {
        if !self.has_triangles {
            warnings.push(Warning("the model has no triangles to draw as wires".into()));
        } else if !self.has_wires {
            warnings.push(Warning("the model has no edge of the kind chosen, so no wire is drawn".into()));
        }
        warn_of_sets(&self.label_sets, self.style.engine, warnings);
        let extensions =
            self.source.document.primitives().flat_map(|primitive| members(&primitive["extensions"]));
        let unknown: BTreeSet<_> =
            extensions.map(|(name, _)| name).filter(|name| !is_understood(name)).collect();
        for name in unknown {
            warnings.push(Warning(format!("{name:?} is kept as it was, though the indices have changed")));
        }
    }
}

impl Document {
    /// A copy whose surfaces are labelled or made lines, as `style` says.
    pub fn wireframe(
        &self,
        wireframe: &Wireframe,
        style: &WireStyle,
        warnings: &mut Vec<Warning>,
    ) -> Result<Self> {
        let mut edit = Edit {
            source: Reader::new(self),
            edited: self.clone(),
            wireframe,
            style,
            label_sets: BTreeSet::new(),
            has_triangles: false,
            has_wires: false,
        };
        let used_before = edit.edited.referenced("accessors");
        // Meshes that shared their data before, say to differ in material, share it afterwards.
        let mut done = HashMap::new();
        let mut replaced = Vec::new();
        for mesh in 0..list(&self.json["meshes"]).len() {
            let key = self.geometry_key(mesh);
            if !done.contains_key(&key) {
                done.insert(key.clone(), edit.store(self.groups(mesh))?);
            }
            let numbers = edit.edited.change_primitives(mesh, &done[&key]);
            replaced.extend(numbers.into_iter().map(|number| [mesh, number]));
        }
        match style.look {
            WireLook::Wire => edit.edited.use_wire_materials(&style.paint(wireframe)?, warnings)?,
            WireLook::Lines => edit.edited.use_line_material(&replaced, style.line_color()),
            WireLook::Keep => {}
        }
        edit.edited.drop_accessors(&edit.source, &used_before)?;
        edit.warn(warnings);
        Ok(edit.edited)
    }

    /// Equal for meshes that get the same changes.
    fn geometry_key(&self, mesh: usize) -> String {
        let geometry = |primitive: &Value| {
            let members = ["attributes", "targets", "indices", "mode"].map(|key| &primitive[key]);
            json!([members, faces::sources(primitive), self.holds_labels(primitive, 0)])
        };
        Value::from_iter(list(&self.json["meshes"][mesh]["primitives"]).iter().map(geometry)).to_string()
    }

    /// Carries out `changes`, which are in order. Returns the new indices of the primitives that were replaced.
    fn change_primitives(&mut self, mesh: usize, changes: &[(usize, Change)]) -> Vec<usize> {
        let (mut replaced, mut removed) = (Vec::new(), Vec::new());
        for (number, change) in changes {
            match change {
                Change::Leave => {}
                Change::Remove => removed.push(*number),
                Change::Replace { members: new, faces, shifts_uvs } => {
                    let primitive = &mut self.json["meshes"][mesh]["primitives"][number];
                    json::object(primitive).shift_remove("mode");
                    json::object(primitive)
                        .extend(members(new).map(|(key, value)| (key.clone(), value.clone())));
                    faces::write(primitive, faces);
                    primitive
                        .get_mut("extensions")
                        .into_iter()
                        .filter(|_| *shifts_uvs)
                        .for_each(shift_uv_sets);
                    replaced.push(number - removed.len());
                }
            }
        }
        if !removed.is_empty() {
            json::remove_all(json::array_at(&mut self.json["meshes"][mesh], "primitives"), &removed);
        }
        replaced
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
