//! Czech numbers and agreement.
//!
//! A name that a player chose has no known gender, number or cases. So it stands alone before a
//! colon, or in brackets after the role, which the verb then agrees with.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use crate::language::{Role, Voice, list};

/// A phrase after 1, after 2 to 4, and after any other number, with `#` for the number.
pub(super) type Forms = [&'static str; 3];

pub(super) const SQUARES: Forms = ["# pole", "# pole", "# polí"];
/// As an object.
pub(super) const FIGURES: Forms = ["# figurku", "# figurky", "# figurek"];

pub(super) fn counted(number: impl Into<u32>, [one, few, many]: Forms) -> String {
    let number = number.into();
    let form = match number {
        1 => one,
        2..=4 => few,
        _ => many,
    };
    form.replace('#', &format!("{number}"))
}

/// `bílý`, or `bílý (Anna)`.
pub(super) fn subject(role: Role, voice: &Voice) -> String {
    match (voice.role(role), voice.name(role)) {
        (usual, name) if usual == name => usual.to_lowercase(),
        (usual, name) => format!("{} ({name})", usual.to_lowercase()),
    }
}

/// A subject with its verb, which is given in the singular and the plural.
pub(super) fn does(role: Role, verb: [&str; 2], voice: &Voice) -> String {
    format!("{} {}", subject(role, voice), verb[usize::from(role.is_plural())])
}

/// `vyhrává bílý`, or `vyhrávají červený a modrý`.
pub(super) fn wins(winners: &[Role], voice: &Voice) -> String {
    let is_one = matches!(winners, [role] if !role.is_plural());
    let names: Vec<String> = winners.iter().map(|&role| subject(role, voice)).collect();
    let names: Vec<&str> = names.iter().map(String::as_str).collect();
    format!("{} {}", if is_one { "vyhrává" } else { "vyhrávají" }, list(&names, "a"))
}

pub(super) fn capitalised(clause: &str) -> String {
    let mut letters = clause.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
