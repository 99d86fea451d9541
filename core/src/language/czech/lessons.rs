//! Reviews, hints and puzzles, in Czech.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use crate::language::{Harm, Lesson, Merit, PuzzleText, Remark, Slip, Stake, Voice, Win};
use crate::values::{Move, MoveKind, PieceKind};

pub(super) fn lesson(lesson: Lesson, voice: &Voice) -> String {
    match lesson {
        Lesson::Remark(what) => remark(what),
        Lesson::Advice(mv, piece) => advice(mv, piece),
        Lesson::Merit(what) => merit(what),
        Lesson::Puzzle(what) => puzzle(what, voice),
    }
}

/// Such as `třetím tahem`, which is how Czech puzzles count.
fn with_turn(turn: u32) -> String {
    const WORDS: [&str; 10] = [
        "prvním",
        "druhým",
        "třetím",
        "čtvrtým",
        "pátým",
        "šestým",
        "sedmým",
        "osmým",
        "devátým",
        "desátým",
    ];
    match WORDS.get((turn as usize).wrapping_sub(1)) {
        Some(word) => format!("{word} tahem"),
        None => format!("{turn}. tahem"),
    }
}

/// In the accusative.
fn things(stake: Stake, number: u32) -> String {
    let [one, two, few, many] = match stake {
        Stake::Mill => ["mlýnek", "dva", "mlýnky", "mlýnků"],
        Stake::Man => ["figurku", "dvě", "figurky", "figurek"],
        Stake::Wolf => ["vlka", "oba", "vlky", "vlků"],
        Stake::Sheep | Stake::Fold => ["ovečku", "dvě", "ovečky", "oveček"],
        Stake::Predator => ["dravce", "dva", "dravce", "dravců"],
        Stake::Coin => ["minci", "dvě", "mince", "mincí"],
    };
    match number {
        1 => one.into(),
        2 => format!("{two} {few}"),
        3 => format!("tři {few}"),
        4 => format!("čtyři {few}"),
        _ => format!("{number} {many}"),
    }
}

/// An infinitive with its object.
fn gain(stake: Stake, number: u32) -> String {
    let verb = match stake {
        Stake::Mill => "sestavit",
        Stake::Man => "získat",
        Stake::Wolf => "vyřadit",
        Stake::Sheep => "sežrat",
        Stake::Fold => "dovést do ovčince",
        Stake::Predator => "ulovit",
        Stake::Coin => "připravit soupeře o",
    };
    format!("{verb} {}", things(stake, number))
}

fn remark(remark: Remark) -> String {
    let slip = match remark.slip {
        Slip::Mistake => "Chyba.".into(),
        Slip::Blunder => "Hrubá chyba.".into(),
        Slip::MissesWin(Win(None)) => "Tento tah zahazuje výhru.".into(),
        Slip::MissesWin(Win(Some(1))) => "Tento tah zahazuje okamžitou výhru.".into(),
        Slip::MissesWin(Win(Some(turn))) => {
            format!("Tento tah zahazuje výhru. Šlo vyhrát {}.", with_turn(turn))
        }
    };
    let defeat = remark.defeat.map(|Win(turn)| match turn {
        None => "Soupeř si teď může vynutit výhru.".into(),
        Some(0) => "Partie je tím rovnou prohraná.".into(),
        Some(1) => "Soupeř teď může hned vyhrát.".into(),
        Some(turn) => format!("Soupeř teď může vyhrát {}.", with_turn(turn)),
    });
    let better = format!("Lepší bylo {}.", remark.better);
    let sentences = [Some(slip), remark.harm.map(harm), defeat, Some(better)];
    sentences.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

fn harm(harm: Harm) -> String {
    match harm {
        Harm::Loses(stake @ (Stake::Mill | Stake::Predator), number) => {
            format!("Dovoluje soupeři {}.", gain(stake, number))
        }
        Harm::Loses(Stake::Fold, number) => {
            format!("Pouští do ovčince {}.", things(Stake::Fold, number))
        }
        Harm::Loses(stake, number) => format!("Stojí to {}.", things(stake, number)),
        Harm::Misses(stake, number) => format!("Bylo možné {}.", gain(stake, number)),
        Harm::Risks(Stake::Predator) => "Soupeř má teď větší naději ulovit dravce.".into(),
        Harm::Risks(stake) => format!("Může to stát {}.", things(stake, 1)),
        Harm::MissesChance(stake) => format!("Snižuje naději {}.", gain(stake, 1)),
        Harm::Cramps => "Vlastním figurkám zbude méně místa k pohybu.".into(),
        Harm::Weakens => "Vede k horší pozici.".into(),
    }
}

fn advice(mv: Move, piece: Option<PieceKind>) -> String {
    let [from, to] =
        [mv.from_square(), mv.to_square()].map(|at| at.map_or(String::new(), |at| at.to_string()));
    let with = |piece| match piece {
        PieceKind::Man => "figurkou",
        PieceKind::Sheep => "ovečkou",
        PieceKind::Wolf => "vlkem",
        PieceKind::Hunter => "lovcem",
        PieceKind::Predator => "dravcem",
    };
    match (mv.kind(), piece) {
        (MoveKind::Place, _) => format!("Postavte figurku na {to}."),
        (MoveKind::Remove, _) => format!("Odstraňte figurku na {from}."),
        (MoveKind::Jump, _) => format!("Skočte vlkem z {from} na {to}."),
        (MoveKind::Stop, _) => "Dál neskákejte.".into(),
        (MoveKind::Return, _) => format!("Vraťte vlka do hry na {to}."),
        (MoveKind::Shot, _) => format!("Střílejte z {from} na dravce na {to}."),
        (_, Some(piece)) => format!("Táhněte {} z {from} na {to}.", with(piece)),
        (_, None) => "Vynechte tah lovcem.".into(),
    }
}

fn merit(merit: Merit) -> String {
    match merit {
        Merit::OnlyMove => "Jiný tah není možný.".into(),
        Merit::Wins(Win(None)) => "Partie tak zůstane vyhraná.".into(),
        Merit::Wins(Win(Some(1))) => "Tím vyhrajete.".into(),
        Merit::Wins(Win(Some(turn))) => {
            format!("Při správné hře pak vyhrajete nejpozději {}.", with_turn(turn))
        }
        Merit::Resists => {
            "Proti nejlepší hře prohrává každý tah, ale takto vydržíte nejdéle.".into()
        }
        Merit::OnlyDefence => "Každý jiný tah proti nejlepší hře prohrává.".into(),
        Merit::Gains(stake, number) => format!("Můžete tak {}.", gain(stake, number)),
        Merit::Chance(stake, throws) => {
            format!("Máte pak naději {throws} ze 6 {}.", gain(stake, 1))
        }
        Merit::Guards(stake) => match stake {
            Stake::Mill => "Nedovolíte tak soupeři sestavit mlýnek.",
            Stake::Man => "Uchráníte tak své figurky.",
            Stake::Wolf => "Nepřijdete tak o vlka.",
            Stake::Sheep => "Uchráníte tak ovečky před vlky.",
            Stake::Fold => "Nepustíte tak ovečky do ovčince.",
            Stake::Predator => "Další hráč pak má menší naději ulovit dravce.",
            Stake::Coin => "Snížíte tak riziko, že přijdete o minci.",
        }
        .into(),
        Merit::Prepares(stake) => format!("Připravíte si tak možnost {}.", gain(stake, 1)),
        Merit::Threatens(stake) => format!("Hrozíte pak příštím tahem {}.", gain(stake, 1)),
        Merit::Frees => "Získáte tak víc místa k pohybu.".into(),
        Merit::Strengthens => "Získáte tak nejlepší pozici pro další hru.".into(),
    }
}

fn puzzle(text: PuzzleText, voice: &Voice) -> String {
    match text {
        PuzzleText::Task(role, turn) => {
            return format!("Na tahu: {}. Vyhrajte {}.", voice.name(role), with_turn(turn));
        }
        PuzzleText::Right => "Správně! Tento tah vyhrává.",
        PuzzleText::RightSoFar => "Zatím správně. Teď tah dokončete.",
        PuzzleText::Wrong => "Tento tah nevyhrává.",
        PuzzleText::Heading => "Úlohy",
        PuzzleText::Instructions => "V každé pozici vyhrává jediný tah. Najděte ho.",
        PuzzleText::Solutions => "Řešení",
        PuzzleText::DiceDecide => "tato hra nemá úlohy, protože kvůli kostce nelze výhru dokázat",
        PuzzleText::NoneFound => {
            "žádnou úlohu se nepodařilo dokázat: v žádné pozici nevedl k výhře této délky právě \
            jeden tah"
        }
        PuzzleText::NotAPuzzle => {
            "tento záznam není úloha: chybí mu hlavička Solution nebo tahy vedoucí k výhře"
        }
    }
    .into()
}
