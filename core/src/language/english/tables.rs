//! The faults of tables, in English.

use alloc::format;
use alloc::string::String;

use crate::language::tables_fault::size;
use crate::language::{Flaw, TablesFault};

pub(super) fn fault(fault: &TablesFault) -> String {
    use TablesFault::*;
    let size = |bytes: &u64| size(*bytes, '.');
    match fault {
        File(name, what) => format!("{name} {}", flaw(what)),
        CannotRead(name, why) => format!("cannot read {name}: {why}"),
        CannotWrite(name, why) => format!("cannot write {name}: {why}"),
        NoTables(folder) => format!("there are no tables in {folder}"),
        Busy(folder) => format!("another build is at work in {folder}"),
        Memory { need, free: Some(free) } => format!(
            "these tables need about {} of memory, and only {} is free",
            size(need),
            size(free)
        ),
        Memory { need, free: None } => {
            format!("these tables need about {} of memory, which the system refuses", size(need))
        }
        Disk { need, free } => format!(
            "these tables need about {} of disk, and only {} is free",
            size(need),
            size(free)
        ),
        NoThreads(why) => format!("cannot start the threads: {why}"),
        Unsolved(spec) => format!("only Mill and Sheepfold have tables, and {spec} has none"),
        EarlySlides => {
            "with early_slides only the endgames can be solved, as play can go round in \
            circles under every pair of hands"
                .into()
        }
    }
}

fn flaw(flaw: &Flaw) -> String {
    use Flaw::*;
    match flaw {
        Missing => "is missing".into(),
        NotATable => "is not a table of deskovky".into(),
        NoHeader => "is cut short".into(),
        Version { found, known } => {
            format!("has version {found}, and this release reads version {known}")
        }
        Length { found, expected } if found < expected => {
            format!("is cut short: it has {found} bytes of {expected}")
        }
        Length { found, expected } => format!("is too long: it has {found} bytes, not {expected}"),
        Header => "is damaged in its header".into(),
        Index => "is damaged in its index".into(),
        Block(number) => format!("is damaged in block {number}"),
        Misnamed(name) => format!("holds the table {name}"),
        OtherRules { theirs, ours } => format!("is for {theirs}, not for {ours}"),
        WrongAt(position) => format!("is wrong at {position}"),
    }
}
