import re

from solver.app.elements import button, div, input_, option, select
from solver.files import ROOT
from solver.site.opening import as_html, with_opening


def test_elements_are_written_as_the_page_would_draw_them():
    tree = div(
        button("a < b", on_click=print, title='"x"', aria_pressed=False, disabled=False, key=1),
        [None, False, "", input_(readonly=True)],
        select(option("4", value="4"), option("5", value="5"), value="5"),
        cls="row",
        style={"--length": 5},
    )
    assert as_html(tree) == (
        '<div class="row" data-style="--length:5">'
        '<button type="button" title="&quot;x&quot;" aria-pressed="false">a &lt; b</button><input readonly>'
        '<select><option value="4">4</option><option value="5" selected>5</option></select></div>'
    )


def test_the_page_gets_a_small_new_board_with_its_advice_and_keys():
    page = with_opening((ROOT / "index.html").read_text(encoding="utf-8"))
    for part in 'aria-label="Main"', 'id="guess-6"', "8,636 words fit", 'value="trace"', 'value="Backspace"':
        assert part in page
    assert not re.search(r'\sstyle=|data-testid="candidate"', page)  # the policy refuses the first
    assert len(page) < 30_000
