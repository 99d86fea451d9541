// All of deskovky's games in a window, against bots or people. No rule is written here.
//
//     deskovky-sdl [SPEC [OPPONENT [SEED [LANGUAGE]]]]
//
// OPPONENT is bot0 to bot5, or "" for people only. LANGUAGE is en or cs, and follows the locale.
// session.hpp uses the library, board.hpp draws the board, and this file has the panel and the loop.

#include "board.hpp"
#include "words.hpp"

#include <functional>
#include <memory>

constexpr int WIDTH = 1100, HEIGHT = 760;
constexpr float LEFT = 760, RIGHT = 1076;
constexpr Colour NIGHT{0x1E2228}, CARD{0x2C323B}, MUTED{0x9AA2AF};

class App {
public:
    App(deskovky::Game game, deskovky::Seat others, const Words &spoken)
        : opponent(std::move(others)), words(spoken) {
        start(std::move(game));
    }

    void run(SDL_Window *window) {
        for (Uint64 before = SDL_GetTicks64();;) {
            draw();
            canvas.show(window);
            // Sleep until something happens, unless a piece is moving or a bot is thinking.
            const bool is_busy = !session->events.empty() || session->referee.bot_to_play();
            SDL_Event event;
            if (SDL_WaitEventTimeout(&event, is_busy ? 10 : -1)) {
                do {
                    if (event.type == SDL_QUIT) {
                        return;
                    } else if (event.type == SDL_MOUSEBUTTONDOWN &&
                               event.button.button == SDL_BUTTON_LEFT) {
                        click({float(event.button.x), float(event.button.y)});
                        draw(); // The next click needs the new buttons.
                    }
                } while (SDL_PollEvent(&event));
            }
            const Uint64 now = SDL_GetTicks64();
            session->advance(is_busy ? (now - before) / 1000.f : 0);
            before = now;
        }
    }

private:
    Canvas canvas{WIDTH, HEIGHT};
    deskovky::Seat opponent;
    const Words &words;
    std::optional<Session> session;
    /// What was drawn last that can be clicked.
    std::vector<std::pair<Box, std::function<void()>>> buttons;

    void start(deskovky::Game game) {
        game.set_language(words.language);
        deskovky::RefereeOptions options{std::vector(game.players(), opponent)};
        options.seats[0] = {}, options.friendly = true;
        session.emplace(deskovky::Referee(game, options));
    }

    void click(Point at) try {
        if (const auto square = BoardView(session->game).square_at(at)) {
            return session->click(*square);
        }
        for (const auto &[box, action] : buttons) {
            if (box.contains(at)) {
                return action();
            }
        }
    } catch (const deskovky::IllegalMoveError &error) {
        session->refusal = error.what();
        std::cout << session->refusal << std::endl;
    }

    void button(Box box, const std::string &label, Colour colour, std::function<void()> action) {
        canvas.box(box, 8, colour);
        canvas.text(label, label.size() > 16 ? 10 : 13, WHITE, box.middle(), {0.5f, 0.5f});
        buttons.emplace_back(box, std::move(action));
    }

    void draw() {
        buttons.clear();
        canvas.clear(NIGHT);
        BoardView(session->game).draw(canvas, *session);
        draw_games();
        draw_story(draw_players(76));
        draw_actions();
    }

    /// A button for each game of the catalogue. That of the current game starts it again.
    void draw_games() {
        const auto games = deskovky::games_in(words.language);
        const float width = (RIGHT - LEFT + 6) / games.size();
        float x = LEFT;
        for (const deskovky::GameInfo &info : games) {
            const bool is_current = info.name == session->game.info().name;
            const std::string spec = is_current ? session->game.spec() : info.name;
            button({{x, 24}, {x + width - 6, 60}}, info.title, is_current ? GO : CARD,
                   [this, spec] { start(deskovky::Game(spec)); });
            x += width;
        }
    }

    /// A card for each player, with the counters. A click on it changes who sits there.
    float draw_players(float y) {
        const deskovky::Game &game = session->game;
        const auto counters = game.counters();
        const auto texts = game.counter_texts();
        const auto counters_of = [&](std::optional<int> owner) {
            std::string text;
            for (std::size_t index = 0; index < counters.size(); index++) {
                text += counters[index].owner == owner ? texts[index] + "    " : "";
            }
            return text;
        };
        const auto names = game.names(), levels = deskovky::Bot::level_names(words.language);
        const auto at_start = deskovky::Game(game.spec()).pieces();
        for (int player = 0; player < int(names.size()); player++, y += 64) {
            const Box card{{LEFT, y}, {RIGHT, y + 58}};
            if (!game.outcome() && game.whose_turn() == player) {
                canvas.box(card.grown(2), 10, GO);
            }
            button(card, "", CARD, [this, player] { session->change_seat(player); });
            deskovky::PieceKind kind;
            for (const deskovky::Piece &piece : at_start) {
                kind = piece.owner == player ? piece.kind : kind;
            }
            canvas.disc({LEFT + 32, y + 29}, 21, {0xE6C48E});
            draw_piece(canvas, kind, player, {LEFT + 32, y + 29}, 16);
            const auto level = session->referee.seats()[player].level;
            canvas.text(names[player], 18, WHITE, {LEFT + 64, y + 8});
            canvas.text(level ? words.bot + levels[*level] : words.person, 13, MUTED,
                        {RIGHT - 12, y + 12}, {1, 0});
            canvas.text(counters_of(player), 14, MUTED, {LEFT + 64, y + 33});
        }
        return y + canvas.text(counters_of(std::nullopt), 14, MUTED, {LEFT + 64, y}) + 14;
    }

    /// What is due, why a move was refused, and as many of the latest events as fit.
    void draw_story(float y) {
        const int width = int(RIGHT - LEFT);
        const std::string prompt = session->referee.bot_to_play() ? words.thinking
                                   : session->game.outcome()      ? session->game.status()
                                                                  : session->game.prompt();
        y += canvas.text(prompt, 18, WHITE, {LEFT, y}, {}, width) + 10;
        y += canvas.text(session->refusal, 15, {0xFF9A85}, {LEFT, y}, {}, width) + 10;
        float opacity = 1;
        for (auto line = session->story.rbegin(); line != session->story.rend() && y < 640; ++line) {
            y += canvas.text(*line, 14, {0xC5CBD6, opacity}, {LEFT, y}, {}, width) + 7;
            opacity = std::max(0.25f, opacity - 0.07f);
        }
    }

    /// Undo, and the move that has no square to click, if there is one.
    void draw_actions() {
        const Box left{{LEFT, 692}, {LEFT + 155, 736}}, right{{RIGHT - 155, 692}, {RIGHT, 736}};
        button(left, words.undo, CARD, [this] { session->undo(); });
        for (const deskovky::Move &move : session->choices()) {
            if (move.die()) {
                return button(right, words.roll, GO, [this] { session->play("roll"); });
            } else if (!move.from_square() && !move.to_square()) {
                const char *label = move.kind() == DSK_MOVE_KIND_STOP ? words.stop : words.pass;
                return button(right, label, session->referee.warning(move) ? DANGER : GO,
                              [this, move] { session->play(move.text()); });
            }
        }
    }
};

std::string system_language() {
    const std::unique_ptr<SDL_Locale, void (*)(void *)> locales(SDL_GetPreferredLocales(), SDL_free);
    return locales && locales->language ? locales->language : "";
}

int main(int argc, char **argv) try {
    deskovky::Setup setup;
    if (argc > 3) {
        setup.seed = std::strtoull(argv[3], nullptr, 10);
    }
    deskovky::Game game(argc > 1 ? argv[1] : "mill", setup);

    SDL_SetMainReady();
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    if (SDL_Init(SDL_INIT_VIDEO) != 0 || TTF_Init() != 0) {
        throw std::runtime_error(SDL_GetError());
    }
    const int centred = SDL_WINDOWPOS_CENTERED;
    SDL_Window *window = checked(SDL_CreateWindow("deskovky", centred, centred, WIDTH, HEIGHT, 0));
    const Words &words = words_of(argc > 4 ? argv[4] : system_language());
    App(std::move(game), argc > 2 ? argv[2] : "bot", words).run(window);
    SDL_DestroyWindow(window);
    TTF_Quit();
    SDL_Quit();
} catch (const std::exception &error) {
    std::cerr << error.what() << '\n';
    return 1;
}
