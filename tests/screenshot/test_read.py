"""The reader, on boards that these tests draw."""

from random import Random

import pytest
from PIL import Image, ImageDraw

from solver.api.screenshot import decoded
from solver.errors import InputError
from solver.screenshot.game import NOT_ONE_GAME
from solver.screenshot.lattice import lattices
from solver.screenshot.read import NO_BOARD, find_boards
from solver.screenshot.regions import flat_boxes
from solver.screenshot.tile_grids import is_keys
from solver.wordle.rules import LENGTHS, clues_for, until_solved
from solver.work import finish
from tests.screenshot import painter
from tests.screenshot.painter import FONTS, THEMES, Style, saved, screen
from tests.screenshot.trials import DAMAGE, TEMPLATES, index_of, read, spelled, trial, verdict


def played(guesses, answer):
    return " ".join(map(str, until_solved(clues_for(guesses.split(), answer))))


GAME = played("crane speed fight", "forge")
PANGRAM = played("waltz vibex chunk fjord gymps quiet", "equip")


def only_grid(image):
    (grid,) = read(saved(image))
    return grid


@pytest.mark.parametrize("theme", THEMES)
def test_every_theme_is_read_without_a_doubt(theme):
    assert verdict(saved(screen(GAME, style=Style(theme))), [GAME]) == "right"


@pytest.mark.parametrize("font", FONTS)
def test_every_letter_of_every_font_is_read(font):
    assert verdict(saved(screen(PANGRAM, style=Style(font=font))), [PANGRAM]).startswith("right")


@pytest.mark.parametrize("tile", [26, 40, 150, 330])
def test_tiles_of_any_size_are_read(tile):
    assert spelled(read(saved(screen(GAME, style=Style("dark", "lato", tile, furniture=False))))) == [GAME]


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_picture_is_never_silently_wrong(damage):
    trials = [trial(seed, damage) for seed in range(6)]
    verdicts = [verdict(each.file, each.boards) for each in trials]
    assert "silently wrong" not in verdicts
    assert sum(each.startswith("right") for each in verdicts) >= 4


@pytest.mark.parametrize(
    ("guesses", "answer"),
    [
        ("tale moon", "lamp"),
        ("planet stream", "simple"),
        ("liberty captain", "cabinet"),
        ("notebook", "keyboard"),
    ],
)
def test_words_of_four_to_eight_letters_are_read(guesses, answer):
    game = played(guesses, answer)
    assert verdict(saved(screen(game)), [game]) == "right"


@pytest.mark.parametrize("theme", ["light", "dark", "slate"])
@pytest.mark.parametrize("typed", ["f", "for", "forge"])
def test_a_typed_row_is_left_out(theme, typed):
    assert verdict(saved(screen(GAME, style=Style(theme), typed=typed)), [GAME]) == "right"


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_a_grey_row_is_told_from_a_typed_one(theme):
    assert (
        verdict(saved(screen("mummy=bbbbb", style=Style(theme), typed="crane")), ["mummy=bbbbb"]) == "right"
    )
    assert read(saved(screen("", style=Style(theme), typed="crane"))) == []


def test_a_last_row_that_may_be_typed_or_grey_is_in_doubt():
    grid = only_grid(screen(GAME, style=Style("ruled"), typed="lumpy"))
    assert grid.unsure == tuple((3, col) for col in range(5))


def test_a_row_that_is_still_turning_over_is_in_doubt():
    assert only_grid(screen(f"{GAME} forge=gg")).unsure == ((3, 2), (3, 3), (3, 4))


def test_an_unplayed_board_has_no_clues():
    assert read(saved(screen(""))) == []


@pytest.mark.parametrize(
    "game", ["nicht=bbbby stork=ggggg", "xyzzy=bbbbb crane=bybbg", "crane=bbbbb vlogs=ggggg"]
)
def test_a_clear_word_outside_the_list_stays(game):
    assert verdict(saved(screen(game, style=Style(font="libre-franklin"))), [game]) == "right"


def test_marks_that_no_answer_gives_are_kept_and_put_in_doubt():
    grid = only_grid(screen("crane=bbbbg forge=ggggg"))
    assert (spelled([grid]), grid.unsure) == (["crane=bbbbg forge=ggggg"], ((0, 1),))


@pytest.mark.parametrize("theme", ["light", "dark"])
@pytest.mark.parametrize(("first", "last", "cover"), [(2, 2, 1), (1, 3, 0.45)])
def test_letters_under_a_toast_are_recovered_and_marked(theme, first, last, cover):
    style, game = Style(theme, "libre-franklin"), played("fight forge", "forge")
    grid = only_grid(painter.toast(screen(game, style=style), style, first, last, cover=cover))
    assert spelled([grid]) == [game]
    assert grid.unsure == tuple((0, col) for col in range(first, last + 1))


def test_a_row_under_a_banner_is_not_dropped_in_silence():
    style = Style("dark")
    grid = only_grid(painter.toast(screen(GAME, style=style), style, 0, 4, cover=0.5))
    assert len(grid.clues) == 3
    assert {row for row, _ in grid.unsure} == {0}


def test_a_panel_over_the_side_of_the_only_row_does_not_shorten_it():
    style = Style("dark", "lato", turns=1, furniture=False)
    image = screen("crane=bybbg", style=style)
    image.paste("#202020", (style.box(0, 4, style.tile)[2] - 17, 0, image.width, image.height))
    grid = only_grid(image)
    assert (spelled([grid]), grid.unsure) == (["crane=bybbg"], ((0, 4),))


def test_a_crop_to_the_tiles_themselves_is_read():
    style = Style(furniture=False)
    corner = painter.board_corner(style)
    _, _, right, bottom = style.box(2, 4, *corner)
    image = screen(GAME, style=style).crop((corner[0] + 3, corner[1] + 3, right - 2, bottom - 2))
    assert verdict(saved(image), [GAME]) == "right"


def test_a_crop_that_loses_a_column_is_refused():
    style = Style(furniture=False)
    image = screen(GAME, style=style)
    assert (
        verdict(saved(image.crop((0, 0, style.box(0, 4, style.tile)[0], image.height))), [GAME]) == "refused"
    )


@pytest.mark.parametrize("theme", ["light", "dark", "contrast"])
def test_a_shared_grid_gives_its_colours(theme):
    shared = "=bybbb =bgybb =ggggg"
    grid = only_grid(screen(shared, style=Style(theme, tile=30, gap=0.2, turns=3, furniture=False)))
    assert (spelled([grid]), grid.lettered, grid.unsure) == ([shared], False, ())


def test_orange_is_misplaced_beside_green_and_right_beside_blue(monkeypatch):
    monkeypatch.setitem(THEMES, "orange", THEMES["light"]._replace(y=THEMES["contrast"].g))
    for theme in "orange", "contrast":
        assert verdict(saved(screen(GAME, style=Style(theme))), [GAME]) == "right"


def test_a_colour_that_could_mean_either_is_in_doubt(monkeypatch):
    monkeypatch.setitem(THEMES, "purple", THEMES["light"]._replace(y="#9b59b6"))
    assert only_grid(screen("crane=bybbb", style=Style("purple"))).unsure == ((0, 1),)


def test_colours_dimmed_to_a_tint_are_not_taken_for_grey():
    image = screen("crane=bbbbg moist=bgbbb", style=Style("dark", "lato"))
    assert {(0, 4), (1, 1)} <= set(only_grid(image.point(lambda level: level // 6)).unsure)


def keyboard_alone():
    image = Image.new("RGB", (640, 260), "white")
    painter.keyboard(image, Style(), top=20)
    return image


def calendar():
    image = Image.new("RGB", (520, 400), "white")
    draw = ImageDraw.Draw(image)
    for day in range(35):
        left, top, right, bottom = box = Style().box(*divmod(day, 7), 20, 20)
        draw.rectangle(box, "#6aaa64" if day % 9 == 2 else "#787c7e")
        centre = (left + right) / 2, (top + bottom) / 2
        draw.text(centre, str(day % 31 + 1), "white", painter.font("aileron", 28), anchor="mm")
    return image


def swatches():
    image, chance = Image.new("RGB", (400, 400), "white"), Random(1)
    for place in range(25):
        ImageDraw.Draw(image).rectangle(Style().box(*divmod(place, 5), 20, 20), tuple(chance.randbytes(3)))
    return image


def instructions():
    style = Style(turns=1, furniture=False)
    image = Image.new("RGB", (460, 520), "white")
    for place, clue in enumerate(["wordy=g", "light=y"]):
        image.paste(screen(clue, style=style), (0, 200 * place))
    return image


def noise():
    return Image.frombytes("RGB", (200, 200), Random(1).randbytes(120_000))


def photograph():
    return painter.scaled(noise().crop((0, 0, 80, 80)), 7)


def blank():
    return Image.new("RGB", (300, 300), "white")


def dot():
    return Image.new("RGB", (1, 1))


@pytest.mark.parametrize(
    "draw", [keyboard_alone, calendar, swatches, instructions, noise, photograph, blank, dot]
)
def test_no_board_is_invented(draw):
    with pytest.raises(InputError) as refusal:
        read(saved(draw()))
    assert str(refusal.value) == NO_BOARD


ANSWERS = ["speed", "forge", "mound", "light", "crane", "pixel", "vouch", "jumbo"]


@pytest.mark.parametrize(
    ("count", "across", "wide"), [(2, 2, 1), (4, 2, 1.4), (4, 4, 1), (8, 2, 1.2), (8, 4, 1)]
)
def test_several_boards_come_in_reading_order(count, across, wide):
    games = [played("crane speed fight", answer) for answer in ANSWERS[:count]]
    style = Style("slate", "lato", tile=34, wide=wide, turns=5 + count)
    assert verdict(saved(screen(*games, style=style, across=across, typed="mou")), games) == "right"


def test_another_board_shows_that_a_row_is_grey_and_not_typed():
    games = ["shake=bbbbb", "shake=bbbyb"]
    assert verdict(saved(screen(*games, style=Style("ruled"))), games) == "right"


def test_another_board_supplies_a_hidden_letter():
    style, games = Style(), [played("major fight", answer) for answer in ("speed", "light")]
    assert spelled(read(saved(painter.toast(screen(*games, style=style), style, 2, 2)))) == games


def test_boards_whose_first_rows_have_scrolled_away_are_left_out():
    games = [played("crane stomp fight", answer) for answer in ANSWERS[:4]]
    style = Style(tile=40, turns=9)
    image = screen(*games, style=style)
    top = style.box(1, 0, *painter.board_corner(style))[1] - 1
    assert spelled(read(saved(image.crop((0, top, image.width, image.height))))) == games[2:]


def test_a_typed_row_of_another_height_is_not_taken_for_more_boards():
    games = [played("crane speed", answer) for answer in ("forge", "light")]
    style = Style("dark", tile=40, wide=1.5, turns=2, furniture=False)
    top = screen(*games, style=style)
    typed = screen("mound=bbbbb", "mound=bbbbb", style=style._replace(turns=1))
    image = Image.new("RGB", (top.width, 2 * top.height), style.colours.page)
    image.paste(top)
    image.paste(
        typed.crop((0, 38, top.width, 82)).resize((top.width, 58)), (0, style.box(2, 0, 0, style.tile)[1] - 2)
    )
    assert verdict(saved(image), games) == "right"


def test_a_keyboard_of_square_keys_does_not_outweigh_one_row():
    image = screen("crane=bybbg", style=Style(tile=50, turns=1))
    image = image.crop((0, 0, image.width, image.height + 150))
    image.paste("white", (0, 160, image.width, image.height))
    painter.keyboard(image, Style(tile=50), top=200, height=0.65)
    assert spelled(read(saved(image))) == ["crane=bybbg"]


@pytest.mark.slow
@pytest.mark.parametrize("length", LENGTHS)
def test_no_word_is_taken_for_a_row_of_keys(length):
    assert list(filter(is_keys, index_of(length).words)) == []


def test_a_run_of_keys_played_as_a_guess_is_a_row():
    game = played("crane asdfg fight", "forge")
    assert spelled(read(saved(screen(game)))) == [game]


def test_two_different_games_are_refused():
    with pytest.raises(InputError) as refusal:
        read(saved(screen(GAME, played("moist adieu", "forge"))))
    assert str(refusal.value) == NOT_ONE_GAME


def test_a_photograph_grows_no_lattice():
    luma = finish(decoded(saved(photograph()))).luma
    assert finish(lattices(luma, finish(flat_boxes(luma, step=26)))) == []


def test_the_work_is_cut_into_many_small_steps():
    picture = finish(decoded(saved(screen(GAME, style=Style(tile=120)))))
    assert sum(1 for _ in find_boards(picture, TEMPLATES)) > 100


def test_rows_that_touch_are_all_read():
    game, style = played("arise ripen erode berry merit", "terms"), Style(gap=0.2, furniture=False, tile=50)
    image, (_, top) = painter.screen(game, style=style), painter.board_corner(style)
    packed = Image.new("RGB", (image.width, 6 * 50 + 40), "white")
    for row in range(6):
        packed.paste(image.crop((0, top + 60 * row, image.width, top + 60 * row + 50)), (0, 20 + 50 * row))
    assert " ".join(map(str, only_grid(packed).clues)) == game


def test_a_row_that_the_edge_cuts_off_is_left_out_and_told():
    style = Style(gap=0.2, furniture=False, tile=50)
    image, (_, top) = (
        painter.screen("crane=bybbg speed=bbybb =ggggg", style=style),
        painter.board_corner(style),
    )
    grid = only_grid(image.crop((0, 0, image.width, top + 120 + 29)))
    assert ([clue.guess for clue in grid.clues], grid.cut_off) == (["crane", "speed"], True)
