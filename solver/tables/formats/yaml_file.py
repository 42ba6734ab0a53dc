"""YAML, through ruamel.yaml's safe loader.

The tree is built from the loader's events. So the reading can pause, aliases are counted before they are
followed, and NO and ON stay words.
"""

import re
from dataclasses import dataclass, field
from typing import Any

from solver.errors import InputError
from solver.messages import _
from solver.tables.formats.tree import MAX_DEPTH, Tree, is_nested, text_of, too_deep
from solver.tables.table import MAX_BYTES, MAX_ENTRIES, MAX_ROWS, SAMPLE_CHARACTERS, too_many
from solver.work import Work

_KEY = r"""(?:"[^"\n]*"|'[^'\n]*'|[^\s:#*-][^:\n]{0,60}):"""
_YAML_LINE = re.compile(rf"\s*(?:#.*|---|\.\.\.|%YAML.*|[\]}}].*|- .*|-|{_KEY}(?: .*)?|)|\s+[\"'].*")
_ONLY_IN_YAML = re.compile(
    rf"""^ *(?:- +)?{_KEY} *(?:[\[{{&#]|\*\w+$|[|>][-+]?$)|^ *- +(?:["'{{&]|.* #|{_KEY}.*\n +{_KEY})"""
    rf"|^ *{_KEY}\n +{_KEY}|^ *- +(?:word|answer|name|category):",
    re.MULTILINE,
)
_STANDARD_TAGS = ("!", "str", "seq", "map", "set", "omap", "int", "float", "bool", "null")
_MAX_VALUES = 8 * MAX_ENTRIES
_STEP = 20


@dataclass
class _Open:
    """A list or a mapping that is being read, with the size it has once its aliases are followed."""

    anchor: str | None = None
    is_mapping: bool = False
    items: list[Tree] = field(default_factory=list)
    values: int = 1
    characters: int = 0


def looks_like_yaml(text: str) -> bool:
    """A plain list under `Animals:` is YAML too, but the reader of plain text is quicker and more lenient."""
    sample = text[:SAMPLE_CHARACTERS]
    if not _ONLY_IN_YAML.search(sample):
        return False
    lines = sample.split("\n")[: -1 if len(text) > len(sample) else None]
    if any(line.rstrip("-+").endswith((": |", ": >")) for line in lines):
        lines = [line for line in lines if not line.startswith(" ")]
    return all(map(_YAML_LINE.fullmatch, lines)) and (": " in sample or ":\n" in sample)


def read_yaml(text: str, *, certain: bool) -> Work[Tree]:
    """None if it is only plain text, or if it is broken and may not have been meant as YAML."""
    from ruamel.yaml import YAML
    from ruamel.yaml.error import YAMLError

    if text.count("- ") > MAX_ROWS:
        raise too_many()
    try:
        documents = yield from _build(YAML(typ="safe", pure=True).parse(text), len(text))
    except (YAMLError, AssertionError) as error:  # it asserts that it knows the %YAML version
        if not certain:
            return None
        mark, problem = getattr(error, "problem_mark", None), getattr(error, "problem", None)
        problem = problem or _("it cannot be read")
        if not mark:
            raise InputError(_("The YAML is broken ({problem}).").format(problem=problem)) from None
        message = _("Line {line}: the YAML is broken ({problem}).")
        raise InputError(message.format(line=mark.line + 1, problem=problem)) from None
    nested = [document for document in documents if is_nested(document)]
    return tuple(("", document) for document in nested) or None


def _build(events: Any, size: int) -> Work[list[Tree]]:
    stack = [_Open()]
    anchors: dict[str, tuple[Tree, _Open]] = {}
    for count, event in enumerate(events):
        if count % _STEP == 0:
            yield event.start_mark.index / max(size, 1)
        kind, line = type(event).__name__.removesuffix("Event"), event.start_mark.line + 1
        tag = event.tag if getattr(event, "ctag", None) else "!"
        if tag.removeprefix("tag:yaml.org,2002:") not in _STANDARD_TAGS:
            text = _("Line {line}: the YAML has the tag {tag!r}. A list is plain data.")
            raise InputError(text.format(line=line, tag=tag[:60]))
        value: Tree
        if kind in ("SequenceStart", "MappingStart"):
            stack.append(_Open(event.anchor, kind == "MappingStart"))
            if len(stack) > MAX_DEPTH:
                raise too_deep()
            continue
        if kind in ("SequenceEnd", "MappingEnd"):
            done = stack.pop()
            value = done.items if kind == "SequenceEnd" else _fields(done.items)
        elif kind == "Scalar":
            is_value = len(stack[-1].items) % 2 and stack[-1].is_mapping
            is_null = event.value == "~" or (is_value and not event.style and event.value == "null")
            value, done = "" if is_null else event.value, _Open(event.anchor, characters=len(event.value))
        elif kind == "Alias":
            if event.anchor not in anchors:
                text = _("Line {line}: the alias *{alias} has nothing to stand for.")
                raise InputError(text.format(line=line, alias=event.anchor[:40]))
            value, done = anchors[event.anchor]
        else:
            continue
        if done.anchor:
            anchors[done.anchor] = value, done
        _add(stack[-1], value, done, line)
    return stack[0].items


def _add(parent: _Open, value: Tree, size: _Open, line: int) -> None:
    parent.items.append(value)
    parent.values += size.values
    parent.characters += size.characters
    if parent.values > _MAX_VALUES or parent.characters > MAX_BYTES:
        raise InputError(
            _(
                "Line {line}: with its aliases followed, the YAML is over the limit of {most:,} words "
                "or {size} MB."
            ).format(line=line, most=MAX_ENTRIES, size=MAX_BYTES >> 20)
        )


def _fields(items: list[Tree]) -> Tree:
    """`<<` merges another mapping in, behind the fields that are given beside it."""
    fields = list(zip(map(text_of, items[::2]), items[1::2], strict=True))
    own = [(name, value) for name, value in fields if name != "<<"]
    names = {name for name, _ in own}
    for merged in (value for name, value in fields if name == "<<"):
        for source in merged if isinstance(merged, list) else [merged]:
            if isinstance(source, tuple):
                own += (each for each in source if each[0] not in names)
    return tuple(own)
