//! The text of the header. cbindgen sorts a crate's items by kind, so it runs once for each topic.

use std::fmt::Write;
use std::fs;
use std::path::Path;

use crate::code_sets::{CODE_SETS, CodeSet};

const OPENING: &str = r#"
// Made by cbindgen from ffi-c/src. Do not edit. SPDX-License-Identifier: MIT OR Apache-2.0

#ifndef DESKOVKY_H
#define DESKOVKY_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif
"#;

const CLOSING: &str = "
#ifdef __cplusplus
}
#endif

#endif
";

/// Rust has no form for macros with arguments.
const SQUARE_MACROS: &str = "
/// The square at a file and a rank, both from 0 and below 26.
#define DSK_SQUARE(file, rank) ((dsk_square)(1 + 256 * (file) + (rank)))

/// The file of a square, from 0 for \"a\".
#define DSK_SQUARE_FILE(square) (((square) - 1) / 256)

/// The rank of a square, from 0 for \"1\".
#define DSK_SQUARE_RANK(square) (((square) - 1) % 256)
";

pub fn header(sources: &Path, topics: &[&str]) -> String {
    let mut header = module_comment(&sources.join("lib.rs")) + OPENING;
    for &topic in topics {
        let source = sources.join(topic).with_extension("rs");
        header += &heading(&module_comment(&source));
        if topic == "codes" {
            header.extend(CODE_SETS.iter().map(code_type));
        }
        header += &declarations(&source);
        if topic == "squares" {
            header += SQUARE_MACROS;
        }
    }
    header += &heading("// The constants of each set of codes\n");
    header.extend(CODE_SETS.iter().map(code_constants));
    header + CLOSING
}

fn module_comment(source: &Path) -> String {
    let text = fs::read_to_string(source).unwrap();
    let lines = text.lines().map_while(|line| line.strip_prefix("//!"));
    lines.map(|line| format!("//{line}\n")).collect()
}

fn heading(comment: &str) -> String {
    let rule = format!("// {}\n", "=".repeat(97));
    format!("\n{rule}{comment}{rule}")
}

fn declarations(source: &Path) -> String {
    // Without this list, a type that only later topics use would be left out.
    let types = (fs::read_to_string(source).unwrap().lines())
        .filter_map(|line| line.strip_prefix("pub struct ").or(line.strip_prefix("pub type ")))
        .filter_map(|rest| rest.split([' ', '<', '(']).next().map(String::from))
        .collect();
    let config = cbindgen::Config {
        language: cbindgen::Language::C,
        style: cbindgen::Style::Both,
        documentation_style: cbindgen::DocumentationStyle::Cxx,
        export: cbindgen::ExportConfig { include: types, ..Default::default() },
        no_includes: true,
        usize_is_size_t: true,
        tab_width: 4,
        ..Default::default()
    };
    let bindings = cbindgen::Builder::new().with_config(config).with_src(source).generate();
    let mut text = Vec::new();
    bindings.unwrap().write(&mut text);
    // Name a struct by its typedef alone, as the topics that do not define it must.
    let text = String::from_utf8(text).unwrap().replace("struct dsk_", "dsk_");
    format!("\n{}\n", text.replace("typedef dsk_", "typedef struct dsk_").trim())
}

fn code_type(set: &CodeSet) -> String {
    format!("\n/// {}\ntypedef uint16_t {};\n", set.description, set.name)
}

fn code_constants(set: &CodeSet) -> String {
    let prefix = set.name.to_uppercase();
    let mut text = format!("\n/// The set of every `{}`, for `dsk_code_name`.\n", set.name);
    writeln!(text, "#define {} {}\n", prefix.replace("DSK_", "DSK_CODES_"), set.number).unwrap();
    let members = (set.members)();
    let width = members.iter().map(|(_, name, _)| name.len()).max().unwrap();
    for (number, name, description) in members {
        let name = name.to_uppercase();
        writeln!(text, "#define {prefix}_{name:width$} {number:2} ///< {description}").unwrap();
    }
    text
}
