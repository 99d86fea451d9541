// Part of deskovky.hpp: the open sets of codes.

#ifndef DESKOVKY_CODES_HPP
#define DESKOVKY_CODES_HPP

#include "config.hpp"

#include <cstdint>
#include <ostream>
#include <string>

DESKOVKY_BEGIN_NAMESPACE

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
using HighlightKind = Code<DSK_CODES_HIGHLIGHT_KIND>;
using Offer = Code<DSK_CODES_OFFER>;
using Subject = Code<DSK_CODES_SUBJECT>;
using GameValue = Code<DSK_CODES_GAME_VALUE>;

DESKOVKY_END_NAMESPACE

#endif
