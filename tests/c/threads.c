// Separate games, one shared const game, last errors and cancel tokens, on several threads.

#include "check.h"

#include <pthread.h>

enum { THREADS = 6 };

static const char *const SPECS[] = {"mill", "sheepfold", "wild-kingdom(players=3)"};

typedef struct {
    unsigned number;
    const dsk_game *shared;
    uint64_t digest;
} worker_job;

static uint64_t mix(uint64_t digest, const void *memory, size_t bytes) {
    for (size_t i = 0; i < bytes; i++) {
        digest = (digest ^ ((const unsigned char *)memory)[i]) * 1099511628211u;
    }
    return digest;
}

// Plays a game out, with moves that follow from the digest of all that was seen so far.
static uint64_t play_out(dsk_game *game, uint64_t digest) {
    dsk_move moves[DSK_MAX_MOVES];
    for (size_t count;;) {
        OK(dsk_game_legal_moves(game, moves, LENGTH(moves), &count));
        if (count == 0) {
            dsk_game_free(game);
            return digest;
        }
        digest = mix(digest, moves, count * sizeof *moves);
        OK(dsk_game_play(game, moves[(digest >> 32) % count]));
    }
}

static void *work(void *argument) {
    worker_job *job = argument;
    char stray[8];
    snprintf(stray, sizeof stray, "oops%u", job->number);
    job->digest = job->number;
    dsk_bot *bot;
    const dsk_bot_options options = {.size = sizeof options, .has_seed = 1, .seed = job->number};
    OK(dsk_bot_new_with(2, &options, &bot));
    for (int round = 0; round < 30; round++) {
        dsk_move move;
        FAILS(DSK_ERROR_PARSE, dsk_game_parse_move(job->shared, stray, &move));
        const char *error = dsk_last_error();

        dsk_game *copy;
        dsk_game_info info;
        uint64_t sequences;
        OK(dsk_game_get_info(job->shared, &info));
        OK(dsk_game_perft(job->shared, 2, NULL, &sequences));
        OK(dsk_game_copy(job->shared, &copy));
        OK(dsk_bot_choose(bot, job->shared, NULL, &move));
        OK(dsk_game_play(copy, move));
        job->digest = mix(job->digest + sequences, info.name, strlen(info.name));
        job->digest = play_out(copy, job->digest);
        job->digest = play_out(start(SPECS[job->number % LENGTH(SPECS)], ""), job->digest);

        // The other threads' failures have left this one's alone.
        CHECK(error == dsk_last_error() && strstr(error, stray));
    }
    dsk_bot_free(bot);
    return NULL;
}

static void threads_give_what_one_does(const dsk_game *shared) {
    pthread_t threads[THREADS];
    worker_job jobs[THREADS];
    for (unsigned i = 0; i < THREADS; i++) {
        jobs[i] = (worker_job){.number = i, .shared = shared};
        CHECK(pthread_create(&threads[i], NULL, work, &jobs[i]) == 0);
    }
    for (unsigned i = 0; i < THREADS; i++) {
        CHECK(pthread_join(threads[i], NULL) == 0);
    }
    SAME(dsk_last_error(), "");
    for (unsigned i = 0; i < THREADS; i++) {
        worker_job alone = {.number = i, .shared = shared};
        work(&alone);
        CHECK(alone.digest == jobs[i].digest);
    }
}

static void *cancel(void *token) {
    OK(dsk_cancel_token_cancel(token));
    return NULL;
}

static void another_thread_stops_an_endless_call(const dsk_game *game) {
    dsk_cancel_token *token;
    pthread_t thread;
    uint64_t sequences;
    OK(dsk_cancel_token_new(&token));
    CHECK(pthread_create(&thread, NULL, cancel, token) == 0);
    FAILS(DSK_ERROR_CANCELLED, dsk_game_perft(game, 20, token, &sequences));
    CHECK(pthread_join(thread, NULL) == 0);

    dsk_bot *bot;
    dsk_move move;
    const dsk_limits endless = {.size = sizeof endless, .cancel = token, .nodes = UINT64_MAX};
    OK(dsk_bot_new(5, &bot));
    CHECK(dsk_bot_choose(bot, game, &endless, &move) == DSK_OK && move.kind == DSK_MOVE_KIND_PLACE);
    dsk_bot_free(bot);
    dsk_cancel_token_free(token);
}

int main(void) {
    dsk_game *shared = start("nine-mens-morris", "d2 d6");
    threads_give_what_one_does(shared);
    another_thread_stops_an_endless_call(shared);
    dsk_game_free(shared);
    return 0;
}
