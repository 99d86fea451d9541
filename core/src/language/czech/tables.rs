//! The faults of tables, in Czech.

use alloc::format;
use alloc::string::String;

use crate::language::tables_fault::size;
use crate::language::{Flaw, TablesFault};

pub(super) fn fault(fault: &TablesFault) -> String {
    use TablesFault::*;
    let size = |bytes: &u64| size(*bytes, ',');
    match fault {
        File(name, what) => format!("soubor {name} {}", flaw(what)),
        CannotRead(name, why) => format!("nelze číst {name}: {why}"),
        CannotWrite(name, why) => format!("nelze zapsat {name}: {why}"),
        NoTables(folder) => format!("ve složce {folder} nejsou žádné tabulky"),
        Busy(folder) => format!("ve složce {folder} už běží jiný výpočet"),
        Memory { need, free: Some(free) } => format!(
            "tyto tabulky potřebují asi {} paměti, ale k dispozici je jen {}",
            size(need),
            size(free)
        ),
        Memory { need, free: None } => {
            format!("tyto tabulky potřebují asi {} paměti a systém ji nepřidělil", size(need))
        }
        Disk { need, free } => format!(
            "tyto tabulky potřebují asi {} na disku, ale k dispozici je jen {}",
            size(need),
            size(free)
        ),
        NoThreads(why) => format!("nelze spustit vlákna: {why}"),
        Unsolved(spec) => format!("tabulky mají jen Mlýn a Ovčinec, hra {spec} žádné nemá"),
        EarlySlides => "s volbou early_slides lze vyřešit jen koncovky, protože pozice se mohou \
            opakovat při každém počtu figurek v ruce"
            .into(),
    }
}

fn flaw(flaw: &Flaw) -> String {
    use Flaw::*;
    match flaw {
        Missing => "chybí".into(),
        NotATable => "není tabulka knihovny deskovky".into(),
        NoHeader => "není celý".into(),
        Version { found, known } => format!("má verzi {found}, ale toto vydání čte verzi {known}"),
        Length { found, expected } if found < expected => {
            format!("není celý: má {found} B z {expected} B")
        }
        Length { found, expected } => format!("je příliš dlouhý: má {found} B místo {expected} B"),
        Header => "má poškozenou hlavičku".into(),
        Index => "má poškozený rejstřík".into(),
        Block(number) => format!("má poškozený blok {number}"),
        Misnamed(name) => format!("obsahuje tabulku {name}"),
        OtherRules { theirs, ours } => format!("patří ke hře {theirs}, ne ke hře {ours}"),
        WrongAt(position) => format!("má chybnou hodnotu pozice {position}"),
    }
}
