//! Which game a record is of, and what may be done when nobody says.

use deskovky::{Game, Language, Record};

use super::{load, moves, refusal};
use crate::game;

const SHORT: &str = "1. a7 d7 {a \\ b} 2. b6 d6 3. c5";
const MORRISES: [&str; 4] = ["nine-mens-morris", "mill", "twelve-mens-morris", "lasker-morris"];

#[test]
fn where_several_games_fit_nothing_is_written_or_reviewed() {
    let mut record = load(SHORT);
    let mut longer = record.game().clone();
    longer.play("g1").unwrap();
    record.set_game(longer).unwrap();
    assert_eq!(record.candidates(), MORRISES);
    for error in [record.to_json().unwrap_err(), deskovky::review(&record).unwrap_err()] {
        for message in Language::ALL.iter().map(|&language| error.translated(language)) {
            assert!(message.contains(&MORRISES.join(", ")) && message.contains("spec="));
        }
    }
    assert!(serde_json::to_string(&record).is_err());
}

#[test]
fn the_text_of_a_guess_does_not_fix_it() {
    let text = load(SHORT).to_string();
    assert!(["Spec", "Variant", "Position"].iter().all(|tag| !text.contains(tag)), "{text}");
    assert_eq!(load(&text).candidates(), MORRISES);
    let named = Record::parse(&text, Some("mill")).unwrap();
    assert_eq!((moves(named.game()), &*named.comments(2)[0]), ("a7 d7 b6 d6 c5".into(), "a \\ b"));
    assert!(named.candidates().is_empty() && named.to_string().contains("men=10"));
}

#[test]
fn the_only_game_that_fits_is_written() {
    let record = load("1. d4-d5 c5-c6");
    assert_eq!(record.candidates(), ["sheepfold"]);
    assert!(record.is_guessed() && !load(record.to_json().unwrap()).is_guessed());
}

#[test]
fn a_title_names_the_game_if_the_moves_agree() {
    for title in ["Mlýn", "MLYN, 2. kolo", "Hra: Mlýn", "Mlýn - finále"] {
        let record = load(format!("{title}\n{SHORT}"));
        assert_eq!((record.game().spec(), record.is_guessed()), ("mill".into(), false), "{title}");
    }
    assert_eq!(load(format!("Turnaj U Mlýna\n{SHORT}")).candidates(), MORRISES);
    assert_eq!(load("Mlýn\n1. d4-d5").candidates(), ["sheepfold"]);
}

#[test]
fn a_spec_may_add_to_the_record_but_not_contradict_it() {
    const NINE: &str = "[Variant \"Nine Men's Morris\"] d2";
    let ours = game("mill", "", "d2").record().unwrap();
    for (text, spec) in [
        (&*ours, "Mlýn"),
        (NINE, "nine-mens-morris(quiet_limit=0)"),
        ("[Variant \"Mlýn\"] d2", "mill(men=5)"),
    ] {
        let loaded = Game::from_record(text, Some(spec)).unwrap();
        assert_eq!(loaded.spec(), Game::new(spec).unwrap().spec());
    }
    for (text, spec, found) in [
        (&*ours, "sheepfold", "mill"),
        (&ours, "mill(men=5)", "mill"),
        (&ours, "nine-mens-morris", "mill"),
        (NINE, "mill", "nine-mens-morris"),
    ] {
        let error = refusal(text, Some(spec));
        assert_eq!(error.message(), format!("this is a game of {found}, not {spec}"));
    }
}
