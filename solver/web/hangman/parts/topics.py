"""The built-in topics, which the game and the solver share."""

from solver.app.hangman.topics import TOPICS, Topics
from solver.files import read_wordlist
from solver.web.view import Content

topics = Topics(read_wordlist)


def topic_options() -> list[dict[str, Content]]:
    """For a menu."""
    return [
        {"root": {"text": f"{name} ({level})", "value": place}} for place, (name, level) in TOPICS.items()
    ]
