//! The wireframe edit: new vertices or lines for every surface, and nothing else disturbed.

use super::Document;
use super::accessor::Reader;
use super::edit::Change;
use super::joined::Joined;
use super::json::members;
use super::primitives::Group;
use super::references::is_understood;
use super::wire_channel::{Channel, warn_of_sets};
use super::wire_style::{WireLook, WireStyle};
use crate::{Result, Warning};
use meshwright::mesh::AuthoredEdges;
use meshwright::{Mesh, Wireframe};
use std::collections::BTreeSet;

/// An edit under way.
struct Edit<'a> {
    source: &'a Reader<'a>,
    wireframe: &'a Wireframe,
    style: &'a WireStyle,
    label_sets: BTreeSet<usize>,
    has_triangles: bool,
    has_wires: bool,
}

impl Edit<'_> {
    /// Stores what the surfaces of a mesh need. Returns the index and change of each.
    fn store(&mut self, edited: &mut Document, groups: Vec<Group>) -> Result<Vec<(usize, Change)>> {
        let joined =
            Joined::read(self.source, groups, |group| Ok(Mesh::from_parts(self.source.surface(group)?)?))?;
        if joined.groups.is_empty() {
            return Ok(Vec::new());
        }
        let (changes, has_wires) = match self.style.look {
            WireLook::Lines => edited.trace(&joined, self.wireframe)?,
            WireLook::Wire | WireLook::Keep => self.label(edited, &joined)?,
        };
        self.has_triangles = true;
        self.has_wires |= has_wires;
        Ok(joined.numbers().zip(changes).collect())
    }

    fn label(&mut self, edited: &mut Document, joined: &Joined) -> Result<(Vec<Change>, bool)> {
        let channel = |(group, _): &(Group, _)| {
            Channel::of(self.source, group.primitives[0].1, self.style).map_err(|error| group.locate(error))
        };
        let channels = joined.groups.iter().map(channel).collect::<Result<Vec<_>>>()?;
        self.label_sets.extend(channels.iter().map(|channel| channel.set));
        let labelling = self.wireframe.label(&joined.mesh)?;
        let has_wires = labelling.drawn.iter().any(|&drawn| drawn != AuthoredEdges::default());
        Ok((edited.split(self.source, joined, &labelling, &channels)?, has_wires))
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
        let (source, mut edited) = (Reader::new(self), self.clone());
        let used_before = edited.referenced("accessors");
        let mut edit = Edit {
            source: &source,
            wireframe,
            style,
            label_sets: BTreeSet::new(),
            has_triangles: false,
            has_wires: false,
        };
        let replaced = self.change_meshes(&mut edited, |edited, groups| edit.store(edited, groups))?;
        match style.look {
            WireLook::Wire => edited.use_wire_materials(&style.paint(wireframe)?, warnings)?,
            WireLook::Lines => edited.use_line_material(&replaced, style.line_color()),
            WireLook::Keep => {}
        }
        edited.drop_accessors(&source, &used_before)?;
        edit.warn(warnings);
        Ok(edited)
    }
}
