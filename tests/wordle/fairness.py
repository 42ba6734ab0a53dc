"""What a fair puzzle is, checked apart from the code that makes one."""

from solver.wordle.explain import hard_mode_faults
from solver.wordle.reading import candidates
from solver.wordle.rules import rescore
from solver.wordle.skill import rate
from solver.work import finish


def faults(adviser, puzzle):
    game, everyday, solutions = puzzle.game, adviser.lexicon.everyday, set(puzzle.solutions)
    fitting = everyday.intersection(candidates(adviser.index, game))
    best = finish(adviser.advise(game))[0]

    def skill(word):
        return finish(rate(adviser, game, word)).skill

    def is_the_one_right_word():
        return best.expected_guesses < 2 and {word for word in fitting if skill(word) >= 90} == solutions

    playable = [*solutions, puzzle.tempting]
    checks = {
        "a rare word": {*game.guesses, puzzle.answer, *playable} <= everyday,
        "wrong colours": rescore(game.clues, puzzle.answer) == game.clues and game.in_play,
        "a solution falls short": all(skill(word) >= 90 for word in solutions),
        "too few solutions": len(solutions) >= 3 or (len(solutions) == 1 and is_the_one_right_word()),
        "the tempting guess is good": skill(puzzle.tempting) <= 70,
        "illegal": not (game.rules.hard and any(hard_mode_faults(word, game.clues) for word in playable)),
    }
    return [fault for fault, holds in checks.items() if not holds]
