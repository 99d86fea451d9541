//! Czech, and the players' own names.

use deskovky::{Error, Game, Language, games, games_in};

fn czech(spec: &str) -> Game {
    let mut game = Game::new(spec).unwrap();
    game.set_language(Language::Czech);
    game
}

#[test]
fn a_language_is_named_by_its_tag_or_a_locale() {
    for locale in ["cs", "CS", "cs-CZ", "cs_CZ.UTF-8"] {
        assert_eq!(locale.parse(), Ok(Language::Czech));
    }
    let message = "language must be en or cs, not \"cz\"";
    assert_eq!("cz".parse::<Language>(), Err(Error::InvalidArgument(message.into())));
}

#[test]
fn coins_are_counted_in_the_right_form() {
    for (coins, expected) in [(2, "zbývá 1 mince"), (3, "zbývají 2 mince"), (6, "zbývá 5 mincí")]
    {
        let position = format!("a3,b2,e5:{coins}:0/k13,l12,m11:10:0 e9,g7,g7,g7 0 0 - - 0");
        let mut game = Game::setup("wild-kingdom").position(&position).start().unwrap();
        game.set_language(Language::Czech);
        let paid = format!("Červený: jedna mince jde do banku, {expected}.");
        assert_eq!(game.preview("e5*e9").unwrap()[1].text, paid);
    }
}

#[test]
fn refusals_and_typing_errors_follow_the_language_and_the_names() {
    let mut game = czech("mill(men=3)");
    game.set_names(&["Sovy", ""]).unwrap();
    assert_eq!(
        (game.names(), game.player_names()),
        (vec!["Sovy", "Černý"], &["White", "Black"][..])
    );
    "a1 b2 d2 d1 g4 g7".split(' ').for_each(|mv| game.play(mv).unwrap());
    let refusal = game.play("a7").unwrap_err();
    assert_eq!(
        refusal.to_string(),
        "tah a7 nelze zahrát: bílý (Sovy) už nemá v ruce žádnou figurku"
    );
    assert_eq!(refusal.translated(Language::English), "cannot play a7: Sovy's hand is empty");
    assert_eq!(
        game.play("a1-d4").unwrap_err().to_string(),
        "chyba v zápisu tahu u 4. znaku: pole d4 na hrací ploše není"
    );
}

#[test]
fn pictures_follow_the_language() {
    let mut game = czech("mill");
    "d2 f4".split(' ').for_each(|mv| game.play(mv).unwrap());
    game.set_names(&["<Sovy>", ""]).unwrap();
    let (text, svg) = (game.to_string(), game.svg());
    assert!(text.contains("---Č---") && text.contains("<Sovy> (B): v ruce 9\nČerný: v ruce 9"));
    assert!(svg.contains("&lt;Sovy&gt;: Postavte figurku") && !svg.contains("<Sovy>"));
}

#[test]
fn bad_names_change_nothing() {
    let mut game = czech("sheepfold");
    let long = "x".repeat(256);
    for names in
        [&["Jen"][..], &["a", "b\x1b[2J"], &["a\nb", "c"], &["\u{202E}", "c"], &[&long, "c"]]
    {
        assert!(matches!(game.set_names(names), Err(Error::InvalidArgument(_))));
    }
    game.reset();
    assert_eq!(game.clone().names(), ["Ovečky", "Vlci"]);
}

#[test]
fn the_catalogue_differs_only_in_its_words() {
    for (english, czech) in games().zip(games_in(Language::Czech)) {
        assert_eq!((english.name, english.czech_title), (czech.name, czech.title));
        assert!(english.description != czech.description && english.rules != czech.rules);
        for (ours, theirs) in czech.options.iter().zip(english.options) {
            assert_eq!(
                (ours.name, ours.values, ours.default),
                (theirs.name, theirs.values, theirs.default)
            );
            assert!(ours.title != theirs.title && ours.description != theirs.description);
        }
    }
    assert_eq!(czech("sheepfold").info().title, "Ovčinec");
}

#[test]
fn faults_in_specs_and_positions_have_their_czech() {
    let error = Game::new("mlejn").unwrap_err().translated(Language::Czech);
    assert!(
        error.starts_with("chyba v zadání hry u 1. znaku: hra \"mlejn\" neexistuje"),
        "{error}"
    );
    for line in crate::data("refused.jsonl").lines() {
        let row: serde_json::Value = serde_json::from_str(line).unwrap();
        let setup = Game::setup(row["spec"].as_str().unwrap());
        let setup =
            row["position"].as_str().into_iter().fold(setup, |setup, it| setup.position(it));
        let Err(Error::Parse(error)) = setup.start() else { panic!("{line}") };
        assert!(!Error::from(error.clone()).translated(Language::Czech).contains(error.message()));
    }
}

#[test]
fn a_title_in_any_language_names_its_game() {
    for info in Language::ALL.iter().flat_map(|&language| games_in(language)) {
        assert_eq!(Game::new(info.title).unwrap().spec(), info.name);
        for preset in info.presets {
            assert_eq!(Game::new(preset.title).unwrap().spec(), preset.spec);
        }
    }
}

#[test]
fn a_czech_verb_agrees_with_the_role_whatever_the_name() {
    let mut game = czech("sheepfold");
    game.set_names(&["Anna", ""]).unwrap();
    game.resign(0, false).unwrap();
    let sentences: Vec<String> = game.last_events().into_iter().map(|event| event.text).collect();
    assert_eq!(sentences, ["Ovečky (Anna) se vzdávají.", "Vyhrávají vlci. Soupeř partii vzdal."]);
}

#[test]
fn the_rules_in_brief_follow_the_options() {
    let twelve = czech("twelve-mens-morris").rules();
    assert!(twelve.contains("12 figurek") && twelve.contains("úhlopříčky"));
    let leaflet = czech("mill").rules();
    assert!(leaflet.contains("10 figurek") && !leaflet.contains("úhlopříčky"));
    // Every option that a player must know of changes the rules.
    for (language, info) in Language::ALL.iter().flat_map(|&it| games().map(move |info| (it, info)))
    {
        let rules = |spec: &str| {
            let mut game = Game::new(spec).unwrap();
            game.set_language(language);
            game.rules()
        };
        for option in
            info.options.iter().filter(|it| !["players", "camps", "size"].contains(&it.name))
        {
            let other = option.values.iter().find(|&value| value != option.default).unwrap();
            assert_ne!(rules(&format!("{}({}={other})", info.name, option.name)), rules(info.name));
        }
    }
}

#[test]
fn a_shot_that_falls_short_and_a_resignation_are_told_as_they_are() {
    let position = "a3,b2,c3:10:0/k13,l12,m11:10:0 e5,g7,g7,i9 0 0 - - 0";
    let game = crate::game("wild-kingdom", position, "c3*i9 roll2");
    assert!(game.last_events()[1].text.contains("the nearer predator on e5"));
    let mut game = Game::new("wild-kingdom(players=3)").unwrap();
    game.resign(1, false).unwrap();
    assert!(game.last_events().iter().any(|event| event.text == "Blue leaves the game."));
}
