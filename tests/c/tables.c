// Mill's tables: building, probing, and every call with bad input.

#include "bad_input.h"

#define SPEC "nine-mens-morris(fly_at=0)"
// White wins at once with g4-g7.
#define MILL_IN_ONE "WW./.../.../B.B..W/.../.../.B. w 0 0 - - - 0"

static void note(void *context, uint64_t done, uint64_t total) {
    CHECK(done <= total);
    *(bool *)context = done == total;
}

static dsk_game *at(const char *position) {
    dsk_game *game;
    dsk_setup setup = {.size = sizeof setup, .position = position};
    OK(dsk_game_new_with(SPEC, &setup, &game));
    return game;
}

static dsk_tables *building(void) {
    bool has_ended = false;
    dsk_tables_options options = {
        .size = sizeof options, .up_to = 3, .progress = note, .context = &has_ended};
    dsk_tables *tables;
    dsk_table_sizes sizes;
    IS_NULL(dsk_tables_build(NULL, &options, &tables));
    IS_NULL(dsk_tables_build(SPEC, &options, NULL));
    IS_NULL(dsk_tables_sizes(NULL, &options, &sizes));
    SIZES(options, dsk_tables_build(SPEC, &options, &tables));
    FAILS(DSK_ERROR_TABLES, dsk_tables_build("wild-kingdom", &options, &tables));
    options.up_to = 259;
    INVALID(dsk_tables_build(SPEC, &options, &tables));
    options.up_to = 3;

    dsk_cancel_token *cancel;
    OK(dsk_cancel_token_new(&cancel));
    OK(dsk_cancel_token_cancel(cancel));
    options.cancel = cancel;
    FAILS(DSK_ERROR_CANCELLED, dsk_tables_build(SPEC, &options, &tables));
    CHECK(tables == NULL);
    dsk_cancel_token_free(cancel);
    options.cancel = NULL;

    OK(dsk_tables_sizes(SPEC, &options, &sizes));
    CHECK(sizes.memory > 0 && sizes.disk == 0);
    OK(dsk_tables_build(SPEC, &options, &tables));
    CHECK(has_ended);
    return tables;
}

static void probing(const dsk_tables *tables) {
    dsk_game *game = at(MILL_IN_ONE), *opening = at(NULL);
    dsk_verdict verdict;
    OK(dsk_tables_probe(tables, game, &verdict));
    CHECK(verdict.value == DSK_GAME_VALUE_WIN && verdict.in_time);
    CHECK(verdict.has_turns && verdict.turns == 1);
    OK(dsk_tables_probe(tables, opening, &verdict));
    CHECK(verdict.value == 0);
    GIVES_FOR(dsk_verdict, dsk_tables_probe, tables, game);
    IS_NULL(dsk_tables_probe(tables, NULL, &verdict));
    dsk_game_free(game);
    dsk_game_free(opening);
}

static void playing(const dsk_tables *tables) {
    dsk_bot *bot;
    dsk_tables *own;
    OK(dsk_bot_new(5, &bot));
    CHECK(dsk_bot_tables(bot, &own) == DSK_OK && own == NULL);
    IS_NULL(dsk_bot_set_tables(bot, NULL));
    IS_NULL(dsk_bot_set_tables(NULL, tables));
    OK(dsk_bot_set_tables(bot, tables));
    MAKES(dsk_tables, dsk_bot_tables, bot);
    OK(dsk_bot_tables(bot, &own));
    dsk_bot_free(bot);
    probing(own);
    dsk_tables_free(own);
}

static void describing(const dsk_tables *tables) {
    uint32_t up_to;
    bool is_whole;
    uint64_t positions;
    OK(dsk_tables_up_to(tables, &up_to));
    OK(dsk_tables_is_whole(tables, &is_whole));
    OK(dsk_tables_verify(tables, NULL, &positions));
    CHECK(up_to == 3 && !is_whole && positions == 158 * 1330);
    GIVES(uint32_t, dsk_tables_up_to, tables);
    GIVES(bool, dsk_tables_is_whole, tables);
    LISTS(char, dsk_tables_spec, tables);
    LISTS(char, dsk_tables_spec_for, SPEC);
    LISTS(char, dsk_tables_folder, tables);
    LISTS(char, dsk_tables_damaged, tables);
    MAKES(dsk_tables, dsk_tables_copy, tables);
    IS_NULL(dsk_tables_verify(NULL, NULL, NULL));
}

static void keeping(const dsk_tables *tables) {
    dsk_tables *copy;
    IS_NULL(dsk_tables_open(NULL, &copy));
    FAILS(DSK_ERROR_TABLES, dsk_tables_open("no such folder", &copy));
    SAYS("there are no tables in");
    IS_NULL(dsk_tables_from_bytes(NULL, 1, &copy));
    LISTS(uint8_t, dsk_tables_to_bytes, tables);

    size_t count;
    OK(dsk_tables_to_bytes(tables, NULL, 0, &count));
    uint8_t *bytes = malloc(count);
    OK(dsk_tables_to_bytes(tables, bytes, count, &count));
    FAILS(DSK_ERROR_TABLES, dsk_tables_from_bytes(bytes, count - 1, &copy));
    SAYS("cut short");
    OK(dsk_tables_from_bytes(bytes, count, &copy));
    free(bytes);
    probing(copy);
    dsk_tables_free(copy);
}

int main(void) {
    dsk_tables *tables = building();
    probing(tables);
    playing(tables);
    describing(tables);
    keeping(tables);
    dsk_tables_free(tables);
    dsk_tables_free(NULL);
    return 0;
}
