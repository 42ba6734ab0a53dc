"""Sets of words held as big integers, one bit a word, so that loops over all words run in C."""

from collections.abc import Collection, Iterator


def members(bits: int) -> Iterator[int]:
    """The places of the set bits, lowest first."""
    while bits:
        lowest = bits & -bits
        yield lowest.bit_length() - 1
        bits ^= lowest


def tally(points: Collection[tuple[int, int]]) -> list[int]:
    """Give each set's members its amount. Returns all totals in binary: one set per digit, lowest first."""
    columns: list[list[int]] = [[] for _ in range(sum(amount for _, amount in points).bit_length())]
    for bits, amount in points:
        while amount:
            digit = amount.bit_length() - 1
            columns[digit].append(bits)
            amount ^= 1 << digit
    digits = []
    for digit, column in enumerate(columns):
        if column:
            total = column.pop() if len(column) % 2 else 0
            while column:  # a full adder: three sets in, their sum and their carry out
                first, second = column.pop(), column.pop()
                either = first ^ second
                if carry := first & second | either & total:
                    columns[digit + 1].append(carry)
                total ^= either
            digits.append(total)  # a digit that is zero for every word orders nothing, and is left out
    return digits


def highest_first(digits: list[int], among: int) -> Iterator[int]:
    """The members of `among` by falling total, and by place where totals are equal."""
    waiting = [(among, len(digits))]
    while waiting:
        bits, digit = waiting.pop()
        while digit:
            digit -= 1
            higher = bits & digits[digit]
            if higher and higher != bits:
                waiting.append((bits ^ higher, digit))
                bits = higher
        yield from members(bits)
