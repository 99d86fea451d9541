// Hints and puzzles, and every call with bad input.

#include "bad_input.h"

#define SPEC "nine-mens-morris(men=3)"
// Only g7-f4 wins.
#define IN_ONE "..W/.../.../...W.W/.B./.../.BB w 0 0 - - - 0"

static void hinting(const dsk_game *game) {
    dsk_review_options options = {.size = sizeof options, .language = "cs"};
    dsk_advice advice;
    OK(dsk_hint(game, &options, &advice));
    SAME(advice.move.text, "g7-f4");
    SAME(advice.text, "Táhněte figurkou z g7 na f4.");
    SAME(advice.reason, "Tím vyhrajete.");
    GIVES_FOR(dsk_advice, dsk_hint, game, NULL);
    SIZES(options, dsk_hint(game, &options, &advice));
}

static dsk_puzzle *finding(const dsk_game *game) {
    dsk_puzzle_options options = {.size = sizeof options, .count = 1, .has_seed = 1, .seed = 1};
    const dsk_game *const none = NULL;
    dsk_puzzle_list *list;
    dsk_puzzle *puzzle;
    size_t count;
    IS_NULL(dsk_puzzles(NULL, &options, &list));
    IS_NULL(dsk_puzzles(SPEC, &options, NULL));
    SIZES(options, dsk_puzzles(SPEC, &options, &list));
    INVALID(dsk_puzzles("wild-kingdom", NULL, &list));
    OK(dsk_puzzles(SPEC, &options, &list));
    CHECK(dsk_puzzle_list_count(list, &count) == DSK_OK && count == 1);
    dsk_puzzle_list_free(list);
    dsk_puzzle_list_free(NULL);

    IS_NULL(dsk_puzzles_in(NULL, 1, NULL, &list));
    IS_NULL(dsk_puzzles_in(&none, 1, NULL, &list));
    INVALID(dsk_puzzles_in(NULL, 0, NULL, &list));
    OK(dsk_puzzles_in(&game, 1, NULL, &list));
    GIVES(size_t, dsk_puzzle_list_count, list);
    IS_NULL(dsk_puzzle_list_get(NULL, 0, &puzzle));
    INVALID(dsk_puzzle_list_get(list, 1, &puzzle));
    OK(dsk_puzzle_list_get(list, 0, &puzzle));
    dsk_puzzle_list_free(list);
    return puzzle;
}

static void answering(dsk_puzzle *puzzle) {
    dsk_answer answer;
    uint32_t turns;
    CHECK(dsk_puzzle_turns(puzzle, &turns) == DSK_OK && turns == 1);
    GIVES(uint32_t, dsk_puzzle_turns, puzzle);
    LISTS(dsk_move, dsk_puzzle_solution, puzzle);
    LISTS(char, dsk_puzzle_task, puzzle);
    MAKES(dsk_game, dsk_puzzle_game, puzzle);

    IS_NULL(dsk_puzzle_set_language(NULL, "cs"));
    INVALID(dsk_puzzle_set_language(puzzle, "xx"));
    OK(dsk_puzzle_set_language(puzzle, "cs"));
    OK(dsk_puzzle_check(puzzle, "g7-f4", &answer));
    CHECK(answer.is_right && !answer.is_unfinished);
    SAME(answer.text, "Správně! Tento tah vyhrává.");
    GIVES_FOR(dsk_answer, dsk_puzzle_check, puzzle, "g7-f4");
    FAILS(DSK_ERROR_NOT_UTF8, dsk_puzzle_check(puzzle, NOT_UTF8, &answer));
    REFUSED(DSK_REFUSAL_NOT_YOUR_PIECE, dsk_puzzle_check(puzzle, "d1-a1", &answer));
}

static void keeping(const dsk_puzzle *puzzle) {
    dsk_record *record;
    dsk_puzzle *again;
    MAKES(dsk_puzzle, dsk_puzzle_copy, puzzle);
    MAKES(dsk_record, dsk_puzzle_record, puzzle);
    OK(dsk_puzzle_record(puzzle, &record));
    MAKES(dsk_puzzle, dsk_puzzle_from_record, record);
    OK(dsk_puzzle_from_record(record, &again));
    const dsk_puzzle *const both[] = {puzzle, again};
    FILLS(char, dsk_puzzle_sheet, both, 2);
    IS_NULL(dsk_puzzle_sheet(NULL, 2, NULL, 0, &(size_t){0}));
    dsk_puzzle_free(again);
    dsk_record_free(record);
}

int main(void) {
    dsk_game *game;
    const dsk_setup setup = {.size = sizeof setup, .position = IN_ONE};
    OK(dsk_game_new_with(SPEC, &setup, &game));
    hinting(game);
    dsk_puzzle *puzzle = finding(game);
    answering(puzzle);
    keeping(puzzle);
    dsk_puzzle_free(puzzle);
    dsk_puzzle_free(NULL);
    dsk_game_free(game);
    return 0;
}
