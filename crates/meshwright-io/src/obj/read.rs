//! An OBJ file as a scene: a node for each object, and a submesh for each material.

use super::mtl::Library;
use super::parse::{ABSENT, Contents, NORMAL, POSITION, Statement, UV, parse};
use crate::color::from_srgb;
use crate::input::{Input, decode};
use crate::polygons::{Indexer, Layer, Polygons, Run, face_normal};
use crate::{Error, Result, Scene};
use glam::Vec3;
use std::collections::HashMap;
use std::ops::Range;

pub(crate) fn read(bytes: &[u8], input: &mut Input) -> Result<Scene> {
    let text = decode(bytes);
    let mut contents = parse(&text)?;
    if let Some(word) = contents.unknown {
        let word = String::from_utf8_lossy(&word[..word.len().min(20)]);
        if contents.positions.is_empty() {
            return Err(Error::Invalid(format!(
                "not an OBJ file: it has no vertices, and a line starts {word:?}"
            )));
        }
        input.warn(format!(
            "lines that are not about polygons are skipped, the first of which starts {word:?}"
        ));
    }
    if contents.has_points_or_lines || contents.starts.len() == 1 && !contents.positions.is_empty() {
        input.warn("points and lines are left out");
    }
    contents.settle_colors();
    contents.fill_normals();

    let mut library = Library::default();
    for (_, statement) in &contents.statements {
        if let Statement::Library(names) = statement {
            library.load(&String::from_utf8_lossy(names), input);
        }
    }
    let mut scene = Scene::default();
    let mut indexer = Indexer::default();
    for (name, runs) in contents.objects(|name| library.material(name, input)) {
        let name =
            if name.is_empty() { input.name().into() } else { String::from_utf8_lossy(name).into_owned() };
        let part = indexer.part(&contents.polygons(&runs), &runs)?.0;
        if !part.mesh.is_empty() {
            scene.add_root(name, part);
        }
    }
    library.finish(&mut scene);
    Ok(scene)
}

impl<'a> Contents<'a> {
    /// Each statement with the faces between it and the next, after the faces before any.
    fn spans(&self) -> impl Iterator<Item = (Option<Statement<'a>>, Range<usize>)> {
        let starts = [(0, None)].into_iter().chain(self.statements.iter().map(|&(at, it)| (at, Some(it))));
        let ends = self.statements.iter().map(|&(at, _)| at).chain([self.starts.len() - 1]);
        starts.zip(ends).map(|((start, statement), end)| (statement, start..end))
    }

    fn corners_of(&self, faces: &Range<usize>) -> Range<usize> {
        self.starts[faces.start] as usize..self.starts[faces.end] as usize
    }

    /// The faces of each name. Maya and 3ds Max name their objects as groups, so those count if there are no others.
    fn objects(&self, mut material: impl FnMut(&'a [u8]) -> usize) -> Vec<(&'a [u8], Vec<Run>)> {
        let has_objects =
            self.statements.iter().any(|(_, statement)| matches!(statement, Statement::Object(_)));
        let (mut objects, mut places) = (Vec::new(), HashMap::new());
        let (mut name, mut material_name): (&[u8], _) = (&[], None);
        for (statement, faces) in self.spans() {
            match statement {
                Some(Statement::Object(new)) => name = new,
                Some(Statement::Group(new)) if !has_objects => name = new,
                Some(Statement::Material(new)) => material_name = Some(new).filter(|name| !name.is_empty()),
                _ => {}
            }
            if !faces.is_empty() {
                let place = *places.entry(name).or_insert_with(|| {
                    objects.push((name, Vec::new()));
                    objects.len() - 1
                });
                objects[place].1.push(Run { faces, material: material_name.map(&mut material) });
            }
        }
        objects
    }

    /// The layers that some corner of `runs` has.
    fn polygons(&self, runs: &[Run]) -> Polygons<'_> {
        let has = |kind: usize, count: usize| {
            let indices = |run: &Run| self.corners[kind].get(self.corners_of(&run.faces)).unwrap_or_default();
            runs.iter().flat_map(indices).any(|&index| (index as usize) < count)
        };
        let indices = &self.corners[POSITION];
        let uvs = Layer { values: &self.uvs, indices: &self.corners[UV] };
        let normals = Layer { values: &self.normals, indices: &self.corners[NORMAL] };
        Polygons {
            positions: Layer { values: &self.positions, indices },
            starts: &self.starts,
            normals: has(NORMAL, self.normals.len()).then_some(normals),
            tangents: None,
            uvs: has(UV, self.uvs.len()).then_some(uvs).into_iter().collect(),
            colors: has(POSITION, self.colors.len())
                .then_some(Layer { values: &self.colors, indices })
                .into_iter()
                .collect(),
        }
    }

    fn settle_colors(&mut self) {
        if self.colors.is_empty() && self.polypaint.len() == self.positions.len() {
            self.colors = std::mem::take(&mut self.polypaint);
        }
        // Scanners write bytes, where the usual range ends at 1.
        let unit = if self.colors.iter().flat_map(|color| &color[..3]).any(|&value| value >= 2.0) {
            255.0
        } else {
            1.0
        };
        self.colors.iter_mut().for_each(|color| *color = from_srgb(color.map(|value| value / unit)));
    }

    /// Gives corners without a normal that of their smoothing group, or of their face. A file that is flat
    /// throughout needs none, since that is what a mesh without normals means.
    fn fill_normals(&mut self) {
        let is_smooth = self.statements.iter().any(|(_, it)| matches!(it, Statement::Smoothing(1..)));
        if self.normals.is_empty() {
            self.corners[NORMAL] = vec![ABSENT; if is_smooth { self.corners[POSITION].len() } else { 0 }];
        }
        if !self.corners[NORMAL].contains(&ABSENT) {
            return;
        }
        let (mut indices, mut normals) =
            (std::mem::take(&mut self.corners[NORMAL]), std::mem::take(&mut self.normals));
        let positions = Layer { values: &self.positions, indices: &self.corners[POSITION] };
        // Most positions are in one group, whose normal is found without hashing.
        let (mut firsts, mut others) = (vec![(0, ABSENT); self.positions.len()], HashMap::new());
        let mut group = 0;
        for (statement, faces) in self.spans() {
            if let Some(Statement::Smoothing(new)) = statement {
                group = new;
            }
            for corners in faces.map(|face| self.corners_of(&(face..face + 1))) {
                let front = face_normal(corners.len(), |at| positions.at(corners.start + at).into());
                let (front, mut flat) = (front.normalize_or_zero().as_vec3(), ABSENT);
                for corner in corners {
                    if indices[corner] != ABSENT {
                        continue;
                    }
                    let position = positions.indices[corner];
                    let shared = match &mut firsts[position as usize] {
                        _ if group == 0 => &mut flat,
                        (first, index) if *first == 0 || *first == group => {
                            *first = group;
                            index
                        }
                        _ => others.entry((position, group)).or_insert(ABSENT),
                    };
                    if *shared == ABSENT {
                        *shared = normals.len() as u32;
                        normals.push([0.0; 3]);
                    }
                    indices[corner] = *shared;
                    let others = if group == 0 { Vec3::ZERO } else { normals[*shared as usize].into() };
                    normals[*shared as usize] = (others + front).into();
                }
            }
        }
        (self.corners[NORMAL], self.normals) = (indices, normals);
    }
}
