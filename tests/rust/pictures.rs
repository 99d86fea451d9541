//! SVG pictures. That they are well-formed XML is tested from Python.

use deskovky::SvgOptions;

use crate::game;

fn with(change: impl FnOnce(&mut SvgOptions)) -> SvgOptions {
    let mut options = SvgOptions::default();
    change(&mut options);
    options
}

/// The contents of the `text` elements.
fn labels(svg: &str) -> Vec<&str> {
    let lines = svg.lines().filter_map(|line| line.strip_suffix("</text>"));
    lines.map(|line| line.split_once('>').unwrap().1).collect()
}

#[test]
fn wild_kingdom_shows_its_numbers_and_counters() {
    let game = game("wild-kingdom(edges=two)", "", "b2-e5 roll4");
    let svg = game.svg_with(&with(|options| options.coordinates = false)).unwrap();
    let (camps, edges, in_den) = (["2", "3", "4", "5"], ["1", "6"], ["4"]);
    let cards = ["Red", "coins 10, predators 0", "Blue", "coins 10, predators 0", "bank 0"];
    let status = ["Red: Move a predator as the die shows."];
    assert_eq!(labels(&svg), [&camps[..], &edges, &in_den, &cards, &status].concat());
}

#[test]
fn each_option_changes_the_picture() {
    let (game, d2) = (game("mill", "", "d2"), "d2".parse().unwrap());
    let mut pictures = [
        with(|_| {}),
        with(|options| options.width = 100),
        with(|options| options.coordinates = false),
        with(|options| options.last_move = false),
        with(|options| options.legend = false),
        with(|options| options.marks.push(d2)),
        with(|options| options.arrows.push((d2, "d3".parse().unwrap()))),
    ]
    .map(|options| game.svg_with(&options).unwrap());
    pictures.sort();
    assert!(pictures.windows(2).all(|pair| pair[0] != pair[1]));
}

#[test]
fn names_and_captions_stay_text() {
    let options = with(|options| options.names = vec!["<b>".into(), "'&\"\0".into()]);
    let svg = game("mill", "", "").svg_with(&options).unwrap();
    let labels = labels(&svg);
    assert!(labels.contains(&"&lt;b&gt;") && labels.contains(&"&#39;&amp;&quot; "), "{labels:?}");
    assert_eq!(labels.last(), Some(&"&lt;b&gt;: Place a man on an empty point."));
}

#[test]
fn wrong_options_are_named() {
    let error = |options| game("mill", "", "").svg_with(&options).unwrap_err().to_string();
    let d4 = "d4".parse().unwrap();
    assert_eq!(error(with(|options| options.marks.push(d4))), "the board has no square d4");
    assert_eq!(error(with(|options| options.arrows.push((d4, d4)))), "the board has no square d4");
    assert!(error(with(|options| options.width = 0)).starts_with("width must be"));
    assert!(error(with(|options| options.names.push("A".into()))).starts_with("names must"));
}
