//! Faces as modelling tools store them, with attributes on their corners, turned into indexed triangles.

mod triangulate;

use crate::scene::Part;
use crate::{Error, Result};
use bytemuck::Pod;
use glam::Vec3;
use meshwright::{Mesh, MeshParts};
use std::collections::HashMap;
use std::ops::Range;
use triangulate::triangulate;

/// How many vertices at one position are compared with a new corner. This keeps the time linear where
/// thousands of faces meet, at the cost of a few vertices that could have been shared.
const SEARCH_DEPTH: usize = 32;

/// An attribute of corners. A corner whose index is out of range has zeros.
#[derive(Clone, Copy, Default)]
pub struct Layer<'a, T> {
    pub values: &'a [T],
    /// One for each corner.
    pub indices: &'a [u32],
}

impl<T: Pod> Layer<'_, T> {
    #[inline]
    pub fn at(&self, corner: usize) -> T {
        self.values.get(self.indices[corner] as usize).copied().unwrap_or(T::zeroed())
    }

    #[inline]
    fn agrees(&self, a: usize, b: usize) -> bool {
        self.indices[a] == self.indices[b]
            || bytemuck::bytes_of(&self.at(a)) == bytemuck::bytes_of(&self.at(b))
    }

    fn gather(&self, corners: &[u32]) -> Vec<T> {
        corners.iter().map(|&corner| self.at(corner as usize)).collect()
    }
}

/// Faces of any size, whose corners follow one another in every layer.
#[derive(Default)]
pub struct Polygons<'a> {
    pub positions: Layer<'a, [f32; 3]>,
    /// Where each face's corners start, and at the end how many corners there are.
    pub starts: &'a [u32],
    /// They need not be of unit length, and zero ones are made up from the faces.
    pub normals: Option<Layer<'a, [f32; 3]>>,
    pub tangents: Option<Layer<'a, [f32; 4]>>,
    pub uvs: Vec<Layer<'a, [f32; 2]>>,
    pub colors: Vec<Layer<'a, [f32; 4]>>,
}

/// Consecutive faces of one material.
#[derive(Clone)]
pub struct Run {
    pub faces: Range<usize>,
    pub material: Option<usize>,
}

/// Makes parts. One serves all the objects of a file, so that many small ones that index the same long list of
/// positions do not each pay for its length.
#[derive(Default)]
pub struct Indexer {
    /// For each position, the latest vertex there, counted from 1. All zero between parts.
    latest: Vec<u32>,
}

impl Indexer {
    /// A submesh for each material of `runs`, and for each vertex the index of its position. Corners share a
    /// vertex if they share a position's index and agree in all else. Points and lines are skipped.
    pub fn part(&mut self, polygons: &Polygons, runs: &[Run]) -> Result<(Part, Vec<u32>)> {
        let Polygons { positions, starts, normals, tangents, uvs, colors } = polygons;
        self.latest.resize(positions.values.len(), 0);
        let mut first_uses = HashMap::new();
        let mut runs: Vec<_> = runs
            .iter()
            .zip(0..)
            .map(|(run, at)| (*first_uses.entry(run.material).or_insert(at), run))
            .collect();
        runs.sort_by_key(|&(first_use, _): &(usize, _)| first_use);

        let (mut parts, mut materials) = (MeshParts::default(), Vec::new());
        let corners_of = |run: &Run| (starts[run.faces.end] - starts[run.faces.start]) as usize;
        let expected = runs.iter().map(|(_, run)| corners_of(run).saturating_sub(2 * run.faces.len())).sum();
        parts.triangles.reserve(expected);
        parts.authored_edges.reserve(expected);
        // For each vertex, a corner that has its values, and the vertex before it at its position.
        let (mut corners, mut earlier): (Vec<u32>, Vec<u32>) = Default::default();
        let mut face = Vec::new();
        for (_, run) in runs {
            if materials.last() != Some(&run.material) {
                parts.submesh_breaks.extend(materials.last().map(|_| parts.triangles.len() as u32));
                materials.push(run.material);
            }
            let ranges = starts[run.faces.start..=run.faces.end].array_windows();
            for range in
                ranges.map(|&[start, end]| start as usize..end as usize).filter(|face| face.len() > 2)
            {
                face.clear();
                for corner in range.clone() {
                    let position = positions.indices[corner] as usize;
                    let Some(latest) = self.latest.get_mut(position) else {
                        let count = positions.values.len();
                        return Err(Error::Invalid(format!(
                            "a face uses a vertex beyond the {count} in the file"
                        )));
                    };
                    let before = |number: u32| number.checked_sub(1);
                    let here =
                        std::iter::successors(before(*latest), |&vertex| before(earlier[vertex as usize]));
                    let known = here
                        .take(SEARCH_DEPTH)
                        .find(|&vertex| polygons.agree(corner, corners[vertex as usize] as usize));
                    face.push(known.unwrap_or_else(|| {
                        corners.push(corner as u32);
                        earlier.push(std::mem::replace(latest, corners.len() as u32));
                        *latest - 1
                    }));
                }
                triangulate(&face, |at| positions.at(range.start + at).into(), &mut parts);
            }
        }

        let mut sources = earlier;
        for (source, &corner) in sources.iter_mut().zip(&corners) {
            *source = positions.indices[corner as usize];
            self.latest[*source as usize] = 0;
        }
        parts.positions = positions.gather(&corners);
        parts.tangents = tangents.map(|layer| layer.gather(&corners)).unwrap_or_default();
        parts.uvs = uvs.iter().map(|layer| layer.gather(&corners)).collect();
        parts.colors = colors.iter().map(|layer| layer.gather(&corners)).collect();
        let mesh = with_normals(parts, normals.map(|layer| layer.gather(&corners)).unwrap_or_default())?;
        materials.resize(mesh.submeshes().len(), None);
        Ok((Part { mesh, materials }, sources))
    }
}

impl Polygons<'_> {
    #[inline]
    fn agree(&self, a: usize, b: usize) -> bool {
        self.normals.is_none_or(|layer| layer.agrees(a, b))
            && self.tangents.is_none_or(|layer| layer.agrees(a, b))
            && self.uvs.iter().all(|layer| layer.agrees(a, b))
            && self.colors.iter().all(|layer| layer.agrees(a, b))
    }
}

/// Files hold rounded, zero and NaN normals, and glTF takes only unit ones.
fn with_normals(mut parts: MeshParts, mut normals: Vec<[f32; 3]>) -> Result<Mesh> {
    normals.iter_mut().for_each(|normal| *normal = Vec3::from(*normal).normalize_or_zero().into());
    if normals.contains(&[0.0; 3]) {
        let mut mesh = Mesh::from_parts(parts)?;
        mesh.recompute_normals();
        let pairs = normals.iter_mut().zip(mesh.normals());
        pairs.filter(|(given, _)| **given == [0.0; 3]).for_each(|(given, made)| *given = *made);
        parts = mesh.into_parts();
    }
    Ok(Mesh::from_parts(MeshParts { normals, ..parts })?)
}

/// The direction that a face's front looks in, as long as twice its area. It suits bent and concave faces too.
pub fn face_normal(size: usize, position: impl Fn(usize) -> Vec3) -> glam::DVec3 {
    let spoke = |at: usize| position(at).as_dvec3() - position(0).as_dvec3();
    (2..size).map(|at| spoke(at - 1).cross(spoke(at))).sum()
}
