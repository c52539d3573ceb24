//! Which UV set takes the wire labels, and what has to move to make room.

use super::Document;
use super::accessor::Reader;
use super::json::members;
use super::wire_style::{WireLook, WireStyle};
use crate::{Engine, Error, Result, Warning};
use serde_json::Value;
use std::collections::BTreeSet;

/// The name of an accessor of labels, by which a second edit knows to replace it.
pub const LABELS: &str = "Meshwright wire labels";

/// Where the attributes of a surface go.
#[derive(Debug)]
pub struct Channel {
    /// The UV set that the labels are read from.
    pub set: usize,
    /// The sets that hold the model's own UVs, as they are numbered before the edit.
    own_sets: BTreeSet<usize>,
    /// Whether those move up by one.
    pub shifts_uvs: bool,
    /// Vertex colours multiply the wires, so faint ones go behind a white set.
    pub shifts_colors: bool,
}

/// An attribute's kind and set, such as `TEXCOORD` and 1.
fn kind_and_set(name: &str) -> Option<(&str, usize)> {
    let (kind, set) = name.rsplit_once('_')?;
    Some((kind, set.parse::<u16>().ok()?.into()))
}

impl Channel {
    pub fn of(source: &Reader, primitive: &Value, style: &WireStyle) -> Result<Self> {
        let sets = members(&primitive["attributes"]).filter_map(|(name, _)| kind_and_set(name));
        let own_sets: BTreeSet<_> = sets
            .filter(|&(kind, set)| kind == "TEXCOORD" && !source.document.holds_labels(primitive, set))
            .map(|(_, set)| set)
            .collect();
        if style.look == WireLook::Wire {
            let colors = source.colors(&primitive["attributes"]["COLOR_0"])?;
            let shifts_colors = colors.iter().any(|[.., alpha]| *alpha < 0.5);
            return Ok(Self { set: 0, shifts_uvs: own_sets.contains(&0), own_sets, shifts_colors });
        }
        let free = own_sets.iter().zip(0..).take_while(|&(&set, rank)| set == rank).count();
        let set = style.uv_set.map_or(free, usize::from);
        if own_sets.contains(&set) {
            let problem = format!("`uv_set` {set} holds the model's own UVs; the first free set is {free}");
            return Err(Error::Refused(problem));
        }
        Ok(Self { set, own_sets, shifts_uvs: false, shifts_colors: false })
    }

    /// An attribute's new name, or `None` for earlier labels.
    pub fn rename(&self, name: &str) -> Option<String> {
        match kind_and_set(name) {
            Some(("TEXCOORD", set)) if !self.own_sets.contains(&set) => None,
            Some(("TEXCOORD", set)) if self.shifts_uvs => Some(format!("TEXCOORD_{}", set + 1)),
            Some(("COLOR", set)) if self.shifts_colors => Some(format!("COLOR_{}", set + 1)),
            _ => Some(name.to_owned()),
        }
    }

    /// The attributes that get the labels. glTF allows no gap among the sets, so labels also fill any gap.
    pub fn label_names(&self) -> impl Iterator<Item = String> {
        let is_free = |set: &usize| !self.own_sets.contains(&set.wrapping_sub(self.shifts_uvs.into()));
        let last = self.own_sets.last().map_or(0, |&last| last.min(u8::MAX.into())).max(self.set);
        (0..=last).filter(is_free).map(|set| format!("TEXCOORD_{set}"))
    }
}

impl Document {
    /// Whether an earlier edit put labels in a UV set. A trip through a scene renames accessors, but leaves
    /// the wire material.
    pub(super) fn holds_labels(&self, primitive: &Value, set: usize) -> bool {
        let accessor = &primitive["attributes"][format!("TEXCOORD_{set}")];
        self.entry("accessors", accessor)["name"] == LABELS
            || (set == 0 && self.is_wire_material(self.entry("materials", &primitive["material"])))
    }
}

/// What someone who writes a shader for labels in these sets should know.
pub fn warn_of_sets(sets: &BTreeSet<usize>, target: Option<Engine>, warnings: &mut Vec<Warning>) {
    let Some(&last) = sets.last() else { return };
    if sets.len() > 1 {
        warnings.push(Warning(format!(
            "the labels are in different UV sets on different surfaces, {sets:?}: give uv-set {last} to use one"
        )));
    }
    let losses = [
        (Engine::Bevy, last >= 2, "Bevy drops it"),
        (Engine::Godot, (2..8).contains(&last), "Godot moves it into a CUSTOM attribute"),
        (Engine::Three, last >= 4, "three.js has no uv attribute for it"),
        (Engine::Godot, last >= 8, "Godot drops it"),
        (Engine::Unity, last >= 8, "Unity drops it"),
    ];
    let applies =
        |&(engine, is_lost, _): &(Engine, bool, _)| is_lost && target.is_none_or(|target| target == engine);
    let losses: Vec<_> = losses.into_iter().filter(applies).map(|(.., loss)| loss).collect();
    if !losses.is_empty() {
        warnings.push(Warning(format!("the labels are in UV set {last}: {}", losses.join("; "))));
    }
}
