"""Deals the next word, keeps a lesson in step with its list, and finds hints."""

from collections.abc import Sequence
from random import Random, getrandbits

from solver.app.hangman.lesson import Lesson, Word
from solver.app.hangman.library import opening
from solver.app.hangman.list_store import TOPICS, WordList, find_list
from solver.app.hangman.player import Player
from solver.app.hangman.saves import GAME, Choices, Game, is_built_in
from solver.app.jobs import Job
from solver.app.lists.shelf import list_format
from solver.app.page import Page
from solver.hangman.bank import Entry
from solver.hangman.draw import Draw, unseen
from solver.hangman.letters import plain
from solver.hangman.round import Round
from solver.hangman.strategy import Solver
from solver.work import Work, between

WHOLE_UP_TO = 100
LONG_LIST_SET = 20
TOPIC_SET = 10


def chosen(page: Page, player: Player) -> Choices:
    """The built-in list stands in for one that is gone."""
    return player.choices if find_list(page, player.choices.bank) else Choices()


def in_play(page: Page, player: Player) -> Choices:
    return player.game.choices if player.game else chosen(page, player)


def following_choices(page: Page, player: Player) -> Player:
    """Only a round with no guess or hint yet gives way to new choices."""
    game = player.game
    gives_way = game and not game.is_begun and game.choices != chosen(page, player)
    return player._replace(game=None) if gives_way else player


def due(page: Page, player: Player) -> Job[Player] | None:
    """The work, if any, that the game waits for. It gives the player as they then are."""
    game, choices = player.game, in_play(page, player)
    if not (listed := find_list(page, choices.bank)):
        return None
    lesson, edition = player.lesson(choices), listed.edition
    wants_word = not game and not lesson.finished
    is_stale = (game and game.bank != edition) or (lesson.words and lesson.edition != edition)
    # Two tabs that see different editions would revise a game that they share for ever.
    if is_stale and (wants_word or page.is_stored(list_format(choices.bank)) or not page.is_stored(GAME)):
        return page.result(_revised, page, player, choices, listed)
    return page.result(_dealt, page, player, choices, listed) if wants_word else None


def _dealt(page: Page, player: Player, choices: Choices, listed: WordList) -> Work[Player]:
    source = yield from between(0, 0.1, opening(page, listed))
    identity, random, lesson = listed.identity, Random(getrandbits(64)), player.lesson(choices)
    seen, category = player.seen.get(identity, ()), source.category(choices.category)
    if is_built_in(identity):
        draw = yield from between(0.1, 0.9, source.deck.draw(random, seen, category, choices.difficulty))
    else:
        difficulty, pool = yield from between(0.1, 0.8, source.deck.pool(category, choices.difficulty))
        kept: Sequence[str] = seen
        if not lesson.words:
            words, kept = yield from between(0.8, 0.9, _new_set(pool, seen, identity in TOPICS, random))
            lesson = Lesson(words, tuple(range(len(words))), edition=listed.edition)
        word = lesson.words[lesson.order[lesson.done]]
        comes_again = len(kept) < len(seen) and len(lesson.words) < len({entry.word for entry in pool})
        draw = Draw(Round(word.answer, word.category), word.clue, tuple(kept), difficulty, comes_again)
        playable = yield from between(0.9, 0.9, source.deck.playable(None))
        if any(entry.word != playable[0].word for entry in playable):  # a list of one word makes no lesson
            player = player.with_lesson(choices, lesson)
    chances = yield from between(0.9, 1, source.odds(draw.round.category))
    odds = tuple(round(chances[letter], 4) for letter in source.bank.alphabet.letters)
    game = Game(*draw.round[:3], listed.edition, choices, draw.difficulty or "", odds, clue=draw.clue)
    game = game._replace(**source.bank.alphabet._asdict())
    is_easy = identity in TOPICS and TOPICS[identity][1] == "easy"  # short words are hard to guess blind
    player = player._replace(game=game._replace(clue_shown=is_easy, comes_again=draw.restarted))
    return player if draw.seen == seen else player._replace(seen={**player.seen, identity: draw.seen})


def _new_set(
    pool: list[Entry], seen: Sequence[str], is_topic: bool, random: Random
) -> Work[tuple[tuple[Word, ...], Sequence[str]]]:
    """A lesson's words, and the words that still count as seen."""
    if is_topic or len(pool) > WHOLE_UP_TO:
        pool, seen = yield from unseen(pool, seen)
        size = min(TOPIC_SET if is_topic else LONG_LIST_SET, len(pool))
    else:
        size, again = len(pool), {entry.word for entry in pool}
        seen = [word for word in seen if word not in again]
    return _distinct(random.sample(pool, size)), seen


def _distinct(entries: Sequence[Entry]) -> tuple[Word, ...]:
    return tuple({each.word: Word(each.spelling, each.category, each.clue) for each in entries}.values())


def _revised(page: Page, player: Player, choices: Choices, listed: WordList) -> Work[Player]:
    """What is gone or held back leaves the lesson, clues are corrected, and a whole list's new words join."""
    source = yield from between(0, 0.3, opening(page, listed))
    game, lesson, category = player.game, player.lesson(choices), source.category(choices.category)
    playable = yield from between(0.3, 0.5, source.deck.playable(category))
    keys = source.bank.alphabet.letters
    in_lesson = {plain(word.answer, keys) for word in lesson.words}
    wanted = in_lesson | {plain(game.answer, keys)} if game else in_lesson
    found = [entry for entry in playable if entry.word in wanted]

    def as_listed(old: Word | Game) -> Word | None:
        word = plain(old.answer, keys)
        alike = [entry for entry in found if entry.word == word]
        return next(iter(_distinct([each for each in alike if each.category == old.category] or alike)), None)

    if lesson.words:
        pool = playable
        if playable:
            _level, pool = yield from between(0.5, 1, source.deck.pool(category, choices.difficulty))
        new = [entry for entry in pool if entry.word not in in_lesson] if len(pool) <= WHOLE_UP_TO else []
        lesson = lesson.revised(list(map(as_listed, lesson.words)), _distinct(new))
        player = player.with_lesson(choices, lesson._replace(edition=listed.edition))
    stays = game and game.letters == keys and (game.is_begun or lesson.words)
    if not (game and stays and (word := as_listed(game))):
        return player._replace(game=None)
    game = game._replace(answer=word.answer, category=word.category, clue=word.clue, bank=listed.edition)
    return player._replace(game=game)


def finding_hint(page: Page, game: Game, listed: WordList | None) -> Work[str]:
    """The solver's best letter of those in the word."""
    board = game.round.board
    if listed:
        source = yield from between(0, 0.3, opening(page, listed))
        advice = yield from between(0.3, 1, source.solver.advise(board, source.category(game.category)))
    else:
        advice = yield from Solver().advise(board)
    ranked = [*(letter for letter, _chance in advice.letters), *board.untried]
    return next(letter for letter in ranked if letter in game.round.word)
