//! Resignations, losses on time and agreed draws, which stand between a record's moves.

use alloc::format;
use alloc::string::String;

use crate::dynamic::Game;
use crate::error::Error;
use crate::history::Concession;
use crate::values::EndReason;

/// The words of the text record. The player's number follows the first two, as in `resign1`.
const WORDS: [(&str, EndReason); 3] = [
    ("resign", EndReason::Resigned),
    ("time_out", EndReason::TimedOut),
    ("agree_draw", EndReason::Agreed),
];

pub(super) fn write(Concession { reason, player, .. }: Concession) -> String {
    let word = WORDS.iter().find(|word| word.1 == reason).map_or("", |word| word.0);
    player.map_or(word.into(), |player| format!("{word}{player}"))
}

pub(super) fn read(word: &str, after: usize) -> Option<Concession> {
    let (rest, reason) =
        WORDS.iter().find_map(|&(name, it)| Some((word.strip_prefix(name)?, it)))?;
    let player = match rest.as_bytes() {
        [] => None,
        [digit @ b'0'..=b'9'] => Some(usize::from(digit - b'0')),
        _ => return None,
    };
    checked(reason, player, after)
}

/// The concession, if these make one.
pub(super) fn checked(
    reason: EndReason,
    player: Option<usize>,
    after: usize,
) -> Option<Concession> {
    let is_known = WORDS.iter().any(|word| word.1 == reason);
    (is_known && player.is_none() == (reason == EndReason::Agreed)).then_some(Concession {
        reason,
        player,
        after,
    })
}

/// Does to a game what was done to another.
pub(super) fn repeat(concession: Concession, game: &mut Game) -> Result<(), Error> {
    match concession.player {
        Some(player) => game.resign(player, concession.reason == EndReason::TimedOut),
        None => game.agree_draw(),
    }
}

/// Repeats those of a game's concessions that `game`, which follows it, has come to.
pub(super) fn catch_up(all: &[Concession], game: &mut Game) -> Result<(), Error> {
    let (done, moves) = (game.concessions().len(), game.history().len());
    all.iter()
        .skip(done)
        .take_while(|next| next.after <= moves)
        .try_for_each(|&next| repeat(next, game))
}
