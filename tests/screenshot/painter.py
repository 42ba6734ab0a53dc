"""Draws screenshots of the game and its clones, and damages them as phones and chat apps do."""

from functools import cache
from io import BytesIO
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFont

from solver.site.vendor import NpmPackage, npm_package
from solver.words.language import capitals

_PACKAGES = {
    "libre-franklin": (
        "5.3.0",
        "sha512-owd+HDvD4hnGHG1jO3rHtg0BiNT0DJbZMaSqJ7g4r0646G5Q91MjTFWxZbpwg8njLu4BSH3EBqwkVSMLud6brg==",
    ),
    "lato": (
        "5.3.0",
        "sha512-0WhF/4rhrw+ErIyneKvhHn2YAl+xf8GDtllgOgOzDmeaSlLQtjpChXaQOpWhG2BchQW0WJy2zLV12Hdg0ndOMw==",
    ),
    "source-sans-3": (
        "5.3.2",
        "sha512-outzgu8IAX3zQ/YI5IxjDQ1Ibg7ksY/2lsqF2IoLWcy7awDHm6SuPVJCoqpLak8RIQbWvzqJqcx0b9tY8PSQKg==",
    ),
    "poppins": (
        "5.3.1",
        "sha512-sH7ktN6Hs8VatX6SgvQCVDXk3HonZZNMPhjJT3PaY/4qhzDWKDcqydQG/550sqbjiSLrEqHTsr0EnAT+zcgq/A==",
    ),
}
FONTS = (*_PACKAGES, "aileron")
"""The reader has templates of the first alone. Aileron comes with Pillow."""
ACCENTED_FONTS = tuple(_PACKAGES)
_PACKAGES |= {  # for Hebrew and for Arabic, and no more among the templates than the others
    "heebo": (
        "5.3.0",
        "sha512-Z01U2fWWrfJnSE6SmDYtZJ1uCnKs8V3WSdip/lVDfKnsC1ASumb7IZmOrXjaYK+PVm7qGD3+4cwTAFOxG5uMaw==",
    ),
    "cairo": (
        "5.3.0",
        "sha512-MdY6+gee1DVz4eUvx1Dd8Y1f50WcRELRKwKBarYZA3zT8dMhkuTWbcoE1LzezAy97h/9rob87s02NI6L8MaDgA==",
    ),
}


class Theme(NamedTuple):
    page: str
    outline: str
    """Of a tile that has not been played."""
    text: str
    b: str
    y: str
    g: str
    letter: str = "#ffffff"
    rounding: float = 0
    ruled: bool = False
    """Played tiles keep their outline, and grey is the colour of the page."""


GAME_THEMES = {
    "termo": Theme("#6e5c62", "#615458", "#fafaff", "#312a2c", "#d3ad69", "#3aa394", rounding=0.1),
    "sutom": Theme("#0077c7", "#ffffff", "#ffffff", "#0077c7", "#ffbd00", "#e7002a", ruled=True),
    "coloured letters": Theme("#303030", "#cccccc", "#ffffff", "#777777", "#ffff00", "#00ff00", ruled=True),
}
THEMES = {
    "light": Theme("#ffffff", "#d3d6da", "#000000", "#787c7e", "#c9b458", "#6aaa64"),
    "dark": Theme("#121213", "#3a3a3c", "#f8f8f8", "#3a3a3c", "#b59f3b", "#538d4e"),
    "contrast": Theme("#ffffff", "#d3d6da", "#000000", "#787c7e", "#85c0f9", "#f5793a"),
    "dark contrast": Theme("#121213", "#3a3a3c", "#f8f8f8", "#3a3a3c", "#85c0f9", "#f5793a", "#f8f8f8"),
    "slate": Theme("#0f172a", "#475569", "#ffffff", "#334155", "#eab308", "#22c55e", rounding=0.08),
    "pastel": Theme("#fbfcff", "#dee1e9", "#393e4c", "#a4aec4", "#f3c237", "#79b851", rounding=0.1),
    "dark letters": Theme("#ffffff", "#f4f4f5", "#000000", "#d4d4d8", "#ffcc00", "#00cc88", "#000000", 0.1),
    "ruled": Theme("#ffffff", "#444444", "#000000", "#ffffff", "#ffcc00", "#00cc88", "#000000", ruled=True),
}


class Style(NamedTuple):
    theme: str = "light"
    font: str = "aileron"
    tile: int = 62
    """Its height."""
    wide: float = 1
    gap: float = 0.08
    turns: int = 6
    furniture: bool = True
    """A title and a keyboard."""
    sharp_s: str = "ß"
    """Or ẞ, which not every font has."""

    @property
    def colours(self):
        return (THEMES | GAME_THEMES)[self.theme]

    def box(self, row, col, left=0, top=0):
        width, gap = round(self.tile * self.wide), max(2, round(self.tile * self.gap))
        x, y = left + col * (width + gap), top + row * (self.tile + gap)
        return x, y, x + width - 1, y + self.tile - 1


@cache
def font(name, size, subset="latin"):
    if name not in _PACKAGES:
        return ImageFont.load_default(size)
    folder = npm_package(NpmPackage(f"@fontsource/{name}", *_PACKAGES[name]))
    return ImageFont.truetype(folder / "files" / f"{name}-{subset}-700-normal.woff", size)


def board_corner(style):
    return style.tile, style.tile * (2 if style.furniture else 1)


def screen(*boards, style=None, typed="", across=2):
    """Each board is clues such as "crane=bybbg speed=bbybb". A shared grid's clues have no guess."""
    style = style or Style()
    boards = [[clue.split("=") for clue in board.split()] for board in boards]
    length = len(boards[0][0][1]) if boards[0] else 5
    _, _, right, bottom = style.box(style.turns - 1, length - 1)
    pitch_x, pitch_y = right + style.tile // 3, bottom + style.tile // 3
    left, top = board_corner(style)
    across = min(across, len(boards))
    width = 2 * left + across * pitch_x - style.tile // 3
    keys_top = top + -(-len(boards) // across) * pitch_y
    image = Image.new("RGB", (width, keys_top + 4 * style.tile * style.furniture), style.colours.page)
    draw = ImageDraw.Draw(image)
    for place, clues in enumerate(boards):
        corner = left + place % across * pitch_x, top + place // across * pitch_y
        rows = [*clues, (typed, ""), *[("", "")] * style.turns][: style.turns]
        for row, (letters, marks) in enumerate(rows):
            for col in range(length):
                _tile(draw, style, style.box(row, col, *corner), letters[col : col + 1], marks[col : col + 1])
    if style.furniture:
        _write(draw, (0, 0, width, top), "Wordle", style, style.colours.text)
        keyboard(image, style, keys_top)
    return image


def _tile(draw, style, box, letter, mark):
    theme = style.colours
    fill = getattr(theme, mark) if mark else theme.page
    outline = theme.outline if theme.ruled or not mark else None
    ink, is_disc = theme.letter if mark else theme.text, (style.theme, mark) == ("sutom", "y")
    if style.theme == "coloured letters" and mark:
        fill, ink = theme.page, fill
    radius, border = round(style.tile * theme.rounding), max(1, style.tile // 31)
    draw.rounded_rectangle(box, radius, theme.b if is_disc else fill, outline, border)
    if is_disc:
        draw.ellipse([box[0] + border, box[1] + border, box[2] - border, box[3] - border], fill)
    _write(draw, box, capitals(letter).replace("ẞ", style.sharp_s), style, ink)


def _write(draw, box, text, style, colour, share=0.54):
    centre = (box[0] + box[2] + 1) / 2, (box[1] + box[3] + 1) / 2
    subset = "latin-ext" if text == "ẞ" else "cyrillic" if "А" <= text <= "Я" else "latin"
    subset = "hebrew" if "א" <= text <= "ת" else "arabic" if "ء" <= text <= "ي" else subset
    draw.text(centre, text, colour, font(style.font, round(style.tile * share), subset), anchor="mm")


def keyboard(image, style, top, height=0.93):
    draw, pitch = ImageDraw.Draw(image), image.width / 10.2
    for row, keys in enumerate(("QWERTYUIOP", "ASDFGHJKL", "ZXCVBNM")):
        for place, key in enumerate(keys):
            x, y = image.width / 2 + (place - len(keys) / 2) * pitch, top + row * style.tile * (height + 0.1)
            box = x + 0.06 * pitch, y, x + 0.94 * pitch, y + style.tile * height
            fill = getattr(style.colours, "bbbygb"[ord(key) % 6])
            draw.rounded_rectangle(box, style.tile // 15, fill)
            _write(draw, box, key, style, style.colours.letter, share=0.35)


def toast(image, style, first, last, row=0, cover=1.0):
    """Over these columns of a row, from above, down to this share of its tiles."""
    left, top, _, _ = style.box(row, first, *board_corner(style))
    right = style.box(row, last, *board_corner(style))[2]
    box = left - style.tile // 8, top - style.tile // 3, right + style.tile // 8, top + style.tile * cover
    draw = ImageDraw.Draw(image)
    draw.rounded_rectangle(box, style.tile // 15, style.colours.text)
    _write(draw, box, "Splendid", style, style.colours.page, share=0.23)
    return image


def confetti(image, style, chance, pieces=60):
    draw, size = ImageDraw.Draw(image), style.tile / 8
    for _ in range(pieces):
        x, y = chance.uniform(0, image.width), chance.uniform(0, image.height)
        draw.ellipse((x, y, x + size, y + size * 0.7), chance.choice(["#ff4d6d", "#fce18a", "#b48def"]))
    return image


def dimmed(image, style):
    return Image.blend(image, Image.new("RGB", image.size, style.colours.page), 0.5)


def scaled(image, factor):
    return image.resize((round(image.width * factor), round(image.height * factor)), Image.Resampling.LANCZOS)


def saved(image, kind="PNG", **options):
    file = BytesIO()
    image.save(file, kind, **({"compress_level": 1} if kind == "PNG" else {}), **options)
    return file.getvalue()
