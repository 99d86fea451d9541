//! A whole batch as text, which Python's pickles hold. Every released version must keep loading.
//!
//! The lines are the header, the full spec, the start position, and the numbers `games restart
//! max_moves dice choices`, with ` planes` after them if it has those. Then each row has a line
//! `moves|position|action ids`: its move count, and the game that [`Batch::game`] gives.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::str::FromStr;

use super::batch::Batch;
use super::catalogue::each;
use super::game::Game;
use crate::bits::Random;
use crate::error::Error;
use crate::learning::{BatchOptions, Stepping};

const HEADER: &str = "deskovky-batch 1";
const PLANES: &str = " planes";

/// Saving.
impl Batch {
    /// Text from which [`from_snapshot`](Self::from_snapshot) makes an equal batch, with the same
    /// dice and random actions to come, and one thread. Every later release reads it, and may
    /// throw other dice.
    pub fn snapshot(&self) -> String {
        let (start, games) = (self.start(), self.games());
        let Stepping { restart, max_moves, dice, choices } =
            each!(AnyBatch: &self.0, |batch| batch.stepping);
        let (dice, choices) = (dice.state(), choices.state());
        let planes = if self.has_planes() { PLANES } else { "" };
        let mut text = format!(
            "{HEADER}\n{}\n{}\n{games} {restart} {max_moves} {dice} {choices}{planes}\n",
            start.full_spec(),
            start.position()
        );
        for index in 0..games {
            let row = each!(AnyBatch: &self.0, |batch| batch.moves(index))
                .and_then(|moves| Ok((moves, self.game(index)?)));
            let (moves, game) = row.expect("the index is in range");
            text += &format!("{moves}|{}|", game.start_position());
            text.extend(game.history().map(|ply| format!(" {}", ply.mv.action())));
            text.push('\n');
        }
        text
    }

    /// Reads what [`snapshot`](Self::snapshot) wrote, and checks every position and move.
    pub fn from_snapshot(text: &str) -> Result<Self, Error> {
        let lines: Vec<&str> = text.lines().collect();
        let [HEADER, spec, start, numbers, ref rows @ ..] = lines[..] else {
            return Err(damaged(format_args!(
                "it must start with `{HEADER}` and three more lines"
            )));
        };
        let (numbers, planes) =
            numbers.strip_suffix(PLANES).map_or((numbers, false), |it| (it, true));
        let [games, restart, max_moves, dice, choices] = fields(numbers, ' ')?;
        if value::<usize>(games)? != rows.len() || !text.ends_with('\n') {
            return Err(damaged(format_args!("it does not hold its {games} games")));
        }
        let (restart, max_moves) = (value(restart)?, value(max_moves)?);
        let (dice, choices) = (Random::resume(value(dice)?), Random::resume(value(choices)?));
        let game_from = |position| Game::setup(spec).position(position).seed(0).start();

        let options = BatchOptions {
            seed: Some(0),
            restart,
            max_moves,
            max_bytes: u64::MAX,
            planes,
            threads: 1,
        };
        let mut batch = Self::new(&game_from(start)?, rows.len(), &options)?;
        let stepping = Stepping { restart, max_moves, dice, choices };
        each!(AnyBatch: &mut batch.0, |batch| batch.stepping = stepping);
        for (index, row) in rows.iter().enumerate() {
            let [moves, position, actions] = fields(row, '|')?;
            let mut game = game_from(position)?;
            actions.split_whitespace().try_for_each(|action| game.play(value::<usize>(action)?))?;
            batch.set_after(index, &game, value(moves)?)?;
        }
        Ok(batch)
    }
}

fn damaged(why: core::fmt::Arguments<'_>) -> Error {
    Error::InvalidArgument(format!("this release cannot read the snapshot of a batch: {why}"))
}

fn fields<const N: usize>(line: &str, separator: char) -> Result<[&str; N], Error> {
    let fields: Vec<&str> = line.split(separator).collect();
    fields.try_into().map_err(|_| damaged(format_args!("expected {N} fields in {line:.80}")))
}

fn value<T: FromStr>(field: &str) -> Result<T, Error> {
    field.parse().map_err(|_| damaged(format_args!("{field:.40} is no valid value")))
}
