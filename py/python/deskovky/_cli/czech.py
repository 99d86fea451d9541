"""The command in Czech. A player's name stands alone, so it needs no case, gender or number."""

# Without accents, as they are compared.
WORDS = {
    "a": "yes",
    "ano": "yes",
    "deska": "board",
    "konec": "quit",
    "napoveda": "help",
    "rada": "hint",
    "remiza": "draw",
    "tahy": "moves",
    "ulozit": "save",
    "vzdat": "resign",
    "zpet": "undo",
}

SENTENCES = {
    """examples:
  deskovky play mill me bot        a game against the computer
  deskovky play sheepfold          two people at one terminal
  deskovky show game.pgn --svg game.svg
  deskovky review game.pgn         marks the mistakes
  deskovky match mill bot3 bot2
  deskovky solve mill --up-to 4    makes the computer perfect in endgames""": """příklady:
  deskovky play mlýn já bot        hra proti počítači
  deskovky play ovčinec            dva lidé u jednoho terminálu
  deskovky show hra.pgn --svg hra.svg
  deskovky review hra.pgn          označí chyby
  deskovky match mlýn bot3 bot2
  deskovky solve mlýn --up-to 4    počítač pak hraje koncovky bezchybně""",
    "No such file or directory": "takový soubor ani složka neexistuje",
    "Permission denied": "chybí oprávnění",
    "Is a directory": "je to složka",
    "No space left on device": "na disku není místo",
    "{whole}.{tenths}%": "{whole},{tenths} %",
    "by default, that of the locale": "jazyk; výchozí určuje národní prostředí",
    "{message} (see {command} --help)": "{message} (viz {command} --help)",
    "Mill, Sheepfold and Wild Kingdom.\n\ncommands:\n": (
        "Mlýn, Ovčinec a Království divočiny.\n\npříkazy:\n"
    ),
    "deskovky COMMAND [--help] ...": "deskovky PŘÍKAZ [--help] ...",
    "show the release": "vypíše číslo verze",
    "Table": "Stůl",
    "List the games and their options.": "Vypíše hry a jejich volby.",
    "list only this one": "vypíše jen tuto",
    'Options follow the name: deskovky play "wild-kingdom(players=3,size=9)"': (
        'Volby se píší za název: deskovky play "wild-kingdom(players=3,size=9)"'
    ),
    "{first} to {last}": "{first} až {last}",
    "expected a player from bot1 to bot5, found {name!r}": (
        "místo {name!r} má být hráč bot1 až bot5"
    ),
    """Play at this terminal, against people or the computer.

Name the players in turn order. bot1 to bot5 are the computer, from the weakest
up, and bot is bot3. Any other name is a person, as is everybody by default.

  deskovky play mill me bot
  deskovky play sheepfold bot5 me
  deskovky play "wild-kingdom(size=9)" me you bot bot
  deskovky play mill-1.pgn

The game is saved after every move, and playing the saved file resumes it.
""": """Hra v tomto terminálu, proti lidem nebo proti počítači.

Hráče vyjmenujte v pořadí tahů. bot1 až bot5 je počítač, od nejslabšího,
a bot znamená bot3. Každé jiné jméno je člověk. Bez jmen hrají jen lidé.

  deskovky play mlýn já bot
  deskovky play ovčinec bot5 já
  deskovky play "wild-kingdom(size=9)" já ty bot bot
  deskovky play mill-1.pgn

Partie se ukládá po každém tahu. Zadáte-li uložený soubor, budete v ní pokračovat.
""",
    "a spec such as mill, or a saved game to resume": (
        "hra, například mlýn, nebo soubor s rozehranou partií"
    ),
    "a name or a bot": "jméno, nebo bot",
    "keep the game in this new file": "ukládá hru do tohoto nového souboru",
    "start from this position": "začne z této pozice",
    "fixes the dice and the computer": "určí hody kostkou i tahy počítače",
    "the computer's time for a move": "čas počítače na jeden tah",
    "type the throws of a real die": "hody skutečnou kostkou se zadávají ručně",
    "--position is for a new game, not for a saved one": (
        "--position platí pro novou hru, ne pro uloženou"
    ),
    "{spec} needs {players} players ({order}), not {given}": (
        "hru {spec} hrají {players} hráči ({order}), ne {given}"
    ),
    "--seconds must be a positive number, not {given}": (
        "--seconds musí být kladné číslo, ne {given}"
    ),
    "{path} exists already": "soubor {path} už existuje",
    "The game could not be saved: {cause}.": "Partii se nepodařilo uložit: {cause}.",
    "The game is saved. See it with: deskovky show {file}": (
        "Hra je uložena. Prohlédnete si ji příkazem: deskovky show {file}"
    ),
    "The game is saved. Resume it with: deskovky play {file}": (
        "Hra je uložena. Pokračovat můžete příkazem: deskovky play {file}"
    ),
    "{path} was changed by another program, and stays so.": (
        "Soubor {path} změnil jiný program, a proto zůstává, jak je."
    ),
    "The game is now saved in {path}.": "Partie se teď ukládá do souboru {path}.",
    "the game could not be saved anywhere, so its record is printed above": (
        "hru se nepodařilo nikam uložit, a tak je její záznam vypsán výše"
    ),
    """Play computer players against each other, and score the first.

Each opening is played from every seat. With two players in a game of more seats,
the second takes all the others.
""": """Zápas počítačových hráčů, se skóre prvního z nich.

Každé zahájení se hraje ze všech míst u stolu. Jsou-li hráči dva a míst více,
druhý obsadí všechna ostatní.
""",
    'the game, such as mill or "wild-kingdom(size=9)"': (
        'hra, například mlýn nebo "wild-kingdom(size=9)"'
    ),
    "bot1 to bot5, two or more": "bot1 až bot5, nejméně dva",
    "100 by default": "počet partií; výchozí je 100",
    "the time for each move": "čas na každý tah",
    "the search nodes for each move": "počet prohledaných pozic na každý tah",
    "makes the match repeatable": "zápas pak lze přesně zopakovat",
    "games at once; 0 is one a core": "kolik partií běží současně; 0 znamená jednu na jádro",
    "write the games to a new file": "zapíše partie do nového souboru",
    "{spec}, {games} games, seed {seed}": "{spec}, počet partií {games}, seed {seed}",
    "By seat: ": "Podle místa: ",
    """Check a file of saved games, and print them, convert them or draw one.

It reads text records, JSON, exports of Sanmill and PlayOK, and bare lists of moves.
""": """Zkontroluje soubor uložených her a vypíše je, převede je nebo jednu nakreslí.

Čte textové záznamy, JSON, exporty ze Sanmillu a PlayOK i holé seznamy tahů.
""",
    "the file, or - for standard input": "soubor, nebo - pro standardní vstup",
    "the game, for a record that does not name it": "hra, pokud ji záznam neuvádí",
    "only the N-th game, from 1": "jen N-tá partie, počítáno od 1",
    "only the first N moves": "jen prvních N tahů",
    "draw the board into FILE, or - to print it": (
        "nakreslí desku do souboru, nebo ji při - vypíše"
    ),
    "print clean text records": "vypíše čisté textové záznamy",
    "print JSON, a game to a line": "vypíše JSON, každou partii na jeden řádek",
    "there is no game {number}: they are counted from 1": (
        "partie {number} neexistuje: počítají se od 1"
    ),
    "--moves must be at least 0, not {given}": "--moves musí být nejméně 0, ne {given}",
    "{file} holds more than one game: choose one with --game": (
        "soubor {file} obsahuje více partií: jednu vyberte volbou --game"
    ),
    "{file} has no game {number}": "v souboru {file} není partie {number}",
    "{file} has no game in it": "v souboru {file} není žádná partie",
    "--moves must be from 0 to {most}, not {given}": (
        "--moves musí být od 0 do {most}, ne {given}"
    ),
    "the picture would replace {path}, which is not an SVG file": (
        "obrázek by přepsal soubor {path}, který není ve formátu SVG"
    ),
    "that of a file not in UTF-8, such as windows-1250": (
        "kódování souboru, který není v UTF-8, například windows-1250"
    ),
    "the moves fit several games ({games}): name one with --spec": (
        "tahy odpovídají několika hrám ({games}): jednu vyberte volbou --spec"
    ),
    "The moves also fit {games}. Name the game with --spec.": (
        "Tahy odpovídají i jiným hrám ({games}). Hru určíte volbou --spec."
    ),
    "--spec, --game and --encoding are for a saved game, not a new one": (
        "volby --spec, --game a --encoding platí pro uloženou partii, ne pro novou"
    ),
    "Going on without tables: {cause}. {cure}": "Pokračuje se bez tabulek: {cause}. {cure}",
    "Going on without the damaged table {name}. {cure}": (
        "Tabulka {name} je poškozená, pokračuje se bez ní. {cure}"
    ),
    "deskovky solve builds tables again.": "Tabulky znovu spočítá příkaz deskovky solve.",
    "Declared result: {result}": "Zapsaný výsledek: {result}",
    "Game: {spec}": "Hra: {spec}",
    " (guessed)": " (odhadnuto)",
    "The board is not finished, and the declared result is {result}.": (
        "Partie na desce neskončila a zapsaný výsledek je {result}."
    ),
    """Type a move, or its squares such as d2 d3, or:
  moves [SQUARE]  list the legal moves
  hint            ask the computer for a move
  undo            take back a turn
  resign          give up the game
  draw            offer a draw
  board           show the board again
  save [FILE]     write a copy (also as .json or .svg)
  quit            leave; the game is saved""": """\
Napište tah, nebo jeho pole, například d2 d3, anebo:
  tahy [POLE]      vypíše možné tahy
  rada             poradí tah
  zpět             vezme tah zpět
  vzdát            vzdá partii
  remíza           nabídne remízu
  deska            znovu ukáže desku
  uložit [SOUBOR]  uloží kopii partie (i jako .json či .svg)
  konec            ukončí program; partie zůstane uložená""",
    "Type a move, or help.": "Napište tah, nebo slovo nápověda.",
    "undo, save or quit> ": "zpět, uložit nebo konec> ",
    "{name}'s die> ": "{name}, kostka> ",
    "{question} [y/N] ": "{question} [a/N] ",
    "There is no move with {at}.": "S polem {at} není možný žádný tah.",
    "There is no move.": "Není možný žádný tah.",
    " It wins by force.": " Vede k jisté výhře.",
    " Best play beats every move, though.": " Proti nejlepší hře ale prohrává každý tah.",
    "  Try {move}.{verdict}": "  Zkuste {move}.{verdict}",
    "Taken back, and the game goes on.": "Vzato zpět, hra pokračuje.",
    "there is no move to undo": "není žádný tah, který by šlo vzít zpět",
    "Taken back: {moves}": "Vzato zpět: {moves}",
    "  {name} declined the draw.": "  {name}: nabídka remízy je odmítnuta.",
    "{name} offered a draw.": "{name}: nabídka remízy.",
    "{name}, do you accept?": "{name}: přijímáte ji?",
    "{name} is no file name": "{name} není platný název souboru",
    "{path} exists already.": "Soubor {path} už existuje.",
    "Replace it?": "Přepsat ho?",
    "cannot save to {cause}": "nelze uložit do {cause}",
    "  Saved to {path}.": "  Uloženo do {path}.",
    "Careful: {move} loses the wolf on {at}.": (
        "Pozor: po tahu {move} vlk na {at} vypadne ze hry."
    ),
    "Play it anyway?": "Přesto zahrát?",
    "Not played. The jumps are": "Tah se nehraje. Možné skoky:",
    "where to? The moves from {at} are {moves}": "kam? Z pole {at} vedou tahy {moves}",
    "{first} against {others}: ": "{first} proti {others}: ",
    "{score} (95% interval {low} to {high}): ": "{score} (95% interval {low} až {high}): ",
    "{wins} won, {draws} drawn, {losses} lost": "výhry {wins}, remízy {draws}, prohry {losses}",
    ", {games} truncated": ", nedohrané {games}",
    "--jobs must be from 0 to {most}, not {given}": "--jobs musí být od 0 do {most}, ne {given}",
    "a worker process was killed": "pracovní proces byl násilně ukončen",
    """Go through saved games, and mark their mistakes and missed wins.

It prints each record with the marks, and with the better line after each.

  deskovky review game.pgn
  deskovky review game.pgn --seconds 1 --svg graph.svg > reviewed.pgn
""": """Projde uložené partie a označí v nich chyby a promarněné výhry.

Každý záznam vypíše se značkami a za každou z nich uvede lepší pokračování.

  deskovky review hra.pgn
  deskovky review hra.pgn --seconds 1 --svg graf.svg > rozbor.pgn
""",
    "draw the evaluation into FILE, or - to print only that": (
        "nakreslí graf hodnocení do souboru, nebo při - vypíše jen ten"
    ),
    "use the tables that solve made there": "použije tabulky, které tam vytvořil příkaz solve",
    "the tables in {folder} are for {theirs}, not for {ours}": (
        "tabulky ve složce {folder} jsou pro {theirs}, ne pro {ours}"
    ),
    "Hints and bot5 use the tables in {folder}.": (
        "Rady a bot5 používají tabulky ve složce {folder}."
    ),
    """Solve Mill's endgames or the whole game, so that bot5 plays them perfectly.

The tables go into your cache folder, where play, review and hints find them.
A build that was stopped goes on from its last finished part.

  deskovky solve mill --up-to 4
  deskovky solve nine-mens-morris
  deskovky solve nine-mens-morris --verify
""": """Vyřeší koncovky Mlýna nebo celou hru, takže je bot5 hraje bezchybně.

Tabulky se uloží do vaší mezipaměti, kde je najdou play, review i rady.
Přerušený výpočet pokračuje od poslední hotové části.

  deskovky solve mlýn --up-to 4
  deskovky solve mlýn
  deskovky solve mlýn --verify
""",
    "the rules, such as mill or nine-mens-morris": "pravidla, například mlýn nebo nine-mens-morris",
    "only the endgames of up to N men a side": "jen koncovky s nejvýše N figurkami na každé straně",
    "keep the tables here, not in the cache": "uloží tabulky sem, a ne do mezipaměti",
    "one a core by default": "počet vláken; výchozí je jedno na jádro",
    "test the tables, and build any only if needed": "ověří tabulky; počítá je, jen když chybějí",
    "Tables of {spec} in {folder}": "Tabulky pro {spec} ve složce {folder}",
    "They need about {memory} MB of memory and {disk} MB of disk.": (
        "Potřebují asi {memory} MB paměti a {disk} MB na disku."
    ),
    "Solved: every endgame with up to {men} men a side.": (
        "Vyřešeny jsou všechny koncovky s nejvýše {men} figurkami na každé straně."
    ),
    "Testing positions against their successors.": (
        "Pozice se ověřují podle tahů, které z nich vedou."
    ),
    "Positions tested: {count}. All agree.": "Počet ověřených pozic: {count}. Všechny souhlasí.",
    "The tables do not prove the value of the start.": "Hodnotu výchozí pozice tabulky nedokazují.",
    "With best play the winner is {name}.": "Při nejlepší hře vyhrává {name}.",
    "With best play the game is a draw.": "Při nejlepší hře končí partie remízou.",
    "First moves that are proved to keep the draw:": "První tahy, které remízu prokazatelně drží:",
    "Replies to {move}:": "Odpovědi na {move}:",
    "all {count}": "všechny ({count})",
}
