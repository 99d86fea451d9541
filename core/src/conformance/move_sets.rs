//! A move set against the list of legal moves, whole and narrowed.

use alloc::vec::Vec;

use super::for_each_position;
use crate::dynamic::each;
use crate::{Move, MoveKind, MoveSet, Phase, PieceKind, Rules, Square};

/// Every call on the set must tell of exactly these moves.
fn holds<R: Rules>(position: &R, set: MoveSet<'_, R>, expected: &[R::Move]) {
    let mut visited = Vec::new();
    set.for_each(|mv| visited.push(mv));
    assert_eq!(visited, expected, "{position:?}");
    assert_eq!((set.len(), set.is_empty()), (expected.len(), expected.is_empty()));

    let mut picked: Vec<R::Move> = (0..).map_while(|n| set.nth(n)).collect();
    assert!(set.iter().eq(picked.iter().copied()));
    picked.sort_by_key(|&mv| position.action(mv));
    assert_eq!(picked, expected, "{position:?}");
    for mv in position.legal_moves() {
        assert_eq!(set.contains(mv), expected.contains(&mv), "{position:?} {mv}");
    }
}

fn is_capture<R: Rules>(position: &R, mv: R::Move) -> bool {
    let (parts, mut next) = (Move::of(position, mv), *position);
    next.play_unchecked(mv);
    let is_a_hunter = |square| {
        position.pieces().iter().any(|it| (it.kind, Some(it.square)) == (PieceKind::Hunter, square))
    };
    match parts.kind() {
        MoveKind::Remove | MoveKind::Jump | MoveKind::Shot => true,
        MoveKind::Predator => is_a_hunter(parts.to_square()),
        _ => next.phase() == Phase::Remove,
    }
}

fn check<R: Rules>(position: &R) {
    let (set, legal) = (position.move_set(), position.legal_moves());
    let those = |keep: &dyn Fn(R::Move) -> bool| -> Vec<_> {
        legal.iter().copied().filter(|&mv| keep(mv)).collect()
    };
    let start =
        |mv| Some(Move::of(position, mv)).and_then(|it| it.from_square().or(it.to_square()));
    holds(position, set, &legal);
    holds(position, set.captures(), &those(&|mv| is_capture(position, mv)));
    let mut squares: Vec<Square> = legal.iter().filter_map(|&mv| start(mv)).take(40).collect();
    squares.dedup();
    for square in squares.into_iter().step_by(3).chain(["b1".parse().unwrap()]) {
        holds(position, set.at(square), &those(&|mv| start(mv) == Some(square)));
        let both = those(&|mv| start(mv) == Some(square) && is_capture(position, mv));
        holds(position, set.at(square).captures(), &both);
        holds(position, set.captures().at(square), &both);
    }
    assert_eq!(position.accelerated(|it| it.move_set().iter().last()), set.iter().last());
}

#[test]
fn a_move_set_agrees_with_the_list() {
    for_each_position(16, |game, _| each!(&game.0, |game| check(game.position())));
}

#[test]
fn a_move_set_contains_exactly_the_legal_moves() {
    for_each_position(6, |game, _| {
        each!(&game.0, |game| {
            let position = game.position();
            for mv in (0..position.num_actions()).filter_map(|id| position.decode_action(id)) {
                assert_eq!(position.move_set().contains(mv), position.is_legal(mv), "{mv}");
            }
        });
    });
}
