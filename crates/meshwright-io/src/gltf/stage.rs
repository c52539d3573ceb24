//! Cameras and lights, to and from a document.

use super::Document;
use super::json::{self, get_or, index};
use super::names::LIGHTS;
use crate::scene::{Beam, Camera, Light};
use serde_json::{Value, json};

fn number(value: &Value) -> Option<f32> {
    value.as_f64().map(|number| number as f32).filter(|number| number.is_finite())
}

impl Document {
    /// One that lacks what glTF requires counts as none, since the geometry is still of use.
    pub(super) fn camera_of(&self, node: &Value) -> Option<Camera> {
        let camera = self.entry("cameras", &node["camera"]);
        let kind = camera["type"].as_str()?;
        let get = |key: &str| number(&camera[kind][key]);
        let (near, far) = (get("znear")?, get("zfar"));
        Some(match kind {
            "orthographic" => {
                Camera::Orthographic { half_size: [get("xmag")?, get("ymag")?], near, far: far? }
            }
            _ => Camera::Perspective {
                field_of_view: get("yfov")?,
                aspect_ratio: get("aspectRatio"),
                near,
                far,
            },
        })
    }

    pub(super) fn light_of(&self, node: &Value) -> Option<Light> {
        let light = &self.json["extensions"][LIGHTS]["lights"][index(&node["extensions"][LIGHTS]["light"])?];
        let beam = match light["type"].as_str()? {
            "directional" => Beam::Directional,
            "spot" => Beam::Spot {
                inner_angle: number(&light["spot"]["innerConeAngle"]).unwrap_or(0.0),
                outer_angle: number(&light["spot"]["outerConeAngle"]).unwrap_or(std::f32::consts::FRAC_PI_4),
            },
            _ => Beam::Point,
        };
        let (color, intensity) = (get_or(light, "color", [1.0; 3]).ok()?, number(&light["intensity"]));
        Some(Light { beam, color, intensity: intensity.unwrap_or(1.0), range: number(&light["range"]) })
    }

    pub(super) fn push_camera(&mut self, camera: Camera) -> usize {
        let (kind, lens) = match camera {
            Camera::Perspective { field_of_view, aspect_ratio, near, far } => (
                "perspective",
                json!({ "yfov": field_of_view, "aspectRatio": aspect_ratio, "znear": near, "zfar": far }),
            ),
            Camera::Orthographic { half_size: [x, y], near, far } => {
                ("orthographic", json!({ "xmag": x, "ymag": y, "znear": near, "zfar": far }))
            }
        };
        self.push("cameras", json!({ "type": kind, kind: lens }))
    }

    pub(super) fn push_light(&mut self, Light { beam, color, intensity, range }: Light) -> usize {
        let (kind, spot) = match beam {
            Beam::Directional => ("directional", Value::Null),
            Beam::Point => ("point", Value::Null),
            Beam::Spot { inner_angle, outer_angle } => {
                ("spot", json!({ "innerConeAngle": inner_angle, "outerConeAngle": outer_angle }))
            }
        };
        self.use_extension(LIGHTS);
        let lights = json::array_at(&mut self.json["extensions"][LIGHTS], "lights");
        lights.push(
            json!({ "type": kind, "color": color, "intensity": intensity, "range": range, "spot": spot }),
        );
        lights.len() - 1
    }
}
