// Draws any board from its geometry, and any piece from its kind.

#pragma once

#include "canvas.hpp"
#include "session.hpp"

constexpr Uint32 TEAMS[] = {0xC8402F, 0x2F6FC0, 0x2E8B4F, 0xD6A013};
constexpr Colour INK{0x5A3D22}, WHITE{0xFBF7EE}, DARK{0x2B2A2E}, GO{0x14897B}, DANGER{0xE0452F};

inline void draw_piece(Canvas &canvas, deskovky::PieceKind kind, int owner, Point at, float r) {
    const auto spot = [&](float x, float y) { return at + Point{x, y} * r; };
    const auto dot = [&](float x, float y, float size, Colour colour) {
        canvas.disc(spot(x, y), size * r, colour);
    };
    dot(0.04f, 0.12f, 1, {0, 0.25f});
    switch (kind) {
    case DSK_PIECE_KIND_SHEEP:
        for (float angle = 0; angle < 6.2f; angle += 0.785f) {
            dot(0.68f * std::sin(angle), 0.68f * std::cos(angle), 0.4f, WHITE);
        }
        dot(0, 0, 0.7f, WHITE);
        canvas.line(spot(0, -0.1f), spot(0, 0.3f), 0.66f * r, 0.42f * r, INK);
        for (const float side : {-1.f, 1.f}) {
            canvas.line(spot(0.25f * side, -0.22f), spot(0.55f * side, -0.08f), 0.14f * r,
                        0.22f * r, INK);
            dot(0.14f * side, -0.04f, 0.06f, WHITE);
        }
        break;
    case DSK_PIECE_KIND_WOLF:
        dot(0, 0, 1, DARK);
        canvas.line(spot(0, -0.02f), spot(0, 0.58f), 1.12f * r, 0.34f * r, {0xA9ADB8});
        for (const float side : {-1.f, 1.f}) {
            canvas.line(spot(0.32f * side, -0.25f), spot(0.5f * side, -0.72f), 0.46f * r, 0.04f * r,
                        {0xA9ADB8});
            canvas.line(spot(0.13f * side, 0.08f), spot(0.33f * side, -0.05f), 0.08f * r, 0.15f * r,
                        DARK);
        }
        dot(0, 0.55f, 0.12f, DARK);
        break;
    case DSK_PIECE_KIND_HUNTER:
        dot(0, 0, 1, WHITE);
        dot(0, 0, 0.88f, {TEAMS[owner % 4]});
        for (int pip = 0; pip <= owner; pip++) { // The number of pips tells the teams apart too.
            const float angle = 6.283f * (pip + 0.5f) / (owner + 1), reach = owner ? 0.34f : 0;
            dot(reach * std::sin(angle), reach * std::cos(angle), 0.18f, WHITE);
        }
        break;
    case DSK_PIECE_KIND_PREDATOR:
        dot(0, 0, 1, {0xE88A2A});
        dot(0, 0.28f, 0.36f, DARK);
        for (const float toe : {-1.2f, -0.42f, 0.42f, 1.2f}) {
            dot(0.58f * std::sin(toe), 0.12f - 0.58f * std::cos(toe), 0.17f, DARK);
        }
        break;
    default: // A man, or a kind that a later release adds.
        dot(0, 0, 1, owner ? DARK : WHITE);
        canvas.ring(at, 0.68f * r, 0.07f * r, {owner ? 0x6D6B75u : 0xC9BDA4u});
        canvas.ring(at, 0.38f * r, 0.07f * r, {owner ? 0x6D6B75u : 0xC9BDA4u});
    }
}

class BoardView {
public:
    static constexpr Box AREA{{60, 60}, {700, 700}};

    explicit BoardView(const deskovky::Game &game)
        : board(game.board()), has_cells(board.style == DSK_BOARD_STYLE_CELLS),
          pitch((AREA.high.x - AREA.low.x) / std::max(board.files, board.ranks)),
          radius(pitch * (has_cells ? 0.43f : 0.34f)) {}

    std::optional<deskovky::Square> square_at(Point at) const {
        for (const deskovky::Square square : board.squares) {
            if (cell(square).contains(at)) {
                return square;
            }
        }
        return std::nullopt;
    }

    void draw(Canvas &canvas, const Session &session) const {
        draw_ground(canvas);
        for (const deskovky::Piece &piece : session.pieces) {
            draw_piece(canvas, piece.kind, piece.owner.value_or(0), middle(piece.square), radius);
        }
        if (!session.events.empty() && session.events.front().piece) {
            draw_motion(canvas, session.events.front(), session.progress);
        } else {
            draw_choices(canvas, session);
        }
        std::map<deskovky::Square, int> piles;
        for (const deskovky::Piece &piece : session.pieces) {
            if (const int pile = ++piles[piece.square]; pile > 1) {
                label(canvas, pile, middle(piece.square) + Point{radius, radius} * 0.8f, 10, DARK);
            }
        }
    }

private:
    deskovky::Board board;
    bool has_cells;
    float pitch, radius;

    Point middle(int file, int rank) const {
        return {AREA.low.x + (file + 0.5f) * pitch, AREA.high.y - (rank + 0.5f) * pitch};
    }
    Point middle(deskovky::Square square) const { return middle(square.file(), square.rank()); }
    Box cell(deskovky::Square square) const {
        return Box{middle(square), middle(square)}.grown(pitch / 2);
    }

    static void label(Canvas &canvas, int number, Point at, float size, Colour colour) {
        canvas.disc(at, size, colour);
        canvas.text(std::to_string(number), int(size * 1.35f), WHITE, at, {0.5f, 0.5f});
    }

    void draw_ground(Canvas &canvas) const {
        canvas.box(AREA.grown(36), 20, {has_cells ? 0x3F5A3Cu : 0xE6C48Eu});
        const Colour faint = has_cells ? Colour{WHITE.rgb, 0.7f} : Colour{INK.rgb, 0.7f};
        for (int file = 0; file < board.files; file++) {
            canvas.text({char('a' + file)}, 14, {0x8D939E}, {middle(file, 0).x, AREA.high.y + 47},
                        {0.5f, 0.5f});
        }
        for (int rank = 0; rank < board.ranks; rank++) {
            canvas.text(std::to_string(rank + 1), 14, {0x8D939E},
                        {AREA.low.x - 48, middle(0, rank).y}, {0.5f, 0.5f});
        }
        for (const deskovky::Square square : board.squares) {
            if (has_cells) {
                canvas.box(cell(square).grown(-1), 4,
                           {(square.file() + square.rank()) % 2 ? 0xDDE5BDu : 0xCFDAA9u});
            }
        }
        for (const deskovky::Zone &zone : board.zones) {
            draw_zone(canvas, zone, faint);
        }
        for (const auto &[a, b] : board.lines) {
            canvas.line(middle(a), middle(b), 4, 4, INK);
            canvas.disc(middle(a), 8, INK);
            canvas.disc(middle(b), 8, INK);
        }
    }

    void draw_zone(Canvas &canvas, const deskovky::Zone &zone, Colour faint) const {
        Box span{middle(zone.squares[0]), middle(zone.squares[0])};
        for (const deskovky::Square square : zone.squares) {
            const Point at = middle(square);
            span = {{std::min(span.low.x, at.x), std::min(span.low.y, at.y)},
                    {std::max(span.high.x, at.x), std::max(span.high.y, at.y)}};
        }
        const Point outwards = span.middle() - AREA.middle();
        if (zone.kind == DSK_ZONE_KIND_EDGE) {
            const Point at = span.middle() + outwards * ((pitch / 2 + 18) / outwards.length());
            canvas.text(std::to_string(zone.number.value_or(0)), 20, faint, at, {0.5f, 0.5f});
        } else if (!has_cells) {
            canvas.box(span.grown(pitch * 0.44f), 18, {0x7FA65A, 0.65f});
        } else {
            const Colour tint = zone.owner ? Colour{TEAMS[*zone.owner % 4], 0.42f}
                                           : Colour{INK.rgb, zone.number ? 0.25f : 0.8f};
            for (const deskovky::Square square : zone.squares) {
                canvas.box(cell(square).grown(-1), 4, tint);
            }
            if (zone.number) {
                const Point corner =
                    span.middle() + outwards * ((1.5f * pitch + 14) / std::abs(outwards.x));
                label(canvas, *zone.number, corner, 15, {zone.owner ? tint.rgb : 0x6F7F68});
            }
        }
    }

    /// A piece grows where it is put, glides where it moves, and shrinks where it is removed.
    void draw_motion(Canvas &canvas, const deskovky::Event &event, float progress) const {
        const float eased = progress * progress * (3 - 2 * progress);
        const Point from = middle(event.from_square ? *event.from_square : *event.to_square);
        const Point to = event.to_square ? middle(*event.to_square) : from;
        const float size = !event.from_square ? eased : !event.to_square ? 1 - eased : 1;
        if (size > 0.05f) {
            draw_piece(canvas, event.piece, event.owner.value_or(0), from + (to - from) * eased,
                       radius * size);
        }
    }

    void draw_choices(Canvas &canvas, const Session &session) const {
        if (session.selected) {
            canvas.ring(middle(*session.selected), radius + 4, 5, GO);
        }
        for (const deskovky::Move &move : session.choices()) {
            const auto from = move.from_square(), to = move.to_square();
            if (to && from == session.selected) {
                canvas.disc(middle(*to), radius * 0.42f + 2, WHITE);
                canvas.disc(middle(*to), radius * 0.42f,
                            session.referee.warning(move) ? DANGER : GO);
            } else if (from && !session.selected) {
                canvas.ring(middle(*from), radius + 4, 3, to ? GO : DANGER);
            }
        }
    }
};
