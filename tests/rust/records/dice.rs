//! The seed tells the future throws, so a record gives it away only when asked to.

use deskovky::{Game, Played, Record, wild_kingdom};

use super::load;

const SEED: u64 = 987_654_321;

fn hunt(seed: u64) -> Game {
    let mut game = Game::setup("wild-kingdom").seed(seed).start().unwrap();
    game.play("b2-b4").unwrap();
    game
}

fn finished() -> Game {
    let mut game = hunt(SEED);
    game.resign(1, false).unwrap();
    game
}

fn tells(record: &Record) -> bool {
    let seed = record.game().seed().to_string();
    assert_eq!(record.to_string().contains(&seed), record.has_seed());
    assert_eq!(record.to_json().unwrap().contains(&seed), record.has_seed());
    record.has_seed()
}

#[test]
fn no_form_of_an_unfinished_game_has_the_seed() {
    let game = hunt(SEED);
    let typed = Played::<wild_kingdom::Position>::try_from(game.clone()).unwrap();
    let mut record = Record::new(game.clone()).unwrap();
    record.set_declared_result("1-0").unwrap();
    for written in [
        game.record().unwrap(),
        game.to_json().unwrap(),
        serde_json::to_string(&(&game, &typed, &record)).unwrap(),
        format!("{game} {game:?} {typed:?} {record} {record:?}"),
    ] {
        assert!(!written.contains(&SEED.to_string()), "{written}");
    }
}

#[test]
fn a_record_is_written_as_it_was_read() {
    let kept = load(Record::with_seed(hunt(SEED)).unwrap().to_string());
    assert!(kept.game().seed() == SEED && tells(&kept));
    let mut secret = load(hunt(SEED).record().unwrap());
    assert!(secret.game().seed() != SEED && !tells(&secret));
    let mut over = secret.game().clone();
    over.resign(0, false).unwrap();
    secret.set_game(over).unwrap();
    assert!(!tells(&secret));
}

#[test]
fn the_seed_is_written_once_it_tells_nothing() {
    let mut record = Record::new(finished()).unwrap();
    assert!(tells(&record));
    record.remove_seed();
    assert!(!tells(&record));
    assert!(Game::new("mill").unwrap().record().unwrap().contains("[Seed"));
}

#[test]
fn a_game_that_goes_on_again_is_secret_again() {
    let mut record = Record::new(finished()).unwrap();
    record.add_variation(1, &Record::new(hunt(SEED)).unwrap()).unwrap();
    assert!(!tells(&record.variations(1).next().unwrap()));
    record.set_game(hunt(SEED)).unwrap();
    assert!(!tells(&record));

    let mut read = load(finished().record().unwrap());
    read.set_game(hunt(SEED + 1)).unwrap();
    assert!(!tells(&read));
}
