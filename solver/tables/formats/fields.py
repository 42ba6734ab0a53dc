"""What an object's fields are for, as far as their names and values tell."""

from solver.tables.formats.tree import Fields, Tree, is_nested, text_of
from solver.tables.labels import Role, is_word_list, label, names_in, role_of

_TITLES = ("name", "title", "label", "text", "value")
_ABOUT = names_in(
    "meta metadata info settings config options tags keywords synonyms aliases author authors version "
    "language license source sources comment notes id level difficulty length points score image emoji icon"
)
"""Fields that describe a bank or a word, and hold no words to play."""
_LARGEST_RECORD = 30


def field(fields: Fields, role: Role) -> Tree:
    """The one that is named for the role itself comes before those that are named for a synonym."""
    found = [(name, value) for name, value in fields[:_LARGEST_RECORD] if role_of(name) == role]
    return min(found, key=lambda each: label(each[0]) != role)[1] if found else None


def is_title(name: str) -> bool:
    return label(name) in _TITLES


def title_of(fields: Fields) -> str:
    return next((text_of(value) for name, value in fields[:_LARGEST_RECORD] if is_title(name)), "")


def group_name(fields: Fields, inner: list[tuple[str, Tree]]) -> str:
    """A lone object's `name` is the category of its one list. Over several, it is the name of the bank."""
    if len(inner) > 1 or not isinstance(inner[0][1], list) or role_of(inner[0][0]) == "category":
        return ""
    return next((text_of(value) for name, value in fields if name.lower() == "name"), "")


def is_map(fields: Fields) -> bool:
    """Whether the names are themselves words. A few of them may happen to be WORD, TYPE or NAME."""
    first = fields[:_LARGEST_RECORD]
    if len(first) == len(fields) and any(
        name.lower() in ("word", "solution") and text_of(value).count(" ") < 2 for name, value in first
    ):
        return False
    return sum(_is_plain(name) for name, _ in first) > max(2, len(first) // 2)


def holds_words(name: str, value: Tree) -> bool:
    if not is_nested(value):
        return is_plural_of_word(name) and is_word_list(text_of(value))
    if role_of(name) == "clue":  # a quiz has its answers inside its questions
        return isinstance(value, list) and any(
            isinstance(item, tuple) and field(item, "word") for item in value[:1]
        )
    names_categories = label(name) in ("category", "categories") and is_flat(value)
    return label(name) not in _ABOUT and not names_categories


def is_plural_of_word(name: str) -> bool:
    return role_of(name) == "word" and label(name).endswith("s")


def is_listed(name: str, value: Tree) -> bool:
    """As in `"animals": "cat, dog"`."""
    return _is_plain(name) and is_word_list(text_of(value))


def is_flat(value: Tree) -> bool:
    return isinstance(value, list) and bool(value) and not any(map(is_nested, value))


def share_their_names(items: list[Tree]) -> bool:
    firsts = [item[0][0] for item in items if isinstance(item, tuple) and item]
    return len(firsts) == 2 and firsts[0] == firsts[1]


def describes_its_name(fields: Fields) -> bool:
    """As in `"cat": {"hint": "a pet"}`."""
    if is_map(fields) or any(holds_words(name, value) or is_title(name) for name, value in fields):
        return False
    roles = {role_of(name) for name, _ in fields} - {None}
    return bool(roles) and "word" not in roles


def names_itself(fields: Fields) -> bool:
    """Whether the name it stands under is only an id, as in `"17": {"word": "cat"}`."""
    named = (name.lower() in ("name", "word", "category") and text_of(value) for name, value in fields)
    return not is_map(fields) and any(named)


def _is_plain(name: str) -> bool:
    return role_of(name) is None and label(name) not in _ABOUT and not is_title(name)
