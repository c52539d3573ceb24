//! The C header and the C# bindings, from the source of `meshwright-ffi` and the parameters' own descriptions.

mod abi;
mod c_functions;
mod c_parameters;
mod code;
mod csharp_functions;
mod csharp_parameters;
mod csharp_words;

use super::Files;
use abi::Abi;
use anyhow::Result;

pub fn files() -> Result<Files> {
    let abi = Abi::read()?;
    let csharp = |name| format!("hosts/unity/Runtime/Core/Generated/{name}.g.cs").into();
    Ok(vec![
        ("crates/meshwright-ffi/include/meshwright.h".into(), c_functions::header(&abi)),
        (csharp("Parameters"), csharp_parameters::source()),
        (csharp("Types"), csharp_functions::types(&abi)),
        (csharp("Native"), csharp_functions::calls(&abi)),
    ])
}
