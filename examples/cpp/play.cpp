// Plays a whole game at random, tells what happens, and shows the last position.
//
//     play [SPEC]        for example: play "sheepfold(missed_jump=illegal)"

#include <deskovky.hpp>

#include <iostream>
#include <random>

int main(int argc, char **argv) try {
    deskovky::Game game(argc > 1 ? argv[1] : "sheepfold");
    std::mt19937 random;
    while (!game.outcome()) {
        const auto moves = game.legal_moves();
        game.play(moves[random() % moves.size()]);
        for (const deskovky::Event &event : game.last_events()) {
            std::cout << event.text << '\n';
        }
    }
    std::cout << '\n' << game << "\nReason: " << game.outcome()->reason << '\n';
} catch (const deskovky::Error &error) {
    std::cerr << error.what() << '\n';
    return 1;
}
