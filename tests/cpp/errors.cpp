// How a failure reaches the caller, with and without exceptions.

#include "check.hpp"

#include <thread>

static void errors_carry_the_reason() {
    Game game("mill");
    game.play("d2");
    const Error refused = ERROR_OF(game.play("d2")), unread = ERROR_OF(Game("mill(men=13)"));
    CHECK(refused.reason() == DSK_REFUSAL_OCCUPIED && refused.reason().name() == "occupied");
    CHECK(strstr(refused.what(), "cannot play d2") && refused.line() == 0);
    CHECK(unread.subject() == DSK_SUBJECT_SPEC && unread.line() == 1 && unread.column() == 10);

    FAILS_WITH(DSK_ERROR_NOTHING_TO_REDO, game.redo());
    FAILS_WITH(DSK_ERROR_INVALID_ARGUMENT, game.play("d6\0d7"s));
    FAILS_WITH(DSK_ERROR_NOT_UTF8, game.play("\xFF"));
    FAILS_WITH(DSK_ERROR_ILLEGAL_MOVE, game.play(UINT32_MAX));
    FAILS_WITH(DSK_ERROR_ILLEGAL_MOVE, game.play(Game("sheepfold").legal_moves()[0]));
    FAILS_WITH(DSK_ERROR_PARSE, Square("d0"));
    FAILS_WITH(DSK_ERROR_PARSE, Game("mill", {""}));
    CHECK(game.history().size() == 1);
}

static void an_attempt_gives_the_value() {
    auto loaded = attempt([] { return Game::from_record("d2 d6", "mill"); });
    CHECK(loaded && loaded->history().size() == 2);
    Game game = *std::move(loaded);
    CHECK(attempt([&] { game.play("f4"); }) && game.history().size() == 3);
}

static void the_first_error_ends_the_work() {
    Game game("mill");
    // The empty move's action id is 0, which would be legal here.
    FAILS_WITH(DSK_ERROR_PARSE, game.play(game.parse_move("oops").action()));
    FAILS_WITH(DSK_ERROR_NOTHING_TO_UNDO, game.undo(), game.play("d2"), game.redo());
    CHECK(game.history().empty());
}

static void an_error_belongs_to_the_innermost_attempt_of_its_thread() {
    Game game("mill");
    const auto outer = attempt([&] {
        FAILS_WITH(DSK_ERROR_NOTHING_TO_UNDO, game.undo());
        std::thread([] { FAILS_WITH(DSK_ERROR_PARSE, Game("chess")); }).join();
        game.play("d2");
    });
    CHECK(outer && game.history().size() == 1);
}

#ifdef DESKOVKY_NO_EXCEPTIONS

static void outside_an_attempt() {
    Game game("mill");
    game.play("d6\0d7"s);
    game.play("d4");
    CHECK(game.history().empty() && game.undo().text().empty());

    Game none("chess");
    CHECK(!none.raw() && none.info().name.empty() && none.position().empty());
    CHECK(none.legal_moves().empty() && none.board().zones.empty() && none.svg().empty());
    CHECK(!none.outcome() && none.playouts(1).wins.empty() && none.symmetries().empty());
    CHECK(Bot(1).analyse(none).moves.empty() && Record(none).tags().empty() && !Game(none).raw());
}

#else

template <class Expected, class Call>
static bool throws(Call call) {
    try {
        call();
    } catch (const Expected &) {
        return true;
    }
    return false;
}

static void outside_an_attempt() {
    Game game("mill");
    CHECK(throws<IllegalMoveError>([&] { game.play(UINT32_MAX); }));
    CHECK(throws<ParseError>([] { Game("chess"); }));
    CHECK(throws<Error>([&] { game.undo(); }));
    CHECK(throws<int>([] { (void)attempt([] { throw 1; }); }));
}

#endif

int main() {
    errors_carry_the_reason();
    an_attempt_gives_the_value();
    the_first_error_ends_the_work();
    an_error_belongs_to_the_innermost_attempt_of_its_thread();
    outside_an_attempt();
}
