//! The largest pictures drawn.

/// Pixels along a side of a picture.
pub const MAX_PICTURE_SIDE: u32 = 8192;
/// Frames in a GIF.
pub const MAX_GIF_FRAMES: u32 = 1000;
/// Pixels over all frames.
pub const MAX_PIXELS: u64 = 1 << 29;
/// Vertices plus triangles, with every instance counted, times frames.
pub const MAX_DRAWN_ELEMENTS: u64 = 1 << 32;
/// Pixels that triangles cover, counted again where they overlap, times frames: several minutes' work.
pub const MAX_COVERED_PIXELS: u64 = 1 << 34;
/// Texels in all the textures of a model.
pub const MAX_TEXELS: u64 = 1 << 29;
