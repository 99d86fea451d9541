//! Reviews, hints and puzzles, in English.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use crate::language::{Harm, Lesson, Merit, PuzzleText, Remark, Slip, Stake, Voice, Win};
use crate::values::{Move, MoveKind, PieceKind};

pub(super) fn lesson(lesson: Lesson, voice: &Voice) -> String {
    match lesson {
        Lesson::Remark(what) => remark(what),
        Lesson::Advice(mv, piece) => advice(mv, piece),
        Lesson::Merit(what) => merit(what),
        Lesson::Puzzle(what) => puzzle(what, voice),
    }
}

/// Such as `a man` or `three men`.
fn counted(number: u32, [one, several]: [&str; 2]) -> String {
    const WORDS: [&str; 9] =
        ["two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];
    match WORDS.get((number as usize).wrapping_sub(2)) {
        _ if number == 1 => one.into(),
        Some(word) => format!("{word} {several}"),
        None => format!("{number} {several}"),
    }
}

fn turns(turns: u32) -> String {
    counted(turns, ["one turn", "turns"])
}

fn things(stake: Stake, number: u32) -> String {
    let forms = match stake {
        Stake::Mill => ["a mill", "mills"],
        Stake::Man => ["a man", "men"],
        Stake::Wolf => ["a wolf", "wolves"],
        Stake::Sheep | Stake::Fold => ["a sheep", "sheep"],
        Stake::Predator => ["a predator", "predators"],
        Stake::Coin => ["a coin", "coins"],
    };
    counted(number, forms)
}

/// What follows "to".
fn gain(stake: Stake, number: u32) -> String {
    let things = things(stake, number);
    match stake {
        Stake::Mill => format!("close {things}"),
        Stake::Man | Stake::Predator => format!("win {things}"),
        Stake::Wolf => format!("put {things} out of the game"),
        Stake::Sheep => format!("eat {things}"),
        Stake::Fold => format!("bring {things} into the fold"),
        Stake::Coin => format!("make an opponent pay {things}"),
    }
}

fn remark(remark: Remark) -> String {
    let slip = match remark.slip {
        Slip::Mistake => "A mistake.".into(),
        Slip::Blunder => "A blunder.".into(),
        Slip::MissesWin(Win(None)) => "This gives the win away.".into(),
        Slip::MissesWin(Win(Some(count))) => format!("This misses a win in {}.", turns(count)),
    };
    let defeat = remark.defeat.map(|Win(count)| match count {
        None => "The opponent can now force a win.".into(),
        Some(0) => "It loses the game at once.".into(),
        Some(count) => format!("The opponent can now force a win in {}.", turns(count)),
    });
    let better = format!("Better was {}.", remark.better);
    let sentences = [Some(slip), remark.harm.map(harm), defeat, Some(better)];
    sentences.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

fn harm(harm: Harm) -> String {
    match harm {
        Harm::Loses(stake, number) => {
            let things = things(stake, number);
            match stake {
                Stake::Mill => format!("It lets {things} close."),
                Stake::Fold => format!("It lets {things} into the fold."),
                Stake::Predator => format!("It lets an opponent win {things}."),
                Stake::Man | Stake::Wolf | Stake::Sheep | Stake::Coin => {
                    format!("It loses {things}.")
                }
            }
        }
        Harm::Misses(stake, number) => format!("It misses the chance to {}.", gain(stake, number)),
        Harm::Risks(Stake::Predator) => {
            "It gives an opponent a better chance to win a predator.".into()
        }
        Harm::Risks(stake) => format!("It risks {}.", things(stake, 1)),
        Harm::MissesChance(stake) => format!("It lowers the chance to {}.", gain(stake, 1)),
        Harm::Cramps => "It leaves less room to move.".into(),
        Harm::Weakens => "It leaves a weaker position.".into(),
    }
}

fn advice(mv: Move, piece: Option<PieceKind>) -> String {
    let [from, to] =
        [mv.from_square(), mv.to_square()].map(|at| at.map_or(String::new(), |at| at.to_string()));
    match (mv.kind(), piece) {
        (MoveKind::Place, _) => format!("Place a man on {to}."),
        (MoveKind::Remove, _) => format!("Remove the man on {from}."),
        (MoveKind::Jump, _) => format!("Jump with the wolf from {from} to {to}."),
        (MoveKind::Stop, _) => "Stop jumping.".into(),
        (MoveKind::Return, _) => format!("Bring the wolf back on {to}."),
        (MoveKind::Shot, _) => format!("Shoot from {from} at the predator on {to}."),
        (_, Some(piece)) => format!("Move the {piece} from {from} to {to}."),
        (_, None) => "Pass.".into(),
    }
}

fn merit(merit: Merit) -> String {
    match merit {
        Merit::OnlyMove => "There is no other move.".into(),
        Merit::Wins(Win(None)) => "It keeps the game won.".into(),
        Merit::Wins(Win(Some(1))) => "It wins the game.".into(),
        Merit::Wins(Win(Some(count))) => format!("It wins by force in {}.", turns(count)),
        Merit::Resists => "Best play beats every move, and this one holds out longest.".into(),
        Merit::OnlyDefence => "Every other move loses against best play.".into(),
        Merit::Gains(stake, number) => format!("It lets you {}.", gain(stake, number)),
        Merit::Chance(stake, throws) => {
            format!("It gives you a chance of {throws} in 6 to {}.", gain(stake, 1))
        }
        Merit::Guards(stake) => match stake {
            Stake::Mill => "It keeps your opponent from closing a mill.",
            Stake::Man => "It keeps your men safe.",
            Stake::Wolf => "It keeps your wolves in the game.",
            Stake::Sheep => "It keeps your sheep from being eaten.",
            Stake::Fold => "It keeps the sheep out of the fold.",
            Stake::Predator => "It gives the next player less chance to win a predator.",
            Stake::Coin => "It lowers your risk of losing a coin.",
        }
        .into(),
        Merit::Prepares(stake) => format!("It prepares to {}.", gain(stake, 1)),
        Merit::Threatens(stake) => format!("It threatens to {}.", gain(stake, 1)),
        Merit::Frees => "It gives you more room to move.".into(),
        Merit::Strengthens => "It leaves you the best position for the turns to come.".into(),
    }
}

fn puzzle(text: PuzzleText, voice: &Voice) -> String {
    match text {
        PuzzleText::Task(role, count) => {
            return format!("{} to move and win in {}.", voice.name(role), turns(count));
        }
        PuzzleText::Right => "Right! That move wins.",
        PuzzleText::RightSoFar => "Right so far. Now finish the turn.",
        PuzzleText::Wrong => "That move does not win.",
        PuzzleText::Heading => "Puzzles",
        PuzzleText::Instructions => "In each position exactly one move wins. Find it.",
        PuzzleText::Solutions => "Solutions",
        PuzzleText::DiceDecide => "this game has no puzzles, as the dice leave no win to be proved",
        PuzzleText::NoneFound => {
            "no puzzle could be proved: no position had exactly one winning move and a win of \
            that length"
        }
        PuzzleText::NotAPuzzle => {
            "this record is no puzzle: it lacks a Solution tag, or the moves of the win"
        }
    }
    .into()
}
