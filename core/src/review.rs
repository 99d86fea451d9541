//! Going through a game to find its mistakes.

use crate::bots::{Analysis, Bot, Limits, RankedLine};
use crate::dynamic::Game;
use crate::error::Error;
use crate::language::{Language, Message, Remark, Voice};
use crate::records::Record;
#[cfg(feature = "tables")]
use crate::tables::Tables;
use crate::values::{CancelToken, Move};

/// How far a move must fall short of the best, on the scale from -1 to 1. In drawn positions of
/// nine men's morris, most moves beyond the first really lose, and nearly all beyond the second.
const MISTAKE: f64 = 0.2;
const BLUNDER: f64 = 0.4;

/// Only a proof or the tables give a score beyond this.
const DECIDED: f64 = 0.94;

/// With a score beyond this the game is as good as over, so only an end that is near counts.
const ONE_SIDED: f64 = 0.6;
const NEAR: u32 = 5;

/// A move that seems a mistake is searched again, this many times as long.
const SECOND_LOOK: u64 = 4;

/// The most moves of a variation, unless it runs to the end of the game.
const LONGEST_GUESS: usize = 8;

/// How to [`review`] a game. Start from `default()` and set fields.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct ReviewOptions {
    /// The time for each move. A move that seems a mistake gets a second look, four times as long.
    pub seconds: Option<f64>,
    /// The positions to visit for each move. With neither limit it is the budget of level 5.
    pub nodes: Option<u64>,
    /// The language of the comments. Without it, that of the game.
    pub language: Option<Language>,
    /// Makes the review exact wherever they cover the game.
    #[cfg(feature = "tables")]
    pub tables: Option<Tables>,
    /// Makes the call fail with [`Error::Cancelled`].
    pub cancel: CancelToken,
}

/// The record with a mark, a comment and the better line on each mistake and missed win, and with
/// the scores that [`Record::evaluation_svg`] draws. What it held before stays.
///
/// A move is judged by what was known when it was chosen, and never by the dice that followed.
///
/// ```
/// use deskovky::Record;
///
/// let record = Record::parse("1. d2 d6 2. b4 a7 3. f2 g1 4. b2xd6", Some("mill"))?;
/// let reviewed = deskovky::review(&record)?;
/// assert!(reviewed.marks(6)[0].starts_with('?'));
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
    record.require_known_game()?;
    let (mut reviewed, mut game) = (record.clone(), record.game().clone());
    reviewed.set_language(options.language.unwrap_or(game.language()));
    let mut judge = Judge::new(options)?;
    let total = game.history().len() as u64;
    progress(0, total);
    for (done, ply) in record.game().history().enumerate() {
        game.seek(done)?;
        if let Some(mover) = ply.player {
            let (analysis, finding) = judge.examine(&game, ply.mv)?;
            let score = played(&analysis).score;
            let is_opposed = game.players() == 2 && mover == 1;
            if let Some(finding) = finding {
                finding.write(&mut reviewed, &game, &analysis.lines[0])?;
            }
            reviewed.set_evaluation(done + 1, if is_opposed { -score } else { score })?;
        }
        progress(done as u64 + 1, total);
    }
    Ok(reviewed)
}

fn played(analysis: &Analysis) -> &RankedLine {
    &analysis.lines[analysis.lines.len() - 1]
}

struct Judge {
    bot: Bot,
    limits: Limits,
}

impl Judge {
    fn new(options: &ReviewOptions) -> Result<Self, Error> {
        let bot = Bot::new(5)?.with_seed(0);
        #[cfg(feature = "tables")]
        let bot = options.tables.iter().cloned().fold(bot, Bot::with_tables);
        let (seconds, nodes, cancel) = (options.seconds, options.nodes, options.cancel.clone());
        Ok(Self { bot, limits: Limits { seconds, nodes, cancel, lines: None } })
    }

    fn examine(&mut self, game: &Game, mv: Move) -> Result<(Analysis, Option<Finding>), Error> {
        let mut analysis = self.bot.judge(game, mv, &self.limits)?;
        if Finding::of(&analysis).is_some() {
            let Limits { seconds, nodes, .. } = self.limits;
            let nodes = nodes.or(seconds.is_none().then_some(analysis.nodes.max(1)));
            let longer = Limits {
                seconds: seconds.map(|seconds| seconds * SECOND_LOOK as f64),
                nodes: nodes.map(|nodes| nodes.saturating_mul(SECOND_LOOK)),
                ..self.limits.clone()
            };
            analysis = self.bot.judge(game, mv, &longer)?;
        }
        if self.limits.cancel.is_cancelled() {
            return Err(Error::Cancelled);
        }
        let finding = Finding::of(&analysis);
        Ok((analysis, finding))
    }
}

/// What is wrong with a move.
struct Finding {
    remark: Remark,
    is_grave: bool,
}

impl Finding {
    fn of(analysis: &Analysis) -> Option<Self> {
        let (best, played) = (&analysis.lines[0], played(analysis));
        let is_near = |line: &RankedLine| line.forced.is_some_and(|end| end.turns <= NEAR);
        let loss = best.score - played.score;
        let remark = if best.score > DECIDED && played.score <= DECIDED {
            (played.score < ONE_SIDED || is_near(best)).then_some(Remark::MissesWin)?
        } else if played.score < -DECIDED && best.score >= -DECIDED {
            (best.score > -ONE_SIDED || is_near(played)).then_some(Remark::AllowsLoss)?
        } else if loss >= BLUNDER {
            Remark::Blunder
        } else {
            (loss >= MISTAKE).then_some(Remark::Mistake)?
        };
        Some(Self { remark, is_grave: loss >= BLUNDER })
    }

    /// Notes it on the move that follows in `game`, leaving out what an earlier review has said.
    fn write(self, record: &mut Record, game: &Game, best: &RankedLine) -> Result<(), Error> {
        let (number, better) = (game.history().len() + 1, best.moves[0]);
        let mark = if self.is_grave { "??" } else { "?" };
        if !record.marks(number).iter().any(|known| known == mark) {
            record.add_mark(number, mark)?;
        }
        let comment =
            Voice::of(record.game().language()).say(&Message::Remark(self.remark, better));
        if record.comments(number).contains(&comment) {
            return Ok(());
        }
        record.add_comment(number, &comment)?;
        let mut line = game.clone();
        let length = if best.score > DECIDED { usize::MAX } else { LONGEST_GUESS };
        best.moves.iter().take(length).try_for_each(|mv| line.play(mv))?;
        record.add_variation(number, &Record::new(line)?)
    }
}
