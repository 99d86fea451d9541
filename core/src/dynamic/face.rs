//! The object-safe view of a typed played game. It is implemented once, for all games.

use alloc::boxed::Box;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::any::Any;

use super::input::Input;
use super::key::key;
use crate::bots::{Analysis, Bot, Limits, Purpose};
use crate::error::{Error, IllegalMove};
use crate::explore::{PlayoutOptions, Playouts};
use crate::history::{Act, Concession, Played, Plies, Ply};
use crate::language::{Role, Voice, Why};
use crate::learning::{self, Symmetry};
use crate::picture::Scene;
use crate::traits::{Configure, Encode, Evaluate, ForeignNotation, Notation, Rules, decode};
use crate::values::{
    Board, CancelToken, Counter, Event, GameInfo, Move, MoveList, Outcome, Phase, Piece, Refusal,
    Square,
};

/// All that a game must provide to be in the catalogue.
pub(crate) trait Complete:
    Evaluate + Encode + ForeignNotation<<Self as Rules>::Move>
{
}

impl<R: Evaluate + Encode + ForeignNotation<R::Move>> Complete for R {}

pub(super) trait Face: Any + Send + Sync {
    fn copy(&self, seed: u64) -> Box<dyn Face>;

    fn info(&self) -> &'static GameInfo;
    fn spec(&self, full: bool) -> String;
    fn stored_spec(&self) -> String;
    fn game_id(&self) -> u16;
    fn player_names(&self) -> &'static [&'static str];
    fn num_actions(&self) -> usize;
    fn seed(&self) -> u64;
    fn roles(&self) -> &'static [Role];
    fn voice(&self) -> &Voice;
    fn voice_mut(&mut self) -> &mut Voice;

    fn position(&self) -> String;
    fn start_position(&self) -> String;
    fn whose_turn(&self) -> usize;
    fn to_move(&self) -> Option<usize>;
    fn turn(&self) -> usize;
    fn is_chance(&self) -> bool;
    fn phase(&self) -> Phase;
    fn outcome(&self) -> Option<Outcome>;
    fn status(&self) -> String;
    fn key(&self, canonical: bool) -> u64;

    fn board(&self) -> Board;
    fn pieces(&self) -> Vec<Piece>;
    fn counters(&self) -> Vec<Counter>;
    fn piece_ids(&self) -> Vec<u32>;
    fn scene(&self, names: &[String]) -> Scene;

    fn legal_moves(&self) -> MoveList<Move>;
    fn legal_actions(&self, actions: &mut MoveList<usize>);
    fn is_legal(&self, input: Input<'_>) -> bool;
    fn decode_action(&self, action: usize) -> Result<Move, Error>;
    fn parse_move(&self, text: &str) -> Result<Move, Error>;
    fn find_move(&self, first: Square, second: Option<Square>) -> Result<Move, Error>;
    fn preview(&self, input: Input<'_>) -> Result<Vec<Event>, Error>;
    fn last_events(&self) -> Vec<Event>;
    #[cfg(feature = "serde")]
    fn turn_events(&self) -> Vec<Event>;

    fn play(&mut self, input: Input<'_>) -> Result<(), Error>;
    fn play_foreign(&mut self, word: &str) -> Result<(), Error>;
    fn roll(&mut self) -> Result<Move, Error>;
    fn undo(&mut self) -> Result<Move, Error>;
    fn undo_turn(&mut self) -> Result<Vec<Move>, Error>;
    fn redo(&mut self) -> Result<Move, Error>;
    fn seek(&mut self, moves: usize) -> Result<(), Error>;
    fn reset(&mut self);
    fn resign(&mut self, player: usize, timed_out: bool) -> Result<(), Error>;
    fn agree_draw(&mut self) -> Result<(), Error>;
    fn concessions(&self) -> Vec<Concession>;
    #[cfg(feature = "serde")]
    fn length(&self) -> usize;
    fn plies(&self) -> usize;
    fn ply(&self, index: usize) -> Ply;

    fn perft(&self, depth: u32, cancel: &CancelToken) -> Result<u64, Error>;
    fn playouts(&self, games: u64, options: &PlayoutOptions) -> Result<Playouts, Error>;
    fn think(&self, bot: &mut Bot, limits: &Limits, purpose: Purpose) -> Result<Analysis, Error>;

    #[cfg(test)]
    fn picks(&self) -> Vec<usize>;

    fn longest_game(&self) -> Option<u64>;
    fn observation_size(&self) -> usize;
    fn observation(&self, player: usize) -> Result<Vec<f32>, Error>;
    fn symmetries(&self) -> Vec<Symmetry>;
}

/// The dynamic form of a move that the board allows.
#[inline(always)]
fn erase<R: Rules>(game: &Played<R>, mv: R::Move) -> Move {
    Move::of(game.position(), mv)
}

fn erase_act<R: Rules>(game: &Played<R>, act: Act<R::Move>) -> Move {
    match act {
        Act::Move(mv) => erase(game, mv),
        Act::Concession(it) => Move::off_the_board(game.position().game_id(), it.kind()),
    }
}

impl<R: Complete> Face for Played<R> {
    fn copy(&self, seed: u64) -> Box<dyn Face> {
        Box::new(self.copy_with_seed(seed))
    }

    fn info(&self) -> &'static GameInfo {
        &R::Options::INFOS[self.voice.language as usize]
    }

    fn spec(&self, full: bool) -> String {
        self.position().options().spec(full)
    }

    fn stored_spec(&self) -> String {
        self.position().options().stored_spec()
    }

    fn game_id(&self) -> u16 {
        self.position().game_id()
    }

    fn player_names(&self) -> &'static [&'static str] {
        self.position().player_names()
    }

    fn num_actions(&self) -> usize {
        self.position().num_actions()
    }

    fn seed(&self) -> u64 {
        self.seed()
    }

    fn roles(&self) -> &'static [Role] {
        self.position().roles()
    }

    fn voice(&self) -> &Voice {
        &self.voice
    }

    fn voice_mut(&mut self) -> &mut Voice {
        &mut self.voice
    }

    fn position(&self) -> String {
        self.position().to_string()
    }

    fn start_position(&self) -> String {
        self.start_position().to_string()
    }

    fn whose_turn(&self) -> usize {
        self.position().whose_turn()
    }

    fn to_move(&self) -> Option<usize> {
        self.to_move()
    }

    fn turn(&self) -> usize {
        self.turn()
    }

    fn is_chance(&self) -> bool {
        self.is_chance()
    }

    fn phase(&self) -> Phase {
        self.phase()
    }

    fn outcome(&self) -> Option<Outcome> {
        self.outcome()
    }

    fn status(&self) -> String {
        self.status()
    }

    fn key(&self, canonical: bool) -> u64 {
        key(self.position(), canonical)
    }

    fn board(&self) -> Board {
        self.position().board()
    }

    fn pieces(&self) -> Vec<Piece> {
        self.position().pieces()
    }

    fn counters(&self) -> Vec<Counter> {
        self.position().counters()
    }

    fn piece_ids(&self) -> Vec<u32> {
        self.piece_ids()
    }

    fn scene(&self, names: &[String]) -> Scene {
        Scene::of(self, names)
    }

    fn legal_moves(&self) -> MoveList<Move> {
        self.list(
            #[inline(always)]
            |mv| erase(self, mv),
        )
    }

    fn legal_actions(&self, actions: &mut MoveList<usize>) {
        self.list_into(
            actions,
            #[inline(always)]
            |mv| self.position().action_of(mv),
        );
    }

    fn is_legal(&self, input: Input<'_>) -> bool {
        let single =
            |action| self.position().decode_action(action).is_some_and(|mv| self.is_legal(mv));
        match input {
            Input::Move(mv) => mv.game_id() == self.position().game_id() && single(mv.action()),
            Input::Action(action) => single(action),
            Input::Text(_) => self.resolve(input).is_ok(),
        }
    }

    fn decode_action(&self, action: usize) -> Result<Move, Error> {
        Ok(erase(self, decode(self.position(), action)?))
    }

    fn parse_move(&self, text: &str) -> Result<Move, Error> {
        let mv: R::Move = text.parse()?;
        if self.position().action(mv).is_none() {
            // A move that the board does not allow has no id, and is refused in every position.
            self.check(mv).map_err(|why| IllegalMove::of(mv, why))?;
        }
        Ok(erase(self, mv))
    }

    fn find_move(&self, first: Square, second: Option<Square>) -> Result<Move, Error> {
        let squares = self.position().board().squares;
        if let Some(stray) =
            [Some(first), second].into_iter().flatten().find(|at| !squares.contains(at))
        {
            return Err(IllegalMove::saying(Refusal::OffBoard, Why::OffBoard(stray)).into());
        }
        let mv = self.position().clicked(first, second.filter(|&second| second != first));
        self.check(mv).map_err(|why| IllegalMove::of(mv, why))?;
        Ok(erase(self, mv))
    }

    fn preview(&self, input: Input<'_>) -> Result<Vec<Event>, Error> {
        Ok(self.preview_legal(&self.resolve(input)?))
    }

    fn last_events(&self) -> Vec<Event> {
        self.last_events()
    }

    #[cfg(feature = "serde")]
    fn turn_events(&self) -> Vec<Event> {
        self.turn_events()
    }

    fn play(&mut self, input: Input<'_>) -> Result<(), Error> {
        let play =
            |game: &mut Self, mv| game.play(mv).map_err(|why| IllegalMove::of(mv, why).into());
        let mv = match input {
            Input::Move(mv) => self.adopt(mv)?,
            Input::Action(action) => decode(self.position(), action)?,
            Input::Text(_) => {
                return self.resolve(input)?.into_iter().try_for_each(|mv| play(self, mv));
            }
        };
        play(self, mv)
    }

    fn play_foreign(&mut self, word: &str) -> Result<(), Error> {
        let moves =
            self.position().read_foreign(word).map_or_else(|| R::Move::parse_compound(word), Ok)?;
        moves
            .into_iter()
            .try_for_each(|mv| Ok(self.play(mv).map_err(|why| IllegalMove::of(mv, why))?))
    }

    fn roll(&mut self) -> Result<Move, Error> {
        self.roll().map(|mv| erase(self, mv))
    }

    fn undo(&mut self) -> Result<Move, Error> {
        self.undo_act().map(|act| erase_act(self, act))
    }

    fn undo_turn(&mut self) -> Result<Vec<Move>, Error> {
        Ok(self.undo_acts()?.into_iter().map(|act| erase_act(self, act)).collect())
    }

    fn redo(&mut self) -> Result<Move, Error> {
        self.redo_act().map(|act| erase_act(self, act))
    }

    fn seek(&mut self, moves: usize) -> Result<(), Error> {
        self.seek(moves)
    }

    fn reset(&mut self) {
        self.reset();
    }

    fn resign(&mut self, player: usize, timed_out: bool) -> Result<(), Error> {
        self.resign(player, timed_out)
    }

    fn agree_draw(&mut self) -> Result<(), Error> {
        self.agree_draw()
    }

    fn concessions(&self) -> Vec<Concession> {
        self.concessions()
    }

    #[cfg(feature = "serde")]
    fn length(&self) -> usize {
        self.length()
    }

    fn plies(&self) -> usize {
        self.history().len()
    }

    fn ply(&self, index: usize) -> Ply {
        let Ply { mv, player, turn } = Plies::ply(self, index);
        Ply { mv: erase(self, mv), player, turn }
    }

    fn perft(&self, depth: u32, cancel: &CancelToken) -> Result<u64, Error> {
        self.perft_until(depth, cancel)
    }

    fn playouts(&self, games: u64, options: &PlayoutOptions) -> Result<Playouts, Error> {
        self.playouts_with(games, options)
    }

    fn think(&self, bot: &mut Bot, limits: &Limits, purpose: Purpose) -> Result<Analysis, Error> {
        bot.think(self, limits, purpose)
    }

    #[cfg(test)]
    fn picks(&self) -> Vec<usize> {
        use crate::bits::cpu::Portable;
        use crate::traits::MoveSet;
        let moves = self.position().moves();
        (0..moves.len()).map(|n| self.position().action_of(moves.nth(n, Portable))).collect()
    }

    fn longest_game(&self) -> Option<u64> {
        self.start_position().longest_game()
    }

    fn observation_size(&self) -> usize {
        learning::observation_size(self.position())
    }

    fn observation(&self, player: usize) -> Result<Vec<f32>, Error> {
        learning::observation(self.position(), player)
    }

    fn symmetries(&self) -> Vec<Symmetry> {
        learning::symmetries(self.position())
    }
}
