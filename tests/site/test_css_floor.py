import pytest

from solver.files import ROOT
from tests.site.css_floor import faults


@pytest.mark.parametrize("sheet", sorted((ROOT / "assets").glob("*.css")), ids=lambda sheet: sheet.name)
def test_the_stylesheets_work_in_the_oldest_supported_browsers(sheet):
    assert faults(sheet.read_text(encoding="utf-8")) == []


@pytest.mark.parametrize(
    ("css", "expected"),
    [
        ("a { user-select: none; }", ["user-select"]),
        ("a { -webkit-user-select: none; user-select: none; }", []),
        ("a { mask: none; }", ["mask"]),
        ("a { text-decoration: underline 2px; }", ["text-decoration as a shorthand"]),
        ("a { color: light-dark(red, blue); }", ["light-dark()"]),
        ("a { color: color-mix(in srgb, red, blue); }", []),
        ("a { grid-template-rows: subgrid; }", ["grid-template-rows: subgrid"]),
        ("a:user-invalid { color: red; }", ["user-invalid"]),
        ("@starting-style { a { color: red; } }", ["starting-style"]),
        ("@media (min-width: 1px) { a:has(b) { color: red; } }", []),
        ("a { color: red; b { color: blue; } }", ["nesting"]),
    ],
)
def test_the_linter_finds_what_is_too_new(css, expected):
    assert faults(css) == expected
