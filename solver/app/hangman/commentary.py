"""What the game says to its player."""

from solver.app.hangman.lesson import Lesson, Word
from solver.app.hangman.look import BALLOONS
from solver.app.hangman.saves import BUILT_IN_CHECKSUM, Choices, Game, Logged
from solver.app.hangman.score import MOST_STARS, TEAM_NAMES, Teams
from solver.app.hangman.wording import category_name, spelled
from solver.app.wording import counted
from solver.hangman.bank import UNCATEGORIZED
from solver.hangman.board import LIVES
from solver.hangman.letters import ALPHABET, plain
from solver.hangman.round import Round

NO_STAR_LEFT = "A hint costs a star, and you have none left for this word."
_PRAISE = ("", "Phew!", "Well done!", "Brilliant!")


def round_line(state: Round) -> str:
    heading = "" if state.category == UNCATEGORIZED else f"{category_name(state.category)}: "
    return f"{heading}{spelled(state.shown)}."


def category_line(state: Round, title: str) -> str:
    """Nothing, if it would only repeat the list's name."""
    return "" if state.category.lower() in (UNCATEGORIZED, title.lower()) else category_name(state.category)


def status_line(game: Game, hinted: str, teams: Teams | None) -> str:
    """Under a word that is in play. `hinted` is a letter that a hint has given."""
    line = hint_line(hinted) if hinted else guess_line(game.round) if game.round.tried else start_line(game)
    return f"{line} {turn_line(teams)}" if teams else line


def start_line(game: Game) -> str:
    if game.difficulty != game.choices.difficulty:
        return f"No word here is {game.choices.difficulty}, so this one is {game.difficulty}."
    if not has_tip(game):
        return "Pick a letter. You have six lives."
    best = max(game.odds)
    letter, name = ALPHABET[game.odds.index(best)].upper(), category_name(game.round.category)
    return f"In {name}, start with {letter}: it is in about {round(best * 10)} words out of 10."


def has_tip(game: Game) -> bool:
    return game.bank == BUILT_IN_CHECKSUM and not game.round.tried


def guess_line(state: Round) -> str:
    """What the last guess did."""
    letter, lives = state.tried[-1].upper(), state.board.lives_left
    if count := plain(state.answer).count(letter.lower()):
        return f"Yes! There is one {letter}." if count == 1 else f"Yes! {letter} is there {count} times."
    return f"No {letter}. {'Last life!' if lives == 1 else f'{lives} lives left.'}"


def hint_line(letter: str) -> str:
    return f"Try {letter.upper()}. It is in the word."


def result_line(state: Round, stars: int) -> str:
    return f"You won! {_PRAISE[stars]}".strip() if state.won else "You lost this one"


def ending_line(state: Round, stars: int) -> str:
    result = f"You won, with {counted(stars, 'star')}" if state.won else "You lost"
    return f"{result}. The word was {state.answer.upper()}."


def stars_line(stars: int) -> str:
    return f"{stars} of {MOST_STARS} stars"


def picture_line(picture: str, state: Round) -> str:
    if picture == BALLOONS:
        return f"A bear with {LIVES - state.misses} of its {LIVES} balloons left"
    return f"Gallows, with {state.misses} of {LIVES} parts of the figure drawn"


def progress_line(lesson: Lesson, state: Round) -> str:
    place = f"{lesson.done + (not state.over)} of {len(lesson.order)}"
    return f"Another try: word {place}" if lesson.is_another_try else f"Word {place}"


def onward_label(lesson: Lesson | None) -> str:
    return "Play Again" if not lesson else "See results" if lesson.finished else "Next word"


def turn_line(teams: Teams) -> str:
    return f"{TEAM_NAMES[teams.turn]}’s turn."


def match_line(teams: Teams) -> str:
    most, least = max(teams.points), min(teams.points)
    if most == least:
        return f"A draw, with {counted(most, 'point')} each."
    return f"{TEAM_NAMES[teams.points.index(most)]} wins, by {most} to {least}."


def lesson_line(lesson: Lesson) -> str:
    first = sum(word.won and word.tries == 1 for word in lesson.words)
    later = sum(word.won for word in lesson.words) - first
    line = f"You got {first} of {len(lesson.words)} words"
    return f"{line} the first time, and {later} more on another try." if later else f"{line}."


def card_line(choices: Choices, *, pupil: bool) -> str:
    """A teacher should see if the list was narrowed."""
    narrowed = ", ".join(filter(None, [category_name(choices.category), choices.difficulty]))
    only = f"Only some of the list: {narrowed}. " if narrowed else ""
    return only + ("Show this card to your teacher. It is not sent anywhere." if pupil else "")


def word_line(word: Word) -> str:
    """Beside a word on the results card, where stars do not tell it all."""
    if not word.won:
        return "Missed"
    return f"Got it on try {word.tries}" if word.tries > 1 else ""


def logged_line(logged: Logged) -> str:
    state = logged.round
    result = f"won, {state.misses} wrong" if state.won else "lost"
    return f"{result}{', with a hint' if logged.hinted else ''} · started with {state.tried[0].upper()}"
