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

/// After a change to the renderer, run this with `REDRAW=1`, and look at the files in a browser.
#[test]
fn the_pictures_in_the_docs_are_fresh() {
    for (spec, moves) in [
        (
            "mill",
            "d2 d6 a4 f4 c4 b4 f2 b2 b6 d1 e4 g1 a1 a7 g7 e5 d5 c5 g4 e3 d2-d3 a7-d7 f2-d2 \
             f4-f2 e4-f4 e5-e4 a4-a7 d6-f6 d5-e5 f6-d6 e5-d5 b4-a4 b6-b4 e4-e5 b4-b6 e5-e4 \
             b6-b4 d6-f6 c4-c3 c5-c4 d5-c5 e4-e5 c5-d5 f6-d6 f4-e4 f2-f4 d2-f2 b2-d2 b4-b2 \
             a4-b4 a7-a4 b4-b6 b2-b4 d7-a7 g7-d7 f4-f6 xe4",
        ),
        (
            "sheepfold",
            "d4-d5 c5-d6 d5-c5 e5-d4 c5-c6 d4-d5 c6-c7 d6-e6 f4-f5 e6-e5 f5-g5 d5-c5 f3-f4 \
             e5-f5 e4-d4 f5xf3 d4-e5 c5-d6 c3-d4 d6xf4 d4-d5 f4-e5 c4-c5 e5-d6 e3-d4 f3-e3 \
             c2-c3 e3-f4 d2-c2 f4-e4 c3-c4 e4-e3 d3-c3 e3-f3 c5-c6 f3-e3 c4-c5 e3-f3 d1-d2 \
             d6-d7 c5-d6 f3-f4 d4-c5 f4-e5 g4-f4 e5-e4 f4-f5 d7-e7 d2-e3 e7-e6 c1-d2 e4-d4 \
             e1-d1 e6-e5 g3-g4 e5-e6 b4-a5 e6-e5 a3-b4 e5-e6 b4-b5 d4-e5 e3-d4 e5-e4 d4-c4 \
             e4-e3 d1-e1 e3xc1",
        ),
        (
            "wild-kingdom(players=4)",
            "b2-d4 c1-c2 roll3 g7>e9 a11-a10 b12-d10 roll6 e9>c9 m11-m10 k13-i11 roll2 c9>a7 \
             m3-m4 k1-k2 l2-m2 roll4 g7>i9 c2-c1 d4-f6 roll5 a7>c5 a10-b10 c13-c12 d10-d9 roll2 \
             i9>g7 i11*c5 roll6 m4-l4 m2-m3 k2-j3 roll4 g7>i9 f6*i9 roll5 d9*i9 roll4 m10-m9 \
             l12-l13 i11-j10 roll3 i9>g11 m3-m5 j3-i4 roll6 g7>i7",
        ),
    ] {
        let game = game(spec, "", moves);
        let path =
            format!("{}/../docs/images/{}.svg", env!("CARGO_MANIFEST_DIR"), game.info().name);
        if std::env::var_os("REDRAW").is_some() {
            std::fs::write(&path, game.svg()).unwrap();
        }
        assert!(std::fs::read_to_string(&path).unwrap() == game.svg(), "{path} is stale");
    }
}
