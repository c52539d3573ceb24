//! What a program sees in a model, and comparing two such views.

use anyhow::{Context, Result, ensure};
use serde::Deserialize;
use std::collections::BTreeMap;

/// A position with Y up, and a UV with V up.
pub type Corner = [f64; 5];

#[derive(Clone, Default, Deserialize)]
pub struct Sight {
    /// At each of a few moments, the corners of every triangle in turn.
    pub frames: Vec<Vec<Corner>>,
    pub counts: BTreeMap<String, u32>,
}

/// How closely two sights must agree.
#[derive(Clone, Copy)]
pub struct Match {
    pub tolerance: f64,
    pub uvs: bool,
    /// Whether frames after the first count.
    pub motion: bool,
}

impl Sight {
    /// From the triangulated OBJ that assimp exports.
    pub fn from_obj(text: &str) -> Result<Self> {
        let lines = |keyword: &'static str| text.lines().filter_map(move |line| line.strip_prefix(keyword));
        let numbers = |line: &str| line.split_whitespace().map(str::parse).collect::<Result<Vec<f64>, _>>();
        let positions = lines("v ").map(numbers).collect::<Result<Vec<_>, _>>()?;
        let uvs = lines("vt ").map(numbers).collect::<Result<Vec<_>, _>>()?;
        let corner = |word: &str| {
            let mut indices = word.split('/').map(|index| index.parse::<usize>().ok());
            let position = &positions[indices.next()?? - 1];
            let uv = indices.next().flatten().map_or(&[0.0; 2][..], |index| &uvs[index - 1]);
            Some([position[0], position[1], position[2], uv[0], uv[1]])
        };
        let corners = lines("f ").flat_map(str::split_whitespace).map(corner).collect::<Option<_>>();
        Ok(Self { frames: vec![corners.context("a face is malformed")?], ..Default::default() })
    }

    /// Programs cut quads differently, so corners are matched as sets, and the volume stands for the winding.
    pub fn check(&self, truth: &Sight, how: Match, counts: &[(&str, u32)]) -> Result<()> {
        let is_near = |a: &Corner, b: &Corner| {
            (0..if how.uvs { 5 } else { 3 }).all(|axis| (a[axis] - b[axis]).abs() <= how.tolerance)
        };
        for frame in 0..if how.motion { truth.frames.len() } else { 1 } {
            let (seen, wanted) = (&self.frames[frame], &truth.frames[frame]);
            ensure!(seen.len() == wanted.len(), "{} triangles, not {}", seen.len() / 3, wanted.len() / 3);
            for (what, some, others) in [("a stray", seen, wanted), ("no", wanted, seen)] {
                let lonely = some.iter().find(|corner| !others.iter().any(|other| is_near(corner, other)));
                ensure!(lonely.is_none(), "frame {frame} has {what} corner at {lonely:?}");
            }
            let (volume, wanted) = (volume(seen), volume(wanted));
            ensure!(
                (volume / wanted - 1.0).abs() < 0.02,
                "frame {frame} has a volume of {volume}, not {wanted}"
            );
        }
        for &(name, wanted) in counts {
            ensure!(
                self.counts.get(name) == Some(&wanted),
                "{name}: {:?}, not {wanted}",
                self.counts.get(name)
            );
        }
        Ok(())
    }
}

fn volume(corners: &[Corner]) -> f64 {
    let determinant = |[a, b, c]: &[Corner; 3]| {
        (0..3)
            .map(|i| a[i] * (b[(i + 1) % 3] * c[(i + 2) % 3] - b[(i + 2) % 3] * c[(i + 1) % 3]))
            .sum::<f64>()
    };
    corners.as_chunks().0.iter().map(determinant).sum::<f64>() / 6.0
}
