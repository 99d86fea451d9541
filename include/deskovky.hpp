// deskovky: the rules of Mill, Sheepfold and Wild Kingdom, for C++17 and later.
//
//     deskovky::Game game("mill(men=9)");
//     game.play("d2");
//     for (const deskovky::Move &move : game.legal_moves())
//         std::cout << move << '\n';
//
// This is a thin layer over deskovky.h, whose comments are the reference: `Game::undo` is
// `dsk_game_undo`, and so on. Objects are values that free themselves. A call that fails throws an
// `Error` and changes nothing. Many threads may call const members of one object at once. An
// object that was moved from may be assigned to, and throws if it is used.
//
// SPDX-License-Identifier: MIT OR Apache-2.0

#ifndef DESKOVKY_HPP
#define DESKOVKY_HPP

#include "deskovky.h"

#include <cstddef>
#include <cstdint>
#include <functional>
#include <istream>
#include <memory>
#include <optional>
#include <ostream>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace deskovky {

// =================================================================================================
// Codes and errors
// =================================================================================================

/// A member of an open set of codes, or 0 for none. Compare it with the set's constants, or switch
/// on it: `game.phase() == DSK_PHASE_OVER`.
template <dsk_code_set Set>
struct Code {
    std::uint16_t number = 0;

    constexpr operator std::uint16_t() const noexcept { return number; }
    std::string name() const { return dsk_code_name(Set, number); }
    std::string description() const { return dsk_code_description(Set, number); }

    friend std::ostream &operator<<(std::ostream &out, Code code) { return out << code.name(); }
};

using MoveKind = Code<DSK_CODES_MOVE_KIND>;
using Phase = Code<DSK_CODES_PHASE>;
using EndReason = Code<DSK_CODES_END_REASON>;
using Refusal = Code<DSK_CODES_REFUSAL>;
using EventKind = Code<DSK_CODES_EVENT_KIND>;
using Cause = Code<DSK_CODES_CAUSE>;
using PieceKind = Code<DSK_CODES_PIECE_KIND>;
using CounterKind = Code<DSK_CODES_COUNTER_KIND>;
using ZoneKind = Code<DSK_CODES_ZONE_KIND>;
using BoardStyle = Code<DSK_CODES_BOARD_STYLE>;
using Subject = Code<DSK_CODES_SUBJECT>;

/// Any error of this library. `what()` is a sentence that a player can read.
class Error : public std::runtime_error {
public:
    Error(dsk_status status, const std::string &message, Refusal reason = {})
        : std::runtime_error(message), status_(status), reason_(reason) {}

    dsk_status status() const noexcept { return status_; }
    /// The rule that an illegal move broke, in play or in a record. Otherwise 0.
    Refusal reason() const noexcept { return reason_; }

private:
    dsk_status status_;
    Refusal reason_;
};

/// A rule forbids the move.
class IllegalMoveError : public Error {
public:
    IllegalMoveError(const std::string &message, Refusal reason)
        : Error(DSK_ERROR_ILLEGAL_MOVE, message, reason) {}
};

/// Text could not be read. Lines and columns count from 1.
class ParseError : public Error {
public:
    ParseError(const std::string &message, Refusal reason, Subject subject, std::size_t line,
               std::size_t column)
        : Error(DSK_ERROR_PARSE, message, reason), subject_(subject), line_(line), column_(column) {
    }

    Subject subject() const noexcept { return subject_; }
    std::size_t line() const noexcept { return line_; }
    std::size_t column() const noexcept { return column_; }

private:
    Subject subject_;
    std::size_t line_, column_;
};

/// The conventions of the C boundary. Nothing in here is for users.
namespace detail {

inline void check(dsk_status status) {
    switch (status) {
    case DSK_OK:
        return;
    case DSK_ERROR_ILLEGAL_MOVE:
        throw IllegalMoveError(dsk_last_error(), {dsk_last_error_reason()});
    case DSK_ERROR_PARSE:
        throw ParseError(dsk_last_error(), {dsk_last_error_reason()}, {dsk_last_error_subject()},
                         dsk_last_error_line(), dsk_last_error_column());
    default:
        throw Error(status, dsk_last_error());
    }
}

/// Calls a function that has one output.
template <class Output, class Function, class... Arguments>
Output get(Function function, Arguments... arguments) {
    Output output{};
    check(function(arguments..., &output));
    return output;
}

/// Calls a function that fills a buffer. The first try spares a short list a second call.
template <class Item, class Function, class... Arguments>
std::vector<Item> list(Function function, Arguments... arguments) {
    Item first_try[8192 / sizeof(Item)];
    std::size_t count = 0;
    dsk_status status = function(arguments..., first_try, 8192 / sizeof(Item), &count);
    if (status != DSK_ERROR_SHORT_BUFFER) {
        check(status);
        return std::vector<Item>(first_try, first_try + count);
    }
    std::vector<Item> items(count);
    check(function(arguments..., items.data(), items.size(), &count));
    return items;
}

template <class Function, class... Arguments>
std::string text(Function function, Arguments... arguments) {
    return list<char>(function, arguments...).data();
}

/// Text for C: it ends in a NUL, or is null if absent.
class Text {
public:
    explicit Text(std::optional<std::string_view> text) : text_(text) {
        if (text && text->find('\0') != text->npos) {
            throw Error(DSK_ERROR_INVALID_ARGUMENT, "text must not contain a NUL");
        }
    }

    const char *get() const noexcept { return text_ ? text_->c_str() : nullptr; }

private:
    std::optional<std::string> text_;
};

template <class Handle, void (*Free)(Handle *)>
struct Freeing {
    void operator()(Handle *handle) const noexcept { Free(handle); }
};

template <class Handle, void (*Free)(Handle *)>
using Owned = std::unique_ptr<Handle, Freeing<Handle, Free>>;

/// An owned handle whose copies are independent.
template <class Handle, void (*Free)(Handle *), dsk_status (*Copy)(const Handle *, Handle **)>
struct Value : Owned<Handle, Free> {
    explicit Value(Handle *handle = nullptr) noexcept : Owned<Handle, Free>(handle) {}
    Value(const Value &other) : Value(detail::get<Handle *>(Copy, other.get())) {}
    Value(Value &&) noexcept = default;
    Value &operator=(const Value &other) { return *this = Value(other); }
    Value &operator=(Value &&) noexcept = default;
};

} // namespace detail

/// The release of the library, as "major.minor.patch".
inline std::string version() { return dsk_version(); }

// =================================================================================================
// Squares and moves
// =================================================================================================

/// A place on a board. Files count from 0 at the left, and ranks from 0 at the bottom.
class Square {
public:
    /// The square with a name such as "d2".
    explicit Square(std::string_view name)
        : raw_(detail::get<dsk_square>(dsk_square_parse, detail::Text(name).get())) {}

    /// The square of a `dsk_square`, or none for `DSK_NO_SQUARE`.
    static std::optional<Square> from_raw(dsk_square raw) noexcept {
        return raw == DSK_NO_SQUARE ? std::nullopt : std::optional(Square(raw));
    }

    int file() const noexcept { return DSK_SQUARE_FILE(raw_); }
    int rank() const noexcept { return DSK_SQUARE_RANK(raw_); }
    std::string name() const { return detail::text(dsk_square_name, raw_); }
    dsk_square raw() const noexcept { return raw_; }

    friend bool operator==(Square a, Square b) noexcept { return a.raw_ == b.raw_; }
    friend bool operator!=(Square a, Square b) noexcept { return a.raw_ != b.raw_; }
    friend bool operator<(Square a, Square b) noexcept { return a.raw_ < b.raw_; }
    friend std::ostream &operator<<(std::ostream &out, Square at) { return out << at.name(); }

private:
    explicit Square(dsk_square raw) noexcept : raw_(raw) {}

    dsk_square raw_;
};

/// One decision, or a roll. It can be played in any game with the same `game_id`.
class Move {
public:
    explicit Move(const dsk_move &raw) noexcept : raw_(raw) {}

    std::uint32_t action() const noexcept { return raw_.action; }
    std::uint16_t game_id() const noexcept { return raw_.game_id; }
    MoveKind kind() const noexcept { return {raw_.kind}; }
    std::optional<Square> from_square() const { return Square::from_raw(raw_.from_square); }
    std::optional<Square> to_square() const { return Square::from_raw(raw_.to_square); }
    /// The number thrown, if the move is a roll.
    std::optional<int> die() const {
        return raw_.die ? std::optional<int>(raw_.die) : std::nullopt;
    }
    std::string text() const { return raw_.text; }
    const dsk_move &raw() const noexcept { return raw_; }

    friend bool operator==(const Move &a, const Move &b) noexcept {
        return a.game_id() == b.game_id() && a.action() == b.action();
    }
    friend bool operator!=(const Move &a, const Move &b) noexcept { return !(a == b); }
    friend std::ostream &operator<<(std::ostream &out, const Move &move) {
        return out << move.text();
    }

private:
    dsk_move raw_;
};

// =================================================================================================
// Plain data. The fields mean what those of the C structs do, and an absent one is `std::nullopt`.
// =================================================================================================

struct OptionInfo {
    std::string name, description, default_value, values_text;
    /// Each value. There are none if the option takes every whole number from `min` to `max`.
    std::vector<std::string> values;
    std::uint32_t min, max;
};

struct Preset {
    std::string name, title, spec;
};

struct GameInfo {
    std::string name, title, czech_title, description;
    std::vector<OptionInfo> options;
    std::vector<Preset> presets;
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

struct Event {
    EventKind kind;
    Cause cause;
    PieceKind piece;
    std::optional<int> owner;
    std::optional<Square> from_square, to_square;
    CounterKind counter;
    std::uint32_t value;
    std::string text;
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
    std::vector<std::uint32_t> observation, actions;
};

namespace detail {

inline std::optional<int> player(dsk_player raw) {
    return raw == DSK_NO_PLAYER ? std::nullopt : std::optional<int>(raw);
}

// Each `wrap` turns an item of a C list into its C++ form.

inline std::string wrap(const char *raw) { return raw; }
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
    return {{raw.kind}, {raw.cause},   {raw.piece}, player(raw.owner), from,
            to,         {raw.counter}, raw.value,   raw.text};
}

inline OptionInfo wrap(const dsk_option_info &raw) {
    std::vector<std::string> values(raw.values, raw.values + raw.value_count);
    return {raw.name, raw.description, raw.default_value, raw.values_text, values,
            raw.min,  raw.max};
}

inline GameInfo wrap(const dsk_game_info &raw);

template <class Item>
auto wrap_all(const Item *items, std::size_t count) {
    std::vector<decltype(wrap(*items))> wrapped;
    wrapped.reserve(count);
    for (std::size_t index = 0; index < count; index++) {
        wrapped.push_back(wrap(items[index]));
    }
    return wrapped;
}

inline GameInfo wrap(const dsk_game_info &raw) {
    return {raw.name,
            raw.title,
            raw.czech_title,
            raw.description,
            wrap_all(raw.options, raw.option_count),
            wrap_all(raw.presets, raw.preset_count)};
}

template <class Item, class Function, class... Arguments>
auto wrapped_list(Function function, Arguments... arguments) {
    const std::vector<Item> items = list<Item>(function, arguments...);
    return wrap_all(items.data(), items.size());
}

} // namespace detail

/// Every game, with its options and presets.
inline std::vector<GameInfo> games() { return detail::wrapped_list<dsk_game_info>(dsk_games); }

// =================================================================================================
// Games
// =================================================================================================

/// Stops a long call from another thread. Copies share one flag, which stays set.
class CancelToken {
public:
    CancelToken()
        : handle_(detail::get<dsk_cancel_token *>(dsk_cancel_token_new), dsk_cancel_token_free) {}

    void cancel() const { detail::check(dsk_cancel_token_cancel(raw())); }
    bool is_cancelled() const { return detail::get<bool>(dsk_cancel_token_is_cancelled, raw()); }
    const dsk_cancel_token *raw() const noexcept { return handle_.get(); }

private:
    std::shared_ptr<dsk_cancel_token> handle_;
};

/// How to start a game. With no seed, one comes from the operating system.
struct Setup {
    std::optional<std::string> position = {};
    std::optional<std::uint64_t> seed = {};
};

struct PlayoutOptions {
    std::optional<std::uint64_t> seed = {};
    /// 0 stands for 10000.
    std::uint64_t max_moves = 0;
    CancelToken cancel = {};
};

struct SvgOptions {
    /// In pixels, 16 to 16384.
    std::uint32_t width = 480;
    bool coordinates = true, last_move = true, legend = true;
    std::vector<std::pair<Square, Square>> arrows = {};
    std::vector<Square> marks = {};
    std::vector<std::string> names = {};
    std::optional<std::string> caption = {};
};

/// A played game. A copy has the same history, undone moves and dice.
class Game {
public:
    /// Starts the game that a spec names, such as "mill" or "wild-kingdom(players=4)".
    explicit Game(std::string_view spec, const Setup &setup = {}) {
        const detail::Text position(setup.position);
        const dsk_setup raw{sizeof raw, position.get(), setup.seed.has_value(),
                            setup.seed.value_or(0)};
        handle_.reset(detail::get<dsk_game *>(dsk_game_new_with, detail::Text(spec).get(), &raw));
    }

    /// Takes over a handle from the C interface.
    explicit Game(dsk_game *handle) noexcept : handle_(handle) {}

    /// A copy whose dice follow from another seed from here on.
    Game copy_with_seed(std::uint64_t seed) const {
        return Game(get<dsk_game *>(dsk_game_copy_with_seed, seed));
    }

    /// The handle for the C interface, which this object goes on owning.
    dsk_game *raw() noexcept { return handle_.get(); }
    const dsk_game *raw() const noexcept { return handle_.get(); }

    // What is being played

    GameInfo info() const { return detail::wrap(get<dsk_game_info>(dsk_game_get_info)); }
    std::string spec() const { return detail::text(dsk_game_spec, raw()); }
    std::string full_spec() const { return detail::text(dsk_game_full_spec, raw()); }
    std::uint16_t game_id() const { return get<std::uint16_t>(dsk_game_id); }
    std::size_t players() const { return get<std::size_t>(dsk_game_players); }
    std::size_t num_actions() const { return get<std::size_t>(dsk_game_num_actions); }
    std::uint64_t seed() const { return get<std::uint64_t>(dsk_game_seed); }
    std::vector<std::string> player_names() const {
        return detail::wrapped_list<const char *>(dsk_game_player_names, raw());
    }

    // Where the game stands

    std::string position() const { return detail::text(dsk_game_position, raw()); }
    std::string start_position() const { return detail::text(dsk_game_start_position, raw()); }
    /// The board drawn for a terminal. `<<` writes it too.
    std::string to_string() const { return detail::text(dsk_game_to_string, raw()); }
    /// Nobody when a die is due or the game is over.
    std::optional<int> to_move() const { return detail::player(get<dsk_player>(dsk_game_to_move)); }
    int whose_turn() const { return get<dsk_player>(dsk_game_whose_turn); }
    /// The turn that the next move belongs to, from 0.
    std::size_t turn() const { return get<std::size_t>(dsk_game_turn); }
    bool is_chance() const { return get<bool>(dsk_game_is_chance); }
    /// Its description is a prompt for the player.
    Phase phase() const { return {get<dsk_phase>(dsk_game_phase)}; }

    /// None while the game goes on.
    std::optional<Outcome> outcome() const {
        const auto end = get<dsk_outcome>(dsk_game_outcome);
        if (!end.reason) {
            return std::nullopt;
        }
        Outcome outcome{{end.reason}, {}, {}, {}};
        outcome.winners.assign(end.winners, end.winners + end.winner_count);
        outcome.returns.assign(end.returns, end.returns + players());
        if (end.has_coins) {
            outcome.coins.emplace(end.coins, end.coins + players());
        }
        return outcome;
    }

    friend std::ostream &operator<<(std::ostream &out, const Game &game) {
        return out << game.to_string();
    }

    // What to draw

    Board board() const {
        const auto size = get<dsk_board>(dsk_game_board);
        Board board{{size.style}, size.files, size.ranks, {}, {}, {}};
        board.squares = detail::wrapped_list<dsk_square>(dsk_game_board_squares, raw());
        board.lines = detail::wrapped_list<dsk_line>(dsk_game_board_lines, raw());
        for (const dsk_zone &zone : detail::list<dsk_zone>(dsk_game_board_zones, raw())) {
            const auto number = zone.number ? std::optional<int>(zone.number) : std::nullopt;
            const auto squares = detail::wrapped_list<dsk_square>(dsk_game_board_zone_squares,
                                                                  raw(), board.zones.size());
            board.zones.push_back({{zone.kind}, number, detail::player(zone.owner), squares});
        }
        return board;
    }

    std::vector<Piece> pieces() const {
        return detail::wrapped_list<dsk_piece>(dsk_game_pieces, raw());
    }
    std::vector<Counter> counters() const {
        return detail::wrapped_list<dsk_counter>(dsk_game_counters, raw());
    }

    // Moves, each as a `Move`, an action id or text

    std::vector<Move> legal_moves() const {
        return detail::wrapped_list<dsk_move>(dsk_game_legal_moves, raw());
    }
    std::vector<std::uint32_t> legal_actions() const {
        return detail::list<std::uint32_t>(dsk_game_legal_actions, raw());
    }

    void play(const Move &move) { detail::check(dsk_game_play(raw(), move.raw())); }
    void play(std::uint32_t action) { detail::check(dsk_game_play_action(raw(), action)); }
    void play(std::string_view move) {
        detail::check(dsk_game_play_text(raw(), detail::Text(move).get()));
    }

    bool is_legal(const Move &move) const { return get<bool>(dsk_game_is_legal, move.raw()); }
    bool is_legal(std::uint32_t action) const {
        return get<bool>(dsk_game_is_legal_action, action);
    }
    bool is_legal(std::string_view move) const {
        return get<bool>(dsk_game_is_legal_text, detail::Text(move).get());
    }

    std::vector<Event> preview(const Move &move) const {
        return detail::wrapped_list<dsk_event>(dsk_game_preview, raw(), move.raw());
    }
    std::vector<Event> preview(std::uint32_t action) const {
        return detail::wrapped_list<dsk_event>(dsk_game_preview_action, raw(), action);
    }
    std::vector<Event> preview(std::string_view move) const {
        return detail::wrapped_list<dsk_event>(dsk_game_preview_text, raw(),
                                               detail::Text(move).get());
    }

    Move parse_move(std::string_view text) const {
        return Move(get<dsk_move>(dsk_game_parse_move, detail::Text(text).get()));
    }
    Move decode_action(std::uint32_t action) const {
        return Move(get<dsk_move>(dsk_game_decode_action, action));
    }

    /// The legal move that one or two clicks ask for. If there is none, the exception says why.
    Move find_move(Square first, std::optional<Square> second = std::nullopt) const {
        const dsk_square other = second ? second->raw() : dsk_square{DSK_NO_SQUARE};
        return Move(get<dsk_move>(dsk_game_find_move, first.raw(), other));
    }

    /// Throws the seeded die, plays it and returns it.
    Move roll() { return Move(detail::get<dsk_move>(dsk_game_roll, raw())); }

    // The past

    std::vector<Ply> history() const {
        return detail::wrapped_list<dsk_ply>(dsk_game_history, raw());
    }
    std::vector<Event> last_events() const {
        return detail::wrapped_list<dsk_event>(dsk_game_last_events, raw());
    }
    Move undo() { return Move(detail::get<dsk_move>(dsk_game_undo, raw())); }
    Move redo() { return Move(detail::get<dsk_move>(dsk_game_redo, raw())); }
    /// Returns the number of moves taken back.
    std::size_t undo_turn() { return detail::get<std::size_t>(dsk_game_undo_turn, raw()); }
    void reset() { detail::check(dsk_game_reset(raw())); }

    // Exploring the game tree

    std::uint64_t perft(std::uint32_t depth, const CancelToken &cancel = {}) const {
        return get<std::uint64_t>(dsk_game_perft, depth, cancel.raw());
    }

    Playouts playouts(std::uint64_t games, const PlayoutOptions &options = {}) const {
        const dsk_playout_options given{sizeof given, options.cancel.raw(),
                                        options.seed.has_value(), options.seed.value_or(0),
                                        options.max_moves};
        const auto totals = get<dsk_playouts>(dsk_game_playouts, games, &given);
        const std::vector<std::uint64_t> wins(totals.wins, totals.wins + players());
        return {totals.games, totals.moves, wins, totals.draws, totals.truncated};
    }

    // Saving and loading. For tags, a declared result or a record without the seed, see `Record`.

    std::string record() const { return detail::text(dsk_game_record, raw()); }
    std::string to_json() const { return detail::text(dsk_game_to_json, raw()); }

    /// `spec` names the game for a record that does not.
    static Game from_record(std::string_view data, std::optional<std::string_view> spec = {}) {
        return Game(detail::get<dsk_game *>(dsk_game_from_record, data.data(), data.size(),
                                            detail::Text(spec).get()));
    }

    // For learning agents

    /// None with `quiet_limit=0`.
    std::optional<std::uint64_t> longest_game() const {
        const auto moves = get<std::uint64_t>(dsk_game_longest_game);
        return moves ? std::optional(moves) : std::nullopt;
    }

    std::size_t observation_size() const { return get<std::size_t>(dsk_game_observation_size); }
    std::vector<float> observation(int player) const {
        return detail::list<float>(dsk_game_observation, raw(), player);
    }
    std::vector<std::uint8_t> mask() const {
        return detail::list<std::uint8_t>(dsk_game_mask, raw());
    }

    std::vector<Symmetry> symmetries() const {
        std::vector<Symmetry> all(get<std::size_t>(dsk_game_symmetry_count));
        for (std::size_t at = 0; at < all.size(); at++) {
            all[at].observation =
                detail::list<std::uint32_t>(dsk_game_symmetry_observation, raw(), at);
            all[at].actions = detail::list<std::uint32_t>(dsk_game_symmetry_actions, raw(), at);
        }
        return all;
    }

    // Pictures

    std::string svg(const SvgOptions &options = {}) const {
        std::vector<dsk_line> arrows;
        for (const auto &[from, to] : options.arrows) {
            arrows.push_back({from.raw(), to.raw(), 0});
        }
        std::vector<dsk_square> marks;
        for (const Square mark : options.marks) {
            marks.push_back(mark.raw());
        }
        const std::vector<detail::Text> texts(options.names.begin(), options.names.end());
        std::vector<const char *> names;
        for (const detail::Text &name : texts) {
            names.push_back(name.get());
        }
        const detail::Text caption(options.caption);
        // clang-format off
        const dsk_svg_options given{
            sizeof given, options.width, !options.coordinates, !options.last_move, !options.legend,
            arrows.data(), arrows.size(), marks.data(), marks.size(), names.data(), names.size(),
            caption.get()};
        // clang-format on
        return detail::text(dsk_game_svg, raw(), &given);
    }

private:
    template <class Output, class Function, class... Arguments>
    Output get(Function function, Arguments... arguments) const {
        return detail::get<Output>(function, raw(), arguments...);
    }

    detail::Value<dsk_game, dsk_game_free, dsk_game_copy> handle_;
};

// =================================================================================================
// Computer opponents
// =================================================================================================

struct BotOptions {
    std::optional<std::uint64_t> seed = {};
    /// In bytes. 0 stands for 16 MB.
    std::size_t memory = 0;
};

/// How long a bot may think. A limit that is not 0 replaces the level's own budget.
struct Limits {
    double seconds = 0;
    std::uint64_t nodes = 0;
    /// Stops the search, which then gives its best move so far.
    CancelToken cancel = {};
};

struct RankedMove {
    Move move;
    double score;
};

struct Forced {
    bool wins;
    std::uint32_t turns;
};

struct Analysis {
    /// Every legal move, the best first.
    std::vector<RankedMove> moves;
    std::vector<Move> line;
    std::optional<Forced> forced;
    std::uint32_t depth;
    std::uint64_t nodes;
};

/// An opponent for every game, of level 1 to 5. It thinks on the calling thread.
class Bot {
public:
    explicit Bot(std::uint32_t level, const BotOptions &options = {}) {
        const dsk_bot_options given{sizeof given, options.memory, options.seed.has_value(),
                                    options.seed.value_or(0)};
        handle_.reset(detail::get<dsk_bot *>(dsk_bot_new_with, level, &given));
    }

    dsk_bot *raw() noexcept { return handle_.get(); }
    const dsk_bot *raw() const noexcept { return handle_.get(); }

    std::uint32_t level() const { return detail::get<std::uint32_t>(dsk_bot_level, raw()); }
    std::uint64_t seed() const { return detail::get<std::uint64_t>(dsk_bot_seed, raw()); }
    std::size_t memory() const { return detail::get<std::size_t>(dsk_bot_memory, raw()); }

    Move choose(const Game &game, const Limits &limits = {}) {
        return Move(think<dsk_move>(dsk_bot_choose, game, limits));
    }

    Analysis analyse(const Game &game, const Limits &limits = {}) {
        const detail::Owned<dsk_analysis, dsk_analysis_free> found(
            think<dsk_analysis *>(dsk_bot_analyse, game, limits));
        Analysis analysis{};
        for (const auto &ranked : detail::list<dsk_ranked_move>(dsk_analysis_moves, found.get())) {
            analysis.moves.push_back({Move(ranked.move), ranked.score});
        }
        analysis.line = detail::wrapped_list<dsk_move>(dsk_analysis_line, found.get());
        if (const auto forced = detail::get<dsk_forced>(dsk_analysis_forced, found.get());
            forced.turns) {
            analysis.forced = Forced{forced.wins, forced.turns};
        }
        analysis.depth = detail::get<std::uint32_t>(dsk_analysis_depth, found.get());
        analysis.nodes = detail::get<std::uint64_t>(dsk_analysis_nodes, found.get());
        return analysis;
    }

private:
    template <class Output, class Function>
    Output think(Function function, const Game &game, const Limits &limits) {
        const dsk_limits given{sizeof given, limits.cancel.raw(), limits.seconds, limits.nodes};
        return detail::get<Output>(function, raw(), game.raw(), &given);
    }

    detail::Value<dsk_bot, dsk_bot_free, dsk_bot_copy> handle_;
};

// =================================================================================================
// Saved games
// =================================================================================================

/// A saved game: the game itself, free tags, and a result that was declared off the board.
class Record {
public:
    explicit Record(const Game &game)
        : handle_(detail::get<dsk_record *>(dsk_record_new, game.raw())) {}

    /// Takes over a handle from the C interface.
    explicit Record(dsk_record *handle) noexcept : handle_(handle) {}

    /// Loads exactly one game. `spec` names the game for a record that does not.
    static Record parse(std::string_view data, std::optional<std::string_view> spec = {}) {
        return Record(detail::get<dsk_record *>(dsk_record_parse, data.data(), data.size(),
                                                detail::Text(spec).get()));
    }

    dsk_record *raw() noexcept { return handle_.get(); }
    const dsk_record *raw() const noexcept { return handle_.get(); }

    Game game() const { return Game(detail::get<dsk_game *>(dsk_record_game, raw())); }
    /// The text record. `<<` writes it too.
    std::string to_string() const { return detail::text(dsk_record_to_string, raw()); }
    std::string to_json() const { return detail::text(dsk_record_to_json, raw()); }
    bool is_guessed() const { return detail::get<bool>(dsk_record_is_guessed, raw()); }
    bool has_seed() const { return detail::get<bool>(dsk_record_has_seed, raw()); }
    void remove_seed() { detail::check(dsk_record_remove_seed(raw())); }

    /// The free tags as names and values, in the order of the record.
    std::vector<std::pair<std::string, std::string>> tags() const {
        std::vector<std::pair<std::string, std::string>> tags;
        for (auto count = detail::get<std::size_t>(dsk_record_tag_count, raw());
             tags.size() < count;) {
            const std::string name = detail::text(dsk_record_tag_name, raw(), tags.size());
            tags.emplace_back(name, tag(name));
        }
        return tags;
    }

    /// The value of a free tag, or "" if there is none.
    std::string tag(std::string_view name) const {
        return detail::text(dsk_record_tag, raw(), detail::Text(name).get());
    }

    void set_tag(std::string_view name, std::string_view value) {
        detail::check(
            dsk_record_set_tag(raw(), detail::Text(name).get(), detail::Text(value).get()));
    }

    std::optional<std::string> declared_result() const {
        const std::string result = detail::text(dsk_record_declared_result, raw());
        return result.empty() ? std::nullopt : std::optional(result);
    }

    void set_declared_result(std::string_view result) {
        detail::check(dsk_record_set_declared_result(raw(), detail::Text(result).get()));
    }

    friend std::ostream &operator<<(std::ostream &out, const Record &record) {
        return out << record.to_string();
    }

private:
    detail::Value<dsk_record, dsk_record_free, dsk_record_copy> handle_;
};

/// The games of a file, read one at a time. Open the file as binary, and keep it while this lives.
class Records {
public:
    explicit Records(std::istream &file, std::optional<std::string_view> spec = {})
        : handle_(detail::get<dsk_records *>(dsk_read_records, read, &file,
                                             detail::Text(spec).get())) {}

    /// The next game, or none at the end. A bad game throws a `ParseError` and is skipped.
    std::optional<Record> next() {
        dsk_record *record = detail::get<dsk_record *>(dsk_records_next, handle_.get());
        return record ? std::optional(Record(record)) : std::nullopt;
    }

private:
    static std::ptrdiff_t read(void *context, void *buffer, std::size_t capacity) noexcept {
        std::istream &file = *static_cast<std::istream *>(context);
        try {
            file.read(static_cast<char *>(buffer), static_cast<std::streamsize>(capacity));
        } catch (...) {
            // No exception may cross the library, and the stream's state tells what happened.
        }
        const bool failed = file.bad() || (file.fail() && !file.eof());
        return failed ? -1 : static_cast<std::ptrdiff_t>(file.gcount());
    }

    detail::Owned<dsk_records, dsk_records_free> handle_;
};

} // namespace deskovky

template <>
struct std::hash<deskovky::Square> {
    std::size_t operator()(deskovky::Square square) const noexcept { return square.raw(); }
};

template <>
struct std::hash<deskovky::Move> {
    std::size_t operator()(const deskovky::Move &move) const noexcept {
        return std::size_t{move.game_id()} << 16 ^ move.action();
    }
};

#endif
