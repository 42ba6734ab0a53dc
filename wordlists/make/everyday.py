"""Which words are everyday ones: those that most people know, and would not mind being told to play."""

from functools import cache

from wordlists.make import sources
from wordlists.make.offensive import offensive_words

EVERYDAY_SIZE = 35
"""SCOWL's size for a small spelling checker."""

UNWELCOME = """
    abortion anal anus asses blacks booby broads clitoris condom copulate cretin cretins crotch defecate
    erection feces foreplay foreskin genital genitals harlot harlots horny illegals knockers lynch lynched
    lynches lynching molest molested molests orgies penis penises prick pussier pussiest queer raped rapes
    rectum semen sexed sexing sissy slave slaves sperm spunk suicidal suicide suicides syphilis testicle
    vagina vaginal
"""
"""Not bad enough to mask, but no word to suggest unprompted. Model-labelled."""

AWKWARD = """
    aborted anally anuses areola aryan bigot bimbo bint bondage boner boob boobies booty bordello bosomy
    brothel bubby bugger busty buttock castrate catamite chola cholo clitoral coital coition coitus
    concubine cooch coolie crap crappy cripple crotches cuckold cummer dildo douche ejaculate enema
    erectile erotic erotica erotism eunuch faecal faeces fanny fart fatso fecal fellate fetish fondle
    frig genocide gigolo gipsy gonad gonadal gooky grope gypsies gypsy herpes hooker horniest hussy
    hymen idiot imbecile impotent incest kinky labia labium lecher libido loony lube lynchers menses midget
    molester moron moronic mulatto nazi nipple nooky nude nudie nudism nudist nudity nympho orgasm
    orgasmic orgy panties panty pecker pedo penes penial penile perv pervert pervy phalli phallic phallus
    pimp poop porn porno porny pubes pubic pubis puke pussies pussy quickie randy rape raper raping rapist
    rectal renig scrota scrotal scrotum sex sexes sexier sexiest sexily sexism sexist sexpot sexual sexually
    sexy shag skimo slaver slavery smegma smut smutty sodomy spastic sperms spunky stripper strumpet swive
    tampon tarty teat testes testis titty topless trollop trull tushy urinal urinate urine uterus vaginae
    vibrator virgin vomit voyeur vulva vulvae vulval vulvar weenie wench willy yoni yonic
"""
"""Others that nobody wants to see in large type, though some stay everyday words. Model-labelled."""


@cache
def embarrassing_words() -> frozenset[str]:
    """Advised only as the likely answer. A plural goes with its singular."""
    words = {*UNWELCOME.split(), *AWKWARD.split()}
    return frozenset(words | {word + "s" for word in words}) - offensive_words()


def is_everyday(word: str) -> bool:
    known = sources.scowl().get(word, 99) <= EVERYDAY_SIZE
    return known and word not in offensive_words() and word not in UNWELCOME.split()
