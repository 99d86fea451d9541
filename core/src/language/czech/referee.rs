//! What a referee says, in Czech.

use alloc::format;
use alloc::string::String;

use super::grammar::{capitalised, counted, does, subject, wins};
use crate::language::{Ruling, Voice};
use crate::values::Offer;

pub(super) fn ruling(ruling: &Ruling, voice: &Voice) -> String {
    use Ruling::*;
    let says = |&role, forms| capitalised(&does(role, forms, voice));
    match ruling {
        OutOfTurn(role) if role.is_plural() => format!("na tahu jsou {}", subject(*role, voice)),
        OutOfTurn(role) => format!("na tahu je {}", subject(*role, voice)),
        StaleRevision { named, current } => {
            format!("hra se mezitím změnila: má už verzi {current}, ne {named}")
        }
        ThrowChosen => "hod si nikdo nevybírá: hoďte kostkou".into(),
        NoOffer => "žádná nabídka na odpověď nečeká".into(),
        OfferOpen => "na odpověď ještě čeká jiná nabídka".into(),
        AlreadyAgreed => "s touto nabídkou už souhlasíte".into(),
        TooManyOffers => "v této partii už bylo vašich nabídek příliš mnoho".into(),
        NothingToTakeBack => "nemáte žádný tah, který by šlo vzít zpět".into(),
        ConcessionStands(role) => {
            format!("{} a to vzít zpět nelze", does(*role, ["už nehraje", "už nehrají"], voice))
        }
        ChoosePiece(square) => format!("na {square} nic nestojí: nejdřív vyberte figurku"),
        CannotMove(square) => format!("figurka na {square} teď nemá žádný tah"),

        Offers(role, Offer::Draw) => format!("{} remízu.", says(role, ["nabízí", "nabízejí"])),
        Offers(role, Offer::TakeBack) => {
            format!("{} o vrácení tahu.", says(role, ["žádá", "žádají"]))
        }
        Accepts(role, Offer::Draw) => format!("{} s remízou.", says(role, ["souhlasí"; 2])),
        Accepts(role, Offer::TakeBack) => {
            format!("{} s vrácením tahu.", says(role, ["souhlasí"; 2]))
        }
        Declines(role, Offer::Draw) => format!("{} remízu.", says(role, ["odmítá", "odmítají"])),
        Declines(role, Offer::TakeBack) => {
            format!("{} vrácení tahu.", says(role, ["odmítá", "odmítají"]))
        }
        Withdraws(role) => format!("{} svou nabídku zpět.", says(role, ["bere", "berou"])),
        OfferLapses => "Nabídka už neplatí.".into(),
        TakenBack(0) => "Vzato zpět, hra pokračuje.".into(),
        TakenBack(moves) => {
            counted(*moves as u32, ["Vrací se # tah.", "Vracejí se # tahy.", "Vrací se # tahů."])
        }
        PutBack { from: Some(from), to: Some(to) } => format!("Figurka se z {from} vrací na {to}."),
        PutBack { from: Some(from), .. } => format!("Figurka opouští pole {from}."),
        PutBack { to: Some(to), .. } => format!("Figurka se vrací na {to}."),
        PutBack { .. } => unreachable!("a piece that stays off the board has no event"),
        SeatsChange => "Hráči se mění.".into(),

        LosesWolf => "Tento tah vynechá povinný skok, takže vlk vypadne ze hry.".into(),
        EndsByRepetition => "Tímto tahem se pozice zopakuje a partie skončí remízou.".into(),
        EndsByQuietLimit => {
            "Tímto tahem partie skončí, protože se příliš dlouho nehnula z místa.".into()
        }
        QuietTurnsLeft(turns) => format!(
            "Nehne-li se partie z místa, skončí za {}.",
            counted(*turns, ["# tah", "# tahy", "# tahů"])
        ),
        NextRepetitionDraws => "Zopakuje-li se tato pozice ještě jednou, bude to remíza.".into(),

        Declared(winners) if winners.is_empty() => "Podle záznamu je to remíza.".into(),
        Declared(winners) => format!("Podle záznamu {}.", wins(winners, voice)),
        RollButton => "Hodit kostkou".into(),
        StopButton => "Dál neskákat".into(),
        PassButton => "Vynechat tah lovců".into(),
    }
}
