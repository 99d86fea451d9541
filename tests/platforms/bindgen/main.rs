//! Writes a wasm module's JavaScript glue and types: `bindgen web|nodejs MODULE.wasm FOLDER`
//!
//! The generator must have the very version of the `wasm-bindgen` crate, so it is built here and
//! not installed.

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let mut bindgen = Bindgen::new();
    let (module, folder) = match arguments.as_slice() {
        [host, module, folder] if host == "web" => (bindgen.web(true)?.input_path(module), folder),
        [host, module, folder] if host == "nodejs" => {
            (bindgen.nodejs(true)?.input_path(module), folder)
        }
        _ => return Err("usage: bindgen web|nodejs MODULE.wasm FOLDER".into()),
    };
    Ok(module
        .typescript(true)
        .remove_name_section(true)
        .omit_default_module_path(false)
        .generate(folder)?)
}
