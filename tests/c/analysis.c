// Several lines of an analysis, and the review of a game.

#include "bad_input.h"

static void lines(dsk_bot *bot, const dsk_game *game) {
    const dsk_limits limits = {.size = sizeof limits, .nodes = 5000, .lines = 3};
    dsk_analysis *analysis;
    dsk_ranked_line found[3];
    dsk_ranked_move ranked[DSK_MAX_MOVES];
    dsk_move moves[64];
    size_t count;
    OK(dsk_bot_analyse(bot, game, &limits, &analysis));
    OK(dsk_analysis_moves(analysis, ranked, LENGTH(ranked), &count));
    CHECK(dsk_analysis_lines(analysis, found, LENGTH(found), &count) == DSK_OK && count == 3);
    for (size_t index = 0; index < 3; index++) {
        OK(dsk_analysis_line_moves(analysis, index, moves, LENGTH(moves), &count));
        CHECK(count > 1 && moves[0].action == ranked[index].move.action);
        CHECK(found[index].score == ranked[index].score && found[index].forced.turns == 0);
    }
    INVALID(dsk_analysis_line_moves(analysis, 3, moves, LENGTH(moves), &count));
    LISTS(dsk_ranked_line, dsk_analysis_lines, analysis);
    FILLS(dsk_move, dsk_analysis_line_moves, analysis, 2);
    dsk_analysis_free(analysis);
}

static void count_reports(void *context, uint64_t done, uint64_t total) {
    CHECK(done == (*(uint64_t *)context)++ && total == 8);
}

static void reviewing(void) {
    const char *moves = "1. d2 d6 2. b4 a7 3. f2 g1 4. b2xd6";
    uint64_t reports = 0;
    dsk_review_options options = {.size = sizeof options,
                                  .language = "cs",
                                  .progress = count_reports,
                                  .context = &reports};
    dsk_record *record, *reviewed;
    char mark[4];
    OK(dsk_record_parse(moves, strlen(moves), "mill", &record));
    OK(dsk_review(record, &options, &reviewed));
    OK(dsk_record_mark(reviewed, 6, 0, mark, sizeof mark, NULL));
    CHECK(mark[0] == '?' && reports == 9);
    LISTS(char, dsk_record_evaluation_svg, reviewed);
    dsk_record_free(reviewed);

    IS_NULL(dsk_review(NULL, NULL, &reviewed));
    IS_NULL(dsk_review(record, NULL, NULL));
    SIZES(options, dsk_review(record, &options, &reviewed));
    options.language = "xx";
    INVALID(dsk_review(record, &options, &reviewed));
    dsk_record_free(record);
}

static void thinking_in_steps(dsk_bot *bot, const dsk_game *game) {
    const dsk_limits limits = {.size = sizeof limits, .nodes = 5000};
    dsk_limits frame = {.size = sizeof frame, .nodes = 1000};
    dsk_thinking *thinking, *none;
    dsk_analysis *analysis;
    dsk_move line[64], chosen;
    size_t count, steps = 0;
    bool done = false;
    OK(dsk_bot_start(bot, game, &limits, &thinking));
    for (; !done; steps++) {
        OK(dsk_thinking_step(thinking, &frame, &done));
    }
    OK(dsk_thinking_analysis(thinking, &analysis));
    OK(dsk_analysis_line(analysis, line, LENGTH(line), &count));
    OK(dsk_bot_choose(bot, game, &limits, &chosen));
    CHECK(steps == 5 && line[0].action == chosen.action);
    dsk_analysis_free(analysis);

    IS_NULL(dsk_bot_start(NULL, game, NULL, &none));
    IS_NULL(dsk_bot_start(bot, NULL, NULL, &none));
    IS_NULL(dsk_bot_start(bot, game, NULL, NULL));
    IS_NULL(dsk_thinking_step(NULL, &frame, &done));
    IS_NULL(dsk_thinking_step(thinking, &frame, NULL));
    IS_NULL(dsk_thinking_analysis(NULL, &analysis));
    IS_NULL(dsk_thinking_analysis(thinking, NULL));
    INVALID(dsk_thinking_step(thinking, NULL, &done));
    SAYS("seconds or nodes");
    SIZES(frame, dsk_thinking_step(thinking, &frame, &done));
    dsk_thinking_free(thinking);
    dsk_thinking_free(NULL);
}

static void level_names(void) {
    const char *names[6];
    size_t count;
    OK(dsk_bot_level_names("cs", names, LENGTH(names), &count));
    CHECK(count == 6 && strcmp(names[5], "Mistr") == 0);
    LISTS(const char *, dsk_bot_level_names, "en");
    INVALID(dsk_bot_level_names("xx", names, LENGTH(names), &count));
}

int main(void) {
    dsk_bot *bot;
    dsk_game *game = start("mill", "d2 d6");
    OK(dsk_bot_new(5, &bot));
    level_names();
    thinking_in_steps(bot, game);
    lines(bot, game);
    reviewing();
    dsk_bot_free(bot);
    dsk_game_free(game);
    return 0;
}
