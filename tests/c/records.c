// Encodings, and records that do not name their game.

#include "bad_input.h"

static const char WINDOWS[] = "[White \"K\xF9\xF2\"] d2";

static ptrdiff_t read_once(void *context, void *buffer, size_t capacity) {
    const char **rest = context;
    size_t size = strlen(*rest);
    CHECK(size <= capacity);
    memcpy(buffer, *rest, size);
    *rest += size;
    return (ptrdiff_t)size;
}

static void check_white(dsk_record *record) {
    char name[16];
    OK(dsk_record_tag(record, "White", name, sizeof name, NULL));
    CHECK(strcmp(name, "Kůň") == 0);
    dsk_record_free(record);
}

static void encodings(void) {
    const size_t size = strlen(WINDOWS);
    const char *file = WINDOWS;
    dsk_record *record;
    dsk_records *records;
    dsk_game *game;
    FAILS(DSK_ERROR_PARSE, dsk_record_parse_with(WINDOWS, size, NULL, NULL, &record));
    INVALID(dsk_record_parse_with(WINDOWS, size, NULL, "klingon", &record));
    OK(dsk_record_parse_with(WINDOWS, size, NULL, "windows-1250", &record));
    check_white(record);

    FAILS(DSK_ERROR_NOT_UTF8, dsk_game_from_record_with(WINDOWS, size, NULL, NOT_UTF8, &game));
    OK(dsk_game_from_record_with(WINDOWS, size, "mill", "cp1250", &game));
    dsk_game_free(game);

    IS_NULL(dsk_read_records_with(NULL, &file, NULL, NULL, &records));
    OK(dsk_read_records_with(read_once, &file, NULL, "cp1250", &records));
    OK(dsk_records_next(records, &record));
    check_white(record);
    dsk_records_free(records);
}

static void guesses(void) {
    dsk_record *record;
    char text[512];
    size_t count;
    OK(dsk_record_parse("d2", 2, NULL, &record));
    CHECK(dsk_record_candidate_count(record, &count) == DSK_OK && count == 4);
    OK(dsk_record_candidate(record, 1, text, sizeof text, NULL));
    CHECK(strcmp(text, "mill") == 0);
    INVALID(dsk_record_candidate(record, 4, text, sizeof text, NULL));
    FAILS(DSK_ERROR_PARSE, dsk_record_to_string(record, text, sizeof text, NULL));
    FAILS(DSK_ERROR_PARSE, dsk_record_to_json(record, text, sizeof text, NULL));
    IS_NULL(dsk_record_candidate_count(NULL, &count));
    IS_NULL(dsk_record_keep_seed(NULL));
    dsk_record_free(record);
}

int main(void) {
    encodings();
    guesses();
}
