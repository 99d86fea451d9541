//! Czech, in the words of the leaflets.

mod grammar;
mod lessons;
mod options;
mod records;
mod referee;
mod setup;
mod tables;

use alloc::format;
use alloc::string::String;

use self::grammar::{Forms, SQUARES, capitalised, counted, does, wins};
use super::catalogue::GameWords;
use super::{Deed, Fault, Happening, Message, Role, Voice, Wanted, Why, Wording, list};
use crate::values::{Counter, CounterKind, EndReason, Phase, Subject};

/// "Doupě" and "dravec" share their initial.
pub(super) const WORDING: Wording = Wording {
    tag: "cs",
    games: GAMES,
    levels: ["Nováček", "Začátečník", "Mírně pokročilý", "Pokročilý", "Expert", "Mistr"],
    role,
    den_letter: '#',
    predator_letter: 'D',
    computer: "počítač",
    say,
};

const COINS: Forms = ["# mince", "# mince", "# mincí"];
const COINS_LEFT: Forms = ["zbývá # mince", "zbývají # mince", "zbývá # mincí"];
const PREDATORS: Forms = ["# dravec", "# dravci", "# dravců"];

fn face(pips: u8) -> &'static str {
    ["jednička", "dvojka", "trojka", "čtyřka", "pětka", "šestka"][usize::from(pips - 1)]
}

fn role(role: Role) -> &'static str {
    match role {
        Role::White => "Bílý",
        Role::Black => "Černý",
        Role::Sheep => "Ovečky",
        Role::Wolves => "Vlci",
        Role::Red => "Červený",
        Role::Blue => "Modrý",
        Role::Green => "Zelený",
        Role::Yellow => "Žlutý",
    }
}

fn say(message: &Message, voice: &Voice) -> String {
    match message {
        Message::Deed(role, what) => deed(*role, *what, voice),
        Message::Happening(what) => happening(*what),
        Message::Why(rule) => why(*rule, voice),
        Message::Fault(what) => fault(what, voice),
        Message::Prompt(phase) => prompt(*phase).into(),
        Message::Result { winners, reason } if winners.is_empty() => {
            format!("Remíza. {}", end(*reason))
        }
        Message::Result { winners, reason } => {
            format!("{}. {}", capitalised(&wins(winners, voice)), end(*reason))
        }
        Message::Count(counter) => count(*counter),
        Message::Unowned => "Stůl".into(),
        Message::Setup(what) => setup::fault(what, voice),
        Message::Ruling(what) => referee::ruling(what, voice),
        Message::Record(what) => records::fault(what, voice),
        Message::TablesFault(what) => tables::fault(what),
        Message::Lesson(what) => lessons::lesson(**what, voice),
        Message::Evaluation => "Hodnocení".into(),
        Message::Verbatim(text) => text.clone(),
    }
}

fn deed(role: Role, deed: Deed, voice: &Voice) -> String {
    use Deed::*;
    let sentence = |verb| format!("{}.", capitalised(&does(role, verb, voice)));
    let clause = match deed {
        Resigns => return sentence(["se vzdává", "se vzdávají"]),
        TimesOut => return sentence(["prohrává na čas", "prohrávají na čas"]),
        Leaves => return sentence(["odstupuje ze hry", "odstupují ze hry"]),
        Throws(die) => format!("padla {}", face(die.pips())),

        Places(point) => format!("nová figurka na {point}"),
        HasInHand(0) => "v ruce už není žádná figurka".into(),
        HasInHand(men) => counted(
            men,
            ["v ruce zbývá # figurka", "v ruce zbývají # figurky", "v ruce zbývá # figurek"],
        ),
        Slides(from, to) => format!("figurka táhne z {from} na {to}"),
        Flies(from, to) => format!("figurka táhne mimo čáry z {from} na {to}"),
        BreaksMill(a, b) => format!("mlýnek {a}-{b} je zrušen a příštím tahem se nesmí obnovit"),
        CompletesMill(a, b) => format!("mlýnek {a}-{b} je sestaven"),
        Removes(point) => format!("soupeřova figurka na {point} jde ze hry"),

        Marches(from, to) => format!("lovec jde z {from} na {to}"),
        Passes => "lovci nemají kudy jít, a tak svůj tah vynechávají".into(),
        Shoots { from, to, needs } => {
            format!("lovec střílí z {from} na {to} a musí padnout {}", face(needs))
        }
        PaysCoin { left: 0 } => "poslední mince jde do banku".into(),
        PaysCoin { left } => format!("jedna mince jde do banku, {}", counted(left, COINS_LEFT)),
        PaysFine { left: 0 } => "poslední mince padla na pokutu".into(),
        PaysFine { left } => format!("pokuta jedné mince, {}", counted(left, COINS_LEFT)),
        ForfeitsCoins(coins) => counted(
            coins,
            ["# mince jde do banku", "# mince jdou do banku", "# mincí jde do banku"],
        ),
        GainsPredator { total } => format!("nový úlovek, celkem {}", counted(total, PREDATORS)),
        HunterEaten(at, to) => format!("lovec na {at} je sežrán a vrací se na {to}"),
        HunterShot(at, to) => format!("lovec na {at} je zasažen a vrací se na {to}"),
        GoesBroke => "mince došly a lovci odstupují ze hry".into(),
        HunterLeaves(square) => format!("lovec opouští pole {square}"),
    };
    format!("{}: {clause}.", voice.name(role))
}

fn happening(happening: Happening) -> String {
    use Happening::*;
    match happening {
        DrawAgreed => "Nabídka remízy je přijata.".into(),

        NothingToRemove => "Žádnou soupeřovu figurku nelze odstranit.".into(),

        SheepSteps(from, to) => format!("Ovečka jde z {from} na {to}."),
        WolfSteps(from, to) => format!("Vlk jde z {from} na {to}."),
        WolfJumps(from, to) => format!("Vlk skáče z {from} na {to}."),
        SheepEaten(point) => format!("Ovečka na {point} je sežraná."),
        WolfMissedJump(point) => format!("Vlk na {point} zapomněl skákat a vypadává ze hry."),
        WolfBrokeChain(point) => format!("Vlk na {point} nedokončil skákání a vypadává ze hry."),
        WolfReturns(point) => format!("Vlk se vrací do hry na {point}."),
        SheepEatenSoFar(sheep) => counted(
            sheep,
            ["Stádu chybí # ovečka.", "Stádu chybějí # ovečky.", "Stádu chybí # oveček."],
        ),
        WolvesOut(0) => "Oba vlci jsou ve hře.".into(),
        WolvesOut(1) => "Jeden vlk je mimo hru.".into(),
        WolvesOut(_) => "Oba vlci jsou mimo hru.".into(),

        PredatorMoves(from, to) => format!("Dravec běží z {from} na {to}."),
        PredatorGoesHome(square) => format!("Dravec se z {square} vrací do doupěte."),
        PredatorTrapped(square) => format!("Dravec na {square} se ocitl v pasti."),
        PredatorShot(square) => format!("Dravec na {square} je zastřelen."),
        NearerPredatorShot(square) => {
            format!("Rána nedolétla k cíli, ale zasáhla bližšího dravce na {square}.")
        }
        ShotMisses => "Rána šla vedle.".into(),
        BankHolds(coins) => {
            counted(coins, ["V banku je # mince.", "V banku jsou # mince.", "V banku je # mincí."])
        }
    }
}

fn why(why: Why, voice: &Voice) -> String {
    use Why::*;
    match why {
        GameOver => "hra už skončila".into(),
        OtherGame => "patří k jiné hře nebo k plánu jiné velikosti".into(),
        AlreadyResigned(role) => does(role, ["už nehraje", "už nehrají"], voice),
        OffBoard(square) => format!("pole {square} na hrací ploše není"),
        Occupied(square) => format!("pole {square} je obsazené"),
        NoPiece(square) => format!("na {square} nic nestojí"),
        DieDue => "nejdřív je třeba hodit kostkou".into(),
        TurnIsOver => "na tahu by už byl další hráč".into(),
        NoDieDue => "teď se kostkou nehází".into(),

        NoMan(point) => format!("na {point} nestojí žádná figurka"),
        OpponentsMan(point) | OpponentsPiece(point) => format!("figurka na {point} je soupeřova"),
        NotNeighbours(a, b) => format!("{a} a {b} nejsou sousední pole na jedné čáře"),
        MustPlace => "nejdřív je třeba nasadit všechny figurky z ruky".into(),
        HandEmpty(role) => does(role, ["už nemá v ruce žádnou figurku"; 2], voice),
        RemovalDue => "nejdřív je třeba odstranit soupeřovu figurku".into(),
        NoRemovalDue => "figurka se odstraňuje jen po sestavení mlýnku".into(),
        OwnMan(point) => format!("figurka na {point} je vlastní, ne soupeřova"),
        ManInMill(point) => format!("figurka na {point} stojí v mlýnku"),
        BarredMill(_, a, b) => {
            format!("mlýnek {a}-{b}, zrušený minulým tahem, se ještě nesmí obnovit")
        }

        NoLine(from, to) => format!("z {from} na {to} nevede linie pro takový tah"),
        SheepCannotGoBack => "ovečka nesmí couvat".into(),
        SheepCannotJump => "ovečka nesmí skákat".into(),
        NoSheepToJump(point) => format!("na {point} není ovečka, kterou by šlo přeskočit"),
        JumpCompulsory(point) => format!("vlk na {point} může skákat a skok je povinný"),
        ChainInProgress(point) => format!("vlk na {point} ještě nedoskákal"),
        NoChain => "žádný vlk právě neskáče".into(),
        ReturnDue => "nejdřív se musí vlk vrátit do hry".into(),
        NoReturnDue => "žádný vlk se teď do hry nevrací".into(),

        NotYourHunter(square) => format!("figurka na {square} není vlastní lovec"),
        NotStraight(a, b) => format!("{a} a {b} neleží na jedné přímce"),
        MarchTooLong(left) => format!("lovci smějí jít už jen o {}", counted(left, SQUARES)),
        AlreadyMarched(square) => format!("lovec na {square} už v tomto tahu šel"),
        PathBlocked(square) => format!("v cestě stojí figurka na {square}"),
        HunterInDen => "lovec nesmí do doupěte".into(),
        ForeignCamp(square) => format!("pole {square} patří k cizímu východisku"),
        MarchCannotBeCompleted => "tah lovců by pak nešlo dokončit".into(),
        MarchInProgress => "nejdřív je třeba dokončit tah lovců".into(),
        MarchPossible => "lovci mají kudy jít".into(),
        PredatorMoveDue => "nejdřív je třeba pohnout dravcem".into(),
        NoPredatorMoveDue => "dravec se pohybuje až po tahu lovců a hodu kostkou".into(),
        NoPredator(square) => format!("na {square} nestojí žádný dravec"),
        NotAsThrown(die) => format!("{} tam dravce neposílá", face(die.pips())),
        PredatorCanMove(square) => {
            format!("dravec na {square} se může posunout podle hodu, a tak se do doupěte nevrací")
        }
        PredatorInDen => "dravec v doupěti se střílet nesmí".into(),
        OutOfRange(far) => format!("cíl je {} daleko a dostřel je šest", counted(far, SQUARES)),
    }
}

fn fault(fault: &Fault, voice: &Voice) -> String {
    use Fault::*;
    match fault {
        CannotPlay(mv, rule) => format!("tah {mv} nelze zahrát: {}", why(*rule, voice)),
        CannotRoll(rule) => format!("nelze hodit kostkou: {}", why(*rule, voice)),
        CannotResign(rule) => format!("nelze se vzdát: {}", why(*rule, voice)),
        CannotAgree(rule) => format!("nelze dohodnout remízu: {}", why(*rule, voice)),
        NothingToUndo => "není žádný tah, který by šlo vzít zpět".into(),
        NothingToRedo => "není žádný tah, který by šlo zopakovat".into(),
        Cancelled => "výpočet byl přerušen".into(),
        CannotRead(cause) => format!("nelze číst: {cause}"),
        BadText { subject, line, column, cause } => {
            let text = match subject {
                Subject::Spec => "v zadání hry",
                Subject::Position => "v zápisu pozice",
                Subject::Move => "v zápisu tahu",
                Subject::Square => "v názvu pole",
                Subject::Record => {
                    return format!("chyba v záznamu na řádku {line} ve sloupci {column}: {cause}");
                }
            };
            format!("chyba {text} u {column}. znaku: {cause}")
        }
        Expected { wanted, found } => match wanted {
            Wanted::Square => format!("místo {found} má být pole, například d2"),
            Wanted::Throw => format!("místo {found} má být hod od 1 do 6"),
            Wanted::MoveSuchAs(moves) => {
                format!("místo {found} má být tah, například {}", list(moves, "nebo"))
            }
        },
        NoPoint(square) => why(Why::OffBoard(*square), voice),
        NameTooLong(name, most) => format!("jméno {name} je delší než {most} znaků"),
        NameHasControl(name, control) => {
            format!("jméno {name} obsahuje řídicí znak U+{:04X}", u32::from(*control))
        }
        NoSuchLevel(name, least, most) => {
            format!("počítačový hráč {name} neexistuje: úrovně jsou {least} až {most}")
        }
    }
}

fn prompt(phase: Phase) -> &'static str {
    match phase {
        Phase::Over => "Hra skončila.",
        Phase::Place => "Postavte figurku na volné pole.",
        Phase::PlaceOrSlide => "Postavte novou figurku, nebo táhněte na sousední pole.",
        Phase::Slide => "Táhněte figurkou na volné sousední pole.",
        Phase::Fly => "Táhněte figurkou odkudkoli kamkoli, i mimo čáry.",
        Phase::Remove => "Odstraňte soupeřovu figurku.",
        Phase::MoveSheep => "Táhněte ovečkou dopředu nebo do strany.",
        Phase::MoveWolf => "Táhněte vlkem, nebo přeskočte ovečku.",
        Phase::JumpAgain => "Skočte stejným vlkem znovu.",
        Phase::ReturnWolf => "Vraťte vlka na kterékoli volné pole.",
        Phase::MarchOrShoot => "Táhněte lovci celkem o tři pole, nebo střílejte.",
        Phase::PassOrShoot => "Lovci nemají kudy jít. Vynechte tah lovců, nebo střílejte.",
        Phase::FinishMarch => "Pokračujte v tahu dalším lovcem.",
        Phase::RollForPredator => "Hoďte kostkou pro pohyb dravce.",
        Phase::MovePredator => "Pohněte dravcem podle hodu.",
        Phase::RollForShot => "Hoďte kostkou pro výstřel.",
    }
}

fn end(reason: EndReason) -> &'static str {
    match reason {
        EndReason::NoProgress => "Partie se příliš dlouho nehnula z místa.",
        EndReason::Repetition => "Stejná pozice se opakovala příliš často.",
        EndReason::TwoMen => "Soupeři zůstaly jen dvě figurky.",
        EndReason::Blocked => "Soupeř nemá kam táhnout.",
        EndReason::TooFewSheep => "Zbylo příliš málo oveček.",
        EndReason::FoldFilled => "Ovečky zaplnily ovčinec.",
        EndReason::WolvesGone => "Ve hře nezůstal žádný vlk.",
        EndReason::WolvesBlocked => "Vlci nemají kam táhnout.",
        EndReason::SheepBlocked => "Ovečky nemají kam táhnout.",
        EndReason::AllTaken => "Všichni dravci jsou uloveni.",
        EndReason::NoCoins => "Nikdo už nemá žádnou minci.",
        EndReason::Resigned => "Soupeř partii vzdal.",
        EndReason::TimedOut => "Soupeři vypršel čas.",
        EndReason::Agreed => "Hráči se na výsledku dohodli.",
    }
}

fn count(Counter { kind, value, .. }: Counter) -> String {
    match kind {
        CounterKind::Hand => format!("v ruce {value}"),
        CounterKind::Eaten => format!("sežráno {value}"),
        CounterKind::Out => format!("mimo hru {value}"),
        CounterKind::Coins => counted(value, COINS),
        CounterKind::Predators => counted(value, PREDATORS),
        CounterKind::Bank => format!("v banku {}", counted(value, COINS)),
    }
}

#[rustfmt::skip]
const GAMES: &[GameWords] = &[
    GameWords {
        name: "mill",
        title: "Mlýn",
        description: "Sestavujte mlýnky a berte soupeři figurky, dokud mu nezůstanou jen dvě.",
        rules: "Hráči střídavě stavějí figurky na volná pole. Potom táhnou po čáře na volné \
            sousední pole.\n\
            Tři figurky stejné barvy v jedné řadě tvoří mlýnek. Kdo ho sestaví, odstraní soupeřovu \
            figurku, která v mlýnku nestojí.\n\
            Prohrává ten, komu zůstanou jen dvě figurky, nebo ten, kdo nemá kam táhnout.",
        chosen_rules: options::mill,
        presets: &[
            ("nine-mens-morris", "Mlýn s devíti figurkami"),
            ("twelve-mens-morris", "Mlýn s dvanácti figurkami"),
            ("lasker-morris", "Laskerův mlýn"),
        ],
        options: &[
            ("men", "Figurky", "S kolika figurkami každý hráč začíná.", &[]),
            ("fly_at", "Tahy mimo čáry", "Kdo má nejvýš tolik figurek, táhne mimo čáry, odkudkoli kamkoli; 0 znamená nikdy.", &[]),
            ("reform_delay", "Povinný mezitah", "Mlýnek zrušený tahem se nesmí obnovit hned příštím tahem.", &[]),
            ("remove_from_mills", "Braní z mlýnků", "Zda se smí odstranit figurka z mlýnku, když v mlýncích stojí všechny.", &["Nikdy", "Když jiná není"]),
            ("quiet_limit", "Tahy bez pokroku", "Po kolika tazích bez nasazení nebo odstranění figurky je remíza; 0 znamená bez omezení.", &[]),
            ("repetitions", "Opakování", "Kolikátý výskyt stejné pozice znamená remízu; 0 pravidlo vypíná.", &[]),
            ("diagonals", "Úhlopříčky", "Rohy čtverců spojují čtyři další čáry, pro tahy i pro mlýnky.", &[]),
            ("early_slides", "Tahy při nasazování", "Kdo má figurky v ruce, smí místo nasazení táhnout.", &[]),
        ],
    },
    GameWords {
        name: "sheepfold",
        title: "Ovčinec",
        description: "Dvacet oveček se snaží zaplnit ovčinec a dva vlci je chtějí sežrat dřív.",
        rules: "Všechny figurky se pohybují po liniích. Ovečka jde o krok dopředu, šikmo dopředu \
            nebo do strany a nesmí couvat.\n\
            Vlk jde o krok kterýmkoli směrem, nebo přeskočí ovečku na volné pole za ní a sežere \
            ji. Může-li skákat dál, skáče hned.\n\
            Ovečky vyhrají, když zaplní všech devět polí ovčince nebo když žádný vlk nemůže \
            táhnout. Vlci vyhrají, když nemohou táhnout ovečky.",
        chosen_rules: options::sheepfold,
        presets: &[],
        options: &[
            ("first", "První tah", "Která strana začíná.", &["Ovečky", "Vlci"]),
            ("missed_jump", "Zapomenutý skok", "Zda vlk za vynechaný skok vypadne ze hry, nebo skok vynechat vůbec nesmí.", &["Vlk vypadne", "Není dovolen"]),
            ("min_sheep", "Potřebné ovečky", "Vlci vyhrají, když oveček zbývá méně než tolik.", &[]),
            ("quiet_limit", "Tahy bez pokroku", "Po kolika tazích bez skoku nebo kroku ovečky vpřed hra končí; 0 znamená bez omezení.", &[]),
            ("no_progress", "Hra bez pokroku", "Zda hru bez pokroku vyhrávají vlci, nebo končí remízou.", &["Vyhrají vlci", "Remíza"]),
        ],
    },
    GameWords {
        name: "wild-kingdom",
        title: "Království divočiny",
        description: "Dva až čtyři hráči střílejí a chytají do pastí čtyři dravce, které vede kostka.",
        rules: "Hráč buď táhne lovci, nebo střílí. Lovci jdou přímo nebo úhlopříčně celkem o tři \
            pole, která lze mezi ně libovolně rozdělit.\n\
            Po tahu lovců hráč hodí kostkou a pohne dravcem o dvě pole k východisku nebo k hraně \
            s hozeným číslem. Dravec na východisku je v pasti a patří jeho majiteli. Lovec, na \
            kterého dravec doběhne, se vrací na východisko a jeho majitel platí minci.\n\
            Výstřel stojí minci a zasáhne, když padne vzdálenost dravce. Za zasaženého lovce je \
            pokuta jedné mince. Dravec v doupěti se střílet nesmí.\n\
            Kdo nemá mince, odstupuje. Vyhrává, kdo získá nejvíc dravců.",
        chosen_rules: options::wild_kingdom,
        presets: &[],
        options: &[
            ("players", "Hráči", "Počet hráčů.", &[]),
            ("camps", "Východiska", "Východisko každého hráče v pořadí tahů; není-li zadáno, 24, 234 nebo 2345.", &[]),
            ("size", "Velikost plánu", "Kolik polí má strana herního plánu.", &[]),
            ("coins", "Mince", "S kolika mincemi každý hráč začíná.", &[]),
            ("edges", "Očíslované hrany", "Při čtyřech vede jednička nahoru či dolů a šestka do stran; při dvou jednička nahoru a šestka dolů.", &["Čtyři", "Dvě"]),
            ("tiebreak", "Při shodě", "Zda mezi hráči se stejným počtem dravců rozhodují mince na konci hry.", &["Společná výhra", "Rozhodují mince"]),
            ("quiet_limit", "Tahy bez pokroku", "Po kolika tazích bez zaplacené mince nebo získaného dravce hra končí; 0 znamená bez omezení.", &[]),
            ("den_exit", "Odchod z doupěte", "Zda dravec vystupuje z doupěte podle hodu, nebo libovolným směrem.", &["Podle hodu", "Libovolným směrem"]),
        ],
    },
    #[cfg(test)]
    GameWords {
        name: "noughts",
        title: "Piškvorky",
        description: "Vyhrává, kdo má první tři v řadě.",
        rules: "Hráči střídavě označují pole.",
        chosen_rules: |_| alloc::vec::Vec::new(),
        presets: &[],
        options: &[],
    },
];
