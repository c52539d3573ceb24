//! A wall as words, for bindings.

use super::Wall;
use crate::parameters::{LENGTH, SIGNED, parameters};
use crate::plain::{Plain, Reader, Type, plain_union};

parameters! {
    /// A round pillar.
    pub struct Pillar {
        /// Its middle.
        center: [f32; 2] = [0.0; 2], in SIGNED;
        /// Its radius, in metres.
        radius: f32 = 0.5, in LENGTH;
    }
}

/// Each variant of a union holds one value, so the pillar's fields become a struct.
mod union {
    pub enum Wall {
        Polyline(Vec<[f32; 2]>),
        Polygon(Vec<[f32; 2]>),
        Pillar(super::Pillar),
    }

    super::plain_union!("Something that blocks sight at every height.", Wall {
        "A thin wall through two or more points.", Polyline(Vec<[f32; 2]>),
        "A solid block, closed from its last corner to its first.", Polygon(Vec<[f32; 2]>),
        "A round pillar.", Pillar(super::Pillar),
    });
}

impl Plain for Wall {
    const TYPE: Type = union::Wall::TYPE;
    const WORDS: Option<usize> = union::Wall::WORDS;

    fn read(reader: &mut Reader<'_>, name: &'static str) -> Self {
        match union::Wall::read(reader, name) {
            union::Wall::Polyline(points) => Self::Polyline(points),
            union::Wall::Polygon(points) => Self::Polygon(points),
            union::Wall::Pillar(Pillar { center, radius }) => Self::Pillar { center, radius },
        }
    }

    fn write(&self, words: &mut Vec<u32>) {
        let wall = match self.clone() {
            Self::Polyline(points) => union::Wall::Polyline(points),
            Self::Polygon(points) => union::Wall::Polygon(points),
            Self::Pillar { center, radius } => union::Wall::Pillar(Pillar { center, radius }),
        };
        wall.write(words);
    }
}
