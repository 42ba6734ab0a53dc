"""Which five-letter words are masked until tapped: slurs and obscenities. The review is model-labelled.

The two public lists are made for filtering comments, so they flag ADULT, BLACK and FAIRY too. A hit
counts if the list is sure of it and its main sense is not innocent.
"""

from functools import cache

from wordlists.make import sources

INNOCENT = """
    asses bogan booby boody booty busty chugs cocky dinks fatso fecal gooky goras grope hadji hajis hajji
    horny hoser hussy idiot jiggy kinky limey loser moron pansy panty penis piker prick pubes raper sadis
    semen sexed sissy skeet slave slopy sooty spunk sucks teste tushy vomit vulva yanks
"""
"""Sure hits that are ordinary, clinical or no worse than rude."""

MISSED = """
    arsed arses clits cunts dicks dikey dykes dykey faggy goyim homos jisms lezzy micks milfs minge nance
    nancy nooky ofays paedo poncy poofs poofy poove poufs shtup spiks turds twats wanks
"""
"""Slurs and obscenities that the lists lack or are unsure of."""


@cache
def offensive_words() -> frozenset[str]:
    sure = {word for word, rating in sources.cuss().items() if rating == 2} | sources.naughty_words()
    return frozenset((sure - set(INNOCENT.split())) | set(MISSED.split()))
