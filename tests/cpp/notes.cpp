// Notes, lines and reviews through the C++ header.

#include "check.hpp"

static void notes() {
    Record record = Record::parse("1. d2 {usual} d6!? (1... f4)", "mill");
    CHECK((record.annotated() == std::vector<std::size_t>{1, 2}));
    CHECK(record.comments(1).at(0) == "usual" && record.marks(2).at(0) == "!?");
    const Record line = record.variations(2).at(0);
    CHECK(line.game().history().back().move.text() == "f4");

    Record other(record.game());
    other.copy_notes(record);
    other.remove_notes(2);
    other.add_comment(2, "první");
    other.add_mark(2, "?");
    other.add_variation(2, line);
    CHECK(other.to_string().find("1. d2 {usual} d6? {první} (1... f4)") != std::string::npos);
    other.set_game(line.game());
    CHECK(other.annotated().size() == 1);
    FAILS_WITH(DSK_ERROR_INVALID_ARGUMENT, other.add_mark(3, "!"));
}

static void lines() {
    Limits limits;
    limits.nodes = 5000;
    limits.lines = 2;
    const Analysis analysis = Bot(5).analyse(Game("mill"), limits);
    CHECK(analysis.lines.size() == 2 && analysis.lines[0].moves == analysis.line);
    CHECK(analysis.lines[1].moves.at(0) == analysis.moves[1].move);
}

static void reviews() {
    const Game game = Record::parse("1. d2 d6 2. b4 a7 3. f2 g1 4. b2xd6", "mill").game();
    ReviewOptions options;
    std::uint64_t last = 0;
    options.progress = [&](std::uint64_t done, std::uint64_t) { last = done; };
    const Record reviewed = review(game, options);
    CHECK(last == 8 && reviewed.marks(6).at(0)[0] == '?' && reviewed.variations(6).size() == 1);
    CHECK(reviewed.evaluation_svg().rfind("<svg", 0) == 0);
    options.cancel.cancel();
    FAILS_WITH(DSK_ERROR_CANCELLED, review(game, options));
}

int main() {
    notes();
    lines();
    reviews();
}
