// Part of deskovky.hpp: saved games.

#ifndef DESKOVKY_RECORDS_HPP
#define DESKOVKY_RECORDS_HPP

#include "game.hpp"

#include <cstddef>
#include <istream>
#include <optional>
#include <ostream>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

DESKOVKY_BEGIN_NAMESPACE

/// A saved game: the game itself, free tags, notes on its moves, and a declared result.
class Record {
public:
    explicit Record(const Game &game)
        : handle_(detail::get<dsk_record *>(dsk_record_new, game.raw())) {}

    /// Takes over a handle from the C interface.
    explicit Record(dsk_record *handle) noexcept : handle_(handle) {}

    /// The record of a game with its seed, which an unfinished game with dice leaves out otherwise.
    static Record with_seed(const Game &game) {
        Record record(game);
        record.keep_seed();
        return record;
    }

    /// Loads exactly one game. `spec` names the game, and `encoding` that of bytes not in UTF-8.
    static Record parse(std::string_view data, std::optional<std::string_view> spec = {},
                        std::optional<std::string_view> encoding = {}) {
        return Record(detail::get<dsk_record *>(dsk_record_parse_with, data.data(), data.size(),
                                                detail::Text(spec).get(),
                                                detail::Text(encoding).get()));
    }

    dsk_record *raw() noexcept { return handle_.get(); }
    const dsk_record *raw() const noexcept { return handle_.get(); }

    Game game() const { return Game(detail::get<dsk_game *>(dsk_record_game, raw())); }
    /// The text record. `<<` writes it too.
    std::string to_string() const { return detail::text(dsk_record_to_string, raw()); }
    std::string to_json() const { return detail::text(dsk_record_to_json, raw()); }
    bool is_guessed() const { return detail::get<bool>(dsk_record_is_guessed, raw()); }
    bool has_seed() const { return detail::get<bool>(dsk_record_has_seed, raw()); }
    void keep_seed() { detail::call(dsk_record_keep_seed, raw()); }
    void remove_seed() { detail::call(dsk_record_remove_seed, raw()); }

    /// The specs that fit if nobody named the game. With more than one, writing is refused.
    std::vector<std::string> candidates() const {
        return texts(dsk_record_candidate_count, dsk_record_candidate);
    }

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
        detail::call(dsk_record_set_tag, raw(), detail::Text(name).get(),
                     detail::Text(value).get());
    }

    std::optional<std::string> declared_result() const {
        const std::string result = detail::text(dsk_record_declared_result, raw());
        return result.empty() ? std::nullopt : std::optional(result);
    }

    void set_declared_result(std::string_view result) {
        detail::call(dsk_record_set_declared_result, raw(), detail::Text(result).get());
    }

    /// The numbers of the moves that have notes. They count from 1, and 0 is before the first.
    std::vector<std::size_t> annotated() const {
        return detail::list<std::size_t>(dsk_record_annotated, raw());
    }

    std::vector<std::string> comments(std::size_t number) const {
        return texts(dsk_record_comment_count, dsk_record_comment, number);
    }

    std::vector<std::string> marks(std::size_t number) const {
        return texts(dsk_record_mark_count, dsk_record_mark, number);
    }

    std::vector<Record> variations(std::size_t number) const {
        std::vector<Record> lines;
        for (auto count = detail::get<std::size_t>(dsk_record_variation_count, raw(), number);
             lines.size() < count;) {
            lines.emplace_back(
                detail::get<dsk_record *>(dsk_record_variation, raw(), number, lines.size()));
        }
        return lines;
    }

    void add_comment(std::size_t number, std::string_view text) {
        detail::call(dsk_record_add_comment, raw(), number, detail::Text(text).get());
    }

    void add_mark(std::size_t number, std::string_view mark) {
        detail::call(dsk_record_add_mark, raw(), number, detail::Text(mark).get());
    }

    void add_variation(std::size_t number, const Record &line) {
        detail::call(dsk_record_add_variation, raw(), number, line.raw());
    }

    void remove_notes(std::size_t number) { detail::call(dsk_record_remove_notes, raw(), number); }
    void copy_notes(const Record &other) {
        detail::call(dsk_record_copy_notes, raw(), other.raw());
    }
    void set_game(const Game &game) { detail::call(dsk_record_set_game, raw(), game.raw()); }
    std::string evaluation_svg() const { return detail::text(dsk_record_evaluation_svg, raw()); }

    friend std::ostream &operator<<(std::ostream &out, const Record &record) {
        return out << record.to_string();
    }

private:
    template <class Count, class Text, class... Number>
    std::vector<std::string> texts(Count count, Text text, Number... number) const {
        std::vector<std::string> all(detail::get<std::size_t>(count, raw(), number...));
        for (std::size_t index = 0; index < all.size(); index++) {
            all[index] = detail::text(text, raw(), number..., index);
        }
        return all;
    }

    detail::Value<dsk_record, dsk_record_free, dsk_record_copy> handle_;
};

/// The games of a file, read one at a time. Open the file as binary, and keep it while this lives.
class Records {
public:
    explicit Records(std::istream &file, std::optional<std::string_view> spec = {},
                     std::optional<std::string_view> encoding = {})
        : handle_(detail::get<dsk_records *>(dsk_read_records_with, read, &file,
                                             detail::Text(spec).get(),
                                             detail::Text(encoding).get())) {}

    /// The next game, or none at the end. A bad game is a `ParseError`, and is skipped.
    std::optional<Record> next() {
        dsk_record *record = detail::get<dsk_record *>(dsk_records_next, handle_.get());
        return record ? std::optional(Record(record)) : std::nullopt;
    }

private:
    static std::ptrdiff_t read(void *context, void *buffer, std::size_t capacity) noexcept {
        std::istream &file = *static_cast<std::istream *>(context);
        // The stream's state tells what any exception would.
        detail::shielded([&] {
            file.read(static_cast<char *>(buffer), static_cast<std::streamsize>(capacity));
        });
        const bool failed = file.bad() || (file.fail() && !file.eof());
        return failed ? -1 : static_cast<std::ptrdiff_t>(file.gcount());
    }

    detail::Owned<dsk_records, dsk_records_free> handle_;
};

DESKOVKY_END_NAMESPACE

#endif
