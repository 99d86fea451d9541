//! Prints a digest of seeded work, a line for each game and topic. `tests/platforms/run` compares
//! every platform's with the host's. It also tries the two services that a platform must give.

use std::fmt::Debug;

use deskovky::{Bot, Error, Game, Limits};

const SPECS: [&str; 6] = [
    "mill",
    "nine-mens-morris",
    "sheepfold",
    "wild-kingdom",
    "wild-kingdom(players=3)",
    "wild-kingdom(players=4,size=17)",
];

/// FNV-1a over debug text, which has no byte order and no word size.
struct Digest(u64);

impl Digest {
    fn new() -> Self {
        Self(0xCBF2_9CE4_8422_2325)
    }

    fn add(&mut self, value: impl Debug) {
        for byte in format!("{value:?}").bytes() {
            self.0 = (self.0 ^ u64::from(byte)).wrapping_mul(0x100_0000_01B3);
        }
    }

    fn pick<T: Copy>(&self, items: &[T]) -> T {
        items[((self.0 >> 32) % items.len() as u64) as usize]
    }
}

/// Plays three games, with seeded dice and with moves that follow from all that was seen so far.
fn digests(spec: &str) -> Result<[(&'static str, Digest); 5], Error> {
    let [mut games, mut bots, mut playouts, mut records, mut keys] =
        [(); 5].map(|()| Digest::new());
    // The last seed needs all 64 bits.
    for seed in [1, 2, u64::MAX - 2] {
        let mut game = Game::setup(spec).seed(seed).start()?;
        playouts.add(game.playouts(20, seed));
        while game.outcome().is_none() {
            if game.is_chance() {
                game.roll()?;
                continue;
            }
            if game.history().len() % 41 < 2 {
                bots.add(thoughts(&game, seed)?);
            }
            games.add((game.position(), game.legal_moves(), game.last_events()));
            keys.add((game.key(false), game.key(true)));
            game.play(games.pick(&game.legal_moves()))?;
        }
        games.add(game.outcome());
        for record in [game.record()?, game.to_json()?] {
            records.add((&record, Game::from_record(&record, None)?.position()));
        }
    }
    Ok([
        ("games", games),
        ("bots", bots),
        ("playouts", playouts),
        ("records", records),
        ("keys", keys),
    ])
}

/// Every level's move, and the scores behind the best one's.
fn thoughts(game: &Game, seed: u64) -> Result<impl Debug, Error> {
    let mut limits = Limits::default();
    limits.nodes = Some(1500);
    let bot = |level| Bot::new(level)?.with_seed(seed).with_memory(1 << 16);
    let moves = (1..=5).map(|level| bot(level)?.choose_with(game, &limits));
    Ok((moves.collect::<Result<Vec<_>, _>>()?, bot(5)?.analyse_with(game, &limits)?))
}

fn try_seeds_and_the_clock() -> Result<(), Error> {
    let game = Game::new("mill")?;
    assert_ne!(game.seed(), Game::new("mill")?.seed());
    // Only the clock can end this search.
    let mut limits = Limits::default();
    limits.seconds = Some(0.05);
    assert!(game.is_legal(Bot::new(5)?.choose_with(&game, &limits)?));
    Ok(())
}

fn main() -> Result<(), Error> {
    try_seeds_and_the_clock()?;
    for spec in SPECS {
        for (topic, Digest(digest)) in digests(spec)? {
            print_line(&format!("{digest:016x} {topic} of {spec}"));
        }
    }
    Ok(())
}

#[cfg(not(target_family = "wasm"))]
fn print_line(line: &str) {
    println!("{line}");
}

#[cfg(target_family = "wasm")]
#[wasm_bindgen::prelude::wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = console, js_name = log)]
    fn print_line(line: &str);
}
