//! Resignations, losses on time and agreed draws survive a save.

use deskovky::{EndReason, Game, Record, Refusal};

use super::{load, refusal, upgraded};
use crate::{data, game};

#[test]
fn version_2_holds_them_between_the_moves() {
    let (text, json) =
        (data("records/version-2-resigned.pgn"), data("records/version-2-resigned.json"));
    for record in [load(&text), load(&json)] {
        let conceded: Vec<_> =
            record.game().concessions().iter().map(|it| (it.reason, it.player, it.after)).collect();
        assert_eq!(conceded, [(EndReason::TimedOut, Some(1), 1), (EndReason::Agreed, None, 3)]);
        assert_eq!(
            (record.to_string(), record.to_json().unwrap()),
            (upgraded(&text), upgraded(&json))
        );
    }
}

#[test]
fn they_survive_at_any_moment_and_among_notes() {
    for spec in ["mill", "sheepfold", "wild-kingdom", "wild-kingdom(players=4,size=9)"] {
        for seed in 0..40_usize {
            let mut played = game(spec, "", "");
            let mut others = Vec::new();
            for step in 0..60 {
                let legal = played.legal_moves();
                let Some(&mv) = legal.get((seed + step * 7) % legal.len().max(1)) else { break };
                if step % 9 == seed % 9 && step >= seed {
                    _ = if (seed + step) % 7 == 0 {
                        played.agree_draw()
                    } else {
                        played.resign((seed + step) % played.players(), step % 2 == 0)
                    };
                    continue;
                }
                let mut other = played.clone();
                other.play(legal[0]).unwrap();
                others.push(Record::new(other).unwrap());
                played.play(mv).unwrap();
            }
            let mut record = Record::new(played.clone()).unwrap();
            for (number, other) in (1..).zip(&others).filter(|_| seed % 2 == 0) {
                record.add_variation(number, other).unwrap();
            }
            let packed = postcard::from_bytes(&postcard::to_allocvec(&record).unwrap()).unwrap();
            for loaded in [load(record.to_string()), load(record.to_json().unwrap()), packed] {
                let state = |game: &Game| {
                    (game.position(), game.outcome(), game.concessions(), game.turn())
                };
                assert_eq!(
                    (state(loaded.game()), loaded.declared_result()),
                    (state(&played), None)
                );
                assert_eq!(loaded.to_string(), record.to_string());
            }
        }
    }
}

#[test]
fn a_declared_result_is_no_resignation() {
    let record = load("1. d2 d6 White resigns 0-1");
    assert_eq!((record.declared_result(), record.game().outcome()), (Some("0-1"), None));
    assert!(
        refusal("[Deskovky \"1\"][Spec \"mill\"] d2 resign1 1-0", None)
            .message()
            .contains("version 2")
    );
}

#[test]
fn an_impossible_one_is_refused() {
    let ours = |moves: &str| refusal(format!("[Deskovky \"2\"][Spec \"mill\"]\n{moves}"), None);
    assert_eq!(ours("d2 resign1 d6 1-0").reason(), Some(Refusal::GameOver));
    assert!(ours("d2 resign1 0-1").message().contains("contradicts"));
    assert!(ours("d2 resign2 1-0").message().contains("from 0 to 1"));
    let json = data("records/version-2-resigned.json");
    for (right, wrong) in [
        ("\"after\":3", "\"after\":4"),
        ("timed_out", "blocked"),
        ("\"player\":1", "\"player\":null"),
    ] {
        assert!(
            refusal(json.replace(right, wrong), None).message().contains("a place among the moves")
        );
    }
}
