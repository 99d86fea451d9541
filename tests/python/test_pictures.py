"""SVG pictures."""

from xml.etree import ElementTree

import pytest
from support import SPECS, played, random_game

import deskovky

SVG = "{http://www.w3.org/2000/svg}"
TAGS = {"svg", "title", "rect", "path", "circle", "ellipse", "g", "text"}


@pytest.mark.parametrize("spec", [*SPECS, "wild-kingdom(size=17)"])
def test_every_picture_is_plain_well_formed_svg(spec):
    for game in random_game(spec, seed=2, moves=150):
        root = ElementTree.fromstring(game._repr_svg_())
        assert {element.tag.removeprefix(SVG) for element in root.iter()} <= TAGS


def test_a_users_text_stays_text():
    attack = "</text><script>alert('x')</script>&"
    svg = played("mill").svg(names=[attack, "\0\ud800\uffff"], caption=attack)
    root = ElementTree.fromstring(svg)
    assert root.find(f"{SVG}title").text == attack
    assert root.find(f".//{SVG}script") is None


def test_an_arrow_is_a_move_its_text_or_two_squares():
    game = played("sheepfold")
    squares = {square.name: square for square in game.board.squares}
    arrows = [game.parse_move("d4-d5"), "d4-d5", ("d4", "d5"), [squares["d4"], squares["d5"]]]
    pictures = {game.svg(arrows=[arrow]) for arrow in arrows}
    assert len(pictures) == 1
    assert game.svg() not in pictures
    assert game.svg(arrows=["@d5"]) == game.svg(marks={"d5"})


@pytest.mark.parametrize(
    ("options", "error", "cause"),
    [
        ({"marks": ["a1"]}, deskovky.Error, "no square a1"),
        ({"marks": "d4"}, TypeError, "must be a list"),
        ({"arrows": ["stop"]}, deskovky.Error, "no square to point at"),
        ({"width": -1}, deskovky.Error, "width must be"),
        ({"names": ["A"]}, deskovky.Error, "names must"),
    ],
)
def test_wrong_options_are_named(options, error, cause):
    with pytest.raises(error, match=cause):
        played("sheepfold").svg(**options)
