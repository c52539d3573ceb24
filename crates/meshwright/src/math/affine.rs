/// Any combination of moving, turning, scaling, mirroring and shearing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Affine {
    /// Where the X, Y and Z axes point afterwards: the columns of the 3 × 3 part.
    pub axes: [[f32; 3]; 3],
    /// Where the origin goes.
    pub translation: [f32; 3],
}

/// From the columns of a 4 × 4 matrix, as glam's `to_cols_array_2d` gives them. The last row is not read.
impl From<[[f32; 4]; 4]> for Affine {
    fn from(columns: [[f32; 4]; 4]) -> Self {
        let [x, y, z, translation] = columns.map(|[x, y, z, _]| [x, y, z]);
        Self { axes: [x, y, z], translation }
    }
}
