"""Cluewise: a Wordle and hangman helper. docs/library.md describes these names; all others are internal."""

from typing import TYPE_CHECKING

from solver.errors import InputError

if TYPE_CHECKING:
    from solver.api import analyse, review, score

__version__ = "1.2.0"
__all__ = ["InputError", "analyse", "review", "score"]

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        """The functions load when first asked for, so that the page never pays for them."""
        if name not in __all__:
            raise AttributeError(f"module 'solver' has no attribute {name!r}")
        from solver import api

        return getattr(api, name)

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
