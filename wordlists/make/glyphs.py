"""glyphs.txt: the screenshot reader's templates, the capital letters of open fonts like the games'."""

from io import BytesIO
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFont

from solver.screenshot.glyphs import glyph_on
from solver.screenshot.picture import Plane
from solver.screenshot.shapes import DRAWN, LEFT_TO_RIGHT, RIGHT_TO_LEFT
from wordlists.make.archives import Archive

HEADER = """\
# The shapes of A to Z, Ç and ß, or of another script, a font on each line. See solver/screenshot/shapes.py.
# Made by `python3 build.py wordlists glyphs.txt`. Credit and licences: licenses/fonts.txt.
"""
FONT_SIZE, OVERSAMPLING = 32, 8


class Font(NamedTuple):
    """As Fontsource packages it for npm."""

    name: str
    version: str
    weights: tuple[int, ...]
    sha256: str
    extended: bool = True
    """Whether it has files for Latin Extended, where ẞ is."""

    @property
    def archive(self) -> Archive:
        name, version = self.name, self.version
        return Archive(f"@fontsource/{name}@{version}", f"fontsource-{name}-{version}.tgz", self.sha256)

    def face(self, weight: int, subset: str = "latin") -> ImageFont.FreeTypeFont:
        file = self.archive.read(f"files/{self.name}-{subset}-{weight}-normal.woff")
        return ImageFont.truetype(BytesIO(file), FONT_SIZE * OVERSAMPLING)


FONTS = (
    Font(
        "libre-franklin",
        "5.3.0",
        (600, 800),
        "8c2f1a01cf1d38fc38da4818248e699d22a069ad947f319c5cbacec4a5bb01c7",
    ),
    Font(
        "clear-sans",
        "5.3.0",
        (400, 700),
        "5d51640d4988d0dbc1b7ab3d969e8c6e5f9449547d52a484061b2ec0b7116b4b",
        extended=False,
    ),
    Font("arimo", "5.3.0", (400, 700), "df44945077a74905969f15bba3b442f9fb6773818b2b59c970911deace01132f"),
    Font("inter", "5.3.1", (500, 700), "8c63282ca89707fe1cea095ef2f058818d401d5272ca7d5bdbf2b779de85dc65"),
    Font(
        "roboto", "5.3.0", (400, 700, 900), "77620f437249772e381698224ea1bddd01c985ecd60267a63ddc96b9eb9348f7"
    ),
    Font("open-sans", "5.3.0", (700,), "95e6dd90f5860d0de22f791b6d802598743762c62e4894bfa26f80b1ea0cf3f5"),
    Font("archivo", "5.3.0", (600, 800), "d3b7622d8446bf81dc31ac49f2e305a6d6439a92971f8116abde2e9792f5c440"),
    Font("fira-sans", "5.3.0", (600,), "2231966721c4c3f70194c336dd11428e15139bd902cac415528715028c9cd5a9"),
    Font("public-sans", "5.3.0", (700,), "006a55fc01a1f03fd56ade9d2d0f80f0eef7e20a085cd9c8ba2463a361cbefcb"),
    Font("montserrat", "5.3.0", (700,), "919dce59bbe45ace8a517c1e9de5076282bfeb97e8aa8f5f2dc989451c14c7cb"),
    Font("nunito", "5.3.1", (800,), "dd5e0f0375ebfaf534354807743d83b196d4a4622f48ef7986fcc3d707621505"),
    Font(
        "roboto-mono", "5.3.0", (400, 700), "9825f59e72dab7ef3f96e6af79407d97844ba50927ae57f2c9c60199daa9ef62"
    ),
    Font("roboto-slab", "5.3.0", (700,), "45d42c2f30be7fa361c673a297cb75e151e977a57905e449d25875adf97e77f5"),
    Font("mitr", "5.3.0", (500, 600), "d644583bc20988c38b5ec384a9a7f5e0dc4d373a1f4618308a82d6b5729320f1"),
)
_RUBIK = Font("rubik", "5.3.0", (500,), "3f34e5588fcd07e01f1a5d667e5df1a6b287aeefba5b6e46f892131009a0db6a")
_BY_NAME = {font.name: font for font in FONTS}
SCRIPTS = {
    "cyrillic": ("БГДЖЗИЛПФЦЧШЩЪЫЬЭЮЯ", (_BY_NAME["arimo"], _BY_NAME["open-sans"], _BY_NAME["fira-sans"])),
    "greek": ("ΔΛΞΣΨΩ", (_BY_NAME["arimo"], _BY_NAME["open-sans"], _BY_NAME["fira-sans"])),
    "hebrew": (
        "אבגדהוזחטכךלמםנןסעפףצץקרשת",
        (_BY_NAME["arimo"], _BY_NAME["open-sans"]._replace(weights=(400, 700)), _RUBIK),
    ),
    "arabic": (
        "ابجدرسصطعفقكلمنهويءک",  # the others differ from these by their dots
        (
            _RUBIK,
            Font(
                "noto-sans-arabic",
                "5.3.0",
                (400, 700),
                "e0a81ade67ce507c9b91546ca3d91332d184a8277fc683440b00896b430856bb",
            ),
            Font(
                "noto-naskh-arabic",
                "5.3.0",
                (700,),
                "8e4d87d3ae28020665d61054e4262162797feee84f0f145502d15e769a5bbb73",
            ),
        ),
    ),
}
"""These are only told from Latin, and not read."""


def make() -> str:
    lines = []
    for font in FONTS:
        for weight in font.weights:
            face = font.face(weight)
            shapes = [shape(face, letter if letter == "ß" else letter.upper()) for letter in DRAWN]
            if font.extended and has(extended := font.face(weight, "latin-ext"), "ẞ"):
                shapes[DRAWN.index("ß")] += " " + shape(extended, "ẞ")
            lines.append("\t".join([f"{font.name} {weight}", *shapes]) + "\n")
    for script, (letters, fonts) in SCRIPTS.items():
        for font in fonts:
            for weight in font.weights:
                shapes = [each for letter in letters if (each := shape(font.face(weight, script), letter))]
                way = RIGHT_TO_LEFT if script in ("hebrew", "arabic") else LEFT_TO_RIGHT
                lines.append("\t".join([f"{way}{script} {font.name} {weight}", *shapes]) + "\n")
    return HEADER + "".join(lines)


def has(face: ImageFont.FreeTypeFont, letter: str) -> bool:
    """A font draws every character that it lacks in the same way."""
    return bytes(face.getmask(letter)) != bytes(face.getmask("\uffff"))


def shape(face: ImageFont.FreeTypeFont, letter: str) -> str:
    """Drawn large and shrunk, so that no hinting bends it, then measured as a tile's letter is."""
    side = 2 * FONT_SIZE * OVERSAMPLING
    image = Image.new("L", (side, side))
    ImageDraw.Draw(image).text((side / 2, side / 2), letter, fill=255, font=face, anchor="mm")
    image = image.reduce(OVERSAMPLING)
    glyph = glyph_on(Plane(image.width, image.tobytes()), paper=0)
    assert (glyph and glyph.shape) or not letter.isascii(), f"{letter} was not drawn"
    return glyph.shape if glyph else ""
