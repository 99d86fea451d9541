//! Tables as a program sees them: verdicts, folders, and files that have come to harm.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use deskovky::{Bot, Error, Game, GameValue, Tables, TablesOptions, Verdict};

use crate::game;

const NINE: &str = "nine-mens-morris";
/// Quick to solve, and in several parts.
const SLOW_MEN: &str = "nine-mens-morris(fly_at=0)";
/// White wins at once with g4-g7.
const MILL_IN_ONE: &str = "WW./.../.../B.B..W/.../.../.B. w 0 0 - - - 0";

pub static THREE: LazyLock<Tables> =
    LazyLock::new(|| Tables::build(NINE, &up_to(3, None)).unwrap());

pub fn up_to(men: u8, folder: Option<&Path>) -> TablesOptions {
    let mut options = TablesOptions::default();
    (options.up_to, options.folder) = (Some(men), folder.map(Path::to_owned));
    options
}

fn new_folder(name: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("tables").join(name);
    let _ = fs::remove_dir_all(&folder);
    folder
}

fn verdict(game: &Game) -> Option<(GameValue, Option<u32>, bool)> {
    THREE.probe(game).unwrap().map(|Verdict { value, turns, in_time, .. }| (value, turns, in_time))
}

fn message<T: std::fmt::Debug>(result: Result<T, Error>) -> String {
    result.unwrap_err().to_string()
}

/// Three against three, where White needs at least this many turns to win.
pub fn long_win(turns: u32) -> String {
    let mut game = Game::new("nine-mens-morris(men=3)").unwrap();
    let mut seed = 1_usize;
    loop {
        game.reset();
        while game.history().len() < 6 && game.outcome().is_none() {
            seed = (seed * 75 + 74) % 65537;
            game.play(game.legal_moves()[seed % game.legal_moves().len()]).unwrap();
        }
        if verdict(&game).is_some_and(|it| it.0 == GameValue::Win && it.1 >= Some(turns)) {
            return game.position();
        }
    }
}

#[test]
fn a_verdict_follows_a_turn_to_its_end() {
    assert_eq!(verdict(&game(NINE, MILL_IN_ONE, "")), Some((GameValue::Win, Some(1), true)));
    assert_eq!(verdict(&game(NINE, MILL_IN_ONE, "g4-g7")), Some((GameValue::Win, Some(1), true)));
    assert_eq!(
        verdict(&game(NINE, MILL_IN_ONE, "g4-g7 xa4")),
        Some((GameValue::Loss, Some(0), true))
    );
}

#[test]
fn what_is_not_covered_is_none() {
    assert_eq!(verdict(&game(NINE, "", "")), None);
    assert_eq!(verdict(&game(NINE, "WW./W../.../B.B..W/.../.../.B. w 0 0 - - - 0", "")), None);
    assert_eq!(verdict(&game("mill", MILL_IN_ONE, "")), None);
    assert_eq!(verdict(&game("twelve-mens-morris", MILL_IN_ONE, "")), None);
    assert_eq!(verdict(&game("sheepfold", "", "")), None);
    // These differ only in what is over once the hands are empty, or in the draw rules.
    for spec in ["lasker-morris", "nine-mens-morris(men=5,quiet_limit=7,repetitions=0)"] {
        assert!(verdict(&game(spec, MILL_IN_ONE, "")).is_some());
    }
}

#[test]
fn a_due_removal_leads_into_the_tables() {
    let due = "WWW/.../.../B.B.../.B./.../.B. w 0 0 x - - 0";
    assert!(verdict(&game(NINE, due, "")).is_some());
}

#[test]
fn bars_that_no_game_leads_to_are_answered_too() {
    let tables = Tables::build("mill", &up_to(3, None)).unwrap();
    let turns = |bars: &str| {
        let position = MILL_IN_ONE.replace("- - -", bars);
        tables.probe(&game("mill", &position, "")).unwrap().unwrap().turns
    };
    assert_eq!(turns("- - -"), Some(1));
    assert_ne!(turns("- a7g7 -"), Some(1));
    assert_eq!(turns("- a1g1 -"), Some(1));
    let whole_mill = "WWW/.../.../B.B.../.../.../.B. b 0 0 - a7g7 - 0";
    assert!(tables.probe(&game("mill", whole_mill, "")).unwrap().is_some());
}

#[test]
fn a_win_is_in_time_only_within_the_quiet_limit() {
    let position = long_win(9);
    let (_, turns, in_time) = verdict(&game(NINE, &position, "")).unwrap();
    let under =
        |limit| verdict(&game(&format!("{NINE}(quiet_limit={limit})"), &position, "")).unwrap();
    assert!(in_time && under(turns.unwrap()).2);
    assert_eq!(under(turns.unwrap() - 1), (GameValue::Win, turns, false));
}

#[test]
fn a_win_is_not_in_time_if_a_position_on_its_way_would_repeat() {
    // White passes a win in one by, and Black moves. Both moves are then taken back on the board.
    let start = "WW./.../.../B....W/.B./.../B.. w 0 0 - - - 0";
    let mut found = 0;
    for first in game(NINE, start, "").legal_moves() {
        let [thrice, twice] = [3, 2].map(|times| {
            verdict(&game(&format!("{NINE}(repetitions={times})"), start, &first.to_string()))
                .unwrap()
        });
        assert!(thrice.2);
        // Whoever now loses more slowly than before might steer for the first position.
        assert_eq!(twice.2, !(twice.0 == GameValue::Loss && twice.1 > Some(1)), "{first}");
        found += usize::from(!twice.2);
    }
    assert!(found > 0);
}

#[test]
fn a_whole_game_without_delays_opens_and_a_build_adds_them() {
    let (spec, folder) = ("nine-mens-morris(men=3,fly_at=0)", new_folder("without-delays"));
    let mut options = TablesOptions::default();
    options.folder = Some(folder.clone());
    Tables::build(spec, &options).unwrap();
    for file in fs::read_dir(&folder).unwrap().map(Result::unwrap) {
        let name = file.file_name().into_string().unwrap();
        if ["delays", "late", "lengthy"].iter().any(|kind| name.starts_with(kind)) {
            fs::remove_file(file.path()).unwrap();
        }
    }
    // The first release wrote these.
    let samples = Path::new(env!("CARGO_MANIFEST_DIR")).join("data/tables");
    for name in ["hands-3v3-men-0.table", "hands-2v2-men-1.table"] {
        fs::copy(samples.join(name), folder.join(name)).unwrap();
    }

    let told = |tables: Tables| {
        let games = ["", "a7 a1", "a7 a1 d7 b4"].map(|moves| game(spec, "", moves));
        games.map(|game| tables.probe(&game).unwrap().map(|it| (it.value, it.in_time)).unwrap())
    };
    let before = told(Tables::open(&folder).unwrap());
    assert_eq!(before[2], (GameValue::Win, false));
    assert_eq!(told(Tables::build(spec, &options).unwrap()), before.map(|it| (it.0, true)));
}

#[test]
fn the_bounds_of_version_1_prove_draws_and_nothing_else() {
    let spec = "mill(men=3,fly_at=0)";
    let bounds = Path::new(env!("CARGO_MANIFEST_DIR")).join("data/mill-bounds-v1");
    let (bounds, exact) =
        (Tables::open(bounds).unwrap(), Tables::build(spec, &up_to(3, None)).unwrap());
    let value = |tables: &Tables, game: &Game| tables.probe(game).unwrap().map(|it| it.value);
    assert!(bounds.is_whole());
    assert_eq!(value(&bounds, &game(spec, "", "")), Some(GameValue::Draw));

    let (mut seed, mut seen) = (1_usize, [0; 2]);
    for _ in 0..200 {
        let mut game = Game::new(spec).unwrap();
        while game.history().len() < 40 && game.outcome().is_none() {
            if let Some(truth) = value(&exact, &game) {
                let proved = value(&bounds, &game);
                assert!(proved.is_none() || (proved == Some(truth) && truth == GameValue::Draw));
                seen[usize::from(proved.is_some())] += 1;
            }
            seed = (seed * 75 + 74) % 65537;
            game.play(game.legal_moves()[seed % game.legal_moves().len()]).unwrap();
        }
    }
    assert!(seen[0] > 100 && seen[1] > 1000, "{seen:?}");
}

#[test]
fn a_stopped_build_goes_on_and_ends_with_the_same_files() {
    let folder = new_folder("stopped");
    let mut options = up_to(4, Some(&folder));
    options.threads = Some(1);
    let first = folder.join("endgame-3v3.table");
    options.cancel = options.cancel.or_when({
        let first = first.clone();
        move || first.exists()
    });
    let all = Tables::sizes(SLOW_MEN, &options).unwrap();
    assert_eq!(message(Tables::build(SLOW_MEN, &options)), "the call was cancelled");
    assert_eq!(Tables::open(&folder).unwrap().up_to(), 3);
    assert!(Tables::sizes(SLOW_MEN, &options).unwrap().disk < all.disk);

    // As a killed build leaves it.
    fs::write(folder.join("endgame-4v4.unfinished"), "DSKTAB").unwrap();
    let (written, mut reports) = (fs::metadata(&first).unwrap().modified().unwrap(), Vec::new());
    let mut options = up_to(4, Some(&folder));
    options.threads = Some(3);
    let tables =
        Tables::build_with(SLOW_MEN, &options, |done, all| reports.push((done, all))).unwrap();
    assert_eq!(fs::metadata(&first).unwrap().modified().unwrap(), written);
    assert!(reports.is_sorted() && reports.last().is_some_and(|(done, all)| done == all));
    assert_eq!(Tables::sizes(SLOW_MEN, &options).unwrap().disk, 0);

    options = up_to(4, None);
    options.threads = Some(1);
    assert!(tables.to_bytes() == Tables::build(SLOW_MEN, &options).unwrap().to_bytes());
}

#[test]
fn a_build_that_cannot_be_done_is_refused_first() {
    let folder = new_folder("refused");
    let refusal = |spec, men| message(Tables::build(spec, &up_to(men, Some(&folder))));
    assert_eq!(refusal("sheepfold", 3), "up_to must be from 11 to 20 sheep, not 3");
    assert_eq!(
        refusal("wild-kingdom", 3),
        "only Mill and Sheepfold have tables, and wild-kingdom has none"
    );
    assert_eq!(refusal(NINE, 2), "up_to must be from 3 to 12, not 2");
    assert!(refusal("mill(men=12,diagonals=true)", 12).contains("these tables need"));
    assert!(
        message(Tables::build("lasker-morris", &TablesOptions::default())).contains("early_slides")
    );
    assert!(message(Tables::open(&folder)).starts_with("there are no tables in "));
    assert!(!folder.exists());
}

#[test]
fn a_harmed_file_is_named() {
    let (folder, good) = (new_folder("harmed"), THREE.to_bytes().unwrap());
    fs::create_dir_all(&folder).unwrap();
    let path = folder.join("endgame-3v3.table");
    let complaint = |bytes: &[u8]| {
        fs::write(&path, bytes).unwrap();
        let text =
            message(Tables::open(&folder).and_then(|it| it.probe(&game(NINE, MILL_IN_ONE, ""))));
        text.strip_prefix(&format!("{} ", path.display())).unwrap_or(&text).to_owned()
    };
    let flipped = |at: usize| [&good[..at], &[good[at] ^ 2], &good[at + 1..]].concat();
    assert_eq!(complaint(b""), "is cut short");
    assert_eq!(complaint(b"1. d2 d6"), "is not a table of deskovky");
    assert!(complaint(&good[..1000]).starts_with("is cut short: it has 1000 bytes of "));
    assert!(complaint(&[&good[..], b"\n"].concat()).starts_with("is too long"));
    assert_eq!(complaint(&flipped(8)), "has version 3, and this release reads version 1");
    assert_eq!(complaint(&flipped(13)), "is damaged in its header");
    assert_eq!(complaint(&flipped(52)), "is damaged in its index");
    assert!(complaint(&flipped(good.len() - 9)).starts_with("is damaged in block "));

    fs::write(&path, &good).unwrap();
    assert!(message(Tables::build("mill", &up_to(3, Some(&folder)))).ends_with("), not for mill"));
    fs::rename(&path, folder.join("endgame-4v4.table")).unwrap();
    assert!(
        message(Tables::open(&folder)).ends_with("4v4.table holds the table endgame-3v3.table")
    );
}

#[test]
fn a_damaged_table_is_left_out_and_built_again() {
    let folder = new_folder("mended");
    let build = || Tables::build(SLOW_MEN, &up_to(4, Some(&folder))).unwrap();
    let good = build().to_bytes().unwrap();
    let harm = |name: &str, harm: fn(&mut Vec<u8>)| {
        let mut bytes = fs::read(folder.join(name)).unwrap();
        harm(&mut bytes);
        fs::write(folder.join(name), bytes).unwrap();
    };
    harm("endgame-3v4.table", |bytes| bytes.truncate(100));
    harm("endgame-3v3.table", |bytes| *bytes.last_mut().unwrap() ^= 1);
    fs::write(folder.join("._endgame-3v3.table"), "Mac OS X").unwrap();

    let (tables, game) = (Tables::open(&folder).unwrap(), game(SLOW_MEN, MILL_IN_ONE, ""));
    assert_eq!((tables.up_to(), tables.damaged()), (3, vec!["endgame-3v4.table".into()]));
    assert!(message(tables.verify(&TablesOptions::default(), |_, _| {})).contains("is cut short"));
    let analysis = Bot::new(5).unwrap().with_tables(tables.clone()).analyse(&game).unwrap();
    assert_eq!(analysis.line[0].to_string(), "g4-g7");
    assert_eq!(tables.damaged(), ["endgame-3v3.table", "endgame-3v4.table"]);
    assert!(message(tables.probe(&game)).contains("is damaged in block"));

    let mended = build();
    assert!(mended.damaged().is_empty() && mended.to_bytes().unwrap() == good);
    assert!(folder.join("._endgame-3v3.table").exists());
}

#[test]
fn no_flipped_bit_goes_unnoticed() {
    let (mut bytes, game) = (THREE.to_bytes().unwrap(), game(NINE, MILL_IN_ONE, ""));
    for at in (0..160).chain((160..bytes.len()).step_by(2003)) {
        bytes[at] ^= 1 << (at % 8);
        let probed = Tables::from_bytes(&bytes).and_then(|tables| tables.probe(&game));
        assert!(matches!(probed, Err(Error::Tables(_))), "byte {at}");
        bytes[at] ^= 1 << (at % 8);
    }
    assert_eq!(Tables::from_bytes(&bytes).unwrap().probe(&game), THREE.probe(&game));
}
