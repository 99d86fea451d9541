// Lists the moves and plays one, through the C interface. loop.rs is the same in Rust.

#include <deskovky.h>

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

static void check(dsk_status status) {
    if (status != DSK_OK) {
        fprintf(stderr, "%s\n", dsk_last_error());
        exit(EXIT_FAILURE);
    }
}

int main(int argc, char **argv) {
    uint64_t total = argc > 1 ? strtoull(argv[1], NULL, 10) : 0, random = 1, games = 0;
    dsk_game *game;
    check(dsk_game_new("nine-mens-morris", &game));
    for (uint64_t played = 0; played < total;) {
        dsk_move moves[DSK_MAX_MOVES];
        size_t count;
        check(dsk_game_legal_moves(game, moves, DSK_MAX_MOVES, &count));
        if (count == 0) {
            check(dsk_game_reset(game));
            games++;
            continue;
        }
        random = random * 6364136223846793005u + 1;
        check(dsk_game_play(game, moves[((random >> 32) * count) >> 32]));
        played++;
    }
    char position[128];
    check(dsk_game_position(game, position, sizeof position, NULL));
    printf("%" PRIu64 " games, then %s\n", games, position);
    dsk_game_free(game);
    return EXIT_SUCCESS;
}
