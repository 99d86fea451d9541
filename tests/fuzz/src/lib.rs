//! What must hold for whatever a parser accepts or refuses.

use deskovky::{Error, Game, Record};

/// A game can be drawn and played on, and its spec and position read back.
pub fn check_game(game: &Game) {
    let position = game.position();
    let again = Game::setup(&game.spec()).position(&position).start().unwrap();
    assert_eq!((again.full_spec(), again.position()), (game.full_spec(), position));
    assert!(!game.to_string().is_empty());
    assert_eq!(game.legal_moves().is_empty(), game.outcome().is_some());
    let mut game = game.clone();
    for step in 0..8 {
        let moves = game.legal_moves();
        if let Some(&mv) = moves.get(step * 7 % moves.len().max(1)) {
            game.play(mv).unwrap();
        }
    }
}

/// A record comes back the same from both formats.
pub fn check_record(record: &Record) {
    let text = record.to_string();
    assert_eq!(record.to_json().is_ok(), record.candidates().len() < 2);
    for written in [text.clone()].into_iter().chain(record.to_json()) {
        let again = Record::parse(written, None).unwrap();
        assert!(again.tags().eq(record.tags()));
        assert_eq!(again.game().position(), record.game().position());
        assert_eq!(again.to_string(), text);
    }
    for number in record.annotated().take(4) {
        record.variations(number).take(2).for_each(|line| check_record(&line));
    }
}

/// A message is one short line that a terminal prints as it is.
pub fn check_error(error: &Error) {
    let message = error.to_string();
    assert!(message.len() < 2000 && !message.contains(char::is_control), "{message:?}");
}
