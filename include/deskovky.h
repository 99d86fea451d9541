// deskovky: the rules of Mill, Sheepfold and Wild Kingdom, for C99 and later.
//
// ```c
// dsk_game *game;
// if (dsk_game_new("mill(men=9)", &game) != DSK_OK || dsk_game_play_text(game, "d2") != DSK_OK)
//     fprintf(stderr, "%s\n", dsk_last_error());
// dsk_game_free(game);
// ```
//
// Errors. A call that can fail returns a `dsk_status`. When that is not `DSK_OK`, the call has
// changed nothing, and `dsk_last_error` says why. No call exits or unwinds into the host, with
// one exception: if memory runs out, the process aborts.
//
// Pointers. Outputs come last. A null pointer is an error unless the comment allows it. Any other
// pointer must be valid, and an output must overlap no other argument. Text is UTF-8 and ends in
// a NUL.
//
// Buffers. A list or a text comes back in a buffer of the caller's, with room for `capacity`
// items. Its size goes to `count`, or for a text to `needed`, which counts the NUL and may be
// null. A null buffer with capacity 0 asks for the size, and succeeds. A short buffer fails with
// `DSK_ERROR_SHORT_BUFFER`, and only the size is set.
//
// Structs. One that starts with `size` holds options: zero it, set `size` to its `sizeof`, and
// set what you need. Zero is every field's default, and a null pointer stands for all the
// defaults. In the other structs, the `reserved` fields are zero.
//
// Ownership. Each function's comment uses one of these words:
//
// - borrows: the call keeps none of its arguments, and what it writes is the caller's.
// - static: as borrows, and the pointers handed out live as long as the library. Never free them.
// - creates: as borrows, and the caller must free the new handle. It is null after a failure.
// - frees: the handle is gone. Null is ignored.
//
// Threads. A handle may move between threads. Each function's comment uses one of these words:
//
// - any: call it from any thread at any time.
// - shared: many threads may make such calls on one handle at once.
// - exclusive: no other call may use the handle meanwhile.

// Made by cbindgen from ffi-c/src. Do not edit. SPDX-License-Identifier: MIT OR Apache-2.0

#ifndef DESKOVKY_H
#define DESKOVKY_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

// =================================================================================================
// Versions
//
// A program runs with any library that has the ABI version of its header and is no older. For a
// library with another ABI version, compile the program again.
// =================================================================================================

/// The ABI version of this header. Within one, things are only ever added.
#define DSK_ABI_VERSION 2

/// The ABI version of the library, to compare with `DSK_ABI_VERSION`.
///
/// Ownership: borrows. Threads: any.
uint32_t dsk_abi_version(void);

/// The release of the library, as "major.minor.patch".
///
/// Ownership: static. Threads: any.
const char *dsk_version(void);

// =================================================================================================
// Codes
//
// Each code has a stable number and name. The sets are open: later releases may add members, so
// tolerate those that you do not know. No code is 0, which stands for none. The constants are
// listed at the end of this header.
// =================================================================================================

/// What sort of move a `dsk_move` is.
typedef uint16_t dsk_move_kind;

/// What the game is waiting for. The description is a prompt for the player.
typedef uint16_t dsk_phase;

/// Why a game ended.
typedef uint16_t dsk_end_reason;

/// The rule that forbids a move.
typedef uint16_t dsk_refusal;

/// What a `dsk_event` does to the picture.
typedef uint16_t dsk_event_kind;

/// Why a `dsk_event` happens.
typedef uint16_t dsk_cause;

/// What a `dsk_piece` is.
typedef uint16_t dsk_piece_kind;

/// What a `dsk_counter` counts.
typedef uint16_t dsk_counter_kind;

/// What a `dsk_zone` is.
typedef uint16_t dsk_zone_kind;

/// How a `dsk_board` is drawn.
typedef uint16_t dsk_board_style;

/// The sort of text that a parse error is about.
typedef uint16_t dsk_subject;

/// What a position is worth to the player whose turn it is.
typedef uint16_t dsk_game_value;

/// What a `dsk_highlight` marks.
typedef uint16_t dsk_highlight_kind;

/// What a player proposes to the others through a referee.
typedef uint16_t dsk_offer;

/// A set of codes: one of `DSK_CODES_*`.
typedef uint32_t dsk_code_set;

/// The stable name of a code, such as "barred_mill", or "" if the set has no such code.
///
/// Ownership: static. Threads: any.
const char *dsk_code_name(dsk_code_set set, uint32_t code);

/// One sentence about a code, or "" if the set has no such code. The wording may change.
///
/// Ownership: static. Threads: any.
const char *dsk_code_description(dsk_code_set set, uint32_t code);

// =================================================================================================
// Errors
// =================================================================================================

/// How a call ended: `DSK_OK` or a `DSK_ERROR_*`. Later releases may add errors.
typedef int32_t dsk_status;

/// The call succeeded.
#define DSK_OK 0

/// A rule forbids the move. `dsk_last_error_reason` says which.
#define DSK_ERROR_ILLEGAL_MOVE 1

/// Text could not be read. The last error has a subject, a line and a column.
#define DSK_ERROR_PARSE 2

/// No move has been played.
#define DSK_ERROR_NOTHING_TO_UNDO 3

/// No move has been undone.
#define DSK_ERROR_NOTHING_TO_REDO 4

/// A cancel token stopped the call.
#define DSK_ERROR_CANCELLED 5

/// A number is outside its range, or the fields of a struct disagree.
#define DSK_ERROR_INVALID_ARGUMENT 6

/// A pointer that the call needs is null.
#define DSK_ERROR_NULL_POINTER 7

/// The buffer is too short. The size that it needs has been set.
#define DSK_ERROR_SHORT_BUFFER 8

/// Text is not UTF-8.
#define DSK_ERROR_NOT_UTF8 9

/// The library has a bug. Free the handles that the call was given, and please report it.
#define DSK_ERROR_INTERNAL 10

/// A `dsk_read_function` failed.
#define DSK_ERROR_IO 11

/// Tables are missing, damaged or foreign, or cannot be built here.
#define DSK_ERROR_TABLES 12

// =================================================================================================
// The last error
//
// It is per thread, and lives until that thread's next failing call. A call that succeeds leaves
// it alone.
// =================================================================================================

/// The last error as a sentence, such as "cannot play d2: d2 is occupied", or "" if there is none.
///
/// Ownership: the library's, until this thread's next failing call or its end. Threads: any.
const char *dsk_last_error(void);

/// The last error in a language, for one that has no game, such as that of a record. It is
/// `dsk_last_error` itself if there is no such language or translation.
///
/// Ownership: the library's, until this thread's next failing call or its end. Threads: any.
const char *dsk_last_error_translated(const char *language);

/// The status of the last error, or `DSK_OK` if there is none.
///
/// Ownership: borrows. Threads: any.
dsk_status dsk_last_error_status(void);

/// The rule that an illegal move broke, in play or in a record. Otherwise 0.
///
/// Ownership: borrows. Threads: any.
dsk_refusal dsk_last_error_reason(void);

/// The sort of text that a parse error is about. Otherwise 0.
///
/// Ownership: borrows. Threads: any.
dsk_subject dsk_last_error_subject(void);

/// The line of a parse error, from 1. Otherwise 0.
///
/// Ownership: borrows. Threads: any.
size_t dsk_last_error_line(void);

/// The column of a parse error, in characters from 1. Otherwise 0.
///
/// Ownership: borrows. Threads: any.
size_t dsk_last_error_column(void);

// =================================================================================================
// The catalogue
//
// Enough for a settings screen. Join a name and the chosen options into a spec, such as
// "mill(men=9,fly_at=3)".
// =================================================================================================

/// An option of a game. Its values are text, as a spec writes them.
typedef struct dsk_option_info {
    /// The name used in a spec.
    const char *name;
    /// One sentence about its effect.
    const char *description;
    /// Its value in a spec that sets no option. Defaults never change.
    const char *default_value;
    /// The values for a person to read, such as "3 to 12" or "huff or illegal".
    const char *values_text;
    /// Each value. There are none if the option takes every whole number from `min` to `max`.
    const char *const *values;
    size_t value_count;
    uint32_t min;
    uint32_t max;
    /// A word or two for a settings screen.
    const char *title;
    /// A title for each of `values` if they are words, and otherwise null.
    const char *const *value_titles;
} dsk_option_info;

/// A name for a game with some options set.
typedef struct dsk_preset {
    /// The name used in a spec.
    const char *name;
    /// The name for players.
    const char *title;
    /// The canonical spec that the name stands for.
    const char *spec;
    size_t reserved[2];
} dsk_preset;

/// A game of the catalogue.
typedef struct dsk_game_info {
    /// The name used in a spec, such as "wild-kingdom".
    const char *name;
    /// The name for players.
    const char *title;
    /// The Czech name, which a spec accepts too.
    const char *czech_title;
    /// One sentence about the game.
    const char *description;
    /// The options, in the order of a canonical spec.
    const dsk_option_info *options;
    size_t option_count;
    const dsk_preset *presets;
    size_t preset_count;
    /// The rules in brief, for players: a few paragraphs, one on each line.
    const char *rules;
    size_t reserved[3];
} dsk_game_info;

/// Every game, with its options and presets.
///
/// Ownership: static. Threads: any.
dsk_status dsk_games(dsk_game_info *games, size_t capacity, size_t *count);

/// Like `dsk_games`, with the titles, descriptions and rules in a language such as "cs".
///
/// Ownership: static. Threads: any.
dsk_status dsk_games_in(const char *language,
                        dsk_game_info *games,
                        size_t capacity,
                        size_t *count);

// =================================================================================================
// Games
//
// A spec names a game and its options: "mill", "nine-mens-morris", "sheepfold(first=wolves)",
// "wild-kingdom(players=4)". Players are numbered from 0 in turn order.
// =================================================================================================

/// A played game: a position, its history and its dice.
typedef struct dsk_game dsk_game;

/// How to start a game.
typedef struct dsk_setup {
    /// `sizeof(dsk_setup)`.
    size_t size;
    /// Position text to start from, or null for the usual start.
    const char *position;
    /// 1 to use `seed`, or 0 for a seed from the operating system.
    uint32_t has_seed;
    /// Fixes the dice, on every platform and in every release.
    uint64_t seed;
} dsk_setup;

/// Starts the game that a spec names, with a seed from the operating system.
///
/// Ownership: creates. Threads: any.
dsk_status dsk_game_new(const char *spec, dsk_game **out);

/// Starts a game from a position or with a seed.
///
/// Ownership: creates. Threads: any.
dsk_status dsk_game_new_with(const char *spec,
                             const dsk_setup *setup,
                             dsk_game **out);

/// Copies a game with its history, its undone moves and its dice.
///
/// Ownership: creates. Threads: shared.
dsk_status dsk_game_copy(const dsk_game *game, dsk_game **out);

/// Copies a game, with dice that follow from another seed from here on.
///
/// Ownership: creates. Threads: shared.
dsk_status dsk_game_copy_with_seed(const dsk_game *game,
                                   uint64_t seed,
                                   dsk_game **out);

/// Frees a game.
///
/// Ownership: frees. Threads: exclusive.
void dsk_game_free(dsk_game *game);

/// The game's row of the catalogue, in its language.
///
/// Ownership: static. Threads: shared.
dsk_status dsk_game_get_info(const dsk_game *game, dsk_game_info *info);

/// The canonical spec: the base game with its non-default options, in catalogue order.
///
/// Ownership: borrows. Threads: shared.
dsk_status dsk_game_spec(const dsk_game *game, char *text, size_t capacity, size_t *needed);

/// The spec with every option written out, which is the one to store.
///
/// Ownership: borrows. Threads: shared.
dsk_status dsk_game_full_spec(const dsk_game *game,
                              char *text,
                              size_t capacity,
                              size_t *needed);

/// A stable number for the game and its board size. Games with the same one share their moves.
///
/// Ownership: borrows. Threads: shared.
dsk_status dsk_game_id(const dsk_game *game, uint16_t *game_id);

/// The number of players.
///
/// Ownership: borrows. Threads: shared.
dsk_status dsk_game_players(const dsk_game *game, size_t *players);

/// A stable English name for each player, such as "White". `dsk_game_name` is the one to show.
///
/// Ownership: static. Threads: shared.
dsk_status dsk_game_player_names(const dsk_game *game,
                                 const char **names,
                                 size_t capacity,
                                 size_t *count);

/// The number of action ids.
///
/// Ownership: borrows. Threads: shared.
dsk_status dsk_game_num_actions(const dsk_game *game, size_t *actions);

/// The seed of the dice.
///
/// Ownership: borrows. Threads: shared.
dsk_status dsk_game_seed(const dsk_game *game, uint64_t *seed);

// =================================================================================================
// Where a game stands
// =================================================================================================

/// No game has, or will have, more players than this.
#define DSK_MAX_PLAYERS 8

/// A player's number, from 0 in turn order, or `DSK_NO_PLAYER`.
typedef int32_t dsk_player;

/// How a game ended. While it goes on, every field is 0.
typedef struct dsk_outcome {
    dsk_end_reason reason;
    /// Whether the game has coins.
    bool has_coins;
    /// The number of winners, which is 0 in a draw.
    uint32_t winner_count;
    /// The winners, in ascending order.
    dsk_player winners[DSK_MAX_PLAYERS];
    /// Each player's return, from -1 to 1. They add up to 0.
    double returns[DSK_MAX_PLAYERS];
    /// Each player's final coins, the share of the bank included.
    uint32_t coins[DSK_MAX_PLAYERS];
    uint64_t reserved[4];
} dsk_outcome;

/// Nobody.
#define DSK_NO_PLAYER -1

/// The position text.
///
/// Ownership: borrows. Threads: shared.
dsk_status dsk_game_position(const dsk_game *game, char *text, size_t capacity, size_t *needed);

/// The text of the position that the game began with.
///
/// Ownership: borrows. Threads: shared.
dsk_status dsk_game_start_position(const dsk_game *game,
                                   char *text,
                                   size_t capacity,
                                   size_t *needed);

/// The board drawn for a terminal, with the counters and what is due.
///
/// Ownership: borrows. Threads: shared.
dsk_status dsk_game_to_string(const dsk_game *game, char *text, size_t capacity, size_t *needed);

/// The player who decides next: `DSK_NO_PLAYER` when a die is due or the game is over.
///
/// Ownership: borrows. Threads: shared.
dsk_status dsk_game_to_move(const dsk_game *game, dsk_player *mover);

/// The player whose turn it is, also while a die is due. At the end: who would be next.
///
/// Ownership: borrows. Threads: shared.
dsk_status dsk_game_whose_turn(const dsk_game *game, dsk_player *mover);

/// The turn that the next move belongs to, counting every player's turns from 0.
///
/// Ownership: borrows. Threads: shared.
dsk_status dsk_game_turn(const dsk_game *game, size_t *turn);

/// Whether a die is due.
///
/// Ownership: borrows. Threads: shared.
dsk_status dsk_game_is_chance(const dsk_game *game, bool *is_chance);

/// What the game is waiting for. It is `DSK_PHASE_OVER` at the end.
///
/// Ownership: borrows. Threads: shared.
dsk_status dsk_game_phase(const dsk_game *game, dsk_phase *phase);

/// How the game ended. The reason is 0 while it goes on.
///
/// Ownership: borrows. Threads: shared.
dsk_status dsk_game_outcome(const dsk_game *game, dsk_outcome *outcome);

// =================================================================================================
// Squares
// =================================================================================================

/// A place on a board, or `DSK_NO_SQUARE`. It is `1 + 256 * file + rank`, with files counted from
/// 0 at the left and ranks from 0 at the bottom, so "d2" is `DSK_SQUARE(3, 1)`.
typedef uint16_t dsk_square;

/// No square.
#define DSK_NO_SQUARE 0

/// The square with a name such as "d2".
///
/// Ownership: borrows. Threads: any.
dsk_status dsk_square_parse(const char *name, dsk_square *square);

/// The name of a square. It needs 4 bytes at most.
///
/// Ownership: borrows. Threads: any.
dsk_status dsk_square_name(dsk_square square, char *text, size_t capacity, size_t *needed);

/// The square at a file and a rank, both from 0 and below 26.
#define DSK_SQUARE(file, rank) ((dsk_square)(1 + 256 * (file) + (rank)))

/// The file of a square, from 0 for "a".
#define DSK_SQUARE_FILE(square) (((square) - 1) / 256)

/// The rank of a square, from 0 for "1".
#define DSK_SQUARE_RANK(square) (((square) - 1) % 256)

// =================================================================================================
// Moves
//
// A move is one decision, so a turn may take several. A die roll is a move too. A move can be
// named in three ways: as a `dsk_move`, by its action id, or as text.
// =================================================================================================

/// Room for the legal moves of any position of today's games. A game added later may have more.
#define DSK_MAX_MOVES 144

/// A move, as the library hands it out. Copy it freely, and play it in any game with the same
/// `game_id`. One whose fields disagree is refused with `DSK_ERROR_INVALID_ARGUMENT`.
typedef struct dsk_move {
    /// The action id. It depends only on the game and the board size, and never changes.
    uint32_t action;
    /// The `dsk_game_id` of the game that it belongs to.
    uint16_t game_id;
    dsk_move_kind kind;
    /// The square of the piece that moves, shoots or is removed, or `DSK_NO_SQUARE`.
    dsk_square from_square;
    /// The square that a piece goes to or that a shot aims at, or `DSK_NO_SQUARE`.
    dsk_square to_square;
    /// The number thrown, or 0 if the move is not a roll.
    uint8_t die;
    uint8_t reserved[7];
    /// The move text, such as "d2-d3".
    char text[12];
} dsk_move;

// =================================================================================================
// Playing
//
// Every way to play checks the move, and a refused move changes nothing.
// =================================================================================================

/// The legal moves, in ascending order of action id. There are none exactly when the game is over,
/// and they are the six rolls when a die is due.
///
/// Ownership: borrows. Threads: shared.
dsk_status dsk_game_legal_moves(const dsk_game *game,
                                dsk_move *moves,
                                size_t capacity,
                                size_t *count);

/// The action ids of the legal moves, in ascending order.
///
/// Ownership: borrows. Threads: shared.
dsk_status dsk_game_legal_actions(const dsk_game *game,
                                  uint32_t *actions,
                                  size_t capacity,
                                  size_t *count);

/// Plays a move. Undone moves are forgotten.
///
/// Ownership: borrows. Threads: exclusive.
dsk_status dsk_game_play(dsk_game *game, dsk_move move);

/// Plays the move with this action id.
///
/// Ownership: borrows. Threads: exclusive.
dsk_status dsk_game_play_action(dsk_game *game, uint32_t action);

/// Plays move text. Text such as "a1-a4xg7" is two moves, played both or not at all.
///
/// Ownership: borrows. Threads: exclusive.
dsk_status dsk_game_play_text(dsk_game *game, const char *move);

/// Throws the seeded die and plays it. `move` gets the roll, and may be null. For a physical die,
/// play "roll4". The n-th roll of a game, physical ones counted, depends only on the seed and n.
///
/// Ownership: borrows. Threads: exclusive.
dsk_status dsk_game_roll(dsk_game *game, dsk_move *move);

/// Whether `dsk_game_play` would accept this.
///
/// Ownership: borrows. Threads: shared.
dsk_status dsk_game_is_legal(const dsk_game *game, dsk_move move, bool *is_legal);

/// Whether `dsk_game_play_action` would accept this.
///
/// Ownership: borrows. Threads: shared.
dsk_status dsk_game_is_legal_action(const dsk_game *game, uint32_t action, bool *is_legal);

/// Whether `dsk_game_play_text` would accept this.
///
/// Ownership: borrows. Threads: shared.
dsk_status dsk_game_is_legal_text(const dsk_game *game, const char *move, bool *is_legal);

/// Reads one move, which need not be legal now. A move that the board's geometry never allows is
/// refused as playing it would be.
///
/// Ownership: borrows. Threads: shared.
dsk_status dsk_game_parse_move(const dsk_game *game, const char *text, dsk_move *move);

/// The move with this action id, which need not be legal now.
///
/// Ownership: borrows. Threads: shared.
dsk_status dsk_game_decode_action(const dsk_game *game, uint32_t action, dsk_move *move);

/// The legal move that one or two clicks ask for. If there is none, the error says why.
///
/// A placement, a removal and a wolf's return take one square, so pass `DSK_NO_SQUARE` as the
/// second. Moves without squares ("stop", "pass" and rolls) are found in the legal moves.
///
/// Ownership: borrows. Threads: shared.
dsk_status dsk_game_find_move(const dsk_game *game,
                              dsk_square first,
                              dsk_square second,
                              dsk_move *move);

// =================================================================================================
// History
// =================================================================================================

/// One move of a game's history.
typedef struct dsk_ply {
    dsk_move move;
    /// Who chose it. Nobody chooses a roll.
    dsk_player player;
    /// The turn that it is part of, counting every player's turns from 0.
    uint32_t turn;
    uint32_t reserved[2];
} dsk_ply;

/// The moves played so far, without the undone ones. Asking for their number takes constant time.
///
/// Ownership: borrows. Threads: shared.
dsk_status dsk_game_history(const dsk_game *game,
                            dsk_ply *plies,
                            size_t capacity,
                            size_t *count);

/// Takes back the last move, or the concession after it. `move` gets it, and may be null.
///
/// Ownership: borrows. Threads: exclusive.
dsk_status dsk_game_undo(dsk_game *game, dsk_move *move);

/// Takes back the turn in progress, or the last whole turn if none is. `count` gets the number of
/// moves taken back, and may be null.
///
/// Ownership: borrows. Threads: exclusive.
dsk_status dsk_game_undo_turn(dsk_game *game, size_t *count);

/// Plays the last undone move again. `move` gets it, and may be null.
///
/// Ownership: borrows. Threads: exclusive.
dsk_status dsk_game_redo(dsk_game *game, dsk_move *move);

/// Undoes or redoes until the history has this many moves. The rest can still be redone.
///
/// Ownership: borrows. Threads: exclusive.
dsk_status dsk_game_seek(dsk_game *game, size_t moves);

/// Goes back to the start position, with nothing to redo, and with new dice.
///
/// Ownership: borrows. Threads: exclusive.
dsk_status dsk_game_reset(dsk_game *game);

/// Like `dsk_game_reset`, with the dice of this seed.
///
/// Ownership: borrows. Threads: exclusive.
dsk_status dsk_game_reset_with_seed(dsk_game *game, uint64_t seed);

// =================================================================================================
// Off the board
//
// A player may resign, and all may agree a draw, at any moment of an unfinished game. These are
// not moves and are not in the history. `dsk_game_undo` takes one back, and then gives a `dsk_move`
// of the kind `DSK_MOVE_KIND_RESIGN`, `_TIME_OUT` or `_AGREE_DRAW`, which cannot be played.
// =================================================================================================

/// A resignation, a loss on time or an agreed draw.
typedef struct dsk_concession {
    /// The number of moves that were played before it.
    size_t after;
    /// Who gave up. A draw is everybody's.
    dsk_player player;
    /// `DSK_END_REASON_RESIGNED`, `_TIMED_OUT` or `_AGREED`.
    dsk_end_reason reason;
    uint16_t reserved[5];
} dsk_concession;

/// A player gives up, or with `timed_out` 1 loses on the host's clock. When one other is left, that
/// one wins at once, and otherwise the others play on.
///
/// Ownership: borrows. Threads: exclusive.
dsk_status dsk_game_resign(dsk_game *game, dsk_player player, uint32_t timed_out);

/// All players agree to end the game with no winner.
///
/// Ownership: borrows. Threads: exclusive.
dsk_status dsk_game_agree_draw(dsk_game *game);

/// The concessions so far, in order.
///
/// Ownership: borrows. Threads: shared.
dsk_status dsk_game_concessions(const dsk_game *game,
                                dsk_concession *concessions,
                                size_t capacity,
                                size_t *count);

// =================================================================================================
// Languages and names
//
// Every sentence, label and picture of a game follows its language, which is English unless set.
// Codes, `dsk_game_player_names`, specs and saved games do not. A language is named by its tag,
// such as "cs", or by a locale such as "cs_CZ.UTF-8".
// =================================================================================================

/// The tag of every language. Later releases may add more.
///
/// Ownership: static. Threads: any.
dsk_status dsk_languages(const char **tags, size_t capacity, size_t *count);

/// The tag of the game's language.
///
/// Ownership: static. Threads: shared.
dsk_status dsk_game_language(const dsk_game *game, const char **language);

/// Sets the game's language. Its refusals in `dsk_last_error` follow it too.
///
/// Ownership: borrows. Threads: exclusive.
dsk_status dsk_game_set_language(dsk_game *game, const char *language);

/// What sentences and pictures call a player: the name that was set, or else the game's own in its
/// language.
///
/// Ownership: borrows. Threads: shared.
dsk_status dsk_game_name(const dsk_game *game,
                         dsk_player player,
                         char *text,
                         size_t capacity,
                         size_t *needed);

/// Names each player. An empty name, or a count of 0, brings back the game's own. A name has at
/// most 255 characters, and no control character.
///
/// Ownership: borrows. Threads: exclusive.
dsk_status dsk_game_set_names(dsk_game *game, const char *const *names, size_t count);

/// What to ask of the player whose turn it is.
///
/// Ownership: borrows. Threads: shared.
dsk_status dsk_game_prompt(const dsk_game *game, char *text, size_t capacity, size_t *needed);

/// Who must do what, or how the game ended.
///
/// Ownership: borrows. Threads: shared.
dsk_status dsk_game_status(const dsk_game *game, char *text, size_t capacity, size_t *needed);

/// A few words for one of `dsk_game_counters`, such as "coins 5".
///
/// Ownership: borrows. Threads: shared.
dsk_status dsk_game_counter_text(const dsk_game *game,
                                 size_t counter,
                                 char *text,
                                 size_t capacity,
                                 size_t *needed);

// =================================================================================================
// What to draw
//
// With these a client draws any of the games without knowing a rule. Of the board, only the
// owners of zones change during a game.
// =================================================================================================

/// The size of a board, and whether pieces stand on points or in cells.
typedef struct dsk_board {
    dsk_board_style style;
    uint8_t files;
    uint8_t ranks;
    uint32_t reserved[3];
} dsk_board;

/// A drawn line between two neighbours, or an arrow.
typedef struct dsk_line {
    dsk_square from_square;
    dsk_square to_square;
    uint32_t reserved;
} dsk_line;

/// A marked area of the board. Zones may overlap.
typedef struct dsk_zone {
    dsk_zone_kind kind;
    /// The number printed on it, or 0.
    uint16_t number;
    /// The player whom it serves. A camp has an owner only while it is live.
    dsk_player owner;
    uint32_t reserved[2];
} dsk_zone;

/// A piece on the board. Several predators may share the den.
typedef struct dsk_piece {
    dsk_piece_kind kind;
    dsk_square square;
    /// A predator is nobody's.
    dsk_player owner;
    uint32_t reserved[2];
} dsk_piece;

/// A number shown beside the board. Its kind and owner together identify it.
typedef struct dsk_counter {
    dsk_counter_kind kind;
    /// The bank is nobody's.
    dsk_player owner;
    uint32_t value;
    uint32_t reserved;
} dsk_counter;

/// The size and style of the board.
///
/// Ownership: borrows. Threads: shared.
dsk_status dsk_game_board(const dsk_game *game, dsk_board *board);

/// Every square, in reading order: from the top rank down, and left to right.
///
/// Ownership: borrows. Threads: shared.
dsk_status dsk_game_board_squares(const dsk_game *game,
                                  dsk_square *squares,
                                  size_t capacity,
                                  size_t *count);

/// The lines between neighbours. A board of cells has none.
///
/// Ownership: borrows. Threads: shared.
dsk_status dsk_game_board_lines(const dsk_game *game,
                                dsk_line *lines,
                                size_t capacity,
                                size_t *count);

/// The marked areas, such as the fold, the den and the camps.
///
/// Ownership: borrows. Threads: shared.
dsk_status dsk_game_board_zones(const dsk_game *game,
                                dsk_zone *zones,
                                size_t capacity,
                                size_t *count);

/// The squares of the zone that has this index in `dsk_game_board_zones`.
///
/// Ownership: borrows. Threads: shared.
dsk_status dsk_game_board_zone_squares(const dsk_game *game,
                                       size_t zone,
                                       dsk_square *squares,
                                       size_t capacity,
                                       size_t *count);

/// The pieces on the board.
///
/// Ownership: borrows. Threads: shared.
dsk_status dsk_game_pieces(const dsk_game *game,
                           dsk_piece *pieces,
                           size_t capacity,
                           size_t *count);

/// The numbers beside the board. A game always has the same ones, in the same order.
///
/// Ownership: borrows. Threads: shared.
dsk_status dsk_game_counters(const dsk_game *game,
                             dsk_counter *counters,
                             size_t capacity,
                             size_t *count);

// =================================================================================================
// Events
//
// Events say what a move does, for animation, sound and narration. Applied in order, those other
// than notes turn the old pieces and counters into the new. Between two events of one move, two
// pieces may share a square, so match a piece by its id.
// =================================================================================================

/// One thing that a move does. A field that does not apply is 0, or `DSK_NO_PLAYER`.
typedef struct dsk_event {
    dsk_event_kind kind;
    dsk_cause cause;
    /// The piece that is put, moved or removed.
    dsk_piece_kind piece;
    /// The counter that changes.
    dsk_counter_kind counter;
    /// The square that the piece leaves. In a note: one end of a mill, or the shooting hunter.
    dsk_square from_square;
    /// The square that the piece reaches. In a note: the mill's other end, or the target.
    dsk_square to_square;
    /// The owner of the piece or the counter, or the player whom a note is about.
    dsk_player owner;
    /// The counter's new value, or the number thrown.
    uint32_t value;
    /// With a `piece`, its id, as in `dsk_game_piece_ids`.
    uint32_t piece_id;
    uint32_t reserved[2];
    /// A sentence for the players, in the game's language. Very long names make it be cut short.
    char text[224];
} dsk_event;

/// What the last move of the history did, or the concession after it.
///
/// Ownership: borrows. Threads: shared.
dsk_status dsk_game_last_events(const dsk_game *game,
                                dsk_event *events,
                                size_t capacity,
                                size_t *count);

/// What a move would do, without playing it. It is refused as `dsk_game_play` would refuse it.
///
/// Ownership: borrows. Threads: shared.
dsk_status dsk_game_preview(const dsk_game *game,
                            dsk_move move,
                            dsk_event *events,
                            size_t capacity,
                            size_t *count);

/// What the move with this action id would do.
///
/// Ownership: borrows. Threads: shared.
dsk_status dsk_game_preview_action(const dsk_game *game,
                                   uint32_t action,
                                   dsk_event *events,
                                   size_t capacity,
                                   size_t *count);

/// What move text would do.
///
/// Ownership: borrows. Threads: shared.
dsk_status dsk_game_preview_text(const dsk_game *game,
                                 const char *move,
                                 dsk_event *events,
                                 size_t capacity,
                                 size_t *count);

// =================================================================================================
// For clients
// =================================================================================================

/// Something that a board should mark.
typedef struct dsk_highlight {
    dsk_highlight_kind kind;
    /// Whose mill, wolves, hunters or shot it is.
    dsk_player owner;
    /// The squares. Those of a mill or a shot run from one end to the other.
    dsk_square squares[6];
    uint32_t square_count;
} dsk_highlight;

/// An id for each of `dsk_game_pieces`, in the same order. Ids count from 0, and each stays with
/// one piece through moves, undo, redo and reloading. Events carry them too.
///
/// Ownership: borrows. Threads: shared.
dsk_status dsk_game_piece_ids(const dsk_game *game, uint32_t *ids, size_t capacity, size_t *count);

/// What players call the game, in its language. A preset has a title of its own.
///
/// Ownership: borrows. Threads: shared.
dsk_status dsk_game_title(const dsk_game *game, char *text, size_t capacity, size_t *needed);

/// The rules in brief under the game's options, in its language: a paragraph on each line.
///
/// Ownership: borrows. Threads: shared.
dsk_status dsk_game_rules(const dsk_game *game, char *text, size_t capacity, size_t *needed);

/// Every way to finish the turn, one on each line, as text that `dsk_game_play_text` takes. A turn
/// with a die is listed up to its throw. More than 100000 are refused.
///
/// Ownership: borrows. Threads: shared.
dsk_status dsk_game_legal_turns(const dsk_game *game, char *text, size_t capacity, size_t *needed);

/// What a board should mark: the mill just closed, barred mills, the wolves that must jump, the
/// hunters that have marched, and a shot.
///
/// Ownership: borrows. Threads: shared.
dsk_status dsk_game_highlights(const dsk_game *game,
                               dsk_highlight *highlights,
                               size_t capacity,
                               size_t *count);

/// The position as 64 bits, the same on every platform and in every release. It leaves out the
/// quiet count, the history and the options. With `canonical` 1, positions that are each other's
/// mirror images have the same key.
///
/// Ownership: borrows. Threads: shared.
dsk_status dsk_game_key(const dsk_game *game, uint32_t canonical, uint64_t *key);

// =================================================================================================
// Watching and stopping a long call
// =================================================================================================

/// A flag that stops long calls from another thread. Once set, it stays set.
typedef struct dsk_cancel_token dsk_cancel_token;

/// Is told the work done and the work in all, on the calling thread. It must return: it may neither
/// throw nor `longjmp`.
typedef void (*dsk_progress_function)(void *context, uint64_t done, uint64_t total);

/// Makes a token that is not cancelled.
///
/// Ownership: creates. Threads: any.
dsk_status dsk_cancel_token_new(dsk_cancel_token **out);

/// Asks every call that holds this token to stop.
///
/// Ownership: borrows. Threads: shared.
dsk_status dsk_cancel_token_cancel(const dsk_cancel_token *token);

/// Whether the token has been cancelled.
///
/// Ownership: borrows. Threads: shared.
dsk_status dsk_cancel_token_is_cancelled(const dsk_cancel_token *token, bool *is_cancelled);

/// Frees a token, after the calls that hold it have returned.
///
/// Ownership: frees. Threads: exclusive.
void dsk_cancel_token_free(dsk_cancel_token *token);

// =================================================================================================
// Exploring the game tree
//
// These run on the calling thread. The repetition rule does not apply to them.
// =================================================================================================

/// The greatest depth that `dsk_game_perft` takes.
#define DSK_MAX_PERFT_DEPTH 64

/// Settings for random playouts.
typedef struct dsk_playout_options {
    /// `sizeof(dsk_playout_options)`.
    size_t size;
    /// Makes the call fail with `DSK_ERROR_CANCELLED`. It may be null.
    const dsk_cancel_token *cancel;
    /// 1 to use `seed`, or 0 for a seed from the operating system.
    uint32_t has_seed;
    /// Fixes the games, within one release.
    uint64_t seed;
    /// A game that has not ended after this many moves counts as truncated. 0 stands for 10000.
    uint64_t max_moves;
} dsk_playout_options;

/// The totals of random playouts.
typedef struct dsk_playouts {
    uint64_t games;
    /// The moves of all games, rolls included.
    uint64_t moves;
    /// For each player, the games won, alone or with others.
    uint64_t wins[DSK_MAX_PLAYERS];
    /// The games that ended with no winner.
    uint64_t draws;
    /// The games that were stopped at `max_moves`.
    uint64_t truncated;
    uint64_t reserved[4];
} dsk_playouts;

/// The number of move sequences of exactly this length. `cancel` may be null.
///
/// Ownership: borrows. Threads: shared.
dsk_status dsk_game_perft(const dsk_game *game,
                          uint32_t depth,
                          const dsk_cancel_token *cancel,
                          uint64_t *sequences);

/// Plays uniformly random games from the current position, and adds them up.
///
/// Ownership: borrows. Threads: shared.
dsk_status dsk_game_playouts(const dsk_game *game,
                             uint64_t games,
                             const dsk_playout_options *options,
                             dsk_playouts *totals);

// =================================================================================================
// Perfect play
//
// Tables hold exact values: those of Mill under one set of options, or the sheep's wins in
// Sheepfold. You build them yourself, in memory or in a folder. A table is read and checked when it
// is first needed, so a probe too can fail with `DSK_ERROR_TABLES`.
// =================================================================================================

/// The tables of one set of options.
typedef struct dsk_tables dsk_tables;

/// How to build or verify tables.
typedef struct dsk_tables_options {
    /// `sizeof(dsk_tables_options)`.
    size_t size;
    /// Where the tables are kept, or null for memory.
    const char *folder;
    /// Makes the call fail with `DSK_ERROR_CANCELLED`. It may be null.
    const dsk_cancel_token *cancel;
    /// Is called about ten times a second, and once at the end. It may be null.
    dsk_progress_function progress;
    /// What `progress` is given.
    void *context;
    /// The endgames with at most this many men a side, 3 to 12, or this many sheep, 11 to 20. With 0
    /// it is the whole game.
    uint32_t up_to;
    /// The threads to work on, up to 1024, or 0 for one a core.
    uint32_t threads;
} dsk_tables_options;

/// About what is left of a build will need, in bytes.
typedef struct dsk_table_sizes {
    /// The most memory at any one time.
    uint64_t memory;
    /// The new files.
    uint64_t disk;
    uint64_t reserved[2];
} dsk_table_sizes;

/// The value of a position with best play, were there no quiet limit and no draw by repetition.
typedef struct dsk_verdict {
    /// For the player whose turn it is. It is 0 if the tables do not prove one.
    dsk_game_value value;
    /// Whether the value is sure to stand under the two draw rules too.
    bool in_time;
    /// Whether `turns` is known. It is not for a draw, nor beyond the endgames.
    bool has_turns;
    /// The turns to the end, counting everybody's and the current one.
    uint32_t turns;
    uint32_t reserved[2];
} dsk_verdict;

/// Solves the endgames or the whole of the game that a spec names. Too little memory or disk is
/// refused before any work. The parts that a failed call has finished stay in the folder, and the
/// next call goes on from them.
///
/// Ownership: creates. Threads: any.
dsk_status dsk_tables_build(const char *spec,
                            const dsk_tables_options *options,
                            dsk_tables **out);

/// The memory and the disk that `dsk_tables_build` would need. Nothing is written.
///
/// Ownership: borrows. Threads: any.
dsk_status dsk_tables_sizes(const char *spec,
                            const dsk_tables_options *options,
                            dsk_table_sizes *sizes);

/// The `dsk_tables_spec` of the tables that serve a game: its own, without the two draw rules.
///
/// Ownership: borrows. Threads: any.
dsk_status dsk_tables_spec_for(const char *spec, char *buffer, size_t capacity, size_t *needed);

/// Opens the tables in a folder, also those of a build that is not finished. Files with other names
/// are ignored, and a damaged table is left out. Fails if no table is left.
///
/// Ownership: creates. Threads: any.
dsk_status dsk_tables_open(const char *folder, dsk_tables **out);

/// All the files laid end to end, for a host that keeps tables in its own way.
///
/// Ownership: borrows. Threads: shared.
dsk_status dsk_tables_to_bytes(const dsk_tables *tables,
                               uint8_t *buffer,
                               size_t capacity,
                               size_t *count);

/// Makes tables in memory from what `dsk_tables_to_bytes` gave.
///
/// Ownership: creates. Threads: any.
dsk_status dsk_tables_from_bytes(const uint8_t *bytes, size_t count, dsk_tables **out);

/// Makes another handle of the same tables. It costs no memory to speak of.
///
/// Ownership: creates. Threads: shared.
dsk_status dsk_tables_copy(const dsk_tables *tables, dsk_tables **out);

/// Frees a handle. Copies and bots that share the tables keep them.
///
/// Ownership: frees. Threads: exclusive.
void dsk_tables_free(dsk_tables *tables);

/// The canonical spec of their rules, with the two draw rules at their defaults.
///
/// Ownership: borrows. Threads: shared.
dsk_status dsk_tables_spec(const dsk_tables *tables,
                           char *buffer,
                           size_t capacity,
                           size_t *needed);

/// Their folder, or "" if they live in memory.
///
/// Ownership: borrows. Threads: shared.
dsk_status dsk_tables_folder(const dsk_tables *tables,
                             char *buffer,
                             size_t capacity,
                             size_t *needed);

/// The names of the files that were found damaged or could not be read, on opening or since. Each
/// is followed by a newline. Bots go on without them, and `dsk_tables_build` makes them again.
///
/// Ownership: borrows. Threads: shared.
dsk_status dsk_tables_damaged(const dsk_tables *tables,
                              char *buffer,
                              size_t capacity,
                              size_t *needed);

/// They have every endgame with at most this many men a side, or this many sheep. It is 0 if
/// they have none.
///
/// Ownership: borrows. Threads: shared.
dsk_status dsk_tables_up_to(const dsk_tables *tables, uint32_t *up_to);

/// Whether they have the whole game.
///
/// Ownership: borrows. Threads: shared.
dsk_status dsk_tables_is_whole(const dsk_tables *tables, bool *is_whole);

/// The value for the player whose turn it is, in the middle of a turn too. The verdict is all zeros
/// for another game or other rules, beyond the tables, and where they prove only a bound.
///
/// Ownership: borrows. Threads: shared.
dsk_status dsk_tables_probe(const dsk_tables *tables,
                            const dsk_game *game,
                            dsk_verdict *verdict);

/// Tests every checksum, and tests stored values against their successors through the real
/// generator: all of them in small tables, and samples in large ones. Sheepfold's whole tables also
/// give a winning strategy, which is played against every reply. It ignores `up_to` and `folder`.
/// `positions`, the number tested, may be null.
///
/// Ownership: borrows. Threads: shared.
dsk_status dsk_tables_verify(const dsk_tables *tables,
                             const dsk_tables_options *options,
                             uint64_t *positions);

// =================================================================================================
// Computer opponents
//
// A bot plays every game, from level 0, which a child can beat, to level 5. It thinks on the
// calling thread, and never looks at the game's future dice. Under a node limit, the default one
// included, its move depends only on the game and on its level, seed, memory and tables, within
// one release. Asking it when a die is due or the game is over is an error.
// =================================================================================================

/// A bot.
typedef struct dsk_bot dsk_bot;

/// How to make a bot.
typedef struct dsk_bot_options {
    /// `sizeof(dsk_bot_options)`.
    size_t size;
    /// The bytes that a search may take, from 1 KiB to 16 GiB. 0 stands for 16 MB.
    size_t memory;
    /// 1 to use `seed`, or 0 for a seed from the operating system.
    uint32_t has_seed;
    /// Fixes its choice among equal moves, and its mistakes.
    uint64_t seed;
} dsk_bot_options;

/// How long a bot may think. Either limit replaces the level's own budget of nodes, and with both
/// the search stops at the first. The level's handicap stays.
typedef struct dsk_limits {
    /// `sizeof(dsk_limits)`.
    size_t size;
    /// Stops the search, which then succeeds with its best move so far. It may be null.
    const dsk_cancel_token *cancel;
    /// The time to think, or 0. It may be infinite.
    double seconds;
    /// The positions to visit, or 0.
    uint64_t nodes;
    /// In an analysis, how many of the best moves are searched in full. 0 stands for 1.
    size_t lines;
} dsk_limits;

/// Makes a bot of level 0 to 5, with a seed from the operating system.
///
/// Ownership: creates. Threads: any.
dsk_status dsk_bot_new(uint32_t level, dsk_bot **out);

/// Makes a bot with a seed, or with more or less memory.
///
/// Ownership: creates. Threads: any.
dsk_status dsk_bot_new_with(uint32_t level,
                            const dsk_bot_options *options,
                            dsk_bot **out);

/// Makes a bot that plays as this one does, for use on another thread.
///
/// Ownership: creates. Threads: shared.
dsk_status dsk_bot_copy(const dsk_bot *bot, dsk_bot **out);

/// Frees a bot.
///
/// Ownership: frees. Threads: exclusive.
void dsk_bot_free(dsk_bot *bot);

/// The level, 0 to 5.
///
/// Ownership: borrows. Threads: shared.
dsk_status dsk_bot_level(const dsk_bot *bot, uint32_t *level);

/// What to call each level in front of a player, from level 0 up, in a language such as "cs".
///
/// Ownership: static. Threads: any.
dsk_status dsk_bot_level_names(const char *language,
                               const char **names,
                               size_t capacity,
                               size_t *count);

/// The seed.
///
/// Ownership: borrows. Threads: shared.
dsk_status dsk_bot_seed(const dsk_bot *bot, uint64_t *seed);

/// The most bytes that a search takes.
///
/// Ownership: borrows. Threads: shared.
dsk_status dsk_bot_memory(const dsk_bot *bot, size_t *memory);

/// Gives the bot tables, which it shares. With them level 5 never gives away a value, and wins an
/// endgame by the shortest way. The lower levels do not look at them.
///
/// Ownership: borrows. Threads: exclusive for the bot, shared for the tables.
dsk_status dsk_bot_set_tables(dsk_bot *bot, const dsk_tables *tables);

/// Its tables, or null if it has none.
///
/// Ownership: creates. Threads: shared.
dsk_status dsk_bot_tables(const dsk_bot *bot, dsk_tables **out);

/// Chooses a move, without playing it.
///
/// Ownership: borrows. Threads: exclusive for the bot, shared for the game.
dsk_status dsk_bot_choose(dsk_bot *bot,
                          const dsk_game *game,
                          const dsk_limits *limits,
                          dsk_move *move);

// =================================================================================================
// Analysis
//
// The first `lines` of the moves are searched in full, all to the same depth. The scores of the
// moves after them are only estimates.
// =================================================================================================

/// What a search found.
typedef struct dsk_analysis dsk_analysis;

/// A search that goes on only while it is stepped, for a game loop that has no thread to spare.
typedef struct dsk_thinking dsk_thinking;

/// A move and its score.
typedef struct dsk_ranked_move {
    dsk_move move;
    /// From -1 to 1 for the mover. Only a proved loss or win reaches either end.
    double score;
    uint64_t reserved;
} dsk_ranked_move;

/// A result that the mover can force, or cannot avoid.
typedef struct dsk_forced {
    /// With best play it comes within this many turns, counting everybody's and the current one.
    /// It is 0 if nothing was proved.
    uint32_t turns;
    /// Whether it is a win for the mover. Otherwise it is a loss.
    bool wins;
    uint32_t reserved[2];
} dsk_forced;

/// A move that was searched in full. `dsk_analysis_line_moves` gives the play after it.
typedef struct dsk_ranked_line {
    /// From -1 to 1 for the mover. Only a proved loss or win reaches either end.
    double score;
    dsk_forced forced;
    uint64_t reserved;
} dsk_ranked_line;

/// Ranks the moves, and finds the best line.
///
/// Ownership: creates. Threads: exclusive for the bot, shared for the game.
dsk_status dsk_bot_analyse(dsk_bot *bot,
                           const dsk_game *game,
                           const dsk_limits *limits,
                           dsk_analysis **out);

/// Begins what `dsk_bot_analyse` does, and needs neither the bot nor the game after that. A limit
/// in seconds counts the time in this call and in the steps, and not the time between them.
///
/// Ownership: creates. Threads: shared.
dsk_status dsk_bot_start(const dsk_bot *bot,
                         const dsk_game *game,
                         const dsk_limits *limits,
                         dsk_thinking **out);

/// Thinks on for the `seconds` or the `nodes` of `limits`, one of which must be set, and says
/// whether the search is finished. The token of these limits ends only this step.
///
/// Ownership: borrows. Threads: exclusive.
dsk_status dsk_thinking_step(dsk_thinking *thinking, const dsk_limits *limits, bool *done);

/// The best so far, which has a move even before the first step. Under a node limit the finished
/// search gives what `dsk_bot_analyse` does, so with one line its first move is the bot's choice.
///
/// Ownership: creates. Threads: shared.
dsk_status dsk_thinking_analysis(const dsk_thinking *thinking, dsk_analysis **out);

/// Frees a search, finished or not.
///
/// Ownership: frees. Threads: exclusive.
void dsk_thinking_free(dsk_thinking *thinking);

/// Every legal move, the best first.
///
/// Ownership: borrows. Threads: shared.
dsk_status dsk_analysis_moves(const dsk_analysis *analysis,
                              dsk_ranked_move *moves,
                              size_t capacity,
                              size_t *count);

/// The expected play, from the best move on, which stops where a die is due. A proved line goes on
/// to the end of the game, with any throws that it needs.
///
/// Ownership: borrows. Threads: shared.
dsk_status dsk_analysis_line(const dsk_analysis *analysis,
                             dsk_move *moves,
                             size_t capacity,
                             size_t *count);

/// The moves that were searched in full, in the order of `dsk_analysis_moves`.
///
/// Ownership: borrows. Threads: shared.
dsk_status dsk_analysis_lines(const dsk_analysis *analysis,
                              dsk_ranked_line *lines,
                              size_t capacity,
                              size_t *count);

/// One of those moves, and the play that is expected after it.
///
/// Ownership: borrows. Threads: shared.
dsk_status dsk_analysis_line_moves(const dsk_analysis *analysis,
                                   size_t index,
                                   dsk_move *moves,
                                   size_t capacity,
                                   size_t *count);

/// The mover's win or loss, if the search has proved one.
///
/// Ownership: borrows. Threads: shared.
dsk_status dsk_analysis_forced(const dsk_analysis *analysis, dsk_forced *forced);

/// The turns that the deepest finished search looked ahead.
///
/// Ownership: borrows. Threads: shared.
dsk_status dsk_analysis_depth(const dsk_analysis *analysis, uint32_t *depth);

/// The positions visited.
///
/// Ownership: borrows. Threads: shared.
dsk_status dsk_analysis_nodes(const dsk_analysis *analysis, uint64_t *nodes);

/// Frees an analysis.
///
/// Ownership: frees. Threads: exclusive.
void dsk_analysis_free(dsk_analysis *analysis);

// =================================================================================================
// Saved games
//
// Loading replays and checks every move, and gives the same game again, in mid-turn too. It takes
// `size` bytes: a text record, JSON, an export of Sanmill or PlayOK, or a bare list of moves. They
// are UTF-8, or what their byte-order mark says. `spec` names the game, must not contradict the
// record, and may be null. An illegal move is a `DSK_ERROR_PARSE` with a line, a column and a reason.
//
// The seed tells the future dice, so an unfinished game with dice is saved without it, unless you
// call `dsk_record_keep_seed`.
// =================================================================================================

/// A saved game: the game itself, free tags, notes on its moves, and a declared result.
typedef struct dsk_record dsk_record;

/// The game's text record. Undone moves are not saved. A game of more than a million moves is
/// refused, here and wherever a record is made.
///
/// Ownership: borrows. Threads: shared.
dsk_status dsk_game_record(const dsk_game *game, char *text, size_t capacity, size_t *needed);

/// The same record as one line of JSON.
///
/// Ownership: borrows. Threads: shared.
dsk_status dsk_game_to_json(const dsk_game *game, char *text, size_t capacity, size_t *needed);

/// Loads exactly one game.
///
/// Ownership: creates. Threads: any.
dsk_status dsk_game_from_record(const void *data, size_t size, const char *spec, dsk_game **out);

/// The same for bytes in an encoding such as "windows-1250". Null means UTF-8.
///
/// Ownership: creates. Threads: any.
dsk_status dsk_game_from_record_with(const void *data,
                                     size_t size,
                                     const char *spec,
                                     const char *encoding,
                                     dsk_game **out);

/// Makes the record of a copy of the game, with no tags.
///
/// Ownership: creates. Threads: shared.
dsk_status dsk_record_new(const dsk_game *game, dsk_record **out);

/// Loads exactly one game, with all that its record says.
///
/// Ownership: creates. Threads: any.
dsk_status dsk_record_parse(const void *data,
                            size_t size,
                            const char *spec,
                            dsk_record **out);

/// The same for bytes in an encoding such as "windows-1250". Null means UTF-8.
///
/// Ownership: creates. Threads: any.
dsk_status dsk_record_parse_with(const void *data,
                                 size_t size,
                                 const char *spec,
                                 const char *encoding,
                                 dsk_record **out);

/// Copies a record.
///
/// Ownership: creates. Threads: shared.
dsk_status dsk_record_copy(const dsk_record *record, dsk_record **out);

/// Frees a record.
///
/// Ownership: frees. Threads: exclusive.
void dsk_record_free(dsk_record *record);

/// A copy of the game after the record's last move.
///
/// Ownership: creates. Threads: shared.
dsk_status dsk_record_game(const dsk_record *record, dsk_game **out);

/// Puts a copy of another game in the record, such as its own after more moves or an undo. The tags
/// stay, the declared result goes, and the notes stay as in `dsk_record_copy_notes`.
///
/// Ownership: borrows. Threads: exclusive.
dsk_status dsk_record_set_game(dsk_record *record, const dsk_game *game);

/// The record as text. It is refused if several games fit it: see `dsk_record_candidate_count`.
///
/// Ownership: borrows. Threads: shared.
dsk_status dsk_record_to_string(const dsk_record *record,
                                char *text,
                                size_t capacity,
                                size_t *needed);

/// The record as one line of JSON.
///
/// Ownership: borrows. Threads: shared.
dsk_status dsk_record_to_json(const dsk_record *record,
                              char *text,
                              size_t capacity,
                              size_t *needed);

/// The number of free tags.
///
/// Ownership: borrows. Threads: shared.
dsk_status dsk_record_tag_count(const dsk_record *record, size_t *count);

/// The name of the free tag at an index, in the order of the record.
///
/// Ownership: borrows. Threads: shared.
dsk_status dsk_record_tag_name(const dsk_record *record,
                               size_t index,
                               char *text,
                               size_t capacity,
                               size_t *needed);

/// The value of a free tag, or "" if there is none. The case of ASCII letters in its name does not
/// matter. A NUL in the value comes as U+FFFD.
///
/// Ownership: borrows. Threads: shared.
dsk_status dsk_record_tag(const dsk_record *record,
                          const char *name,
                          char *text,
                          size_t capacity,
                          size_t *needed);

/// Adds a free tag, or gives it a new value. A name has letters, digits, "_" and "-", and starts
/// with a letter. "Deskovky", "Spec", "Position", "Seed" and "Result" belong to the format.
///
/// Ownership: borrows. Threads: exclusive.
dsk_status dsk_record_set_tag(dsk_record *record, const char *name, const char *value);

/// The result that the record gives to a game that could be played on, as each player's share of
/// the win: "1-0", "0-1-0". It is "" if there is none. A game that is over has an outcome instead.
///
/// Ownership: borrows. Threads: shared.
dsk_status dsk_record_declared_result(const dsk_record *record,
                                      char *text,
                                      size_t capacity,
                                      size_t *needed);

/// Declares a result, or withdraws it with "*". It must not contradict a finished board.
///
/// Ownership: borrows. Threads: exclusive.
dsk_status dsk_record_set_declared_result(dsk_record *record, const char *result);

/// Whether neither the record nor the caller named the game, so that it is the first of the
/// candidates.
///
/// Ownership: borrows. Threads: shared.
dsk_status dsk_record_is_guessed(const dsk_record *record, bool *is_guessed);

/// The number of games under which all the moves are legal, or 0 if the game was named. With more
/// than one, the record is neither written nor reviewed: load it again with the right `spec`.
///
/// Ownership: borrows. Threads: shared.
dsk_status dsk_record_candidate_count(const dsk_record *record, size_t *count);

/// The spec of the candidate at an index.
///
/// Ownership: borrows. Threads: shared.
dsk_status dsk_record_candidate(const dsk_record *record,
                                size_t index,
                                char *text,
                                size_t capacity,
                                size_t *needed);

/// Whether the record is written with the seed. A game read without one has a fresh seed.
///
/// Ownership: borrows. Threads: shared.
dsk_status dsk_record_has_seed(const dsk_record *record, bool *has_seed);

/// Writes the seed from now on, so that the loaded game throws the same dice.
///
/// Ownership: borrows. Threads: exclusive.
dsk_status dsk_record_keep_seed(dsk_record *record);

/// Leaves the seed out from now on.
///
/// Ownership: borrows. Threads: exclusive.
dsk_status dsk_record_remove_seed(dsk_record *record);

// =================================================================================================
// Comments, marks and variations
//
// `number` counts the moves of a record's game from 1, and a comment at 0 stands before the first
// move. Past the last move there is nothing to read, and adding fails.
// =================================================================================================

/// The numbers of the moves that have a comment, a mark or a variation, in order.
///
/// Ownership: borrows. Threads: shared.
dsk_status dsk_record_annotated(const dsk_record *record,
                                size_t *numbers,
                                size_t capacity,
                                size_t *count);

/// The number of comments after a move.
///
/// Ownership: borrows. Threads: shared.
dsk_status dsk_record_comment_count(const dsk_record *record, size_t number, size_t *count);

/// One comment after a move. A NUL in it comes as U+FFFD.
///
/// Ownership: borrows. Threads: shared.
dsk_status dsk_record_comment(const dsk_record *record,
                              size_t number,
                              size_t index,
                              char *text,
                              size_t capacity,
                              size_t *needed);

/// Adds a comment, which may be any text.
///
/// Ownership: borrows. Threads: exclusive.
dsk_status dsk_record_add_comment(dsk_record *record, size_t number, const char *text);

/// The number of marks of a move.
///
/// Ownership: borrows. Threads: shared.
dsk_status dsk_record_mark_count(const dsk_record *record, size_t number, size_t *count);

/// One mark of a move, as it was written.
///
/// Ownership: borrows. Threads: shared.
dsk_status dsk_record_mark(const dsk_record *record,
                           size_t number,
                           size_t index,
                           char *text,
                           size_t capacity,
                           size_t *needed);

/// Adds a mark: "!", "?", "!!", "?!" and their like, a PGN glyph such as "$14", or a sign of the
/// balance such as "=" or "+-".
///
/// Ownership: borrows. Threads: exclusive.
dsk_status dsk_record_add_mark(dsk_record *record, size_t number, const char *mark);

/// The number of variations that could have been played instead of a move.
///
/// Ownership: borrows. Threads: shared.
dsk_status dsk_record_variation_count(const dsk_record *record, size_t number, size_t *count);

/// One variation of a move, as a record with its own notes and no tags. Its game runs from the
/// start to the end of the variation.
///
/// Ownership: creates. Threads: shared.
dsk_status dsk_record_variation(const dsk_record *record,
                                size_t number,
                                size_t index,
                                dsk_record **out);

/// Adds the moves of `line` from `number` on, with their notes, as a variation of that move. Its
/// game must have the same options and start, and the same moves before that one.
///
/// Ownership: borrows. Threads: exclusive.
dsk_status dsk_record_add_variation(dsk_record *record, size_t number, const dsk_record *line);

/// Replaces the notes with those that `other` has on the moves that both games share from the
/// start. The rest is left behind, so no note ends up on another move.
///
/// Ownership: borrows. Threads: exclusive.
dsk_status dsk_record_copy_notes(dsk_record *record, const dsk_record *other);

/// Takes away a move's comments, marks and variations.
///
/// Ownership: borrows. Threads: exclusive.
dsk_status dsk_record_remove_notes(dsk_record *record, size_t number);

// =================================================================================================
// Files of many games
//
// They are read one game at a time, in memory that does not grow with the file.
// =================================================================================================

/// The games of a file.
typedef struct dsk_records dsk_records;

/// Puts up to `capacity` bytes into `buffer`. Returns how many, 0 at the end, or -1 on a failure.
/// It must return: it may neither throw nor `longjmp`.
typedef ptrdiff_t (*dsk_read_function)(void *context, void *buffer, size_t capacity);

/// Starts to read the games that `read` supplies. It is given `context`, and is called only inside
/// this call and `dsk_records_next`. `spec` may be null.
///
/// Ownership: creates, and keeps `read` and `context` until the handle is freed. Threads: any.
dsk_status dsk_read_records(dsk_read_function read,
                            void *context,
                            const char *spec,
                            dsk_records **out);

/// The same for a file in an encoding such as "windows-1250". Null means UTF-8.
///
/// Ownership: creates, and keeps `read` and `context` until the handle is freed. Threads: any.
dsk_status dsk_read_records_with(dsk_read_function read,
                                 void *context,
                                 const char *spec,
                                 const char *encoding,
                                 dsk_records **out);

/// Loads the next game. At the end of the file it succeeds, and gives null.
///
/// A bad game fails with `DSK_ERROR_PARSE` and is skipped, so the next call gives the one after it.
/// After `DSK_ERROR_IO` the file has ended.
///
/// Ownership: creates. Threads: exclusive.
dsk_status dsk_records_next(dsk_records *records, dsk_record **out);

/// Frees a reader. The records that it gave stay valid.
///
/// Ownership: frees. Threads: exclusive.
void dsk_records_free(dsk_records *records);

// =================================================================================================
// A game between people
//
// A referee is safe with input from anybody. Every request names its seat, which is the player's
// number. A refused request changes nothing, and is a `DSK_ERROR_ILLEGAL_MOVE` with a reason. The
// referee throws the dice and keeps them secret. The host keeps the time, and thinks for the bots.
// =================================================================================================

/// A record, its seats, and every change since it began.
typedef struct dsk_referee dsk_referee;

/// Who sits in one seat. All zeros is a person with no name.
typedef struct dsk_seat {
    /// A person's name, or null.
    const char *name;
    /// 1 for the computer, or 0 for a person.
    uint32_t is_bot;
    /// The computer's level.
    uint8_t level;
} dsk_seat;

/// How to referee a game.
typedef struct dsk_referee_options {
    /// `sizeof(dsk_referee_options)`.
    size_t size;
    /// One for each player. With none, the record's tags or the game's names say who sits where.
    const dsk_seat *seats;
    size_t seat_count;
    /// 1 if players may name a throw, as in "roll4", because they throw a real die.
    uint32_t real_dice;
    /// 1 if a take-back may reopen a finished game, and cancel the asker's own resignation.
    uint32_t friendly;
} dsk_referee_options;

/// An offer that waits for answers.
typedef struct dsk_open_offer {
    /// 0 if there is none.
    dsk_offer kind;
    /// Who made it.
    dsk_player seat;
    /// The seats that have not agreed yet.
    dsk_player waiting[DSK_MAX_PLAYERS];
    uint32_t waiting_count;
} dsk_open_offer;

/// The seat that a player means by typing "Anna", "bot", "bot0" to "bot5" or "počítač". A person's
/// `name` is `text` itself.
///
/// Ownership: borrows. Threads: any.
dsk_status dsk_seat_parse(const char *text,
                          dsk_seat *seat);

/// Makes the referee of a copy of a game, from where that stands, in its language.
///
/// Ownership: creates. Threads: shared.
dsk_status dsk_referee_new(const dsk_game *game,
                           const dsk_referee_options *options,
                           dsk_referee **out);

/// Makes the referee of a record's game, which keeps its tags and notes. A game with a declared
/// result is over.
///
/// Ownership: creates. Threads: shared.
dsk_status dsk_referee_from_record(const dsk_record *record,
                                   const dsk_referee_options *options,
                                   dsk_referee **out);

/// Makes a referee from what `dsk_referee_snapshot` wrote, in this release or an earlier one.
///
/// Ownership: creates. Threads: any.
dsk_status dsk_referee_restore(const char *snapshot, dsk_referee **out);

/// Copies a referee, with its dice.
///
/// Ownership: creates. Threads: shared.
dsk_status dsk_referee_copy(const dsk_referee *referee, dsk_referee **out);

/// Frees a referee.
///
/// Ownership: frees. Threads: exclusive.
void dsk_referee_free(dsk_referee *referee);

/// A copy of the game, to draw or to think about. Its dice are not the referee's.
///
/// Ownership: creates. Threads: shared.
dsk_status dsk_referee_game(const dsk_referee *referee, dsk_game **out);

/// The number of changes so far.
///
/// Ownership: borrows. Threads: shared.
dsk_status dsk_referee_revision(const dsk_referee *referee, uint64_t *revision);

/// Whether the game has ended, or its record declares a result.
///
/// Ownership: borrows. Threads: shared.
dsk_status dsk_referee_is_over(const dsk_referee *referee, bool *is_over);

/// The seat of the bot that the game waits for, or `DSK_NO_PLAYER`. The host plays its move, or
/// "roll" while a die is due.
///
/// Ownership: borrows. Threads: shared.
dsk_status dsk_referee_bot_to_play(const dsk_referee *referee, dsk_player *seat);

/// The offer that waits for answers.
///
/// Ownership: borrows. Threads: shared.
dsk_status dsk_referee_open_offer(const dsk_referee *referee, dsk_open_offer *offer);

/// The level of the bot in a seat, or -1 for a person.
///
/// Ownership: borrows. Threads: shared.
dsk_status dsk_referee_seat_level(const dsk_referee *referee,
                                  dsk_player seat,
                                  int32_t *level);

/// The name of the person in a seat. A bot has an empty one.
///
/// Ownership: borrows. Threads: shared.
dsk_status dsk_referee_seat_name(const dsk_referee *referee,
                                 dsk_player seat,
                                 char *text,
                                 size_t capacity,
                                 size_t *needed);

/// The tag of the language of refusals, and of views that ask for none.
///
/// Ownership: static. Threads: shared.
dsk_status dsk_referee_language(const dsk_referee *referee, const char **tag);

/// Sets that language. The revision stays.
///
/// Ownership: borrows. Threads: exclusive.
dsk_status dsk_referee_set_language(dsk_referee *referee, const char *language);

/// Who must do what, or how the game ended.
///
/// Ownership: borrows. Threads: shared.
dsk_status dsk_referee_status(const dsk_referee *referee,
                              char *text,
                              size_t capacity,
                              size_t *needed);

/// JSON text with all that one seat's client draws and offers. `DSK_NO_PLAYER` is a spectator, and
/// a null `language` is the referee's. With `since`, which may be null, the view holds every event
/// after that revision, and otherwise those of the latest turn.
///
/// Ownership: borrows. Threads: shared.
dsk_status dsk_referee_view(const dsk_referee *referee,
                            dsk_player seat,
                            const char *language,
                            const uint64_t *since,
                            char *text,
                            size_t capacity,
                            size_t *needed);

/// The text record, with its tags and notes and with what was taken back. It has no seed.
///
/// Ownership: borrows. Threads: shared.
dsk_status dsk_referee_record(const dsk_referee *referee,
                              char *text,
                              size_t capacity,
                              size_t *needed);

/// The same record with the seed, which tells the future dice.
///
/// Ownership: borrows. Threads: shared.
dsk_status dsk_referee_record_with_seed(const dsk_referee *referee,
                                        char *text,
                                        size_t capacity,
                                        size_t *needed);

/// Text from which `dsk_referee_restore` makes an equal referee, with its revisions, its open
/// offer and its dice. It tells the future throws, so keep it from the players.
///
/// Ownership: borrows. Threads: shared.
dsk_status dsk_referee_snapshot(const dsk_referee *referee,
                                char *text,
                                size_t capacity,
                                size_t *needed);

// =================================================================================================
// Requests to a referee
//
// `revision` may be null. Otherwise the request is refused unless that is the current revision, so
// a message that comes twice, or late, does no harm.
// =================================================================================================

/// What a click on a square leads to.
typedef struct dsk_click {
    /// The square to show as selected and to pass with the next click, or `DSK_NO_SQUARE`.
    dsk_square selected;
    /// The move to play. Its `kind` is 0 until the clicks make one.
    dsk_move move;
} dsk_click;

/// Plays move text, if it is this seat's turn. While a die is due the move is "roll". An open offer
/// lapses.
///
/// Ownership: borrows. Threads: exclusive.
dsk_status dsk_referee_play(dsk_referee *referee,
                            dsk_player seat,
                            const char *move,
                            const uint64_t *revision);

/// A player gives up, or with `timed_out` 1 loses on the host's clock, whosever turn it is.
///
/// Ownership: borrows. Threads: exclusive.
dsk_status dsk_referee_resign(dsk_referee *referee,
                              dsk_player seat,
                              uint32_t timed_out,
                              const uint64_t *revision);

/// Offers a draw, or asks to take back the seat's latest turn with all that followed. The offer
/// stands until everybody still playing agrees, one declines, or a move is made. Bots answer at
/// once.
///
/// Ownership: borrows. Threads: exclusive.
dsk_status dsk_referee_offer(dsk_referee *referee,
                             dsk_player seat,
                             dsk_offer kind,
                             const uint64_t *revision);

/// Agrees to the open offer with 1, or declines it with 0. Whoever made it may withdraw it with 0.
///
/// Ownership: borrows. Threads: exclusive.
dsk_status dsk_referee_answer(dsk_referee *referee,
                              dsk_player seat,
                              uint32_t agrees,
                              const uint64_t *revision);

/// Takes the game back to so many moves, even if it is over. This is the host's own request.
///
/// Ownership: borrows. Threads: exclusive.
dsk_status dsk_referee_rewind(dsk_referee *referee, size_t moves);

/// Seats other players, one for each seat. This is the host's own request.
///
/// Ownership: borrows. Threads: exclusive.
dsk_status dsk_referee_set_seats(dsk_referee *referee, const dsk_seat *seats, size_t count);

/// What this seat's click on a square means, after `selected` from the click before. It changes
/// nothing. A refusal describes what the player tried, and the selection then stays.
///
/// Ownership: borrows. Threads: shared.
dsk_status dsk_referee_click(const dsk_referee *referee,
                             dsk_player seat,
                             dsk_square square,
                             dsk_square selected,
                             dsk_click *click);

/// The square of the only piece that can move, which needs no click, or `DSK_NO_SQUARE`.
///
/// Ownership: borrows. Threads: shared.
dsk_status dsk_referee_selected(const dsk_referee *referee, dsk_square *square);

/// A sentence to have the player confirm before a legal move that loses a wolf, or that ends the
/// game by repetition or the quiet limit. For any other text it is empty.
///
/// Ownership: borrows. Threads: shared.
dsk_status dsk_referee_warning(const dsk_referee *referee,
                               const char *move,
                               char *text,
                               size_t capacity,
                               size_t *needed);

// =================================================================================================
// Reviews and hints
// =================================================================================================

/// How to review a game, or to find a hint. With neither limit, each move gets the budget of level 5.
typedef struct dsk_review_options {
    /// `sizeof(dsk_review_options)`.
    size_t size;
    /// The language of the sentences, or null for that of the game.
    const char *language;
    /// Make the result exact wherever they cover the game. They may be null.
    const dsk_tables *tables;
    /// Makes the call fail with `DSK_ERROR_CANCELLED`. It may be null.
    const dsk_cancel_token *cancel;
    /// Is called before the first move and after each. It may be null.
    dsk_progress_function progress;
    /// What `progress` is given.
    void *context;
    /// The time for each move, or 0. A seeming mistake gets a second look, four times as long.
    double seconds;
    /// The positions to visit for each move, or 0.
    uint64_t nodes;
    /// Where a review keeps the endgame tables that it builds, or null for memory.
    const char *tables_folder;
} dsk_review_options;

/// Advice for the player to move.
typedef struct dsk_advice {
    dsk_move move;
    /// The move in words, such as "Place a man on b2."
    char text[96];
    /// Why it is good.
    char reason[192];
} dsk_advice;

/// Makes a copy of the record with a mark, a reason and the better line on each mistake and missed
/// win, and with a score for each move. They replace those of an earlier review. A move is never
/// judged by the dice that followed it. A game of Mill that reaches four men a side is judged there
/// by endgame tables, which the first review under each set of rules builds on all cores.
///
/// Ownership: creates. Threads: shared.
dsk_status dsk_review(const dsk_record *record,
                      const dsk_review_options *options,
                      dsk_record **out);

/// The move that level 5 finds best, in words and with its reason. It builds no tables and reports
/// no progress. Fails with `DSK_ERROR_ILLEGAL_MOVE` when a die is due or the game is over.
///
/// Ownership: borrows. Threads: shared.
dsk_status dsk_hint(const dsk_game *game,
                    const dsk_review_options *options,
                    dsk_advice *advice);

/// The scores of a review as an SVG graph, with its mistakes marked.
///
/// Ownership: borrows. Threads: shared.
dsk_status dsk_record_evaluation_svg(const dsk_record *record,
                                     char *text,
                                     size_t capacity,
                                     size_t *needed);

// =================================================================================================
// Puzzles
//
// A puzzle is a position in which one move is proved to win, and every other is proved not to.
// =================================================================================================

/// One puzzle.
typedef struct dsk_puzzle dsk_puzzle;

/// The puzzles that a search has found, the shortest first.
typedef struct dsk_puzzle_list dsk_puzzle_list;

/// Which puzzles to look for.
typedef struct dsk_puzzle_options {
    /// `sizeof(dsk_puzzle_options)`.
    size_t size;
    /// The language of the puzzles, or null for that of each game.
    const char *language;
    /// Tables to prove with, or null. The small endgames are built if these lack them.
    const dsk_tables *tables;
    /// Where those are kept, or null for memory.
    const char *tables_folder;
    /// Makes the call fail with `DSK_ERROR_CANCELLED`. It may be null.
    const dsk_cancel_token *cancel;
    /// Is called after each game. It may be null.
    dsk_progress_function progress;
    /// What `progress` is given.
    void *context;
    /// Fixes the bots' games, with `has_seed`.
    uint64_t seed;
    /// 0 or 1. With 0 the seed comes from the operating system.
    uint32_t has_seed;
    /// The most puzzles to give, or 0 for 12.
    uint32_t count;
    /// The fewest turns of a win, counting the winner's, or 0 for 1.
    uint32_t shortest;
    /// The most turns of a win, or 0 for 8.
    uint32_t longest;
} dsk_puzzle_options;

/// What a puzzle says to an answer.
typedef struct dsk_answer {
    /// Whether it solves the puzzle.
    bool is_right;
    /// Whether it is right so far, and the rest of the turn is still to be found.
    bool is_unfinished;
    /// A sentence for the player, in the puzzle's language.
    char text[126];
} dsk_answer;

/// Finds puzzles in games that bots play under a spec. There are fewer than `count` if 200 games in
/// a row give none. Fails if there is none at all, and at once for a game with dice.
///
/// Ownership: creates. Threads: any.
dsk_status dsk_puzzles(const char *spec,
                       const dsk_puzzle_options *options,
                       dsk_puzzle_list **out);

/// Finds the puzzles in your own games, at most one in each. Fails if there is none.
///
/// Ownership: creates. Threads: shared.
dsk_status dsk_puzzles_in(const dsk_game *const *games,
                          size_t count,
                          const dsk_puzzle_options *options,
                          dsk_puzzle_list **out);

/// The number of puzzles in a list.
///
/// Ownership: borrows. Threads: shared.
dsk_status dsk_puzzle_list_count(const dsk_puzzle_list *list, size_t *count);

/// Makes a copy of the puzzle at an index.
///
/// Ownership: creates. Threads: shared.
dsk_status dsk_puzzle_list_get(const dsk_puzzle_list *list,
                               size_t index,
                               dsk_puzzle **out);

/// Frees a list. The puzzles that were copied from it stay.
///
/// Ownership: frees. Threads: exclusive.
void dsk_puzzle_list_free(dsk_puzzle_list *list);

/// Reads what `dsk_puzzle_record` gave. The moves are checked, and the proof is trusted.
///
/// Ownership: creates. Threads: shared.
dsk_status dsk_puzzle_from_record(const dsk_record *record, dsk_puzzle **out);

/// Makes a copy.
///
/// Ownership: creates. Threads: shared.
dsk_status dsk_puzzle_copy(const dsk_puzzle *puzzle, dsk_puzzle **out);

/// Frees a puzzle.
///
/// Ownership: frees. Threads: exclusive.
void dsk_puzzle_free(dsk_puzzle *puzzle);

/// Makes a game in the position to solve.
///
/// Ownership: creates. Threads: shared.
dsk_status dsk_puzzle_game(const dsk_puzzle *puzzle, dsk_game **out);

/// The grade: how many turns of their own the winner needs against the best defence.
///
/// Ownership: borrows. Threads: shared.
dsk_status dsk_puzzle_turns(const dsk_puzzle *puzzle, uint32_t *turns);

/// The winning move. The rest of its turn follows, such as a removal, if only one way wins.
///
/// Ownership: borrows. Threads: shared.
dsk_status dsk_puzzle_solution(const dsk_puzzle *puzzle,
                               dsk_move *moves,
                               size_t capacity,
                               size_t *count);

/// What to ask of the player, such as "White to move and win in three turns."
///
/// Ownership: borrows. Threads: shared.
dsk_status dsk_puzzle_task(const dsk_puzzle *puzzle,
                           char *buffer,
                           size_t capacity,
                           size_t *needed);

/// Sets the language of its sentences and of its game.
///
/// Ownership: borrows. Threads: exclusive.
dsk_status dsk_puzzle_set_language(dsk_puzzle *puzzle, const char *language);

/// Judges move text, with spaces between the moves of one turn. A move that cannot be read or is
/// illegal fails as in `dsk_game_play_text`.
///
/// Ownership: borrows. Threads: shared.
dsk_status dsk_puzzle_check(const dsk_puzzle *puzzle,
                            const char *moves,
                            dsk_answer *answer);

/// Makes a record with the position, the task, the solution and the moves of the whole win.
///
/// Ownership: creates. Threads: shared.
dsk_status dsk_puzzle_record(const dsk_puzzle *puzzle, dsk_record **out);

/// One HTML page to print, with a picture and a task for each puzzle, and then the solutions.
///
/// Ownership: borrows. Threads: shared.
dsk_status dsk_puzzle_sheet(const dsk_puzzle *const *puzzles,
                            size_t count,
                            char *buffer,
                            size_t capacity,
                            size_t *needed);

// =================================================================================================
// Pictures
// =================================================================================================

/// What to add to a picture, and what to leave out. A list with no items may be null.
typedef struct dsk_svg_options {
    /// `sizeof(dsk_svg_options)`.
    size_t size;
    /// The width in pixels, 16 to 16384. 0 stands for 480.
    uint32_t width;
    /// 1 to leave out the labels of files and ranks.
    uint32_t hide_coordinates;
    /// 1 to leave out the trace of the latest turn.
    uint32_t hide_last_move;
    /// 1 to leave out the players, the counters and the caption.
    uint32_t hide_legend;
    /// Arrows, each from one square to another.
    const dsk_line *arrows;
    size_t arrow_count;
    /// Squares to ring.
    const dsk_square *marks;
    size_t mark_count;
    /// A name for each player. With none, the game's own are used.
    const char *const *names;
    size_t name_count;
    /// Text in place of the line that says who is to move or who won, or null.
    const char *caption;
} dsk_svg_options;

/// The game as an SVG image: the board, the pieces, the latest turn, the counters, and who is to
/// move or who won.
///
/// Ownership: borrows. Threads: shared.
dsk_status dsk_game_svg(const dsk_game *game,
                        const dsk_svg_options *options,
                        char *text,
                        size_t capacity,
                        size_t *needed);

// =================================================================================================
// For learning agents
//
// The layouts of observations are in the project's docs/learning.md, and never change.
// =================================================================================================

/// A loose bound on the moves of this game, rolls included, or 0 if it has none.
///
/// Ownership: borrows. Threads: shared.
dsk_status dsk_game_longest_game(const dsk_game *game, uint64_t *moves);

/// The length of an observation, which depends only on the spec.
///
/// Ownership: borrows. Threads: shared.
dsk_status dsk_game_observation_size(const dsk_game *game, size_t *size);

/// The whole position from one player's side, as numbers from 0 to 1.
///
/// Ownership: borrows. Threads: shared.
dsk_status dsk_game_observation(const dsk_game *game,
                                dsk_player player,
                                float *values,
                                size_t capacity,
                                size_t *count);

/// Three numbers that depend only on the spec: the planes, files and ranks of `dsk_game_planes`.
///
/// Ownership: borrows. Threads: shared.
dsk_status dsk_game_planes_shape(const dsk_game *game,
                                 size_t *shape,
                                 size_t capacity,
                                 size_t *count);

/// The observation laid on the board's grid for a convolution, by plane, then file, then rank.
///
/// Ownership: borrows. Threads: shared.
dsk_status dsk_game_planes(const dsk_game *game,
                           dsk_player player,
                           float *values,
                           size_t capacity,
                           size_t *count);

/// For each action id, 1 if it is legal and 0 if not.
///
/// Ownership: borrows. Threads: shared.
dsk_status dsk_game_mask(const dsk_game *game, uint8_t *mask, size_t capacity, size_t *count);

/// The number of the board's symmetries. That with index 0 is the identity.
///
/// Ownership: borrows. Threads: shared.
dsk_status dsk_game_symmetry_count(const dsk_game *game, size_t *count);

/// How a symmetry mirrors observations: element `i` of the mirrored position's is element
/// `indexes[i]` of the original's. It depends only on the spec, so ask once.
///
/// Ownership: borrows. Threads: shared.
dsk_status dsk_game_symmetry_observation(const dsk_game *game,
                                         size_t symmetry,
                                         uint32_t *indexes,
                                         size_t capacity,
                                         size_t *count);

/// The same for the values of `dsk_game_planes`.
///
/// Ownership: borrows. Threads: shared.
dsk_status dsk_game_symmetry_planes(const dsk_game *game,
                                    size_t symmetry,
                                    uint32_t *indexes,
                                    size_t capacity,
                                    size_t *count);

/// How a symmetry mirrors masks and policies: action `a` in the mirrored position is action
/// `actions[a]` in the original. It depends only on the spec, so ask once.
///
/// Ownership: borrows. Threads: shared.
dsk_status dsk_game_symmetry_actions(const dsk_game *game,
                                     size_t symmetry,
                                     uint32_t *actions,
                                     size_t capacity,
                                     size_t *count);

/// The same action on the mirrored board. It depends only on the spec, so ask once.
///
/// Ownership: borrows. Threads: shared.
dsk_status dsk_game_symmetry_action(const dsk_game *game,
                                    size_t symmetry,
                                    uint32_t action,
                                    uint32_t *mirrored);

// =================================================================================================
// The constants of each set of codes
// =================================================================================================

/// The set of every `dsk_move_kind`, for `dsk_code_name`.
#define DSK_CODES_MOVE_KIND 1

#define DSK_MOVE_KIND_ROLL        1 ///< A die shows a number.
#define DSK_MOVE_KIND_PLACE       2 ///< A man goes from the hand to a point.
#define DSK_MOVE_KIND_SLIDE       3 ///< A man slides, or flies, to an empty point.
#define DSK_MOVE_KIND_REMOVE      4 ///< An opposing man is removed after a mill.
#define DSK_MOVE_KIND_STEP        5 ///< A sheep or a wolf steps to a neighbouring point.
#define DSK_MOVE_KIND_JUMP        6 ///< A wolf jumps over a sheep and eats it.
#define DSK_MOVE_KIND_STOP        7 ///< A wolf breaks off a chain of jumps.
#define DSK_MOVE_KIND_RETURN      8 ///< A wolf comes back to the board.
#define DSK_MOVE_KIND_MARCH       9 ///< A hunter goes his part of a march.
#define DSK_MOVE_KIND_PASS       10 ///< A player who cannot march goes on to the throw.
#define DSK_MOVE_KIND_PREDATOR   11 ///< A predator moves as thrown, or goes back to the den.
#define DSK_MOVE_KIND_SHOT       12 ///< A hunter shoots at a predator.
#define DSK_MOVE_KIND_RESIGN     13 ///< A resignation, as undo and redo report it. It cannot be played.
#define DSK_MOVE_KIND_TIME_OUT   14 ///< A loss on time, as undo and redo report it. It cannot be played.
#define DSK_MOVE_KIND_AGREE_DRAW 15 ///< An agreed draw, as undo and redo report it. It cannot be played.

/// The set of every `dsk_phase`, for `dsk_code_name`.
#define DSK_CODES_PHASE 2

#define DSK_PHASE_OVER               1 ///< The game is over.
#define DSK_PHASE_PLACE              2 ///< Place a man on an empty point.
#define DSK_PHASE_SLIDE              3 ///< Slide a man to an empty neighbour.
#define DSK_PHASE_FLY                4 ///< Move a man to any empty point.
#define DSK_PHASE_REMOVE             5 ///< Remove an opposing man.
#define DSK_PHASE_MOVE_SHEEP         6 ///< Move a sheep forward or sideways.
#define DSK_PHASE_MOVE_WOLF          7 ///< Move a wolf, or jump over a sheep.
#define DSK_PHASE_JUMP_AGAIN         8 ///< Jump again with the same wolf.
#define DSK_PHASE_RETURN_WOLF        9 ///< Put the wolf back on any empty point.
#define DSK_PHASE_MARCH_OR_SHOOT    10 ///< March three squares in all, or shoot.
#define DSK_PHASE_PASS_OR_SHOOT     11 ///< No march is possible: pass, or shoot.
#define DSK_PHASE_FINISH_MARCH      12 ///< Go on with the march with another hunter.
#define DSK_PHASE_ROLL_FOR_PREDATOR 13 ///< Throw the die for a predator's move.
#define DSK_PHASE_MOVE_PREDATOR     14 ///< Move a predator as the die shows.
#define DSK_PHASE_ROLL_FOR_SHOT     15 ///< Throw the die for the shot.
#define DSK_PHASE_PLACE_OR_SLIDE    16 ///< Place a man, or slide one to an empty neighbour.

/// The set of every `dsk_end_reason`, for `dsk_code_name`.
#define DSK_CODES_END_REASON 3

#define DSK_END_REASON_NO_PROGRESS     1 ///< The limit of quiet turns was reached.
#define DSK_END_REASON_REPETITION      2 ///< The same position appeared too often.
#define DSK_END_REASON_TWO_MEN         3 ///< A player is down to two men.
#define DSK_END_REASON_BLOCKED         4 ///< The player to move has no legal move.
#define DSK_END_REASON_TOO_FEW_SHEEP   5 ///< Too few sheep are left.
#define DSK_END_REASON_FOLD_FILLED     6 ///< The sheep have filled the fold.
#define DSK_END_REASON_WOLVES_GONE     7 ///< No wolf is left on the board.
#define DSK_END_REASON_WOLVES_BLOCKED  8 ///< The wolves cannot move.
#define DSK_END_REASON_SHEEP_BLOCKED   9 ///< The sheep cannot move.
#define DSK_END_REASON_ALL_TAKEN      10 ///< All the predators are taken.
#define DSK_END_REASON_NO_COINS       11 ///< Nobody has a coin left.
#define DSK_END_REASON_RESIGNED       12 ///< A player resigned.
#define DSK_END_REASON_TIMED_OUT      13 ///< A player ran out of time.
#define DSK_END_REASON_AGREED         14 ///< The players agreed to it.

/// The set of every `dsk_refusal`, for `dsk_code_name`.
#define DSK_CODES_REFUSAL 4

#define DSK_REFUSAL_GAME_OVER                  1 ///< The game is over.
#define DSK_REFUSAL_OTHER_GAME                 2 ///< The move belongs to another game or board size.
#define DSK_REFUSAL_NO_SUCH_ACTION             3 ///< The game has no move with that action id.
#define DSK_REFUSAL_OFF_BOARD                  4 ///< The square is not on the board.
#define DSK_REFUSAL_OCCUPIED                   5 ///< The square is occupied.
#define DSK_REFUSAL_NO_PIECE                   6 ///< Nothing stands on the square.
#define DSK_REFUSAL_NOT_YOUR_PIECE             7 ///< The piece is not the mover's.
#define DSK_REFUSAL_NO_LINE                    8 ///< No line joins the two points.
#define DSK_REFUSAL_DIE_DUE                    9 ///< A die must be thrown first.
#define DSK_REFUSAL_NO_DIE_DUE                10 ///< No die is due.
#define DSK_REFUSAL_ALREADY_RESIGNED          11 ///< The player has already resigned.
#define DSK_REFUSAL_MUST_PLACE                20 ///< The men in hand must be placed first.
#define DSK_REFUSAL_HAND_EMPTY                21 ///< The mover has no man left to place.
#define DSK_REFUSAL_REMOVAL_DUE               22 ///< An opposing man must be removed first.
#define DSK_REFUSAL_NO_REMOVAL_DUE            23 ///< No mill has earned a removal.
#define DSK_REFUSAL_OWN_MAN                   24 ///< A player cannot remove their own man.
#define DSK_REFUSAL_MAN_IN_MILL               25 ///< The man stands in a mill.
#define DSK_REFUSAL_BARRED_MILL               26 ///< A mill broken last turn cannot be completed yet.
#define DSK_REFUSAL_SHEEP_CANNOT_GO_BACK      40 ///< A sheep never goes back.
#define DSK_REFUSAL_SHEEP_CANNOT_JUMP         41 ///< A sheep never jumps.
#define DSK_REFUSAL_NO_SHEEP_TO_JUMP          42 ///< A wolf jumps only over a sheep.
#define DSK_REFUSAL_JUMP_COMPULSORY           43 ///< A jump is possible, so it must be made.
#define DSK_REFUSAL_CHAIN_IN_PROGRESS         44 ///< The jumping wolf must go on, or stop.
#define DSK_REFUSAL_NO_CHAIN                  45 ///< There is no chain of jumps to stop.
#define DSK_REFUSAL_RETURN_DUE                46 ///< A wolf must come back first.
#define DSK_REFUSAL_NO_RETURN_DUE             47 ///< No wolf is due to come back.
#define DSK_REFUSAL_NOT_STRAIGHT              60 ///< The two squares are not in a straight line.
#define DSK_REFUSAL_MARCH_TOO_LONG            61 ///< The march has fewer squares left.
#define DSK_REFUSAL_ALREADY_MARCHED           62 ///< The hunter has already moved in this march.
#define DSK_REFUSAL_PATH_BLOCKED              63 ///< A figure stands in the way.
#define DSK_REFUSAL_HUNTER_IN_DEN             64 ///< No hunter may enter the den.
#define DSK_REFUSAL_FOREIGN_CAMP              65 ///< No hunter may enter another player's live camp.
#define DSK_REFUSAL_MARCH_CANNOT_BE_COMPLETED 66 ///< The rest of the march would be impossible.
#define DSK_REFUSAL_MARCH_IN_PROGRESS         67 ///< The march must be finished first.
#define DSK_REFUSAL_MARCH_POSSIBLE            68 ///< A player who can march may not pass.
#define DSK_REFUSAL_PREDATOR_MOVE_DUE         69 ///< A predator must be moved first.
#define DSK_REFUSAL_NO_PREDATOR_MOVE_DUE      70 ///< A predator moves only after a march and a throw.
#define DSK_REFUSAL_NO_PREDATOR               71 ///< No predator stands on the square.
#define DSK_REFUSAL_NOT_AS_THROWN             72 ///< The die sends the predator another way.
#define DSK_REFUSAL_PREDATOR_CAN_MOVE         73 ///< A predator that can move as thrown does not go back to the den.
#define DSK_REFUSAL_PREDATOR_IN_DEN           74 ///< A predator in the den may not be shot.
#define DSK_REFUSAL_OUT_OF_RANGE              75 ///< A shot carries six squares at most.
#define DSK_REFUSAL_OUT_OF_TURN               80 ///< It is another player's turn.
#define DSK_REFUSAL_STALE_REVISION            81 ///< The request names another revision than the current one.
#define DSK_REFUSAL_THROW_CHOSEN              82 ///< Nobody chooses a throw: the move is roll.
#define DSK_REFUSAL_NO_OFFER                  83 ///< There is no offer to answer.
#define DSK_REFUSAL_OFFER_OPEN                84 ///< Another offer is still waiting for an answer.
#define DSK_REFUSAL_ALREADY_AGREED            85 ///< The player has already agreed to the offer.
#define DSK_REFUSAL_TOO_MANY_OFFERS           86 ///< The player has made as many offers as a game allows.
#define DSK_REFUSAL_NOTHING_TO_TAKE_BACK      87 ///< The player has no move to take back.
#define DSK_REFUSAL_CONCESSION_STANDS         88 ///< A resignation or a loss on time cannot be taken back.
#define DSK_REFUSAL_CANNOT_MOVE               89 ///< The piece has no move now.

/// The set of every `dsk_event_kind`, for `dsk_code_name`.
#define DSK_CODES_EVENT_KIND 5

#define DSK_EVENT_KIND_PUT      1 ///< A piece appears on a square.
#define DSK_EVENT_KIND_MOVE     2 ///< A piece goes from one square to another.
#define DSK_EVENT_KIND_REMOVE   3 ///< A piece leaves the board.
#define DSK_EVENT_KIND_COUNTER  4 ///< A counter takes a new value.
#define DSK_EVENT_KIND_NOTE     5 ///< Something worth telling happens, and nothing moves.

/// The set of every `dsk_cause`, for `dsk_code_name`.
#define DSK_CODES_CAUSE 6

#define DSK_CAUSE_GAME_OVER          1 ///< The game ends.
#define DSK_CAUSE_ROLLED             2 ///< A die is thrown.
#define DSK_CAUSE_EATEN              3 ///< A sheep or a hunter is eaten.
#define DSK_CAUSE_RESIGNED           4 ///< A player resigns.
#define DSK_CAUSE_TIMED_OUT          5 ///< A player runs out of time.
#define DSK_CAUSE_AGREED             6 ///< The players agree a draw.
#define DSK_CAUSE_OFFERED            7 ///< A player offers a draw, or asks to take back a turn.
#define DSK_CAUSE_ACCEPTED           8 ///< A player agrees to an offer.
#define DSK_CAUSE_DECLINED           9 ///< An offer is declined or withdrawn, or lapses.
#define DSK_CAUSE_TAKEN_BACK        10 ///< Moves are taken back.
#define DSK_CAUSE_RESEATED          11 ///< Other players take the seats.
#define DSK_CAUSE_PLACED            20 ///< A man is placed.
#define DSK_CAUSE_SLID              21 ///< A man slides to a neighbour.
#define DSK_CAUSE_FLEW              22 ///< A man flies.
#define DSK_CAUSE_MILL_FORMED       23 ///< A mill is completed.
#define DSK_CAUSE_MILL_BARRED       24 ///< A mill is broken, and barred for a turn.
#define DSK_CAUSE_NOTHING_TO_REMOVE 25 ///< A mill earns nothing, as no man may be taken.
#define DSK_CAUSE_REMOVED           26 ///< A man is removed after a mill.
#define DSK_CAUSE_STEPPED           40 ///< A sheep or a wolf steps.
#define DSK_CAUSE_JUMPED            41 ///< A wolf jumps.
#define DSK_CAUSE_HUFFED            42 ///< A wolf leaves for missing a jump.
#define DSK_CAUSE_RETURNED          43 ///< A wolf comes back.
#define DSK_CAUSE_MARCHED           60 ///< A hunter marches.
#define DSK_CAUSE_PASSED            61 ///< A player cannot march.
#define DSK_CAUSE_PROWLED           62 ///< A predator moves as thrown.
#define DSK_CAUSE_BACK_TO_DEN       63 ///< A predator goes back to the den from the edge.
#define DSK_CAUSE_TRAPPED           64 ///< A predator is trapped in a camp.
#define DSK_CAUSE_FIRED             65 ///< A shot is paid for and aimed.
#define DSK_CAUSE_PREDATOR_SHOT     66 ///< A shot hits a predator.
#define DSK_CAUSE_HUNTER_SHOT       67 ///< A shot hits a hunter.
#define DSK_CAUSE_FINED             68 ///< The shooter pays for hitting a hunter.
#define DSK_CAUSE_MISSED            69 ///< A shot hits nothing.
#define DSK_CAUSE_LEFT_GAME         70 ///< A player with no coins, or one who resigned, leaves the game.

/// The set of every `dsk_piece_kind`, for `dsk_code_name`.
#define DSK_CODES_PIECE_KIND 7

#define DSK_PIECE_KIND_MAN       1 ///< A man in Mill.
#define DSK_PIECE_KIND_SHEEP     2 ///< A sheep.
#define DSK_PIECE_KIND_WOLF      3 ///< A wolf.
#define DSK_PIECE_KIND_HUNTER    4 ///< A hunter.
#define DSK_PIECE_KIND_PREDATOR  5 ///< A predator, which belongs to nobody.

/// The set of every `dsk_counter_kind`, for `dsk_code_name`.
#define DSK_CODES_COUNTER_KIND 8

#define DSK_COUNTER_KIND_HAND       1 ///< Men still to be placed.
#define DSK_COUNTER_KIND_EATEN      2 ///< Sheep that have been eaten.
#define DSK_COUNTER_KIND_OUT        3 ///< Wolves that are off the board.
#define DSK_COUNTER_KIND_COINS      4 ///< A player's coins.
#define DSK_COUNTER_KIND_PREDATORS  5 ///< Predators that a player has gained.
#define DSK_COUNTER_KIND_BANK       6 ///< Coins in the bank.

/// The set of every `dsk_zone_kind`, for `dsk_code_name`.
#define DSK_CODES_ZONE_KIND 9

#define DSK_ZONE_KIND_FOLD  1 ///< The points that the sheep must fill.
#define DSK_ZONE_KIND_DEN   2 ///< The predators' home.
#define DSK_ZONE_KIND_CAMP  3 ///< A corner where hunters start and predators are trapped.
#define DSK_ZONE_KIND_EDGE  4 ///< A side of the board, with the number that sends predators to it.

/// The set of every `dsk_board_style`, for `dsk_code_name`.
#define DSK_CODES_BOARD_STYLE 10

#define DSK_BOARD_STYLE_POINTS  1 ///< Pieces stand on points that are joined by lines.
#define DSK_BOARD_STYLE_CELLS   2 ///< Pieces stand in the cells of a grid.

/// The set of every `dsk_subject`, for `dsk_code_name`.
#define DSK_CODES_SUBJECT 11

#define DSK_SUBJECT_SPEC      1 ///< A game's name and options.
#define DSK_SUBJECT_POSITION  2 ///< Position text.
#define DSK_SUBJECT_MOVE      3 ///< Move text.
#define DSK_SUBJECT_SQUARE    4 ///< A square's name.
#define DSK_SUBJECT_RECORD    5 ///< A saved game, as text or JSON.

/// The set of every `dsk_game_value`, for `dsk_code_name`.
#define DSK_CODES_GAME_VALUE 12

#define DSK_GAME_VALUE_WIN   1 ///< The player can force a win.
#define DSK_GAME_VALUE_DRAW  2 ///< Neither player can force a win.
#define DSK_GAME_VALUE_LOSS  3 ///< The opponent can force a win.

/// The set of every `dsk_highlight_kind`, for `dsk_code_name`.
#define DSK_CODES_HIGHLIGHT_KIND 13

#define DSK_HIGHLIGHT_KIND_MILL         1 ///< A mill that has just been closed.
#define DSK_HIGHLIGHT_KIND_BARRED_MILL  2 ///< A mill that its owner may not complete on the next turn.
#define DSK_HIGHLIGHT_KIND_MUST_JUMP    3 ///< The wolves that can jump, one of which must.
#define DSK_HIGHLIGHT_KIND_MARCHED      4 ///< The hunters that have already moved in this march.
#define DSK_HIGHLIGHT_KIND_SHOT         5 ///< The hunter and the target of a shot whose die is due.

/// The set of every `dsk_offer`, for `dsk_code_name`.
#define DSK_CODES_OFFER 14

#define DSK_OFFER_DRAW       1 ///< To end the game as a draw.
#define DSK_OFFER_TAKE_BACK  2 ///< To take back the player's latest turn, with all that followed.

#ifdef __cplusplus
}
#endif

#endif
