"""Which words are masked until tapped: slurs and obscenities. The review is model-labelled.

The two public lists are made for filtering comments, so they flag ADULT, BLACK and FAIRY too. A hit
counts if the list is sure of it and its main sense is not innocent.
"""

from functools import cache

from wordlists.make import sources

INNOCENT = """
    anal anus asses bareback barenaked barf bastinado beanbag beanbags bluegum bluegums bogan bondages bong
    boobies booby boody boonies booty bung bunga busty butt carruth chav chug chugs chunky cialis clansman
    clansmen clitoris cockfight cocky commie cornhole crappies cummer cummers cumming cumquat dahmer diddle
    dink dinks dipstick dix domination dong dope dumb ejaculation ero erotics escort eunuch faeces fatah fatso
    fecal fingering flange fok fu gables gangsta geez geezer genitals gooky gora goras grope gummer hadji haji
    hajis hajji hajjis hapa hardcore hebe hillbillies hillbilly hiscock ho hobo hoes honkers hori horny hoser
    hussy idiot intercourse jeez jig jigger jiggers jiggs jiggy jigs juggalo kimchis kinky kum kummer kumquat
    kwa limey limy lolita looser loser lovemaking lowlife macaca moron moslem muff muncher niggle niggled
    niggles niggling nigglings nip nipple nipples noonan nude nudger nudity octopussy orga pansies pansy
    panties panty pegging penis piker playboy pollock pollocks pom poms poo poon poop pooper pooping prick
    pubes pud puke puss quickie raper rectum redleg redlegs reefer rigger sadis sadism santorum scallywag scat
    semen sex sexed sexing sexual sexuality sexually sexy shrimping sissy skeet slanty slave slimeball sloper
    slopers slopy snatch snowballing sooty spit spitter spunk spunky squinty stringer stupid suck sucker sucks
    swallower swinger taff tang teste threesome threeway tinker tinkers topless triplex tuckahoe tushy twinkie
    uck undressing usama vagina viagra vomit voyeur vulva wab weenie welcher welfare whacker whiz whop willie
    wn wuss xx yank yanks
"""
"""Sure hits that are ordinary, clinical or no worse than rude."""

MISSED = """
    abo arsed arses bitched bitchery bitchier bitchiest bitchily clits cocksuckers coloreds cunts dagoes darky
    dicked dicking dicks dikey dildoes dyke dykes dykey faggoted faggotry faggots faggoty faggy fagots fuckup
    fuckups goy goyim goyish gypper gyppers gypping homos honkies jewing jisms krauts lezzes lezzie lezzies
    lezzy micks milfs minge molester nance nancy nooky octoroon ofays outbitch paedo papist papistry pederast
    pissant poncy poofs pooftah poofy poove poufs quadroon rapists retards sheenie sheenies shegetz shikse
    shikses shitheads shittier shtup sluttier sluttish sodomite spaz spazzes spiks squaws trannies turd turds
    twats wanks whored whoredom whoreson whoring whorish yid
"""
"""Slurs and obscenities that the lists lack or are unsure of."""


@cache
def offensive_words() -> frozenset[str]:
    sure = {word for word, rating in sources.cuss().items() if rating == 2} | sources.naughty_words()
    innocent = set(INNOCENT.split())
    words = (sure - innocent) | set(MISSED.split())
    # The five-letter plurals were reviewed one by one.
    plurals = {word + "s" for word in words if len(word) != 4} & sources.enable()
    return frozenset(words | (plurals - innocent))
