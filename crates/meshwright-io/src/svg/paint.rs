//! Paints a drawing in one colour: shapes add area, and clips and masks take it away.

use super::flatten::{Polyline, flatten};
use super::left_out::LeftOut;
use crate::Result;
use crate::limits::{self, MAX_SVG_WORK};
use glam::{DAffine2, Vec2};
use meshwright::region::{Combine, Detail, FillRule};
use meshwright::shape::{Cap, Join};
use meshwright::{Compound, FlatShape, Part, Polygon, Region, Stroke};
use usvg::{ClipPath, Group, LineCap, LineJoin, Mask, MaskType, Node, Paint, Path, Transform};

/// Loops with the inside on their left. Those of different shapes may overlap, so joining lists joins areas.
type Rings = Vec<Vec<[f32; 2]>>;

/// Where a group is painted, and what for.
#[derive(Clone, Copy)]
struct Layer {
    transform: DAffine2,
    opacity: f32,
    /// A clip path is painted as a mask of alpha.
    mask: Option<MaskType>,
}

impl Layer {
    fn moved(self, Transform { sx, ky, kx, sy, tx, ty }: Transform) -> Self {
        let own = DAffine2::from_cols_array(&[sx, ky, kx, sy, tx, ty].map(f64::from));
        Self { transform: self.transform * own, ..self }
    }

    fn for_mask(self, kind: MaskType) -> Self {
        Self { opacity: 1.0, mask: Some(kind), ..self }
    }
}

pub(super) struct Painter<'a> {
    strokes: bool,
    detail: Detail,
    left_out: &'a mut LeftOut,
    first_paint: Option<Paint>,
    /// Points handled so far. One mask can be used any number of times.
    work: u64,
    region: Region,
}

impl<'a> Painter<'a> {
    pub fn new(strokes: bool, detail: Detail, left_out: &'a mut LeftOut) -> Self {
        Self { strokes, detail, left_out, first_paint: None, work: 0, region: Region::default() }
    }

    /// The painted area, with y down.
    pub fn draw(mut self, tree: &usvg::Tree) -> Result<Rings> {
        self.alone(tree.root(), Layer { transform: DAffine2::IDENTITY, opacity: 1.0, mask: None })
    }

    fn alone(&mut self, group: &Group, layer: Layer) -> Result<Rings> {
        let mut area = Rings::new();
        self.children(group, layer, &mut area)?;
        Ok(area)
    }

    fn children(&mut self, group: &Group, layer: Layer, area: &mut Rings) -> Result<()> {
        group.children().iter().try_for_each(|node| {
            self.spend(1)?;
            match node {
                Node::Group(group) => self.group(group, layer, area),
                Node::Path(path) if path.is_visible() => self.path(path, layer, area),
                _ => Ok(()),
            }
        })
    }

    fn group(&mut self, group: &Group, layer: Layer, area: &mut Rings) -> Result<()> {
        let layer =
            Layer { opacity: layer.opacity * group.opacity().get(), ..layer.moved(group.transform()) };
        if !group.filters().is_empty() {
            self.left_out.note("filters, such as blurs and shadows, are left out");
        }
        if group.clip_path().is_none() && group.mask().is_none() {
            return self.children(group, layer, area);
        }
        let own = self.alone(group, layer)?;
        let own = self.clipped(own, group.clip_path(), layer)?;
        area.extend(self.masked(own, group.mask(), layer)?);
        Ok(())
    }

    fn clipped(&mut self, area: Rings, clip: Option<&ClipPath>, layer: Layer) -> Result<Rings> {
        let Some(clip) = clip else { return Ok(area) };
        let shown = self.alone(clip.root(), layer.moved(clip.transform()).for_mask(MaskType::Alpha))?;
        let area = self.combined(area, Combine::Intersection, shown)?;
        self.clipped(area, clip.clip_path(), layer)
    }

    fn masked(&mut self, area: Rings, mask: Option<&Mask>, layer: Layer) -> Result<Rings> {
        let Some(mask) = mask else { return Ok(area) };
        let frame = usvg::tiny_skia_path::PathBuilder::from_rect(mask.rect().to_rect());
        let frame =
            flatten(&frame, layer.transform, self.detail)?.into_iter().map(|line| line.points).collect();
        let shown = self.alone(mask.root(), layer.for_mask(mask.kind()))?;
        let shown = self.combined(shown, Combine::Intersection, frame)?;
        let area = self.combined(area, Combine::Intersection, shown)?;
        self.masked(area, mask.mask(), layer)
    }

    fn path(&mut self, path: &Path, layer: Layer, area: &mut Rings) -> Result<()> {
        let is_seen = |opacity: usvg::Opacity| {
            layer.opacity * opacity.get() > if layer.mask.is_some() { 0.5 } else { 0.0 }
        };
        let fill = path.fill().filter(|fill| is_seen(fill.opacity()));
        let mut stroke = path.stroke().filter(|stroke| is_seen(stroke.opacity()));
        if !self.strokes && layer.mask.is_none() && stroke.take().is_some() {
            self.left_out.note("strokes are left out: set `strokes` to add them");
        }
        let mut coats = Vec::new();
        if let Some(fill) = fill {
            let rings =
                flatten(path.data(), layer.transform, self.detail)?.into_iter().map(|line| line.points);
            let rule =
                if fill.rule() == usvg::FillRule::EvenOdd { FillRule::EvenOdd } else { FillRule::NonZero };
            coats.push((fill.paint(), self.filled(rings.collect(), rule)?));
        }
        if let Some(stroke) = stroke {
            coats.push((stroke.paint(), self.stroked(path, stroke, layer.transform)?));
        }
        if path.paint_order() == usvg::PaintOrder::StrokeAndFill {
            coats.reverse();
        }
        for (paint, rings) in coats.into_iter().filter(|(_, rings)| !rings.is_empty()) {
            if self.erases(paint, layer) {
                *area = self.combined(std::mem::take(area), Combine::Difference, rings)?;
            } else {
                area.extend(rings);
            }
        }
        Ok(())
    }

    /// Whether it is dark paint in a mask. Notes what is lost of any paint.
    fn erases(&mut self, paint: &Paint, layer: Layer) -> bool {
        match (layer.mask, paint) {
            (None, _) if self.first_paint.get_or_insert_with(|| paint.clone()) != paint => {
                self.left_out
                    .note("colours are left out: shapes of every colour, white too, become one area");
            }
            (Some(MaskType::Luminance), Paint::Color(color)) => {
                return 0.2126 * f32::from(color.red)
                    + 0.7152 * f32::from(color.green)
                    + 0.0722 * f32::from(color.blue)
                    < 127.5;
            }
            (_, Paint::Pattern(_)) => self.left_out.note("patterns are left out: what they fill is solid"),
            (Some(_), Paint::LinearGradient(_) | Paint::RadialGradient(_)) => {
                self.left_out.note("gradients in masks are left out: they hide nothing");
            }
            _ => {}
        }
        false
    }

    /// A stroke is laid before it is transformed, so that a stretched one is thicker one way.
    fn stroked(&mut self, path: &Path, style: &usvg::Stroke, transform: DAffine2) -> Result<Rings> {
        // The path's error and the joins' add up, and the transform stretches both by at most this.
        let stretch = transform.matrix2.x_axis.length().hypot(transform.matrix2.y_axis.length());
        let detail = match self.detail {
            Detail::Tolerance(tolerance) => Detail::Tolerance(0.5 * tolerance / stretch as f32),
            other => other,
        };
        let mut line = Stroke {
            width: style.width().get(),
            join: match style.linejoin() {
                LineJoin::Miter | LineJoin::MiterClip => Join::Miter,
                LineJoin::Round => Join::Round,
                LineJoin::Bevel => Join::Bevel,
            },
            miter_limit: style.miterlimit().get().min(100.0),
            cap: match style.linecap() {
                LineCap::Butt => Cap::Butt,
                LineCap::Round => Cap::Round,
                LineCap::Square => Cap::Square,
            },
            dashes: style.dasharray().unwrap_or_default().into(),
            dash_offset: style.dashoffset(),
            ..Stroke::default()
        };
        let mut rings = Rings::new();
        for Polyline { points, closed } in flatten(path.data(), DAffine2::IDENTITY, detail)? {
            if closed || points.len() > 1 {
                (line.points, line.closed) = (points, closed);
                rings.extend(self.outline_of(&line, detail)?);
            }
        }
        for point in rings.iter_mut().flatten() {
            *point = transform.transform_point2(Vec2::from(*point).into()).as_vec2().into();
        }
        if transform.matrix2.determinant() < 0.0 {
            rings.iter_mut().for_each(|ring| ring.reverse());
        }
        Ok(rings)
    }

    fn filled(&mut self, mut rings: Rings, fill_rule: FillRule) -> Result<Rings> {
        rings.retain(|ring| ring.len() >= 3);
        self.spend(count(&rings))?;
        self.outline_of(&Polygon { rings, fill_rule }, self.detail)
    }

    fn combined(&mut self, first: Rings, combine: Combine, second: Rings) -> Result<Rings> {
        self.spend(count(&first) + count(&second))?;
        let part = |rings: Rings| Part { combine, ..Polygon { rings, fill_rule: FillRule::NonZero }.into() };
        self.outline_of(&Compound { parts: vec![part(first), part(second)], grow: 0.0 }, self.detail)
    }

    fn outline_of(&mut self, shape: &impl FlatShape, detail: Detail) -> Result<Rings> {
        shape.region_into(detail, &mut self.region)?;
        let mut rings = self.region.outline(detail)?;
        rings.retain(|ring| ring.len() >= 3);
        self.spend(count(&rings))?;
        Ok(rings)
    }

    fn spend(&mut self, points: usize) -> Result<()> {
        self.work += points as u64;
        limits::check("points to fill, clip and mask", self.work, MAX_SVG_WORK)
    }
}

fn count(rings: &Rings) -> usize {
    rings.iter().map(Vec::len).sum()
}
