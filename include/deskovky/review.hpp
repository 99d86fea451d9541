// Part of deskovky.hpp: a game's mistakes, and a hint.

#ifndef DESKOVKY_REVIEW_HPP
#define DESKOVKY_REVIEW_HPP

#include "records.hpp"
#include "tables.hpp"

#include <cstdint>
#include <optional>
#include <string>

DESKOVKY_BEGIN_NAMESPACE

struct ReviewOptions {
    /// The limits for each move. With both at 0 it is the budget of level 5.
    double seconds = 0;
    std::uint64_t nodes = 0;
    /// That of the sentences. Without it, the game's.
    std::optional<std::string> language = {};
    std::optional<Tables> tables = {};
    Progress progress = {};
    CancelToken cancel = {};
    /// Where a review keeps the endgame tables that it builds. Without it they live in memory.
    std::optional<std::string> tables_folder = {};
};

struct Hint {
    Move move;
    /// The move in words, and why it is good.
    std::string text, reason;
};

namespace detail {

template <class Output, class Function, class Handle>
Output consult(Function function, const Handle *handle, const ReviewOptions &options) {
    Watch watch(options.progress, options.cancel);
    const Text language(options.language), folder(options.tables_folder);
    const dsk_review_options given{sizeof given,
                                   language.get(),
                                   options.tables ? options.tables->raw() : nullptr,
                                   options.cancel.raw(),
                                   Watch::report,
                                   &watch,
                                   options.seconds,
                                   options.nodes,
                                   folder.get()};
    return watch.get<Output>(function, handle, &given);
}

} // namespace detail

/// The move that level 5 finds best, and why.
inline Hint hint(const Game &game, const ReviewOptions &options = {}) {
    const auto advice = detail::consult<dsk_advice>(dsk_hint, game.raw(), options);
    return {Move(advice.move), advice.text, advice.reason};
}

/// The record with a mark, a reason and the better line on each mistake and missed win.
inline Record review(const Record &record, const ReviewOptions &options = {}) {
    return Record(detail::consult<dsk_record *>(dsk_review, record.raw(), options));
}

inline Record review(const Game &game, const ReviewOptions &options = {}) {
    return review(Record(game), options);
}

DESKOVKY_END_NAMESPACE

#endif
