//! A Wild Kingdom position.

use alloc::vec::Vec;

use super::board::{Grid, MARCH};
use super::camps::Camp;
use super::events::report;
use super::legal::LegalMoves;
use super::march::March;
use super::{IllegalMove, Move, Options, moves};
use crate::common::Quiet;
use crate::language::RawEvent;
use crate::traits::{Engine, Rules};
use crate::values::{Die, MAX_PLAYERS, Outcome, Phase, Square};

pub(super) const PREDATORS: usize = 4;
pub(super) const NO_HUNTERS: [Square; 3] = [Square::NOWHERE; 3];

/// A position of Wild Kingdom with its options. Its methods are those of [`Rules`].
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position {
    // Lists of squares are sorted, so equal positions are equal values. An absent figure is
    // `Square::NOWHERE`.
    pub(super) hunters: [[Square; 3]; MAX_PLAYERS],
    pub(super) predators: [Square; PREDATORS],
    pub(super) coins: [u16; MAX_PLAYERS],
    pub(super) gained: [u8; MAX_PLAYERS],
    pub(super) bank: u16,
    pub(super) quiet: Quiet,
    pub(super) mover: u8,
    pub(super) last_gainer: Option<u8>,
    /// One bit for each camp whose owner is in the game.
    pub(super) live_camps: u8,
    /// One bit for each player who has resigned. It belongs to the played game, so position text
    /// leaves it out. It is kept here so that searches and playouts find the right winners.
    pub(super) resigned: u8,
    pub(super) due: Due,
    pub(super) options: Options,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Due {
    /// The rest of a march. With all three squares left, this is the start of a turn.
    March(March),
    Throw,
    Predator(Die),
    /// The die of a shot that is paid for. The fields are indexes into the sorted lists.
    Shot {
        hunter: u8,
        target: u8,
    },
}

impl Due {
    pub const TURN: Self = Self::March(March { left: MARCH, marched: 0 });
}

impl Position {
    /// A board with nobody on it.
    pub(super) fn vacant(options: Options) -> Self {
        Self {
            hunters: [NO_HUNTERS; MAX_PLAYERS],
            predators: [Square::NOWHERE; PREDATORS],
            coins: [0; MAX_PLAYERS],
            gained: [0; MAX_PLAYERS],
            bank: 0,
            quiet: Quiet::default(),
            mover: 0,
            last_gainer: None,
            live_camps: 0,
            resigned: 0,
            due: Due::TURN,
            options,
        }
    }

    /// Brings a player into the game with hunters on these squares, which are sorted.
    pub(super) fn seat(&mut self, player: usize, hunters: [Square; 3]) {
        self.hunters[player] = hunters;
        self.live_camps |= 1 << self.options.camps.of(player).0;
    }

    #[inline(always)]
    pub(super) fn grid(&self) -> Grid {
        Grid { size: self.options.size }
    }

    #[inline(always)]
    pub(super) fn own_hunters(&self) -> [Square; 3] {
        self.hunters[self.whose_turn()]
    }

    #[inline(always)]
    pub(super) fn is_in_game(&self, player: usize) -> bool {
        self.hunters[player][0] != Square::NOWHERE
    }

    /// The owner of a camp, while it is live.
    #[inline]
    pub(super) fn camp_owner(&self, camp: Camp) -> Option<usize> {
        let owns = |&player: &usize| self.options.camps.of(player) == camp;
        (self.live_camps & (1 << camp.0) != 0).then(|| (0..self.players()).find(owns))?
    }

    /// The owner of the live camp that holds a square of the board.
    #[inline(always)]
    pub(super) fn trapper(&self, square: Square) -> Option<usize> {
        self.camp_owner(self.grid().terrain(square).camp?)
    }

    /// The owner of the hunter on a square of the board.
    #[inline(always)]
    pub(super) fn hunter_on(&self, square: Square) -> Option<usize> {
        let all = self.hunters.as_flattened();
        // Nearly always there is none, and this test has no branch to mispredict.
        let found = all.iter().fold(false, |found, &hunter| found | (hunter == square));
        found.then(|| self.hunters.iter().position(|hunters| hunters.contains(&square)))?
    }

    #[inline(always)]
    pub(super) fn has_predator_on(&self, square: Square) -> bool {
        self.predators.iter().fold(false, |found, &predator| found | (predator == square))
    }

    #[inline(always)]
    pub(super) fn is_occupied(&self, square: Square) -> bool {
        self.has_predator_on(square) || self.hunter_on(square).is_some()
    }
}

impl Rules for Position {
    type Options = Options;
    type Move = Move;
    type IllegalMove = IllegalMove;

    #[inline]
    fn options(&self) -> Options {
        self.options
    }

    #[inline(always)]
    fn players(&self) -> usize {
        self.options.camps.players()
    }

    #[inline(always)]
    fn whose_turn(&self) -> usize {
        usize::from(self.mover) % MAX_PLAYERS
    }

    #[inline]
    fn to_move(&self) -> Option<usize> {
        (!self.is_chance() && self.end_reason().is_none()).then(|| self.whose_turn())
    }

    #[inline(always)]
    fn is_chance(&self) -> bool {
        matches!(self.due, Due::Throw | Due::Shot { .. })
    }

    fn phase(&self) -> Phase {
        match self.due {
            _ if self.end_reason().is_some() => Phase::Over,
            Due::TURN if self.is_legal(Move::Pass) => Phase::PassOrShoot,
            Due::TURN => Phase::MarchOrShoot,
            Due::March(_) => Phase::FinishMarch,
            Due::Throw => Phase::RollForPredator,
            Due::Predator(_) => Phase::MovePredator,
            Due::Shot { .. } => Phase::RollForShot,
        }
    }

    #[inline]
    fn outcome(&self) -> Option<Outcome> {
        self.end_reason().map(|reason| self.score(reason))
    }

    fn check(&self, mv: Move) -> Result<(), IllegalMove> {
        self.judge(mv)
    }

    #[inline(always)]
    fn play_unchecked(&mut self, mv: Move) {
        self.apply(mv, &mut |_, _| {});
    }

    fn num_actions(&self) -> usize {
        moves::num_actions(self.grid())
    }

    fn action(&self, mv: Move) -> Option<usize> {
        moves::action(self.grid(), mv).filter(|&action| self.decode_action(action) == Some(mv))
    }

    #[inline]
    fn decode_action(&self, action: usize) -> Option<Move> {
        moves::decode(self.grid(), action)
    }
}

impl Engine<Move> for Position {
    type Masks<'a> = LegalMoves<'a>;

    #[inline(always)]
    fn moves(&self) -> Self::Masks<'_> {
        LegalMoves::of(self)
    }

    #[inline(always)]
    fn captures<'a>(&'a self, moves: Self::Masks<'a>) -> Self::Masks<'a> {
        moves.captures()
    }

    #[inline(always)]
    fn moves_at<'a>(&'a self, moves: Self::Masks<'a>, square: Square) -> Self::Masks<'a> {
        moves.at(square)
    }

    #[inline(always)]
    fn action_of(&self, mv: Move) -> usize {
        moves::action(self.grid(), mv).expect("the board allows the move")
    }

    #[inline]
    fn game_id(&self) -> u16 {
        3 | (u16::from(self.options.size) << 8)
    }

    #[inline(always)]
    fn starts_turn(&self) -> bool {
        self.due == Due::TURN
    }

    fn withdraw(&mut self, player: usize, events: &mut Vec<RawEvent>) {
        let before = *self;
        self.resign(player, &mut |after: &Self, what| report(&before, after, what, events));
    }

    fn settle(&self, outcome: Outcome) -> Outcome {
        outcome.with_coins(self.final_coins())
    }
}
