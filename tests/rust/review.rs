//! Reviews of games with a planted blunder, with none, and with dice.

use deskovky::{Bot, Error, Game, Language, Limits, Record, ReviewOptions, review, review_with};

use crate::game;

fn marked(record: &Record) -> Vec<usize> {
    record.annotated().filter(|&number| !record.marks(number).is_empty()).collect()
}

fn quick() -> ReviewOptions {
    let mut options = ReviewOptions::default();
    options.nodes = Some(20_000);
    options
}

/// Level 5 plays both sides for so many moves, with so many nodes for each.
fn well_played(spec: &str, moves: usize, nodes: u64) -> Game {
    let (mut game, mut bot) = (game(spec, "", ""), Bot::new(5).unwrap().with_seed(1));
    let mut limits = Limits::default();
    limits.nodes = Some(nodes);
    while game.history().len() < moves && game.outcome().is_none() {
        let mv =
            if game.is_chance() { game.roll() } else { bot.choose_with(&game, &limits) }.unwrap();
        if mv.die().is_none() {
            game.play(mv).unwrap();
        }
    }
    game
}

#[test]
fn a_game_with_no_mistake_gets_no_mark() {
    for spec in ["mill", "sheepfold", "wild-kingdom"] {
        // As long as the review's second look, which could misjudge a deeper sacrifice.
        let record = Record::new(well_played(spec, 16, 80_000)).unwrap();
        assert_eq!(marked(&review_with(&record, &quick(), |_, _| {}).unwrap()), [0; 0], "{spec}");
    }
}

#[test]
fn a_planted_blunder_is_marked_with_the_better_line() {
    // Only a7 stops Black's mill, which would leave White two men.
    let position = ".BB/.../.../W....W/.B./.../.W. w 0 0 - - - 0";
    let record = Record::new(game("nine-mens-morris", position, "d1-a1 d3-a7 xa1")).unwrap();
    let reviewed = review_with(&record, &quick(), |_, _| {}).unwrap();
    assert_eq!((marked(&reviewed), reviewed.marks(1)), (vec![1], &["??".to_owned()][..]));
    let line = reviewed.variations(1).next().unwrap();
    assert!(line.game().history().next().unwrap().mv.to_string().ends_with("-a7"));
}

#[test]
fn a_missed_win_is_named_in_the_language_that_was_asked_for() {
    let position = "WW./.../.../B.B..W/.../.../.B. w 0 0 - - - 0";
    let record = Record::new(game("nine-mens-morris", position, "a7-a1")).unwrap();
    let said = |language| {
        let mut options = quick();
        options.language = Some(language);
        review_with(&record, &options, |_, _| {}).unwrap().comments(1).join(" ")
    };
    assert!(said(Language::English).contains("g4-g7"), "{}", said(Language::English));
    assert!(said(Language::Czech).contains("výhr"), "{}", said(Language::Czech));
}

#[test]
fn the_dice_that_follow_a_choice_do_not_change_its_score() {
    let mut game = well_played("wild-kingdom", 12, 60_000);
    while !game.is_chance() {
        game.play(game.legal_moves()[0]).unwrap();
    }
    let choice = game.history().len();
    let scores = ["roll1", "roll6"].map(|roll| {
        let mut game = game.clone();
        game.play(roll).unwrap();
        let reviewed = review_with(&Record::new(game).unwrap(), &quick(), |_, _| {}).unwrap();
        assert!(reviewed.comments(choice + 1).is_empty());
        reviewed.comments(choice).to_vec()
    });
    assert!(!scores[0].is_empty() && scores[0] == scores[1]);
}

#[test]
fn a_review_keeps_what_people_wrote_and_repeats_nothing() {
    let record = Record::parse(
        "[White \"Sovy\"]\n1. d2! {mine} d6 2. f2 a7 3. b2xa7",
        Some("nine-mens-morris"),
    )
    .unwrap();
    let once = review(&record).unwrap();
    assert_eq!((once.tag("White"), &once.comments(1)[0][..]), (Some("Sovy"), "mine"));
    assert_eq!(review(&once).unwrap().to_string(), once.to_string());
    let reloaded = Record::parse(once.to_string(), None).unwrap();
    assert_eq!(reloaded.evaluation_svg(), once.evaluation_svg());
    assert_ne!(record.evaluation_svg(), once.evaluation_svg());
}

#[test]
fn a_review_reports_each_move_and_can_be_cancelled() {
    let (record, options) = (Record::new(game("mill", "", "d2 d6 f4")).unwrap(), quick());
    let mut reports = Vec::new();
    let result = review_with(&record, &options, |done, total| {
        reports.push((done, total));
        if done == 2 {
            options.cancel.cancel();
        }
    });
    assert_eq!((result.err(), reports), (Some(Error::Cancelled), vec![(0, 3), (1, 3), (2, 3)]));
}

const BLUNDER: &str = "1. d2 d6 2. b4 a7 3. f2 g1 4. b2xd6";

fn reviewed(text: &str, language: Language) -> Record {
    let mut options = quick();
    options.language = Some(language);
    review_with(&Record::parse(text, Some("mill")).unwrap(), &options, |_, _| {}).unwrap()
}

#[test]
fn a_review_replaces_an_earlier_one_in_any_language() {
    let (english, czech) =
        (reviewed(BLUNDER, Language::English), reviewed(BLUNDER, Language::Czech));
    assert!(english.comments(6)[0].contains("It lets a mill close."));
    assert!(czech.comments(6)[0].contains("Dovoluje soupeři sestavit mlýnek."));
    for saved in [czech.to_string(), czech.to_json().unwrap(), english.to_string()] {
        assert_eq!(reviewed(&saved, Language::English).to_string(), english.to_string());
    }
}

#[test]
fn a_review_by_the_first_release_is_replaced() {
    let old = BLUNDER.replace("g1", "g1? {A mistake. Better was b2.} {[%eval 0.28]} (3... b2 g7)");
    let [again, fresh] = [&*old, BLUNDER].map(|text| reviewed(text, Language::English).to_string());
    assert_eq!(again, fresh);
}

#[test]
fn a_persons_marks_and_lines_outlast_reviews() {
    for mark in ["!", "?", "!?"] {
        let taught = BLUNDER.replace("g1", &format!("g1{mark} {{mine}} (3... g7)"));
        let twice = reviewed(&reviewed(&taught, Language::Czech).to_string(), Language::English);
        assert_eq!((twice.marks(6), &*twice.comments(6)[0]), (&[mark.to_owned()][..], "mine"));
        assert_eq!(twice.variations(6).len(), 2);
    }
    let edited = reviewed(BLUNDER, Language::English).to_string().replace("Better", "Wiser");
    assert!(reviewed(&edited, Language::English).comments(6)[0].contains("Wiser"));
}

#[test]
fn a_slow_loss_in_a_small_endgame_is_marked_with_no_tables_given() {
    // Only f2-f4 holds the draw, and one node is no search.
    let mut options = quick();
    options.nodes = Some(1);
    let position = "BWW/.../.../..B.../W../..W/.B. w 0 0 - - - 0";
    let record = Record::new(game("nine-mens-morris", position, "f2-d2")).unwrap();
    let reviewed = review_with(&record, &options, |_, _| {}).unwrap();
    assert_eq!(reviewed.marks(1), ["??"]);
    assert!(reviewed.comments(1)[0].contains("can now force a win"), "{reviewed}");
}
