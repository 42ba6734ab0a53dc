"""Where the data comes from, and checks of it that run in front of the reader."""

from random import Random, getrandbits
from urllib.parse import urljoin

from solver.app.board.words import classic
from solver.app.elements import Node, article, button, dd, div, dl, dt, h1, h2, h3, li, p, rich, span, tag, ul
from solver.app.jobs import Task
from solver.app.page import Page
from solver.app.settings import checks
from solver.app.settings.checks import Outcome
from solver.app.settings.help import notices_link
from solver.app.storage.slots import Passing
from solver.app.widgets.controls import failure, fold
from solver.messages import N_, _, colours

_SEED = Passing(0)
_CHECKS = {
    "words": (N_("The word list"), N_("Is any English five-letter word missing, added or changed?")),
    "filter": (
        N_("The words that fit"),
        N_("Finds them the quick way, then checks every word by the game’s own rule."),
    ),
    "example": (
        N_("A known example"),
        N_("CRANE with R {yellow} and E {green}, then SPEED all grey, must leave 35 words."),
    ),
    "requests": (
        N_("No clue is sent"),
        N_("Looks at your browser’s own record of what this page has asked for."),
    ),
}
_RESULTS = {"waiting": N_("Waiting"), "passed": N_("Passed"), "failed": N_("Failed")}
_SOURCES = {
    N_("Words"): N_(
        "ENABLE, a public-domain list by Alan Beale and M. Cooper, for Wordle at every length and for "
        "the hangman solver."
    ),
    N_("Newer words"): N_(
        "Five-letter words such as EMAIL, from Kevin Atkinson’s SCOWL and the Letterpress list."
    ),
    N_("Everyday words"): N_("SCOWL’s list for a small spelling checker."),
    N_("How likely a word is"): N_(
        "Common words are likelier, and plurals much less so. The counts come from Robyn Speer’s "
        "wordfreq and Peter Norvig. At five letters, past answers showed how much each of these matters."
    ),
    N_("Answers"): N_(
        "None. Cluewise ships no list of Wordle answers and knows nothing about today’s puzzle."
    ),
    N_("Meanings"): N_(
        "WordNet 3.1, by Princeton University, shortened. Where it lacks a word or gives an odd sense, a "
        "language model wrote or chose the meaning, and no person has checked those."
    ),
    N_("Masked words"): N_("Titus Wormer’s cuss and Shutterstock’s list, checked by a language model."),
    N_("Hangman’s built-in word list"): N_("Its words and their meanings were written by a language model."),
}


def opened(page: Page) -> Page:
    return page.put(_SEED, getrandbits(64))


def _checking(page: Page, seed: int) -> Task[dict[str, Outcome]]:
    index = classic().index
    yield
    outcomes = {"words": checks.check_words(index.lexicon)}
    yield outcomes.copy()
    outcomes["filter"] = yield from checks.check_filter(index, Random(seed))
    outcomes["example"] = checks.check_example(index)
    yield
    requests, typed_at = page.browser.requests()
    outcomes["requests"] = checks.check_requests(requests, urljoin(page.device.site, "."), typed_at)
    yield lambda page: page.say(_verdict(outcomes))
    return outcomes


def _verdict(outcomes: dict[str, Outcome]) -> str:
    failed = sum(not outcome.passed for outcome in outcomes.values())
    verdict = _("{failed} of {count} checks failed") if failed else _("All {count} checks passed")
    return verdict.format(failed=failed, count=len(outcomes))


def view(page: Page) -> Node:
    job = page.result(_checking, page, page[_SEED])
    outcomes = job.value or {}
    offline = _(
        "You needn’t take this page’s word for it. Turn on flight mode: everything still works. "
        "(The record above leaves out the files that are saved for use offline.)"
    )
    rebuild = _(
        "Anyone can rebuild the word lists from these sources and get the same files. "
        "The <a>notices</a> have the full credits and terms."
    )
    return article(
        h1(_("How we verify")),
        p(_("These checks run now, on your device, with the same words and code that give you advice.")),
        div(
            h2(_verdict(outcomes) if job.done else _("Checking…"), data_testid="verdict"),
            button(_("Run again"), on_click=opened),
            cls="line spread",
        ),
        failure(job),
        ul([_check(page, name, outcomes.get(name)) for name in _CHECKS], cls="stack"),
        p(offline, cls="soft"),
        h2(_("Where everything comes from")),
        dl([[dt(_(name)), dd(_(source))] for name, source in _SOURCES.items()], cls="card sources"),
        p(rich(rebuild, a=notices_link)),
        cls="narrow stack verify",
    )


def _check(page: Page, name: str, outcome: Outcome | None) -> Node:
    title, method = _CHECKS[name]
    result = "waiting" if outcome is None else "passed" if outcome.passed else "failed"
    evidence = "\n".join(outcome.details) if outcome else ""
    return li(
        div(h3(_(title)), span(_(_RESULTS[result]), cls="badge"), cls="line spread"),
        p(_(method).format(**colours()), cls="soft"),
        outcome and p(outcome.finding),
        evidence
        and fold(page, f"evidence-{name}", _("Evidence"), lambda: tag("pre")(evidence), is_light=True),
        cls="card stack tight check",
        data_testid="check",
        data_check=name,
        data_result=result,
    )
