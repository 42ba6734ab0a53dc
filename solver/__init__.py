"""Cluewise: a Wordle and hangman helper. docs/library.md describes these names; all others are internal."""

from importlib import import_module
from typing import TYPE_CHECKING

from solver.errors import InputError

if TYPE_CHECKING:
    from solver.api.hangman import audit, play_hangman, solve_hangman
    from solver.api.plain import as_json
    from solver.api.playing import play, tree
    from solver.api.results import league, read_share
    from solver.api.screenshot import read_screenshot
    from solver.api.wordle import analyse, hint, review, score, why

__version__ = "1.3.0"
__all__ = [
    "InputError",
    "analyse",
    "as_json",
    "audit",
    "hint",
    "league",
    "play",
    "play_hangman",
    "read_screenshot",
    "read_share",
    "review",
    "score",
    "solve_hangman",
    "tree",
    "why",
]
_HOMES = {
    "wordle": ("analyse", "hint", "review", "score", "why"),
    "playing": ("play", "tree"),
    "results": ("league", "read_share"),
    "screenshot": ("read_screenshot",),
    "hangman": ("audit", "play_hangman", "solve_hangman"),
    "plain": ("as_json",),
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        """The functions load when first asked for, so that the page never pays for them."""
        for module, names in _HOMES.items():
            if name in names:
                return getattr(import_module(f"solver.api.{module}"), name)
        raise AttributeError(f"module 'solver' has no attribute {name!r}")

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
