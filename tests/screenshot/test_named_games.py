"""Pictures that tell their game, that have no colours on their tiles, or that run from the right."""

import pytest

from solver.errors import InputError
from solver.wordle.rules import clues_for
from tests.screenshot.painter import Style, saved, scaled, screen
from tests.screenshot.trials import index_of, read, spelled, verdict

SUTOM = Style("sutom", "lato", gap=0, furniture=False)
MELODIE = "marines=gbbybyb montres=gybbbyb melodie=ggggggg"


@pytest.mark.parametrize("clues", [MELODIE, "marines=gbbybyb", "maison=gbbbbb", "chocolats=gbybbbyby"])
@pytest.mark.parametrize("factor", [1, 0.6])
def test_sutom_is_told_by_its_red_yellow_and_blue(clues, factor):
    grids = read(saved(scaled(screen(clues, style=SUTOM), factor), "JPEG", quality=85))
    assert (spelled(grids), grids[0].game.name) == ([clues], "sutom")


@pytest.mark.parametrize("typed", ["m......", "montres"])
def test_the_row_that_sutom_is_waiting_for_is_left_out(typed):
    assert spelled(read(saved(screen("marines=gbbybyb", style=SUTOM, typed=typed)))) == ["marines=gbbybyb"]


@pytest.mark.parametrize(("boards", "name"), [(1, "termo"), (2, "dueto"), (4, "quarteto")])
def test_termo_is_told_by_its_colours(boards, name):
    clues = [
        " ".join(map(str, clues_for(["campo", "mundo"], word)))
        for word in ("tempo", "amigo", "fundo", "carta")
    ][:boards]
    grids = read(saved(screen(*clues, style=Style("termo", "poppins", furniture=False))))
    assert (spelled(grids), grids[0].game.name, grids[0].word_set.code) == (clues, name, "pt")


def test_coloured_letters_are_read_as_coloured_tiles_are():
    clues = "crane=bybbg speed=bbybb forge=ggggg"
    assert spelled(read(saved(screen(clues, style=Style("coloured letters", furniture=False))))) == [clues]


@pytest.mark.parametrize("theme", ["light", "dark", "contrast", "slate", "ruled"])
@pytest.mark.parametrize("clues", ["crane=bybbg speed=bbybb", "crane=bbbbg", "moist=bbbbb crane=ggggg"])
def test_a_grey_picture_is_never_taken_as_all_grey(theme, clues):
    with pytest.raises(InputError, match="no colours that can be read"):
        read(saved(screen(clues, style=Style(theme)).convert("L")))


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_a_board_that_is_truly_all_grey_is_read(theme):
    clues = "crane=bbbbb moist=bbbbb"
    assert spelled(read(saved(screen(clues, style=Style(theme), typed="fluky")))) == [clues]


@pytest.mark.parametrize(("font", "words"), [("heebo", "שולחן ילדים מנורה"), ("cairo", "مدرسة سيارة حديقة")])
def test_hebrew_and_arabic_rows_run_from_the_right(font, words):
    clues = clues_for(words.split(), words.split()[-1])
    drawn = " ".join(f"{guess[::-1]}={marks[::-1]}" for guess, marks in clues)
    (grid,) = read(saved(screen(drawn, style=Style(font=font, furniture=False))))
    assert not grid.lettered
    assert [clue.marks for clue in grid.clues] == [clue.marks for clue in clues]


def test_cyrillic_gives_its_colours_with_no_list_of_its_words():
    (grid,) = read(saved(screen("жизнь=bybbg фильм=bbybb", style=Style(font="source-sans-3"))))
    assert [str(clue) for clue in grid.clues] == ["=bybbg", "=bbybb"]


@pytest.mark.parametrize(("boards", "across", "tile"), [(16, 8, 24), (32, 8, 20)])
def test_a_whole_game_of_many_boards_is_read(boards, across, tile):
    answers = index_of(5).words[100 : 100 + boards]
    clues = [" ".join(map(str, clues_for(["crane", "moist", "bulky"], answer))) for answer in answers]
    style = Style("dark", "libre-franklin", tile, turns=boards + 5 if boards < 32 else 8, furniture=False)
    assert verdict(saved(screen(*clues, style=style, across=across)), clues).startswith("right")


@pytest.mark.parametrize("clues", ["crane=bbbbg lodge=bgbgg", "crane=bybbb moist=bybbb"])
@pytest.mark.parametrize("percent", [35, 40, 45, 50])
def test_a_dimmed_dark_board_is_not_taken_for_termos_dark_grey(clues, percent):
    image = screen(clues, style=Style("dark", "lato")).point(lambda level: level * percent // 100)
    grids = read(saved(image))
    assert (spelled(grids), grids[0].game) == ([clues], None)
