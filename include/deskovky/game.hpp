// Part of deskovky.hpp: a played game.

#ifndef DESKOVKY_GAME_HPP
#define DESKOVKY_GAME_HPP

#include "cancel.hpp"
#include "values.hpp"

#include <cstddef>
#include <cstdint>
#include <optional>
#include <ostream>
#include <sstream>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

DESKOVKY_BEGIN_NAMESPACE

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

    /// The same on every platform and in every release. `canonical` joins mirror images.
    std::uint64_t key(bool canonical = false) const {
        return get<std::uint64_t>(dsk_game_key, canonical);
    }

    // What players read

    std::string language() const { return detail::wrap(get<const char *>(dsk_game_language)); }
    void set_language(std::string_view language) {
        detail::call(dsk_game_set_language, raw(), detail::Text(language).get());
    }

    std::vector<std::string> names() const { return texts<dsk_player>(dsk_game_name, players()); }
    void set_names(const std::vector<std::string> &names) {
        const detail::Texts texts(names);
        detail::call(dsk_game_set_names, raw(), texts.data(), texts.size());
    }

    std::vector<std::string> counter_texts() const {
        return texts<std::size_t>(dsk_game_counter_text, counters().size());
    }
    std::string title() const { return detail::text(dsk_game_title, raw()); }
    std::string rules() const { return detail::text(dsk_game_rules, raw()); }
    std::string prompt() const { return detail::text(dsk_game_prompt, raw()); }
    std::string status() const { return detail::text(dsk_game_status, raw()); }

    // Off the board

    void resign(int player, bool timed_out = false) {
        detail::call(dsk_game_resign, raw(), player, timed_out);
    }
    void agree_draw() { detail::call(dsk_game_agree_draw, raw()); }
    std::vector<Concession> concessions() const {
        return detail::wrapped_list<dsk_concession>(dsk_game_concessions, raw());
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
    std::vector<std::uint32_t> piece_ids() const {
        return detail::list<std::uint32_t>(dsk_game_piece_ids, raw());
    }
    std::vector<Highlight> highlights() const {
        return detail::wrapped_list<dsk_highlight>(dsk_game_highlights, raw());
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
    /// Every way to finish the turn, as text that `play` takes.
    std::vector<std::string> legal_turns() const {
        std::istringstream lines(detail::text(dsk_game_legal_turns, raw()));
        std::vector<std::string> turns;
        for (std::string turn; std::getline(lines, turn);) {
            turns.push_back(turn);
        }
        return turns;
    }

    void play(const Move &move) { detail::call(dsk_game_play, raw(), move.raw()); }
    void play(std::uint32_t action) { detail::call(dsk_game_play_action, raw(), action); }
    void play(std::string_view move) {
        detail::call(dsk_game_play_text, raw(), detail::Text(move).get());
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

    /// The legal move that one or two clicks ask for. If there is none, the error says why.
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
    void seek(std::size_t moves) { detail::call(dsk_game_seek, raw(), moves); }
    /// Goes back to the start, with new dice or with those of a seed.
    void reset() { detail::call(dsk_game_reset, raw()); }
    void reset(std::uint64_t seed) { detail::call(dsk_game_reset_with_seed, raw(), seed); }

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

    // Saving and loading. An unfinished game with dice is saved without its seed, which tells the
    // future throws. For that, and for tags and notes, see `Record`.

    std::string record() const { return detail::text(dsk_game_record, raw()); }
    std::string to_json() const { return detail::text(dsk_game_to_json, raw()); }

    /// `spec` names the game, and `encoding` that of bytes not in UTF-8.
    static Game from_record(std::string_view data, std::optional<std::string_view> spec = {},
                            std::optional<std::string_view> encoding = {}) {
        return Game(detail::get<dsk_game *>(dsk_game_from_record_with, data.data(), data.size(),
                                            detail::Text(spec).get(),
                                            detail::Text(encoding).get()));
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
    /// The planes, files and ranks.
    std::vector<std::size_t> planes_shape() const {
        return detail::list<std::size_t>(dsk_game_planes_shape, raw());
    }
    std::vector<float> planes(int player) const {
        return detail::list<float>(dsk_game_planes, raw(), player);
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
            all[at].planes = detail::list<std::uint32_t>(dsk_game_symmetry_planes, raw(), at);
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
        const detail::Texts names(options.names);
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

    /// The text for each index below `count`.
    template <class Index, class Function>
    std::vector<std::string> texts(Function function, std::size_t count) const {
        std::vector<std::string> all(count);
        for (std::size_t index = 0; index < count; index++) {
            all[index] = detail::text(function, raw(), static_cast<Index>(index));
        }
        return all;
    }

    detail::Value<dsk_game, dsk_game_free, dsk_game_copy> handle_;
};

DESKOVKY_END_NAMESPACE

#endif
