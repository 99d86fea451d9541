//! Random games in random mixes of the forms that people write.

use deskovky::{Game, MoveKind, Record, read_records};

use super::moves;

const SPECS: [&str; 9] = [
    "nine-mens-morris",
    "mill",
    "sheepfold",
    "wild-kingdom",
    "wild-kingdom(players=3,size=9)",
    "wild-kingdom(players=4)",
    "wild-kingdom(players=4,size=17,den_exit=any)",
    "twelve-mens-morris",
    "lasker-morris",
];
const POINTS: &str = "a7 d7 g7 b6 d6 f6 c5 d5 e5 a4 b4 c4 e4 f4 g4 c3 d3 e3 b2 d2 f2 a1 d1 g1";
const TITLES: [&str; 7] = [
    "Vánoční turnaj",
    "Červený tým – Modrý tým",
    "12. 3. 2026",
    "1. 3. 26",
    "xx99 - pk1985",
    "1. kolo, stůl 4",
    "Finále (odveta) skončilo 1-0",
];
const NOTES: [&str; 4] = ["chyba", "to byl velmi dobrý tah", "weak, very weak", "zbývá 5 minut"];

struct Dice(fastrand::Rng);

impl Dice {
    fn one_in(&mut self, odds: u32) -> bool {
        self.0.u32(..odds) == 0
    }

    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.0.u32(..choices.len() as u32) as usize]
    }
}

/// A game as somebody wrote it down.
struct Sheet {
    dice: Dice,
    game: Game,
    /// Whether notes may name moves, which can leave two readings.
    is_tricky: bool,
    /// The texts that must survive.
    kept: Vec<String>,
}

impl Sheet {
    fn new(seed: u64, is_tricky: bool) -> Self {
        let mut dice = Dice(fastrand::Rng::with_seed(seed));
        let mut game = Game::new(SPECS[seed as usize % SPECS.len()]).unwrap();
        for _ in 0..dice.pick(&[9, 14, 30, 200]) + dice.0.u32(..4) {
            if game.outcome().is_none() {
                game.play(dice.pick(&game.legal_moves())).unwrap();
            }
        }
        Self { dice, game, is_tricky, kept: Vec::new() }
    }

    /// The text of each turn, in rounds, and a move that is legal after each round.
    fn rounds(&mut self) -> Vec<(Vec<String>, String)> {
        let has_points = self.game.info().name == "mill" && self.dice.one_in(4);
        let (bare_throws, capitals, joined) =
            (self.dice.one_in(2), self.dice.one_in(6), self.dice.one_in(2));
        let dash = self.dice.pick(&["-", "-", "–", " - "]);
        let mut rounds: Vec<(Vec<String>, String)> = Vec::new();
        let (mut replay, mut last) = (self.game.clone(), None);
        replay.reset();
        for ply in self.game.history() {
            let seat = replay.whose_turn();
            if last.is_none_or(|(turn, last)| turn != ply.turn && seat <= last) {
                rounds.push(Default::default());
            }
            let (turns, next) = rounds.last_mut().unwrap();
            if last.replace((ply.turn, seat)).is_none_or(|(turn, _)| turn != ply.turn) {
                turns.push(String::new());
            }
            replay.play(ply.mv).unwrap();
            let spell = |mv: deskovky::Move| {
                let mut word = mv.to_string();
                for (number, point) in (1..).zip(POINTS.split(' ')).filter(|_| has_points) {
                    word = word.replace(point, &number.to_string());
                }
                word =
                    word.replace('-', dash).replace("roll", if bare_throws { "" } else { "roll" });
                if capitals { word.to_uppercase() } else { word }
            };
            let turn = turns.last_mut().unwrap();
            let is_joined = turn.is_empty() || (joined && ply.mv.kind() == MoveKind::Remove);
            *turn += if is_joined { "" } else { " " };
            *turn += &spell(ply.mv);
            *turn += if self.dice.one_in(12) { self.dice.pick(&["!", "?!", "??"]) } else { "" };
            *next = replay.legal_moves().first().map_or("nic".into(), |&mv| spell(mv));
        }
        rounds
    }

    fn keep(&mut self, text: &str) -> String {
        self.kept.push(text.into());
        text.into()
    }

    fn note(&mut self, next: &str) -> String {
        let note = match self.is_tricky && self.dice.one_in(2) {
            true => self
                .dice
                .pick(&["lépe @", "@ bylo lepší", "hrozí: @", "pak @ a konec"])
                .replace('@', next),
            false => self.dice.pick(&NOTES).into(),
        };
        self.keep(&note)
    }

    fn table(&mut self) -> String {
        let (left, divider, right) = self.dice.pick(&[
            ("", ";", ""),
            ("", "\t", ""),
            ("| ", " | ", " |"),
            ("\"", "\",\"", "\""),
            ("\"", "\";\"", "\""),
        ]);
        let (has_notes, dot, players) =
            (self.dice.one_in(2), self.dice.pick(&["", "", "."]), self.game.players());
        let mut rows = Vec::new();
        if self.dice.one_in(2) {
            let names = ["Tah"].iter().chain(self.game.player_names()).chain(&["Poznámka"]);
            rows.push(
                names.take(1 + players + usize::from(has_notes)).map(|&name| name.into()).collect(),
            );
        }
        let rounds = self.rounds();
        for (number, (mut cells, next)) in (1..).zip(rounds.clone()) {
            cells.resize(players, String::new());
            cells.insert(0, format!("{number}{dot}"));
            cells.extend(
                has_notes
                    .then(|| if self.dice.one_in(4) { self.note(&next) } else { String::new() }),
            );
            rows.push(cells);
        }
        for number in 1..=self.dice.pick(&[0, 0, 1, 3]) {
            rows.push(vec![
                format!("{}{dot}", rounds.len() + number),
                String::new(),
                String::new(),
            ]);
        }
        rows.iter().map(|cells| format!("{left}{}{right}\n", cells.join(divider))).collect()
    }

    fn list(&mut self) -> String {
        let rounds = self.rounds();
        let has_points = !rounds[0].0[0].contains(char::is_alphabetic);
        let style = self.dice.pick(&["#. ", "#. ", "#.", "#) ", "# ", ""]);
        // Nothing tells a number without a dot from a point, unless the rounds have lines.
        let divider = if has_points && style == "# " {
            "\n"
        } else {
            self.dice.pick(&["\n", "\n", " ", "; ", ", "])
        };
        let mut text = String::from(self.dice.pick(&[
            "",
            "",
            "",
            "Tahy: ",
            "Here is the game that I played yesterday: ",
        ]));
        if has_points && style == "# " {
            text.clear();
        }
        for (number, (turns, next)) in (1..).zip(rounds) {
            text += &format!("{}{}", style.replace('#', &number.to_string()), turns.join(" "));
            if self.dice.one_in(6) {
                let forms = [" {@}", " (@)", " （@）", " ; @", "\n# @", " @", "\n@"];
                let form = self.dice.pick(
                    &forms[..if divider == "\n" { 7 - usize::from(style.is_empty()) } else { 3 }],
                );
                // Prose that starts with a move, right after the others, is that move and a note.
                let next = if form == " @" { "tohle" } else { &next };
                text += &form.replace('@', &self.note(next));
            }
            text += divider;
        }
        text
    }

    fn write(&mut self) -> String {
        let mut text = String::from(if self.dice.one_in(4) { "[Event: \"Klub\"]\n\n" } else { "" });
        for _ in 0..self.dice.pick(&[0, 0, 1, 3]) {
            let title = self.dice.pick(&TITLES);
            text += &(self.keep(title) + self.dice.pick(&["\n", "\n\n"]));
        }
        text += &if self.dice.one_in(2) { self.table() } else { self.list() };
        if self.dice.one_in(3) {
            text +=
                &format!("\n*{}{}", self.dice.pick(&[" ", "\n", "\n\n"]), self.keep("černý vzdal"));
        }
        if self.dice.one_in(6) {
            text = text.lines().map(|line| format!("> {line}\n")).collect();
        }
        text.replace('\n', self.dice.pick(&["\n", "\r\n"]))
    }

    /// Reads the game back, and says why not if it is refused.
    fn check(mut self) -> Result<(), String> {
        let (text, spec) = (self.write(), self.game.spec());
        let record = Record::parse(&text, Some(&spec)).map_err(|why| format!("{why}\n{text}"))?;
        assert_eq!(moves(record.game()), moves(&self.game), "{text}");
        let saved = record.to_string();
        assert!(self.kept.iter().all(|kept| saved.contains(kept)), "{text}\n{saved}");
        assert_eq!(
            Record::parse(record.to_json().unwrap(), None).unwrap().to_string(),
            saved,
            "{text}"
        );
        assert_eq!(Record::parse(&saved, None).unwrap().to_string(), saved, "{text}");
        let trickled: Vec<_> =
            read_records(Trickle(text.as_bytes()), Some(&spec)).unwrap().collect();
        assert!(matches!(&trickled[..], [Ok(one)] if one.to_string() == saved), "{text}");
        Ok(())
    }
}

/// Gives three bytes at a time, so that characters and line ends are cut.
struct Trickle<'a>(&'a [u8]);

impl std::io::Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        self.0.read(&mut buffer[..3])
    }
}

fn sheets() -> u64 {
    std::env::var("DESKOVKY_SHEETS").map_or(400, |sheets| sheets.parse().unwrap())
}

#[test]
fn a_plain_sheet_loads_unless_its_numbers_could_be_points() {
    let refusals = (0..sheets()).filter_map(|seed| Sheet::new(seed, false).check().err());
    let mut wrong: Vec<_> =
        refusals.filter(|why| !why.contains("move numbers or points")).collect();
    wrong.sort_by_key(String::len);
    assert!(
        wrong.is_empty(),
        "{} refused:\n{}",
        wrong.len(),
        wrong[..wrong.len().min(8)].join("\n")
    );
}

#[test]
fn a_sheet_whose_notes_name_moves_gives_the_same_game_or_a_refusal() {
    let loaded = (0..sheets()).filter(|&seed| Sheet::new(seed, true).check().is_ok()).count();
    assert!(loaded as u64 > sheets() * 8 / 10, "only {loaded} were read");
}
