// Part of deskovky.hpp: plain data. The fields mean what those of the C structs do, and an absent
// one is `std::nullopt`.

#ifndef DESKOVKY_VALUES_HPP
#define DESKOVKY_VALUES_HPP

#include "moves.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

DESKOVKY_BEGIN_NAMESPACE

struct OptionInfo {
    std::string name, description, default_value, values_text;
    /// Each value. There are none if the option takes every whole number from `min` to `max`.
    std::vector<std::string> values;
    std::uint32_t min, max;
    std::string title = {};
    /// One for each value, if they are words.
    std::vector<std::string> value_titles = {};
};

struct Preset {
    std::string name, title, spec;
};

struct GameInfo {
    std::string name, title, czech_title, description;
    std::vector<OptionInfo> options;
    std::vector<Preset> presets;
    std::string rules = {};
};

struct Zone {
    ZoneKind kind;
    std::optional<int> number, owner;
    std::vector<Square> squares;
};

struct Board {
    BoardStyle style;
    int files, ranks;
    std::vector<Square> squares;
    std::vector<std::pair<Square, Square>> lines;
    std::vector<Zone> zones;
};

struct Piece {
    PieceKind kind;
    std::optional<int> owner;
    Square square;
};

struct Counter {
    CounterKind kind;
    std::optional<int> owner;
    std::uint32_t value;
};

struct Highlight {
    HighlightKind kind;
    int owner;
    std::vector<Square> squares;
};

struct Event {
    EventKind kind;
    Cause cause;
    PieceKind piece;
    std::optional<int> owner;
    std::optional<Square> from_square, to_square;
    CounterKind counter;
    std::uint32_t value;
    std::string text;
    std::optional<std::uint32_t> piece_id = {};
};

struct Concession {
    EndReason reason;
    std::optional<int> player;
    std::size_t after;
};

struct Ply {
    Move move;
    std::optional<int> player;
    std::uint32_t turn;
};

struct Outcome {
    EndReason reason;
    /// There are none in a draw.
    std::vector<int> winners;
    std::vector<double> returns;
    std::optional<std::vector<std::uint32_t>> coins;
};

struct Playouts {
    std::uint64_t games, moves;
    std::vector<std::uint64_t> wins;
    std::uint64_t draws, truncated;
};

struct Symmetry {
    std::vector<std::uint32_t> observation, actions, planes;

    /// The same action on the mirrored board, if there is such an id.
    std::optional<std::uint32_t> action(std::uint32_t original) const {
        const auto found = std::find(actions.begin(), actions.end(), original);
        const auto image = static_cast<std::uint32_t>(found - actions.begin());
        return found == actions.end() ? std::nullopt : std::optional(image);
    }
};

namespace detail {

inline std::optional<int> player(dsk_player raw) {
    return raw == DSK_NO_PLAYER ? std::nullopt : std::optional<int>(raw);
}

// Each `wrap` turns an item of a C list into its C++ form.

inline Square wrap(dsk_square raw) { return Square::from_raw(raw).value(); }
inline Move wrap(const dsk_move &raw) { return Move(raw); }
inline Preset wrap(const dsk_preset &raw) { return {raw.name, raw.title, raw.spec}; }
inline Ply wrap(const dsk_ply &raw) { return {Move(raw.move), player(raw.player), raw.turn}; }
inline Counter wrap(const dsk_counter &raw) { return {{raw.kind}, player(raw.owner), raw.value}; }
inline Piece wrap(const dsk_piece &raw) {
    return {{raw.kind}, player(raw.owner), wrap(raw.square)};
}

inline std::pair<Square, Square> wrap(const dsk_line &raw) {
    return {wrap(raw.from_square), wrap(raw.to_square)};
}

inline Event wrap(const dsk_event &raw) {
    const auto from = Square::from_raw(raw.from_square), to = Square::from_raw(raw.to_square);
    const auto id = raw.piece ? std::optional(raw.piece_id) : std::nullopt;
    return {{raw.kind}, {raw.cause},   {raw.piece}, player(raw.owner), from,
            to,         {raw.counter}, raw.value,   raw.text,          id};
}

inline Concession wrap(const dsk_concession &raw) {
    return {{raw.reason}, player(raw.player), raw.after};
}

inline OptionInfo wrap(const dsk_option_info &raw) {
    const std::size_t titled = raw.value_titles ? raw.value_count : 0;
    std::vector<std::string> values(raw.values, raw.values + raw.value_count);
    std::vector<std::string> titles(raw.value_titles, raw.value_titles + titled);
    return {raw.name, raw.description, raw.default_value, raw.values_text, values,
            raw.min,  raw.max,         raw.title,         titles};
}

inline GameInfo wrap(const dsk_game_info &raw);
inline Highlight wrap(const dsk_highlight &raw);

template <class Item>
auto wrap_all(const Item *items, std::size_t count) {
    std::vector<decltype(wrap(*items))> wrapped;
    wrapped.reserve(count);
    for (std::size_t index = 0; index < count; index++) {
        wrapped.push_back(wrap(items[index]));
    }
    return wrapped;
}

inline Highlight wrap(const dsk_highlight &raw) {
    return {{raw.kind}, raw.owner, wrap_all(raw.squares, raw.square_count)};
}

inline GameInfo wrap(const dsk_game_info &raw) {
    return {wrap(raw.name),
            wrap(raw.title),
            wrap(raw.czech_title),
            wrap(raw.description),
            wrap_all(raw.options, raw.option_count),
            wrap_all(raw.presets, raw.preset_count),
            wrap(raw.rules)};
}

template <class Item, class Function, class... Arguments>
auto wrapped_list(Function function, Arguments... arguments) {
    const std::vector<Item> items = list<Item>(function, arguments...);
    return wrap_all(items.data(), items.size());
}

} // namespace detail

/// The release of the library, as "major.minor.patch".
inline std::string version() { return dsk_version(); }

/// Every game, with its options and presets.
inline std::vector<GameInfo> games() { return detail::wrapped_list<dsk_game_info>(dsk_games); }

/// Like `games`, with the titles, descriptions and rules in a language such as "cs".
inline std::vector<GameInfo> games_in(std::string_view language) {
    return detail::wrapped_list<dsk_game_info>(dsk_games_in, detail::Text(language).get());
}

/// The tag of every language.
inline std::vector<std::string> languages() {
    return detail::wrapped_list<const char *>(dsk_languages);
}

DESKOVKY_END_NAMESPACE

#endif
