//! What clients lean on in every game: piece ids, keys, seeking, concessions and languages.

use alloc::collections::BTreeMap;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::cell::RefCell;

use super::{for_each_position, for_each_start, snapshot};
use crate::bits::Random;
use crate::{Event, EventKind, Game, Language, Piece};

fn by_id(game: &Game) -> BTreeMap<u32, Piece> {
    let pieces: BTreeMap<u32, Piece> = game.piece_ids().into_iter().zip(game.pieces()).collect();
    assert_eq!(pieces.len(), game.pieces().len(), "no two pieces share an id");
    pieces
}

/// Plays a random move or, now and then, resigns for somebody. False at the end of the game.
fn act(game: &mut Game, random: &mut Random) -> bool {
    let moves = game.legal_moves();
    let player = random.below(game.players() as u32) as usize;
    if !moves.is_empty() && (random.below(60) > 0 || game.resign(player, false).is_err()) {
        game.play(moves[random.below(moves.len() as u32) as usize]).unwrap();
    }
    !moves.is_empty()
}

#[test]
fn a_client_that_follows_events_by_id_has_the_pieces() {
    for_each_start(32, |mut game| {
        let (mut sprites, mut random) = (by_id(&game), Random::stream(game.seed(), 2));
        while game.history().len() < 300 && act(&mut game, &mut random) {
            for event in game.last_events().iter().filter(|event| event.piece.is_some()) {
                let id = event.piece_id.unwrap();
                let piece =
                    |square| Piece { kind: event.piece.unwrap(), owner: event.owner, square };
                assert_eq!(sprites.remove(&id), event.from_square.map(piece));
                sprites.extend(event.to_square.map(|square| (id, piece(square))));
            }
            assert_eq!(sprites, by_id(&game));
        }
    });
}

#[test]
fn undo_redo_and_seek_pass_through_the_same_states() {
    let state = |game: &Game| {
        (snapshot(game), game.piece_ids(), game.concessions(), game.highlights(), game.turn())
    };
    for_each_start(16, |mut game| {
        let mut random = Random::stream(game.seed(), 3);
        let mut games = alloc::vec![game.clone()];
        while games.len() < 120 && act(&mut game, &mut random) {
            games.push(game.clone());
        }
        let mut states = Vec::new();
        for earlier in games.iter().rev() {
            assert_eq!((snapshot(&game), by_id(&game)), (snapshot(earlier), by_id(earlier)));
            states.insert(0, (game.history().len(), state(&game)));
            assert_eq!(game.undo().is_ok(), states.len() < games.len());
        }
        for (_, later) in &states[1..] {
            game.redo().unwrap();
            assert_eq!(state(&game), *later);
        }
        let length = game.history().len();
        for _ in 0..10 {
            let moves = random.below(length as u32 + 1) as usize;
            game.seek(moves).unwrap();
            assert_eq!(state(&game), states.iter().rfind(|state| state.0 == moves).unwrap().1);
        }
        assert!(game.seek(length + 1).is_err());
    });
}

#[test]
fn whoever_resigns_never_wins_and_the_position_stays_valid() {
    for_each_start(64, |mut game| {
        let mut random = Random::stream(game.seed(), 4);
        while game.history().len() < 400 && act(&mut game, &mut random) {
            Game::setup(&game.spec()).position(&game.position()).start().unwrap();
        }
        let playouts = game.playouts(3, 1);
        for player in game.concessions().iter().filter_map(|concession| concession.player) {
            assert!(game.outcome().is_none_or(|end| !end.winners().contains(&player)));
            assert_eq!(playouts.wins[player], 0);
        }
    });
}

#[test]
fn keys_are_equal_exactly_when_positions_are_apart_from_the_quiet_count() {
    let (by_key, by_text) = (RefCell::new(BTreeMap::new()), RefCell::new(BTreeMap::new()));
    for_each_position(48, |game, _| {
        let position = game.position();
        let text = position.rsplit_once(' ').map_or(&*position, |(rest, _quiet)| rest);
        let (key, text) = (game.key(false), (game.game_id(), String::from(text)));
        assert_eq!(*by_key.borrow_mut().entry(key).or_insert(text.clone()), text);
        assert_eq!(*by_text.borrow_mut().entry(text).or_insert(key), key);
    });
}

#[test]
fn mirrored_games_have_one_canonical_key() {
    for_each_start(8, |start| {
        for symmetry in start.symmetries() {
            let (mut game, mut image) = (start.clone(), start.clone());
            let mut random = Random::stream(game.seed(), 5);
            while game.outcome().is_none() && game.history().len() < 80 {
                let actions = game.legal_actions();
                let action = actions[random.below(actions.len() as u32) as usize];
                game.play(action).unwrap();
                image.play(symmetry.actions[action]).unwrap();
                assert_eq!(game.key(true), image.key(true));
            }
        }
    });
}

#[test]
fn a_language_changes_every_sentence_and_nothing_else() {
    for_each_position(12, |english, mv| {
        let mut czech = english.clone();
        czech.set_language(Language::Czech);
        assert_ne!(czech.prompt(), english.prompt());
        assert_ne!(czech.status(), english.status());
        let wrong = mv.map_or(0, |mv| (mv.action() + 1) % english.num_actions());
        if let (Err(ours), Err(theirs)) = (czech.preview(wrong), english.preview(wrong)) {
            assert_ne!(ours.to_string(), theirs.to_string());
            assert_eq!(ours.to_string(), theirs.translated(Language::Czech));
            assert_eq!(ours.translated(Language::English), theirs.to_string());
        }
        for (ours, theirs) in czech.last_events().into_iter().zip(english.last_events()) {
            assert_ne!(ours.text, theirs.text);
            assert_eq!(
                ours.piece_id.is_some(),
                !matches!(ours.kind, EventKind::Note | EventKind::Counter)
            );
            assert_eq!(Event { text: theirs.text.clone(), ..ours }, theirs);
        }
        if mv.is_none() {
            assert_eq!(czech.record(), english.record());
        }
    });
}
