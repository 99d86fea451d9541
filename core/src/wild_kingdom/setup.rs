//! Wild Kingdom's start, its position text, and the conditions that a position must meet.

use alloc::vec::Vec;
use core::fmt;

use super::march::March;
use super::notation::read_die;
use super::position::{Due, PREDATORS};
use super::{Options, Position};
use crate::bits::sort_by_key;
use crate::common::Quiet;
use crate::error::ParseError;
use crate::language::SetupFault::*;
use crate::language::{Part, Why};
use crate::text::{Field, write_joined};
use crate::traits::{Begin, Refuse, Rules};
use crate::values::{Square, Subject};

/// Four players with 99 coins each.
pub(super) const MOST_COINS: u16 = 396;

const FIELDS: [Part; 7] = [
    Part::Players,
    Part::Predators,
    Part::Bank,
    Part::PlayerToMove,
    Part::Due,
    Part::LastGainer,
    Part::QuietCount,
];

type Read<T = ()> = Result<T, ParseError>;

/// A list of squares, each with the text that named it.
type Listed<'a> = Vec<(Square, Field<'a>)>;

impl Default for Position {
    fn default() -> Self {
        Self::start(Options::default())
    }
}

impl Begin<Options> for Position {
    fn start(options: Options) -> Self {
        let mut position = Self::vacant(options);
        position.predators = [position.grid().den(); PREDATORS];
        for player in 0..options.camps.players() {
            let mut posts = options.camps.of(player).posts(options.size);
            sort_by_key(&mut posts, |post| post.order());
            position.seat(player, posts);
            position.coins[player] = options.coins.into();
        }
        position
    }

    fn read(options: Options, text: &str) -> Read<Self> {
        let [players, predators, bank, mover, due, last_gainer, quiet] =
            Field::new(Subject::Position, text).parts(' ', FIELDS)?;
        let mut position = Self::vacant(options);
        let entries = position.read_players(players)?;
        position.read_predators(predators)?;
        position.bank = bank.number(Part::Bank, MOST_COINS)?;
        let coins = position.bank + position.coins.iter().sum::<u16>();
        bank.require(coins <= MOST_COINS, TooManyCoins(MOST_COINS))?;
        position.mover = position.read_player(mover, Part::PlayerToMove)?;
        let may_move = position.is_in_game(position.whose_turn()) || position.live_camps == 0;
        mover.require(may_move, MoverHasLeft)?;
        position.due = position.read_due(due)?;
        position.read_last_gainer(last_gainer)?;
        position.quiet = Quiet::parse(quiet)?;
        for (player, entry) in entries.into_iter().enumerate() {
            let is_shooting =
                matches!(position.due, Due::Shot { .. }) && player == position.whose_turn();
            match (position.coins[player] > 0, position.is_in_game(player)) {
                (true, false) => return Err(entry.fault(CoinsWithoutHunters)),
                (false, true) => entry.require(is_shooting, HuntersWithoutCoins)?,
                _ => {}
            }
        }
        Ok(position)
    }
}

impl Position {
    fn read_player(&self, field: Field<'_>, part: Part) -> Read<u8> {
        Ok(field.number(part, self.players() as u16 - 1)? as u8)
    }

    fn read_squares<'a>(&self, field: Field<'a>, most: usize) -> Read<Listed<'a>> {
        let mut squares = Listed::new();
        for item in field.split(',').filter(|_| field.text != "-") {
            let square = item.square()?;
            item.require(squares.len() < most, TooManySquares(most))?;
            item.require(self.grid().contains(square), Why::OffBoard(square))?;
            let in_order = squares.last().is_none_or(|&(last, _)| last <= square);
            item.require(in_order, SquaresOutOfOrder)?;
            squares.push((square, item));
        }
        Ok(squares)
    }

    /// Returns each player's entry.
    fn read_players<'a>(&mut self, field: Field<'a>) -> Read<Vec<Field<'a>>> {
        let (found, players) = (field.split('/').count(), self.players());
        field.require(found == players, PlayerCount { found, players })?;
        let mut placed = Vec::new();
        for (player, entry) in field.split('/').enumerate() {
            let [hunters, coins, gained] =
                entry.parts(':', [Part::Hunters, Part::Coins, Part::PredatorsGained])?;
            let listed = self.read_squares(hunters, 3)?;
            match listed[..] {
                [] => {}
                [(a, _), (b, _), (c, _)] => self.seat(player, [a, b, c]),
                _ => return Err(hunters.fault(NotThreeHunters)),
            }
            placed.extend(listed.into_iter().map(|(square, item)| (player, square, item)));
            self.coins[player] = coins.number(Part::Coins, MOST_COINS)?;
            self.gained[player] = gained.number(Part::PredatorsGained, PREDATORS as u16)? as u8;
        }
        for (index, &(player, square, item)) in placed.iter().enumerate() {
            let is_alone = placed[..index].iter().all(|&(_, other, _)| other != square);
            item.require(is_alone, TwoFigures(square))?;
            item.require(square != self.grid().den(), HunterInDen)?;
            let is_welcome = self.trapper(square).is_none_or(|owner| owner == player);
            item.require(is_welcome, HunterInForeignCamp)?;
        }
        Ok(field.split('/').collect())
    }

    fn read_predators(&mut self, field: Field<'_>) -> Read {
        let listed = self.read_squares(field, PREDATORS)?;
        for (index, &(square, item)) in listed.iter().enumerate() {
            let is_alone = square == self.grid().den() || !self.is_occupied(square);
            item.require(is_alone, TwoFigures(square))?;
            item.require(self.grid().is_on_trail(square), PredatorOffTrail)?;
            item.require(self.trapper(square).is_none(), PredatorInCamp)?;
            self.predators[index] = square;
        }
        let total = listed.len() + usize::from(self.gained.iter().sum::<u8>());
        field.require(total == PREDATORS, PredatorCount(total))
    }

    fn read_due(&self, field: Field<'_>) -> Read<Due> {
        if field.text == "-" {
            return Ok(Due::TURN);
        }
        field.require(self.end_reason().is_none(), DueAfterEnd)?;
        if field.text == "throw" {
            Ok(Due::Throw)
        } else if let Some(pips) = field.strip_prefix("predator:") {
            Ok(Due::Predator(read_die(pips)?))
        } else if let Some(march) = field.strip_prefix("march:") {
            self.read_march(march).map(Due::March)
        } else if let Some(shot) = field.strip_prefix("shot:") {
            let [from, to] = shot.parts('*', [Part::Hunter, Part::Target])?;
            let (from, to) = (from.square()?, to.square()?);
            let judged = self.judge_shot(from, to);
            judged.map_err(|why| shot.fault(IllegalShot(why.why())))?;
            Ok(self.shot(from, to))
        } else {
            Err(field.fault(BadDue(field.quoted())))
        }
    }

    fn read_march(&self, field: Field<'_>) -> Read<March> {
        let [left, squares] = field.parts(':', [Part::SquaresToGo, Part::MarchedHunters])?;
        let left = 1 + left.one_of(Part::SquaresToGo, &["1", "2"])? as u8;
        let mut march = March { left, marched: 0 };
        for (square, item) in self.read_squares(squares, usize::from(3 - left))? {
            let hunter = self.own_hunters().iter().position(|&hunter| hunter == square);
            let hunter = hunter.ok_or_else(|| item.fault(NoHunter(square)))?;
            item.require(!march.has_marched(hunter), HunterTwice)?;
            march.marched |= 1 << hunter;
        }
        squares.require(march.marched != 0, MarchWithoutHunter)?;
        field.require(self.march_parts(march) != [0; 3], MarchStuck)?;
        Ok(march)
    }

    fn read_last_gainer(&mut self, field: Field<'_>) -> Read {
        if field.text == "-" {
            return field.require(self.gained == [0; 4], NoLastGainer);
        }
        let player = self.read_player(field, Part::LastGainer)?;
        self.last_gainer = Some(player);
        field.require(self.gained[usize::from(player)] > 0, GainerHasNothing)
    }
}

fn write_squares(f: &mut fmt::Formatter<'_>, squares: &[Square]) -> fmt::Result {
    write_joined(f, ',', squares.iter().filter_map(|square| square.present()))
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for player in 0..self.players() {
            write_squares(f, &self.hunters[player])?;
            let separator = if player + 1 < self.players() { '/' } else { ' ' };
            write!(f, ":{}:{}{separator}", self.coins[player], self.gained[player])?;
        }
        write_squares(f, &self.predators)?;
        write!(f, " {} {} ", self.bank, self.mover)?;
        match self.due {
            Due::TURN => f.write_str("-"),
            Due::March(march) => {
                write!(f, "march:{}:", march.left)?;
                let marched = (0..3).filter(|&hunter| march.has_marched(hunter));
                write_joined(f, ',', marched.map(|hunter| self.own_hunters()[hunter]))
            }
            Due::Throw => f.write_str("throw"),
            Due::Predator(die) => write!(f, "predator:{}", die.pips()),
            Due::Shot { hunter, target } => {
                let (from, to) = self.aim(hunter, target);
                write!(f, "shot:{from}*{to}")
            }
        }?;
        f.write_str(" ")?;
        write_joined(f, ',', self.last_gainer)?;
        write!(f, " {}", self.quiet)
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        crate::traits::debug_position(self, f)
    }
}
