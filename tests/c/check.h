// What the C and C++ tests share. A check that fails says where, and ends the test.

#ifndef CHECK_H
#define CHECK_H

#include <deskovky.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define CHECK(condition)                                                                           \
    do {                                                                                           \
        if (!(condition)) {                                                                        \
            fprintf(stderr, "%s:%d: failed: %s\n", __FILE__, __LINE__, #condition);                \
            fprintf(stderr, "the last error: %s\n", dsk_last_error());                             \
            abort();                                                                               \
        }                                                                                          \
    } while (0)

#define OK(call) CHECK((call) == DSK_OK)
#define FAILS(status, call) CHECK((call) == (status) && dsk_last_error_status() == (status))
#define REFUSED(reason, call)                                                                      \
    CHECK((call) == DSK_ERROR_ILLEGAL_MOVE && dsk_last_error_reason() == (reason))
#define SAME(a, b) CHECK(strcmp(a, b) == 0)
#define SAYS(words) CHECK(strstr(dsk_last_error(), words))
#define LENGTH(array) (sizeof(array) / sizeof *(array))

#ifndef __cplusplus

// A game with seed 7, after some moves that are separated by spaces.
static inline dsk_game *start(const char *spec, const char *moves) {
    dsk_game *game;
    dsk_setup setup = {.size = sizeof setup, .has_seed = 1, .seed = 7};
    OK(dsk_game_new_with(spec, &setup, &game));
    char move[32];
    for (int length; sscanf(moves, "%31s%n", move, &length) == 1; moves += length) {
        OK(dsk_game_play_text(game, move));
    }
    return game;
}

typedef struct {
    char text[256];
} position_text;

static inline position_text position_of(const dsk_game *game) {
    position_text position;
    OK(dsk_game_position(game, position.text, sizeof position.text, NULL));
    return position;
}

static inline size_t moves_played(const dsk_game *game) {
    size_t count;
    OK(dsk_game_history(game, NULL, 0, &count));
    return count;
}

static inline void check_position(const dsk_game *game, const char *expected) {
    position_text position = position_of(game);
    SAME(position.text, expected);
}

#endif

#endif
