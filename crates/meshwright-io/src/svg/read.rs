use super::left_out::LeftOut;
use super::paint::Painter;
use super::{Origin, SvgOptions};
use crate::limits::MAX_SVG_DEPTH;
use crate::{Error, Result, Warning};
use glam::Vec2;
use meshwright::limits::MAX_LENGTH;
use meshwright::region::{Detail, FillRule};
use meshwright::{Bounds, Parameters, Polygon, ShapeOptions};
use usvg::roxmltree::{Document, ParsingOptions};

/// The area that the drawing in `bytes` fills, upright, and what was left out of it. A tolerance is in metres, and
/// a count of segments is for each whole turn of a curve.
///
/// ```
/// use meshwright::{FlatShape, region::Detail};
///
/// let file = br#"<svg viewBox="0 0 8 8"><path d="M0 0h4v2H0z"/><text>Hello</text></svg>"#;
/// let (polygon, warnings) = meshwright_io::svg::read(file, &Default::default(), Detail::default())?;
/// assert_eq!(polygon.region()?.area(), 8.0);
/// assert!(warnings[0].to_string().starts_with("text is left out"));
/// # Ok::<(), meshwright_io::Error>(())
/// ```
pub fn read(bytes: &[u8], options: &SvgOptions, detail: Detail) -> Result<(Polygon, Vec<Warning>)> {
    if let Some(size) = options.size.filter(|size| !(f32::MIN_POSITIVE..=MAX_LENGTH).contains(size)) {
        return Err(Error::Invalid(format!(
            "`size` must be more than 0 and at most {MAX_LENGTH}, not {size}"
        )));
    }
    match detail {
        Detail::Relative => Ok(()),
        Detail::Tolerance(metres) => {
            ShapeOptions { tolerance: Some(metres), ..Default::default() }.validate()
        }
        Detail::Segments(count) => ShapeOptions { segments: Some(count), ..Default::default() }.validate(),
    }?;
    let mut left_out = LeftOut::default();
    let tree = parse(bytes, &mut left_out)?;
    let mut draw = |detail: Detail| -> Result<_> {
        let rings = Painter::new(options.strokes, detail, &mut left_out).draw(&tree)?;
        let bounds = rings.iter().filter_map(|ring| Bounds::around(ring)).reduce(Bounds::union);
        Ok((rings, bounds.ok_or_else(|| left_out.explain_emptiness())?))
    };
    let scale_for =
        |bounds: Bounds<2>| options.size.map_or(1.0, |size| size / Vec2::from(bounds.size()).max_element());
    let (mut rings, bounds) = match detail {
        // The drawing's size tells what a metre is.
        Detail::Tolerance(metres) if options.size.is_some() => {
            let (_, bounds) = draw(Detail::Relative)?;
            draw(Detail::Tolerance(metres / scale_for(bounds)))?
        }
        _ => draw(detail)?,
    };

    let page = Vec2::new(tree.size().width(), tree.size().height());
    left_out.check_page(bounds, page);
    let middle = if options.origin == Some(Origin::Page) { 0.5 * page } else { bounds.center().into() };
    let scale = scale_for(bounds);
    for [x, y] in rings.iter_mut().flatten() {
        (*x, *y) = ((*x - middle.x) * scale, (middle.y - *y) * scale);
    }
    let polygon = Polygon { rings, fill_rule: FillRule::NonZero };
    polygon.validate()?;
    Ok((polygon, left_out.warnings()))
}

/// The drawing in the user units of its root.
fn parse(bytes: &[u8], left_out: &mut LeftOut) -> Result<usvg::Tree> {
    let not_svg = |cause: &dyn ToString| Error::Invalid(format!("not a valid SVG: {}", cause.to_string()));
    // Bytes of an older encoding can only be in names and comments, which shape nothing.
    let mut text = encoding_rs::UTF_8.decode(bytes).0.into_owned();
    let parsing = ParsingOptions { allow_dtd: true, ..Default::default() };
    let document = Document::parse_with_options(&text, parsing).map_err(|error| not_svg(&error))?;
    let root = document.root_element();
    if !root.has_tag_name("svg") {
        return Err(not_svg(&format!("it starts with <{}>, not <svg>", root.tag_name().name())));
    }
    left_out.survey(&document);

    // Without a size of its own, the page is as large as its view box, so that nothing is scaled.
    let sizes = root
        .attributes()
        .filter(|each| root.has_attribute("viewBox") && ["width", "height"].contains(&each.name()));
    for range in Vec::from_iter(sizes.map(|size| size.range())) {
        text.replace_range(range.clone(), &" ".repeat(range.len()));
    }
    let image_href = usvg::ImageHrefResolver {
        resolve_data: Box::new(|_, _, _, _| None),
        resolve_string: Box::new(|_, _, _| None),
    };
    let options = usvg::Options { max_depth: MAX_SVG_DEPTH, ..Default::default() };
    usvg::Tree::from_str(&text, &options, &usvg::Resolvers { image_href }).map_err(|error| not_svg(&error))
}
