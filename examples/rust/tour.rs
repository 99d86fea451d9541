//! Two bots play a whole game of each kind, and the boards are shown.

use deskovky::{Bot, Error, Game};

fn main() -> Result<(), Error> {
    for info in deskovky::games() {
        let mut game = Game::setup(info.name).seed(1).start()?;
        let mut bots = [Bot::new(3)?.with_seed(1), Bot::new(1)?.with_seed(2)];
        println!("== {} ({}) ==\n{}\n\n{game}\n", info.title, info.czech_title, info.description);
        while game.outcome().is_none() {
            match game.to_move() {
                Some(player) => game.play(bots[player].choose(&game)?)?,
                None => _ = game.roll()?,
            }
        }
        println!("After {} turns:\n\n{game}\n", game.turn());
    }
    Ok(())
}
