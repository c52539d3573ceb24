//! FBX cameras and lights, within the ranges that glTF allows.

use super::read::vector;
use crate::color::unit;
use crate::scene::{Beam, Camera, Light};
use std::f32::consts::{FRAC_PI_2, PI};

fn positive(number: f64) -> Option<f32> {
    Some(number as f32).filter(|number| number.is_normal() && *number > 0.0)
}

pub fn camera(camera: &ufbx::Camera, file: &ufbx::Scene) -> Option<Camera> {
    // Where units are converted in the nodes, these are still in the file's.
    let metres = |distance: f64| positive(distance * file.metadata.root_scale);
    let near = metres(camera.near_plane).unwrap_or(0.1);
    let far = metres(camera.far_plane).filter(|&far| far > near);
    let size = camera.orthographic_size;
    Some(match camera.projection_mode {
        ufbx::ProjectionMode::Perspective => Camera::Perspective {
            field_of_view: positive(camera.field_of_view_deg.y.to_radians())?.min(PI.next_down()),
            aspect_ratio: positive(camera.aspect_ratio),
            near,
            far,
        },
        ufbx::ProjectionMode::Orthographic => Camera::Orthographic {
            half_size: [positive(0.5 * size.x)?, positive(0.5 * size.y)?],
            near,
            far: far.or(positive(f64::from(near) * 1e4))?,
        },
    })
}

/// `None` for a light with an area or a volume.
pub fn light(light: &ufbx::Light) -> Option<Light> {
    // FBX gives a cone's whole angle, in degrees.
    let from_axis = |degrees: f64| positive(0.5 * degrees.to_radians());
    let beam = match light.type_ {
        ufbx::LightType::Point => Beam::Point,
        ufbx::LightType::Directional => Beam::Directional,
        ufbx::LightType::Spot => {
            let outer_angle =
                from_axis(light.outer_angle).map_or(PI / 8.0, |angle| angle.min(FRAC_PI_2.next_down()));
            let inner_angle =
                from_axis(light.inner_angle).map_or(0.0, |angle| angle.min(outer_angle.next_down()));
            Beam::Spot { inner_angle, outer_angle }
        }
        ufbx::LightType::Area | ufbx::LightType::Volume => return None,
    };
    let intensity = positive(light.intensity).filter(|_| light.cast_light).unwrap_or(0.0);
    Some(Light { beam, color: vector(light.color).map(unit), intensity, range: None })
}
