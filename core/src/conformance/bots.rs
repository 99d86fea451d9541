//! What must hold for bots in every game.

use super::for_each_position;
use crate::{Bot, Forced, Game, Limits};

fn nodes(nodes: u64) -> Limits {
    Limits { nodes: Some(nodes), ..Limits::default() }
}

fn bot(game: &Game) -> Bot {
    Bot::new((game.turn() % 6) as u8).unwrap().with_seed(3).with_memory(1 << 16).unwrap()
}

#[test]
fn an_analysis_ranks_every_move_and_its_line_can_be_played() {
    for_each_position(6, |game, _| {
        let (mut bot, limits) = (bot(game), nodes(1 + 300 * (game.turn() as u64 % 7)));
        let Some(_) = game.to_move() else {
            return assert!(bot.choose(game).unwrap_err().reason().is_some());
        };
        let analysis = bot.analyse_with(game, &limits).unwrap();
        assert!(Some(analysis.nodes) <= limits.nodes);
        assert_eq!(analysis.moves.len(), game.legal_moves().len());
        assert!(analysis.moves.iter().all(|it| game.is_legal(it.mv) && it.score.abs() <= 1.0));
        assert!(analysis.moves.is_sorted_by(|a, b| a.score >= b.score));
        assert_eq!(analysis.forced.is_some(), analysis.moves[0].score.abs() == 1.0);
        assert_eq!(bot.choose_with(game, &limits), Ok(analysis.line[0]), "{game:?}");
        let mut line = game.clone();
        analysis.line.iter().for_each(|mv| line.play(mv).unwrap());

        // Neither earlier calls nor the future dice matter.
        assert_eq!(bot.analyse_with(&game.copy_with_seed(99), &limits), Ok(analysis));
    });
}

#[test]
fn each_line_belongs_to_a_ranked_move_and_can_be_played() {
    for_each_position(3, |game, _| {
        let Some(_) = game.to_move() else { return };
        let limits = Limits { lines: Some(3), ..nodes(1 + 400 * (game.turn() as u64 % 7)) };
        let analysis = bot(game).analyse_with(game, &limits).unwrap();
        assert_eq!(analysis.lines.len(), analysis.moves.len().min(3));
        assert!(analysis.moves.is_sorted_by(|a, b| a.score >= b.score));
        for (line, ranked) in analysis.lines.iter().zip(&analysis.moves) {
            assert_eq!((line.moves[0], line.score), (ranked.mv, ranked.score));
            assert_eq!(line.forced.is_some(), line.score.abs() == 1.0);
            let mut played = game.clone();
            line.moves.iter().for_each(|mv| played.play(mv).unwrap());
        }
    });
}

#[test]
fn steps_keep_their_limit_and_change_nothing_in_the_result() {
    for_each_position(3, |game, _| {
        let Some(_) = game.to_move() else { return };
        let limits = Limits { lines: Some(1 + game.turn() % 4 / 3), ..nodes(1200) };
        let size = [1, 7, 90, 400, 5000][game.history().len() % 5];
        let mut thinking = bot(game).start(game, &limits).unwrap();
        let mut steps = 1;
        while !thinking.step(&nodes(size)).unwrap() {
            if size > 7 {
                let so_far = thinking.analysis().unwrap();
                assert!(so_far.nodes == steps * size && game.is_legal(so_far.line[0]));
            }
            steps += 1;
        }
        assert_eq!(thinking.step(&nodes(size)), Ok(true));
        assert_eq!(thinking.analysis(), bot(game).analyse_with(game, &limits), "{game:?}");
    });
}

#[test]
fn a_proved_line_plays_out_to_its_result() {
    let proofs = core::cell::Cell::new(0);
    for_each_position(12, |game, _| {
        let Some(mover) = game.to_move() else { return };
        let budget = [1, 40, 300, 2500][game.history().len() % 4];
        let limits = Limits { lines: Some(1 + game.turn() % 5 / 3 * 2), ..nodes(budget) };
        for mut bot in [bot(game), Bot::new(5).unwrap().with_seed(1).with_memory(1 << 10).unwrap()]
        {
            for line in bot.analyse_with(game, &limits).unwrap().lines {
                let Some(Forced { wins, turns }) = line.forced else { continue };
                let mut end = game.clone();
                line.moves.iter().for_each(|mv| end.play(mv).unwrap());
                let result = end.outcome().filter(|it| !it.is_draw()).map(|it| it.is_winner(mover));
                assert_eq!(result, Some(wins), "{line:?} {game:?}");
                assert!(end.turn() <= game.turn() + turns as usize, "{line:?} {game:?}");
                proofs.set(proofs.get() + 1);
            }
        }
    });
    assert!(proofs.get() > 200, "{proofs:?}");
}

#[test]
fn even_level_0_with_one_node_takes_a_win_in_one_move() {
    for_each_position(40, |game, mv| {
        let (Some(mv), Some(mover)) = (mv, game.to_move()) else { return };
        let wins = |mv| {
            let mut next = game.clone();
            next.play(mv).unwrap();
            next.outcome().is_some_and(|outcome| outcome.is_winner(mover))
        };
        if wins(mv) {
            assert!(wins(Bot::new(0).unwrap().choose_with(game, &nodes(1)).unwrap()), "{game:?}");
        }
    });
}

/// By brute force: whether `player` surely wins, or surely loses, before turn `end`.
fn is_forced(game: &mut Game, player: usize, wins: bool, end: usize) -> bool {
    if let Some(outcome) = game.outcome() {
        return !outcome.is_draw() && outcome.is_winner(player) == wins;
    }
    let (is_open, one_is_enough) =
        (game.turn() < end, game.to_move().is_some_and(|it| (it == player) == wins));
    let mut results = game.legal_moves().into_iter().map(|mv| {
        game.play(mv).unwrap();
        let result = is_forced(game, player, wins, end);
        game.undo().unwrap();
        result
    });
    is_open && if one_is_enough { results.any(|it| it) } else { results.all(|it| it) }
}

#[test]
fn proofs_hold() {
    let proofs = core::cell::Cell::new(0);
    for_each_position(16, |game, _| {
        let Some(mover) = game.to_move() else { return };
        let limits = Limits { lines: Some(1 + game.turn() % 3), ..nodes(1500) };
        let analysis = Bot::new(5).unwrap().with_seed(1).analyse_with(game, &limits).unwrap();
        let is_short = |forced: &Forced| forced.turns <= 4;
        if let Some(forced) = analysis.forced.filter(is_short) {
            let end = game.turn() + forced.turns as usize;
            assert!(is_forced(&mut game.clone(), mover, forced.wins, end), "{forced:?} {game:?}");
            proofs.set(proofs.get() + 1);
        }
        for line in &analysis.lines[1..] {
            let Some(forced) = line.forced.filter(is_short) else { continue };
            let (mut next, end) = (game.clone(), game.turn() + forced.turns as usize);
            next.play(line.moves[0]).unwrap();
            assert!(is_forced(&mut next, mover, forced.wins, end), "{line:?} {game:?}");
        }
    });
    assert!(proofs.get() > 50, "{proofs:?}");
}
