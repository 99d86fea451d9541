// Part of deskovky.hpp: perfect play.

#ifndef DESKOVKY_TABLES_HPP
#define DESKOVKY_TABLES_HPP

#include "game.hpp"

#include <cstdint>
#include <optional>
#include <sstream>
#include <string>
#include <string_view>
#include <vector>

DESKOVKY_BEGIN_NAMESPACE

struct TablesOptions {
    /// The endgames with at most this many men a side or this many sheep, or 0 for the whole game.
    std::uint32_t up_to = 0;
    /// Without it the tables live in memory.
    std::optional<std::string> folder = {};
    /// 0 stands for one a core.
    std::uint32_t threads = 0;
    Progress progress = {};
    CancelToken cancel = {};
};

/// In bytes.
struct TableSizes {
    std::uint64_t memory, disk;
};

struct Verdict {
    GameValue value;
    std::optional<std::uint32_t> turns;
    bool in_time;
};

/// Exact values in Mill under one set of options, or in Sheepfold. Copies share the tables.
class Tables {
public:
    static Tables build(std::string_view spec, const TablesOptions &options) {
        return Tables(work<dsk_tables *>(dsk_tables_build, detail::Text(spec).get(), options));
    }

    static TableSizes sizes(std::string_view spec, const TablesOptions &options) {
        const auto raw = work<dsk_table_sizes>(dsk_tables_sizes, detail::Text(spec).get(), options);
        return {raw.memory, raw.disk};
    }

    static std::string spec_for(std::string_view spec) {
        return detail::text(dsk_tables_spec_for, detail::Text(spec).get());
    }

    static Tables open(std::string_view folder) {
        return Tables(detail::get<dsk_tables *>(dsk_tables_open, detail::Text(folder).get()));
    }

    static Tables from_bytes(const std::vector<std::uint8_t> &bytes) {
        return Tables(detail::get<dsk_tables *>(dsk_tables_from_bytes, bytes.data(), bytes.size()));
    }

    const dsk_tables *raw() const noexcept { return handle_.get(); }

    std::vector<std::uint8_t> to_bytes() const {
        return detail::list<std::uint8_t>(dsk_tables_to_bytes, raw());
    }

    std::string spec() const { return detail::text(dsk_tables_spec, raw()); }
    /// It is empty for tables in memory.
    std::string folder() const { return detail::text(dsk_tables_folder, raw()); }
    std::uint32_t up_to() const { return detail::get<std::uint32_t>(dsk_tables_up_to, raw()); }
    bool is_whole() const { return detail::get<bool>(dsk_tables_is_whole, raw()); }

    /// The names of the files that were found damaged. Bots go on without them.
    std::vector<std::string> damaged() const {
        std::vector<std::string> names;
        std::istringstream lines(detail::text(dsk_tables_damaged, raw()));
        for (std::string name; std::getline(lines, name);) {
            names.push_back(name);
        }
        return names;
    }

    std::optional<Verdict> probe(const Game &game) const {
        const auto found = detail::get<dsk_verdict>(dsk_tables_probe, raw(), game.raw());
        if (!found.value) {
            return std::nullopt;
        }
        const auto turns = found.has_turns ? std::optional(found.turns) : std::nullopt;
        return Verdict{{found.value}, turns, found.in_time};
    }

    std::uint64_t verify(const TablesOptions &options = {}) const {
        return work<std::uint64_t>(dsk_tables_verify, raw(), options);
    }

private:
    friend class Bot;

    explicit Tables(dsk_tables *handle) noexcept : handle_(handle) {}

    template <class Output, class Function, class First>
    static Output work(Function function, First first, const TablesOptions &options) {
        detail::Watch watch(options.progress, options.cancel);
        const detail::Text folder(options.folder);
        const dsk_tables_options given{sizeof given,          folder.get(), options.cancel.raw(),
                                       detail::Watch::report, &watch,       options.up_to,
                                       options.threads};
        return watch.get<Output>(function, first, &given);
    }

    detail::Value<dsk_tables, dsk_tables_free, dsk_tables_copy> handle_;
};

DESKOVKY_END_NAMESPACE

#endif
