// Each call gives the right answer to good input.

#include "check.h"

static void versions_and_codes(void) {
    CHECK(dsk_abi_version() == DSK_ABI_VERSION);
    unsigned major, minor, patch;
    CHECK(sscanf(dsk_version(), "%u.%u.%u", &major, &minor, &patch) == 3);
    SAME(dsk_last_error(), "");
    CHECK(dsk_last_error_status() == DSK_OK);
    SAME(dsk_code_name(DSK_CODES_REFUSAL, DSK_REFUSAL_BARRED_MILL), "barred_mill");
    SAME(dsk_code_name(DSK_CODES_CAUSE, DSK_CAUSE_HUFFED), "huffed");
    SAME(dsk_code_description(DSK_CODES_PHASE, DSK_PHASE_OVER), "The game is over.");
}

// Every value that the catalogue offers makes a game, and the defaults make the plain one.
static void catalogue(void) {
    dsk_game_info games[16], own;
    size_t count;
    OK(dsk_games(games, LENGTH(games), &count));
    CHECK(count >= 3);
    SAME(games[0].czech_title, "Mlýn");
    SAME(games[0].presets[0].name, "nine-mens-morris");
    SAME(games[0].options[0].values_text, "3 to 12");
    CHECK(games[0].options[0].min == 3 && games[0].options[0].max == 12);
    for (const dsk_game_info *info = games; info < games + count; info++) {
        for (size_t i = 0; i < info->option_count; i++) {
            const dsk_option_info *option = &info->options[i];
            char spec[128];
            for (size_t value = 0; value < option->value_count; value++) {
                snprintf(spec, sizeof spec, "%s(%s=%s)", info->name, option->name,
                         option->values[value]);
                dsk_game_free(start(spec, ""));
            }
            snprintf(spec, sizeof spec, "%s(%s=%s)", info->name, option->name,
                     option->default_value);
            dsk_game *game = start(spec, "");
            OK(dsk_game_spec(game, spec, sizeof spec, NULL));
            SAME(spec, info->name);
            OK(dsk_game_get_info(game, &own));
            SAME(own.title, info->title);
            dsk_game_free(game);
        }
    }
}

static void starting(void) {
    const char *position = "W../.../.../....../.../.../... b 8 9 - - - 0", *names[DSK_MAX_PLAYERS];
    dsk_setup setup = {
        .size = sizeof setup, .position = position, .has_seed = 1, .seed = UINT64_MAX};
    dsk_game *game;
    OK(dsk_game_new_with("Mlýn(men=9)", &setup, &game));
    OK(dsk_game_play_text(game, "d2"));

    char text[1024];
    OK(dsk_game_start_position(game, text, sizeof text, NULL));
    SAME(text, position);
    OK(dsk_game_spec(game, text, sizeof text, NULL));
    SAME(text, "mill(men=9)");
    OK(dsk_game_full_spec(game, text, sizeof text, NULL));
    CHECK(strstr(text, "men=9,fly_at=4"));
    OK(dsk_game_to_string(game, text, sizeof text, NULL));
    CHECK(strstr(text, "White: Place a man"));

    uint64_t seed;
    size_t count;
    CHECK(dsk_game_seed(game, &seed) == DSK_OK && seed == UINT64_MAX);
    CHECK(dsk_game_players(game, &count) == DSK_OK && count == 2);
    OK(dsk_game_player_names(game, names, LENGTH(names), &count));
    dsk_game_free(game);
    SAME(names[1], "Black");
}

static void squares(void) {
    dsk_square square;
    char name[4];
    OK(dsk_square_parse("q17", &square));
    CHECK(square == DSK_SQUARE(16, 16));
    OK(dsk_square_parse("d2", &square));
    CHECK(DSK_SQUARE_FILE(square) == 3 && DSK_SQUARE_RANK(square) == 1);
    OK(dsk_square_name(DSK_SQUARE(0, 12), name, sizeof name, NULL));
    SAME(name, "a13");
}

// The struct, the id and the text of every move name the same move.
static void moves_agree(const char *spec, const char *opening) {
    dsk_game *game = start(spec, opening);
    dsk_move legal[DSK_MAX_MOVES], decoded, parsed;
    uint32_t ids[DSK_MAX_MOVES];
    size_t actions, count, seen = 0;
    uint16_t id;
    OK(dsk_game_id(game, &id));
    OK(dsk_game_num_actions(game, &actions));
    OK(dsk_game_legal_moves(game, legal, LENGTH(legal), &count));
    OK(dsk_game_legal_actions(game, ids, LENGTH(ids), &count));
    for (uint32_t action = 0; action < actions; action++) {
        OK(dsk_game_decode_action(game, action, &decoded));
        OK(dsk_game_parse_move(game, decoded.text, &parsed));
        CHECK(memcmp(&decoded, &parsed, sizeof parsed) == 0);
        CHECK(decoded.action == action && decoded.game_id == id);
        bool by_move, by_id, by_text;
        OK(dsk_game_is_legal(game, decoded, &by_move));
        OK(dsk_game_is_legal_action(game, action, &by_id));
        OK(dsk_game_is_legal_text(game, decoded.text, &by_text));
        CHECK(by_move == by_id && by_id == by_text);
        if (by_move) {
            CHECK(ids[seen] == action && memcmp(&legal[seen++], &decoded, sizeof decoded) == 0);
        }
    }
    CHECK(seen == count && count > 0);
    dsk_game_free(game);
}

static void clicks_and_events(void) {
    dsk_game *game = start("sheepfold", "d4-d5");
    dsk_move move;
    REFUSED(DSK_REFUSAL_OCCUPIED,
            dsk_game_find_move(game, DSK_SQUARE(2, 4), DSK_SQUARE(3, 4), &move));
    OK(dsk_game_play_text(game, "c5-d6"));
    OK(dsk_game_play_text(game, "a4-a5"));
    OK(dsk_game_find_move(game, DSK_SQUARE(3, 5), DSK_SQUARE(3, 3), &move));
    SAME(move.text, "d6xd4");
    CHECK(move.kind == DSK_MOVE_KIND_JUMP && move.die == 0);
    CHECK(move.from_square == DSK_SQUARE(3, 5) && move.to_square == DSK_SQUARE(3, 3));

    dsk_event events[4][3];
    size_t count;
    OK(dsk_game_preview(game, move, events[0], 3, &count));
    OK(dsk_game_preview_action(game, move.action, events[1], 3, &count));
    OK(dsk_game_preview_text(game, move.text, events[2], 3, &count));
    OK(dsk_game_play_action(game, move.action));
    OK(dsk_game_last_events(game, events[3], 3, &count));
    for (int way = 1; way < 4; way++) {
        CHECK(memcmp(events[0], events[way], sizeof events[0]) == 0);
    }
    dsk_event eaten = events[0][1], counted = events[0][2];
    CHECK(eaten.kind == DSK_EVENT_KIND_REMOVE && eaten.cause == DSK_CAUSE_EATEN);
    CHECK(eaten.piece == DSK_PIECE_KIND_SHEEP && eaten.owner == 0);
    CHECK(eaten.from_square == DSK_SQUARE(3, 4) && eaten.to_square == DSK_NO_SQUARE);
    SAME(eaten.text, "The sheep on d5 is eaten.");
    CHECK(counted.counter == DSK_COUNTER_KIND_EATEN && counted.value == 1);
    dsk_game_free(game);
}

static void geometry(void) {
    dsk_game *mill = start("mill", ""), *wild = start("wild-kingdom(size=9)", "");
    dsk_board board;
    dsk_square squares[81];
    dsk_line lines[32];
    dsk_zone zones[9];
    dsk_piece pieces[10];
    dsk_counter counters[5];
    size_t count;
    OK(dsk_game_board(mill, &board));
    CHECK(board.style == DSK_BOARD_STYLE_POINTS && board.files == 7 && board.ranks == 7);
    OK(dsk_game_board_squares(mill, squares, LENGTH(squares), &count));
    CHECK(count == 24 && squares[0] == DSK_SQUARE(0, 6));
    OK(dsk_game_board_lines(mill, lines, LENGTH(lines), &count));
    CHECK(count == 32 && lines[0].from_square == DSK_SQUARE(0, 6) &&
          lines[0].to_square == DSK_SQUARE(3, 6));

    OK(dsk_game_board_zones(wild, zones, LENGTH(zones), &count));
    CHECK(zones[0].kind == DSK_ZONE_KIND_DEN && zones[0].owner == DSK_NO_PLAYER);
    CHECK(zones[1].kind == DSK_ZONE_KIND_CAMP && zones[1].number == 2 && zones[1].owner == 0);
    OK(dsk_game_board_zone_squares(wild, 0, squares, LENGTH(squares), &count));
    CHECK(count == 1 && squares[0] == DSK_SQUARE(4, 4));
    OK(dsk_game_pieces(wild, pieces, LENGTH(pieces), &count));
    CHECK(count == 10 && pieces[9].kind == DSK_PIECE_KIND_PREDATOR);
    CHECK(pieces[9].square == DSK_SQUARE(4, 4) && pieces[9].owner == DSK_NO_PLAYER);
    OK(dsk_game_counters(wild, counters, LENGTH(counters), &count));
    CHECK(counters[2].kind == DSK_COUNTER_KIND_COINS && counters[2].owner == 1 &&
          counters[2].value == 10);
    dsk_game_free(mill);
    dsk_game_free(wild);
}

static void dice_and_history(void) {
    dsk_game *game = start("wild-kingdom", "b2-e5"), *copy, *reseeded;
    dsk_player player;
    dsk_phase phase;
    dsk_outcome outcome;
    bool is_chance;
    CHECK(dsk_game_is_chance(game, &is_chance) == DSK_OK && is_chance);
    CHECK(dsk_game_to_move(game, &player) == DSK_OK && player == DSK_NO_PLAYER);
    CHECK(dsk_game_whose_turn(game, &player) == DSK_OK && player == 0);
    size_t turn = 9;
    CHECK(dsk_game_turn(game, &turn) == DSK_OK && turn == 0);
    CHECK(dsk_game_phase(game, &phase) == DSK_OK && phase == DSK_PHASE_ROLL_FOR_PREDATOR);
    CHECK(dsk_game_outcome(game, &outcome) == DSK_OK && outcome.reason == 0);

    uint64_t seed;
    OK(dsk_game_copy(game, &copy));
    OK(dsk_game_copy_with_seed(game, 8, &reseeded));
    CHECK(dsk_game_seed(reseeded, &seed) == DSK_OK && seed == 8);
    dsk_move roll, again;
    OK(dsk_game_roll(game, &roll));
    CHECK(roll.kind == DSK_MOVE_KIND_ROLL && roll.die == roll.action + 1);
    CHECK(dsk_game_roll(copy, &again) == DSK_OK && again.die == roll.die);
    CHECK(dsk_game_undo(game, &again) == DSK_OK && again.die == roll.die);
    CHECK(dsk_game_redo(game, &again) == DSK_OK && again.die == roll.die);

    dsk_ply plies[2];
    size_t count;
    OK(dsk_game_history(game, plies, LENGTH(plies), &count));
    SAME(plies[0].move.text, "b2-e5");
    CHECK(plies[0].player == 0 && plies[1].player == DSK_NO_PLAYER && plies[1].turn == 0);
    CHECK(dsk_game_undo_turn(game, &count) == DSK_OK && count == 2 && moves_played(game) == 0);
    CHECK(dsk_game_reset_with_seed(copy, 99) == DSK_OK && moves_played(copy) == 0);
    CHECK(dsk_game_seed(copy, &seed) == DSK_OK && seed == 99);
    CHECK(dsk_game_reset(copy) == DSK_OK && dsk_game_seed(copy, &seed) == DSK_OK && seed != 99);
    dsk_game_free(game);
    dsk_game_free(copy);
    dsk_game_free(reseeded);
}

static void exploring(void) {
    dsk_game *game = start("mill", "");
    uint64_t sequences;
    CHECK(dsk_game_perft(game, 4, NULL, &sequences) == DSK_OK && sequences == 255024);

    dsk_playout_options options = {.size = sizeof options, .has_seed = 1, .seed = 1};
    dsk_playouts totals, again;
    OK(dsk_game_playouts(game, 100, &options, &totals));
    OK(dsk_game_playouts(game, 100, &options, &again));
    CHECK(totals.games == 100 && totals.wins[0] + totals.wins[1] + totals.draws == 100);
    CHECK(totals.moves == again.moves);
    options.max_moves = 3;
    OK(dsk_game_playouts(game, 100, &options, &totals));
    CHECK(totals.truncated == 100 && totals.moves == 300);

    dsk_cancel_token *token;
    bool is_cancelled;
    OK(dsk_cancel_token_new(&token));
    CHECK(dsk_cancel_token_is_cancelled(token, &is_cancelled) == DSK_OK && !is_cancelled);
    OK(dsk_cancel_token_cancel(token));
    CHECK(dsk_cancel_token_is_cancelled(token, &is_cancelled) == DSK_OK && is_cancelled);
    options.cancel = token;
    FAILS(DSK_ERROR_CANCELLED, dsk_game_playouts(game, UINT64_MAX, &options, &totals));
    FAILS(DSK_ERROR_CANCELLED, dsk_game_perft(game, DSK_MAX_PERFT_DEPTH, token, &sequences));
    dsk_cancel_token_free(token);
    dsk_game_free(game);
}

static void bots(void) {
    dsk_bot *bot, *copy;
    dsk_bot_options options = {.size = sizeof options, .memory = 1 << 20, .has_seed = 1, .seed = 9};
    OK(dsk_bot_new_with(4, &options, &bot));
    OK(dsk_bot_copy(bot, &copy));
    uint32_t level, depth;
    uint64_t seed, nodes;
    size_t memory, count;
    CHECK(dsk_bot_level(copy, &level) == DSK_OK && level == 4);
    CHECK(dsk_bot_seed(copy, &seed) == DSK_OK && seed == 9);
    CHECK(dsk_bot_memory(copy, &memory) == DSK_OK && memory == 1 << 20);

    // White completes a mill, and takes Black down to two men.
    dsk_game *game = start("mill(men=3)", "a1 b2 a4 d6");
    dsk_move move, line[64];
    OK(dsk_bot_choose(copy, game, NULL, &move));
    SAME(move.text, "a7");

    dsk_analysis *analysis;
    dsk_ranked_move ranked[DSK_MAX_MOVES];
    dsk_forced forced;
    dsk_limits limits = {.size = sizeof limits, .nodes = 5000};
    OK(dsk_bot_analyse(bot, game, &limits, &analysis));
    OK(dsk_analysis_moves(analysis, ranked, LENGTH(ranked), &count));
    CHECK(count == 20 && ranked[0].move.action == move.action && ranked[0].score == 1);
    OK(dsk_analysis_line(analysis, line, LENGTH(line), &count));
    CHECK(count > 0 && line[0].action == move.action);
    CHECK(dsk_analysis_forced(analysis, &forced) == DSK_OK && forced.wins && forced.turns == 1);
    CHECK(dsk_analysis_depth(analysis, &depth) == DSK_OK && depth > 0);
    CHECK(dsk_analysis_nodes(analysis, &nodes) == DSK_OK && nodes > 0 && nodes <= 5000);
    dsk_analysis_free(analysis);
    dsk_game_free(game);
    dsk_bot_free(bot);
    dsk_bot_free(copy);
}

static void saving_and_loading(void) {
    dsk_game *game = start("wild-kingdom", "b2-e5"), *loaded;
    char text[1024], value[32];
    size_t needed;
    uint64_t seed;
    for (int as_json = 0; as_json < 2; as_json++) {
        OK((as_json ? dsk_game_to_json : dsk_game_record)(game, text, sizeof text, &needed));
        CHECK(text[0] == (as_json ? '{' : '['));
        OK(dsk_game_from_record(text, needed - 1, NULL, &loaded));
        CHECK(dsk_game_seed(loaded, &seed) == DSK_OK && seed != 7 && moves_played(loaded) == 1);
        dsk_game_free(loaded);
    }

    dsk_record *record, *copy, *parsed;
    OK(dsk_record_new(game, &record));
    dsk_game_free(game);
    OK(dsk_record_set_tag(record, "Red", "Žlutý tým"));
    OK(dsk_record_set_declared_result(record, "0-1"));
    OK(dsk_record_keep_seed(record));
    OK(dsk_record_copy(record, &copy));
    OK(dsk_record_remove_seed(copy));
    for (int as_json = 0; as_json < 2; as_json++) {
        bool answer;
        OK(as_json ? dsk_record_to_json(copy, text, sizeof text, NULL)
                   : dsk_record_to_string(record, text, sizeof text, NULL));
        OK(dsk_record_parse(text, strlen(text), NULL, &parsed));
        CHECK(dsk_record_has_seed(parsed, &answer) == DSK_OK && answer == !as_json);
        CHECK(dsk_record_is_guessed(parsed, &answer) == DSK_OK && !answer);
        CHECK(dsk_record_tag_count(parsed, &needed) == DSK_OK && needed == 1);
        OK(dsk_record_tag_name(parsed, 0, value, sizeof value, NULL));
        SAME(value, "Red");
        OK(dsk_record_tag(parsed, "red", value, sizeof value, NULL));
        SAME(value, "Žlutý tým");
        OK(dsk_record_declared_result(parsed, value, sizeof value, NULL));
        SAME(value, "0-1");
        dsk_record_free(parsed);
    }
    dsk_record_free(record);
    dsk_record_free(copy);

    // UTF-16 is full of NULs, so data comes with its size.
    OK(dsk_game_from_record("\xFF\xFE"
                            "d\0"
                            "2\0",
                            6, "mill", &loaded));
    check_position(loaded, ".../.../.../....../.../.W./... b 9 10 - - - 0");
    dsk_game_free(loaded);
}

static ptrdiff_t read_one_byte(void *context, void *buffer, size_t capacity) {
    const char **text = context;
    CHECK(capacity > 0);
    return **text ? (*(char *)buffer = *(*text)++, 1) : 0;
}

static void a_file_of_many_games(void) {
    const char *file = "1. d2 d6 *\n1. d2 d2 *\n1. f4 0-1\n";
    dsk_records *records;
    dsk_record *first, *last, *none;
    OK(dsk_read_records(read_one_byte, &file, "mill", &records));
    OK(dsk_records_next(records, &first));
    FAILS(DSK_ERROR_PARSE, dsk_records_next(records, &none));
    CHECK(dsk_last_error_reason() == DSK_REFUSAL_OCCUPIED && none == NULL);
    CHECK(dsk_last_error_line() == 2 && dsk_last_error_column() == 7);
    OK(dsk_records_next(records, &last));
    CHECK(dsk_records_next(records, &none) == DSK_OK && none == NULL);
    dsk_records_free(records);

    dsk_game *game;
    CHECK(dsk_record_game(last, &game) == DSK_OK && moves_played(game) == 1);
    dsk_game_free(game);
    dsk_record_free(first);
    dsk_record_free(last);
}

static size_t picture_size(const dsk_game *game, dsk_svg_options options) {
    size_t needed;
    options.size = sizeof options;
    OK(dsk_game_svg(game, &options, NULL, 0, &needed));
    return needed;
}

static void pictures(void) {
    dsk_game *game = start("sheepfold", "d4-d5");
    static char svg[1 << 16];
    const char *names[] = {"<Ovce>", "Vlci"};
    dsk_svg_options options = {
        .size = sizeof options, .width = 321, .names = names, .name_count = 2, .caption = "Hop"};
    OK(dsk_game_svg(game, &options, svg, sizeof svg, NULL));
    CHECK(strstr(svg, "width=\"321\"") && strstr(svg, "&lt;Ovce") && strstr(svg, "Hop"));

    OK(dsk_game_svg(game, NULL, svg, sizeof svg, NULL));
    const size_t plain = strlen(svg) + 1;
    const dsk_line arrow = {.from_square = DSK_SQUARE(2, 4), .to_square = DSK_SQUARE(2, 5)};
    CHECK(picture_size(game, (dsk_svg_options){.width = 480}) == plain);
    CHECK(picture_size(game, (dsk_svg_options){.arrows = &arrow, .arrow_count = 1}) > plain);
    CHECK(picture_size(game, (dsk_svg_options){.marks = &arrow.to_square, .mark_count = 1}) >
          plain);
    CHECK(picture_size(game, (dsk_svg_options){.hide_coordinates = 1}) < plain);
    CHECK(picture_size(game, (dsk_svg_options){.hide_last_move = 1}) < plain);
    CHECK(picture_size(game, (dsk_svg_options){.hide_legend = 1}) < plain);
    dsk_game_free(game);
}

// Under each symmetry, the mirrored move gives the mirrored observation and mask.
static void learning(void) {
    dsk_game *game = start("mill", "a1");
    dsk_ply first;
    float seen[2][512];
    uint8_t masks[2][1024];
    uint32_t indexes[512], actions[1024];
    size_t symmetries, size, ids, count;
    uint64_t longest;
    CHECK(dsk_game_longest_game(game, &longest) == DSK_OK && longest > 100);
    CHECK(dsk_game_symmetry_count(game, &symmetries) == DSK_OK && symmetries == 16);
    OK(dsk_game_history(game, &first, 1, &count));
    OK(dsk_game_observation_size(game, &size));
    CHECK(dsk_game_observation(game, 1, seen[0], 512, &count) == DSK_OK && count == size);
    OK(dsk_game_mask(game, masks[0], 1024, &ids));
    CHECK(masks[0][first.move.action] == 0 && masks[0][0] == 1);
    for (size_t symmetry = 0; symmetry < symmetries; symmetry++) {
        OK(dsk_game_symmetry_observation(game, symmetry, indexes, LENGTH(indexes), &count));
        OK(dsk_game_symmetry_actions(game, symmetry, actions, LENGTH(actions), &count));
        uint32_t mirrored;
        OK(dsk_game_symmetry_action(game, symmetry, first.move.action, &mirrored));
        OK(dsk_game_reset(game));
        OK(dsk_game_play_action(game, mirrored));
        OK(dsk_game_observation(game, 1, seen[1], 512, &count));
        OK(dsk_game_mask(game, masks[1], 1024, &count));
        for (size_t i = 0; i < size; i++) {
            CHECK(seen[1][i] == seen[0][indexes[i]]);
        }
        for (size_t i = 0; i < ids; i++) {
            CHECK(masks[1][i] == masks[0][actions[i]]);
        }
    }
    dsk_game_free(game);
}

int main(void) {
    versions_and_codes();
    catalogue();
    starting();
    squares();
    moves_agree("mill", "a1 b2 a4 b4 a7");
    moves_agree("sheepfold", "d4-d5");
    moves_agree("wild-kingdom(size=17)", "");
    moves_agree("wild-kingdom(size=9)", "b2-b5");
    clicks_and_events();
    geometry();
    dice_and_history();
    exploring();
    bots();
    saving_and_loading();
    a_file_of_many_games();
    pictures();
    learning();
    return 0;
}
