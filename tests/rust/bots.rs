//! Tactics with known answers, and a bot's limits.

use deskovky::{Analysis, Bot, CancelToken, Cause, Error, Game, Limits, Move, Phase, Refusal};

use crate::game;

fn analyse(level: u8, game: &Game) -> Analysis {
    let mut limits = Limits::default();
    limits.nodes = Some(30_000);
    Bot::new(level).unwrap().with_seed(1).analyse_with(game, &limits).unwrap()
}

fn line(analysis: &Analysis) -> String {
    analysis.line.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
}

fn forced(analysis: &Analysis) -> Option<(bool, u32)> {
    analysis.forced.map(|forced| (forced.wins, forced.turns))
}

#[test]
fn a_fork_is_a_forced_win() {
    // a1 threatens both a4 and d1, and Black has only three men.
    let mut game = game("mill(men=4,fly_at=0)", "W../.../.B./....../.../B../..W w 2 1 - - - 0", "");
    let analysis = analyse(5, &game);
    assert_eq!(forced(&analysis), Some((true, 3)));
    game.play(analysis.moves[0].mv).unwrap();
    assert_eq!(forced(&analyse(5, &game)), Some((false, 2)));
}

#[test]
fn the_only_defence_is_found() {
    let game = game("nine-mens-morris", "WW./.../B../....BW/.../.../B.W b 0 0 - - - 0", "");
    for level in 2..=5 {
        let analysis = analyse(level, &game);
        let safe = analysis.moves.iter().take_while(|it| it.mv.to_square() == "g7".parse().ok());
        assert_eq!(safe.count(), 3, "level {level}");
    }
}

#[test]
fn a_wolf_takes_the_long_chain() {
    let game = game("sheepfold", ".../.../..WS.../..S...W/SS.S.../SSS/SSS w - 0", "");
    let analysis = analyse(5, &game);
    assert!(line(&analysis).starts_with("c5xc3 c3xe3"), "{analysis:?}");
}

#[test]
fn equal_wins_each_get_their_proof() {
    let game = game("sheepfold", "SSS/SSS/SSS.SS./.SSW..S/W.....S/.../... s - 9", "");
    let mut limits = Limits::default();
    limits.lines = Some(2);
    let analysis = Bot::new(5).unwrap().with_seed(1).analyse_with(&game, &limits).unwrap();
    let mut wins: Vec<_> = analysis.lines.iter().map(|it| it.moves[0].to_string()).collect();
    wins.sort();
    assert_eq!(wins, ["b4-a4", "e5-d5"]);
    for line in analysis.lines {
        assert_eq!(line.forced.map(|it| (it.wins, it.turns)), Some((true, 5)));
        let mut end = game.clone();
        line.moves.iter().for_each(|mv| end.play(mv).unwrap());
        assert!(end.outcome().is_some_and(|outcome| outcome.winners() == [0]), "{line:?}");
    }
}

#[test]
fn only_level_5_ever_misses_a_jump() {
    let mut limits = Limits::default();
    limits.nodes = Some(1500);
    let (mut tempted, mut chains) = (0, 0);
    for seed in 0..12 {
        let mut game = game("sheepfold", "", "");
        let bot = |level| Bot::new(level).unwrap().with_seed(seed).with_memory(1 << 16).unwrap();
        let misses = |game: &Game, mv| {
            game.preview(mv).unwrap().iter().any(|event| event.cause == Cause::Huffed)
        };
        while game.outcome().is_none() {
            if game.legal_moves().iter().any(|&mv| misses(&game, mv)) {
                for level in 0..=4 {
                    let chosen = bot(level).choose_with(&game, &limits).unwrap();
                    assert!(!misses(&game, chosen), "level {level}: {game:?}");
                }
                tempted += usize::from(misses(&game, bot(5).choose_with(&game, &limits).unwrap()));
                chains += usize::from(game.is_legal("stop"));
            }
            game.play(bot(2 + seed as u8 % 2).choose_with(&game, &limits).unwrap()).unwrap();
        }
    }
    assert!(tempted > 0 && chains > 0, "{tempted} {chains}");
}

/// Plays a game without dice to its end, and says whether the first seat wins.
fn first_seat_wins(mut game: Game, mut choose: impl FnMut(&Game, usize) -> Move) -> bool {
    while let Some(seat) = game.to_move() {
        game.play(choose(&game, seat)).unwrap();
    }
    game.outcome().unwrap().winners() == [0]
}

#[test]
fn sheep_get_a_wolf_out_of_a_full_fold() {
    for start in [
        "SSS/SSW/SSSSSSS/SSS.SSS/...SS.W/.../... s - 0",
        "SSS/WSS/SS.SSSS/SSSS.SS/S.S..W./.../... s - 0",
        "SSS/SWS/SSS.SS./SSS.SS./.....S./.../W.. s - 0",
    ] {
        for (level, seed) in [(3, 1), (3, 2), (3, 3), (4, 4)] {
            let mut bots = [level, 1].map(|level| Bot::new(level).unwrap().with_seed(seed));
            let choose = |game: &Game, seat: usize| bots[seat].choose(game).unwrap();
            assert!(first_seat_wins(game("sheepfold", start, ""), choose), "{start} {level}");
        }
    }
}

#[test]
fn a_player_who_only_closes_mills_often_beats_level_0() {
    let wins = (0..60).filter(|&seed| {
        let mut bot = Bot::new(0).unwrap().with_seed(seed);
        let mut random = fastrand::Rng::with_seed(seed);
        first_seat_wins(game("mill", "", ""), |game, seat| {
            let legal = game.legal_moves();
            let closes = |mv: &&Move| {
                let mut next = game.clone();
                next.play(**mv).unwrap();
                next.phase() == Phase::Remove
            };
            match seat {
                0 => *legal.iter().find(closes).or(random.choice(legal.iter())).unwrap(),
                _ => bot.choose(game).unwrap(),
            }
        })
    });
    let wins = wins.count();
    assert!((24..=51).contains(&wins), "{wins} of 60");
}

#[test]
fn a_certain_trap_is_taken() {
    let game =
        game("wild-kingdom", "d2,e2,f2:10:0/k13,l12,m11:10:0 c3,g7,g7,g7 0 0 predator:2 - 0", "");
    for level in 2..=5 {
        assert_eq!(line(&analyse(level, &game)), "c3>a1");
    }
}

#[test]
fn a_trap_that_ends_the_game_is_a_forced_win() {
    let game = game("wild-kingdom", "d2,e2,f2:10:2/k13,l12,m11:10:1 c3 0 0 predator:1 0 0", "");
    let analysis = analyse(1, &game);
    assert_eq!((line(&analysis), forced(&analysis)), ("c3>c1".into(), Some((true, 1))));
}

#[test]
fn the_search_knows_the_quiet_limit() {
    let game = game("sheepfold", "SSS/SSS/SSS...S/......./......./W.W/... s - 99", "");
    assert_eq!(forced(&analyse(5, &game)), Some((false, 1)));
}

#[test]
fn a_losing_player_takes_a_draw_by_repetition() {
    let start = "W../W../W.B/...WW./B../W../..B w 0 0 - - - 0";
    let game = game("mill(fly_at=0)", start, "a7-d7 g1-d1 d7-a7 d1-g1 a7-d7 g1-d1 d7-a7");
    let best = analyse(5, &game).moves[0];
    assert_eq!((best.mv.to_string(), best.score), ("d1-g1".into(), 0.0));
}

#[test]
fn a_cancelled_search_gives_its_best_move_so_far() {
    let (game, mut limits) = (game("mill", "", ""), Limits::default());
    limits.seconds = Some(f64::INFINITY);
    let token: CancelToken = limits.cancel.clone();
    let search = std::thread::spawn({
        let game = game.clone();
        move || Bot::new(5).unwrap().choose_with(&game, &limits)
    });
    token.cancel();
    assert!(game.is_legal(search.join().unwrap().unwrap()));
}

#[test]
fn bad_requests_are_refused() {
    let mut bot = Bot::new(1).unwrap();
    let refusal = |bot: &mut Bot, game| bot.choose(&game).unwrap_err().reason();
    assert_eq!(refusal(&mut bot, game("wild-kingdom", "", "b2-e5")), Some(Refusal::DieDue));
    assert_eq!(
        refusal(&mut bot, game("mill(men=3)", "", "a7 a1 d7 d1 g7xa1")),
        Some(Refusal::GameOver)
    );
    for seconds in [0.0, -1.0, f64::NAN] {
        let mut limits = Limits::default();
        limits.seconds = Some(seconds);
        assert!(matches!(
            bot.choose_with(&game("mill", "", ""), &limits),
            Err(Error::InvalidArgument(_))
        ));
    }
    let mut limits = Limits::default();
    limits.lines = Some(0);
    assert!(bot.analyse_with(&game("mill", "", ""), &limits).is_err());
    assert!(Bot::new(6).is_err());
    assert!(bot.clone().with_memory(0).is_err() && bot.with_memory(usize::MAX).is_err());
}
