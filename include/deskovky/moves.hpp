// Part of deskovky.hpp: squares and moves.

#ifndef DESKOVKY_MOVES_HPP
#define DESKOVKY_MOVES_HPP

#include "boundary.hpp"

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <ostream>
#include <string>
#include <string_view>

DESKOVKY_BEGIN_NAMESPACE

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

DESKOVKY_END_NAMESPACE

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
