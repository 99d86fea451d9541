//! The serde forms of the public types, which never change.

use std::fmt::Debug;

use deskovky::{Die, Game, Played, Refusal, Square, mill, sheepfold, wild_kingdom};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, from_value, json, to_value};

use crate::game;

#[track_caller]
fn both_ways<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: T, form: Value) {
    assert_eq!(to_value(&value).unwrap(), form);
    assert_eq!(from_value::<T>(form).unwrap(), value);
}

#[test]
fn small_values_are_their_text() {
    both_ways(Square::new(3, 1).unwrap(), json!("d2"));
    both_ways("d2".parse::<mill::Point>().unwrap(), json!("d2"));
    both_ways(Die::Four, json!(4));
    both_ways(Refusal::BarredMill, json!("barred_mill"));
    both_ways(sheepfold::Move::Stop, json!("stop"));
    both_ways(wild_kingdom::Move::Roll(Die::Two), json!("roll2"));
    let spec = "mill(men=9,fly_at=3,reform_delay=false,remove_from_mills=if_all,\
                quiet_limit=100,repetitions=3,diagonals=false,early_slides=false)";
    both_ways(mill::Options::nine_mens_morris(), json!(spec));
    let spec = "sheepfold(first=sheep,missed_jump=huff,min_sheep=9,quiet_limit=100,\
                no_progress=wolves)";
    let position = ".../.../..W.W../SSSSSSS/SSSSSSS/SSS/SSS s - 0";
    both_ways(sheepfold::Position::default(), json!({"spec": spec, "position": position}));
}

#[test]
fn bad_values_are_refused() {
    assert!(from_value::<Die>(json!(7)).is_err());
    assert!(from_value::<Refusal>(json!("unheard_of")).is_err());
    assert!(from_value::<mill::Move>(json!("d4")).is_err());
    let error = from_value::<mill::Options>(json!("sheepfold")).unwrap_err();
    assert_eq!(error.to_string(), "expected mill, found sheepfold");
    let illegal =
        json!({"format": "deskovky", "version": 1, "spec": "mill", "moves": ["d2", "d2"]});
    assert!(from_value::<Game>(illegal).unwrap_err().to_string().starts_with("cannot play d2"));
}

#[test]
fn games_pass_through_a_format_that_does_not_describe_itself() {
    let game = game("wild-kingdom", "", "b2-e5 roll4");
    let bytes = postcard::to_allocvec(&game).unwrap();
    assert_eq!(
        postcard::from_bytes::<Game>(&bytes).unwrap().record().unwrap(),
        game.record().unwrap()
    );
    let typed: Played<wild_kingdom::Position> = postcard::from_bytes(&bytes).unwrap();
    assert_eq!(postcard::to_allocvec(&typed).unwrap(), bytes);
    assert!(postcard::from_bytes::<Played<mill::Position>>(&bytes).is_err());
}

#[test]
fn what_a_client_draws_can_be_sent() {
    let game = game("mill(men=3)", "", "a7 b6 d7 d6 g7 xd6");
    let outcome =
        json!({"reason": "two_men", "winners": [0], "returns": [1.0, -1.0], "coins": null});
    assert_eq!(to_value(game.outcome()).unwrap(), outcome);
    assert_eq!(to_value(game.parse_move("d2-d3").unwrap()).unwrap(), json!("d2-d3"));
    let event = to_value(&game.last_events()[0]).unwrap();
    assert_eq!(
        [&event["kind"], &event["cause"], &event["from_square"]],
        ["remove", "removed", "d6"]
    );
    let piece = json!({"kind": "man", "owner": 1, "square": "b6"});
    assert_eq!(to_value(game.pieces().last()).unwrap(), piece);
}
