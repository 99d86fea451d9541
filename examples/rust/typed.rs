//! A search of your own on small `Copy` positions.

use deskovky::{Error, Rules, mill};

/// Whether `player` can force a win within `depth` moves. It works for any game without dice.
fn can_win(position: &impl Rules, player: usize, depth: u32) -> bool {
    if let Some(outcome) = position.outcome() {
        return outcome.winners() == [player];
    }
    let mut results = position.legal_moves().into_iter().map(|mv| {
        let mut next = *position;
        next.play_unchecked(mv);
        can_win(&next, player, depth - 1)
    });
    let chooses = position.to_move() == Some(player);
    depth > 0 && if chooses { results.any(|wins| wins) } else { results.all(|wins| wins) }
}

fn main() -> Result<(), Error> {
    let mut options = mill::Options::default();
    options.men = 4;
    let position = mill::Position::parse(options, "W../.../.B./....../.../B../..W w 2 1 - - - 0")?;
    for mv in position.legal_moves() {
        let mut next = position;
        next.play_unchecked(mv);
        if can_win(&next, 0, 3) {
            println!("{mv} wins");
        }
    }
    match position.check(mill::Move::Place("a7".parse()?)) {
        Err(mill::IllegalMove::Occupied(point)) => println!("{point} is taken"),
        other => println!("{other:?}"),
    }
    Ok(())
}
