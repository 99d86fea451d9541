// A game in progress, with its animation. It knows no rule of any game, and nothing of SDL.

#pragma once

#include <deskovky.hpp>

#include <algorithm>
#include <deque>
#include <iostream>
#include <utility>

class Session {
public:
    deskovky::Referee referee;
    deskovky::Game game = referee.game();
    /// The pieces as they are shown, which is behind the game while events wait.
    std::vector<deskovky::Piece> pieces = game.pieces();
    /// The events still to be shown, and how far the first has come, from 0 to 1.
    std::deque<deskovky::Event> events;
    float progress = 0;
    std::optional<deskovky::Square> selected;
    std::vector<std::string> story;
    std::string refusal;

    explicit Session(deskovky::Referee start) : referee(std::move(start)) {}

    /// The moves that a person may make now.
    std::vector<deskovky::Move> choices() const {
        return referee.bot_to_play() ? std::vector<deskovky::Move>{} : game.legal_moves();
    }

    void click(deskovky::Square square) {
        if (!referee.bot_to_play()) {
            // A refusal leaves nothing selected.
            const auto before = std::exchange(selected, referee.selected());
            const auto [next, move] = referee.click(game.whose_turn(), square, before);
            selected = next;
            move ? play(move->text()) : refusal.clear();
        }
    }

    void play(const std::string &move) {
        referee.play(game.whose_turn(), move);
        refresh();
        std::cout << game.history().back().move << std::endl;
        const auto effects = game.last_events();
        events.insert(events.end(), effects.begin(), effects.end());
    }

    /// Takes back the latest turn of a person. All the people are at this screen, and so agree.
    void undo() {
        int asker = 0;
        const auto seats = referee.seats();
        for (const deskovky::Ply &ply : game.history()) {
            asker = ply.player && !seats[*ply.player].level ? *ply.player : asker;
        }
        referee.offer(asker, DSK_OFFER_TAKE_BACK);
        while (const auto offer = referee.open_offer()) {
            referee.answer(offer->waiting.front(), true);
        }
        refresh();
        pieces = game.pieces(), progress = 0;
        events.clear(), story.clear();
        std::cout << "back to " << game.position() << std::endl;
    }

    /// Seats a stronger bot, or a person after the strongest.
    void change_seat(std::size_t player) {
        auto seats = referee.seats();
        const std::uint8_t level = seats[player].level ? *seats[player].level + 1 : 0;
        seats[player] = level > 5 ? deskovky::Seat() : deskovky::Seat::bot(level);
        referee.set_seats(seats);
        refresh();
    }

    /// Lets a frame pass: first the events are shown, and then a bot thinks for a part of it.
    void advance(float seconds) {
        const auto bot = referee.bot_to_play();
        if (!events.empty()) {
            animate(seconds);
        } else if (bot && game.is_chance()) {
            play("roll");
        } else if (bot && !thinking) {
            thinking = deskovky::Bot(*referee.seats()[*bot].level).start(game);
        } else if (bot && thinking->step({0.01})) {
            play(thinking->analysis().line.front().text());
        }
    }

private:
    std::optional<deskovky::Thinking> thinking;

    void refresh() {
        game = referee.game();
        selected = referee.bot_to_play() ? std::nullopt : referee.selected();
        thinking.reset(), refusal.clear();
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
