"""Finds the lattices of equal tiles in a picture, which leaves out its keyboard and other furniture.

A lattice grows from one flat box, a row or a column at a time. A line joins where there are more such boxes
or, failing that, where the picture has the tiles' outlines, so a faint or half-covered line is not lost.
"""

from collections.abc import Generator, Sequence
from itertools import pairwise
from typing import NamedTuple

from solver.screenshot.outlines import ACROSS, DOWN, begins_outlined, is_flanked, is_outlined
from solver.screenshot.picture import Box, Plane, median
from solver.wordle.rules import LENGTHS

_SIZE_SLACK = 0.2
"""The inside of an outlined tile is smaller than a filled one."""
_WIDEST_GAP = 0.6
_LEAST_IN_VIEW = 0.55
_MOST_LINES = 120


class Lattice(NamedTuple):
    columns: Sequence[float]
    rows: Sequence[float]
    """The centres, in order."""
    width: int
    height: int

    def cell(self, x: float, y: float) -> Box:
        left, top = round(x - self.width / 2), round(y - self.height / 2)
        return Box(left, top, left + self.width, top + self.height)

    @property
    def cells(self) -> list[list[Box]]:
        return [[self.cell(x, y) for x in self.columns] for y in self.rows]

    @property
    def box(self) -> Box:
        first, last = self.cell(self.columns[0], self.rows[0]), self.cell(self.columns[-1], self.rows[-1])
        return Box(first.left, first.top, last.right, last.bottom)


def lattices(luma: Plane, boxes: list[Box]) -> Generator[None, None, list[Lattice]]:
    """One for each board or the like, with as many columns as a word may have letters."""
    outlined = []  # a strip of background beside a board can be a flat box too
    for box in boxes:
        if is_outlined(luma, box, reach=2):
            outlined.append(box)
        yield
    grown: list[_Growth] = []
    used: set[Box] = set()
    for seed in outlined:
        if seed not in used:
            growth = _Growth(luma, seed, outlined)
            yield from growth.run()
            used.update(growth.members)
            if len(growth.lines[ACROSS]) >= LENGTHS[0]:
                grown.append(growth)
    kept: list[Lattice] = []
    grown.sort(key=lambda growth: -sum(box.area for box in growth.members))
    for lattice in (growth.lattice for growth in grown):
        if not any(lattice.box.within(other.box).area > lattice.box.area / 4 for other in kept):
            kept.append(lattice)
    return [
        lattice._replace(columns=columns, rows=rows)
        for lattice in kept
        for rows in _split(lattice.rows)
        for group in _split(lattice.columns)
        for columns in _words_in(group, len(rows))
    ]


def _split(centres: Sequence[float]) -> list[list[float]]:
    """Boards stand further apart than their tiles do."""
    steps = sorted(after - before for before, after in pairwise(centres))
    groups = [[centres[0]]]
    for before, after in pairwise(centres):
        usual = steps[(len(steps) - 1) // 2]
        if after - before > usual + max(1.6, 0.06 * usual):
            groups.append([])
        groups[-1].append(after)
    return groups


def _words_in(columns: list[float], rows: int) -> list[list[float]]:
    """Boards of five letters may stand side by side with no more gap than their tiles have."""
    if len(columns) in LENGTHS:
        return [columns]
    if len(columns) % 5 == 0 and rows > 1:
        return [columns[start : start + 5] for start in range(0, len(columns), 5)]
    return []


def _centre(box: Box, axis: int) -> float:
    return (box[axis] + box[axis + 2]) / 2


class _Growth:
    def __init__(self, luma: Plane, seed: Box, boxes: list[Box]) -> None:
        self._luma = luma
        least, most = 0.4 * seed.area, 2 * seed.area
        self._peers = [
            ((_centre(box, ACROSS), _centre(box, DOWN)), box) for box in boxes if least <= box.area <= most
        ]
        self._alike = [
            (centre, box)
            for centre, box in self._peers
            if abs(box.width - seed.width) <= _SIZE_SLACK * seed.width + 1
            and abs(box.height - seed.height) <= _SIZE_SLACK * seed.height + 1
        ]
        self.members = [seed]
        self.lines = [_centre(seed, ACROSS)], [_centre(seed, DOWN)]
        self._size = seed.width, seed.height
        self._banner_passed = False

    @property
    def lattice(self) -> Lattice:
        return Lattice(*self.lines, *self._size)

    def run(self) -> Generator[None, None, None]:
        """Boxes are tried on every side before outlines, since they place a line exactly."""
        sides = [(axis, way) for axis in (ACROSS, DOWN) for way in (1, -1)]
        yield
        while any(self._by_boxes(*side) for side in sides) or any(self._by_outlines(*side) for side in sides):
            yield
            if max(map(len, self.lines)) > _MOST_LINES:
                break
        if len(self.lines[ACROSS]) >= LENGTHS[0]:
            for axis in ACROSS, DOWN:
                for place, line in enumerate(self.lines[axis]):
                    self.lines[axis][place] = self._recentred(axis, line)
                    yield

    def _recentred(self, axis: int, line: float) -> float:
        """The first lines were placed by a box or two, which may have leaked into a gap."""
        crossing, reach = self.lines[1 - axis], self._size[axis] / 4
        near = sorted(
            centre[axis]
            for centre, _ in self._alike
            if abs(centre[axis] - line) < reach
            and crossing[0] - reach < centre[1 - axis] < crossing[-1] + reach
        )
        return near[len(near) // 2] if len(near) > 2 else line

    def _end(self, axis: int, way: int) -> float:
        return self.lines[axis][-1 if way > 0 else 0]

    def _add(self, axis: int, centre: float) -> None:
        self.lines[axis].append(centre)
        self.lines[axis].sort()

    def _by_boxes(self, axis: int, way: int) -> bool:
        size, end, crossing = self._size[axis], self._end(axis, way), self.lines[1 - axis]
        slack = 0.06 * self._size[1 - axis] + 1
        found = sorted(
            (centre[axis], box)
            for centre, box in self._alike
            if 0.95 * size <= (centre[axis] - end) * way <= (1 + _WIDEST_GAP) * size + 2
            and any(abs(centre[1 - axis] - line) <= slack for line in crossing)
        )
        if len(found) < max(min(2, len(crossing)), 0.4 * len(crossing)):
            return False
        centre = found[len(found) // 2][0]
        if axis == DOWN and self._is_out_of_step(centre):
            return False
        self._add(axis, centre)
        self.members += [box for _, box in found]
        self._size = median(box.width for box in self.members), median(box.height for box in self.members)
        return True

    def _is_out_of_step(self, row: float) -> bool:
        """Whether the boxes at this height stand between the columns, as keys do, or are too tall."""
        columns, (width, height) = self.lines[ACROSS], self._size
        astray = [
            min(abs(x - column) for column in columns) > 0.1 * width + 1
            or box.height > (1 + _SIZE_SLACK) * height + 2
            for (x, y), box in self._peers
            if abs(y - row) < height / 2 and columns[0] - width / 2 < x < columns[-1] + width / 2
        ]
        return sum(astray) > 2 and sum(astray) >= 0.4 * len(astray)

    def _gap(self, axis: int) -> float:
        """Between two tiles. A single line takes the gap of the lines that cross it."""
        axis = axis if len(self.lines[axis]) > 1 else 1 - axis
        steps = sorted(after - before for before, after in pairwise(self.lines[axis]))
        usual = [step for step in steps if step <= steps[len(steps) // 2] + 1.5]
        return sum(usual) / len(usual) - self._size[axis]

    @property
    def _rows_may_touch(self) -> bool:
        return self._gap(DOWN) <= self._gap(ACROSS) - 2

    def _by_outlines(self, axis: int, way: int) -> bool:
        if len(self.members) < 2:
            return False
        centre = self._end(axis, way) + way * (self._size[axis] + self._gap(axis))
        lattice, crossing = self.lattice, self.lines[1 - axis]
        cells = [
            lattice.cell(line, centre) if axis == DOWN else lattice.cell(centre, line) for line in crossing
        ]
        if cells[0].within(self._luma.box).area < _LEAST_IN_VIEW * cells[0].area:
            return False
        if axis == DOWN and self._is_out_of_step(centre):
            return False
        reach = max(2, round(self._gap(1 - axis) / 2) + 1)
        whole = sum(is_outlined(self._luma, cell, reach) for cell in cells)
        enough = whole >= max(min(2, len(cells)), 0.4 * len(cells))
        if not enough and axis == DOWN and len(crossing) >= LENGTHS[0] and self._rows_may_touch:
            enough = all(is_flanked(self._luma, cell, reach) for cell in cells)
        if not (enough or self._banner_passed) and len(self.lines[ACROSS]) >= LENGTHS[0]:
            enough = all(begins_outlined(self._luma, cell, axis, way, reach) for cell in cells)
            self._banner_passed = enough
        if enough:
            self._add(axis, centre)
        return enough
