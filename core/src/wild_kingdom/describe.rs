//! Wild Kingdom for a client: geometry and clicks.

use alloc::vec;
use alloc::vec::Vec;

use super::camps::Camp;
use super::events::{bank, coins, gained, hunter, predator};
use super::position::Due;
use super::{Edges, Move, PLAYER_NAMES, Position, ROLES};
use crate::bits::sort_by_key;
use crate::language::{RawEvent, Role};
use crate::traits::{Describe, Rules};
use crate::values::{
    Board, BoardStyle, Counter, Highlight, HighlightKind, Piece, Square, Zone, ZoneKind,
};

impl Position {
    fn zones(&self) -> Vec<Zone> {
        let grid = self.grid();
        let zone = |kind, number, owner, holds: &dyn Fn(Square) -> bool| Zone {
            kind,
            number,
            owner,
            squares: grid.squares().filter(|&square| holds(square)).collect(),
        };
        let edge = |number, line: fn(Square) -> u8, at: u8| {
            zone(ZoneKind::Edge, Some(number), None, &|square| line(square) == at)
        };
        let mut zones = vec![zone(ZoneKind::Den, None, None, &|square| square == grid.den())];
        zones.extend(Camp::ALL.map(|camp| {
            let holds = |square| grid.terrain(square).camp == Some(camp);
            zone(ZoneKind::Camp, Some(camp.number()), self.camp_owner(camp), &holds)
        }));
        let last = grid.size - 1;
        zones.push(edge(1, Square::rank, last));
        match self.options.edges {
            Edges::Two => zones.push(edge(6, Square::rank, 0)),
            Edges::Four => zones.extend([
                edge(1, Square::rank, 0),
                edge(6, Square::file, 0),
                edge(6, Square::file, last),
            ]),
        }
        zones
    }
}

impl Describe<Move> for Position {
    fn player_names(&self) -> &'static [&'static str] {
        &PLAYER_NAMES[..self.players()]
    }

    fn roles(&self) -> &'static [Role] {
        &ROLES[..self.players()]
    }

    fn board(&self) -> Board {
        let size = self.options.size;
        let mut squares: Vec<Square> = self.grid().squares().collect();
        sort_by_key(&mut squares, |square| square.reading_order());
        let (lines, zones) = (Vec::new(), self.zones());
        Board { style: BoardStyle::Cells, files: size, ranks: size, squares, lines, zones }
    }

    fn pieces(&self) -> Vec<Piece> {
        let teams = self.hunters.into_iter().enumerate();
        (teams.flat_map(|(player, squares)| squares.map(|square| hunter(player, square))))
            .chain(self.predators.map(predator))
            .filter(|piece| piece.square != Square::NOWHERE)
            .collect()
    }

    fn counters(&self) -> Vec<Counter> {
        let players =
            (0..self.players()).flat_map(|player| [coins(self, player), gained(self, player)]);
        players.chain([bank(self)]).collect()
    }

    fn highlights(&self) -> Vec<Highlight> {
        let (kind, squares) = match self.due {
            Due::TURN | Due::Throw | Due::Predator(_) => return Vec::new(),
            Due::March(march) => {
                let marched = (0..3).filter(|&hunter| march.has_marched(hunter));
                (HighlightKind::Marched, marched.map(|hunter| self.own_hunters()[hunter]).collect())
            }
            Due::Shot { hunter, target } => {
                let (from, to) = self.aim(hunter, target);
                (HighlightKind::Shot, vec![from, to])
            }
        };
        vec![Highlight { kind, owner: self.whose_turn(), squares }]
    }

    fn quiet_turns_left(&self) -> Option<u16> {
        self.quiet.left(self.options.quiet_limit)
    }

    fn narrate(&self, mv: Move, events: &mut Vec<RawEvent>) {
        super::events::narrate(self, mv, events);
    }

    fn clicked(&self, from: Square, second: Option<Square>) -> Move {
        let to = second.unwrap_or(from);
        match self.due {
            Due::Predator(_) => Move::Predator { from, to },
            _ if self.has_predator_on(from) => Move::Predator { from, to },
            _ if self.has_predator_on(to) => Move::Shot { from, to },
            _ => Move::March { from, to },
        }
    }
}
