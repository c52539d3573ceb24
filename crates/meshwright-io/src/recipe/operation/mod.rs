//! Changes to a mesh. To add an operation, implement [`Operation`] for its parameters and add it to the list.

mod basic;
mod finish;
mod flatten;
mod motion;
mod wireframe;

use super::asset::Asset;
use super::form::Forms;
use super::source::Context;
use super::{Form, Mistake, Table};
use schemars::JsonSchema;
use serde::de::DeserializeOwned;
use std::sync::LazyLock;

/// The key that names an operation.
pub(super) const KEY: &str = "op";

pub(super) static OPERATIONS: LazyLock<Forms<Run>> = LazyLock::new(|| {
    let general = vec![
        form::<meshwright::Transform>("transform"),
        form::<basic::Unweld>("unweld"),
        form::<basic::BackFaces>("back-faces"),
        form::<flatten::Flatten>("flatten"),
        wireframe::form(),
    ];
    Forms([general, finish::forms(), motion::forms()].concat())
});

/// Carries out the operation that a table describes.
pub(super) type Run = fn(&Table, Asset, &Context<'_>) -> Result<Asset, Mistake>;

/// The parameters of an operation, whose doc comment describes it.
trait Operation: DeserializeOwned + JsonSchema + 'static {
    /// Carries all that `asset` holds, or refuses. `table` is for placing mistakes.
    fn apply(&self, asset: Asset, table: &Table, context: &Context<'_>) -> Result<Asset, Mistake>;
}

fn form<T: Operation>(name: &str) -> (Form, Run) {
    (Form::of::<T>(KEY, Some(name)), |table, asset, context| table.read::<T>()?.apply(asset, table, context))
}
