//! Finding where a JSON object ends, so that a file may hold many, and a broken one among them.

use alloc::string::String;

use super::draft::{Draft, Place};
#[cfg(feature = "serde")]
use super::json::read as read_json;
use super::limits::{MAX_DEPTH, too_deep};
use super::lines::Lines;
use super::tags::Pair;
use crate::error::ParseError;

/// Reads on to the end of the object whose `{` stands at `start`.
pub(super) fn read(
    lines: &mut Lines<impl Iterator<Item = u8>>,
    start: Place,
) -> Result<Draft, ParseError> {
    // The space after the brace is put back, so that places in the text are those of the file.
    let here = lines.place();
    let indent = if here.line == start.line { start.column + 1 } else { 1 };
    let mut text = String::from("{");
    text.extend((start.line..here.line).map(|_| '\n').chain((indent..here.column).map(|_| ' ')));
    let (mut depth, mut overflow, mut value_due) = (1, None, false);
    loop {
        let (len, deepest) = extent(lines.rest(), &mut depth);
        let part = &lines.rest()[..len];
        text.push_str(part);
        value_due = part.trim_end().chars().next_back().map_or(value_due, |last| last == ':');
        overflow = overflow.or((deepest > MAX_DEPTH).then_some(lines.place()));
        lines.take(len);
        if depth == 0 || !lines.next_line() || starts_record(lines.rest(), value_due) {
            break;
        }
        text.push('\n');
    }
    overflow.map_or_else(|| read_json(&text, start), |place| Err(too_deep(place)))
}

/// Whether a line belongs to the next record, which means that this one is broken off.
fn starts_record(line: &str, value_due: bool) -> bool {
    let is_object = line.starts_with('{') && (!value_due || line.contains("\"format\""));
    is_object || Pair::read(line).is_some()
}

/// Whether the text starts like `"format":`, which tells JSON from a comment.
pub(super) fn starts_member(text: &str) -> bool {
    let key = text.trim_start().strip_prefix('"').and_then(|key| key.split_once('"'));
    key.is_some_and(|(_, after)| matches!(after.trim_start().chars().next(), None | Some(':')))
}

/// Follows the brackets of one line of JSON: the bytes up to where `depth` reaches 0, and the
/// greatest depth on the way.
fn extent(line: &str, depth: &mut usize) -> (usize, usize) {
    let (mut deepest, mut in_string, mut bytes) = (*depth, false, line.bytes());
    while *depth > 0
        && let Some(byte) = bytes.next()
    {
        match (byte, in_string) {
            (b'"', _) => in_string = !in_string,
            (b'\\', true) => _ = bytes.next(),
            (b'{' | b'[', false) => *depth += 1,
            (b'}' | b']', false) => *depth -= 1,
            _ => {}
        }
        deepest = deepest.max(*depth);
    }
    (line.len() - bytes.len(), deepest)
}

#[cfg(not(feature = "serde"))]
fn read_json(_: &str, start: Place) -> Result<Draft, ParseError> {
    Err(start.error("this is JSON, and the library was built without its `serde` feature"))
}
