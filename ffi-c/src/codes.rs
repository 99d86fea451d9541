//! Codes
//!
//! Each code has a stable number and name. The sets are open: later releases may add members, so
//! tolerate those that you do not know. No code is 0, which stands for none. The constants are
//! listed at the end of this header.

use std::ffi::c_char;

use crate::code_sets::CODE_SETS;
use crate::inline::static_text;

/// A set of codes: one of `DSK_CODES_*`.
pub type dsk_code_set = u32;

/// The name and the description of a code.
fn words(set: dsk_code_set, code: u32) -> (&'static str, &'static str) {
    let sets = CODE_SETS.iter().filter(|known| known.number == set);
    let member = sets.flat_map(|set| (set.members)()).find(|member| u32::from(member.0) == code);
    member.map_or(("", ""), |(_, name, description)| (name, description))
}

/// The stable name of a code, such as "barred_mill", or "" if the set has no such code.
///
/// Ownership: static. Threads: any.
#[unsafe(no_mangle)]
pub extern "C" fn dsk_code_name(set: dsk_code_set, code: u32) -> *const c_char {
    static_text(words(set, code).0)
}

/// One sentence about a code, or "" if the set has no such code. The wording may change.
///
/// Ownership: static. Threads: any.
#[unsafe(no_mangle)]
pub extern "C" fn dsk_code_description(set: dsk_code_set, code: u32) -> *const c_char {
    static_text(words(set, code).1)
}
