//! The small JSON files that go with shapes and indicators: rings, walls and targets.

use super::files::decode;
use super::node::json_options;
use crate::storage::Storage;
use crate::{Error, Result};
use meshwright::indicator::{Target, Wall};
use schemars::JsonSchema;
use serde::Deserialize;
use serde::de::{DeserializeOwned, IgnoredAny};
use std::path::Path;

/// A wall, as files and recipes write it.
#[derive(Deserialize, JsonSchema)]
#[serde(untagged, deny_unknown_fields)]
#[serde(
    expecting = r#"a wall must be [[x, z], ...], {"polygon": [[x, z], ...]} or {"center": [x, z], "radius": r}"#
)]
pub(super) enum WrittenWall {
    /// A thin wall through these x,z points.
    Polyline(Vec<[f32; 2]>),
    /// A solid block.
    Polygon {
        /// Its x,z corners.
        polygon: Vec<[f32; 2]>,
    },
    /// A round pillar.
    Pillar {
        /// The x,z of its middle.
        center: [f32; 2],
        /// In metres.
        radius: f32,
    },
}

impl From<WrittenWall> for Wall {
    fn from(wall: WrittenWall) -> Self {
        match wall {
            WrittenWall::Polyline(points) => Self::Polyline(points),
            WrittenWall::Polygon { polygon } => Self::Polygon(polygon),
            WrittenWall::Pillar { center, radius } => Self::Pillar { center, radius },
        }
    }
}

/// Other keys are refused, since a misspelt radius would silently become 0.
#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = r#"a target such as {"position": [x, y, z], "radius": r}"#)]
struct WrittenTarget {
    position: [f32; 3],
    radius: Option<f32>,
    #[serde(rename = "name")]
    _name: Option<IgnoredAny>,
    #[serde(rename = "id")]
    _id: Option<IgnoredAny>,
}

/// Reads `[{"position": [x, y, z], "radius": r}, ...]`. The radius may be left out, and a `name` or `id` added.
pub fn read_targets(path: &Path) -> Result<Vec<Target>> {
    let checked = |(number, WrittenTarget { position, radius, .. }): (usize, _)| match radius
        .unwrap_or_default()
    {
        radius @ 0.0.. => Ok(Target { position, radius }),
        radius => Err(Error::Invalid(format!("target {number}: `radius` must be at least 0, not {radius}"))
            .in_file(path)),
    };
    (1..).zip(read::<Vec<WrittenTarget>>(&Storage::default(), path)?).map(checked).collect()
}

pub(super) fn read<T: DeserializeOwned>(storage: &Storage, path: &Path) -> Result<T> {
    let invalid = |cause: &dyn ToString| Error::Invalid(cause.to_string());
    let parse = || {
        let (text, verdict) = decode(&storage.read_text(path)?);
        verdict.map_err(|mistake| invalid(&mistake))?;
        jsonc_parser::parse_to_serde_value(&text, &json_options()).map_err(|error| {
            // Serde speaks of Rust's types.
            invalid(
                &error
                    .to_string()
                    .replace("unit value", "nothing")
                    .replace("expected f32", "expected a number"),
            )
        })
    };
    parse().map_err(|error| error.in_file(path))
}
