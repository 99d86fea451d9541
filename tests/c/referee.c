// A game between people, with good and with bad input.

#include "bad_input.h"

static char text[1 << 16];

static dsk_referee *sit_down(const char *spec, const char *moves, const char *second) {
    dsk_seat seats[2] = {{.name = "Anna"}};
    OK(dsk_seat_parse(second, &seats[1]));
    const dsk_referee_options options = {.size = sizeof options, .seats = seats, .seat_count = 2};
    dsk_game *game = start(spec, moves);
    dsk_referee *referee;
    OK(dsk_referee_new(game, &options, &referee));
    dsk_game_free(game);
    return referee;
}

static void requests(void) {
    dsk_referee *referee = sit_down("wild-kingdom", "", "Bot"), *restored;
    uint64_t revision;
    OK(dsk_referee_revision(referee, &revision));
    REFUSED(DSK_REFUSAL_OUT_OF_TURN, dsk_referee_play(referee, 1, "b2-e5", NULL));
    OK(dsk_referee_play(referee, 0, "b2-e5", &revision));
    REFUSED(DSK_REFUSAL_STALE_REVISION, dsk_referee_play(referee, 0, "roll", &revision));
    REFUSED(DSK_REFUSAL_THROW_CHOSEN, dsk_referee_play(referee, 0, "roll6", NULL));
    OK(dsk_referee_play(referee, 0, "roll", NULL));
    OK(dsk_referee_view(referee, DSK_NO_PLAYER, "cs", &revision, text, sizeof text, NULL));
    CHECK(strstr(text, "Anna: padla") && strstr(text, "\"legal_moves\":[]"));

    OK(dsk_referee_offer(referee, 0, DSK_OFFER_TAKE_BACK, NULL));
    OK(dsk_referee_snapshot(referee, text, sizeof text, NULL));
    OK(dsk_referee_restore(text, &restored));
    dsk_open_offer open;
    OK(dsk_referee_open_offer(restored, &open));
    CHECK(open.kind == DSK_OFFER_TAKE_BACK && open.waiting_count == 1 && open.waiting[0] == 1);
    OK(dsk_referee_answer(restored, 1, 1, NULL));
    OK(dsk_referee_resign(restored, 1, 1, NULL));
    bool is_over;
    CHECK(dsk_referee_is_over(restored, &is_over) == DSK_OK && is_over);
    OK(dsk_referee_record(restored, text, sizeof text, NULL));
    CHECK(strstr(text, "b2-e5") && !strstr(text, "Seed"));
    dsk_referee_free(restored);
    dsk_referee_free(referee);
}

static void bots_and_clicks(void) {
    dsk_referee *referee = sit_down("sheepfold", "d4-d5 c5-d6", "počítač2");
    dsk_click click;
    OK(dsk_referee_click(referee, 0, DSK_SQUARE(1, 3), DSK_NO_SQUARE, &click));
    CHECK(click.move.kind == 0);
    OK(dsk_referee_click(referee, 0, DSK_SQUARE(1, 4), click.selected, &click));
    OK(dsk_referee_play(referee, 0, click.move.text, NULL));
    dsk_player seat;
    int32_t level;
    CHECK(dsk_referee_bot_to_play(referee, &seat) == DSK_OK && seat == 1);
    CHECK(dsk_referee_seat_level(referee, 1, &level) == DSK_OK && level == 2);
    OK(dsk_referee_warning(referee, "e5-e6", text, sizeof text, NULL));
    CHECK(strstr(text, "wolf"));

    dsk_game *game;
    dsk_highlight mark;
    size_t count;
    OK(dsk_referee_game(referee, &game));
    OK(dsk_game_highlights(game, &mark, 1, &count));
    CHECK(mark.kind == DSK_HIGHLIGHT_KIND_MUST_JUMP && mark.squares[1] == DSK_SQUARE(3, 5));
    OK(dsk_game_legal_turns(game, text, sizeof text, NULL));
    CHECK(strstr(text, "d6xd4 stop"));
    LISTS(dsk_highlight, dsk_game_highlights, game);
    LISTS(char, dsk_game_legal_turns, game);
    LISTS(char, dsk_game_rules, game);
    LISTS(char, dsk_game_title, game);
    dsk_game_free(game);
    dsk_referee_free(referee);
}

static void bad_input(void) {
    dsk_referee *referee = sit_down("mill", "d2", "bot"), *made;
    dsk_game *game = start("mill", "");
    dsk_record *record;
    OK(dsk_record_new(game, &record));
    dsk_seat seats[2] = {{.is_bot = 1, .level = 6}};
    dsk_referee_options options = {.size = sizeof options, .seats = seats, .seat_count = 2};
    INVALID(dsk_referee_new(game, &options, &made));
    INVALID(dsk_referee_set_seats(referee, seats, 1));
    IS_NULL(dsk_referee_set_seats(referee, NULL, 2));
    seats[0].level = 1;
    SIZES(options, dsk_referee_from_record(record, &options, &made));
    IS_NULL(dsk_referee_new(NULL, NULL, &made));
    IS_NULL(dsk_referee_from_record(record, NULL, NULL));
    IS_NULL(dsk_referee_restore(NULL, &made));
    INVALID(dsk_referee_restore("{}", &made));
    FAILS(DSK_ERROR_NOT_UTF8, dsk_seat_parse(NOT_UTF8, seats));

    IS_NULL(dsk_referee_play(NULL, 0, "d2", NULL));
    IS_NULL(dsk_referee_play(referee, 1, NULL, NULL));
    INVALID(dsk_referee_play(referee, -1, "d6", NULL));
    INVALID(dsk_referee_resign(referee, 2, 0, NULL));
    INVALID(dsk_referee_resign(referee, 0, 2, NULL));
    INVALID(dsk_referee_offer(referee, 0, 0, NULL));
    INVALID(dsk_referee_answer(referee, 0, 2, NULL));
    INVALID(dsk_referee_rewind(referee, SIZE_MAX));
    INVALID(dsk_referee_set_language(referee, "klingon"));
    INVALID(dsk_referee_view(referee, -2, NULL, NULL, text, sizeof text, NULL));
    INVALID(dsk_referee_seat_name(referee, 2, text, sizeof text, NULL));
    dsk_click click;
    INVALID(dsk_referee_click(referee, 1, DSK_NO_SQUARE, DSK_NO_SQUARE, &click));

    MAKES(dsk_referee, dsk_referee_copy, referee);
    MAKES(dsk_game, dsk_referee_game, referee);
    GIVES(uint64_t, dsk_referee_revision, referee);
    GIVES(bool, dsk_referee_is_over, referee);
    GIVES(dsk_player, dsk_referee_bot_to_play, referee);
    GIVES(dsk_open_offer, dsk_referee_open_offer, referee);
    GIVES(dsk_square, dsk_referee_selected, referee);
    GIVES(const char *, dsk_referee_language, referee);
    GIVES_FOR(int32_t, dsk_referee_seat_level, referee, 0);
    LISTS(char, dsk_referee_status, referee);
    LISTS(char, dsk_referee_record, referee);
    LISTS(char, dsk_referee_record_with_seed, referee);
    LISTS(char, dsk_referee_snapshot, referee);
    FILLS(char, dsk_referee_seat_name, referee, 0);
    FILLS(char, dsk_referee_view, referee, 1, NULL, NULL);
    FILLS(char, dsk_referee_warning, referee, "d6");

    uint64_t revision;
    CHECK(dsk_referee_revision(referee, &revision) == DSK_OK && revision == 0);
    dsk_record_free(record);
    dsk_game_free(game);
    dsk_referee_free(referee);
    dsk_referee_free(NULL);
}

int main(void) {
    requests();
    bots_and_clicks();
    bad_input();
    return 0;
}
