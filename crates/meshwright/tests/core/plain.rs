//! Parameters as words.

use meshwright::indicator::{Look, Wall};
use meshwright::motion::{Deformer, Driven, Twist};
use meshwright::plain::{Kind, Plain, Type};
use meshwright::*;
use proptest::prelude::*;
use std::fmt::Debug;

fn survives<T: Plain + PartialEq + Debug>(value: T) {
    let words = value.to_words();
    assert!(T::WORDS.is_none_or(|size| size == words.len()), "{value:?}");
    assert_eq!(T::from_words(&words), Ok(value));
    assert!(T::from_words(&words[..words.len() - 1]).is_err());
    assert!(T::from_words(&[&words[..], &[0]].concat()).is_err());
}

#[test]
fn every_kind_of_value_survives_and_needs_exactly_its_words() {
    AnyShape::catalogue().into_iter().for_each(survives);
    let holed = Polygon::new([vec![[0.0, 0.0], [4.0, 0.0], [0.0, 4.0]], vec![[1.0, 1.0]; 3]]);
    survives(Indicator {
        above: Some(2.0),
        ..Indicator::new(Compound::new(Disc::new(3.0)).difference(holed))
    });
    survives(Deformer::from(Twist { start: Some(Tween::default().into()), ..Twist::default() }));
    survives(vec![Wall::Polygon(vec![[1.0, 2.0]; 3]), Wall::Pillar { center: [3.0, 4.0], radius: 5.0 }]);
    survives(Look::default());
}

#[test]
fn a_type_without_lists_is_laid_out_as_a_c_struct() {
    let sector = Sector { start_angle: Some(degrees(5.0)), ..Sector::new(2.0, degrees(30.0)) };
    assert_eq!(sector.to_words(), [2f32.to_bits(), 30f32.to_bits(), 1, 5f32.to_bits()]);
    assert_eq!(Driven::Fixed(1.0).to_words(), [0, 1f32.to_bits(), 0, 0, 0, 0, 0, 0, 0]);
}

#[test]
fn a_bad_choice_is_named() {
    let mut words = ShapeOptions::default().to_words();
    words[4] = 7;
    let message = ShapeOptions::from_words(&words).unwrap_err().to_string();
    assert_eq!(message, "`plane` must be one of the choices 0 to 1, not 7");
}

#[test]
fn a_huge_count_or_depth_is_refused_at_once() {
    assert!(matches!(Polygon::from_words(&[u32::MAX, u32::MAX, 0]), Err(Error::Length { .. })));
    let compound = Shape::from(Compound::default()).to_words()[0];
    assert!(matches!(Shape::from_words(&[compound, 1].repeat(100_000)), Err(Error::TooLarge { .. })));
}

#[test]
fn a_description_has_docs_ranges_and_defaults() {
    let Type::Named(define) = Sector::TYPE else { panic!() };
    let Kind::Struct(fields) = define().kind else { panic!() };
    assert_eq!((fields[1].name, fields[1].doc.as_str()), ("angle", "Whole opening, in degrees."));
    assert_eq!(fields[1].range.map(|range| [range.min, range.max]), Some([0.0, 360.0]));
    assert_eq!(fields[1].default, [90f32.to_bits()]);
}

proptest! {
    #![proptest_config(crate::generate::seeded(500))]

    #[test]
    fn what_is_read_from_any_words_takes_as_many(words in prop::collection::vec(0..16u32, 0..12)) {
        if let Ok(shape) = Shape::from_words(&words) {
            prop_assert_eq!(shape.to_words().len(), words.len());
        }
    }
}
