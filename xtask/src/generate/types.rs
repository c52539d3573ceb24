//! The parameter types that bindings are generated for, and their defaults as values.

use meshwright::indicator::{Diagonal, Look, Wall};
use meshwright::limits::MAX_LENGTH;
use meshwright::mesh::Operation;
use meshwright::motion::{Anchor, Collider, Deformer, Pole, WaveInstance};
use meshwright::plain::{Definition, Field, Kind, Plain, Type};
use meshwright::shading::{IndicatorShading, WireShading};
use meshwright::{AnyShape, Cloth, Flag, Indicator, ShapeOptions, Sway, Transform, Tween, Wave, Wireframe};

/// What hosts pass to the library. The types inside these are found from them.
const ROOTS: &[Type] = &[
    AnyShape::TYPE,
    ShapeOptions::TYPE,
    Transform::TYPE,
    Operation::TYPE,
    Indicator::TYPE,
    Look::TYPE,
    Wall::TYPE,
    Diagonal::TYPE,
    Flag::TYPE,
    Pole::TYPE,
    Sway::TYPE,
    Wave::TYPE,
    WaveInstance::TYPE,
    Cloth::TYPE,
    Anchor::TYPE,
    Collider::TYPE,
    Tween::TYPE,
    Deformer::TYPE,
    Wireframe::TYPE,
    IndicatorShading::TYPE,
    WireShading::TYPE,
];

/// Every named type once, after those that it holds, except where it holds itself.
pub fn definitions() -> Vec<Definition> {
    named().into_iter().map(|(definition, _)| definition).collect()
}

/// The same, each with the type that it defines.
pub fn named() -> Vec<(Definition, Type)> {
    fn visit(ty: Type, seen: &mut Vec<&'static str>, ordered: &mut Vec<(Definition, Type)>) {
        let definition = match ty {
            Type::F32 | Type::U32 | Type::Bool | Type::Angle => return,
            Type::Array(item, _) | Type::List(item) | Type::Option(item) => {
                return visit(*item, seen, ordered);
            }
            Type::Named(define) => define(),
        };
        if seen.contains(&definition.name) {
            return;
        }
        seen.push(definition.name);
        match &definition.kind {
            Kind::Struct(fields) => fields.iter().for_each(|field| visit(field.ty, seen, ordered)),
            Kind::Union(variants) => variants.iter().for_each(|variant| visit(variant.ty, seen, ordered)),
            Kind::Choice(_) => {}
        }
        ordered.push((definition, ty));
    }
    let (mut seen, mut ordered) = (Vec::new(), Vec::new());
    ROOTS.iter().for_each(|&root| visit(root, &mut seen, &mut ordered));
    ordered
}

/// How many words every value of `ty` takes, unless there is a list in it.
pub fn words(ty: Type) -> Option<usize> {
    match ty {
        Type::F32 | Type::U32 | Type::Bool | Type::Angle => Some(1),
        Type::Array(item, count) => Some(words(*item)? * count),
        Type::List(_) => None,
        Type::Option(item) => Some(words(*item)? + 1),
        Type::Named(define) => define().words,
    }
}

/// A field's range in words, without the bounds that only keep out absurd lengths.
pub fn range_of(field: &Field) -> Option<String> {
    let range = field.range?;
    let real = |bound: f64| (bound.abs() < MAX_LENGTH.into()).then_some(bound as f32);
    match (real(range.min), range.min_included, real(range.max)) {
        (Some(min), true, Some(max)) => Some(format!("From {min} to {max}")),
        (Some(min), false, Some(max)) => Some(format!("Above {min}, up to {max}")),
        (Some(min), true, None) => Some(format!("At least {min}")),
        (Some(min), false, None) => Some(format!("Above {min}")),
        (None, _, max) => max.map(|max| format!("At most {max}")),
    }
}

pub fn doc_with_range(field: &Field) -> String {
    range_of(field).map_or(field.doc.clone(), |range| format!("{} {range}.", field.doc))
}

/// A value, to print in another language.
#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    /// A number or an angle.
    Float(f32),
    Count(u32),
    Bool(bool),
    /// An array or a list.
    Items(Vec<Value>),
    Option(Option<Box<Value>>),
    Struct(Vec<(&'static str, Value)>),
    Choice(&'static str),
    Union(&'static str, Box<Value>),
}

pub fn default_of(field: &Field) -> Value {
    decode(field.ty, &field.default, &mut 0)
}

fn decode(ty: Type, all: &[u32], at: &mut usize) -> Value {
    let start = *at;
    let word = |at: &mut usize| all[std::mem::replace(at, *at + 1)];
    let value = match ty {
        Type::F32 | Type::Angle => Value::Float(f32::from_bits(word(at))),
        Type::U32 => Value::Count(word(at)),
        Type::Bool => Value::Bool(word(at) != 0),
        Type::Array(item, count) => Value::Items((0..count).map(|_| decode(*item, all, at)).collect()),
        Type::List(item) => Value::Items((0..word(at)).map(|_| decode(*item, all, at)).collect()),
        Type::Option(item) => Value::Option((word(at) != 0).then(|| decode(*item, all, at).into())),
        Type::Named(define) => match define().kind {
            Kind::Struct(fields) => {
                Value::Struct(fields.iter().map(|field| (field.name, decode(field.ty, all, at))).collect())
            }
            Kind::Choice(names) => Value::Choice(names[word(at) as usize].0),
            Kind::Union(variants) => {
                let variant = &variants[word(at) as usize];
                Value::Union(variant.name, decode(variant.ty, all, at).into())
            }
        },
    };
    *at = words(ty).map_or(*at, |size| start + size);
    value
}
