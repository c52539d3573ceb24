//! One palette for a whole GIF, so that no colour flickers from frame to frame.
//!
//! The group of colours with the most squared error is split at its mean, again and again (Wan, Prusinkiewicz and
//! Wong, "Variance-based color image quantization for frame buffer display", 1990, simplified).

use super::frame::Frame;
use glam::DVec3;

/// The index that leaves a pixel as it was.
pub const CLEAR: u8 = 0;
/// GIF has no partial alpha. Less than half counts as solid, so that thin lines survive.
const SOLID_ALPHA: u8 = 80;
/// Shades this close to their mean stay one colour: telling them apart only makes the file larger.
const UNSEEN_LEVELS: f64 = 2.0;

pub struct Palette {
    pub colors: Vec<[u8; 3]>,
    /// For every 24-bit colour. Only the pages of those in use are ever touched.
    indices: Vec<u8>,
}

#[derive(Clone, Copy)]
struct Shade {
    color: [u8; 3],
    pixels: u32,
}

struct Group {
    shades: Vec<Shade>,
    mean: DVec3,
    /// The most that any shade is from the mean in any channel.
    furthest: f64,
    /// Summed squares in each channel.
    error: DVec3,
}

impl Palette {
    /// The background keeps its exact colour.
    pub fn new(frames: &[Frame], [red, green, blue, _]: [u8; 4]) -> Self {
        let background = [red, green, blue];
        let mut counts = vec![0_u32; 1 << 24];
        let mut used = Vec::new();
        for run in frames.iter().flat_map(|frame| frame.chunk_by(PartialEq::eq)) {
            if let Some(color) = solid(run[0]).filter(|&color| color != background) {
                used.extend((counts[key(color)] == 0).then_some(color));
                counts[key(color)] += run.len() as u32;
            }
        }
        let mut colors = vec![background; 2];
        let shades = used.into_iter().map(|color| Shade { color, pixels: counts[key(color)] });
        let mut groups = vec![Group::new(shades.collect())];
        while colors.len() + groups.len() < 256 {
            let splittable = groups.iter_mut().filter(|group| group.furthest > UNSEEN_LEVELS);
            let by_error =
                |a: &&mut Group, b: &&mut Group| a.error.max_element().total_cmp(&b.error.max_element());
            let Some(worst) = splittable.max_by(by_error) else { break };
            let channel = worst.error.max_position();
            let (low, high) =
                worst.shades.iter().partition(|shade| f64::from(shade.color[channel]) < worst.mean[channel]);
            *worst = Group::new(low);
            groups.push(Group::new(high));
        }

        let mut indices = vec![CLEAR; 1 << 24];
        indices[key(background)] = 1;
        for group in groups {
            group.shades.iter().for_each(|shade| indices[key(shade.color)] = colors.len() as u8);
            colors.push(group.mean.to_array().map(|channel| channel.round() as u8));
        }
        Self { colors, indices }
    }

    /// For a pixel of one of the frames.
    #[inline]
    pub fn index(&self, pixel: [u8; 4]) -> u8 {
        solid(pixel).map_or(CLEAR, |color| self.indices[key(color)])
    }
}

impl Group {
    fn new(shades: Vec<Shade>) -> Self {
        let weighted =
            shades.iter().map(|shade| (DVec3::from(shade.color.map(f64::from)), f64::from(shade.pixels)));
        let pixels: f64 = weighted.clone().map(|(_, pixels)| pixels).sum();
        let mean = weighted.clone().map(|(color, pixels)| color * pixels).sum::<DVec3>() / pixels;
        let furthest =
            weighted.clone().map(|(color, _)| (color - mean).abs().max_element()).fold(0.0, f64::max);
        let error = weighted.map(|(color, pixels)| (color - mean) * (color - mean) * pixels).sum();
        Self { shades, mean, furthest, error }
    }
}

#[inline]
fn solid([red, green, blue, alpha]: [u8; 4]) -> Option<[u8; 3]> {
    (alpha >= SOLID_ALPHA).then_some([red, green, blue])
}

#[inline]
fn key([red, green, blue]: [u8; 3]) -> usize {
    u32::from_be_bytes([0, red, green, blue]) as usize
}
