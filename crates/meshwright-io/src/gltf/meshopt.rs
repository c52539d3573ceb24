//! Buffer views compressed by `EXT_meshopt_compression` or `KHR_meshopt_compression`.

use super::json::size;
use crate::limits::Budget;
use crate::{Error, Result};
use meshoptimizer_rs::{Limits, Workspace, codec};
use serde_json::Value;

/// The view that `extension` describes, from its compressed bytes.
pub fn decode(extension: &Value, source: &[u8], budget: &Budget) -> Result<Vec<u8>> {
    let (count, stride) = (size(extension, "count")?, size(extension, "byteStride")?);
    budget.spend(count, stride)?;
    let workspace = &mut Workspace::new(Limits { max_bytes: usize::MAX, ..Default::default() });
    let unknown = |key: &str| Error::Unsupported(format!("{} is not a known `{key}`", extension[key]));
    let broken = |error| Error::Invalid(format!("its meshopt data does not decode: {error}"));
    let decode = match extension["mode"].as_str() {
        Some("ATTRIBUTES") => codec::decode_vertex_buffer,
        Some("TRIANGLES") => codec::decode_index_buffer,
        Some("INDICES") => codec::decode_index_sequence,
        _ => return Err(unknown("mode")),
    };
    let mut bytes = decode(count, stride, source, workspace).map_err(broken)?;
    let filter = match extension["filter"].as_str() {
        None | Some("NONE") => return Ok(bytes),
        Some("OCTAHEDRAL") => codec::decode_filter_oct,
        Some("QUATERNION") => codec::decode_filter_quat,
        Some("EXPONENTIAL") => codec::decode_filter_exp,
        Some("COLOR") => codec::decode_filter_color,
        _ => return Err(unknown("filter")),
    };
    filter(&mut bytes, count, stride, workspace).map_err(broken)?;
    Ok(bytes)
}
