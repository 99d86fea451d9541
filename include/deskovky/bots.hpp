// Part of deskovky.hpp: computer opponents.

#ifndef DESKOVKY_BOTS_HPP
#define DESKOVKY_BOTS_HPP

#include "game.hpp"
#include "tables.hpp"

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

DESKOVKY_BEGIN_NAMESPACE

struct BotOptions {
    std::optional<std::uint64_t> seed = {};
    /// In bytes. 0 stands for 16 MB.
    std::size_t memory = 0;
    /// With them level 5 plays perfectly wherever they cover the game.
    std::optional<Tables> tables = {};
};

/// How long a bot may think. A limit that is not 0 replaces the level's own budget.
struct Limits {
    double seconds = 0;
    std::uint64_t nodes = 0;
    /// Stops the search, which then gives its best move so far.
    CancelToken cancel = {};
    /// In an analysis, how many of the best moves are searched in full. 0 stands for 1.
    std::size_t lines = 0;
};

struct RankedMove {
    Move move;
    double score;
};

struct Forced {
    bool wins;
    std::uint32_t turns;
};

/// A move that was searched in full, and the play that is expected after it.
struct RankedLine {
    std::vector<Move> moves;
    double score;
    std::optional<Forced> forced;
};

struct Analysis {
    /// Every legal move, the best first.
    std::vector<RankedMove> moves;
    std::vector<Move> line;
    std::optional<Forced> forced;
    std::uint32_t depth;
    std::uint64_t nodes;
    /// One for each of the first `Limits::lines` moves. The others' scores are only estimates.
    std::vector<RankedLine> lines = {};
};

namespace detail {

inline dsk_limits raw_limits(const Limits &limits) {
    return {sizeof(dsk_limits), limits.cancel.raw(), limits.seconds, limits.nodes, limits.lines};
}

inline std::optional<Forced> proved(const dsk_forced &forced) {
    return forced.turns ? std::optional(Forced{forced.wins, forced.turns}) : std::nullopt;
}

inline Analysis take_analysis(dsk_analysis *handle) {
    const Owned<dsk_analysis, dsk_analysis_free> found(handle);
    Analysis analysis{};
    for (const auto &ranked : list<dsk_ranked_move>(dsk_analysis_moves, found.get())) {
        analysis.moves.push_back({Move(ranked.move), ranked.score});
    }
    analysis.line = wrapped_list<dsk_move>(dsk_analysis_line, found.get());
    analysis.forced = proved(get<dsk_forced>(dsk_analysis_forced, found.get()));
    for (const auto &line : list<dsk_ranked_line>(dsk_analysis_lines, found.get())) {
        analysis.lines.push_back(
            {wrapped_list<dsk_move>(dsk_analysis_line_moves, found.get(), analysis.lines.size()),
             line.score, proved(line.forced)});
    }
    analysis.depth = get<std::uint32_t>(dsk_analysis_depth, found.get());
    analysis.nodes = get<std::uint64_t>(dsk_analysis_nodes, found.get());
    return analysis;
}

} // namespace detail

/// A search that goes on only while it is stepped. It needs neither its bot nor its game.
class Thinking {
public:
    /// Takes over a handle.
    explicit Thinking(dsk_thinking *handle) noexcept : handle_(handle) {}

    dsk_thinking *raw() noexcept { return handle_.get(); }
    const dsk_thinking *raw() const noexcept { return handle_.get(); }

    /// Thinks on for these `seconds` or `nodes`, as in `step({0.002})`, and says whether the search
    /// is over. Without exceptions, a step that fails says so too, which ends the caller's loop.
    bool step(const Limits &limits) {
        const dsk_limits given = detail::raw_limits(limits);
        bool done = true;
        detail::call(dsk_thinking_step, raw(), &given, &done);
        return done;
    }

    /// The best so far. Its `line` starts with the move to play.
    Analysis analysis() const {
        return detail::take_analysis(detail::get<dsk_analysis *>(dsk_thinking_analysis, raw()));
    }

private:
    detail::Owned<dsk_thinking, dsk_thinking_free> handle_;
};

/// An opponent for every game, of level 0 to 5. It thinks on the calling thread.
class Bot {
public:
    explicit Bot(std::uint32_t level, const BotOptions &options = {}) {
        const dsk_bot_options given{sizeof given, options.memory, options.seed.has_value(),
                                    options.seed.value_or(0)};
        handle_.reset(detail::get<dsk_bot *>(dsk_bot_new_with, level, &given));
        if (options.tables) {
            detail::call(dsk_bot_set_tables, raw(), options.tables->raw());
        }
    }

    /// What to call each level in front of a player, from level 0 up.
    static std::vector<std::string> level_names(std::string_view language = "en") {
        return detail::wrapped_list<const char *>(dsk_bot_level_names,
                                                  detail::Text(language).get());
    }

    dsk_bot *raw() noexcept { return handle_.get(); }
    const dsk_bot *raw() const noexcept { return handle_.get(); }

    std::uint32_t level() const { return detail::get<std::uint32_t>(dsk_bot_level, raw()); }
    std::uint64_t seed() const { return detail::get<std::uint64_t>(dsk_bot_seed, raw()); }
    std::size_t memory() const { return detail::get<std::size_t>(dsk_bot_memory, raw()); }

    std::optional<Tables> tables() const {
        dsk_tables *tables = detail::get<dsk_tables *>(dsk_bot_tables, raw());
        return tables ? std::optional(Tables(tables)) : std::nullopt;
    }

    Move choose(const Game &game, const Limits &limits = {}) {
        const dsk_limits given = detail::raw_limits(limits);
        return Move(detail::get<dsk_move>(dsk_bot_choose, raw(), game.raw(), &given));
    }

    Analysis analyse(const Game &game, const Limits &limits = {}) {
        const dsk_limits given = detail::raw_limits(limits);
        return detail::take_analysis(
            detail::get<dsk_analysis *>(dsk_bot_analyse, raw(), game.raw(), &given));
    }

    /// Begins what `analyse` does. A limit in seconds does not count the time between the steps.
    Thinking start(const Game &game, const Limits &limits = {}) const {
        const dsk_limits given = detail::raw_limits(limits);
        return Thinking(detail::get<dsk_thinking *>(dsk_bot_start, raw(), game.raw(), &given));
    }

private:
    detail::Value<dsk_bot, dsk_bot_free, dsk_bot_copy> handle_;
};

DESKOVKY_END_NAMESPACE

#endif
