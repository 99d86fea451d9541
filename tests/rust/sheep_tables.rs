//! Sheepfold's tables, through the last three files of a build.

use deskovky::{Bot, Game, GameValue, Limits, Tables, TablesOptions};
use fastrand::Rng;

fn tables() -> Tables {
    Tables::open(concat!(env!("CARGO_MANIFEST_DIR"), "/data/sheepfold-tables-v1")).unwrap()
}

fn at(spec: &str, position: &str) -> Game {
    Game::setup(spec).position(position).start().unwrap()
}

/// The lone wolf needs more turns to reach the fold than the sheep need steps to fill it.
const FAR_WOLF: &str = "SSS/SSS/.SSS.../......./......./.../SWS";

#[test]
fn a_win_is_told_from_both_sides_and_nothing_else_is() {
    let tables = tables();
    let verdict = |spec, position: &str| {
        tables.probe(&at(spec, position)).unwrap().map(|it| (it.value, it.turns, it.in_time))
    };
    assert_eq!((&*tables.spec(), tables.up_to(), tables.is_whole()), ("sheepfold", 0, false));
    let (sheep, wolves) = (format!("{FAR_WOLF} s - 0"), format!("{FAR_WOLF} w - 0"));
    assert_eq!(verdict("sheepfold", &sheep), Some((GameValue::Win, None, true)));
    assert_eq!(verdict("sheepfold(min_sheep=5)", &wolves), Some((GameValue::Loss, None, true)));
    let late = format!("{FAR_WOLF} w - 98");
    assert_eq!(verdict("sheepfold", &late), Some((GameValue::Loss, None, false)));
    assert_eq!(verdict("sheepfold(quiet_limit=0)", &late), Some((GameValue::Loss, None, true)));

    // The wolves eat at once, a corner is empty, and the start lies beyond these files.
    assert_eq!(verdict("sheepfold", "SSS/SSS/WS.SS../......./......./.../SWS w - 0"), None);
    assert_eq!(verdict("sheepfold", "SSS/SSS/.SSS.../......./......./..S/SW. s - 0"), None);
    assert_eq!(tables.probe(&Game::new("sheepfold").unwrap()).unwrap(), None);
    assert_eq!(tables.probe(&Game::new("mill").unwrap()).unwrap(), None);
}

#[test]
fn the_files_of_version_1_agree_with_the_generator() {
    assert!(tables().verify(&TablesOptions::default(), |_, _| {}).unwrap() > 10_000);
}

#[test]
fn level_5_wins_what_is_won_with_no_search() {
    let (tables, mut random, mut limits) = (tables(), Rng::with_seed(1), Limits::default());
    limits.nodes = Some(1);
    let (mut bot, mut won) = (Bot::new(5).unwrap().with_tables(tables.clone()), 0);
    for _ in 0..300 {
        let mut ranks = [*b"SSSS...", *b"W......"];
        ranks.iter_mut().for_each(|rank| random.shuffle(rank));
        let [fifth, third] = ranks.map(|rank| String::from_utf8(rank.into()).unwrap());
        let mut game = at("sheepfold", &format!("SSS/S.S/{fifth}/......./{third}/.../S.S s - 0"));
        if tables.probe(&game).unwrap().is_none() {
            continue;
        }
        while let Some(player) = game.to_move() {
            let mv = match player {
                0 => bot.choose_with(&game, &limits).unwrap(),
                _ => *random.choice(&game.legal_moves()[..]).unwrap(),
            };
            game.play(mv).unwrap();
        }
        assert_eq!(game.outcome().unwrap().winners(), [0], "{}", game.start_position());
        won += 1;
    }
    assert!(won >= 10, "{won}");
}
