//! Seats, dice, revisions and views.

use deskovky::{Language, Record, Referee, RefereeOptions, Refusal, Seat};
use serde_json::{Value, json};

use super::{each, play, referee, refused, view};
use crate::game;

#[test]
fn a_request_out_of_turn_or_at_another_revision_is_refused() {
    let mut referee = referee("mill", "");
    assert_eq!(refused(&mut referee, |it| it.play(1, "d2", None)), Refusal::OutOfTurn);
    assert_eq!(refused(&mut referee, |it| it.play(0, "d2 d6", None)), Refusal::OutOfTurn);
    referee.play(0, "d2", Some(0)).unwrap();
    for revision in [0, 2].map(Some) {
        assert_eq!(refused(&mut referee, |it| it.play(1, "d6", revision)), Refusal::StaleRevision);
        assert_eq!(
            refused(&mut referee, |it| it.resign(0, false, revision)),
            Refusal::StaleRevision
        );
    }
    referee.resign(0, true, Some(1)).unwrap();
    assert_eq!(refused(&mut referee, |it| it.play(1, "d6", None)), Refusal::GameOver);
}

#[test]
fn nobody_chooses_a_throw_without_real_dice() {
    let mut referee = referee("wild-kingdom", "");
    assert_eq!(refused(&mut referee, |it| it.play(0, "roll", None)), Refusal::NoDieDue);
    assert_eq!(refused(&mut referee, |it| it.play(0, "b2-e5 roll6", None)), Refusal::DieDue);
    play(&mut referee, "b2-e5");
    let six = referee.game().legal_moves()[5];
    assert_eq!(refused(&mut referee, |it| it.play(0, "roll6", None)), Refusal::ThrowChosen);
    assert_eq!(refused(&mut referee, |it| it.play(0, six, None)), Refusal::ThrowChosen);
    assert_eq!(refused(&mut referee, |it| it.play(0, six.action(), None)), Refusal::ThrowChosen);
    assert_eq!(refused(&mut referee, |it| it.play(1, "roll", None)), Refusal::OutOfTurn);
    assert_eq!(each(&view(&referee, Some(0), None)["legal_moves"], "text"), "roll");

    let mut options = RefereeOptions::with_seats(["bot1", "Anna"]);
    options.real_dice = true;
    let mut referee = Referee::new(referee.game(), &options).unwrap();
    assert_eq!(referee.bot_to_play(), None);
    referee.play(0, "roll6", None).unwrap();
    assert_eq!(referee.bot_to_play(), Some(0));
}

#[test]
fn nothing_that_is_handed_out_depends_on_the_future_dice() {
    let handed_out = |seed| {
        let game = game("wild-kingdom", "", "b2-e5").copy_with_seed(seed);
        let record = Record::parse(Record::with_seed(game).unwrap().to_string(), None).unwrap();
        let referee = Referee::from_record(record, &RefereeOptions::default()).unwrap();
        (
            view(&referee, Some(0), None),
            referee.record(),
            referee.game().seed(),
            format!("{referee:?}"),
        )
    };
    assert_eq!(handed_out(0), handed_out(1));
}

#[test]
fn a_seat_is_a_person_or_a_bot_and_records_keep_which() {
    for (text, level) in [("bot", 3), ("bot0", 0), ("Bot-5", 5), ("počítač", 3), ("Pocitac2", 2)]
    {
        assert_eq!(Seat::from(text), Seat::Bot(level));
    }
    for name in ["Bot", "robot", "bot 2 go", "3", "", "já"] {
        assert_eq!(Seat::from(name), Seat::Person(name.into()));
    }
    let seats = [Seat::Person("bot3".into()), Seat::Bot(3), Seat::default(), "Bot".into()];
    let options = RefereeOptions::with_seats(seats.clone());
    let referee = Referee::new(game("wild-kingdom(players=4)", "", ""), &options).unwrap();
    let record = Record::parse(referee.record(), None).unwrap();
    assert_eq!(Referee::from_record(record, &RefereeOptions::default()).unwrap().seats(), seats);
    assert_eq!(referee.game().names(), ["bot3", "Blue", "Green", "Bot"]);
}

#[test]
fn a_view_is_for_one_seat_in_its_language_and_tells_the_whole_turn() {
    let mut referee = referee("mill", "a1 b2 d1 d2 g1");
    play(&mut referee, "xb2");
    let black = view(&referee, Some(1), None);
    assert_eq!(each(&black["events"], "cause"), "placed placed mill_formed removed");
    assert_eq!(black["events"][3]["piece_id"], 10);
    assert_eq!(black["pieces"][3], json!({"id": 11, "kind": "man", "owner": 1, "square": "d2"}));
    assert_eq!(black["legal_moves"].as_array().unwrap().len(), 20);
    assert_eq!((&black["to_move"], &black["outcome"]), (&json!(1), &Value::Null));
    assert_eq!(
        black["highlights"],
        json!([{"kind": "mill", "owner": 0, "squares": ["a1", "d1", "g1"]}])
    );
    for seat in [Some(0), None] {
        assert_eq!(view(&referee, seat, None)["legal_moves"], json!([]));
    }
    assert!(referee.view(None, Some(Language::Czech), None).unwrap().contains("Černý: Postavte"));

    play(&mut referee, "f4 f6");
    assert_eq!(each(&view(&referee, None, None)["events"], "cause"), "placed placed");
    let since = |revision| view(&referee, None, Some(revision))["events"].as_array().unwrap().len();
    assert_eq!([0, 1, 2, 3].map(since), [5, 4, 2, 0]);
}

#[test]
fn a_declared_result_ends_the_game() {
    let record = Record::parse("1. d2 d6 0-1", Some("mill")).unwrap();
    let mut referee = Referee::from_record(record, &RefereeOptions::default()).unwrap();
    assert_eq!(refused(&mut referee, |it| it.play(0, "f4", None)), Refusal::GameOver);
    assert_eq!(referee.status(), "Won by Black, as the record says.");
    referee.rewind(2).unwrap();
    play(&mut referee, "f4");
    assert!(referee.record().contains("d6 {0-1}"));
}

#[test]
fn players_are_told_before_a_game_ends_for_going_nowhere() {
    let position = "W.B/.W./B../.W..B./..W/B../.WB w 0 0 - - - 0";
    let start = |spec| Referee::new(game(spec, position, ""), &RefereeOptions::default()).unwrap();
    let mut referee = start("mill");
    assert_eq!(view(&referee, None, None)["notice"], Value::Null);
    play(&mut referee, "a7-d7 g7-g4 d7-a7 g4-g7");
    assert!(view(&referee, None, None)["notice"].as_str().unwrap().contains("once more"));
    play(&mut referee, "a7-d7 g7-g4 d7-a7");
    assert!(referee.warning("g4-g7").unwrap().contains("repeating"));
    assert_eq!(referee.warning("g1-g4"), None);

    let mut referee = start("mill(quiet_limit=2)");
    play(&mut referee, "a7-d7");
    assert!(view(&referee, None, None)["notice"].as_str().unwrap().contains("one more turn"));
    assert!(referee.warning("g7-g4").unwrap().contains("without progress"));
}
