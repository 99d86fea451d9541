//! Faults in specs and position text, in Czech.

use alloc::format;
use alloc::string::String;

use super::grammar::{FIGURES, SQUARES, counted};
use crate::language::{Message, Part, SetupFault, Voice};

pub(super) fn fault(fault: &SetupFault, voice: &Voice) -> String {
    use SetupFault::*;
    let part = |&it| part(it, voice);
    let side = |&role| voice.role(role).to_lowercase();
    match fault {
        NoGame { found, known } => {
            format!("hra {found} neexistuje; na výběr jsou {}", known.join(", "))
        }
        NoOption { game, found, known } => {
            format!("hra {game} nemá volbu {found}; na výběr jsou {}", known.join(", "))
        }
        Unclosed => "chybí pravá závorka".into(),
        AfterOptions => "za pravou závorkou už nesmí nic být".into(),
        NoOptionPair(found) => format!("místo {found} má být volba ve tvaru název=hodnota"),
        BadValue { option, values, found } => {
            format!("volba {option} má být {}, ne {found}", values.worded("až", "nebo"))
        }
        SetTwice(option) => format!("volba {option} je zadána dvakrát"),
        Disagree { option: (option, value), other: (other, implied), asked } => {
            format!("volba {option}={value} znamená {other}={implied}, ne {other}={asked}")
        }

        Missing(it) => format!("chybí údaj „{}“", part(it)),
        NothingMayFollow(it) => format!("za údajem „{}“ už nesmí nic být", part(it)),
        BadNumber { part: it, most, found } => {
            format!("údaj „{}“ má být 0 až {most}, ne {found}", part(it))
        }
        BadWord { part: it, words, found } => {
            format!("údaj „{}“ má být {}, ne {found}", part(it), words.join(" nebo "))
        }
        MissingRank(rank) => format!("chybí {rank}. řada"),
        BadRank { rank, points, found } => {
            format!("{rank}. řada má mít {}, ne {found}", counted(*points as u32, SQUARES))
        }
        BadSymbol { symbols: [a, b], found } => format!("místo {found} má být {a}, {b} nebo tečka"),
        ExtraRank => "tolik řad hrací plocha nemá".into(),

        NobodyHasThreeMen => "ani jeden hráč nemá tři figurky".into(),
        RemovalAfterLoss => "má se odstranit figurka, ale jeden z hráčů už prohrál".into(),
        RemovalWithoutMill => "má se odstranit figurka, ale hráč na tahu nemá mlýnek".into(),
        RemovalOfNothing => "má se odstranit figurka, ale žádnou odstranit nelze".into(),
        TooManyMen { role, men, most } => format!(
            "{} má na ploše a v ruce {}, ale hraje se jen s {most}",
            side(role),
            counted(*men, FIGURES)
        ),
        BarsAreOff => "s volbou reform_delay=false se smí obnovit každý mlýnek".into(),
        BarredWithHand(role) => {
            format!("{} má zrušený mlýnek, a přitom ještě figurky v ruce", side(role))
        }
        BadMill(found) => {
            format!("místo {found} mají být oba konce mlýnku podle abecedy, například a1g1")
        }
        BarsOutOfOrder => "zrušené mlýnky mají být seřazeny podle abecedy".into(),
        BarsApart => "zrušené mlýnky musí mít společné pole".into(),

        TooManySheep => "oveček je víc než dvacet".into(),
        TooManyWolves => "vlků je víc než dva".into(),
        WolvesNeverLeave => "s volbou missed_jump=illegal vlk ze hry nikdy nevypadne".into(),
        NoWolfOut => "žádný vlk není mimo hru, takže se nemá kdo vracet".into(),
        NoWolf(point) => format!("na {point} nestojí vlk"),
        WolfCannotJump(point) => format!("vlk na {point} nemá kam skočit"),
        SheepInMidTurn => "rozehraný tah mohou mít jen vlci".into(),
        DueAfterEnd => "tah je rozehraný, ale hra už skončila".into(),

        PlayerCount { found, players } => format!("hráči mají být {players}, ne {found}"),
        TooManyCoins(most) => format!("mincí je víc než {most}"),
        MoverHasLeft => "hráč na tahu už ze hry odstoupil".into(),
        CoinsWithoutHunters => "kdo má mince, musí mít tři lovce".into(),
        HuntersWithoutCoins => "kdo nemá mince, nemá ani lovce".into(),
        NotThreeHunters => "hráč má buď tři lovce, nebo žádného".into(),
        TooManySquares(most) => {
            format!("tento seznam smí mít nejvýš {}", counted(*most as u32, SQUARES))
        }
        SquaresOutOfOrder => "pole mají být seřazena podle sloupce a potom podle řady".into(),
        TwoFigures(square) => format!("na {square} stojí dvě figurky"),
        HunterInDen => "lovec stojí v doupěti".into(),
        HunterInForeignCamp => "lovec stojí na cizím východisku".into(),
        PredatorOffTrail => "dravec může stát jen v lichém sloupci a liché řadě".into(),
        PredatorInCamp => "dravec stojí na východisku některého z hráčů".into(),
        PredatorCount(total) => format!("volní a ulovení dravci mají být celkem 4, ne {total}"),
        BadDue(found) => {
            format!("místo {found} má být -, march:N:pole, throw, predator:N nebo shot:e5*e9")
        }
        IllegalShot(why) => format!("takto střílet nelze: {}", voice.say(&Message::Why(*why))),
        NoHunter(square) => format!("hráč na tahu nemá na {square} lovce"),
        HunterTwice => "jeden lovec je uveden dvakrát".into(),
        MarchWithoutHunter => "u rozehraného tahu chybí lovec, který už šel".into(),
        MarchStuck => "tah lovců nelze dokončit".into(),
        NoLastGainer => "chybí hráč, který získal posledního dravce".into(),
        GainerHasNothing => "hráč, který měl získat posledního dravce, žádného nemá".into(),
    }
}

fn part(part: Part, voice: &Voice) -> String {
    let side = |role| voice.role(role).to_lowercase();
    let name = match part {
        Part::Board => "hrací plocha",
        Part::SideToMove => "strana na tahu",
        Part::Due => "rozehraný tah",
        Part::QuietCount => "tahy bez pokroku",

        Part::Hand(role) => return format!("figurky v ruce ({})", side(role)),
        Part::RemovalMark => "odstranění figurky",
        Part::BarredMills(role) => return format!("zrušené mlýnky ({})", side(role)),

        Part::Players => "hráči",
        Part::Predators => "dravci",
        Part::Bank => "bank",
        Part::PlayerToMove => "hráč na tahu",
        Part::LastGainer => "kdo získal posledního dravce",
        Part::Hunters => "lovci",
        Part::Coins => "mince",
        Part::PredatorsGained => "získaní dravci",
        Part::Hunter => "lovec",
        Part::Target => "cíl",
        Part::SquaresToGo => "zbývající pole",
        Part::MarchedHunters => "lovci, kteří už šli",
    };
    name.into()
}
