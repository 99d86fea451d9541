// Comments, marks and variations.

#include "bad_input.h"

static dsk_record *parse(const char *text) {
    dsk_record *record;
    OK(dsk_record_parse(text, strlen(text), "mill", &record));
    return record;
}

static void reading(void) {
    dsk_record *record = parse("1. d2 {usual} d6 2. f4!? (2. b4 {good} f4) b4"), *line;
    size_t numbers[4], count;
    char text[16];
    OK(dsk_record_annotated(record, numbers, 4, &count));
    CHECK(count == 2 && numbers[0] == 1 && numbers[1] == 3);
    CHECK(dsk_record_comment_count(record, 1, &count) == DSK_OK && count == 1);
    CHECK(dsk_record_mark_count(record, 99, &count) == DSK_OK && count == 0);
    CHECK(dsk_record_variation_count(record, 3, &count) == DSK_OK && count == 1);
    OK(dsk_record_mark(record, 3, 0, text, sizeof text, NULL));
    CHECK(strcmp(text, "!?") == 0);
    OK(dsk_record_variation(record, 3, 0, &line));
    OK(dsk_record_comment(line, 3, 0, text, sizeof text, NULL));
    CHECK(strcmp(text, "good") == 0);
    LISTS(size_t, dsk_record_annotated, record);
    FILLS(char, dsk_record_comment, record, 1, 0);
    FILLS(char, dsk_record_mark, record, 3, 0);
    GIVES_FOR(size_t, dsk_record_comment_count, record, 1);
    GIVES_FOR(size_t, dsk_record_mark_count, record, 1);
    GIVES_FOR(size_t, dsk_record_variation_count, record, 1);
    dsk_record_free(line);
    dsk_record_free(record);
}

static void adding(void) {
    dsk_record *record = parse("d2 d6"), *line = parse("d2 f4!");
    char text[512];
    OK(dsk_record_add_comment(record, 1, "první"));
    OK(dsk_record_add_mark(record, 2, "?"));
    OK(dsk_record_add_variation(record, 2, line));
    OK(dsk_record_copy_notes(record, record));
    OK(dsk_record_to_string(record, text, sizeof text, NULL));
    CHECK(strstr(text, "1. d2 {první} d6? (1... f4!)\n"));

    dsk_game *game;
    OK(dsk_record_game(line, &game));
    OK(dsk_record_set_game(record, game));
    OK(dsk_record_to_string(record, text, sizeof text, NULL));
    CHECK(strstr(text, "1. d2 {první} f4\n"));
    OK(dsk_record_remove_notes(record, 1));
    OK(dsk_record_to_string(record, text, sizeof text, NULL));
    CHECK(strstr(text, "1. d2 f4\n"));
    dsk_game_free(game);
    dsk_record_free(line);
    dsk_record_free(record);
}

static void refusing(void) {
    dsk_record *record = parse("d2 d6"), *other = parse("f4 b4"), *none;
    size_t count;
    FAILS(DSK_ERROR_INVALID_ARGUMENT, dsk_record_add_comment(record, 3, "no such move"));
    FAILS(DSK_ERROR_INVALID_ARGUMENT, dsk_record_add_mark(record, 1, "good"));
    FAILS(DSK_ERROR_INVALID_ARGUMENT, dsk_record_add_variation(record, 2, other));
    FAILS(DSK_ERROR_INVALID_ARGUMENT, dsk_record_comment(record, 1, 0, NULL, 0, &count));
    FAILS(DSK_ERROR_INVALID_ARGUMENT, dsk_record_variation(record, 1, 0, &none));
    CHECK(none == NULL);
    IS_NULL(dsk_record_add_comment(record, 1, NULL));
    IS_NULL(dsk_record_add_mark(NULL, 1, "!"));
    IS_NULL(dsk_record_add_variation(record, 1, NULL));
    IS_NULL(dsk_record_copy_notes(NULL, other));
    IS_NULL(dsk_record_set_game(record, NULL));
    IS_NULL(dsk_record_remove_notes(NULL, 1));
    FAILS(DSK_ERROR_NOT_UTF8, dsk_record_add_comment(record, 1, NOT_UTF8));
    CHECK(dsk_record_annotated(record, NULL, 0, &count) == DSK_OK && count == 0);
    dsk_record_free(other);
    dsk_record_free(record);
}

int main(void) {
    reading();
    adding();
    refusing();
    return 0;
}
