// Languages, names, concessions and what clients read, from C++.

#include "check.hpp"

int main() {
    Game game("mill");
    game.set_language("cs");
    game.set_names({"Sovy", ""});
    CHECK(game.language() == "cs" && game.names() == (std::vector{"Sovy"s, "Černý"s}));
    CHECK(game.status() == "Sovy: " + game.prompt());
    CHECK(game.counter_texts() == (std::vector{"v ruce 10"s, "v ruce 10"s}));
    CHECK(languages() == (std::vector{"en"s, "cs"s}));
    CHECK(games_in("cs")[1].options[0].value_titles[0] == "Ovečky");
    CHECK(game.info().rules == games_in("cs")[0].rules && game.info().rules != games()[0].rules);
    FAILS_WITH(DSK_ERROR_INVALID_ARGUMENT, game.set_names({"a\0b"s, "c"}));

    const std::uint64_t start = game.key();
    game.play("d2");
    CHECK(game.last_events()[0].piece_id == game.piece_ids()[0] && !game.last_events()[1].piece_id);
    CHECK(game.last_events()[0].text == "Sovy: nová figurka na d2.");
    CHECK(ERROR_OF(game.play("d2")).translated("en") == "cannot play d2: d2 is occupied");

    game.resign(1, true);
    CHECK(game.outcome()->reason == DSK_END_REASON_TIMED_OUT && game.concessions()[0].player == 1);
    CHECK(game.undo().kind() == DSK_MOVE_KIND_TIME_OUT);
    game.agree_draw();
    game.seek(0);
    CHECK(game.key() == start && !game.outcome());
    game.seek(1);
    CHECK(game.outcome()->winners.empty());
}
