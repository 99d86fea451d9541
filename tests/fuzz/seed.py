"""Fill `corpus` with valid inputs from the test data, for the fuzzers to start from."""

import json
from pathlib import Path

FUZZ = Path(__file__).parent
DATA = FUZZ.parent / "data"


def rows(name: str) -> list[dict[str, str]]:
    return [json.loads(line) for line in (DATA / name).read_text("utf-8").splitlines()]


games = [(row["spec"], row["moves"].split()[:80]) for row in rows("games.jsonl")]
records = [path.read_text("utf-8", "replace") for path in (DATA / "records").rglob("*.*")]
corpus = {
    "spec": [spec for spec, _ in games],
    "position": [f"{row['spec']}\n{row['position']}" for row in rows("steps.jsonl")],
    "move": ["\n".join([spec, *moves]) for spec, moves in games],
    "record": [
        *records,
        *(f'[Variant "{spec}"]\n{{a}} 1. {" ".join(moves)} (d2) *' for spec, moves in games),
        '[FEN "O*@*****/*O*****@/****O**@ b m s 3 0 3 0 0 0 1"]\n1... e4-e5',
    ],
    "json": [
        *(text for text in records if text.startswith("{")),
        *(
            json.dumps({"format": "deskovky", "version": 1, "spec": spec, "moves": moves[:20]})
            for spec, moves in games
        ),
    ],
}
for target, inputs in corpus.items():
    (FUZZ / "corpus" / target).mkdir(parents=True, exist_ok=True)
    for index, text in enumerate(inputs):
        (FUZZ / "corpus" / target / f"seed-{index}").write_bytes(text.encode())
