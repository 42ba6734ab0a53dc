"""Whether a picture shows a tile's outline where one is expected."""

from solver.screenshot.picture import Box, Plane

ACROSS, DOWN = 0, 1
"""The axes, which also index a box's left and top."""
_FAINTEST_OUTLINE = 4


def begins_outlined(luma: Plane, cell: Box, axis: int, way: int, reach: int) -> bool:
    """Whether the first third of the cell, going this way, has its two flanks. A banner may hide the rest."""
    sides, third = list(cell), (cell[axis + 2] - cell[axis]) // 3
    if way > 0:
        sides[axis + 2] = cell[axis] + third
    else:
        sides[axis] = cell[axis + 2] - third
    return _has_sides(luma, Box(*sides), 1 - axis, reach)


def is_flanked(luma: Plane, cell: Box, reach: int) -> bool:
    """Whether it has its left and right sides. Tiles of one colour whose rows touch have no others."""
    return _has_sides(luma, cell, ACROSS, reach)


def is_outlined(luma: Plane, cell: Box, reach: int) -> bool:
    """Whether brightness changes within `reach` pixels of each side. The picture's own edge counts."""
    return _has_sides(luma, cell, ACROSS, reach) and _has_sides(luma, cell, DOWN, reach)


def _has_sides(luma: Plane, cell: Box, axis: int, reach: int) -> bool:
    """The left and right sides, or the top and bottom."""
    seen = cell.within(luma.box)
    if not seen.area:
        return False
    start, stop = seen[1 - axis], seen[3 - axis]
    corner = (stop - start) // 5
    line, limit = (luma.column, luma.width) if axis == ACROSS else (luma.row, luma.height)
    depth = max(2, (cell[axis + 2] - cell[axis]) // 12)
    for edge, outward in ((cell[axis], -1), (cell[axis + 2] - 1, 1)):
        places = range(edge - outward * depth, edge + outward * (reach + 1), outward)
        if min(places) >= 0 and max(places) < limit:
            lines = [sorted(line(place, start + corner, stop - corner)) for place in places]
            levels = [each[len(each) // 2] for each in lines]
            inside, contrast = lines[0], max(levels) - min(levels)
            unevenness = inside[-1 - len(inside) // 5] - inside[len(inside) // 5]
            if contrast < max(_FAINTEST_OUTLINE, 2 * unevenness):  # a photograph changes everywhere
                return False
    return True
