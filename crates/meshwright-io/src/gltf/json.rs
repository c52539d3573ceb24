//! Reading and patching JSON of any shape without a panic.

use crate::{Error, Result};
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

/// An array's entries; anything else has none.
pub fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

/// An object's members; anything else has none.
pub fn members(value: &Value) -> impl Iterator<Item = (&String, &Value)> {
    value.as_object().into_iter().flatten()
}

/// A whole number, which some exporters write as `1.0`.
pub fn index(value: &Value) -> Option<usize> {
    value.as_f64().filter(|number| *number >= 0.0 && number.fract() == 0.0).map(|number| number as usize)
}

pub fn indices(value: &Value) -> Vec<usize> {
    list(value).iter().filter_map(index).collect()
}

pub fn name(object: &Value) -> String {
    object["name"].as_str().unwrap_or_default().to_owned()
}

/// A member that may be absent, but may not be of another type.
pub fn get_or<T: DeserializeOwned>(object: &Value, key: &str, default: T) -> Result<T> {
    let parse = |value| T::deserialize(value).map_err(|error| Error::Invalid(format!("`{key}`: {error}")));
    object.get(key).map_or(Ok(default), parse)
}

/// A count or offset, which is zero when absent.
pub fn size(object: &Value, key: &str) -> Result<usize> {
    let problem = || Error::Invalid(format!("`{key}` is not a whole number"));
    object.get(key).map_or(Ok(0), |value| index(value).ok_or_else(problem))
}

/// `value` as an object, which it becomes if it was not one.
pub fn object(value: &mut Value) -> &mut Map<String, Value> {
    if !value.is_object() {
        *value = Map::new().into();
    }
    value.as_object_mut().expect("made an object above")
}

/// A member, created if need be.
pub fn at<'a>(value: &'a mut Value, key: &str) -> &'a mut Value {
    object(value).entry(key).or_insert(Value::Null)
}

/// A member that is an array, created if need be.
pub fn array_at<'a>(value: &'a mut Value, key: &str) -> &'a mut Vec<Value> {
    let member = at(value, key);
    if !member.is_array() {
        *member = Value::Array(Vec::new());
    }
    member.as_array_mut().expect("made an array above")
}

/// Visits what `path` reaches. Its steps are joined by `/`, and `*` stands for every entry or member.
pub fn visit(value: &mut Value, path: &str, action: &mut impl FnMut(&mut Value)) {
    let (step, rest) = path.split_once('/').unwrap_or((path, ""));
    match (step, value) {
        ("", value) => action(value),
        ("*", Value::Array(entries)) => entries.iter_mut().for_each(|entry| visit(entry, rest, action)),
        ("*", Value::Object(members)) => members.values_mut().for_each(|member| visit(member, rest, action)),
        (key, value) => value.get_mut(key).into_iter().for_each(|member| visit(member, rest, action)),
    }
}

/// Removes members that are null or empty, which glTF forbids, at every depth.
pub fn prune(value: &mut Value) {
    match value {
        Value::Array(entries) => entries.iter_mut().for_each(prune),
        Value::Object(members) => members.retain(|_, member| {
            prune(member);
            match member {
                Value::Null => false,
                Value::String(text) => !text.is_empty(),
                Value::Array(entries) => !entries.is_empty(),
                _ => true,
            }
        }),
        _ => {}
    }
}

/// Removes `value[holder][key]`, and the holder too if that empties it.
pub fn remove_nested(value: &mut Value, holder: &str, key: &str) {
    let Some(members) = value.get_mut(holder).and_then(Value::as_object_mut) else { return };
    if members.shift_remove(key).is_some() && members.is_empty() {
        object(value).shift_remove(holder);
    }
}

/// Removes the entries at the indices in `sorted`.
pub fn remove_all<T>(entries: &mut Vec<T>, sorted: &[usize]) {
    let mut places = 0..;
    entries.retain(|_| places.next().is_some_and(|at| sorted.binary_search(&at).is_err()));
}
