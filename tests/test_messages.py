"""What the page shows can be extracted for translation, and formats without a fault."""

import ast
from pathlib import Path
from string import Formatter

import pytest

import solver
from solver.app.advice import sentences
from solver.messages import HIGH_CONTRAST, USUAL_COLOURS, colours, use_colours
from solver.screenshot import header
from solver.tables import table
from solver.wordle import past
from solver.wordle.game import Game
from solver.wordle.reading import read
from solver.wordle.rules import Clue

PACKAGE = Path(solver.__file__).parent
SOURCES = [
    name
    for path in sorted(PACKAGE.rglob("*.py"))
    if (name := path.relative_to(PACKAGE)).parts[0] not in ("api", "cli", "site")
]
TEXTS = {"_": 1, "N_": 1, "ngettext": 2}
"""How many of each function's first arguments are texts."""


def called(node):
    return node.func.id if isinstance(node, ast.Call) and isinstance(node.func, ast.Name) else None


def is_method(node, name):
    return isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute) and node.func.attr == name


def is_literal(node):
    return isinstance(node, ast.Constant) and isinstance(node.value, str)


def branches(node):
    return [*branches(node.body), *branches(node.orelse)] if isinstance(node, ast.IfExp) else [node]


def texts_of(call):
    return call.args[: TEXTS.get(called(call), 0)] if called(call) else []


def placeholders(call):
    fields = (
        part[1] for text in filter(is_literal, texts_of(call)) for part in Formatter().parse(text.value)
    )
    return {field for field in fields if field is not None}


def has_words(node):
    """Whether it writes out text of its own. Whole sentences may be joined with spaces."""
    if isinstance(node, ast.JoinedStr):
        return any(map(has_words, node.values))
    if isinstance(node, ast.BinOp):
        return has_words(node.left) or has_words(node.right)
    if is_method(node, "format"):
        return has_words(node.func.value)
    return is_literal(node) and bool(node.value.strip())


def run_on_import(node):
    yield node
    if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda):
        children = [node.args, *getattr(node, "decorator_list", ())]
    else:
        children = ast.iter_child_nodes(node)
    for child in children:
        yield from run_on_import(child)


def unsupplied(format_call, calls):
    supplied = {keyword.arg for keyword in format_call.keywords}
    spread = [keyword.value for keyword in format_call.keywords if keyword.arg is None]
    if any(called(each) != "colours" for each in spread):
        return set()
    return set().union(*map(placeholders, calls)) - supplied - set(colours() if spread else ())


def function_faults(function):
    """A text that is put in a variable is held to the `format` calls on that variable."""
    nodes = list(ast.walk(function))
    if any(called(node) == "_" for node in nodes):
        for node in nodes:
            if (isinstance(node, ast.Name) and node.id == "_" and isinstance(node.ctx, ast.Store)) or (
                isinstance(node, ast.arg) and node.arg == "_"
            ):
                yield node, "_ is also a variable"
    formats = [node for node in nodes if is_method(node, "format")]
    for node in nodes:
        if isinstance(node, ast.Assign) and isinstance(name := node.targets[0], ast.Name):
            uses = [each for each in formats if getattr(each.func.value, "id", None) == name.id]
            if uses and all(unsupplied(use, branches(node.value)) for use in uses):
                yield node, "a placeholder is not supplied"


def faults(source):
    tree = ast.parse(source)
    for node in run_on_import(tree):
        if called(node) in ("_", "ngettext"):
            yield node, "translated on import"
    for node in ast.walk(tree):
        for text in texts_of(node):
            is_built = any(
                isinstance(each, ast.JoinedStr | ast.BinOp) or is_method(each, "format")
                for each in branches(text)
            )
            if is_built or (not is_literal(text) and any(map(is_literal, branches(text)))):
                yield node, "the text is no plain literal"
        if not all(map(str.isidentifier, placeholders(node))):
            yield node, "a placeholder has no plain name"
        if called(node) == "InputError" and node.args and any(map(has_words, branches(node.args[0]))):
            yield node, "the error is not translated"
        if is_method(node, "format") and unsupplied(node, branches(node.func.value)):
            yield node, "a placeholder is not supplied"
        if isinstance(node, ast.FunctionDef):
            yield from function_faults(node)


def test_every_text_can_be_translated():
    found = {
        f"{name}:{node.lineno}: {fault}"
        for name in SOURCES
        for node, fault in faults((PACKAGE / name).read_text(encoding="utf-8"))
    }
    assert not found, "\n".join(sorted(found))


@pytest.mark.parametrize(
    "source",
    [
        'def f(): _(f"Play {word}.")',
        'def f(): N_("Play " + word)',
        'def f(): _("Play {word}.".format(word=word))',
        'def f(): _("Won" if won else "Lost")',
        'def f(): ngettext("A word", f"{count} words", count)',
        'def f(): _("Play {}.").format(word)',
        'TITLE = _("Hints")',
        'class Card: title = ngettext("Hint", "Hints", 2)',
        'def f(title=_("Hints")): pass',
        'def f(): raise InputError("Too long.")',
        'def f(): raise InputError(f"{word} is too long.")',
        'def f(): _("Play {word}.").format(guess=word)',
        'def f(): ngettext("A word", "{count} words", count).format()',
        'def f(): _("{word} is {green}.").format(**colours())',
        'def f(): text = _("Play {word}."); text.format(guess=word)',
        'def f(): word, _ = clue; _("Hints")',
    ],
)
def test_the_check_finds(source):
    assert list(faults(source))


@pytest.mark.parametrize(
    "source",
    [
        'TITLE = N_("Hints")\ndef f(): _(TITLE)',
        'title = lambda: _("Hints")',
        'def f(): _("{word} is {green}.").format(word=word, **colours())',
        'def f(): raise InputError(f"{fault} {advice}")',
    ],
)
def test_the_check_allows(source):
    assert not list(faults(source))


def test_texts_that_spell_out_a_limit_agree_with_it():
    assert f" {table.MAX_BYTES >> 20} MB" in table.TOO_LARGE
    assert f" {past.MOST_BYTES // 10**6} MB" in past.TOO_LARGE
    assert f" {header.MOST_BYTES // 10**6} MB" in header.TOO_MANY_BYTES
    assert f" {header.MOST_PIXELS // 10**6} million" in header.TOO_MANY_PIXELS


def test_high_contrast_renames_the_colour_in_a_repair_but_not_the_guess(index):
    reading = read(index, Game.of((Clue("crane", "bybbg"), Clue("green", "bybbb"))))

    def offer():
        return sentences.repair_offer(reading.clues, reading.repairs[0])

    assert offer() == "Make the E of GREEN yellow (row 2, tile 3)"
    use_colours(HIGH_CONTRAST)
    try:
        assert offer() == "Make the E of GREEN blue (row 2, tile 3)"
    finally:
        use_colours(USUAL_COLOURS)
