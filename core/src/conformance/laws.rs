//! What must hold in every position of every game.

use alloc::string::ToString;
use alloc::vec::Vec;

use super::{for_each_position, for_each_start, snapshot};
use crate::{Cause, CounterKind, EndReason, EventKind, Game, Move, Phase, Piece, PieceKind};

fn after(game: &Game, mv: Move) -> Game {
    let mut next = game.clone();
    next.play(mv).unwrap();
    next
}

#[test]
fn is_legal_agrees_with_the_generator_for_every_action() {
    for_each_position(24, |game, _| {
        let legal: Vec<usize> =
            (0..game.num_actions() + 2).filter(|&id| game.is_legal(id)).collect();
        assert_eq!(legal, *game.legal_actions(), "{game:?}");
        assert!(game.legal_moves().iter().map(|mv| mv.action()).eq(legal));
    });
}

#[test]
fn a_refused_move_changes_nothing() {
    for_each_position(16, |game, mv| {
        let mut game = mv.map_or_else(|| game.clone(), |mv| after(game, mv));
        let undone = mv.map(|_| game.undo().unwrap());
        let before = snapshot(&game);
        let first = game.history().len() % 41;
        for action in (first..game.num_actions() + 41).step_by(41) {
            if !game.is_legal(action) {
                assert!(game.play(action).unwrap_err().reason().is_some());
            }
        }
        assert_eq!(snapshot(&game), before);
        assert_eq!(game.redo().ok(), undone);
    });
}

#[test]
fn undo_and_redo_restore_everything() {
    for_each_position(24, |game, mv| {
        let Some(mv) = mv else { return };
        let mut next = after(game, mv);
        let played = snapshot(&next);
        assert_eq!((next.undo(), snapshot(&next)), (Ok(mv), snapshot(game)));
        assert_eq!((next.redo(), snapshot(&next)), (Ok(mv), played));
    });
}

#[test]
fn position_text_round_trips() {
    for_each_position(48, |game, _| {
        let copy = Game::setup(&game.spec()).position(&game.position()).start().unwrap();
        assert_eq!((copy.position(), copy.pieces()), (game.position(), game.pieces()));
        if game.outcome().is_none_or(|outcome| outcome.reason() != EndReason::Repetition) {
            assert_eq!((copy.legal_moves(), copy.outcome()), (game.legal_moves(), game.outcome()));
        }
    });
}

#[test]
fn specs_and_action_ids_round_trip() {
    for_each_start(24, |game| {
        assert_eq!(Game::new(&game.spec()).unwrap().full_spec(), game.full_spec());
        assert_eq!(Game::new(&game.full_spec()).unwrap().spec(), game.spec());
        for action in 0..game.num_actions() {
            let mv = game.decode_action(action).unwrap();
            assert_eq!((mv.action(), game.parse_move(&mv.to_string())), (action, Ok(mv)));
        }
    });
}

#[test]
fn the_catalogue_tells_the_defaults() {
    for info in crate::games() {
        let setup = Game::setup(info.name);
        let setup = info
            .options
            .iter()
            .fold(setup, |setup, option| setup.option(option.name, option.default));
        assert_eq!(setup.start().unwrap().spec(), info.name);
        for preset in info.presets {
            assert_eq!(Game::new(preset.name).unwrap().spec(), preset.spec);
        }
    }
}

#[test]
fn events_turn_the_old_pieces_and_counters_into_the_new() {
    for_each_position(64, |game, mv| {
        let Some(mv) = mv else { return };
        let (next, events) = (after(game, mv), game.preview(mv).unwrap());
        let (mut pieces, mut counters) = (game.pieces(), game.counters());
        for event in &events {
            let piece = |square| Piece { kind: event.piece.unwrap(), owner: event.owner, square };
            if matches!(event.kind, EventKind::Move | EventKind::Remove) {
                let lifted = piece(event.from_square.unwrap());
                pieces.remove(pieces.iter().position(|&other| other == lifted).unwrap());
            }
            if matches!(event.kind, EventKind::Move | EventKind::Put) {
                pieces.push(piece(event.to_square.unwrap()));
            }
            for counter in &mut counters {
                if (Some(counter.kind), counter.owner) == (event.counter, event.owner) {
                    counter.value = event.value.unwrap();
                }
            }
        }
        let mut expected = next.pieces();
        pieces.sort();
        expected.sort();
        assert_eq!((pieces, counters), (expected, next.counters()));
        assert_eq!(events, next.last_events());
        assert_eq!(events.last().unwrap().cause == Cause::GameOver, next.outcome().is_some());
    });
}

#[test]
fn pieces_and_coins_are_conserved() {
    use {CounterKind as C, PieceKind as P};
    let stocks = |game: &Game| {
        let on_board =
            |kind| game.pieces().iter().filter(|piece| piece.kind == kind).count() as u32;
        let counted =
            |kind| game.counters().iter().filter(|c| c.kind == kind).map(|c| c.value).sum::<u32>();
        let removed = game.history().filter(|ply| ply.mv.kind() == crate::MoveKind::Remove).count();
        let has_hands = game.counters().iter().any(|counter| counter.kind == C::Hand);
        [
            if has_hands { on_board(P::Man) + counted(C::Hand) + removed as u32 } else { 0 },
            on_board(P::Sheep) + counted(C::Eaten),
            on_board(P::Wolf) + counted(C::Out),
            on_board(P::Predator) + counted(C::Predators),
            counted(C::Coins) + counted(C::Bank),
        ]
    };
    for_each_position(24, |game, mv| match (mv, game.outcome().and_then(|end| end.coins())) {
        (Some(mv), _) => assert_eq!(stocks(game), stocks(&after(game, mv))),
        (None, Some(coins))
            if game.pieces().iter().filter(|piece| piece.owner.is_none()).count() < 4 =>
        {
            assert_eq!(coins.iter().sum::<u32>(), stocks(game)[4]);
        }
        (None, _) => {}
    });
}

#[test]
fn a_game_has_a_move_exactly_until_it_is_over() {
    for_each_position(128, |game, mv| {
        assert_eq!(game.outcome().is_some(), mv.is_none());
        assert!(game.longest_game().is_none_or(|most| game.history().len() as u64 <= most));
        assert_eq!(game.phase() == Phase::Over, mv.is_none());
        assert_eq!(game.to_move().is_some(), mv.is_some() && !game.is_chance());
        assert!(game.outcome().is_none_or(|end| end.returns().iter().sum::<f64>().abs() < 1e-9));
    });
}

#[test]
fn clicks_find_every_move_that_has_a_square() {
    for_each_position(16, |game, mv| {
        let squares = mv.map(|mv| (mv.from_square(), mv.to_square()));
        if let Some((Some(first), second) | (second @ None, Some(first))) = squares {
            assert_eq!(game.find_move(first, second).ok(), mv);
        }
    });
}

#[test]
fn making_and_listing_moves_does_not_allocate() {
    for_each_position(16, |game, mv| {
        let Some(mv) = mv else { return };
        // History needs room for a move, so the move is played and undone once beforehand.
        let mut game = after(game, mv);
        game.undo().unwrap();
        let counted = allocation_counter::measure(|| {
            assert_eq!(game.legal_moves().len(), game.legal_actions().len());
            assert!(game.is_legal(mv));
            game.play(mv).unwrap();
            core::hint::black_box(game.outcome());
        });
        assert_eq!(counted.count_total, 0);
    });
}
