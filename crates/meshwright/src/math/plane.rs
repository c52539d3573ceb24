use crate::parameters::choice;

choice! {
    /// Where a flat shape, whose own frame has x right and y forward, lies in space.
    #[derive(Default)]
    pub enum Plane {
        /// Upright, facing +Z; forward is +Y.
        #[default]
        Xy,
        /// On the ground, facing +Y; forward is −Z.
        Xz,
    }
}

impl Plane {
    /// The point in space that is `height` in front of the plane's point `[x, y]`.
    #[inline(always)]
    pub fn to_space(self, [x, y]: [f32; 2], height: f32) -> [f32; 3] {
        match self {
            Self::Xy => [x, y, height],
            Self::Xz => [x, height, 0.0 - y],
        }
    }

    /// The plane's point under `point`, and the height above it.
    #[inline(always)]
    pub fn from_space(self, [x, y, z]: [f32; 3]) -> ([f32; 2], f32) {
        match self {
            Self::Xy => ([x, y], z),
            Self::Xz => ([x, 0.0 - z], y),
        }
    }

    /// The direction that the front faces.
    #[inline(always)]
    pub fn normal(self) -> [f32; 3] {
        self.to_space([0.0, 0.0], 1.0)
    }
}
