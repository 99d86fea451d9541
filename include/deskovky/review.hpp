// Part of deskovky.hpp: going through a game to find its mistakes.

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
    /// That of the comments. Without it, the game's.
    std::optional<std::string> language = {};
    std::optional<Tables> tables = {};
    Progress progress = {};
    CancelToken cancel = {};
};

/// The record with a mark, a comment and the better line on each mistake and missed win.
inline Record review(const Record &record, const ReviewOptions &options = {}) {
    detail::Watch watch(options.progress, options.cancel);
    const detail::Text language(options.language);
    const dsk_review_options given{sizeof given,
                                   language.get(),
                                   options.tables ? options.tables->raw() : nullptr,
                                   options.cancel.raw(),
                                   detail::Watch::report,
                                   &watch,
                                   options.seconds,
                                   options.nodes};
    return Record(watch.get<dsk_record *>(dsk_review, record.raw(), &given));
}

inline Record review(const Game &game, const ReviewOptions &options = {}) {
    return review(Record(game), options);
}

DESKOVKY_END_NAMESPACE

#endif
