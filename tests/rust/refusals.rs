//! Every refusal code is given for the rule that it names, and is listed in the rules pages.

use std::collections::BTreeSet;

use deskovky::Refusal::{self, *};
use deskovky::{Code, Game};

use crate::game;

const SLIDING: &str = "WWW/B../.B./B..W../W.B/.../..B w 0 0 - - - 0";
const REMOVING: &str = "WWW/BBB/.../B...../.../.../... w 7 6 x - - 0";
const CHAIN: &str = ".../.../..WS.../..S.S../...S.../SSS/SSW w - 0";
const HUNTING: &str = "e5,e6,j11:10:0/k13,l12,m11:10:0 a5,e9,e13,g7 0 0 - - 0";
const THROWN: &str = "a3,b2,c1:10:0/k13,l12,m11:10:0 a5,e7,e9,g7 0 0 predator:1 - 0";
const CORNERED: &str = "a1,a2,b1:10:0/k13,l12,m11:10:0 g7,g7,g7,g7 0 0 - - 0";
const WALLED: &str = "e5,l1,m1:10:0/k2,l2,m2:10:0 g7,g7,g7,k1 0 0 - - 0";

/// A spec, a position or none, moves to play first, the refused move, and why.
const CASES: &[(&str, &str, &str, &str, Refusal)] = &[
    ("mill(men=3)", "", "a7 a1 d7 d1 g7xa1", "b4", GameOver),
    ("mill", "", "d2", "d2", Occupied),
    ("mill", "", "d2 d6", "d2-d3", MustPlace),
    ("mill", "", "d2", "xd2", NoRemovalDue),
    ("mill", SLIDING, "", "d2", HandEmpty),
    ("mill", SLIDING, "", "d2-d1", NoPiece),
    ("mill", SLIDING, "", "g1-d1", NotYourPiece),
    ("mill", SLIDING, "", "a7-a1", NoLine),
    ("mill", SLIDING, "", "a7-a7", Occupied),
    ("mill", SLIDING, "d7-d6 g1-d1", "d6-d7", BarredMill),
    ("mill", REMOVING, "", "d2", RemovalDue),
    ("mill", REMOVING, "", "xa7", OwnMan),
    ("mill", REMOVING, "", "xb6", ManInMill),
    ("sheepfold", "", "", "c4-d5", NoLine),
    ("sheepfold", "", "", "c4-c5", Occupied),
    ("sheepfold", "", "", "c5-c6", NotYourPiece),
    ("sheepfold", "", "d4-d5 c5-c6", "d5-d4", SheepCannotGoBack),
    ("sheepfold", "", "", "c4xc6", SheepCannotJump),
    ("sheepfold", "", "", "stop", NoChain),
    ("sheepfold", "", "", "@d6", NoReturnDue),
    ("sheepfold", "", "d4-d5", "c5xc7", NoSheepToJump),
    ("sheepfold(missed_jump=illegal)", "", "f4-f5", "c5-c6", JumpCompulsory),
    ("sheepfold(missed_jump=illegal,min_sheep=1)", CHAIN, "c5xc3", "stop", JumpCompulsory),
    ("sheepfold(min_sheep=1)", CHAIN, "c5xc3", "e1xc3", ChainInProgress),
    ("sheepfold", "", "f4-f5 c5-c6 c4-c5 c6xc4", "c4-c5", ReturnDue),
    ("wild-kingdom", "", "", "b2-b14", OffBoard),
    ("wild-kingdom", "", "", "roll1", NoDieDue),
    ("wild-kingdom", "", "b2-e5", "a3-a4", DieDue),
    ("wild-kingdom", "", "", "b2-c4", NotStraight),
    ("wild-kingdom", "", "b2-d4", "a3-a5", MarchTooLong),
    ("wild-kingdom", "", "b2-d4", "d4-d5", AlreadyMarched),
    ("wild-kingdom", "", "b2-d4", "pass", MarchInProgress),
    ("wild-kingdom", "", "", "pass", MarchPossible),
    ("wild-kingdom", "", "", "g7>e5", NoPredatorMoveDue),
    ("wild-kingdom", CORNERED, "", "a1-a3", PathBlocked),
    ("wild-kingdom", WALLED, "", "e5-e7", MarchCannotBeCompleted),
    ("wild-kingdom", HUNTING, "", "e5-h8", HunterInDen),
    ("wild-kingdom", HUNTING, "", "j11-m11", ForeignCamp),
    ("wild-kingdom", HUNTING, "", "e5*g7", PredatorInDen),
    ("wild-kingdom", HUNTING, "", "e5*e13", OutOfRange),
    ("wild-kingdom", HUNTING, "", "e5*e7", NoPredator),
    ("wild-kingdom", THROWN, "", "a3-a4", PredatorMoveDue),
    ("wild-kingdom", THROWN, "", "e7>e9", Occupied),
    ("wild-kingdom", THROWN, "", "e7>c7", NotAsThrown),
    ("wild-kingdom", THROWN, "", "a5>g7", PredatorCanMove),
];

#[test]
fn every_code_is_given_for_its_rule() {
    for &(spec, position, moves, refused, reason) in CASES {
        let error = game(spec, position, moves).play(refused).unwrap_err();
        assert_eq!(error.reason(), Some(reason), "{spec} {position} {moves}: {error}");
    }
    let mut small = Game::new("wild-kingdom(size=9)").unwrap();
    let foreign = Game::new("wild-kingdom").unwrap().legal_moves()[0];
    assert_eq!(small.play(foreign).unwrap_err().reason(), Some(OtherGame));
    assert_eq!(small.play(usize::MAX).unwrap_err().reason(), Some(NoSuchAction));
    let mut three = Game::new("wild-kingdom(players=3)").unwrap();
    three.resign(1, false).unwrap();
    assert_eq!(three.resign(1, false).unwrap_err().reason(), Some(AlreadyResigned));

    // The tests of the referee give these.
    let of_referee = [
        OutOfTurn,
        StaleRevision,
        ThrowChosen,
        NoOffer,
        OfferOpen,
        AlreadyAgreed,
        TooManyOffers,
        NothingToTakeBack,
        ConcessionStands,
        CannotMove,
    ];
    let others = [OtherGame, NoSuchAction, AlreadyResigned].into_iter().chain(of_referee);
    let given: BTreeSet<_> = CASES.iter().map(|case| case.4).chain(others).collect();
    assert_eq!(given, Refusal::ALL.iter().copied().collect());
}

#[test]
fn a_refusal_is_a_sentence_for_the_player() {
    let error = game("mill", SLIDING, "d7-d6 g1-d1").play("d6-d7").unwrap_err();
    let sentence = "cannot play d6-d7: it would complete the mill a7-g7 that White broke last turn";
    assert_eq!(error.to_string(), sentence);
}

#[test]
fn the_rules_pages_list_every_code() {
    let page = |name: &str| {
        std::fs::read_to_string(format!("{}/../docs/{name}.md", env!("CARGO_MANIFEST_DIR")))
            .unwrap()
    };
    let common = page("rules");
    for code in [OtherGame, NoSuchAction, OffBoard] {
        assert!(common.contains(&format!("| `{code}` |")), "{code}");
    }
    for &(spec, .., code) in CASES {
        let pages = page(Game::new(spec).unwrap().info().name) + &common;
        assert!(pages.contains(&format!("| `{code}` |")), "{code} in {spec}");
    }
}
