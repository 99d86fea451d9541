//! A game's events, with their piece ids and sentences.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::played::{Played, outcome};
use super::roster::Roster;
use crate::language::{Message, Tale, Voice};
use crate::traits::Rules;
use crate::values::{Cause, Event, Outcome};

/// One move or concession of the past: its turn, and what it did.
type Told = (u32, Vec<Tale>);

impl<R: Rules> Played<R> {
    /// What a move would do, without playing it.
    pub fn preview(&self, mv: R::Move) -> Result<Vec<Event>, R::IllegalMove> {
        self.check(mv)?;
        Ok(self.preview_legal(&[mv]))
    }

    /// What these legal moves of one turn would do.
    pub(crate) fn preview_legal(&self, moves: &[R::Move]) -> Vec<Event> {
        let (mut position, mut tales) = (self.position, Vec::new());
        for &mv in moves {
            position.narrate(mv, &mut tales);
            position.play_unchecked(mv);
        }
        let (_, mut roster) = self.retell(self.past.len());
        tales.iter_mut().for_each(|tale| roster.follow(&mut tale.event));
        let repeats = position.repetition().is_some_and(|seen| self.would_repeat(seen));
        self.tell(tales, outcome(&position, repeats))
    }

    /// What the last move of the history did, or the [`Concession`](crate::Concession) after it.
    pub fn last_events(&self) -> Vec<Event> {
        let (mut acts, _) = self.retell(self.past.len().saturating_sub(1));
        acts.pop().map_or_else(Vec::new, |(_, tales)| self.tell(tales, self.outcome()))
    }

    /// All that happened in the turn in progress, or in the last one if nothing has yet.
    #[cfg(feature = "serde")]
    pub(crate) fn turn_events(&self) -> Vec<Event> {
        // Concessions may stand before the turn's first move.
        let (acts, _) = self.retell(self.past.len() - self.latest_turn().len());
        let Some(&(latest, _)) = acts.last() else { return Vec::new() };
        let own = acts.into_iter().filter(|(turn, _)| *turn == latest);
        self.tell(own.flat_map(|(_, tales)| tales).collect(), self.outcome())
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

    fn tell(&self, tales: Vec<Tale>, end: Option<Outcome>) -> Vec<Event> {
        let farewell = end.map(|outcome| Tale::note(Cause::GameOver, None, self.result(outcome)));
        tales.into_iter().chain(farewell).map(|tale| tale.tell(&self.voice)).collect()
    }

    /// Everything that came after so many moves, and where it has left the pieces.
    fn retell(&self, moves: usize) -> (Vec<Told>, Roster) {
        let mut roster = self.rosters.nearest(moves).unwrap_or_else(|| Roster::of(&self.start));
        while roster.moves < moves {
            self.follow(&mut roster, &mut |_| {});
            self.rosters.offer(&roster, moves);
        }
        let mut acts = Vec::new();
        while roster.moves <= self.past.len() {
            self.follow(&mut roster, &mut |act| acts.push(act));
        }
        (acts, roster)
    }

    /// Takes a roster through the concessions before its next move, and through that move if
    /// there is one.
    fn follow(&self, roster: &mut Roster, hear: &mut dyn FnMut(Told)) {
        let index = roster.moves;
        let mut tell = |turn, narrate: &dyn Fn(&mut Vec<Tale>)| {
            let mut tales = Vec::new();
            narrate(&mut tales);
            tales.iter_mut().for_each(|tale| roster.follow(&mut tale.event));
            hear((turn, tales));
        };
        for conceded in self.conceded.iter().filter(|it| it.concession.after == index) {
            tell(conceded.turn, &|tales| _ = conceded.narrate(tales));
        }
        if let Some(step) = self.past.get(index) {
            tell(step.turn, &|tales| step.before.narrate(step.mv, tales));
        }
        roster.moves += 1;
    }
}
