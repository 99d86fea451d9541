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
    assert_eq!(refusal.to_string(), "tah a7 nelze zahrát: v ruce už není žádná figurka (Sovy)");
    assert_eq!(refusal.translated(Language::English), "cannot play a7: Sovy's hand is empty");
    assert_eq!(
        game.play("a1-d4").unwrap_err().to_string(),
        "chyba v zápisu tahu, znak 4: pole d4 na hrací ploše není"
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
