/// An engine that imports our files, and what a recipe does to generated meshes for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "recipe", derive(serde::Deserialize, schemars::JsonSchema))]
#[cfg_attr(feature = "recipe", serde(rename_all = "kebab-case"), schemars(inline))]
pub enum Engine {
    /// Half a turn about Y, since Unity's importers mirror X and its forward is +Z.
    Unity,
    /// No change: forward is −Z.
    Godot,
    /// No change: forward is −Z.
    Bevy,
    /// No change: three.js cameras look along −Z.
    Three,
}
