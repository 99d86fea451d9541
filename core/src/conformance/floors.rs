//! Imports point one way: down the floors that `lib.rs` lists.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use std::fs;
use std::path::Path;

/// The modules of each floor, from the bottom up.
fn floors() -> Vec<Vec<&'static str>> {
    let module = |line: &'static str| {
        line.trim_start_matches("pub ").strip_prefix("mod ")?.strip_suffix(';')
    };
    let paragraphs = include_str!("../lib.rs").split("\n\n");
    paragraphs.map(|paragraph| paragraph.lines().filter_map(module).collect()).collect()
}

/// The code of a file or a folder, without its comments and its tests.
fn code(path: &Path) -> String {
    if path.ends_with("tests") || path.ends_with("tests.rs") {
        return String::new();
    }
    if let Ok(entries) = fs::read_dir(path) {
        return entries.map(|entry| code(&entry.unwrap().path())).collect();
    }
    let path = path.with_extension("rs");
    let text = fs::read_to_string(&path).unwrap();
    let lines = text.lines().take_while(|line| *line != "mod tests {");
    lines.filter(|line| !line.trim_start().starts_with("//")).collect()
}

#[test]
fn a_module_imports_only_from_lower_floors() {
    let floors = floors();
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let mut faults = Vec::new();
    for (height, floor) in floors.iter().enumerate() {
        // These two exist only in tests, and use the crate as a program would.
        for module in floor.iter().filter(|module| !["noughts", "conformance"].contains(module)) {
            let allowed = [&floors[..height].concat(), &[*module][..]].concat();
            for path in code(&source.join(module)).split("crate::").skip(1) {
                // An item from the crate's root could hide any floor, so that is a fault too.
                let names = match path.strip_prefix('{') {
                    Some(list) => list.split('}').next().unwrap(),
                    None => path.split(|c: char| !c.is_alphanumeric() && c != '_').next().unwrap(),
                };
                let wrong = names.split(',').filter(|name| !allowed.contains(&name.trim()));
                faults.extend(wrong.map(|name| format!("{module} imports {name}")));
            }
        }
    }
    assert!(floors.concat().contains(&"records"), "lib.rs lists the floors");
    assert_eq!(faults, [""; 0]);
}
