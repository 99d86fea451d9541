//! Numbers that users store. These fixtures are never edited, only added to.

use deskovky::Game;

use crate::data;

#[test]
fn action_ids_never_change() {
    for line in data("action-ids.txt").lines() {
        let (spec, moves) = line.split_once(' ').unwrap();
        let game = Game::new(spec).unwrap();
        let ids = moves.split(' ').map(|mv| game.parse_move(mv).unwrap().action());
        assert!(ids.eq(0..game.num_actions()), "{spec}");
    }
}

/// The next rolls of a game in which every choice is the first legal move.
pub fn next_rolls(game: &mut Game, count: usize) -> String {
    let mut rolls = String::new();
    while rolls.len() < count {
        match game.is_chance() {
            true => rolls += &game.roll().unwrap().die().unwrap().pips().to_string(),
            false => game.play(game.legal_moves()[0]).unwrap(),
        }
    }
    rolls
}

#[test]
fn seeded_dice_never_change() {
    for line in data("dice.txt").lines() {
        let (seed, rolls) = line.split_once(' ').unwrap();
        let setup = Game::setup("wild-kingdom(size=17,coins=99)").seed(seed.parse().unwrap());
        let mut game = setup.start().unwrap();
        assert_eq!(next_rolls(&mut game, rolls.len()), rolls);

        // A physical die uses up a roll.
        game.reset_with_seed(game.seed());
        game.play("b2-e5").unwrap();
        game.play("roll3").unwrap();
        assert_eq!(next_rolls(&mut game, 5), rolls[1..6]);
    }
}

#[test]
fn a_rematch_has_new_dice() {
    let mut game = Game::setup("wild-kingdom(size=17,coins=99)").seed(7).start().unwrap();
    let first = next_rolls(&mut game, 30);
    game.reset();
    assert_ne!(next_rolls(&mut game, 30), first);
}
