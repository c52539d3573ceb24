//! The channel of how far round the outline each point is.
//!
//! It jumps between the zones of two sites, so each site's triangles get vertices of their own.

use super::sites::Site;
use glam::{DVec2, Vec2};

#[derive(Clone, Debug, Default)]
pub(super) struct Perimeter {
    /// The site of each triangle.
    pub sites: Vec<u32>,
    /// For each welded vertex, the last site that used it and the copy made for that site.
    latest: Vec<Option<(u32, u32)>>,
    /// For each copy, its welded vertex.
    pub originals: Vec<u32>,
    /// For each copy, its channel.
    pub channels: Vec<[f32; 2]>,
}

impl Perimeter {
    /// Renumbers `triangles` from the welded vertices, which are at `keys`, to copies.
    pub fn split(&mut self, sites: &[Site], keys: &[[f32; 4]], triangles: &mut [[u32; 3]]) {
        self.latest.clear();
        self.latest.resize(keys.len(), None);
        self.originals.clear();
        self.channels.clear();
        for (triangle, &site) in triangles.iter_mut().zip(&self.sites) {
            for vertex in triangle {
                let latest = &mut self.latest[*vertex as usize];
                latest.take_if(|&mut (user, _)| user != site);
                *vertex = latest
                    .get_or_insert_with(|| {
                        let at = DVec2::from(Vec2::from_slice(&keys[*vertex as usize]));
                        let channel =
                            |site: &Site| [site.around.at(at) as f32, 0.5 + site.loop_length as f32];
                        self.channels.push(sites.get(site as usize).map_or([0.0, 0.5], channel));
                        self.originals.push(*vertex);
                        (site, self.originals.len() as u32 - 1)
                    })
                    .1;
            }
        }
    }
}
