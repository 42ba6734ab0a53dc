"""Runs the screens in another language."""

from contextlib import contextmanager
from unittest.mock import patch

from solver import messages
from solver.site.catalogs import compiled


class Traced(messages.Translated):
    """The screens get the translation, and `tab.py` reads the English that it stands for."""

    def __new__(cls, text, english):
        traced = super().__new__(cls, text)
        traced.english = english
        return traced

    def format(self, *args, **values):
        return Traced(super().format(*args, **values), self.english.format(*args, **values))


class TracingCatalog(messages.Catalog):
    def gettext(self, message):
        return Traced(super().gettext(message), message)

    def ngettext(self, one, several, count):
        return Traced(super().ngettext(one, several, count), one if count == 1 else several)


@contextmanager
def speaking(code, is_traced=False):
    with patch.object(messages, "Catalog", TracingCatalog if is_traced else messages.Catalog):
        messages.use_interface(code, compiled(code))
    try:
        yield
    finally:
        messages.use_interface("en")
