//! Where a JSON record starts and ends in a file. This needs no parser, which a build may lack.

/// Whether the text after a `{` starts like `"format":`. Inside a game, only that very key will do.
pub(super) fn opens(text: &str, is_in_game: bool) -> bool {
    let key = text.trim_start().strip_prefix('"').and_then(|key| key.split_once('"'));
    key.is_some_and(|(_, after)| matches!(after.trim_start().chars().next(), None | Some(':')))
        && (!is_in_game || text.split('}').next().is_some_and(|head| head.contains("\"format\"")))
}

/// Follows the brackets of some JSON, up to where `depth` falls to 0.
pub(super) fn len(text: &str, depth: &mut usize) -> usize {
    let (mut in_string, mut bytes) = (false, text.bytes());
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
    }
    text.len() - bytes.len()
}
