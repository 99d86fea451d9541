//! Lists the moves and plays one, on the dynamic `Game`. loop.c is the same in C.

use deskovky::Game;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let total: u64 = std::env::args().nth(1).map_or(Ok(0), |moves| moves.parse())?;
    let (mut played, mut random, mut games) = (0, 1_u64, 0_u64);
    let mut game = Game::new("nine-mens-morris")?;
    while played < total {
        let moves = game.legal_moves();
        if moves.is_empty() {
            game.reset();
            games += 1;
            continue;
        }
        random = random.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        game.play(moves[(((random >> 32) * moves.len() as u64) >> 32) as usize])?;
        played += 1;
    }
    println!("{games} games, then {}", game.position());
    Ok(())
}
