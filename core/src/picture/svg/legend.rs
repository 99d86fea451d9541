//! What stands below the board: a card for each player, then the die and the caption.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::canvas::{Canvas, FAINT_INK, INK, Spot, WIDTH};
use super::figures::figure;
use crate::picture::Scene;
use crate::values::Die;

const CARD_HEIGHT: i32 = 96;
const GAP: i32 = 16;
const LINE_HEIGHT: i32 = 42;

/// SVG does not measure text, so these counts of characters keep it inside the picture.
const LONGEST_NAME: usize = 18;
const LONGEST_LINE: usize = 56;
const MOST_LINES: usize = 6;

impl Canvas {
    pub fn legend(&mut self, scene: &Scene, names: &[&str], caption: &str) {
        let width = (WIDTH - 2 * self.margin - GAP) / 2;
        for (row, pair) in names.chunks(2).enumerate() {
            for (column, name) in pair.iter().enumerate() {
                let corner = (self.margin + column as i32 * (width + GAP), self.height);
                self.card(scene, 2 * row + column, name, corner, width);
            }
            self.height += CARD_HEIGHT + GAP;
        }
        let (table, die) =
            (scene.counter_text(None), scene.latest_turn.iter().find_map(|mv| mv.die()));
        if die.is_some() || !table.is_empty() {
            let (middle, y) = (WIDTH / 2, self.height + LINE_HEIGHT / 2);
            let (spot, anchor) = match die {
                Some(_) => ((middle - 10, y), "start"),
                None => ((middle, y), "middle"),
            };
            self.text(spot, 27, format_args!("text-anchor='{anchor}' fill='{FAINT_INK}'"), &table);
            die.into_iter().for_each(|die| self.die((middle - 50, y), die));
            self.height += LINE_HEIGHT + GAP / 2;
        }
        for line in wrap(caption) {
            self.text((WIDTH / 2, self.height + LINE_HEIGHT / 2), 30, "", &line);
            self.height += LINE_HEIGHT;
        }
        self.height += GAP + GAP / 2;
    }

    fn card(&mut self, scene: &Scene, player: usize, name: &str, (x, y): Spot, width: i32) {
        let style = if scene.stands_out(player) {
            "fill='#fff' stroke='#f08a00' stroke-width='5'"
        } else {
            "fill='#f0e8d5'"
        };
        self.rect(((x, y), (x + width, y + CARD_HEIGHT)), format_args!("rx='18' {style}"));
        let middle = y + CARD_HEIGHT / 2;
        self.stamp((x + 52, middle), 31, figure(scene.piece_kinds[player], Some(player)));
        let counters = scene.counter_text(Some(player));
        let rise = if counters.is_empty() { 0 } else { 17 };
        let name = shorten(name, LONGEST_NAME);
        let size = (width - 112) * 100 / breadth(&name).max(1);
        self.text(
            (x + 102, middle - rise),
            size.min(30),
            "text-anchor='start' font-weight='700'",
            &name,
        );
        let style = format!("text-anchor='start' fill='{FAINT_INK}'");
        self.text((x + 102, middle + 19), 27, style, &counters);
    }

    fn die(&mut self, (x, y): Spot, die: Die) {
        let face = format!("rx='8' fill='#fff' stroke='{INK}' stroke-width='3'");
        self.rect(((x - 21, y - 21), (x + 21, y + 21)), face);
        let pairs = [(11, -11), (11, 11), (11, 0)].into_iter().take(usize::from(die.pips() / 2));
        let middle = (die.pips() % 2 == 1).then_some((0, 0));
        for (right, down) in pairs.flat_map(|(x, y)| [(x, y), (-x, -y)]).chain(middle) {
            self.circle((x + right, y + down), 4, "");
        }
    }
}

/// Roughly how wide bold text is, in hundredths of its size.
fn breadth(text: &str) -> i32 {
    let letter = |c| match c {
        'M' | 'W' | 'm' | 'w' | '\u{2E80}'.. => 105,
        _ if c.is_uppercase() => 78,
        _ => 62,
    };
    text.chars().map(letter).sum()
}

pub(super) fn shorten(text: &str, longest: usize) -> String {
    match text.chars().nth(longest) {
        Some(_) => text.chars().take(longest - 1).chain(['…']).collect(),
        None => text.into(),
    }
}

fn wrap(text: &str) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split_whitespace().take(MOST_LINES * LONGEST_LINE) {
        let is_full = lines.len() == MOST_LINES;
        match lines.last_mut() {
            Some(line) if is_full || line.chars().count() + word.chars().count() < LONGEST_LINE => {
                line.extend([" ", word]);
            }
            _ => lines.push(word.into()),
        }
    }
    lines.iter().map(|line| shorten(line, LONGEST_LINE)).collect()
}
