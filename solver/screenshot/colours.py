"""Which mark each colour stands for. Tiles are grouped by hue, so no palette has to be known."""

from colorsys import rgb_to_hsv
from functools import partial
from itertools import product
from typing import NamedTuple

from solver.screenshot.picture import Colour, median
from solver.screenshot.tiles import Tile
from solver.wordle.rules import GREEN, GREY, YELLOW
from solver.words.named_games import NAMED_GAMES, NamedGame

_LEAST_CHROMA, _FAINTEST_TINT = 14, 5
_SLATE_HUES, _SLATE_CHROMA = range(195, 265), 50
"""Many games' grey is a little blue."""
_SAME_HUE = 14
_SAME_COLOUR = 40
_SAME_PAINT, _COPIED_PAINT = 24, 80
SAME_GREY = 9
_MOST_HUES = 3

_ROLES: list[tuple[int, dict[str, float]]] = [
    (8, {YELLOW: 0.2, GREY: 0.2, GREEN: 0.3}),  # red
    (31, {GREEN: 0, YELLOW: 0.25}),  # orange: right in high contrast, but misplaced beside a green
    (68, {YELLOW: 0, GREEN: 0.45}),
    (180, {GREEN: 0}),
    (255, {YELLOW: 0, GREEN: 0.3, GREY: 0.3}),  # blue: misplaced in high contrast
    (361, {YELLOW: 0.2, GREY: 0.2, GREEN: 0.3}),  # purple and pink
]
"""Up to each hue, in degrees: the marks that it may stand for, and the cost of supposing so."""


class Meaning(NamedTuple):
    cost: float
    marks: tuple[str, ...]
    """For each of a palette's colours."""


class Palette(NamedTuple):
    colours: list[Colour]
    """One for each hue, the commonest first."""
    grey: Colour | None
    least_chroma: float

    def mark(self, tile: Tile, meaning: Meaning) -> str | None:
        """None if the tile is like no other."""
        if not is_coloured(tile, self.least_chroma):
            return GREY if self._is_grey(tile.colour) else None
        near = [
            (_difference(tile.colour, colour), mark)
            for colour, mark in zip(self.colours, meaning.marks, strict=True)
        ]
        return min(near)[1] if near and min(near)[0] <= _SAME_COLOUR else None

    def _is_grey(self, colour: Colour) -> bool:
        """In a very dim picture, a slight tint may be all that is left of a colour."""
        if self.grey is None or _difference(colour, self.grey) > 2 * SAME_GREY + self.least_chroma / 4:
            return False
        shifts = [own - usual for own, usual in zip(colour, self.grey, strict=True)]
        return max(shifts) - min(shifts) <= max(_FAINTEST_TINT, 0.6 * self.least_chroma)

    def meanings(self) -> list[Meaning]:
        """The likeliest first. No two hues share a mark, unless nothing else will do."""
        choices = [_roles(colour, has_grey=self.grey is not None) for colour in self.colours]
        meanings = [
            Meaning(sum(map(dict.__getitem__, choices, marks)) + len(marks) - len(set(marks)), marks)
            for marks in product(*choices)
        ]
        return sorted(meanings)


def game_painted(palette: Palette, boards: int, chosen: NamedGame | None) -> tuple[NamedGame, Meaning] | None:
    """The game whose own colours these are. A copy of the `chosen` one may have them a little off."""
    games = [game for game in NAMED_GAMES.values() if game.tiles.gives_game_away and game.boards >= boards]
    shown = [colour for colour in (*palette.colours, palette.grey) if colour]
    for game in games:
        paints = [
            (red, green, blue) for red, green, blue in (bytes.fromhex(each[1:]) for each in game.tiles.paints)
        ]
        nearest = [
            min(zip(map(partial(_difference, colour), paints), "gyb", paints, strict=True))
            for colour in shown
        ]
        hues = nearest[: len(palette.colours)]
        if any(_chroma(paint) < _LEAST_CHROMA for _far, _mark, paint in hues):
            continue  # a dimmed hue is near a dark grey, but is not that grey
        is_chosen = chosen is not None and chosen.tiles == game.tiles
        if len(nearest) > (not is_chosen) and max(nearest)[0] <= (
            _COPIED_PAINT if is_chosen else _SAME_PAINT
        ):
            return game, Meaning(0, tuple(mark for _far, mark, _paint in hues))
    return None


def palette_of(tiles: list[Tile]) -> Palette:
    """From the tiles of the rows that have been played."""
    tiles = [tile for tile in tiles if not tile.covered or is_coloured(tile)] or tiles  # toasts are grey
    least = least_chroma(tiles)
    groups: list[list[Colour]] = []
    for colour in (tile.colour for tile in tiles if is_coloured(tile, least)):
        alike = (
            group for group in groups if abs((_hue(group[0]) - _hue(colour) + 180) % 360 - 180) <= _SAME_HUE
        )
        if group := next(alike, None):
            group.append(colour)
        else:
            groups.append([colour])
    groups.sort(key=len, reverse=True)
    greys = [tile.colour for tile in tiles if not is_coloured(tile, least)]
    return Palette(list(map(_middle, groups[:_MOST_HUES])), _middle(greys) if greys else None, least)


def least_chroma(tiles: list[Tile]) -> float:
    """Beside vivid tiles, a tinted grey is still grey."""
    return 0.3 * max(_chroma(tile.colour) for tile in tiles)


def is_coloured(tile: Tile, least: float = 0) -> bool:
    is_slate = _hue(tile.colour) in _SLATE_HUES
    return _chroma(tile.colour) >= max(least, _SLATE_CHROMA if is_slate else _LEAST_CHROMA)


def _roles(colour: Colour, has_grey: bool) -> dict[str, float]:
    roles = next(roles for limit, roles in _ROLES if _hue(colour) < limit)
    return {**roles, GREY: 0.1} if GREY in roles and not has_grey else roles


def _hue(colour: Colour) -> int:
    return round(360 * rgb_to_hsv(*colour)[0])


def _chroma(colour: Colour) -> int:
    return max(colour) - min(colour)


def _difference(one: Colour, other: Colour) -> int:
    return max(abs(a - b) for a, b in zip(one, other, strict=True))


def _middle(colours: list[Colour]) -> Colour:
    red, green, blue = map(median, zip(*colours, strict=True))
    return red, green, blue
