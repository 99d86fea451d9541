// deskovky: the rules of Mill, Sheepfold and Wild Kingdom, for C++17 and later.
//
//     deskovky::Game game("mill(men=9)");
//     game.play("d2");
//     for (const deskovky::Move &move : game.legal_moves())
//         std::cout << move << '\n';
//
// This is a thin layer over deskovky.h, whose comments are the reference: `Game::undo` is
// `dsk_game_undo`, and so on. Objects are values that free themselves. Many threads may call const
// members of one object at once. An object that was moved from may be assigned to, and any other
// use of it fails.
//
// A call that fails changes nothing and throws an `Error`. Where exceptions are off, it gives an
// empty value instead, and `attempt`, in deskovky/errors.hpp, tells the error.
//
// SPDX-License-Identifier: MIT OR Apache-2.0

#ifndef DESKOVKY_HPP
#define DESKOVKY_HPP

#include "deskovky/bots.hpp"
#include "deskovky/errors.hpp"
#include "deskovky/game.hpp"
#include "deskovky/puzzles.hpp"
#include "deskovky/records.hpp"
#include "deskovky/referee.hpp"
#include "deskovky/review.hpp"
#include "deskovky/tables.hpp"

#endif
