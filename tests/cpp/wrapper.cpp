// deskovky.hpp: values and containers. The C tests cover the answers in more depth.

#include "check.hpp"

#include <fstream>
#include <future>
#include <sstream>
#include <type_traits>
#include <unordered_set>

static_assert(std::is_nothrow_move_constructible_v<Game> && std::is_copy_assignable_v<Game>);
static_assert(std::is_trivially_copyable_v<Move> && std::is_trivially_copyable_v<Square>);

static void games_are_values() {
    Game game("wild-kingdom", {std::nullopt, 7});
    game.play("b2-e5");
    Game copy = game;
    CHECK(copy.roll() == Game(game).roll());
    CHECK(game.history().size() == 1 && copy.history().size() == 2);
    CHECK(game.seed() == 7 && game.copy_with_seed(8).seed() == 8);

    const Game &itself = copy;
    copy = itself;
    Game moved = std::move(copy);
    FAILS_WITH(DSK_ERROR_NULL_POINTER, copy.position());
    copy = moved;
    CHECK(copy.position() == moved.position() && copy.raw() != moved.raw());
}

static void the_catalogue() {
    const GameInfo mill = games().at(0);
    CHECK(version() == dsk_version());
    CHECK(mill.name == "mill" && mill.options.at(0).default_value == "10");
    CHECK(mill.options.at(2).values.size() == 2);
    CHECK(Game(mill.presets.at(0).name).spec() == mill.presets.at(0).spec);
    CHECK(Game("Ovčinec").info().title == "Sheepfold");
    CHECK(Game("mill").full_spec().find("men=10") != std::string::npos);
}

static void moves_and_events() {
    Game game("mill");
    const Move move = game.find_move(Square("d2"));
    CHECK(move == game.parse_move("d2") && move == game.decode_action(move.action()));
    CHECK(move.kind() == DSK_MOVE_KIND_PLACE && move.game_id() == game.game_id() && !move.die());
    CHECK(!move.from_square() && move.to_square()->file() == 3 && move.to_square()->rank() == 1);
    CHECK(game.is_legal(move) && game.is_legal(move.action()) && game.is_legal("d2"));
    CHECK(game.legal_actions().size() == 24 && game.num_actions() > 24);
    const std::vector<Move> legal = game.legal_moves();
    CHECK(std::unordered_set<Move>(legal.begin(), legal.end()).size() == 24);

    const Event put = game.preview(move).at(0);
    CHECK(put.kind == DSK_EVENT_KIND_PUT && put.piece == DSK_PIECE_KIND_MAN && put.owner == 0);
    CHECK(put.to_square == Square("d2") && game.preview("d2").at(1).value == 9);
    CHECK(game.preview(move.action()).at(1).counter == DSK_COUNTER_KIND_HAND);
    game.play(move.action());
    CHECK(game.last_events().at(0).text == put.text && game.to_move() == 1);

    std::ostringstream out;
    out << move << ' ' << *move.to_square() << ' ' << put.cause << '\n' << game;
    CHECK(out.str() == "d2 d2 placed\n" + game.to_string());
    CHECK(game.undo() == move && game.redo() == move && game.undo_turn() == 1);
}

static void what_to_draw() {
    const Game game("wild-kingdom(size=17)");
    const Board board = game.board();
    CHECK(board.style == DSK_BOARD_STYLE_CELLS && board.files == 17 && board.lines.empty());
    CHECK(std::unordered_set<Square>(board.squares.begin(), board.squares.end()).size() == 289);
    CHECK(!board.zones.at(0).number && board.zones.at(0).squares == std::vector{Square("i9")});
    CHECK(board.zones.at(1).number == 2 && board.zones.at(1).owner == 0);
    CHECK(!game.pieces().back().owner && game.counters().at(0).value == 10);
    CHECK(Game("sheepfold").board().lines.size() == 72);
}

static void a_whole_game() {
    Game game("wild-kingdom(players=3)", {std::nullopt, 1});
    std::size_t played = 0;
    for (; !game.outcome(); played++) {
        CHECK(game.history().empty() || game.turn() - game.history().back().turn <= 1);
        CHECK(game.is_chance() ? !game.to_move() : game.to_move() == game.whose_turn());
        const std::vector<Move> legal = game.legal_moves();
        game.play(legal[played * played % legal.size()]);
    }
    const Outcome outcome = *game.outcome();
    CHECK(outcome.returns.size() == 3 && outcome.coins->size() == 3);
    CHECK(game.phase() == DSK_PHASE_OVER && game.player_names().size() == game.players());
    // So long a history does not fit in the first buffer.
    CHECK(played > 200 && game.history().size() == played && game.history().back().turn > 0);
    game.reset();
    CHECK(game.position() == game.start_position());
    game.reset(5);
    CHECK(game.seed() == 5);
}

static void long_calls() {
    const Game game("mill");
    CHECK(game.perft(3) == 12144);
    const Playouts totals = game.playouts(10, {1, 5});
    CHECK(totals.truncated == 10 && totals.moves == 50 && totals.wins.size() == 2);

    const CancelToken token;
    auto endless =
        std::async(std::launch::async, [&game, token] { return ERROR_OF(game.perft(20, token)); });
    token.cancel();
    CHECK(endless.get().status() == DSK_ERROR_CANCELLED);
    CHECK(token.is_cancelled());
}

static void bots() {
    Bot bot(5, {3, 1 << 20});
    Bot copy = bot;
    CHECK(copy.level() == 5 && copy.seed() == 3 && copy.memory() == 1 << 20);
    FAILS_WITH(DSK_ERROR_INVALID_ARGUMENT, Bot(6));

    const Game open("mill"), won = Game::from_record("a1 b2 a4 d6", "mill(men=3)");
    const Analysis unclear = bot.analyse(open, {0, 2000}), clear = bot.analyse(won);
    CHECK(!unclear.forced && unclear.moves.size() == 24 && unclear.nodes <= 2000);
    CHECK(clear.forced->wins && clear.forced->turns == 1 && clear.depth > 0);
    CHECK(clear.line.at(0).text() == "a7" && clear.moves.at(0).score == 1);
    CHECK(bot.choose(open, {0, 2000}) == copy.choose(open, {0, 2000}));

    const Limits endless{1e9};
    auto thought = std::async(std::launch::async, [&] { return bot.choose(open, endless); });
    CHECK(thought.wait_for(std::chrono::milliseconds(20)) == std::future_status::timeout);
    endless.cancel.cancel();
    CHECK(open.is_legal(thought.get()));
}

static void saving_and_loading() {
    Game game("mill");
    game.play("d2");
    CHECK(Game::from_record(game.record()).seed() == game.seed());
    CHECK(Game::from_record(game.to_json()).position() == game.position());
    CHECK(Game::from_record("d2", "mill").position() == game.position());
    CHECK(Record::parse("d2").is_guessed() && Record::parse("d2").candidates().at(1) == "mill");
    CHECK(Record::parse("[White \"K\xF9\xF2\"] *", "mill", "cp1250").tag("White") == "Kůň");
    const Game hunt("wild-kingdom");
    CHECK(!Record(hunt).has_seed() && Record::with_seed(hunt).has_seed());

    const Record plain(game);
    Record record = plain;
    record.set_tag("White", "Žlutý tým");
    record.set_declared_result("1-0");
    record.remove_seed();
    const Record loaded = Record::parse(record.to_json());
    CHECK(loaded.tags() == (std::vector{std::pair{"White"s, "Žlutý tým"s}}));
    CHECK(loaded.declared_result() == "1-0" && !loaded.has_seed());
    CHECK(plain.tags().empty() && !plain.declared_result() && plain.to_string() == game.record());
}

static void files_of_many_games() {
    std::stringstream file;
#ifndef DESKOVKY_NO_EXCEPTIONS
    file.exceptions(std::ios::failbit);
#endif
    file << "1. d2 d2 *\n" << Record(Game("mill")) << "\n1. f4 0-1\n";
    Records records(file, "mill");
    const auto error = ERROR_OF(records.next());
    CHECK(error.reason() == DSK_REFUSAL_OCCUPIED && error.line() == 1 && error.column() == 7);
    CHECK(records.next()->game().history().empty());
    CHECK(records.next()->declared_result() == "0-1" && !records.next());

    std::ifstream never_opened("");
    FAILS_WITH(DSK_ERROR_IO, Records(never_opened).next());
}

static void pictures() {
    const Game game("sheepfold");
    SvgOptions options;
    options.arrows = {{Square("d4"), Square("d5")}};
    options.marks = {Square("c5")};
    CHECK(game.svg(options).size() > game.svg().size());
    options.names = {"Ovce", "Vlci"};
    options.caption = "Hop";
    CHECK(strstr(game.svg(options).c_str(), "Vlci") && strstr(game.svg(options).c_str(), "Hop"));
    options.legend = false;
    CHECK(!strstr(game.svg(options).c_str(), "Vlci"));
    options.marks = {Square("a1")};
    FAILS_WITH(DSK_ERROR_INVALID_ARGUMENT, game.svg(options));
}

static void learning() {
    const Game game("sheepfold");
    CHECK(game.observation(0).size() == game.observation_size());
    CHECK(game.observation(0) != game.observation(1));
    CHECK(game.mask().size() == game.num_actions() && game.mask().at(game.legal_actions()[0]));
    const Symmetry mirror = game.symmetries().at(1);
    CHECK(mirror.actions.at(game.parse_move("a4-a5").action()) ==
          game.parse_move("g4-g5").action());
    CHECK(mirror.action(game.parse_move("a4-a5").action()) == game.parse_move("g4-g5").action());
    CHECK(!mirror.action(282));
    CHECK(mirror.observation.size() == game.observation_size());
    CHECK((game.planes_shape() == std::vector<std::size_t>{8, 7, 7}));
    CHECK(game.planes(0).size() == mirror.planes.size() && game.planes(0).at(3 * 7) == 1);
    CHECK(game.longest_game() && !Game("mill(quiet_limit=0)").longest_game());
}

int main() {
    games_are_values();
    the_catalogue();
    moves_and_events();
    what_to_draw();
    a_whole_game();
    long_calls();
    bots();
    saving_and_loading();
    files_of_many_games();
    pictures();
    learning();
}
