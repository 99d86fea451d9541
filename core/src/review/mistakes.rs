//! Going through a game to find its mistakes.

use super::adviser::{Adviser, DECIDED, ReviewOptions, win_of};
use super::outlook::{LASTING, NOTICEABLE, Outlook, whole};
use crate::bots::{Analysis, Limits, RankedLine};
use crate::dynamic::Game;
use crate::error::Error;
use crate::language::{Harm, Lesson, Remark, Slip, Stake, Voice};
use crate::records::{Criticism, Record};
use crate::values::Move;

/// How far a move must fall short of the best, on the scale from -1 to 1. In drawn positions of
/// nine men's morris, most moves beyond the first really lose, and nearly all beyond the second.
const MISTAKE: f64 = 0.2;
const BLUNDER: f64 = 0.4;

/// With a score beyond this the game is as good as over, so only an end that is near counts.
const ONE_SIDED: f64 = 0.6;
const NEAR: u32 = 5;

/// A move that seems a mistake is searched again, this many times as long.
const SECOND_LOOK: u64 = 4;

/// The most moves of a variation, unless it runs to the end of the game.
const LONGEST_GUESS: usize = 8;

/// The record with a mark, a reason and the better line on each mistake and missed win, and with
/// the scores that [`Record::evaluation_svg`] draws.
///
/// They replace those of an earlier review, and what people wrote stays. A move is judged by what
/// was known when it was chosen, and never by the dice that followed.
///
/// With the feature `tables`, a game of Mill that reaches four men a side is judged there by
/// endgame tables. The first review under each set of rules builds them, in a few seconds.
///
/// ```
/// use deskovky::Record;
///
/// let record = Record::parse("1. d2 d6 2. b4 a7 3. f2 g1 4. b2xd6", Some("mill"))?;
/// let reviewed = deskovky::review(&record)?;
/// assert!(reviewed.marks(6)[0].starts_with('?'));
/// assert!(reviewed.comments(6)[0].ends_with("It lets a mill close. Better was b2."));
/// assert_eq!(reviewed.variations(6).len(), 1);
/// # Ok::<(), deskovky::Error>(())
/// ```
pub fn review(record: &Record) -> Result<Record, Error> {
    review_with(record, &ReviewOptions::default(), |_, _| {})
}

/// Like [`review`], and calls `progress` with the moves done and the moves in all, before the first
/// and after each.
pub fn review_with(
    record: &Record,
    options: &ReviewOptions,
    mut progress: impl FnMut(u64, u64),
) -> Result<Record, Error> {
    review_for(record, options, &mut progress)
}

fn review_for(
    record: &Record,
    options: &ReviewOptions,
    progress: &mut dyn FnMut(u64, u64),
) -> Result<Record, Error> {
    record.require_known_game()?;
    let (mut reviewed, mut game) = (record.clone(), record.game().clone());
    game.set_language(options.language.unwrap_or(game.language()));
    reviewed.set_language(game.language());
    let mut adviser = Adviser::new(options.clone())?;
    let total = game.history().len() as u64;
    progress(0, total);
    adviser.prepare_for(&game)?;
    for (done, ply) in record.game().history().enumerate() {
        game.seek(done)?;
        if let Some(mover) = ply.player {
            let analysis = examine(&mut adviser, &game, ply.mv)?;
            let score = played(&analysis).score;
            let is_opposed = game.players() == 2 && mover == 1;
            let criticism = criticise(&mut adviser, &game, &analysis)?;
            reviewed.set_review(done + 1, if is_opposed { -score } else { score }, criticism)?;
        }
        progress(done as u64 + 1, total);
    }
    Ok(reviewed)
}

fn played(analysis: &Analysis) -> &RankedLine {
    &analysis.lines[analysis.lines.len() - 1]
}

fn examine(adviser: &mut Adviser, game: &Game, mv: Move) -> Result<Analysis, Error> {
    let limits = adviser.limits();
    let analysis = adviser.judge(game, mv, &limits)?;
    if slip(&analysis).is_none() {
        return Ok(analysis);
    }
    let nodes = limits.nodes.or(limits.seconds.is_none().then_some(analysis.nodes.max(1)));
    let longer = Limits {
        seconds: limits.seconds.map(|seconds| seconds * SECOND_LOOK as f64),
        nodes: nodes.map(|nodes| nodes.saturating_mul(SECOND_LOOK)),
        ..limits
    };
    adviser.judge(game, mv, &longer)
}

fn shortfall(analysis: &Analysis) -> f64 {
    analysis.lines[0].score - played(analysis).score
}

fn slip(analysis: &Analysis) -> Option<Slip> {
    let (best, played) = (&analysis.lines[0], played(analysis));
    let is_near = |line: &RankedLine| line.forced.is_some_and(|end| end.turns <= NEAR);
    let by_size = if shortfall(analysis) >= BLUNDER { Slip::Blunder } else { Slip::Mistake };
    if best.score > DECIDED && played.score <= DECIDED {
        (played.score < ONE_SIDED || is_near(best)).then_some(Slip::MissesWin(win_of(best)))
    } else if played.score < -DECIDED && best.score >= -DECIDED {
        (best.score > -ONE_SIDED || is_near(played)).then_some(by_size)
    } else {
        (shortfall(analysis) >= MISTAKE).then_some(by_size)
    }
}

/// What to write about the move that was judged, if it is a mistake.
fn criticise(
    adviser: &mut Adviser,
    game: &Game,
    analysis: &Analysis,
) -> Result<Option<Criticism>, Error> {
    let Some(slip) = slip(analysis) else { return Ok(None) };
    let (best, played) = (&analysis.lines[0], played(analysis));
    let turns = Outlook::reach(game, analysis);
    let harm = harm(
        &Outlook::of(adviser, game, &played.moves, turns)?,
        &Outlook::of(adviser, game, &best.moves, turns)?,
    );
    let defeat = (played.score < -DECIDED).then(|| win_of(played));
    // Beside the end of the game, only what the opponent takes is worth telling.
    let is_decided = defeat.is_some() || matches!(slip, Slip::MissesWin(_));
    let harm = Some(harm).filter(|harm| !is_decided || matches!(harm, Harm::Loses(..)));
    let remark = Remark { slip, harm, defeat, better: best.moves[0] };

    let mut line = game.clone();
    let length = if best.score > DECIDED { usize::MAX } else { LONGEST_GUESS };
    best.moves.iter().take(length).try_for_each(|mv| line.play(mv))?;
    Ok(Some(Criticism {
        mark: if shortfall(analysis) >= BLUNDER { "??" } else { "?" },
        comment: Voice::of(game.language()).say(&Lesson::Remark(remark).into()),
        line: Record::new(line)?,
    }))
}

/// The plainest way in which one line is worse than the other.
fn harm(played: &Outlook, best: &Outlook) -> Harm {
    if played.allows_mill && !best.allows_mill {
        return Harm::Loses(Stake::Mill, 1);
    }
    if played.gained(Stake::Mill, 0..1) < best.gained(Stake::Mill, 0..1) {
        return Harm::Misses(Stake::Mill, 1);
    }
    for stake in LASTING {
        let all = || 0..usize::MAX;
        let lost = played.lost(stake, all()) - best.lost(stake, all());
        let missed = best.gained(stake, all()) - played.gained(stake, all());
        if lost + missed > NOTICEABLE {
            return match (lost >= missed, whole(lost.max(missed))) {
                (true, 0) => Harm::Risks(stake),
                (true, number) => Harm::Loses(stake, number),
                (false, 0) => Harm::MissesChance(stake),
                (false, number) => Harm::Misses(stake, number),
            };
        }
    }
    if played.is_more_cramped_than(best) { Harm::Cramps } else { Harm::Weakens }
}
