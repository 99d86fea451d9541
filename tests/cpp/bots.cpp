// The levels' names, and a search in steps, through the C++ header.

#include "check.hpp"

int main() {
    CHECK(Bot::level_names().size() == 6 && Bot::level_names("cs")[0] == "Nováček");

    const Game game("sheepfold");
    for (std::uint32_t level = 0; level <= 5; level++) {
        Bot bot(level, {1});
        const Limits limits{0, 5000};
        Thinking thinking = bot.start(game, limits);
        while (!thinking.step({0.0001})) {
            CHECK(thinking.analysis().nodes < limits.nodes);
        }
        CHECK(thinking.analysis().line[0] == bot.choose(game, limits));
        FAILS_WITH(DSK_ERROR_INVALID_ARGUMENT, thinking.step({}));
    }
}
