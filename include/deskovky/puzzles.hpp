// Part of deskovky.hpp: positions with exactly one winning move.

#ifndef DESKOVKY_PUZZLES_HPP
#define DESKOVKY_PUZZLES_HPP

#include "records.hpp"
#include "tables.hpp"

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

DESKOVKY_BEGIN_NAMESPACE

struct PuzzleOptions {
    /// The most puzzles to give, or 0 for 12.
    std::uint32_t count = 0;
    /// The fewest and the most turns of a win, counting the winner's, or 0 for 1 and 8.
    std::uint32_t shortest = 0, longest = 0;
    std::optional<std::uint64_t> seed = {};
    std::optional<std::string> language = {};
    std::optional<Tables> tables = {};
    /// Where the endgame tables that it builds are kept. Without it they live in memory.
    std::optional<std::string> tables_folder = {};
    Progress progress = {};
    CancelToken cancel = {};
};

struct Answer {
    bool is_right;
    /// Whether it is right so far, and the rest of the turn is still to be found.
    bool is_unfinished;
    std::string text;
};

/// A position in which one move is proved to win, and every other is proved not to.
class Puzzle {
public:
    /// Takes over a handle from the C interface.
    explicit Puzzle(dsk_puzzle *handle) noexcept : handle_(handle) {}

    static Puzzle from_record(const Record &record) {
        return Puzzle(detail::get<dsk_puzzle *>(dsk_puzzle_from_record, record.raw()));
    }

    const dsk_puzzle *raw() const noexcept { return handle_.get(); }

    Game game() const { return Game(detail::get<dsk_game *>(dsk_puzzle_game, raw())); }
    std::uint32_t turns() const { return detail::get<std::uint32_t>(dsk_puzzle_turns, raw()); }
    std::string task() const { return detail::text(dsk_puzzle_task, raw()); }
    Record record() const { return Record(detail::get<dsk_record *>(dsk_puzzle_record, raw())); }

    std::vector<Move> solution() const {
        const auto moves = detail::list<dsk_move>(dsk_puzzle_solution, raw());
        return std::vector<Move>(moves.begin(), moves.end());
    }

    void set_language(std::string_view language) {
        detail::call(dsk_puzzle_set_language, handle_.get(), detail::Text(language).get());
    }

    /// Judges move text, with spaces between the moves of one turn.
    Answer check(std::string_view moves) const {
        const auto said =
            detail::get<dsk_answer>(dsk_puzzle_check, raw(), detail::Text(moves).get());
        return {said.is_right, said.is_unfinished, said.text};
    }

private:
    detail::Value<dsk_puzzle, dsk_puzzle_free, dsk_puzzle_copy> handle_;
};

namespace detail {

template <class Function, class... Source>
std::vector<Puzzle> find_puzzles(const PuzzleOptions &options, Function function,
                                 Source... source) {
    Watch watch(options.progress, options.cancel);
    const Text language(options.language), folder(options.tables_folder);
    const dsk_puzzle_options given{sizeof given,
                                   language.get(),
                                   options.tables ? options.tables->raw() : nullptr,
                                   folder.get(),
                                   options.cancel.raw(),
                                   Watch::report,
                                   &watch,
                                   options.seed.value_or(0),
                                   options.seed.has_value(),
                                   options.count,
                                   options.shortest,
                                   options.longest};
    const Owned<dsk_puzzle_list, dsk_puzzle_list_free> found(
        watch.get<dsk_puzzle_list *>(function, source..., &given));
    const auto count = get<std::size_t>(dsk_puzzle_list_count, found.get());
    std::vector<Puzzle> all;
    for (std::size_t index = 0; index < count; index++) {
        all.push_back(Puzzle(get<dsk_puzzle *>(dsk_puzzle_list_get, found.get(), index)));
    }
    return all;
}

template <class Handle, class Item>
std::vector<const Handle *> handles(const std::vector<Item> &items) {
    std::vector<const Handle *> all;
    for (const Item &item : items) {
        all.push_back(item.raw());
    }
    return all;
}

} // namespace detail

/// Puzzles from games that bots play under a spec, the shortest first.
inline std::vector<Puzzle> puzzles(std::string_view spec, const PuzzleOptions &options = {}) {
    return detail::find_puzzles(options, dsk_puzzles, detail::Text(spec).get());
}

/// The puzzles in your own games, at most one from each.
inline std::vector<Puzzle> puzzles_in(const std::vector<Game> &games,
                                      const PuzzleOptions &options = {}) {
    const auto given = detail::handles<dsk_game>(games);
    return detail::find_puzzles(options, dsk_puzzles_in, given.data(), given.size());
}

/// One HTML page to print, with the solutions at its end.
inline std::string puzzle_sheet(const std::vector<Puzzle> &all) {
    const auto given = detail::handles<dsk_puzzle>(all);
    return detail::text(dsk_puzzle_sheet, given.data(), given.size());
}

DESKOVKY_END_NAMESPACE

#endif
