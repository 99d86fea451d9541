// Hints and puzzles through the C++ header.

#include "check.hpp"

int main() {
    const std::string spec = "nine-mens-morris(men=3)";
    Setup setup;
    setup.position = "..W/.../.../...W.W/.B./.../.BB w 0 0 - - - 0";
    const Game game(spec, setup);
    const Hint advice = hint(game);
    CHECK(advice.text == "Move the man from g7 to f4." && advice.reason == "It wins the game.");

    Puzzle puzzle = Puzzle::from_record(puzzles_in({game}).at(0).record());
    CHECK(puzzle.game().position() == game.position() && puzzle.turns() == 1);
    CHECK(puzzle.solution().at(0) == advice.move);
    CHECK(puzzle.check("g7-f4").is_right && !puzzle.check("g7-a7").is_right);
    FAILS_WITH(DSK_ERROR_ILLEGAL_MOVE, puzzle.check("d1-a1"));
    puzzle.set_language("cs");
    CHECK(puzzle_sheet({puzzle}).find(puzzle.task()) != std::string::npos);

    PuzzleOptions options;
    options.count = 2;
    options.seed = 1;
    CHECK(puzzles(spec, options).size() == 2);
    options.cancel.cancel();
    FAILS_WITH(DSK_ERROR_CANCELLED, puzzles(spec, options));
}
