// A fuzz target: the input is a sequence of C calls with their arguments. Besides not crashing, a
// call must never report a bug, and one that fails must leave its game as it was.
//
// tests/fuzz/c/run runs it under libFuzzer. tests/c/run gives it seeded noise, through noise.c.

#include "../../c/check.h"

static const uint8_t *input, *input_end;

static uint8_t byte(void) { return input < input_end ? *input++ : 0; }

// Most numbers are small, and some are just short of the greatest.
static uint64_t number(void) {
    uint8_t first = byte();
    return first < 200 ? first : first < 240 ? 256u * (first - 200u) + byte() : UINT64_MAX - byte();
}

static dsk_square square(void) {
    uint8_t file = byte(), rank = byte();
    return file < 240 ? DSK_SQUARE(file % 13, rank % 13) : (dsk_square)(257 * rank);
}

// Everything that one call is given is on the heap, at its exact size, and is freed after it.
static void *scraps[8];
static size_t scrap_count;

static void *scrap(size_t bytes) { return scraps[scrap_count++] = malloc(bytes); }

static char *text(void) {
    size_t length = byte() % 64;
    if (length == 63) {
        return NULL;
    }
    char *made = scrap(length + 1);
    for (size_t i = 0; i < length; i++) {
        made[i] = (char)byte();
    }
    made[length] = '\0';
    return made;
}

// A text of the library's own, with a few bytes changed. Noise alone seldom gets past a parser.
static char *bent(dsk_status (*write)(const dsk_game *, char *, size_t, size_t *),
                  const dsk_game *game) {
    size_t needed;
    if (write(game, NULL, 0, &needed) != DSK_OK) {
        return text();
    }
    char *made = scrap(needed);
    OK(write(game, made, needed, NULL));
    for (int changes = byte() % 3; changes > 0; changes--) {
        size_t at = number() % (needed - 1);
        made[at] = (char)byte();
    }
    return made;
}

static dsk_move some_move(const dsk_game *game) {
    dsk_move moves[DSK_MAX_MOVES], move = {0};
    size_t count = 0;
    dsk_game_legal_moves(game, moves, LENGTH(moves), &count);
    uint8_t way = byte();
    if (way < 200 && count > 0) {
        return moves[way % count];
    }
    dsk_game_decode_action(game, (uint32_t)number(), &move);
    if (way >= 240) {
        ((uint8_t *)&move)[way % 16 * 2] = byte();
    }
    return move;
}

static const char *some_spec(const dsk_game *game) {
    static const char *const SPECS[] = {
        "mill(men=4)",
        "nine-mens-morris",
        "sheepfold",
        "sheepfold(missed_jump=illegal)",
        "wild-kingdom(size=9,coins=1,players=4)",
        "wild-kingdom(edges=two)",
    };
    uint8_t way = byte();
    return way < 200   ? SPECS[way % LENGTH(SPECS)]
           : way < 240 ? bent(dsk_game_full_spec, game)
                       : text();
}

// A new game takes the place of the old only if there is one.
static dsk_status replace(dsk_game **slot, dsk_status status, dsk_game *const *made) {
    CHECK((status == DSK_OK) == (*made != NULL));
    if (*made) {
        dsk_game_free(*slot);
        *slot = *made;
    }
    return status;
}

static dsk_status edit_record(const dsk_game *game) {
    dsk_record *record;
    dsk_record_new(game, &record);
    const char *name = text();
    dsk_record_set_tag(record, name, text());
    dsk_record_set_declared_result(record, text());
    size_t needed;
    dsk_status status = dsk_record_to_string(record, NULL, 0, &needed);
    if (status == DSK_OK) {
        // Whatever was accepted must load again.
        char *saved = scrap(needed);
        OK(dsk_record_to_string(record, saved, needed, NULL));
        dsk_record_free(record);
        OK(dsk_record_parse(saved, needed - 1, NULL, &record));
    }
    dsk_record_free(record);
    return status;
}

static dsk_status ask_bot(dsk_game *game) {
    dsk_bot *bot;
    dsk_bot_options options = {.size = sizeof options, .memory = 4096, .has_seed = 1};
    dsk_limits limits = {.size = sizeof limits, .nodes = 1u + byte()};
    dsk_move move;
    dsk_bot_new_with(byte() % 7, &options, &bot);
    dsk_status status = dsk_bot_choose(bot, game, &limits, &move);
    if (status == DSK_OK) {
        OK(dsk_game_play(game, move));
    }
    dsk_bot_free(bot);
    return status;
}

#define INTO(Item) capacity ? (Item *)scrap(capacity * sizeof(Item)) : NULL, capacity, &size

static dsk_status call(dsk_game **slot, const dsk_game *other) {
    dsk_game *game = *slot, *made;
    const size_t capacity = byte();
    size_t size;
    uint64_t total;
    dsk_move move;
    dsk_outcome outcome;
    switch (byte() % 32) {
    case 0: {
        dsk_setup setup = {.size = sizeof setup, .has_seed = 1, .seed = number()};
        setup.position = byte() % 2 ? bent(dsk_game_position, other) : NULL;
        return replace(slot, dsk_game_new_with(some_spec(other), &setup, &made), &made);
    }
    case 1:
        return replace(slot, dsk_game_copy_with_seed(other, number(), &made), &made);
    case 2: {
        const char *saved = bent(byte() % 2 ? dsk_game_record : dsk_game_to_json, other);
        return replace(slot, dsk_game_from_record(saved, saved ? strlen(saved) : 0, NULL, &made),
                       &made);
    }
    case 3:
        for (size_t i = 0; i < capacity; i++) {
            dsk_move moves[DSK_MAX_MOVES];
            if (dsk_game_legal_moves(game, moves, LENGTH(moves), &size) == DSK_OK && size > 0) {
                OK(dsk_game_play(game, moves[(i * i + capacity) % size]));
            }
        }
        return DSK_OK;
    case 4:
        return dsk_game_play(game, some_move(other));
    case 5:
        return dsk_game_play_action(game, (uint32_t)number());
    case 6:
        return dsk_game_play_text(game, text());
    case 7:
        return dsk_game_roll(game, &move);
    case 8:
        return dsk_game_undo(game, &move);
    case 9:
        return dsk_game_undo_turn(game, &size);
    case 10:
        return dsk_game_redo(game, NULL);
    case 11:
        return dsk_game_reset(game);
    case 12:
        return dsk_game_parse_move(game, text(), &move);
    case 13: {
        const dsk_square first = square();
        return dsk_game_find_move(game, first, square(), &move);
    }
    case 14:
        return dsk_game_preview(game, some_move(game), INTO(dsk_event));
    case 15:
        return dsk_game_preview_text(game, text(), INTO(dsk_event));
    case 16:
        return dsk_game_last_events(game, INTO(dsk_event));
    case 17:
        return dsk_game_legal_moves(game, INTO(dsk_move));
    case 18:
        return dsk_game_history(game, INTO(dsk_ply));
    case 19:
        return dsk_game_pieces(game, INTO(dsk_piece));
    case 20:
        return dsk_game_board_zone_squares(game, number(), INTO(dsk_square));
    case 21:
        return dsk_game_position(game, INTO(char));
    case 22:
        return dsk_game_to_string(game, INTO(char));
    case 23:
        return dsk_game_outcome(game, &outcome);
    case 24:
        return dsk_game_perft(game, byte() % 2 ? 2 : DSK_MAX_PERFT_DEPTH + 1, NULL, &total);
    case 25: {
        const dsk_line arrow = {.from_square = square(), .to_square = square()};
        dsk_svg_options options = {
            .size = sizeof options, .arrows = &arrow, .arrow_count = byte() % 2};
        options.caption = text();
        return dsk_game_svg(game, &options, INTO(char));
    }
    case 26:
        return edit_record(game);
    case 27:
        return ask_bot(game);
    case 28:
        return dsk_game_observation(game, (dsk_player)number(), INTO(float));
    default:
        return dsk_game_play(game, some_move(game));
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    // The last stays null until a call puts a game there.
    dsk_game *games[] = {start("mill", ""), start("sheepfold", ""), start("wild-kingdom", ""),
                         NULL};
    for (input = data, input_end = data + size; input < input_end;) {
        const uint8_t slots = byte();
        dsk_game **slot = &games[slots % 4];
        const position_text before = *slot ? position_of(*slot) : (position_text){""};
        const size_t played = *slot ? moves_played(*slot) : 0;

        const dsk_status status = call(slot, games[slots / 4 % 4]);
        CHECK(status != DSK_ERROR_INTERNAL && dsk_last_error_status() != DSK_ERROR_INTERNAL);
        if (status != DSK_OK) {
            CHECK(dsk_last_error_status() == status && *dsk_last_error());
        }
        if (status != DSK_OK && *slot) {
            check_position(*slot, before.text);
            CHECK(moves_played(*slot) == played);
        }
        while (scrap_count > 0) {
            free(scraps[--scrap_count]);
        }
    }
    for (size_t i = 0; i < LENGTH(games); i++) {
        dsk_game_free(games[i]);
    }
    return 0;
}
