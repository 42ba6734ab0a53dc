"""The screens' state machine at length, and how soon it finds each planted fault."""

from itertools import count

from pytest import MonkeyPatch

from tests.app.machine import Player, run
from tests.app.planted import FAULTS

STEPS, MOST_STEPS_FOR_A_FAULT = 100_000, 20_000


def steps_to_find(plant, paths):
    start, seeds = Player.steps, count()
    with MonkeyPatch.context() as patch:
        plant(patch)
        try:
            while Player.steps < start + MOST_STEPS_FOR_A_FAULT:
                run(next(seeds), 10, paths)
        except AssertionError as error:
            return f"{Player.steps - start:,} | {str(error).splitlines()[0][:60]}"
    return "not found |"


def main():
    print("| Planted fault | Steps to find it | Found as |\n| --- | --- | --- |")
    for plant, paths in FAULTS.items():
        print(
            f"| {plant.__name__.replace('_', ' ').capitalize()} | {steps_to_find(plant, paths)} |", flush=True
        )
    start, seeds = Player.steps, count()
    while Player.steps < start + STEPS:
        run(next(seeds), 50)
    print(f"\nNo fault in {Player.steps - start:,} steps, with {len(Player.used)} kinds of control used.")
