//! Random requests from random seats, with a plain game beside the referee.

use alloc::collections::BTreeMap;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use serde_json::Value;

use super::{for_each_position, for_each_start};
use crate::bits::Random;
use crate::{Game, Offer, Record, Referee, RefereeOptions};

/// What a host would write without a referee. Each call says whether the request is allowed.
struct Model {
    game: Game,
    /// The kind, who made it, and who has agreed.
    offer: Option<(Offer, usize, Vec<usize>)>,
}

impl Model {
    fn is_playing(&self, seat: usize) -> bool {
        let has_resigned = self.game.concessions().iter().any(|it| it.player == Some(seat));
        self.game.outcome().is_none() && !has_resigned
    }

    /// The moves before the seat's latest turn, unless somebody has resigned since.
    fn take_back_point(&self, seat: usize) -> Option<usize> {
        let turn = self.game.history().rfind(|ply| ply.player == Some(seat))?.turn;
        let moves = self.game.history().position(|ply| ply.turn == turn)?;
        self.game.concessions().iter().all(|it| it.after <= moves).then_some(moves)
    }

    /// `thrown` is the referee's latest move, which tells its throw.
    fn play(&mut self, seat: usize, text: &str, thrown: &str) -> bool {
        let is_allowed =
            seat == self.game.whose_turn() && (text == "roll") == self.game.is_chance();
        let is_played =
            is_allowed && self.game.play(if text == "roll" { thrown } else { text }).is_ok();
        self.offer.take_if(|_| is_played);
        is_played
    }

    fn resign(&mut self, seat: usize, timed_out: bool) -> bool {
        let has_resigned = self.game.resign(seat, timed_out).is_ok();
        if has_resigned {
            let is_over = self.game.outcome().is_some();
            self.offer.take_if(|(kind, by, _)| is_over || *kind == Offer::TakeBack || *by == seat);
            self.settle();
        }
        has_resigned
    }

    fn offer(&mut self, seat: usize, kind: Offer) -> bool {
        if let Some((open, ..)) = self.offer {
            return open == kind && self.answer(seat, true);
        }
        let is_allowed =
            self.is_playing(seat) && (kind == Offer::Draw || self.take_back_point(seat).is_some());
        self.offer = is_allowed.then(|| (kind, seat, alloc::vec![seat]));
        is_allowed
    }

    fn answer(&mut self, seat: usize, agrees: bool) -> bool {
        let is_playing = self.is_playing(seat);
        match &mut self.offer {
            Some(_) if is_playing && !agrees => self.offer = None,
            Some((_, _, agreed)) if is_playing && !agreed.contains(&seat) => agreed.push(seat),
            _ => return false,
        }
        self.settle();
        true
    }

    fn settle(&mut self) {
        let playing: Vec<usize> =
            (0..self.game.players()).filter(|&it| self.is_playing(it)).collect();
        match self.offer.take_if(|(_, _, agreed)| playing.iter().all(|it| agreed.contains(it))) {
            Some((Offer::Draw, ..)) => self.game.agree_draw().unwrap(),
            Some((_, by, _)) => self.game.seek(self.take_back_point(by).unwrap()).unwrap(),
            None => {}
        }
    }
}

fn view(referee: &Referee, since: u64) -> Value {
    serde_json::from_str(&referee.view(None, None, Some(since)).unwrap()).unwrap()
}

fn squares_by_id(view: &Value) -> BTreeMap<u64, Value> {
    let pieces = view["pieces"].as_array().unwrap().iter();
    pieces.map(|piece| (piece["id"].as_u64().unwrap(), piece["square"].clone())).collect()
}

#[test]
fn a_referee_does_what_a_plain_game_would() {
    for_each_start(12, |game| {
        let mut random = Random::stream(game.seed(), 4);
        let mut below = |bound: usize| random.below(bound as u32) as usize;
        let mut referee = Referee::new(game.clone(), &RefereeOptions::default()).unwrap();
        let (mut sprites, mut model) =
            (squares_by_id(&view(&referee, 0)), Model { game, offer: None });
        for _ in 0..300 {
            let (game, before) = (&model.game, referee.revision());
            let seat = if below(3) == 0 { below(game.players()) } else { game.whose_turn() };
            let revision = [None, Some(before), Some(before), Some(below(40) as u64)][below(4)];
            let is_current = revision.is_none_or(|named| named == before);
            let legal = game.legal_moves();
            let (is_done, is_allowed) = match below(200) {
                0 => {
                    let timed_out = below(2) == 0;
                    (
                        referee.resign(seat, timed_out, revision),
                        is_current && model.resign(seat, timed_out),
                    )
                }
                odds @ 1..25 => {
                    let kind = if odds < 3 { Offer::Draw } else { Offer::TakeBack };
                    (referee.offer(seat, kind, revision), is_current && model.offer(seat, kind))
                }
                odds if odds < 35 || (model.offer.is_some() && odds < 170) => {
                    let (seat, agrees) = (below(game.players()), below(6) > 0);
                    (
                        referee.answer(seat, agrees, revision),
                        is_current && model.answer(seat, agrees),
                    )
                }
                odds => {
                    let text = match odds % 8 {
                        0 => game.decode_action(below(game.num_actions())).unwrap().to_string(),
                        1 => "roll".into(),
                        _ if game.is_chance() || legal.is_empty() => "roll".into(),
                        _ => legal[below(legal.len())].to_string(),
                    };
                    let is_done = referee.play(seat, &text, revision);
                    let last = referee.game().history().next_back().map(|ply| ply.mv.to_string());
                    (is_done, is_current && model.play(seat, &text, &last.unwrap_or_default()))
                }
            };
            assert_eq!(is_done.is_ok(), is_allowed, "{is_done:?}");
            assert_eq!(referee.revision(), before + u64::from(is_allowed));
            assert_eq!(state(&referee.game()), state(&model.game));
            assert_eq!(referee.open_offer().map(|it| it.kind), model.offer.as_ref().map(|it| it.0));
            if is_allowed {
                let view = view(&referee, before);
                for event in view["events"].as_array().unwrap() {
                    if let Some(id) = event["piece_id"].as_u64() {
                        sprites.insert(id, event["to_square"].clone());
                    }
                }
                sprites.retain(|_, square| !square.is_null());
                assert_eq!(sprites, squares_by_id(&view));
            }
        }
        let restored = Referee::restore(&referee.snapshot()).unwrap();
        assert_eq!(view(&restored, 0), view(&referee, 0));
        let record = referee.record_with_seed();
        assert_eq!(restored.record_with_seed(), record);
        let loaded = Record::parse(&record, None).unwrap();
        assert_eq!((state(loaded.game()), loaded.to_string()), (state(&model.game), record));
    });
}

fn state(game: &Game) -> String {
    alloc::format!("{:?}", (game.position(), game.history(), game.concessions(), game.outcome()))
}

#[test]
fn every_listed_turn_is_whole_and_none_is_missing() {
    fn count(game: &Game) -> usize {
        let after = |mv| {
            let mut next = game.clone();
            next.play(mv).unwrap();
            let is_whole =
                game.is_chance() || next.to_move().is_none() || next.turn() > game.turn();
            if is_whole { 1 } else { count(&next) }
        };
        game.legal_moves().into_iter().map(after).sum()
    }
    for_each_position(2, |game, _| {
        if game.history().len() % 23 == 0 {
            let turns = game.legal_turns().unwrap();
            assert_eq!(turns.len(), count(game));
            assert!(turns.iter().all(|turn| game.is_legal(turn)));
        }
    });
}
