//! The best move, in words and with its reason.

use alloc::string::String;
use core::fmt;

use super::adviser::{Adviser, DECIDED, ReviewOptions, win_of};
use super::outlook::{LASTING, NOTICEABLE, Outlook, on_offer, whole};
use crate::bots::Analysis;
use crate::dynamic::Game;
use crate::error::Error;
use crate::language::{Lesson, Merit, Stake, Voice};
use crate::values::Move;

/// Advice for the player to move. `Display` writes both of its sentences.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hint {
    /// The move.
    pub mv: Move,
    /// The move in words, such as `Place a man on b2.`
    pub text: String,
    /// Why it is good, such as `It keeps your opponent from closing a mill.`
    pub reason: String,
}

impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.text, self.reason)
    }
}

/// The move that level 5 finds best, and why, in the game's language.
///
/// Fails with an [`IllegalMove`](crate::IllegalMove) when a die is due or the game is over.
///
/// ```
/// let game = deskovky::Game::from_record("1. d2 d6 2. b4 a7 3. f2", Some("mill"))?;
/// let hint = deskovky::hint(&game)?;
/// assert_eq!(hint.to_string(), "Place a man on b2. It keeps your opponent from closing a mill.");
/// # Ok::<(), deskovky::Error>(())
/// ```
pub fn hint(game: &Game) -> Result<Hint, Error> {
    hint_with(game, &ReviewOptions::default())
}

/// Like [`hint`], with limits, a language or tables. It builds no tables itself.
pub fn hint_with(game: &Game, options: &ReviewOptions) -> Result<Hint, Error> {
    let mut adviser = Adviser::new(options.clone())?;
    let analysis = adviser.analyse(game, &adviser.limits())?;
    let (mv, merit) = (analysis.line[0], merit(&mut adviser, game, &analysis)?);
    let piece = game.pieces().into_iter().find(|piece| Some(piece.square) == mv.from_square());
    let voice = Voice::of(options.language.unwrap_or(game.language()));
    Ok(Hint {
        mv,
        text: voice.say(&Lesson::Advice(mv, piece.map(|piece| piece.kind)).into()),
        reason: voice.say(&Lesson::Merit(merit).into()),
    })
}

/// The plainest way in which the best move is good, or better than an average one.
fn merit(adviser: &mut Adviser, game: &Game, analysis: &Analysis) -> Result<Merit, Error> {
    let (line, others) = (&analysis.lines[0], &analysis.moves[1..]);
    let average = match others.get(others.len() / 2) {
        _ if line.score > DECIDED => return Ok(Merit::Wins(win_of(line))),
        None => return Ok(Merit::OnlyMove),
        _ if line.score < -DECIDED => return Ok(Merit::Resists),
        Some(average) => Outlook::of(adviser, game, &[average.mv], 2)?,
    };
    let near = Outlook::of(adviser, game, &line.moves, 2)?;
    // Every removal wins a man, so that is no reason for one of them.
    let at_once = || [Stake::Mill].into_iter().chain(LASTING).filter(|&it| it != Stake::Man);
    for stake in at_once() {
        match near.gained(stake, 0..1) {
            gained if whole(gained) > 0 => return Ok(Merit::Gains(stake, whole(gained))),
            gained if gained > NOTICEABLE => return Ok(Merit::Chance(stake, whole(6.0 * gained))),
            _ => {}
        }
    }
    for stake in at_once() {
        let lost = near.lost(stake, 0..2);
        if whole(lost) == 0 && average.lost(stake, 0..2) - lost > NOTICEABLE {
            return Ok(Merit::Guards(stake));
        }
    }
    if others.iter().all(|other| other.score < -DECIDED) {
        return Ok(Merit::OnlyDefence);
    }
    let far = Outlook::of(adviser, game, &line.moves, Outlook::reach(game, analysis))?;
    let balance = |stake| far.gained(stake, 1..usize::MAX) - far.lost(stake, 1..usize::MAX);
    Ok(match LASTING.into_iter().find(|&stake| whole(balance(stake)) > 0) {
        Some(stake) => Merit::Prepares(stake),
        None => match new_threat(game, line.moves[0])? {
            Some(stake) => Merit::Threatens(stake),
            None if average.is_more_cramped_than(&near) => Merit::Frees,
            None => Merit::Strengthens,
        },
    })
}

/// What the mover cannot take now, and after this move can take unless the opponent sees to it.
fn new_threat(game: &Game, mv: Move) -> Result<Option<Stake>, Error> {
    let (mover, mut game) = (game.whose_turn(), game.clone());
    if on_offer(&game, mover)?.is_some() {
        return Ok(None);
    }
    game.play(mv)?;
    let replies = game.legal_moves();
    let mut ignoring = 0;
    for &reply in &replies {
        game.play(reply)?;
        let stake = on_offer(&game, mover)?;
        ignoring += usize::from(stake.is_some());
        if 2 * ignoring > replies.len() {
            return Ok(stake);
        }
        game.undo()?;
    }
    Ok(None)
}
