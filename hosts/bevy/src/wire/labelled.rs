//! Labelled copies of meshes, shared by all entities that show one mesh with the same parameters.

use crate::complaint::Complaint;
use crate::convert::{ReadMeshError, read_figure};
use crate::generated::Generated;
use crate::{parallel, to_bevy};
use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use meshwright::Wireframe;

#[derive(Resource, Default)]
pub(crate) struct LabelledMeshes(HashMap<AssetId<Mesh>, Vec<Labelled>>);

pub(super) struct Labelled {
    wireframe: Wireframe,
    /// The last good copy.
    pub copy: Option<Handle<Mesh>>,
    state: State,
    is_used: bool,
    complaint: Complaint,
}

#[derive(PartialEq)]
enum State {
    New,
    Current,
    Outdated,
}

/// A copy to be made.
pub(super) struct Job<'a> {
    /// Whose wireframe it is.
    pub owner: String,
    pub source: AssetId<Mesh>,
    /// The source, if it was generated here, so that its faces are known.
    pub generated: Option<&'a Generated>,
    pub wireframe: Wireframe,
}

impl LabelledMeshes {
    /// Notes that the mesh has changed.
    pub fn outdate(&mut self, source: AssetId<Mesh>) {
        let copies = self.0.get_mut(&source).into_iter().flatten();
        copies.filter(|it| it.state == State::Current).for_each(|it| it.state = State::Outdated);
    }

    /// Forgets the copies that were not asked for since the last call.
    pub fn sweep(&mut self) {
        self.0.retain(|_, copies| {
            copies.retain_mut(|labelled| std::mem::take(&mut labelled.is_used));
            !copies.is_empty()
        });
    }

    /// What is known of `source` with these parameters. It is kept at the next sweep.
    pub(super) fn entry(&mut self, source: AssetId<Mesh>, wireframe: Wireframe) -> &mut Labelled {
        let copies = self.0.entry(source).or_default();
        let known = copies.iter().position(|labelled| labelled.wireframe == wireframe);
        let index = known.unwrap_or_else(|| {
            copies.push(Labelled {
                wireframe,
                copy: None,
                state: State::New,
                is_used: true,
                complaint: default(),
            });
            copies.len() - 1
        });
        copies[index].is_used = true;
        &mut copies[index]
    }

    /// Makes the copies, on all threads.
    pub(super) fn label<'a>(&mut self, jobs: Vec<Job<'a>>, meshes: &mut Assets<Mesh>) {
        let with_source = |job: Job<'a>| Some((meshes.get(job.source)?, job, None));
        let mut jobs: Vec<_> = jobs.into_iter().filter_map(with_source).collect();
        parallel::each(
            &mut jobs,
            |(source, ..)| source.try_attributes().map_or(1, |_| source.count_vertices()),
            |(source, job, made)| *made = Some(job.run(source)),
        );
        let done: Vec<_> = jobs.into_iter().filter_map(|(_, job, made)| Some((job, made?))).collect();
        for (Job { owner, source, wireframe, .. }, made) in done {
            let Labelled { copy, complaint, .. } = self.entry(source, wireframe);
            if let Some(mesh) = complaint.check(format_args!("the wireframe of {owner}"), made) {
                let copy = copy.get_or_insert_with(|| meshes.reserve_handle());
                meshes.insert(&*copy, mesh).expect("the handle is alive");
            }
        }
    }
}

impl Labelled {
    /// Whether a copy must be made, which the caller then sees to.
    pub fn take_due(&mut self, generated: Option<&Ref<Generated>>) -> bool {
        match (std::mem::replace(&mut self.state, State::Current), generated) {
            (State::New, _) => true,
            // Bevy tells of a change a frame late, which would leave the wires of a changing shape behind it.
            (_, Some(generated)) => generated.is_changed(),
            (state, None) => state == State::Outdated,
        }
    }
}

impl Job<'_> {
    fn run(&self, source: &Mesh) -> Result<Mesh, ReadMeshError> {
        let mut mesh = match self.generated {
            Some(generated) => generated.mesh.clone(),
            None => meshwright::Mesh::from_parts(read_figure(source)?)?,
        };
        self.wireframe.apply(&mut mesh)?;
        Ok(to_bevy(&mesh))
    }
}
