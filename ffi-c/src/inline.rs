//! Text and arrays as C keeps them: with a NUL at the end, or inside a struct.

use std::collections::BTreeMap;
use std::ffi::{CString, c_char};
use std::sync::{Mutex, PoisonError};

/// C would take a NUL inside the text for its end, so it becomes the replacement character.
pub fn c_string(text: &str) -> CString {
    CString::new(text.replace('\0', "\u{FFFD}")).unwrap_or_default()
}

/// Text inside a struct. It is cut between characters if it does not fit with its NUL.
pub fn inline_text<const N: usize>(text: &str) -> [c_char; N] {
    let end = (0..N).rfind(|&end| text.is_char_boundary(end)).unwrap_or(0);
    padded(text[..end].bytes().map(|byte| byte as c_char))
}

/// An array inside a struct, with zeros after the items.
pub fn padded<T: Default, const N: usize>(items: impl IntoIterator<Item = T>) -> [T; N] {
    let mut items = items.into_iter().fuse();
    std::array::from_fn(|_| items.next().unwrap_or_default())
}

/// A copy of the text that C may keep for ever. Only for the library's own fixed words, each of
/// which is copied once.
pub fn static_text(text: &str) -> *const c_char {
    static COPIES: Mutex<BTreeMap<String, CString>> = Mutex::new(BTreeMap::new());
    let mut copies = COPIES.lock().unwrap_or_else(PoisonError::into_inner);
    copies.entry(text.into()).or_insert_with(|| c_string(text)).as_ptr()
}
