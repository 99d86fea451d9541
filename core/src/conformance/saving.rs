//! Every game can be saved, loaded and drawn at every point.

use alloc::string::ToString;
use alloc::vec::Vec;

use super::{for_each_position, snapshot};
use crate::{Game, Record};

fn assert_same(loaded: &Game, game: &Game) {
    assert_eq!(snapshot(loaded), snapshot(game));
    assert!(loaded.history().eq(game.history()));
}

#[test]
fn saving_and_loading_is_exact() {
    for_each_position(6, |game, _| {
        let record = Record::with_seed(game.clone()).unwrap();
        assert_same(&Game::from_record(record.to_string(), None).unwrap(), game);
        #[cfg(feature = "serde")]
        assert_same(&Game::from_record(record.to_json().unwrap(), None).unwrap(), game);
    });
}

#[test]
fn a_game_from_any_position_saves_and_loads() {
    for_each_position(8, |game, _| {
        let (spec, position) = (game.full_spec(), game.position());
        let mut game = Game::setup(&spec).position(&position).start().unwrap();
        for _ in 0..12 {
            let Some(&mv) = game.legal_moves().last() else { break };
            game.play(mv).unwrap();
        }
        let record = Record::with_seed(game.clone()).unwrap();
        assert_same(&Game::from_record(record.to_string(), None).unwrap(), &game);
    });
}

#[test]
fn no_part_of_a_record_passes_for_the_whole() {
    for_each_position(4, |game, _| {
        if game.history().len() == 9 {
            let text = Record::new(game.clone()).unwrap().to_string();
            let loads = |&end: &usize| Game::from_record(&text[..end], None).is_ok();
            assert_eq!((0..text.trim_end().len()).filter(loads).collect::<Vec<_>>(), [0; 0]);
        }
    });
}

#[test]
fn the_picture_has_every_piece() {
    let bare = crate::SvgOptions { legend: false, last_move: false, ..Default::default() };
    for_each_position(4, |game, _| {
        let mut squares: Vec<_> = game.pieces().iter().map(|piece| piece.square).collect();
        squares.sort();
        squares.dedup();
        let zones = game.board().zones;
        let dens = zones.iter().filter(|zone| zone.kind == crate::ZoneKind::Den).count();
        let figures = game.svg_with(&bare).unwrap().matches("<g transform").count();
        assert_eq!(figures, squares.len() + dens);
        assert!(game.player_names().iter().all(|name| game.svg().contains(name)));
    });
}
