// A game in progress: clicks, bots and animation. It knows no rule of any game, and nothing of SDL.

#pragma once

#include <deskovky.hpp>

#include <algorithm>
#include <chrono>
#include <deque>
#include <future>
#include <iostream>

class Table {
public:
    deskovky::Game game;
    /// The level of the bot in each seat, or 0 for a person.
    std::vector<unsigned> levels;
    /// The pieces as they are shown, which is behind the game while events wait.
    std::vector<deskovky::Piece> pieces;
    /// The events still to be shown, and how far the first has come, from 0 to 1.
    std::deque<deskovky::Event> events;
    float progress = 0;
    std::optional<deskovky::Square> selected;
    std::vector<std::string> story;
    std::string refusal;

    Table(deskovky::Game start, unsigned level) : game(std::move(start)) {
        levels.assign(game.players(), level);
        levels[0] = 0;
        pieces = game.pieces();
    }

    ~Table() { stop_thinking(); }

    bool is_bots_turn() const { return !game.outcome() && levels[game.whose_turn()] > 0; }

    /// The moves that a person may make now.
    std::vector<deskovky::Move> choices() const {
        return is_bots_turn() ? std::vector<deskovky::Move>{} : game.legal_moves();
    }

    /// Whether a move would cost the mover a piece, as a wolf's missed jump does.
    bool loses_a_piece(const deskovky::Move &move) const {
        const auto effects = game.preview(move);
        return std::any_of(effects.begin(), effects.end(), [&](const deskovky::Event &event) {
            return event.kind == DSK_EVENT_KIND_REMOVE && event.owner == game.whose_turn();
        });
    }

    void click(deskovky::Square square) {
        if (is_bots_turn()) {
            return;
        }
        bool takes_two_clicks = false, can_move = false, can_place = false;
        for (const deskovky::Move &move : choices()) {
            takes_two_clicks |= move.from_square() && move.to_square();
            can_move |= move.from_square() == square;
            can_place |= !move.from_square() && move.to_square() == square;
        }
        refusal.clear();
        if (takes_two_clicks && (selected ? selected == square : !can_place)) {
            selected = selected ? std::nullopt : std::optional(square);
            return;
        }
        try {
            play(selected ? game.find_move(*selected, square) : game.find_move(square));
        } catch (const deskovky::IllegalMoveError &error) {
            // A click on another piece that can move is a change of mind, not a mistake.
            selected = can_move ? std::optional(square) : std::nullopt;
            if (!can_move) {
                refusal = error.what();
                std::cout << refusal << std::endl;
            }
        }
    }

    void play(const deskovky::Move &move) {
        game.play(move);
        announce(move);
    }

    void roll() { announce(game.roll()); }

    /// Goes back to the start of a person's turn.
    void undo() {
        stop_thinking();
        while (!game.history().empty()) {
            game.undo_turn();
            if (!is_bots_turn()) {
                break;
            }
        }
        pieces = game.pieces();
        events.clear(), story.clear(), refusal.clear(), selected.reset();
        progress = 0;
        std::cout << "back to " << game.position() << std::endl;
    }

    /// Seats a stronger bot, or a person after the strongest.
    void change_seat(std::size_t player) {
        stop_thinking();
        selected.reset();
        levels[player] = (levels[player] + 1) % 6;
    }

    /// Lets time pass: first the events are shown, and then a bot may move.
    void advance(float seconds) {
        if (!events.empty()) {
            animate(seconds);
        } else if (!is_bots_turn()) {
            return;
        } else if (game.is_chance()) {
            roll();
        } else if (!thought.valid()) {
            // The thread has its own copy of the game, so nothing needs a lock.
            deskovky::Limits limits;
            limits.cancel = cancel = deskovky::CancelToken();
            thought = std::async(std::launch::async,
                                 [copy = game, limits, level = levels[game.whose_turn()]] {
                                     return deskovky::Bot(level).choose(copy, limits);
                                 });
        } else if (thought.wait_for(std::chrono::seconds(0)) == std::future_status::ready) {
            play(thought.get());
        }
    }

private:
    std::future<deskovky::Move> thought;
    deskovky::CancelToken cancel;

    void stop_thinking() {
        cancel.cancel();
        thought = {};
    }

    void announce(const deskovky::Move &move) {
        std::cout << move << std::endl;
        const auto effects = game.last_events();
        events.insert(events.end(), effects.begin(), effects.end());
        refusal.clear(), selected.reset();
    }

    /// Applied in order, the events turn the old pieces into the new.
    void animate(float seconds) {
        const deskovky::Event &event = events.front();
        if (progress == 0 && event.kind != DSK_EVENT_KIND_COUNTER) {
            story.push_back(event.text);
        }
        if (progress == 0 && event.piece && event.from_square) {
            pieces.erase(
                std::find_if(pieces.begin(), pieces.end(), [&](const deskovky::Piece &piece) {
                    return piece.square == event.from_square && piece.kind == event.piece &&
                           piece.owner == event.owner;
                }));
        }
        // A player who is ahead of the picture makes it hurry.
        progress += 0.001f + seconds * (3 + static_cast<float>(events.size()));
        if (progress >= 1 || event.kind == DSK_EVENT_KIND_COUNTER) {
            if (event.piece && event.to_square) {
                pieces.push_back({event.piece, event.owner, *event.to_square});
            }
            events.pop_front();
            progress = 0;
        }
    }
};
