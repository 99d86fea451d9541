"""Two bots play a short game, which is told in words, saved and loaded."""

import deskovky

game = deskovky.Game("wild-kingdom", size=9, coins=3, seed=1)
bot = deskovky.Bot(level=3, seed=1)
while game.outcome is None:
    if game.is_chance:
        game.roll()
    else:
        game.play(bot.choose(game))
    for event in game.last_events:
        print(event)

print(deskovky.Game.from_record(game.record()))
