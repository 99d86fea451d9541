//! The faults of saved games, in Czech.

use alloc::format;
use alloc::string::String;

use crate::language::{JsonFault, Quoted, Reading, RecordFault, Voice};
use crate::values::Subject;

pub(super) fn fault(fault: &RecordFault, voice: &Voice) -> String {
    use RecordFault::*;
    match fault {
        TooManyMebibytes(most) => format!("záznam smí mít nejvýše {most} MiB"),
        TooManyMoves(most) => format!("záznam smí mít nejvýše {most} tahů"),
        GameTooLong { moves, most } => {
            format!("záznam smí mít nejvýše {most} tahů a tato partie jich má {moves}")
        }
        TooDeep(most) => format!("záznam smí mít nejvýše {most} úrovní vnoření"),
        TooManyTags(most) => format!("záznam smí mít nejvýše {most} volných hlaviček"),
        TagTooLong(name, most) => format!("hlavička {name} je delší než {most} znaků"),
        NotInEncoding(name) if cfg!(feature = "encodings") => format!(
            "tento řádek není v kódování {name}: uložte soubor v UTF-8, nebo jeho kódování, \
             například windows-1250, zadejte volbou encoding= či --encoding"
        ),
        NotInEncoding(name) => {
            format!("tento řádek není v kódování {name}: uložte soubor v {name}")
        }
        NoGame => "není v něm žádná partie".into(),
        OnlyText(found) => format!("místo {} mají být hlavičky nebo tahy", Quoted(found)),
        SecondGame => "tady začíná další partie, ale načíst lze jen jednu".into(),
        OpenComment => "tomuto komentáři chybí koncová závorka \"}\"".into(),
        OpenVariation => "této variantě chybí koncová závorka \")\"".into(),
        OpenList => "tato závorka \"[\" není nikde uzavřena".into(),
        NotClosed => "záznam není celý: za tahy chybí výsledek nebo *".into(),
        TooFewMoves { moves, promised } => {
            format!("záznam není celý: tahů má být {promised}, ale je jich jen {moves}")
        }
        BadTag(found) => {
            format!("místo {} má být hlavička, například [Round \"1\"]", Quoted(found))
        }
        BadTagName { found, longest } => format!(
            "{} není název hlavičky: ten začíná písmenem a má nejvýše {longest} písmen, \
             číslic a znaků _ a -",
            Quoted(found)
        ),
        OwnTag(name) => format!("{name} není volná hlavička: záznam si ji píše sám"),
        TagTwice(name) => format!("hlavička {name} má dvě různé hodnoty"),
        UnknownVersion { found, latest } => format!(
            "záznam má formát verze {}, ale toto vydání čte jen verze 1 až {latest}",
            Quoted(found)
        ),
        NoSpec => "chybí hlavička Spec".into(),
        BadValue(Subject::Spec, cause) => format!("chybné zadání hry: {}", voice.say(cause)),
        BadValue(_, cause) => format!("chybný zápis pozice: {}", voice.say(cause)),
        BadSeed(found) => {
            format!("v hlavičce Seed má být číslo od 0 do {}, ne {}", u64::MAX, Quoted(found))
        }
        BadFen { game, found } => {
            format!("místo {} má být pozice FEN, ze které může hra {game} začít", Quoted(found))
        }
        FenFields(fields) => format!(
            "FEN má 17 údajů, ve starších podobách 11, 12 nebo 16, ale tento jich má {fields}"
        ),
        OtherGame { found, asked } => format!("toto je partie hry {found}, ne hry {asked}"),
        SeveralGames(specs) => format!(
            "záznam neuvádí, o kterou hru jde, a jeho tahy odpovídají několika: {}; vyberte \
             jednu volbou spec= či --spec",
            specs.join(", ")
        ),
        NotPlayedHere { tag, found, known } => {
            format!("hlavička {tag} uvádí neznámou hru {}; na výběr jsou {known}", Quoted(found))
        }
        BadMove { written: None, cause } => voice.say(cause),
        BadMove { written: Some(written), cause } => {
            format!("v zápisu {}: {}", Quoted(written), voice.say(cause))
        }
        WrongNumber { expected, found } => format!("tah tu má mít číslo {expected}, ne {found}"),
        UnevenRounds(number) => format!(
            "tahy před číslem {number} nedávají celá kola: buď některý chybí či přebývá, nebo \
             jsou špatně očíslované"
        ),
        MovesOrText(text) => format!(
            "není jasné, zda {} jsou další tahy partie, nebo poznámka: tahy očíslujte, anebo \
             poznámku dejte do složených závorek a připište k ní nějaké slovo",
            Quoted(text)
        ),
        OutOfTurn(found) => format!(
            "tah {} není zapsán u hráče, který je na tahu: buď některý tah chybí či přebývá, nebo \
             jde o poznámku",
            Quoted(found)
        ),
        NumbersOrPoints => {
            "čísla, která odsud rostou po jedné, mohou být čísla tahů, ale také čísla polí: \
             za číslem tahu pište tečku"
                .into()
        }
        NumberAmongSquares(found) => format!(
            "{} může být číslo tahu, nebo číslo pole, ale do takto zapsané partie se nehodí \
             ani jedno",
            Quoted(found)
        ),
        Guessed { likeliest, further: None } => {
            let Reading { spec, cause, .. } = &**likeliest;
            format!("{} (čteno jako {spec})", voice.say(cause))
        }
        Guessed { likeliest, further: Some(further) } => {
            let Reading { spec, line, column, cause } = &**further;
            format!(
                "{} (čteno jako {}; jako {spec} na řádku {line} ve sloupci {column}: {})",
                voice.say(&likeliest.cause),
                likeliest.spec,
                voice.say(cause)
            )
        }
        BadResult { found, win, draw } => {
            format!("místo {} má být výsledek, například {win}, {draw} nebo *", Quoted(found))
        }
        AgainstBoard { result, on_board } => {
            format!("výsledek {result} odporuje partii, která skončila {on_board}")
        }
        AgainstTag { result, in_tag } => {
            format!("výsledek {result} odporuje hlavičce, kde je {in_tag}")
        }
        BadConcession => {
            "vzdání, prohra na čas a dohodnutá remíza potřebují formát verze 2, místo mezi \
             tahy a kromě remízy také hráče"
                .into()
        }
        BadMark(found) => {
            format!("místo {} má být značka, například !, ?!, += nebo $14", Quoted(found))
        }
        NoSuchMove { number, moves } => {
            format!("tah číslo {number} neexistuje: počítají se od 1 a partie jich má {moves}")
        }
        NoBranch(number) => format!(
            "varianta tahu {number} musí být až po něj stejná jako partie a dál smí mít jen \
             tahy"
        ),
        BadNote => "poznámky potřebují formát verze 2 a každá musí patřit k tahu partie nebo \
             dřívější varianty"
            .into(),
        BadJson(fault, _) => format!("chybný JSON: {}", json(fault)),
        NoString(found) => format!("místo {} má být řetězec", Quoted(found)),
        OtherFormat(found) => format!("formát má být \"deskovky\", ne {}", Quoted(found)),
        JsonLeftOut => "toto je JSON, ale knihovna byla sestavena bez volby `serde`".into(),
    }
}

fn json(fault: &JsonFault) -> String {
    match fault {
        JsonFault::CutShort => "text končí předčasně".into(),
        JsonFault::Syntax => "na tomto místě něco chybí nebo přebývá".into(),
        JsonFault::UnknownField(name) => format!("položka {} do záznamu nepatří", Quoted(name)),
        JsonFault::MissingField(name) => format!("chybí položka {}", Quoted(name)),
        JsonFault::FieldTwice(name) => format!("položka {} je uvedena dvakrát", Quoted(name)),
        JsonFault::WrongValue => "tato hodnota sem nepatří".into(),
    }
}
