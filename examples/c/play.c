// Plays a whole game at random, tells what happens, and shows the last position.
//
//     play [SPEC]        for example: play "wild-kingdom(players=3)"

#include <deskovky.h>

#include <stdio.h>
#include <stdlib.h>

static void check(dsk_status status) {
    if (status != DSK_OK) {
        fprintf(stderr, "%s\n", dsk_last_error());
        exit(EXIT_FAILURE);
    }
}

static void tell_last_move(const dsk_game *game) {
    dsk_event events[32];
    size_t count;
    check(dsk_game_last_events(game, events, 32, &count));
    for (size_t i = 0; i < count; i++) {
        printf(" %s", events[i].text);
    }
    printf("\n");
}

static void show_board(const dsk_game *game) {
    size_t needed;
    check(dsk_game_to_string(game, NULL, 0, &needed)); // A null buffer asks for the size.
    char *board = malloc(needed);
    check(dsk_game_to_string(game, board, needed, NULL));
    printf("\n%s\n", board);
    free(board);
}

int main(int argc, char **argv) {
    dsk_game *game;
    check(dsk_game_new(argc > 1 ? argv[1] : "mill", &game));

    for (;;) {
        // When a die is due, the legal moves are its six faces.
        dsk_move moves[DSK_MAX_MOVES];
        size_t count;
        check(dsk_game_legal_moves(game, moves, DSK_MAX_MOVES, &count));
        if (count == 0) {
            break;
        }
        dsk_move move = moves[(size_t)rand() % count];
        check(dsk_game_play(game, move));
        printf("%-8s", move.text);
        tell_last_move(game);
    }
    show_board(game);

    dsk_outcome outcome;
    check(dsk_game_outcome(game, &outcome));
    printf("Reason: %s\n", dsk_code_name(DSK_CODES_END_REASON, outcome.reason));

    dsk_game_free(game);
    return EXIT_SUCCESS;
}
