// A game between people, from C++.

#include "check.hpp"

int main() {
    Referee referee(Game("mill"), {{"Anna", "bot1"}});
    CHECK(referee.seats()[0].name == "Anna" && referee.seats()[1].level == 1);
    CHECK(ERROR_OF(referee.play(1, "d2")).reason() == DSK_REFUSAL_OUT_OF_TURN);
    referee.play(0, *referee.click(0, Square("d2")).move, referee.revision());
    CHECK(ERROR_OF(referee.resign(0, false, 0)).reason() == DSK_REFUSAL_STALE_REVISION);
    referee.play(*referee.bot_to_play(), Bot(1).choose(referee.game()));
    CHECK(referee.view(0, "cs", 0).find("Anna: nová figurka na d2.") != std::string::npos);
    CHECK(!referee.selected() && !referee.warning("f4"));

    Referee copy = referee;
    referee.offer(0, DSK_OFFER_TAKE_BACK);
    CHECK(referee.game().history().empty() && copy.game().history().size() == 2);
    copy.set_seats({Seat::person("bot3"), "Bot"});
    copy.set_language("cs");
    copy.offer(1, DSK_OFFER_DRAW);
    Referee restored = Referee::restore(copy.snapshot());
    CHECK(restored.open_offer()->waiting == std::vector{0} && restored.language() == "cs");
    restored.answer(0, true);
    CHECK(restored.is_over() && restored.status().find("Remíza") == 0);
    restored.rewind(1);
    CHECK(Referee(Record::parse(restored.record_with_seed())).record() == restored.record());

    const Game game("twelve-mens-morris", {"WW./.../.../....../.../.../.BB w 10 10 - - - 0"});
    CHECK(game.title() == "Twelve Men's Morris" && game.rules().find("12 men") != std::string::npos);
    CHECK(game.legal_turns().size() == 21 && game.highlights().empty());
}
