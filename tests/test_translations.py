import re
from string import Formatter

import pytest

from solver.app.routes import ROUTES
from solver.app.train import strategy
from solver.loading import load_adviser, load_lexicon
from solver.messages import _, ngettext
from solver.site import catalogs, pages
from solver.wordle.reading import candidates
from solver.words.word_set import WORD_SETS
from solver.work import finish
from tests.app.interfaces import speaking
from tests.app.storage.fixtures import stored_by
from tests.app.tab import Phone

each_language = pytest.mark.parametrize("code", catalogs.TRANSLATED)


def forms(texts):
    return [texts] if isinstance(texts, str) else list(texts)


def placeholders(text):
    """One form of a colour's name may stand for another."""
    found = {part[1:] for part in Formatter().parse(text) if part[1] is not None}
    return {
        (re.sub(r"(?i)^(?:a_)?(green|yellow|grey)s?$", lambda name: name[1].lower(), name), *rest)
        for name, *rest in found
    }


@pytest.fixture(scope="module")
def texts():
    return {tuple(forms(each.id)) for each in catalogs.template() if each.id}


@each_language
def test_no_translation_is_missing_or_stale_and_each_keeps_its_placeholders(code, texts):
    messages = [each for each in catalogs.catalog(code) if each.id]
    assert {tuple(forms(each.id)) for each in messages} == texts, "run: python3 build.py translations"
    for message in messages:
        allowed = set().union(*map(placeholders, forms(message.id)))
        for source, text in zip(forms(message.id), forms(message.string), strict=True):
            assert text and not message.fuzzy, source
            assert placeholders(source) <= placeholders(text) <= allowed, source
            assert sorted(re.findall(r"</?\w+>", text)) == sorted(re.findall(r"</?\w+>", source)), source


def test_numbers_and_plurals_follow_the_language():
    def words(count):
        return ngettext("{count:,} word", "{count:,} words", count).format(count=count)

    with speaking("de"):
        assert (words(1), words(8636)) == ("1 Wort", "8.636 Wörter")
        assert "3,50" in _("{mean:.2f} guesses a win").format(mean=3.5)
    with speaking("fr"):
        assert (words(0), words(8636)) == ("0 mot", "8\u202f636 mots")


@each_language
def test_no_screen_speaks_english(code):
    with speaking(code):
        tab = Phone(language=code).open()
        tab.loop.act(lambda page: page.with_word_set(WORD_SETS[code]))
        for route in ROUTES:
            assert not re.search(r"\b(the|and|your|with)\b", tab.go(route).text), route


@each_language
def test_the_guides_examples_show_what_it_says_of_them(code):
    adviser = load_adviser(load_lexicon(5, WORD_SETS[code]))
    examples = strategy.examples_in(WORD_SETS[code])
    guess, marks = examples.repeated.clues[-1]
    assert sorted(mark for letter, mark in zip(guess, marks, strict=True) if letter == "e") == ["b", "y"]
    for game, is_answer in (examples.go_for_it, True), (examples.trap, False):
        assert (finish(adviser.advise(game))[0].word in candidates(adviser.index, game)) == is_answer


def test_an_earlier_releases_user_is_offered_their_language_once():
    tab = Phone(stored_by(3)["localStorage"], language="pt-BR").open()
    assert not tab.tap("Continuar em inglês").reload().all("interface-offer")
    assert ("open_interface", "nl") in tab.go("settings").fill("Cluewise speaks", "nl").browser.effects


def test_each_page_can_be_found_shared_and_read_without_a_script():
    built = {
        name: data.decode() for name, data in pages.pages("https://example.org/c").items() if "html" in name
    }
    assert len({re.search("<title>(.*)</title>", page)[1] for page in built.values()}) == len(built) == 28
    for name, page in built.items():
        assert page.count("hreflang=") == 8 and 'content="https://example.org/c/assets/icon-512.png"' in page
        assert f'<html lang="{name[:2] if name[2] in ".-" else "en"}"' in page
    assert "TORCA" in built["pt-guide.html"].partition('id="readable"')[2]
    assert "Loading the helper" not in built["de.html"]
