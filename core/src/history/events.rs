//! A game's events, with their piece ids and sentences.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::piece_ids::PieceIds;
use super::played::{Played, outcome};
use crate::language::{Message, RawEvent, Voice};
use crate::traits::Rules;
use crate::values::{Cause, Event, Outcome};

/// One move or concession of the past: its turn, and what it did.
type Told = (u32, Vec<RawEvent>);

impl<R: Rules> Played<R> {
    /// What a move would do, without playing it.
    pub fn preview(&self, mv: R::Move) -> Result<Vec<Event>, R::IllegalMove> {
        self.check(mv)?;
        Ok(self.preview_legal(&[mv]))
    }

    /// What these legal moves of one turn would do.
    pub(crate) fn preview_legal(&self, moves: &[R::Move]) -> Vec<Event> {
        let (mut events, position) = self.foresee(moves);
        let (_, mut ids) = self.retell(self.past.len());
        events.iter_mut().for_each(|raw| ids.follow(&mut raw.event));
        let repeats = position.repetition().is_some_and(|seen| self.would_repeat(seen));
        self.tell(self.with_end(events, outcome(&position, repeats)))
    }

    /// The events of these legal moves, with no piece ids, and the position after them.
    pub(super) fn foresee(&self, moves: &[R::Move]) -> (Vec<RawEvent>, R) {
        let (mut position, mut events) = (self.position, Vec::new());
        for &mv in moves {
            position.narrate(mv, &mut events);
            position.play_unchecked(mv);
        }
        (events, position)
    }

    /// What the last move of the history did, or the [`Concession`](crate::Concession) after it.
    pub fn last_events(&self) -> Vec<Event> {
        self.tell(self.last_raw_events())
    }

    pub(crate) fn last_raw_events(&self) -> Vec<RawEvent> {
        let (mut acts, _) = self.retell(self.past.len().saturating_sub(1));
        acts.pop().map_or_else(Vec::new, |(_, events)| self.with_end(events, self.outcome()))
    }

    /// All that happened in the turn in progress, or in the last one if nothing has yet.
    pub(crate) fn turn_events(&self) -> Vec<RawEvent> {
        // Concessions may stand before the turn's first move.
        let (acts, _) = self.retell(self.past.len() - self.latest_turn().len());
        let Some(&(latest, _)) = acts.last() else { return Vec::new() };
        let own = acts.into_iter().filter(|(turn, _)| *turn == latest);
        self.with_end(own.flat_map(|(_, events)| events).collect(), self.outcome())
    }

    pub(crate) fn piece_ids(&self) -> Vec<u32> {
        self.retell(self.past.len()).1.ids(&self.position.pieces())
    }

    /// Who must do what, or how the game ended.
    pub(crate) fn status(&self) -> String {
        self.status_in(&self.voice)
    }

    pub(crate) fn status_in(&self, voice: &Voice) -> String {
        if let Some(outcome) = self.outcome() {
            return voice.say(&self.result(outcome));
        }
        let name = voice.name(self.position.roles()[self.position.whose_turn()]);
        format!("{name}: {}", voice.say(&Message::Prompt(self.phase())))
    }

    fn result(&self, outcome: Outcome) -> Message {
        let winners = outcome.winners().into_iter().map(|player| self.position.roles()[player]);
        Message::Result { winners: winners.collect(), reason: outcome.reason() }
    }

    fn with_end(&self, mut events: Vec<RawEvent>, end: Option<Outcome>) -> Vec<RawEvent> {
        events
            .extend(end.map(|outcome| RawEvent::note(Cause::GameOver, None, self.result(outcome))));
        events
    }

    fn tell(&self, events: Vec<RawEvent>) -> Vec<Event> {
        events.iter().map(|raw| raw.tell(&self.voice)).collect()
    }

    /// Everything that came after so many moves, and where it has left the pieces.
    fn retell(&self, moves: usize) -> (Vec<Told>, PieceIds) {
        let mut ids = self.id_cache.nearest(moves).unwrap_or_else(|| PieceIds::of(&self.start));
        while ids.moves < moves {
            self.follow(&mut ids, &mut |_| {});
            self.id_cache.offer(&ids, moves);
        }
        let mut acts = Vec::new();
        while ids.moves <= self.past.len() {
            self.follow(&mut ids, &mut |act| acts.push(act));
        }
        (acts, ids)
    }

    /// Takes the ids through the concessions before their next move, and through that move if
    /// there is one.
    fn follow(&self, ids: &mut PieceIds, hear: &mut dyn FnMut(Told)) {
        let index = ids.moves;
        let mut tell = |turn, narrate: &dyn Fn(&mut Vec<RawEvent>)| {
            let mut events = Vec::new();
            narrate(&mut events);
            events.iter_mut().for_each(|raw| ids.follow(&mut raw.event));
            hear((turn, events));
        };
        for conceded in self.conceded.iter().filter(|it| it.concession.after == index) {
            tell(conceded.turn, &|events| _ = conceded.narrate(events));
        }
        if let Some(step) = self.past.get(index) {
            tell(step.turn, &|events| step.before.narrate(step.mv, events));
        }
        ids.moves += 1;
    }
}
