use alloc::string::ToString;

use super::{build, images, store, store_mut, verify};
use crate::Tables;
use crate::tables::mill::endgame::Distance;
use crate::tables::mill::part::Part;
use crate::tables::mill::rulebook::Side;
use crate::tables::progress::Progress;
use crate::tables::resources::TableSizes;

/// The wins, draws and losses of all positions with no barred mill, and the longest distance.
fn census(tables: &Tables, mover: u8, waiter: u8) -> ([u64; 3], u16) {
    let (book, table) = (&store(tables).book, store(tables).endgame(mover, waiter).unwrap());
    let (mut counts, mut longest, mut row) = ([0; 3], 0, (Side::unbarred(0), 0));
    for (index, distance) in table.distances.iter().enumerate() {
        let [mover, waiter] = table.layout.sides(book, index);
        if waiter != row.0 {
            row = (waiter, images(book, waiter));
        }
        if mover.barred | waiter.barred == 0 {
            counts[1 + usize::from(distance.is_loss()) - usize::from(distance.is_win())] += row.1;
            longest = longest.max(distance.turns().unwrap_or(0));
        }
    }
    (counts, longest)
}

/// The first three are the counts of Gévay and Danner's Malom database. All the others in this file
/// come from a separate solver.
#[test]
fn nine_mens_morris_has_the_known_counts() {
    let tables = build("nine-mens-morris", Some(4));
    assert_eq!(census(&tables, 3, 3), ([2_232_160, 4_112, 455_648], 26));
    assert_eq!(census(&tables, 4, 3), ([1_201_560, 10_863_360, 48_720], 32));
    assert_eq!(census(&tables, 3, 4), ([1_629_336, 10_484_304, 0], 33));
    assert_eq!(census(&tables, 4, 4), ([2_456, 51_480_175, 339], 9));
}

#[test]
fn three_men_in_mill_have_the_known_counts() {
    assert_eq!(census(&build("mill", Some(3)), 3, 3), ([2_227_848, 2_768, 461_304], 28));
}

#[test]
#[ignore = "takes most of a minute in a release build"]
fn four_men_in_mill_have_the_known_counts() {
    let tables = build("mill", Some(4));
    assert_eq!(census(&tables, 4, 3), ([12_113_640, 0, 0], 9));
    assert_eq!(census(&tables, 3, 4), ([0, 0, 12_113_640], 22));
    assert_eq!(census(&tables, 4, 4), ([42_973_974, 11_238, 8_497_758], 36));
}

#[test]
fn other_options_agree_with_the_generator() {
    for (spec, up_to) in [
        ("mill(fly_at=0)", 4),
        ("mill(diagonals=true,remove_from_mills=if_all)", 3),
        ("mill(diagonals=true,fly_at=0,early_slides=true)", 3),
    ] {
        assert!(verify(&build(spec, Some(up_to)), 0, 100_000).unwrap() >= 100_000, "{spec}");
    }
}

#[test]
fn one_wrong_distance_under_a_good_checksum_is_found() {
    let mut tables = build("nine-mens-morris", Some(3));
    let mut distances = store(&tables).endgame(3, 3).unwrap().distances.clone();
    assert_eq!(verify(&tables, u64::MAX, 0), Ok(distances.len() as u64));

    let turns = distances[1234].turns().unwrap();
    distances[1234] = Distance::of(turns ^ 2);
    store_mut(&mut tables).store(Part::Endgame(3, 3), &distances, &Progress::default()).unwrap();
    let forged = Tables::from_bytes(&tables.to_bytes().unwrap()).unwrap();
    let error = verify(&forged, u64::MAX, 0).unwrap_err().to_string();
    assert!(error.starts_with("endgame-3v3.table is wrong at "), "{error}");
}

/// Files that users have built must keep their meaning.
#[test]
fn the_numbering_stays_as_in_version_1() {
    let tables = build("mill", Some(3));
    let distances = &store(&tables).endgame(3, 3).unwrap().distances;
    let turns = distances.iter().map(|distance| distance.turns().map_or(255, |turns| turns as u8));
    assert_eq!(crc32fast::hash(&turns.collect::<alloc::vec::Vec<u8>>()), 1_483_899_076);
}

#[test]
fn too_little_room_is_refused_with_both_sizes() {
    let sizes = TableSizes { memory: 2_500_000_000, disk: 30_000_000 };
    let refusal = |memory, disk| sizes.fit(memory, disk).unwrap_err().to_string();
    assert_eq!(
        refusal(Some(900_000_000), None),
        "these tables need about 2.5 GB of memory, and only 900 MB is free"
    );
    assert!(refusal(None, Some(1_000_000)).contains("30 MB of disk, and only 1 MB"));
    assert_eq!(sizes.fit(Some(sizes.memory), Some(sizes.disk)), Ok(()));
}
