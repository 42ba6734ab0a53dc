"""Cuts a chat into messages: WhatsApp's export, or text copied from it, Telegram, Discord or Slack."""

import re
from collections.abc import Iterator
from io import BytesIO
from typing import NamedTuple

from solver.errors import InputError
from solver.messages import N_, _
from solver.text import decode

MOST_BYTES, MOST_NAME = 50_000_000, 40
TOO_LARGE = N_("That chat is over 50 MB, the most that can be read. Export it without media.")

_MARKS = re.compile("[\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff]")
_CLOCK = r"\d{1,2}[:.h]\d\d"
_STAMP = rf"(?P<stamp>[^\[\]]{{0,32}}?{_CLOCK}[^\[\]]{{0,20}}?)"
_TIME = rf"(?:\w+ (?:\w+ )?at )?\[?{_CLOCK}(?::\d\d)?(?: ?[ap]\.?m\.?)?\]?"
_NAME = r"(?P<name>[^:]{1,80}?)"
_STARTS = [
    re.compile(each, re.IGNORECASE)
    for each in (
        rf"\[{_STAMP}\] ?(?:{_NAME}:(?: |$)|[^:]*$)",  # WhatsApp on an iPhone
        rf"(?=\w{{0,9}}[.,]? ?\d[^:]*\d){_STAMP} [-–] (?:{_NAME}:(?: |$)|[^:]*$)",  # and on Android
        rf"{_NAME}, \[{_STAMP}\]$",  # Telegram
        rf"(?P<name>.{{0,80}}?) ?— {_STAMP}$",  # Discord
        rf"(?:{_NAME}(?::[\w+-]+:)*(?:  +|\t| (?=\[))|(?::[\w+-]+:)* +)(?P<stamp>{_TIME})$",  # Slack
    )
]
_HAS_CLOCK, _BARE_TIME = re.compile(_CLOCK), re.compile(_TIME, re.IGNORECASE)
_PLAIN = re.compile(r"(?P<name>[^\W\d][\w .'’-]{0,39}):(?: |$)(?P<stamp>)")
_BADGE = re.compile(r"APP|BOT|OP|Role icon.*|(:[\w+-]+:)+")
_NOT_NAMES = {"guesses", "score", "http", "https"}


class Message(NamedTuple):
    line: int
    sender: str
    """Empty where the text does not say."""
    stamp: str
    text: str


def text_of(data: bytes) -> str:
    """From a text file, or from the zip that WhatsApp puts it in."""
    if len(data) > MOST_BYTES:
        raise InputError(_(TOO_LARGE))
    if not data.startswith(b"PK\3\4"):
        return decode(data)
    from zipfile import ZipFile

    try:
        with ZipFile(BytesIO(data)) as archive:
            texts = [
                each
                for each in archive.infolist()
                if each.filename.lower().endswith(".txt") and "__MACOSX" not in each.filename
            ]
            chat = max(
                texts, key=lambda each: ("chat" in each.filename.lower(), each.file_size), default=None
            )
            inner = archive.open(chat).read(MOST_BYTES + 1) if chat else None
    except Exception:  # zipfile and its decompressors each have errors of their own
        raise InputError(_("That zip file is damaged or locked. Export the chat again.")) from None
    if inner is None:
        raise InputError(_("That zip file holds no chat: it has no .txt file."))
    if len(inner) > MOST_BYTES:
        raise InputError(_(TOO_LARGE))
    return decode(inner)


def messages(text: str) -> Iterator[Message]:
    """In a text with no times at all, a message may start with a name and a colon."""
    has_times = any(map(_start, map(_plain, text[:20_000].splitlines())))
    current, lines = Message(1, "", "", ""), list[str]()
    for number, match in enumerate(re.finditer(r"([^\r\n]*)(?:\r\n?|\n|$)", text), 1):
        line = _plain(match[1])
        found = _start(line) if has_times else _PLAIN.match(line)
        if not found or (found["name"] or "").lower() in _NOT_NAMES:
            lines += [line] * (not (has_times and _BARE_TIME.fullmatch(line)))
            continue
        name = (found["name"] or "").strip()
        if not name and found.re in _STARTS[3:]:  # it stands on a line of its own, above the time
            while lines and (not lines[-1].strip() or _BADGE.fullmatch(lines[-1].strip())):
                lines.pop()
            name = lines.pop().strip() if lines else ""
        yield current._replace(text="\n".join(lines))
        name = " ".join("".join(filter(str.isprintable, name)).lstrip("~").split())[:MOST_NAME]
        current, lines = Message(number, name, found["stamp"], ""), [line[found.end() :]]
    yield current._replace(text="\n".join(lines))


def _plain(line: str) -> str:
    return (
        line if line.isascii() else _MARKS.sub("", line).replace("\u202f", " ").replace("\xa0", " ")
    ).rstrip()


def _start(line: str) -> re.Match[str] | None:
    if not _HAS_CLOCK.search(line, 0, 120):
        return None
    return next(filter(None, (each.match(line, 0, 300) for each in _STARTS)), None)
