//! Frames as PNG and GIF files.

use super::Result;
use super::frame::{Canvas, Frame};
use super::palette::{CLEAR, Palette};
use gif::{DisposalMethod, Repeat};
use image::codecs::png::{CompressionType, FilterType, PngEncoder};
use image::{ExtendedColorType, ImageEncoder};
use rayon::prelude::*;

pub fn png(frame: &Frame, canvas: &Canvas) -> Result<Vec<u8>> {
    let [width, height] = canvas.size.map(|side| side as u32);
    let mut bytes = Vec::new();
    let encoder = PngEncoder::new_with_quality(&mut bytes, CompressionType::Default, FilterType::Adaptive);
    encoder.write_image(frame.as_flattened(), width, height, ExtendedColorType::Rgba8)?;
    Ok(bytes)
}

/// `delays` are in hundredths of a second.
pub fn gif(frames: &[Frame], delays: &[u16], canvas: &Canvas) -> Result<Vec<u8>> {
    let [width, height] = canvas.size.map(|side| side as u16);
    let palette = Palette::new(frames, canvas.background);
    let compress = |indices: Vec<u8>, delay: u16| {
        let mut frame = gif::Frame::from_indexed_pixels(width, height, indices, Some(CLEAR));
        frame.delay = delay;
        frame.dispose =
            if canvas.is_transparent() { DisposalMethod::Background } else { DisposalMethod::Keep };
        frame.make_lzw_pre_encoded();
        frame
    };
    let smallest = |(number, frame): (usize, &Frame)| {
        let indices: Vec<_> = frame.iter().map(|&pixel| palette.index(pixel)).collect();
        // Storing only what changed wins when little moves, and loses when shading shifts everywhere.
        let changes = number.checked_sub(1).filter(|_| !canvas.is_transparent()).map(|before| {
            let pairs = indices.iter().zip(&frames[before]);
            let changes = pairs.map(|(&index, &old)| if index == palette.index(old) { CLEAR } else { index });
            compress(changes.collect(), delays[number])
        });
        let whole = compress(indices, delays[number]);
        changes.filter(|changes| changes.buffer.len() < whole.buffer.len()).unwrap_or(whole)
    };
    let compressed: Vec<_> = frames.par_iter().enumerate().map(smallest).collect();

    let mut encoder = gif::Encoder::new(Vec::new(), width, height, palette.colors.as_flattened())?;
    encoder.set_repeat(Repeat::Infinite)?;
    compressed.iter().try_for_each(|frame| encoder.write_lzw_pre_encoded_frame(frame))?;
    Ok(encoder.into_inner()?)
}
