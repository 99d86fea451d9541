// Replays the games of tests/data/games.jsonl, whose path is the argument.

#include "check.h"

// The text after a key of the line's JSON object, or null. The file has no escapes.
static const char *after(const char *line, const char *key) {
    char pattern[32];
    snprintf(pattern, sizeof pattern, "\"%s\": ", key);
    const char *found = strstr(line, pattern);
    return found ? found + strlen(pattern) + 1 : NULL;
}

static char *string_field(const char *line, const char *key) {
    const char *text = after(line, key);
    CHECK(text);
    size_t length = strcspn(text, "\"");
    return memcpy(calloc(length + 1, 1), text, length);
}

static size_t numbers_field(const char *line, const char *key, long *numbers) {
    size_t count = 0;
    for (const char *text = after(line, key); text && *text != ']'; count++) {
        char *end;
        CHECK(count < DSK_MAX_PLAYERS);
        numbers[count] = strtol(text, &end, 10);
        text = end + (*end == ',');
    }
    return count;
}

static void check_outcome(const dsk_game *game, const char *line) {
    dsk_outcome outcome;
    OK(dsk_game_outcome(game, &outcome));
    char *reason = string_field(line, "reason");
    SAME(dsk_code_name(DSK_CODES_END_REASON, outcome.reason), reason);
    free(reason);

    long numbers[DSK_MAX_PLAYERS];
    CHECK(numbers_field(line, "winners", numbers) == outcome.winner_count);
    for (size_t i = 0; i < outcome.winner_count; i++) {
        CHECK(outcome.winners[i] == numbers[i] && outcome.returns[numbers[i]] > 0);
    }
    size_t purses = numbers_field(line, "coins", numbers);
    CHECK(outcome.has_coins == (purses > 0));
    for (size_t i = 0; i < purses; i++) {
        CHECK((long)outcome.coins[i] == numbers[i]);
    }
}

// The moves of a finished game, played again as structs that come from the list of legal moves.
static void play_again_from_lists(dsk_game *game) {
    size_t plies = moves_played(game), count;
    dsk_ply *history = malloc(plies * sizeof *history);
    OK(dsk_game_history(game, history, plies, &plies));
    OK(dsk_game_reset(game));
    for (size_t ply = 0; ply < plies; ply++) {
        dsk_move moves[DSK_MAX_MOVES], *move = moves;
        OK(dsk_game_legal_moves(game, moves, LENGTH(moves), &count));
        while (move < moves + count && strcmp(move->text, history[ply].move.text) != 0) {
            move++;
        }
        CHECK(move < moves + count);
        OK(dsk_game_play(game, *move));

        dsk_event events[32];
        OK(dsk_game_last_events(game, events, LENGTH(events), &count));
        for (size_t i = 0; i < count; i++) {
            // No sentence is cut short to fit.
            CHECK(events[i].text[strlen(events[i].text) - 1] == '.');
        }
    }
    free(history);
}

int main(int argc, char **argv) {
    CHECK(argc == 2);
    FILE *file = fopen(argv[1], "r");
    CHECK(file);
    static char line[1 << 16];
    int games = 0;
    for (; fgets(line, sizeof line, file); games++) {
        char *spec = string_field(line, "spec"), *moves = string_field(line, "moves");
        char *position = string_field(line, "position");
        dsk_game *game = start(spec, moves);
        check_position(game, position);
        check_outcome(game, line);
        play_again_from_lists(game);
        check_position(game, position);
        dsk_game_free(game);
        free(spec), free(moves), free(position);
    }
    fclose(file);
    CHECK(games >= 50);
    return 0;
}
