//! Links the exports into a module. The last crate sets the level of link-time optimisation, so this empty one is
//! compiled for speed, which the kernels need, while every function that is marked for size stays so.

use meshwright_web_exports as _;
