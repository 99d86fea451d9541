// Null pointers, empty and short buffers, and integers out of range. Each gives its error and
// changes nothing.

#include "bad_input.h"

#include <math.h>

static void starting(void) {
    static char stale;
    dsk_game *game = (dsk_game *)&stale;
    IS_NULL(dsk_game_new(NULL, &game));
    CHECK(game == NULL);
    SAYS("spec");
    IS_NULL(dsk_game_new("mill", NULL));
    FAILS(DSK_ERROR_NOT_UTF8, dsk_game_new(NOT_UTF8, &game));
    SAYS("byte 2");
    FAILS(DSK_ERROR_PARSE, dsk_game_new("", &game));
    FAILS(DSK_ERROR_PARSE, dsk_game_new("chess", &game));
    SAYS("sheepfold");
    FAILS(DSK_ERROR_PARSE, dsk_game_new("mill(men=99999999999999999999)", &game));
    CHECK(dsk_last_error_subject() == DSK_SUBJECT_SPEC && dsk_last_error_reason() == 0);
    CHECK(dsk_last_error_line() == 1 && dsk_last_error_column() == 10);

    dsk_setup setup = {.size = sizeof setup};
    IS_NULL(dsk_game_new_with(NULL, &setup, &game));
    CHECK(dsk_last_error_subject() == 0 && dsk_last_error_line() == 0);
    IS_NULL(dsk_game_new_with("mill", &setup, NULL));
    SIZES(setup, dsk_game_new_with("mill", &setup, &game));
    setup.has_seed = 2;
    INVALID(dsk_game_new_with("mill", &setup, &game));
    setup.has_seed = 0;
    setup.position = NOT_UTF8;
    FAILS(DSK_ERROR_NOT_UTF8, dsk_game_new_with("mill", &setup, &game));
    setup.position = "";
    FAILS(DSK_ERROR_PARSE, dsk_game_new_with("mill", &setup, &game));
    CHECK(dsk_last_error_subject() == DSK_SUBJECT_POSITION);

    // A call that succeeds leaves the last error alone.
    const char *error = dsk_last_error();
    OK(dsk_game_new_with("mill", NULL, &game));
    CHECK(error == dsk_last_error() && strstr(error, "position"));
    GIVES_FOR(dsk_game *, dsk_game_copy_with_seed, game, 1);
    IS_NULL(dsk_game_copy(game, NULL));
    dsk_game_free(game);
    IS_NULL(dsk_game_copy(NULL, &game));
    dsk_game_free(NULL);
}

static void without_a_game(void) {
    CHECK(dsk_abi_version() > 0 && *dsk_version());
    SAME(dsk_code_name(0, 1), "");
    SAME(dsk_code_name(DSK_CODES_PHASE, 0), "");
    SAME(dsk_code_name(DSK_CODES_PHASE, 65536 + DSK_PHASE_OVER), "");
    SAME(dsk_code_description(UINT32_MAX, UINT32_MAX), "");
    BUFFER(dsk_game_info, dsk_games(buffer, capacity, size));

    dsk_square square;
    char name[4];
    GIVES(dsk_square, dsk_square_parse, "d2");
    FAILS(DSK_ERROR_PARSE, dsk_square_parse("d0", &square));
    FAILS(DSK_ERROR_NOT_UTF8, dsk_square_parse(NOT_UTF8, &square));
    FILLS(char, dsk_square_name, DSK_SQUARE(3, 1));
    INVALID(dsk_square_name(DSK_NO_SQUARE, name, sizeof name, NULL));
    INVALID(dsk_square_name(DSK_SQUARE(0, 26), name, sizeof name, NULL));
    INVALID(dsk_square_name(UINT16_MAX, name, sizeof name, NULL));
}

static void reading(const dsk_game *game) {
    GIVES(dsk_game_info, dsk_game_get_info, game);
    GIVES(uint16_t, dsk_game_id, game);
    GIVES(size_t, dsk_game_players, game);
    GIVES(size_t, dsk_game_num_actions, game);
    GIVES(uint64_t, dsk_game_seed, game);
    GIVES(dsk_player, dsk_game_to_move, game);
    GIVES(dsk_player, dsk_game_whose_turn, game);
    GIVES(size_t, dsk_game_turn, game);
    GIVES(bool, dsk_game_is_chance, game);
    GIVES(dsk_phase, dsk_game_phase, game);
    GIVES(dsk_outcome, dsk_game_outcome, game);
    GIVES(dsk_board, dsk_game_board, game);

    LISTS(char, dsk_game_spec, game);
    LISTS(char, dsk_game_full_spec, game);
    LISTS(char, dsk_game_position, game);
    LISTS(char, dsk_game_start_position, game);
    LISTS(char, dsk_game_to_string, game);
    LISTS(const char *, dsk_game_player_names, game);
    LISTS(dsk_move, dsk_game_legal_moves, game);
    LISTS(uint32_t, dsk_game_legal_actions, game);
    LISTS(dsk_ply, dsk_game_history, game);
    LISTS(dsk_event, dsk_game_last_events, game);
    LISTS(dsk_square, dsk_game_board_squares, game);
    LISTS(dsk_line, dsk_game_board_lines, game);
    LISTS(dsk_zone, dsk_game_board_zones, game);
    LISTS(dsk_piece, dsk_game_pieces, game);
    LISTS(dsk_counter, dsk_game_counters, game);

    dsk_move moves[DSK_MAX_MOVES];
    size_t count;
    IS_NULL(dsk_game_legal_moves(game, moves, LENGTH(moves), NULL));
    FILLS(dsk_square, dsk_game_board_zone_squares, game, 0);
    IS_NULL(dsk_game_board_zone_squares(NULL, 0, NULL, 0, &count));
    INVALID(dsk_game_board_zone_squares(game, 1, NULL, 0, &count));
    INVALID(dsk_game_board_zone_squares(game, SIZE_MAX, NULL, 0, &count));
}

static void move_structs(dsk_game *game, dsk_move legal) {
    size_t count;
    bool is_legal;
    IS_NULL(dsk_game_play(NULL, legal));
    IS_NULL(dsk_game_preview(NULL, legal, NULL, 0, &count));
    FILLS(dsk_event, dsk_game_preview, game, legal);
    GIVES_FOR(bool, dsk_game_is_legal, game, legal);

    // Whichever bit is wrong, the move is refused.
    for (size_t bit = 0; bit < 8 * sizeof legal; bit++) {
        dsk_move bent = legal;
        ((unsigned char *)&bent)[bit / 8] ^= (unsigned char)(1 << bit % 8);
        dsk_status status = dsk_game_play(game, bent);
        CHECK(status == DSK_ERROR_INVALID_ARGUMENT || status == DSK_ERROR_ILLEGAL_MOVE);
        FAILS(status, dsk_game_preview(game, bent, NULL, 0, &count));
        CHECK(dsk_game_is_legal(game, bent, &is_legal) == DSK_OK && !is_legal);
    }
    dsk_move bent = legal;
    bent.to_square++;
    INVALID(dsk_game_play(game, bent));
    SAYS("disagree");

    dsk_game *other = start("mill", "");
    REFUSED(DSK_REFUSAL_OTHER_GAME, dsk_game_play(other, legal));
    dsk_game_free(other);
}

static void action_ids(dsk_game *game, uint32_t legal) {
    size_t count, actions;
    IS_NULL(dsk_game_play_action(NULL, legal));
    IS_NULL(dsk_game_preview_action(NULL, legal, NULL, 0, &count));
    FILLS(dsk_event, dsk_game_preview_action, game, legal);
    GIVES_FOR(bool, dsk_game_is_legal_action, game, legal);
    GIVES_FOR(dsk_move, dsk_game_decode_action, game, legal);

    OK(dsk_game_num_actions(game, &actions));
    const uint32_t unknown[] = {(uint32_t)actions, 65536 + legal, INT32_MAX, (uint32_t)-1};
    for (size_t i = 0; i < LENGTH(unknown); i++) {
        dsk_move move;
        bool is_legal;
        REFUSED(DSK_REFUSAL_NO_SUCH_ACTION, dsk_game_play_action(game, unknown[i]));
        REFUSED(DSK_REFUSAL_NO_SUCH_ACTION, dsk_game_decode_action(game, unknown[i], &move));
        REFUSED(DSK_REFUSAL_NO_SUCH_ACTION,
                dsk_game_preview_action(game, unknown[i], NULL, 0, &count));
        CHECK(dsk_game_is_legal_action(game, unknown[i], &is_legal) == DSK_OK && !is_legal);
    }
}

static void move_texts(dsk_game *game, const char *legal) {
    size_t count;
    dsk_move move;
    bool is_legal;
    IS_NULL(dsk_game_play_text(NULL, legal));
    IS_NULL(dsk_game_preview_text(NULL, legal, NULL, 0, &count));
    FILLS(dsk_event, dsk_game_preview_text, game, legal);
    GIVES_FOR(bool, dsk_game_is_legal_text, game, legal);
    GIVES_FOR(dsk_move, dsk_game_parse_move, game, legal);

    const char *texts[] = {NULL, NOT_UTF8, "", "%s%n"};
    const dsk_status errors[] = {DSK_ERROR_NULL_POINTER, DSK_ERROR_NOT_UTF8, DSK_ERROR_PARSE,
                                 DSK_ERROR_PARSE};
    for (size_t i = 0; i < LENGTH(texts); i++) {
        FAILS(errors[i], dsk_game_play_text(game, texts[i]));
        FAILS(errors[i], dsk_game_parse_move(game, texts[i], &move));
        FAILS(errors[i], dsk_game_preview_text(game, texts[i], NULL, 0, &count));
        dsk_status status = dsk_game_is_legal_text(game, texts[i], &is_legal);
        CHECK(errors[i] == DSK_ERROR_PARSE ? status == DSK_OK && !is_legal : status == errors[i]);
    }
    REFUSED(DSK_REFUSAL_NOT_YOUR_PIECE, dsk_game_play_text(game, "a4-a5"));
    SAYS("a4-a5");
}

static void clicks(const dsk_game *game) {
    dsk_move move;
    const dsk_square c5 = DSK_SQUARE(2, 4), c6 = DSK_SQUARE(2, 5);
    IS_NULL(dsk_game_find_move(NULL, c5, c6, &move));
    IS_NULL(dsk_game_find_move(game, c5, c6, NULL));
    INVALID(dsk_game_find_move(game, DSK_NO_SQUARE, c6, &move));
    INVALID(dsk_game_find_move(game, c5, UINT16_MAX, &move));
    REFUSED(DSK_REFUSAL_OFF_BOARD, dsk_game_find_move(game, c5, DSK_SQUARE(25, 25), &move));
}

static void history(void) {
    IS_NULL(dsk_game_roll(NULL, NULL));
    IS_NULL(dsk_game_undo(NULL, NULL));
    IS_NULL(dsk_game_undo_turn(NULL, NULL));
    IS_NULL(dsk_game_redo(NULL, NULL));
    IS_NULL(dsk_game_reset(NULL));
    IS_NULL(dsk_game_reset_with_seed(NULL, 1));

    dsk_game *game = start("wild-kingdom", "");
    REFUSED(DSK_REFUSAL_NO_DIE_DUE, dsk_game_roll(game, NULL));
    FAILS(DSK_ERROR_NOTHING_TO_UNDO, dsk_game_undo(game, NULL));
    FAILS(DSK_ERROR_NOTHING_TO_UNDO, dsk_game_undo_turn(game, NULL));
    FAILS(DSK_ERROR_NOTHING_TO_REDO, dsk_game_redo(game, NULL));
    // These outputs may be null.
    OK(dsk_game_play_text(game, "b2-e5"));
    OK(dsk_game_roll(game, NULL));
    OK(dsk_game_undo(game, NULL));
    OK(dsk_game_redo(game, NULL));
    OK(dsk_game_undo_turn(game, NULL));
    dsk_game_free(game);
}

static void exploring(const dsk_game *game) {
    uint64_t sequences;
    IS_NULL(dsk_game_perft(NULL, 1, NULL, &sequences));
    IS_NULL(dsk_game_perft(game, DSK_MAX_PERFT_DEPTH, NULL, NULL));
    INVALID(dsk_game_perft(game, DSK_MAX_PERFT_DEPTH + 1, NULL, &sequences));
    INVALID(dsk_game_perft(game, (uint32_t)-1, NULL, &sequences));

    dsk_playouts totals;
    dsk_playout_options options = {.size = sizeof options};
    IS_NULL(dsk_game_playouts(NULL, 1, NULL, &totals));
    IS_NULL(dsk_game_playouts(game, UINT64_MAX, NULL, NULL));
    CHECK(dsk_game_playouts(game, 0, NULL, &totals) == DSK_OK && totals.moves == 0);
    SIZES(options, dsk_game_playouts(game, 1, &options, &totals));
    options.has_seed = (uint32_t)-1;
    INVALID(dsk_game_playouts(game, 1, &options, &totals));

    dsk_cancel_token *token;
    IS_NULL(dsk_cancel_token_new(NULL));
    OK(dsk_cancel_token_new(&token));
    IS_NULL(dsk_cancel_token_cancel(NULL));
    GIVES(bool, dsk_cancel_token_is_cancelled, token);
    dsk_cancel_token_free(token);
    dsk_cancel_token_free(NULL);
}

static void making_bots(void) {
    dsk_bot *bot;
    const uint32_t levels[] = {6, 256, 256 + 3, (uint32_t)-1};
    for (size_t i = 0; i < LENGTH(levels); i++) {
        INVALID(dsk_bot_new(levels[i], &bot));
        SAYS("from 0 to 5");
    }
    IS_NULL(dsk_bot_new(1, NULL));
    dsk_bot_options options = {.size = sizeof options};
    IS_NULL(dsk_bot_new_with(1, &options, NULL));
    SIZES(options, dsk_bot_new_with(1, &options, &bot));
    options.memory = 1;
    INVALID(dsk_bot_new_with(1, &options, &bot));
    options.memory = SIZE_MAX;
    INVALID(dsk_bot_new_with(1, &options, &bot));
    options.memory = 0, options.has_seed = 2;
    INVALID(dsk_bot_new_with(1, &options, &bot));

    OK(dsk_bot_new(1, &bot));
    MAKES(dsk_bot, dsk_bot_copy, bot);
    GIVES(uint32_t, dsk_bot_level, bot);
    GIVES(uint64_t, dsk_bot_seed, bot);
    GIVES(size_t, dsk_bot_memory, bot);
    dsk_bot_free(bot);
    dsk_bot_free(NULL);
}

// `function` asks the bot about a game, and gives an `Output`.
#define THINKS(Output, function)                                                                   \
    do {                                                                                           \
        Output output;                                                                             \
        dsk_limits limits = {.size = sizeof limits};                                               \
        IS_NULL(function(NULL, game, NULL, &output));                                              \
        IS_NULL(function(bot, NULL, NULL, &output));                                               \
        IS_NULL(function(bot, game, NULL, NULL));                                                  \
        REFUSED(DSK_REFUSAL_DIE_DUE, function(bot, die_due, NULL, &output));                       \
        REFUSED(DSK_REFUSAL_GAME_OVER, function(bot, over, NULL, &output));                        \
        SIZES(limits, function(bot, game, &limits, &output));                                      \
        limits.seconds = -1;                                                                       \
        INVALID(function(bot, game, &limits, &output));                                            \
        limits.seconds = NAN;                                                                      \
        INVALID(function(bot, game, &limits, &output));                                            \
    } while (0)

static void asking_bots(const dsk_game *game) {
    dsk_game *die_due = start("wild-kingdom", "b2-e5");
    dsk_game *over = start("mill(men=3)", "a1 b2 a4 d6 a7 xb2");
    dsk_bot *bot;
    OK(dsk_bot_new(1, &bot));
    THINKS(dsk_move, dsk_bot_choose);
    THINKS(dsk_analysis *, dsk_bot_analyse);

    dsk_analysis *analysis;
    const dsk_limits vast = {.size = sizeof vast, .seconds = 1e300, .nodes = 1000};
    OK(dsk_bot_analyse(bot, game, &vast, &analysis));
    LISTS(dsk_ranked_move, dsk_analysis_moves, analysis);
    LISTS(dsk_move, dsk_analysis_line, analysis);
    GIVES(dsk_forced, dsk_analysis_forced, analysis);
    GIVES(uint32_t, dsk_analysis_depth, analysis);
    GIVES(uint64_t, dsk_analysis_nodes, analysis);
    dsk_analysis_free(analysis);
    dsk_analysis_free(NULL);
    dsk_bot_free(bot);
    dsk_game_free(die_due);
    dsk_game_free(over);
}

// `function` loads a `Handle` from data.
#define LOADS(Handle, function)                                                                    \
    do {                                                                                           \
        Handle *out;                                                                               \
        IS_NULL(function(NULL, 2, NULL, &out));                                                    \
        IS_NULL(function("d2", 2, NULL, NULL));                                                    \
        INVALID(function("d2", (size_t)-1, NULL, &out));                                           \
        FAILS(DSK_ERROR_PARSE, function(NULL, 0, NULL, &out));                                     \
        FAILS(DSK_ERROR_PARSE, function("d2", 1, NULL, &out));                                     \
        FAILS(DSK_ERROR_PARSE, function("d2", 2, "chess", &out));                                  \
        FAILS(DSK_ERROR_NOT_UTF8, function("d2", 2, NOT_UTF8, &out));                              \
        CHECK(out == NULL);                                                                        \
    } while (0)

static void saving(const dsk_game *game) {
    LISTS(char, dsk_game_record, game);
    LISTS(char, dsk_game_to_json, game);
    LOADS(dsk_game, dsk_game_from_record);
    LOADS(dsk_record, dsk_record_parse);
    MAKES(dsk_record, dsk_record_new, game);

    dsk_record *record;
    size_t count;
    OK(dsk_record_new(game, &record));
    OK(dsk_record_set_tag(record, "Event", "Test"));
    MAKES(dsk_record, dsk_record_copy, record);
    MAKES(dsk_game, dsk_record_game, record);
    LISTS(char, dsk_record_to_string, record);
    LISTS(char, dsk_record_to_json, record);
    LISTS(char, dsk_record_declared_result, record);
    GIVES(size_t, dsk_record_tag_count, record);
    GIVES(bool, dsk_record_is_guessed, record);
    GIVES(bool, dsk_record_has_seed, record);
    FILLS(char, dsk_record_tag_name, record, 0);
    IS_NULL(dsk_record_tag_name(NULL, 0, NULL, 0, &count));
    INVALID(dsk_record_tag_name(record, 1, NULL, 0, &count));
    INVALID(dsk_record_tag_name(record, SIZE_MAX, NULL, 0, &count));
    FILLS(char, dsk_record_tag, record, "Event");
    IS_NULL(dsk_record_tag(NULL, "Event", NULL, 0, &count));
    IS_NULL(dsk_record_tag(record, NULL, NULL, 0, &count));
    CHECK(dsk_record_tag(record, "Site", NULL, 0, &count) == DSK_OK && count == 1);

    IS_NULL(dsk_record_set_tag(NULL, "Site", ""));
    IS_NULL(dsk_record_set_tag(record, NULL, ""));
    IS_NULL(dsk_record_set_tag(record, "Site", NULL));
    FAILS(DSK_ERROR_NOT_UTF8, dsk_record_set_tag(record, "Site", NOT_UTF8));
    INVALID(dsk_record_set_tag(record, "Seed", "1"));
    IS_NULL(dsk_record_set_declared_result(NULL, "1-0"));
    IS_NULL(dsk_record_set_declared_result(record, NULL));
    INVALID(dsk_record_set_declared_result(record, "1-0-0"));
    IS_NULL(dsk_record_remove_seed(NULL));
    CHECK(dsk_record_tag_count(record, &count) == DSK_OK && count == 1);
    dsk_record_free(record);
    dsk_record_free(NULL);
}

static ptrdiff_t read_badly(void *result, void *buffer, size_t capacity) {
    (void)buffer, (void)capacity;
    return *(ptrdiff_t *)result;
}

static void reading_files(void) {
    dsk_records *records;
    dsk_record *record;
    ptrdiff_t results[] = {-1, PTRDIFF_MIN, PTRDIFF_MAX};
    IS_NULL(dsk_read_records(NULL, results, NULL, &records));
    IS_NULL(dsk_read_records(read_badly, results, NULL, NULL));
    FAILS(DSK_ERROR_PARSE, dsk_read_records(read_badly, results, "chess", &records));
    for (size_t i = 0; i < LENGTH(results); i++) {
        OK(dsk_read_records(read_badly, &results[i], NULL, &records));
        MAKES(dsk_record, dsk_records_next, records);
        FAILS(DSK_ERROR_IO, dsk_records_next(records, &record));
        CHECK(dsk_records_next(records, &record) == DSK_OK && record == NULL);
        dsk_records_free(records);
    }
    dsk_records_free(NULL);
}

static void pictures(const dsk_game *game) {
    size_t count;
    dsk_svg_options options = {.size = sizeof options};
    FILLS(char, dsk_game_svg, game, &options);
    IS_NULL(dsk_game_svg(NULL, NULL, NULL, 0, &count));
    SIZES(options, dsk_game_svg(game, &options, NULL, 0, &count));

    const dsk_line nowhere = {0};
    const dsk_square off_board = DSK_SQUARE(0, 0);
    const char *names[] = {"Ovce", NULL};
    const struct {
        dsk_status status;
        dsk_svg_options options;
    } cases[] = {
        {DSK_ERROR_INVALID_ARGUMENT, {.width = UINT32_MAX}},
        {DSK_ERROR_INVALID_ARGUMENT, {.hide_coordinates = 2}},
        {DSK_ERROR_INVALID_ARGUMENT, {.hide_last_move = 256}},
        {DSK_ERROR_INVALID_ARGUMENT, {.hide_legend = UINT32_MAX}},
        {DSK_ERROR_INVALID_ARGUMENT, {.arrows = &nowhere, .arrow_count = 1}},
        {DSK_ERROR_INVALID_ARGUMENT, {.marks = &off_board, .mark_count = 1}},
        {DSK_ERROR_INVALID_ARGUMENT, {.marks = &off_board, .mark_count = SIZE_MAX}},
        {DSK_ERROR_INVALID_ARGUMENT, {.names = names, .name_count = 1}},
        {DSK_ERROR_NULL_POINTER, {.names = names, .name_count = 2}},
        {DSK_ERROR_NULL_POINTER, {.name_count = 2}},
        {DSK_ERROR_NULL_POINTER, {.arrow_count = 1}},
        {DSK_ERROR_NULL_POINTER, {.mark_count = 1}},
        {DSK_ERROR_NOT_UTF8, {.caption = NOT_UTF8}},
    };
    for (size_t i = 0; i < LENGTH(cases); i++) {
        options = cases[i].options;
        options.size = sizeof options;
        FAILS(cases[i].status, dsk_game_svg(game, &options, NULL, 0, &count));
    }
}

static void learning(const dsk_game *game) {
    size_t count;
    GIVES(uint64_t, dsk_game_longest_game, game);
    GIVES(size_t, dsk_game_observation_size, game);
    GIVES(size_t, dsk_game_symmetry_count, game);
    LISTS(uint8_t, dsk_game_mask, game);
    FILLS(float, dsk_game_observation, game, 1);
    IS_NULL(dsk_game_observation(NULL, 0, NULL, 0, &count));
    INVALID(dsk_game_observation(game, 2, NULL, 0, &count));
    INVALID(dsk_game_observation(game, DSK_NO_PLAYER, NULL, 0, &count));
    LISTS(size_t, dsk_game_planes_shape, game);
    FILLS(float, dsk_game_planes, game, 1);
    IS_NULL(dsk_game_planes(NULL, 0, NULL, 0, &count));
    INVALID(dsk_game_planes(game, 2, NULL, 0, &count));
    INVALID(dsk_game_planes(game, DSK_NO_PLAYER, NULL, 0, &count));
    FILLS(uint32_t, dsk_game_symmetry_planes, game, 1);
    IS_NULL(dsk_game_symmetry_planes(NULL, 0, NULL, 0, &count));
    INVALID(dsk_game_symmetry_planes(game, SIZE_MAX, NULL, 0, &count));
    uint32_t mirrored;
    IS_NULL(dsk_game_symmetry_action(NULL, 1, 0, &mirrored));
    IS_NULL(dsk_game_symmetry_action(game, 1, 0, NULL));
    INVALID(dsk_game_symmetry_action(game, SIZE_MAX, 0, &mirrored));
    FAILS(DSK_ERROR_ILLEGAL_MOVE, dsk_game_symmetry_action(game, 1, UINT32_MAX, &mirrored));
    FILLS(uint32_t, dsk_game_symmetry_observation, game, 1);
    IS_NULL(dsk_game_symmetry_observation(NULL, 0, NULL, 0, &count));
    INVALID(dsk_game_symmetry_observation(game, 2, NULL, 0, &count));
    FILLS(uint32_t, dsk_game_symmetry_actions, game, 1);
    IS_NULL(dsk_game_symmetry_actions(NULL, 0, NULL, 0, &count));
    INVALID(dsk_game_symmetry_actions(game, SIZE_MAX, NULL, 0, &count));
}

int main(void) {
    starting();
    without_a_game();
    history();
    making_bots();
    reading_files();

    dsk_game *game = start("sheepfold", "d4-d5");
    const position_text before = position_of(game);
    dsk_move legal;
    OK(dsk_game_parse_move(game, "c5-c6", &legal));
    reading(game);
    move_structs(game, legal);
    action_ids(game, legal.action);
    move_texts(game, legal.text);
    clicks(game);
    exploring(game);
    asking_bots(game);
    saving(game);
    pictures(game);
    learning(game);
    check_position(game, before.text);
    CHECK(moves_played(game) == 1);
    dsk_game_free(game);
    return 0;
}
