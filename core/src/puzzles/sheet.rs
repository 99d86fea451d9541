//! Puzzles on paper.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use super::puzzle::{Puzzle, say};
use crate::dynamic::Game;
use crate::language::{Language, PuzzleText};
use crate::picture::SvgOptions;
use crate::values::{CounterKind, MoveKind};

/// Six puzzles fill a page of A4 or Letter, and the solutions start a page of their own.
const STYLE: &str = "\
@page { margin: 12mm }
body { font: 11pt/1.35 sans-serif; max-width: 180mm; margin: 0 auto; print-color-adjust: exact }
h1, h2 { font-size: 16pt; margin: 4mm 0 1mm }
p { margin: 0 0 3mm }
main { display: grid; grid-template-columns: 1fr 1fr; gap: 4mm 8mm }
figure { margin: 0; break-inside: avoid; text-align: center }
svg { display: block; height: 62mm; width: auto; max-width: 100%; margin: 0 auto 1mm }
section { break-before: page; margin-top: 12mm }
li { margin: 2mm 0 }";

/// One HTML page to print, with a picture and a task for each puzzle, and then the solutions. It
/// needs no other file, and is in the language of the first puzzle.
pub fn puzzle_sheet(puzzles: &[Puzzle]) -> String {
    // A puzzle has no names and no tags, so all this text is the library's own.
    let language = puzzles.first().map_or(Language::default(), |first| first.game().language());
    let [heading, instructions, solutions] =
        [PuzzleText::Heading, PuzzleText::Instructions, PuzzleText::Solutions]
            .map(|text| say(text, language));
    let rules: Vec<String> = puzzles.iter().map(|puzzle| title(puzzle.game())).collect();
    let shared = rules.first().filter(|first| rules.iter().all(|it| it == *first));
    let heading = shared.map_or(heading.clone(), |rules| format!("{heading}: {rules}"));

    let (mut figures, mut lines) = (String::new(), String::new());
    for ((number, puzzle), rules) in (1..).zip(puzzles).zip(&rules) {
        let rules = if shared.is_some() { String::new() } else { format!("<br>{rules}") };
        let (picture, task) = (picture(puzzle), puzzle.task());
        figures += &format!(
            "<figure>{picture}<figcaption><b>{number}.</b> {task}{rules}</figcaption></figure>\n"
        );
        lines += &format!("<li>{}</li>\n", winning_line(puzzle));
    }
    format!(
        "<!DOCTYPE html>\n<html lang=\"{language}\">\n<head>\n<meta charset=\"utf-8\">\n\
        <meta name=\"generator\" content=\"deskovky\">\n\
        <meta name=\"viewport\" content=\"width=device-width\">\n<title>{heading}</title>\n\
        <style>\n{STYLE}\n</style>\n</head>\n<body>\n<h1>{heading}</h1>\n<p>{instructions}</p>\n\
        <main>\n{figures}</main>\n<section>\n<h2>{solutions}</h2>\n<ol>\n{lines}</ol>\n</section>\n\
        </body>\n</html>\n"
    )
}

/// The name of a game's rules. Only its spec says all about unusual ones.
fn title(game: &Game) -> String {
    let (info, spec) = (game.info(), game.spec());
    match info.presets.iter().find(|preset| preset.spec == spec) {
        Some(preset) => preset.title.into(),
        None if spec == info.name => info.title.into(),
        None => spec,
    }
}

/// The legend would only repeat the task, unless there is something off the board.
fn picture(puzzle: &Puzzle) -> String {
    let legend =
        puzzle.game().counters().iter().any(|it| it.kind != CounterKind::Eaten && it.value > 0);
    let options = SvgOptions { legend, ..SvgOptions::default() };
    puzzle.game().svg_with(&options).expect("these options suit every game")
}

/// The turns of the win, with the solution in bold.
fn winning_line(puzzle: &Puzzle) -> String {
    let (mut text, mut turn) = (String::from("<b>"), None);
    for (index, ply) in puzzle.won().history().enumerate() {
        if index == puzzle.solution().len() {
            text += "</b>";
        }
        text += match turn.replace(ply.turn) {
            None => "",
            Some(last) if last != ply.turn => ", ",
            Some(_) if ply.mv.kind() == MoveKind::Remove => "",
            Some(_) => " ",
        };
        text += &ply.mv.to_string();
    }
    if puzzle.won().history().len() == puzzle.solution().len() { text + "</b>" } else { text }
}
