"""The command in Czech. "Hra" is a set of rules, and "partie" is one game that is played."""

# Without accents, as they are compared.
WORDS = {
    "a": "yes",
    "ano": "yes",
    "deska": "board",
    "ja": "me",
    "konec": "quit",
    "napoveda": "help",
    "pomoc": "help",
    "pravidla": "rules",
    "rada": "hint",
    "remiza": "draw",
    "reseni": "solution",
    "tahy": "moves",
    "ty": "you",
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
  deskovky puzzles mill --sheet puzzles.html
  deskovky match mill bot3 bot2
  deskovky solve mill --up-to 4    makes the computer perfect in endgames""": """příklady:
  deskovky play mlýn já počítač    partie proti počítači
  deskovky play ovčinec            dva lidé u jednoho terminálu
  deskovky show partie.pgn --svg deska.svg
  deskovky review partie.pgn       označí chyby
  deskovky puzzles mlýn --sheet úlohy.html
  deskovky match mlýn bot3 bot2
  deskovky solve mlýn --up-to 4    počítač pak hraje koncovky bezchybně""",
    "No such file or directory": "takový soubor ani složka neexistuje",
    "Permission denied": "chybí oprávnění",
    "Is a directory": "je to složka",
    "No space left on device": "na disku není místo",
    "{whole}.{tenths}%": "{whole},{tenths} %",
    "the locale's by default": "jazyk; výchozí je jazyk systému",
    "{message} (see {command} --help)": "{message} (viz {command} --help)",
    "Mill, Sheepfold and Wild Kingdom.\n\ncommands:\n": (
        "Mlýn, Ovčinec a Království divočiny.\n\npříkazy:\n"
    ),
    "deskovky COMMAND [--help] ...": "deskovky PŘÍKAZ [--help] ...",
    "show the release": "vypíše číslo verze",
    "List the games and their options.": "Vypíše hry a jejich volby.",
    "list only this one": "vypíše jen tuto hru",
    'Options follow the name: deskovky play "wild-kingdom(players=3,size=9)"': (
        'Volby se píšou za název hry: deskovky play "wild-kingdom(players=3,size=9)"'
    ),
    "{first} to {last}": "{first} až {last}",
    "expected a player from bot0 to bot5, found {name!r}": (
        "v zápase hrají jen bot0 až bot5, ne {name!r}"
    ),
    """Play at this terminal, against people or the computer.

Name the players in turn order. The computer is bot, or bot0 to bot5 for a
level. Any other name is a person, as is everybody by default.

  deskovky play mill me bot
  deskovky play sheepfold bot5 me
  deskovky play "wild-kingdom(size=9)" me you bot bot
  deskovky play mill-1.pgn
  deskovky play mill --puzzles

The game is saved after every move, and playing the saved file resumes it.
Playing a file of puzzles sets them one after another.
""": """Spustí partii v tomto terminálu, proti lidem nebo proti počítači.

Hráče uveďte v pořadí, v jakém táhnou. Místo jména můžete napsat počítač,
nebo bot0 až bot5 podle úrovně. Když jména neuvedete, hrají jen lidé.

  deskovky play mlýn já počítač
  deskovky play ovčinec bot5 já
  deskovky play "wild-kingdom(size=9)" já ty počítač počítač
  deskovky play mill-1.pgn
  deskovky play mlýn --puzzles

Partie se ukládá po každém tahu. Později ji dohrajete z uloženého souboru.
Ze souboru s úlohami dostanete jednu úlohu po druhé.
""",
    "such as mill, or a file to resume": "hra, například mlýn, nebo soubor s rozehranou partií",
    "a name, or {bots}": "jméno, nebo {bots}",
    "a new file for the game": "ukládá partii do tohoto nového souboru",
    "start from this position": "začne z této pozice",
    "fixes the dice and the computer": "stejné číslo dá stejné hody i tahy počítače",
    "a bot's time for a move": "čas počítače na jeden tah",
    "type the throws of a real die": "házíte vlastní kostkou a zadáváte, co padlo",
    "--position is for a new game, not for a saved one": (
        "volba --position platí pro novou partii, ne pro uloženou"
    ),
    "{title} needs {players} players ({order})": "hra {title} je pro {players} hráče ({order})",
    "--seconds must be a positive number": "hodnota --seconds musí být kladné číslo",
    "--{name} must be at least {least}": "hodnota --{name} musí být nejméně {least}",
    "{path} exists already": "soubor {path} už existuje",
    "The game could not be saved: {cause}.": "Partii se nepodařilo uložit: {cause}.",
    "See the game again with: deskovky show {file}": (
        "Partii si můžete prohlédnout příkazem: deskovky show {file}"
    ),
    "Resume the game with: deskovky play {file}": (
        "V partii můžete pokračovat příkazem: deskovky play {file}"
    ),
    "{path} was changed by another program, and is left alone.": (
        "Soubor {path} mezitím změnil jiný program, proto se nepřepíše."
    ),
    "The game is now saved in {path}.": "Partie se teď ukládá do souboru {path}.",
    "the game could not be saved anywhere, so its record is printed above": (
        "partii se nepodařilo nikam uložit, proto je její záznam vypsaný výše"
    ),
    """Play computer players against each other, and score the first.

Each opening is played from every seat. With two players in a game of more seats,
the second takes all the others.
""": """Sehraje zápas počítačových hráčů a vypíše úspěšnost prvního z nich.

Každé zahájení si hráči zahrají za všechny strany. Zadáte-li dva hráče a stran
je více, hraje druhý z nich za všechny zbývající.
""",
    'the game, such as mill or "wild-kingdom(size=9)"': (
        'hra, například mlýn nebo "wild-kingdom(size=9)"'
    ),
    "bot0 to bot5, two or more": "bot0 až bot5, nejméně dva",
    "100 by default": "počet partií; výchozí je 100",
    "the time for each move": "čas na každý tah",
    "the search nodes for each move": "počet prohledaných pozic na každý tah",
    "makes the match repeatable": "se stejným číslem proběhne zápas stejně",
    "games at once; 0 is one a core": "kolik partií běží současně; 0 znamená jednu na každé jádro",
    "a new file for the games": "zapíše partie do nového souboru",
    "{spec}, {n} games, seed {seed}": "{spec}, počet partií: {n}, --seed {seed}",
    "By seat: ": "Úspěšnost stran: ",
    """Check a file of saved games, and print them, convert them or draw one.

It reads text records, JSON, exports of Sanmill and PlayOK, and bare lists of moves.
""": """Zkontroluje uložené partie a vypíše je, převede, nebo jednu nakreslí.

Čte textové záznamy, JSON, exporty ze Sanmillu a PlayOK i holé seznamy tahů.
""",
    "the file, or - for standard input": "soubor, nebo - pro standardní vstup",
    "the game, for a record that does not name it": "hra, pokud ji záznam neuvádí",
    "only the N-th game, from 1": "jen N-tá partie, počítáno od 1",
    "only the first N moves": "jen prvních N tahů",
    "draw the board into FILE; - prints it": "nakreslí desku do souboru; - je standardní výstup",
    "print clean text records": "vypíše partie jako textové záznamy",
    "print JSON, a game to a line": "vypíše JSON, každou partii na jeden řádek",
    "there is no game {number}: they are counted from 1": (
        "partie číslo {number} neexistuje: číslují se od 1"
    ),
    "{file} holds more than one game: choose one with --game": (
        "soubor {file} obsahuje více partií: jednu vyberte volbou --game"
    ),
    "{file} has no game {number}": "v souboru {file} není partie číslo {number}",
    "{file} has no game in it": "v souboru {file} není žádná partie",
    "--moves must be from 0 to {most}, not {given}": (
        "hodnota --moves musí být od 0 do {most}, ne {given}"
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
    "Going on without tables: {why}. Run deskovky solve again.": (
        "Pokračuje se bez tabulek: {why}. Znovu je spočítá příkaz deskovky solve."
    ),
    "Going on without the damaged table {name}. Run deskovky solve again.": (
        "Tabulka {name} je poškozená, pokračuje se bez ní. Znovu ji spočítá příkaz deskovky solve."
    ),
    "Declared result: {result}": "Zapsaný výsledek: {result}",
    "Game: {spec}": "Hra: {spec}",
    " (guessed)": " (odhad)",
    """Type a move, or its squares such as d2 d3, or:
  moves [SQUARE]  list the legal moves
  hint            ask the computer for a move and its reason
  undo            take back a turn
  resign          give up the game
  draw            offer a draw
  board           show the board again
  rules           show the rules in brief
  save FILE       write a copy (also as .json or .svg)
  quit            leave; the game is saved after every move""": """\
Napište tah nebo jeho pole, například d2 d3, anebo příkaz:
  tahy [POLE]    vypíše možné tahy
  rada           poradí tah a řekne proč
  zpět           vezme tah zpět
  vzdát se       vzdá partii
  remíza         nabídne remízu
  deska          znovu ukáže desku
  pravidla       stručně vysvětlí pravidla
  uložit SOUBOR  uloží kopii partie (i jako .json nebo .svg)
  konec          ukončí program; partie se ukládá po každém tahu""",
    "computer, {level}": "počítač, {level}",
    "Type a move, or help.": "Napište tah, nebo slovo nápověda.",
    "undo, save or quit> ": "zpět, uložit nebo konec> ",
    "{name}'s die> ": "{name} – co padlo na kostce> ",
    "{question} [y/N] ": "{question} [a/N] ",
    "There is no move with {at}.": "Z pole {at} ani na ně teď žádný tah nevede.",
    "There is no move.": "Teď není možný žádný tah.",
    "{name}, do you accept?": "{name}: souhlasíte?",
    "{name} is no file name": "{name} není platný název souboru",
    "{path} exists already. Replace it?": "Soubor {path} už existuje. Chcete ho přepsat?",
    "cannot save to {cause}": "nepodařilo se uložit soubor {cause}",
    "  Saved to {path}.": "  Uloženo do souboru {path}.",
    "Play it anyway?": "Chcete tento tah přesto zahrát?",
    "Not played. You can play:": "Tah nebyl zahrán. Můžete hrát:",
    "type where the piece on {at} should go too": "napište také, kam má figurka z {at} táhnout",
    "{first} against {others}: ": "{first} proti {others}: ",
    "{score} (95% interval {low} to {high}): ": (
        "{score} (95% interval spolehlivosti {low} až {high}): "
    ),
    "{wins} won, {draws} drawn, {losses} lost": "výhry {wins}, remízy {draws}, prohry {losses}",
    ", {games} truncated": ", nedohrané {games}",
    "--jobs must be at most {most}": "hodnota --jobs smí být nejvýše {most}",
    "a worker process was killed": "jeden z procesů, které hrály partie, byl ukončen zvenčí",
    """Go through saved games, and mark their mistakes and missed wins.

It prints each record with the marks, their reasons and the better lines.

  deskovky review game.pgn
  deskovky review game.pgn --seconds 1 --svg graph.svg > reviewed.pgn
""": """Projde uložené partie a označí v nich chyby a promarněné výhry.

Vypíše záznam každé partie a u každé chyby uvede důvod a lepší pokračování.

  deskovky review partie.pgn
  deskovky review partie.pgn --seconds 1 --svg graf.svg > rozbor.pgn
""",
    "draw the evaluation into FILE, or - to print only that": (
        "nakreslí graf hodnocení do souboru; s - vypíše jen graf"
    ),
    """Make puzzles: positions with exactly one winning move.

They come from games that the computer plays, or from a file of your own games.
It prints them as records with the solution, unless you name files for them.

  deskovky puzzles mill --save puzzles.pgn --sheet puzzles.html
  deskovky puzzles club.pgn --shortest 2 --longest 3
  deskovky play puzzles.pgn
""": """Sestaví úlohy: pozice, ve kterých vyhrává jediný tah.

Hledá je v partiích, které sehraje počítač, nebo v souboru s vašimi partiemi.
Když pro ně neurčíte soubory, vypíše je jako záznamy s řešením.

  deskovky puzzles mlýn --save úlohy.pgn --sheet úlohy.html
  deskovky puzzles kroužek.pgn --shortest 2 --longest 3
  deskovky play úlohy.pgn
""",
    "such as mill, or a file of games": "hra, například mlýn, nebo soubor s partiemi",
    "12 by default": "počet úloh; výchozí je 12",
    "the winner's fewest turns; 1 by default": "nejmenší počet tahů vítěze; výchozí je 1",
    "the winner's most turns; 8 by default": "největší počet tahů vítěze; výchozí je 8",
    "gives the same puzzles again": "stejné číslo dá stejné úlohy",
    "a new file for the records": "zapíše úlohy do nového souboru",
    "an HTML page to print": "vytvoří stránku HTML k vytištění",
    "Solve the puzzles with: deskovky play {file}": (
        "Úlohy můžete řešit příkazem: deskovky play {file}"
    ),
    "To print the puzzles, open {file} in a browser.": (
        "Úlohy vytisknete, když soubor {file} otevřete v prohlížeči."
    ),
    "found only {found} of {count}": "požadovaný počet úloh je {count}, nalezeno jen {found}",
    "--shortest must be at most {most}": "hodnota --shortest smí být nejvýše {most}",
    "the file has no puzzle of that length": "v souboru není žádná úloha této délky",
    "the sheet is an HTML page, so its name must end in .html": (
        "list s úlohami je stránka HTML, proto musí jeho název končit na .html"
    ),
    "the sheet would replace {path}, which is not a sheet": (
        "list s úlohami by přepsal soubor {path}, který obsahuje něco jiného"
    ),
    "solve puzzles instead": "místo partie zadá úlohy",
    "puzzles take no players, --save, --position, --seconds or --own-dice": (
        "u úloh se neuvádějí hráči ani volby --save, --position, --seconds a --own-dice"
    ),
    """Type the winning move, or:
  hint      get a clue
  solution  see the solution, and go on
  rules     show the rules in brief
  quit      leave""": """Napište vyhrávající tah, anebo příkaz:
  rada      trochu napoví
  řešení    ukáže řešení a přejde k další úloze
  pravidla  stručně vysvětlí pravidla
  konec     ukončí program""",
    "In each position exactly one move wins. Type it, or help.": (
        "V každé pozici vyhrává jediný tah. Napište ho, nebo slovo nápověda."
    ),
    "Puzzle {n} of {all}: {title}": "Úloha {n}/{all}: {title}",
    "Solved at the first try: {n} of {all}.": "Vyřešeno na první pokus: {n}/{all}.",
    "Look at the piece on {at}.": "Podívejte se na figurku na {at}.",
    "Look at rank {rank}.": "Podívejte se na {rank}. řadu.",
    "You need not move a piece.": "Nemusíte pohnout žádnou figurkou.",
    "The whole win: {moves}": "Celá cesta k výhře: {moves}",
    "tables that solve made": "složka s tabulkami, které spočítal příkaz solve",
    "the tables in {folder} are for {theirs}, not for {ours}": (
        "tabulky ve složce {folder} jsou pro {theirs}, ne pro {ours}"
    ),
    "Hints and bot5 use the tables in {folder}.": (
        "Počítač radí a na nejvyšší úrovni hraje podle tabulek ve složce {folder}."
    ),
    """Solve Mill or Sheepfold, so that bot5 wins whatever is proved to be won.

The tables go into your cache folder, where play, review and hints find them.
A build that was stopped goes on from its last finished part.

  deskovky solve mill --up-to 4
  deskovky solve nine-mens-morris
  deskovky solve sheepfold --verify
""": """Vyřeší Mlýn nebo Ovčinec, aby bot5 vyhrál každou prokazatelně vyhranou pozici.

Tabulky se uloží do vaší mezipaměti, kde je najdou příkazy play a review.
Přerušený výpočet pokračuje od poslední hotové části.

  deskovky solve mlýn --up-to 4
  deskovky solve mlýn
  deskovky solve ovčinec --verify
""",
    "the rules, such as mill or nine-mens-morris": "pravidla, například mlýn nebo nine-mens-morris",
    "only up to N men a side, or N sheep": "jen koncovky s nejvýše N figurkami jedné strany",
    "keep the tables here, not in the cache": "uloží tabulky do této složky místo mezipaměti",
    "one a core by default": "počet vláken; výchozí je jedno na jádro",
    "test the tables": "ověří tabulky; počítá je, jen když chybějí",
    "Tables of {spec} in {folder}": "Tabulky pro {spec} ve složce {folder}",
    "They need about {memory} MB of memory and {disk} MB of disk.": (
        "Výpočet potřebuje asi {memory} MB paměti a {disk} MB na disku."
    ),
    "Solved: every endgame with up to {men} men a side.": (
        "Vyřešeny jsou všechny koncovky s nejvýše {men} figurkami na každé straně."
    ),
    "The tables reach up to {sheep} sheep.": "Tabulky pokrývají pozice s nejvýše {sheep} ovcemi.",
    "One strategy of the sheep has won against every reply.": (
        "Jedna strategie ovcí vyhrála proti každé odpovědi vlků."
    ),
    "Testing positions against their successors.": (
        "Ověřuje se, zda hodnota pozic odpovídá tahům, které z nich vedou."
    ),
    "Positions tested: {count}. All agree.": "Počet ověřených pozic: {count}. Všechny souhlasí.",
    "The tables do not prove the value of the start.": "Výsledek výchozí pozice z tabulek neplyne.",
    "The winner with best play: {name}.": "Vítěz při bezchybné hře: {name}.",
    "With best play the game is a draw.": "Při bezchybné hře končí partie remízou.",
    "First moves that are proved to keep the draw:": "První tahy, které remízu prokazatelně drží:",
    "Replies to {move}:": "Odpovědi na {move}:",
    "all {count}": "všechny ({count})",
}
