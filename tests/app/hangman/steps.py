"""Steps that the tests of the hangman screens share."""

from solver.app.hangman.player import player_of

WRONG = "qzxjvw"
PETS = "cat - Purrs\ndog - Barks\nemu - Runs"


def previewed(tab, text):
    return tab.go("audit").fill("Or paste the words", text).tap("Load pasted words")


def kept(tab, text, name=None):
    previewed(tab, text)
    return (tab.fill("Name", name) if name else tab).tap("Keep this list")


def playing(tab, text, name=None):
    return kept(tab, text, name).tap("Play it")


def edited(tab, old, new):
    field = tab.go("audit").tap("Edit").control("The words")
    return tab.fill(field, field.value.replace(old, new)).tap("Preview the changes").tap("Keep the changes")


def choose(tab, test_id, value):
    return tab.fill(tab.find(test_id), value)


def answer(tab):
    return player_of(tab.page).game.answer


def played(tab, keys=""):
    """Wins the word after these keys, unless they lose it, and goes on. Gives the word and its heading."""
    word, heading = answer(tab), "".join(tab.texts("word-number"))
    tab.type(keys + word).tap(tab.find("again"))
    return word, heading


def text(tab, test_id):
    return tab.find(test_id).text


def link_of(tab):
    return tab.tap("Make the link").find("link").value.partition("#/")[2]
