//! A game between people.

mod clicks;
mod offers;
mod requests;
mod snapshots;

use deskovky::{Error, Referee, RefereeOptions, Refusal};
use serde_json::Value;

use crate::game;

fn referee(spec: &str, moves: &str) -> Referee {
    Referee::new(game(spec, "", moves), &RefereeOptions::default()).unwrap()
}

/// Plays each move for whoever's turn it is.
fn play(referee: &mut Referee, moves: &str) {
    for mv in moves.split_whitespace() {
        referee.play(referee.game().whose_turn(), mv, None).unwrap();
    }
}

fn view(referee: &Referee, seat: Option<usize>, since: Option<u64>) -> Value {
    serde_json::from_str(&referee.view(seat, None, since).unwrap()).unwrap()
}

/// One field of each item of a list in a view.
fn each(list: &Value, field: &str) -> String {
    let items = list.as_array().unwrap().iter().map(|item| item[field].as_str().unwrap());
    items.collect::<Vec<_>>().join(" ")
}

/// The reason for a request's refusal, which must change nothing.
fn refused(
    referee: &mut Referee,
    request: impl FnOnce(&mut Referee) -> Result<(), Error>,
) -> Refusal {
    let state =
        |referee: &Referee| (referee.snapshot(), referee.record(), view(referee, Some(0), None));
    let before = state(referee);
    let reason = request(referee).unwrap_err().reason().unwrap();
    assert_eq!(state(referee), before);
    reason
}
