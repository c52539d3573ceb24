//! Labelled copies of meshes, shared by all entities that show one mesh with the same parameters.

use crate::complaint::Complaint;
use crate::convert::{ReadMeshError, read_figure};
use crate::generated::{Generated, store};
use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use meshwright::Wireframe;
use std::fmt::Display;

#[derive(Resource, Default)]
pub(crate) struct LabelledMeshes(HashMap<AssetId<Mesh>, Vec<Labelled>>);

struct Labelled {
    wireframe: Wireframe,
    /// The last good copy.
    copy: Option<Handle<Mesh>>,
    is_stale: bool,
    is_used: bool,
    complaint: Complaint,
}

impl LabelledMeshes {
    /// Notes that the mesh has changed.
    pub fn outdate(&mut self, source: AssetId<Mesh>) {
        self.0.get_mut(&source).into_iter().flatten().for_each(|labelled| labelled.is_stale = true);
    }

    /// Forgets the copies that were not asked for since the last call.
    pub fn sweep(&mut self) {
        self.0.retain(|_, copies| {
            copies.retain_mut(|labelled| std::mem::take(&mut labelled.is_used));
            !copies.is_empty()
        });
    }

    /// The copy of `source`, once that has loaded. If it was `generated` here, its faces are known.
    pub fn get(
        &mut self,
        (source, generated): (AssetId<Mesh>, Option<Ref<Generated>>),
        wireframe: &Wireframe,
        meshes: &mut Assets<Mesh>,
        name: impl Display,
    ) -> Option<&Handle<Mesh>> {
        let generated = generated.filter(|generated| generated.is(source));
        let copies = self.0.entry(source).or_default();
        let known = copies.iter().position(|labelled| labelled.wireframe == *wireframe);
        let index = known.unwrap_or_else(|| {
            let wireframe = *wireframe;
            copies.push(Labelled {
                wireframe,
                copy: None,
                is_stale: true,
                is_used: true,
                complaint: default(),
            });
            copies.len() - 1
        });
        let labelled = &mut copies[index];
        labelled.is_used = true;
        // Bevy tells of a change a frame late, which would leave the wires of a changing shape behind it.
        let is_stale = generated.as_ref().map_or(labelled.is_stale, |it| it.is_changed() || known.is_none());
        if let Some(mesh) = meshes.get(source).filter(|_| is_stale) {
            labelled.is_stale = false;
            let mesh = label(mesh, generated.as_deref(), wireframe);
            if let Some(mesh) = labelled.complaint.check(format_args!("the wireframe of {name}"), mesh) {
                store(&mesh, &mut labelled.copy, meshes);
            }
        }
        labelled.copy.as_ref()
    }
}

fn label(
    mesh: &Mesh,
    generated: Option<&Generated>,
    wireframe: &Wireframe,
) -> Result<meshwright::Mesh, ReadMeshError> {
    let mut mesh = match generated {
        Some(generated) => generated.mesh.clone(),
        None => meshwright::Mesh::from_parts(read_figure(mesh)?)?,
    };
    wireframe.apply(&mut mesh)?;
    Ok(mesh)
}
