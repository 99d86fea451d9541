// Languages, names, concessions, piece ids and keys, with good and with bad input.

#include "bad_input.h"

static void languages_and_names(void) {
    dsk_game *game = start("mill", "d2");
    const char *names[] = {"Sovy", "Lišky"}, *broken[] = {"Sovy", NOT_UTF8}, *language;
    char text[256];
    OK(dsk_game_set_language(game, "cs_CZ.UTF-8"));
    OK(dsk_game_name(game, 1, text, sizeof text, NULL));
    SAME(text, "Černý");
    OK(dsk_game_set_names(game, names, 2));

    INVALID(dsk_game_set_language(game, "klingon"));
    IS_NULL(dsk_game_set_language(game, NULL));
    INVALID(dsk_game_set_names(game, names, 1));
    IS_NULL(dsk_game_set_names(game, NULL, 2));
    FAILS(DSK_ERROR_NOT_UTF8, dsk_game_set_names(game, broken, 2));
    INVALID(dsk_game_name(game, -1, text, sizeof text, NULL));
    INVALID(dsk_game_name(game, 2, text, sizeof text, NULL));

    OK(dsk_game_language(game, &language));
    SAME(language, "cs");
    OK(dsk_game_status(game, text, sizeof text, NULL));
    SAME(text, "Lišky: Postavte figurku na volné pole.");
    REFUSED(DSK_REFUSAL_OCCUPIED, dsk_game_play_text(game, "d2"));
    SAME(dsk_last_error(), "tah d2 nelze zahrát: pole d2 je obsazené");
    SAME(dsk_last_error_translated("en"), "cannot play d2: d2 is occupied");
    SAME(dsk_last_error_translated(NULL), dsk_last_error());
    FAILS(DSK_ERROR_NOTHING_TO_REDO, dsk_game_redo(game, NULL));
    SAYS("není žádný tah");

    dsk_game_info info, all[8];
    size_t count;
    OK(dsk_game_get_info(game, &info));
    OK(dsk_games_in("cs", all, LENGTH(all), &count));
    CHECK(info.title == all[0].title && !info.options[0].value_titles);
    SAME(info.title, "Mlýn");
    SAME(all[1].options[0].value_titles[1], "Vlci");
    INVALID(dsk_games_in("", all, LENGTH(all), &count));

    BUFFER(const char *, dsk_languages(buffer, capacity, size));
    FILLS(dsk_game_info, dsk_games_in, "cs");
    GIVES(const char *, dsk_game_language, game);
    FILLS(char, dsk_game_name, game, 0);
    FILLS(char, dsk_game_counter_text, game, 1);
    INVALID(dsk_game_counter_text(game, 2, text, sizeof text, NULL));
    LISTS(char, dsk_game_prompt, game);
    LISTS(char, dsk_game_status, game);
    dsk_game_free(game);
}

static void off_the_board(void) {
    dsk_game *game = start("wild-kingdom(players=3)", "b2-e5");
    IS_NULL(dsk_game_resign(NULL, 0, 0));
    IS_NULL(dsk_game_agree_draw(NULL));
    INVALID(dsk_game_resign(game, -1, 0));
    INVALID(dsk_game_resign(game, 3, 0));
    INVALID(dsk_game_resign(game, 0, 2));
    OK(dsk_game_resign(game, 0, 1));
    REFUSED(DSK_REFUSAL_ALREADY_RESIGNED, dsk_game_resign(game, 0, 0));
    OK(dsk_game_agree_draw(game));

    dsk_concession made[2];
    size_t count;
    OK(dsk_game_concessions(game, made, 2, &count));
    CHECK(made[0].reason == DSK_END_REASON_TIMED_OUT && made[0].player == 0 && made[0].after == 1);
    CHECK(made[1].reason == DSK_END_REASON_AGREED && made[1].player == DSK_NO_PLAYER);
    LISTS(dsk_concession, dsk_game_concessions, game);

    dsk_move undone;
    OK(dsk_game_undo(game, &undone));
    CHECK(undone.kind == DSK_MOVE_KIND_AGREE_DRAW && moves_played(game) == 1);
    REFUSED(DSK_REFUSAL_NO_SUCH_ACTION, dsk_game_play(game, undone));
    dsk_game_free(game);
}

static void for_clients(void) {
    dsk_game *game = start("mill", "a1 b2 d1 d2 g1xb2"), *mirrored = start("mill", "c5");
    dsk_event event;
    uint32_t ids[4];
    size_t count;
    OK(dsk_game_last_events(game, &event, 1, &count));
    OK(dsk_game_seek(game, 2));
    OK(dsk_game_piece_ids(game, ids, LENGTH(ids), &count));
    CHECK(count == 2 && ids[1] == event.piece_id && ids[0] != ids[1]);
    INVALID(dsk_game_seek(game, 7));
    IS_NULL(dsk_game_seek(NULL, 0));

    uint64_t ours, theirs;
    OK(dsk_game_seek(game, 1));
    for (uint32_t canonical = 0; canonical < 2; canonical++) {
        OK(dsk_game_key(game, canonical, &ours));
        OK(dsk_game_key(mirrored, canonical, &theirs));
        CHECK((ours == theirs) == canonical);
    }
    INVALID(dsk_game_key(game, 2, &ours));
    GIVES_FOR(uint64_t, dsk_game_key, game, 0);
    LISTS(uint32_t, dsk_game_piece_ids, game);
    dsk_game_free(game);
    dsk_game_free(mirrored);
}

int main(void) {
    languages_and_names();
    off_the_board();
    for_clients();
    return 0;
}
