// Mill's tables through the C++ header.

#include "check.hpp"

int main() {
    const std::string spec = "nine-mens-morris(fly_at=0)";
    TablesOptions options;
    options.up_to = 3;
    bool has_ended = false;
    options.progress = [&](std::uint64_t done, std::uint64_t total) { has_ended = done == total; };
    CHECK(Tables::sizes(spec, options).memory > 0);
    const Tables built = Tables::build(spec, options);
    CHECK(has_ended && built.up_to() == 3 && !built.is_whole() && built.folder().empty());

    const Tables tables = Tables::from_bytes(built.to_bytes());
    CHECK(tables.spec() == Game(spec).spec() && !tables.probe(Game(spec)));
    CHECK(Tables::spec_for("nine-mens-morris(fly_at=0,quiet_limit=7)") == tables.spec());
    Setup setup;
    setup.position = "WW./.../.../B.B..W/.../.../.B. w 0 0 - - - 0";
    const Game game(spec, setup);
    const Verdict verdict = tables.probe(game).value();
    CHECK(verdict.value == DSK_GAME_VALUE_WIN && verdict.turns == 1U && verdict.in_time);
    CHECK(tables.verify() == 158 * 1330);

    auto bytes = built.to_bytes();
    bytes.back() ^= 1;
    const Tables harmed = Tables::from_bytes(bytes);
    FAILS_WITH(DSK_ERROR_TABLES, harmed.probe(game));
    CHECK(harmed.damaged() == std::vector<std::string>{"endgame-3v3.table"});
    CHECK(tables.damaged().empty());

    BotOptions with_tables;
    with_tables.tables = tables;
    Bot bot(5, with_tables);
    CHECK(bot.tables()->up_to() == 3 && !Bot(5).tables());
    CHECK(bot.analyse(game).forced->turns == 1);

    FAILS_WITH(DSK_ERROR_TABLES, Tables::open("no such folder"));
#ifndef DESKOVKY_NO_EXCEPTIONS
    options.progress = [](std::uint64_t, std::uint64_t) { throw Error(DSK_ERROR_IO, "enough"); };
    FAILS_WITH(DSK_ERROR_IO, Tables::build(spec, options));
#endif
    options.progress = nullptr;
    options.cancel.cancel();
    FAILS_WITH(DSK_ERROR_CANCELLED, Tables::build(spec, options));
}
