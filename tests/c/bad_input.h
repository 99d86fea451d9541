// Tries a function with null pointers and with empty and short buffers. tests/c/run checks that
// every function of the header is named in a test that includes this file.

#ifndef BAD_INPUT_H
#define BAD_INPUT_H

#include "check.h"

#define IS_NULL(call) FAILS(DSK_ERROR_NULL_POINTER, call)
#define INVALID(call) FAILS(DSK_ERROR_INVALID_ARGUMENT, call)

// The sanitizers do not see the library's own writes, so buffers are painted and looked at.
enum { PAINT = 0xA5 };

static inline void *painted(size_t bytes) { return memset(malloc(bytes), PAINT, bytes); }

static inline bool is_painted(const void *memory, size_t bytes) {
    const unsigned char *byte = memory;
    return bytes == 0 || (*byte == PAINT && memcmp(byte, byte + 1, bytes - 1) == 0);
}

// `call` fills `buffer`, given `capacity` and `size`, with at least one item.
#define BUFFER(Item, call)                                                                         \
    do {                                                                                           \
        Item *buffer = NULL;                                                                       \
        size_t capacity = 0, needed = 0, *size = NULL;                                             \
        IS_NULL(call);                                                                             \
        size = &needed;                                                                            \
        OK(call);                                                                                  \
        const size_t items = needed, bytes = (items + 1) * sizeof(Item);                           \
        CHECK(items > 0);                                                                          \
        capacity = items;                                                                          \
        IS_NULL(call);                                                                             \
        buffer = painted(bytes);                                                                   \
        for (int almost = 0; almost < 2; almost++) {                                               \
            capacity = almost ? items - 1 : 0;                                                     \
            needed = 0;                                                                            \
            FAILS(DSK_ERROR_SHORT_BUFFER, call);                                                   \
            CHECK(needed == items && is_painted(buffer, bytes));                                   \
        }                                                                                          \
        for (int huge = 0; huge < 2; huge++) {                                                     \
            capacity = huge ? SIZE_MAX : items;                                                    \
            OK(call);                                                                              \
            CHECK(needed == items && is_painted(buffer + items, sizeof(Item)));                    \
        }                                                                                          \
        free(buffer);                                                                              \
    } while (0)

// `function` takes a handle and any further arguments, and fills a buffer.
#define FILLS(Item, function, ...) BUFFER(Item, function(__VA_ARGS__, buffer, capacity, size))

// `function` takes a handle and fills a buffer.
#define LISTS(Item, function, handle)                                                              \
    do {                                                                                           \
        size_t unset;                                                                              \
        IS_NULL(function(NULL, NULL, 0, &unset));                                                  \
        FILLS(Item, function, handle);                                                             \
    } while (0)

// `function` takes a handle and has one output.
#define GIVES(Output, function, handle)                                                            \
    do {                                                                                           \
        Output *output = painted(sizeof(Output));                                                  \
        IS_NULL(function(NULL, output));                                                           \
        CHECK(is_painted(output, sizeof(Output)));                                                 \
        IS_NULL(function(handle, NULL));                                                           \
        free(output);                                                                              \
    } while (0)

// `function` takes a handle and one more argument, and has one output.
#define GIVES_FOR(Output, function, handle, argument)                                              \
    do {                                                                                           \
        Output output;                                                                             \
        IS_NULL(function(NULL, argument, &output));                                                \
        IS_NULL(function(handle, argument, NULL));                                                 \
    } while (0)

// `function` makes a new `Handle` from a handle.
#define MAKES(Handle, function, handle)                                                            \
    do {                                                                                           \
        Handle *out;                                                                               \
        IS_NULL(function(NULL, &out));                                                             \
        CHECK(out == NULL);                                                                        \
        IS_NULL(function(handle, NULL));                                                           \
    } while (0)

// `call` takes `options`, whose size is wrong.
#define SIZES(options, call)                                                                       \
    do {                                                                                           \
        const size_t wrong[] = {0, sizeof options - 1, sizeof options + 8, SIZE_MAX};              \
        for (size_t i = 0; i < LENGTH(wrong); i++) {                                               \
            options.size = wrong[i];                                                               \
            INVALID(call);                                                                         \
            SAYS("sizeof");                                                                        \
        }                                                                                          \
        options.size = sizeof options;                                                             \
    } while (0)

#define NOT_UTF8 "d\xFF"

#endif
