// Part of deskovky.hpp: a game between people.

#ifndef DESKOVKY_REFEREE_HPP
#define DESKOVKY_REFEREE_HPP

#include "records.hpp"

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

DESKOVKY_BEGIN_NAMESPACE

/// Who sits in one seat: a person with a name, or a bot with a level.
struct Seat {
    std::string name;
    std::optional<std::uint8_t> level;

    Seat() = default;
    /// Reads what a player types: "Anna", "bot", "bot0" to "bot5" or "počítač".
    Seat(const char *typed) : Seat(std::string(typed)) {}
    Seat(const std::string &typed) {
        const auto raw = detail::get<dsk_seat>(dsk_seat_parse, detail::Text(typed).get());
        *this = raw.is_bot ? bot(raw.level) : person(typed);
    }

    static Seat person(std::string name) { return {std::move(name), std::nullopt}; }
    static Seat bot(std::uint8_t level) { return {std::string(), level}; }

private:
    Seat(std::string given_name, std::optional<std::uint8_t> given_level)
        : name(std::move(given_name)), level(given_level) {}
};

struct RefereeOptions {
    /// One for each player. With none, the record's tags or the game's names say who sits where.
    std::vector<Seat> seats = {};
    bool real_dice = false, friendly = false;
};

struct OpenOffer {
    Offer kind;
    int seat;
    std::vector<int> waiting;
};

struct Click {
    std::optional<Square> selected;
    std::optional<Move> move;
};

/// A game between people, which is safe with input from anybody. A copy has the same dice.
class Referee {
public:
    /// With one, a request is refused unless it is the current revision.
    using Revision = std::optional<std::uint64_t>;

    explicit Referee(const Game &game, const RefereeOptions &options = {})
        : handle_(start(dsk_referee_new, game.raw(), options)) {}
    explicit Referee(const Record &record, const RefereeOptions &options = {})
        : handle_(start(dsk_referee_from_record, record.raw(), options)) {}

    /// Takes over a handle from the C interface.
    explicit Referee(dsk_referee *handle) noexcept : handle_(handle) {}

    static Referee restore(std::string_view snapshot) {
        return Referee(
            detail::get<dsk_referee *>(dsk_referee_restore, detail::Text(snapshot).get()));
    }

    dsk_referee *raw() noexcept { return handle_.get(); }
    const dsk_referee *raw() const noexcept { return handle_.get(); }

    // Reading

    std::uint64_t revision() const { return get<std::uint64_t>(dsk_referee_revision); }
    bool is_over() const { return get<bool>(dsk_referee_is_over); }
    std::string status() const { return detail::text(dsk_referee_status, raw()); }
    std::string language() const { return detail::wrap(get<const char *>(dsk_referee_language)); }
    /// A copy whose dice are not the referee's.
    Game game() const { return Game(get<dsk_game *>(dsk_referee_game)); }
    std::string record() const { return detail::text(dsk_referee_record, raw()); }
    std::string record_with_seed() const {
        return detail::text(dsk_referee_record_with_seed, raw());
    }
    std::string snapshot() const { return detail::text(dsk_referee_snapshot, raw()); }

    std::optional<int> bot_to_play() const {
        return detail::player(get<dsk_player>(dsk_referee_bot_to_play));
    }

    std::vector<Seat> seats() const {
        std::vector<Seat> all;
        for (const std::size_t players = game().players(); all.size() < players;) {
            const auto seat = static_cast<dsk_player>(all.size());
            const auto level = get<std::int32_t>(dsk_referee_seat_level, seat);
            all.push_back(level < 0 ? Seat::person(detail::text(dsk_referee_seat_name, raw(), seat))
                                    : Seat::bot(static_cast<std::uint8_t>(level)));
        }
        return all;
    }

    std::optional<OpenOffer> open_offer() const {
        const auto open = get<dsk_open_offer>(dsk_referee_open_offer);
        const std::vector<int> waiting(open.waiting, open.waiting + open.waiting_count);
        return open.kind ? std::optional(OpenOffer{{open.kind}, open.seat, waiting}) : std::nullopt;
    }

    /// JSON text for one seat's client. With no seat it is a spectator's.
    std::string view(std::optional<int> seat = {}, std::optional<std::string_view> language = {},
                     Revision since = {}) const {
        return detail::text(dsk_referee_view, raw(), seat.value_or(DSK_NO_PLAYER),
                            detail::Text(language).get(), pointer(since));
    }

    // The players' requests

    /// While a die is due, the move is "roll".
    void play(int seat, std::string_view move, Revision revision = {}) {
        detail::call(dsk_referee_play, raw(), seat, detail::Text(move).get(), pointer(revision));
    }
    void play(int seat, const Move &move, Revision revision = {}) {
        play(seat, move.raw().text, revision);
    }
    void resign(int seat, bool timed_out = false, Revision revision = {}) {
        detail::call(dsk_referee_resign, raw(), seat, timed_out, pointer(revision));
    }
    /// `kind` is `DSK_OFFER_DRAW` or `DSK_OFFER_TAKE_BACK`.
    void offer(int seat, dsk_offer kind, Revision revision = {}) {
        detail::call(dsk_referee_offer, raw(), seat, kind, pointer(revision));
    }
    void answer(int seat, bool agrees, Revision revision = {}) {
        detail::call(dsk_referee_answer, raw(), seat, agrees, pointer(revision));
    }

    // The host's own requests

    void rewind(std::size_t moves) { detail::call(dsk_referee_rewind, raw(), moves); }
    void set_seats(const std::vector<Seat> &seats) {
        const RawSeats given(seats);
        detail::call(dsk_referee_set_seats, raw(), given.seats.data(), given.seats.size());
    }
    void set_language(std::string_view language) {
        detail::call(dsk_referee_set_language, raw(), detail::Text(language).get());
    }

    // Helping a client

    Click click(int seat, Square square, std::optional<Square> selected = {}) const {
        const dsk_square before = selected ? selected->raw() : dsk_square{DSK_NO_SQUARE};
        const auto after = get<dsk_click>(dsk_referee_click, seat, square.raw(), before);
        return {Square::from_raw(after.selected),
                after.move.kind ? std::optional(Move(after.move)) : std::nullopt};
    }
    std::optional<Square> selected() const {
        return Square::from_raw(get<dsk_square>(dsk_referee_selected));
    }
    std::optional<std::string> warning(std::string_view move) const {
        const std::string text = detail::text(dsk_referee_warning, raw(), detail::Text(move).get());
        return text.empty() ? std::nullopt : std::optional(text);
    }
    std::optional<std::string> warning(const Move &move) const { return warning(move.raw().text); }

private:
    /// Seats for C, with the texts that they point into.
    struct RawSeats {
        std::vector<detail::Text> names;
        std::vector<dsk_seat> seats;

        explicit RawSeats(const std::vector<Seat> &given) {
            names.reserve(given.size());
            for (const Seat &seat : given) {
                const char *name = names.emplace_back(seat.name).get();
                seats.push_back({name, seat.level.has_value(), seat.level.value_or(0)});
            }
        }
    };

    template <class Function, class Source>
    static dsk_referee *start(Function function, Source source, const RefereeOptions &options) {
        const RawSeats given(options.seats);
        const dsk_referee_options raw{sizeof raw, given.seats.data(), given.seats.size(),
                                      options.real_dice, options.friendly};
        return detail::get<dsk_referee *>(function, source, &raw);
    }

    static const std::uint64_t *pointer(const Revision &revision) {
        return revision ? &*revision : nullptr;
    }

    template <class Output, class Function, class... Arguments>
    Output get(Function function, Arguments... arguments) const {
        return detail::get<Output>(function, raw(), arguments...);
    }

    detail::Value<dsk_referee, dsk_referee_free, dsk_referee_copy> handle_;
};

DESKOVKY_END_NAMESPACE

#endif
