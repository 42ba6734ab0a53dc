import json
import unicodedata
from random import Random

import pytest

import solver
from solver.loading import Options, load_adviser
from solver.wordle.game import Game
from solver.wordle.opener_search import searching_openers
from solver.wordle.own_list import MOST_WORDS, WordList
from solver.wordle.rules import Rules, score
from solver.work import finish

RUSSIAN = ["кошка", "мышка", "пушка", "лодка", "майка", "ёлочь"]
IDEOGRAPHS = [chr(0x4E00 + number) for number in range(65)]


@pytest.fixture
def saved(tmp_path):
    def save(text, encoding="utf-8", name="pool.txt"):
        (tmp_path / name).write_bytes(text.encode(encoding))
        return tmp_path / name

    return save


def words_of(result):
    return sorted(each["word"] for each in result["candidates"])


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("\n".join(RUSSIAN), "utf-8"),
        ("# мои\r\n" + "\r\n\r\n".join(RUSSIAN).upper(), "utf-16"),
        (unicodedata.normalize("NFD", " ".join(RUSSIAN * 2)), "utf-8-sig"),
        (json.dumps(RUSSIAN, ensure_ascii=False), "utf-8"),
        ("".join(f'"{word}";\n' for word in RUSSIAN), "utf-8"),
    ],
)
def test_a_list_gives_the_same_words_however_it_was_saved(cli_json, saved, text, encoding):
    assert words_of(cli_json("wordle", "--pool", saved(text, encoding))) == sorted(RUSSIAN)


def test_the_commands_take_a_list_in_another_script(cli_json, saved):
    pool = "--pool", saved("\n".join(RUSSIAN))
    assert words_of(cli_json("wordle", "ФИШКА=bbggg", *pool)) == ["кошка", "мышка", "пушка"]
    assert not cli_json("why", "лодка", "фишка=bbggg", *pool)["fits"]
    assert cli_json("hint", "фишка=bbggg", *pool)["hints"][-1]["words"][0] in RUSSIAN[:3]
    assert [game["guesses"][-1] for game in cli_json("play", pool[1], *pool)["games"]] == RUSSIAN
    assert solver.review("мышка", ["кошка", "мышка"], pool=RUSSIAN).turns[0].left == 2


def test_allowed_guesses_are_advised_but_never_answers():
    found = solver.analyse(pool=["båta", "låta", "råta", "såta"], allowed=["blrö"], turns=2)
    assert (found.count, found.suggestions[0].word, found.suggestions[0].win_chance) == (4, "blrö", 1)


@pytest.mark.parametrize(
    ("pool", "language", "played"),
    [
        (["cafés", "SEÑOR"], None, ["cafés", "señor"]),
        (["cafés", "SEÑOR"], "es", ["cafes", "señor"]),
        (["ΛΟΓΟΣ", "λογος"], None, ["λογοσ"]),
        (["ILIK", "İLİK", "ılık"], None, ["ilik", "ılık"]),
        (["mañanas"], "es", ["mañanas"]),
        (["किताब"], None, ["किताब"]),
    ],
)
def test_a_list_keeps_its_letters_unless_a_language_folds_them(pool, language, played):
    assert sorted(each.word for each in solver.analyse(pool=pool, language=language).candidates) == played


@pytest.mark.parametrize("length", [4, 8])
def test_64_letters_are_played_by_the_rules(length):
    draw = Random(length)
    pool = sorted({"".join(draw.choices(IDEOGRAPHS[:64], k=length)) for _ in range(400)})
    marks = score(pool[0], pool[-1])
    found = solver.analyse([f"{pool[0]}={marks}"], pool=pool, hard=True)
    assert sorted(each.word for each in found.candidates) == [w for w in pool if score(pool[0], w) == marks]


def test_other_lengths_are_left_out_only_when_asked_and_it_is_said(cli, saved):
    pool = saved("rosa\namica\nterra\n")
    code, _, error = cli("wordle", "--pool", pool)
    assert (code, "line 1: 'rosa' has 4 letters, not 5" in error) == (2, True)
    code, out, error = cli("wordle", "--pool", pool, "--length", 4, "--json")
    assert (words_of(json.loads(out)), error) == (["rosa"], "Left out 2 words of other lengths.\n")


@pytest.mark.parametrize(
    ("text", "arguments", "cause"),
    [
        pytest.param("amica\n" * (MOST_WORDS + 1), [], "over 100,000 words", id="too many words"),
        pytest.param("\n".join(each * 5 for each in IDEOGRAPHS), [], "65 different", id="too many letters"),
        ("cat\ndog", [], "mostly have 3 letters"),
        ("12345", [], "no letters"),
        ("# nothing", [], "no words"),
        ("amica", ["--length", "6"], "no words of 6 letters"),
        ("кошка", ["crane=bbbbb"], "C is a letter in English, but not in "),
        ("кошка", ["λογος=bbbbb"], "has 'λ' in it. Use only the letters А Б В"),
        ("amica\nseñor", ["--language", "it"], "give --language es"),
    ],
)
def test_a_bad_list_gets_one_message(cli, saved, text, arguments, cause):
    code, out, error = cli("wordle", "--pool", saved(text), *arguments)
    assert (code, out, error.count("\n"), cause in error) == (2, "", 1, True)


def test_openers_are_searched_with_progress_and_then_at_hand(lexicon):
    own = Options(pool=WordList("mine", lexicon.guesses[::20])).setup().adviser.lexicon
    adviser, rules, steps = load_adviser(own), Rules(word_set=own.word_set), []
    assert not adviser.at_hand(Game(rules))
    openers = finish(searching_openers(adviser, rules), steps.append)
    assert openers and adviser.at_hand(Game(rules)) == openers
    assert steps == sorted(steps) and steps[0] == 0 and 0.5 < steps[-1] < 1


def test_the_plan_is_in_the_json_and_under_the_best_guess(cli, cli_json, saved):
    arguments = "wordle", "кошка=bbggg", "--pool", saved("\n".join(RUSSIAN))
    assert cli_json(*arguments)["plan"] == [{"marks": "bbggg", "words": ["пушка"], "next": "пушка"}]
    assert "If it is wrong, play ПУШКА." in cli(*arguments)[1]
    assert cli_json("wordle", "--boards", 2, "crane=ggggg,bbggg")["plan"] == []
