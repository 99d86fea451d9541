//! Mill's start, its position text, and the conditions that a position must meet.

use alloc::string::ToString;
use alloc::vec::Vec;
use core::fmt;

use super::board::{ALL, Grid, Line, Lines, Points};
use super::packed_options::PackedOptions;
use super::side::Side;
use super::{Options, Point, Position};
use crate::bits::sort_by_key;
use crate::common::Quiet;
use crate::error::ParseError;
use crate::language::SetupFault::*;
use crate::language::{Part, Role};
use crate::text::{Field, write_joined, write_ranks};
use crate::traits::Begin;
use crate::values::Subject;

const FIELDS: [Part; 8] = [
    Part::Board,
    Part::SideToMove,
    Part::Hand(Role::White),
    Part::Hand(Role::Black),
    Part::RemovalMark,
    Part::BarredMills(Role::White),
    Part::BarredMills(Role::Black),
    Part::QuietCount,
];

impl Default for Position {
    fn default() -> Self {
        Self::start(Options::default())
    }
}

impl Begin<Options> for Position {
    fn start(options: Options) -> Self {
        let side = Side::new(0, options.men, Lines::NONE);
        let quiet = Quiet::default();
        let options = PackedOptions::of(options);
        Self { mover: side, opponent: side, player: 0, removal_due: false, quiet, options }
    }

    fn read(options: Options, text: &str) -> Result<Self, ParseError> {
        let [board, side, white_hand, black_hand, due, white_bars, black_bars, quiet] =
            Field::new(Subject::Position, text).parts(' ', FIELDS)?;
        let [white, black] = (board.ranks(&Point::reading_order(), ['W', 'B'])?)
            .map(|squares| squares.into_iter().map(|square| Point::on(square).bit()).sum());
        let player = side.one_of(Part::SideToMove, &["w", "b"])?;
        let sides = [
            read_side(options, Role::White, white, white_hand, white_bars)?,
            read_side(options, Role::Black, black, black_hand, black_bars)?,
        ];
        let position = Self {
            mover: sides[player],
            opponent: sides[player ^ 1],
            player: player as u8,
            removal_due: due.one_of(Part::RemovalMark, &["-", "x"])? == 1,
            quiet: Quiet::parse(quiet)?,
            options: PackedOptions::of(options),
        };
        board.require(!sides.iter().all(Side::has_lost), NobodyHasThreeMen)?;
        if position.removal_due {
            let both_play = !sides.iter().any(Side::has_lost);
            due.require(both_play, RemovalAfterLoss)?;
            let has_mill = position.grid().in_mills(position.mover.men()) != 0;
            due.require(has_mill, RemovalWithoutMill)?;
            due.require(position.removable() != 0, RemovalOfNothing)?;
        }
        Ok(position)
    }
}

fn read_side(
    options: Options,
    role: Role,
    men: Points,
    hand_field: Field<'_>,
    bars: Field<'_>,
) -> Result<Side, ParseError> {
    let hand = hand_field.number(Part::Hand(role), options.men.into())? as u8;
    let left = hand + men.count_ones() as u8;
    let most = options.men;
    hand_field.require(left <= most, TooManyMen { role, men: left, most })?;
    let barred_mills = read_barred_mills(Grid { diagonals: options.diagonals }, bars)?;
    if barred_mills != Lines::NONE {
        bars.require(options.reform_delay, BarsAreOff)?;
        let has_slid = hand == 0 || options.early_slides;
        bars.require(has_slid, BarredWithHand(role))?;
    }
    Ok(Side::new(men, hand, barred_mills))
}

fn read_barred_mills(grid: Grid, field: Field<'_>) -> Result<Lines, ParseError> {
    if field.text == "-" {
        return Ok(Lines::NONE);
    }
    let line = |field: Field<'_>| {
        let line = grid.lines().iter().find(|line| line.to_string() == field.text);
        line.ok_or_else(|| field.fault(BadMill(field.quoted())))
    };
    let mills: Vec<Line> = field.split('+').map(line).collect::<Result<_, _>>()?;
    let is_in_order = mills.is_sorted_by(|a, b| a.ends() < b.ends());
    field.require(is_in_order, BarsOutOfOrder)?;
    let shared = mills.iter().fold(ALL, |shared, mill| shared & mill.points());
    field.require(shared != 0, BarsApart)?;
    Ok(mills.into_iter().fold(Lines::NONE, Lines::with))
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [white, black] = self.sides();
        write_ranks(f, &Point::reading_order(), |square| match Point::on(square).bit() {
            bit if white.men() & bit != 0 => 'W',
            bit if black.men() & bit != 0 => 'B',
            _ => '.',
        })?;
        let side = if self.player == 0 { 'w' } else { 'b' };
        let due = if self.removal_due { 'x' } else { '-' };
        write!(f, " {side} {} {} {due} ", white.hand(), black.hand())?;
        for side in [white, black] {
            let mut mills: Vec<Line> = side.barred_mills().iter().collect();
            sort_by_key(&mut mills, |mill| [mill.ends().0.order()[0], mill.ends().1.order()[0]]);
            write_joined(f, '+', mills)?;
            f.write_str(" ")?;
        }
        self.quiet.fmt(f)
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        crate::traits::debug_position(self, f)
    }
}
