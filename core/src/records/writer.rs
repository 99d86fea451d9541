//! Writing the text record.

use alloc::string::ToString;
use core::fmt;

use super::Record;
use super::draft::VERSION;
use super::tags::{self, Own};

/// Writes the text record: the tags, an empty line, a round of moves to a line, and the result.
impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (game, result) = (&self.game, self.result());
        tags::write(f, Own::Version.name(), &VERSION.to_string())?;
        tags::write(f, Own::Spec.name(), &game.full_spec())?;
        tags::write(f, Own::Position.name(), &game.start_position())?;
        if self.has_seed {
            tags::write(f, Own::Seed.name(), &game.seed().to_string())?;
        }
        self.tags().try_for_each(|(name, value)| tags::write(f, name, value))?;
        tags::write(f, Own::Result.name(), &result)?;

        // A round ends when the order of players wraps, which stays true after some have left.
        let opener = game.history().find_map(|ply| ply.player).unwrap_or(0);
        let seat = |player: usize| (player + game.players() - opener) % game.players();
        let (mut round, mut last_turn, mut last_seat) = (0, None, usize::MAX);
        for ply in game.history() {
            if last_turn.replace(ply.turn) != Some(ply.turn) {
                let seat = ply.player.map_or(0, seat);
                if seat <= last_seat {
                    round += 1;
                    write!(f, "\n{round}.")?;
                }
                last_seat = seat;
            }
            write!(f, " {}", ply.mv)?;
        }
        writeln!(f, "\n{result}")
    }
}
