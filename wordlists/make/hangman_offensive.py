"""hangman-offensive.txt: slurs and obscenities of any length. The review is model-labelled.

It starts from the list that masks Wordle's words, which was reviewed for five letters only.
"""

from wordlists.make import sources
from wordlists.make.offensive import offensive_words

HEADER = """\
# Offensive words and phrases, from cuss (MIT) and naughty-words (CC BY 4.0).
# Innocent words were taken out and a few slurs added; that review is model-labelled.
"""

INNOCENT = """
    anal anus bareback barenaked barf bastinado beanbag beanbags bluegum bluegums bong boobies boonies bung
    bunga butt carruth chav chug chunky cialis clansman clansmen clitoris cockfight commie cornhole cumming
    cummer cumquat dahmer diddle dink dipstick dix domination dong dope dumb ejaculation ero escort eunuch
    faeces fatah fingering flange fok fu gables gangsta geez geezer genitals gora gummer hajjis haji hapa
    hardcore hebe hebes hillbillies hillbilly hiscock ho hobo hoes honkers hori intercourse jeez jig jigger
    jiggers jiggs jigs juggalo kimchis kum kummer kumquat kwa limy lolita looser lovemaking lowlife macaca
    moslem muff muncher niggle niggled niggles niggling nigglings nip nipple nipples noonan nude nudger
    nudity octopussy orga pansies panties pegging playboy pollock pollocks pom poms poo poon poop pooper
    pooping pud puke puss quickie rectum redleg redlegs reefer rigger sadism santorum scallywag scat sex
    sexing sexual sexuality sexually sexy shrimping slanty slimeball sloper slopers snatch snowballing spit
    spitter spunky squinty stringer stupid suck sucker swallower swinger taff tang threesome threeway tinker
    tinkers topless triplex tuckahoe twinkie uck undressing usama vagina viagra wab weenie welcher welfare
    whacker whiz whop willie wn wuss xx yank nancy voyeur
"""
INNOCENT_PHRASES = (
    "ball kicking, big black, girl on, hard core, huge fat, jelly donut, taste my, tainted love, tied up, "
    "tight white, tongue in a"
)
MISSED = """
    abo bitched bitchiest cocksuckers darky dyke faggots fagots goy kraut molester pederast rapists retards
    shitheads sluttish sodomite squaws trannies whored whoring
"""


def make() -> str:
    innocent = {*INNOCENT.split(), *INNOCENT_PHRASES.split(", ")}
    listed = {entry.replace("-", " ") for entry in offensive_words()} | set(MISSED.split())
    words = {entry for entry in listed if entry.isascii() and entry.replace(" ", "").isalpha()} - innocent
    plurals = {word + "s" for word in words if len(word) != 4} & sources.enable()  # Wordle's review has those
    return HEADER + "".join(f"{word}\n" for word in sorted((words | plurals) - innocent))
