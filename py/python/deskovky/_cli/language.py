"""The language that the command speaks.

Its own sentences stand in the code in English, inside `tr`, and each other language is one module
that maps them. A test keeps every such module complete. Games word their own sentences, and
those of argparse are translated in `locale`.
"""

from __future__ import annotations

import gettext
import locale
import os
import sys
import unicodedata
from pathlib import Path

from . import czech

SENTENCES: dict[str, dict[str, str]] = {"en": {}, "cs": czech.SENTENCES}

# What may be typed in place of an English word, whichever language is spoken.
WORDS = czech.WORDS

_spoken = "en"


def speak(tag: str | None) -> None:
    """Speak this language from now on, or with None that of the locale."""
    global _spoken
    wanted = [tag] if tag else [name[:2].lower() for name in _locales()]
    _spoken = next((it for it in wanted if it in SENTENCES), "en")
    # argparse asks gettext for its sentences, and gettext asks the environment for the language.
    os.environ["LANGUAGE"] = _spoken
    gettext.bindtextdomain("argparse", Path(__file__).with_name("locale"))
    gettext.textdomain("argparse")


def spoken() -> str:
    """The tag of the language."""
    return _spoken


def tr(sentence: str, /, **fields: object) -> str:
    """The sentence in the language, with its `{fields}` filled in."""
    return SENTENCES[_spoken].get(sentence, sentence).format(**fields)


def percent(share: float) -> str:
    """A share from 0 to 1, as the language writes it: `50.0%` or `50,0 %`."""
    whole, tenths = f"{100 * share:.1f}".split(".")
    return tr("{whole}.{tenths}%", whole=whole, tenths=tenths)


def in_english(word: str) -> str:
    """A typed word in lower case, or the English one that it stands for, with accents or not."""
    letters = unicodedata.normalize("NFD", word.lower())
    return WORDS.get("".join(c for c in letters if not unicodedata.combining(c)), word.lower())


def _locales() -> list[str]:
    """The user's locales, the preferred one first."""
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        if value := os.environ.get(name):
            return value.split(":")
    if sys.platform == "win32":
        import ctypes

        return [locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")]
    return []
