// The window's own few words. Everything about a game comes from the library, in its language.

#pragma once

#include <string>

struct Words {
    const char *language, *person, *bot, *thinking, *undo, *roll, *stop, *pass;
};

constexpr Words WORDS[] = {
    {"en", "person", "computer: ", "Thinking...", "undo", "roll", "stop", "pass"},
    {"cs", "člověk", "počítač: ", "Přemýšlím...", "zpět", "hodit kostkou", "dál neskákat",
     "vynechat tah lovců"},
};

/// The words of a language, or the English ones.
inline const Words &words_of(const std::string &language) {
    for (const Words &words : WORDS) {
        if (language == words.language) {
            return words;
        }
    }
    return WORDS[0];
}
