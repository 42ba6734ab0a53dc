"""The slurs and obscenities of the other languages, as they are played. The review is model-labelled.

As in English, a hit in the public lists counts unless its main sense is ordinary, clinical or just rude.
"""

from solver.language import Language
from wordlists.make.languages import sources

_INNOCENT = {
    "es": """
        adufe anda asno bolas bollo bruta bucha caca cacha cafre coger cola colon coso coyos cuca cucon cueco
        gañan hueco leche lerdo lolas mamar mamey mico minga nabo nazi ninfo orate orina ovejo paja palo pargo
        patan pedo pelma pepa pezon pico pija pijo pipe pisar pito playo polvo popa poto raja reata riata
        semen seno senos sexo sobo sonso sosco tocho tolai tonga tordo traga trio trola vete vulva yegua zote
    """,
    "pt": """
        bagos bebum besta boco bunda burra burro coito comer corna corno fecal gozar grelo jossa mama mane
        penis pica pinto saco toba troxa veada veado
    """,
    "fr": """
        boule brele burne caca esque fesse fifi flute folle gerbe gland gosse jouir limer matos melon meuf
        minou morue moule peler pelot peter pipe pipi plume poche poil porc queue sucer taper tater zizi
    """,
    "it": """
        anale anali balle cacca cagna casci cessa cesse cessi cesso coito cozza cucco falli fallo fessa fesse
        fessi fesso loffa loffe monta palle peni pesce pirla pompa porca porco scema sceme scemi scemo suina
        suine teghe terga vacca vulve
    """,
    "nl": "anita asbak balen beurt dombo eikel griet johny kanen matje naakt nicht palen watje",
    "de": "bonze dödel kimme mufti nackt penis popel porno",
}
_MISSED = {
    "es": "cagan cagas cague folla folle follo jodan jodas joden jodes jodia jodio putee putea puton",
    "pt": "cagam cague fodam fodem fodeu fodia fudeu fodao putao",
    "fr": "bicot boche chies chiez fiote gouin nique niqua salop",
    "it": "fotta fotti fotto merde",
    "nl": "hoere kutje neger neuke neukt pijpt",
    "de": "ficke ficks fickt huren hurte kackt pisse pisst tunte wichs",
}
_ENGLISH = {"bitch", "fucks", "nigga", "pussy", "sluts", "whore"}
"""Common enough in any language's texts to be listed."""


def offensive_words(language: Language) -> set[str]:
    hits = set(map(language.fold, sources.profanities(language.code))) - set(_INNOCENT[language.code].split())
    return {*hits, *(word + "s" for word in hits), *_MISSED[language.code].split(), *_ENGLISH}
