"""The slurs and obscenities of the other languages, as they are played. The review is model-labelled.

As in English, a hit in the public lists counts unless its main sense is ordinary, clinical or just rude.
"""

import re

from solver.words.language import Language
from wordlists.make.languages import sources

_INNOCENT = {
    "es": """
        acabada adefesio adufe anda asesinato asno baboso babosos barrabas bastardo bellaco bolas bollito
        bollitos bollo bombin boniato brocha bruta bucha caca cacha cachimba cafre calamidad caliente capullo
        chacon chancay chaqueta chiche chupada coger cogollo cogote cola colgado colgados colon comadre
        comadres concha cornudo coso cotorra coyos cretino cuate cuates cuca cuchara cucon cueco droga drogas
        esperma estupido fantoche fariseo forrar gañan gustarle heroina hueco idiota imbecil infierno ladilla
        leche leches lerdo lolas lumbrera lumbreras maciza majadero maldito mamar mameluco mamey mancha
        manchas martillo mico minga nabo naco nazi negra negro ninfo orate orina orto ovejo paja palo pamplina
        pamplinas papanatas pardillo pargo patan pechuga pechugas pedo pelagatos pelele pelma pelota pelotas
        pepa pezon pico pija pijo pinche piojoso pipe pisar pistola pito playo polvo popa poto puchero
        quebracho racista raja reata repisa repisas retazo retazos riata sabandija sadico semen seno senos
        sexo sobo sonso sosco tarado tocho tolai tonga tordo traga transar travesti trio trola vete violador
        violar vulva yegua zoquete zote
    """,
    "pt": """
        aborto amador anus aranha ariano babaca bagos bastardo bebum besta bissexual boco broche bumbum bunda
        burra burro cachorra camisinha casseta cassete cerveja chifrudo chupar clitoris cocaina coito comer
        consolo corna corno cretina cretino desgraca fecal frango gozar grelo heroina idiota idiotice imbecil
        inferno jossa lesbica lolita macaca mama mane orgasmo otaria otario pau paus peidar peido penis pica
        pilinha pinto rapariga saco safada safado tarada tarado toba torneira transar trouxa troxa vagabundo
        veada veado vibrador
    """,
    "fr": """
        astiquer baiser bander boule bourre bourree brele burne caca chiotte clitoris crisse crosse culasse
        decharger deconne deconner defoncer degager demonter diarrhee dilater enfiler enfler engueuler entuber
        envoyer esque exploser faciale fesse fifi flute folle fourrer gerbe gerber gland glisser gosse gourdin
        gousse graine gros grouille gueule gueuler jouir limer matos melon mettre meuf minou morue mouille
        moule mouron ordure panier pedale peler pelot peter piment pipe pipi plume poche poil pomper porc
        pourrir queue retard rondelle sauter shampoing sphincter suce sucer tanche taper tapette tater trique
        zizi
    """,
    "it": """
        anale anali bagnarsi balle bastarde bastardo battere biga bocchini bocchino boiata bordello cacca
        cadavere cagna cannato casci cessa cesse cessi cesso chiappa cicciona ciccione ciccioni coito cornuti
        cornuto cozza cretino cucchi cucco eiaculare falli fallo fattone fattoni fava fessa fesse fessi fesso
        finocchio goldoni guardone guardoni idiota imbecille impiccati infame ingoio loffa loffe madonna
        maiala mannaggia maroni menano menare menata menate menato meretrice mocciosi moccioso monta montare
        palle pallosa palloso patacca pecorina pene peni pesce pipi pirla pisello pompa porca porche porco
        pula quaglia regina ruffiano sbattere sbattersi scema scemata sceme scemi scemo schiappa scroto
        secchiona secchione secchioni sega sfigata sfigate sfigati sfigato spagnola sperma suina suine teghe
        terga testicoli testicolo tirare topa vacca vagina vaginale vagine vulve
    """,
    "nl": """
        aftrekken afzuigen anita asbak balen bekken belazeren beurt dombo drol eikel engerd flikken griet
        hufter johny kanen klooien knor kont lummel mafketel matje muts naaien naakt nicht opzouten paal palen
        piesen poep poepen poot pot reet rotzak rukken schatje schoft spuiten standje stootje teef toeter
        viespeuk watje wijf wippen zaadje zeiken zuigen zuiplap
    """,
    "de": """
        bonze dödel fratze kimme lümmel mufti nackt nippel onanieren orgasmus penis pinkeln popel porno
        rosette schiesser vögeln
    """,
}
_MISSED = {
    "es": "cagan cagas cague folla folle follo jodan jodas joden jodes jodia jodio putee putea puton",
    "pt": "cagam cague fodam fodem fodeu fodia fudeu fodao putao",
    "fr": "bicot boche chies chiez fiote gouin nique niqua salop",
    "it": "fotta fotti fotto merde",
    "nl": "hoere kutje neger neuke neukt pijpt",
    "de": "ficke ficks fickt huren hurte kackt pisse pisst tunte wichs",
}
_ENGLISH = {
    "bitch",
    "bitches",
    "fuck",
    "fucked",
    "fucker",
    "fucking",
    "fucks",
    "nigga",
    "nigger",
    "pussy",
    "sluts",
    "whore",
}
"""Common enough in any language's texts to be listed."""
_OBSCENE_STARTS = {
    "es": "cagad|cagar|ching|foll[aeo](?!je|t)|gilipoll|jod[aei]|maricon|mierd|pendej|sudaca",
    "pt": "bucet|cag[ao]|caralh|fod[aei]|fud[ei]|merd|punhet|putari",
    "fr": "bougnoul|branl[ae]u|encul|enfoir|merd|negre|niqu[ae]|pedes?$|salope|youpin",
    "it": "cag[ao](?!n)|cazz(?!uol)|coglion|fott|froci|incul[ao](?!c)|merd|negr[aeio]$"
    "|puttan|stronz(?!io)|vaffa",
    "nl": "hoere|klootzak|kut|neger(in|s)|neuk|nikker",
    "de": "arsch|fick|fotz|huren|kack|kanak|neger|nutte|schei(ss|ß)|schwuchtel|wichs",
}
_EMBARRASSING = {
    "es": "viol(a|as|an|ar|o|ad.*)|anos?|penes?|semen|coitos?|vulvas?|orgias?|tetas?|pedos?|senos|droga.*",
    "pt": "estupr.*|anus|penis|semen|coitos?|vulvas?|orgias?|tetas?|bundas?|peid.*|transa[mr]?|abort.*",
    "fr": "viol(s|a|e|es|ee|ees|er|ez|eurs?)?|anus|penis|coits?|vulves?|orgies?|seins|fesses?|suces?",
    "it": "stupr.*|an[io]|anal[ei]|coit[io]|vulv[ae]|org(ia|e)|tett[ae]|scrot[io]|abort.*",
    "nl": "verkracht.*|anus|anaal|penis|vulva|orgie|tieten|naakte?|poep.*|kont|reet|geile?",
    "de": "anus|anal|penis|vulva|orgien?|nackte?[mnrs]?|hoden|geile?[mnrs]?|onanie.*|inzest",
}
_EMBARRASSING_ANYWHERE = (
    "(porn|nazi|hitler|orgasm|vagin|e?sperm|clitor|mast[uv]rb"
    "|p.?[ea]d[oe](f|ph)il|sui[cz]id|incest|sodom|se(x|ks)).*"
)


def offensive_words(language: Language) -> set[str]:
    hits = set(map(language.fold, sources.profanities(language.code)))
    hits -= set(language.fold(_INNOCENT[language.code]).split())
    return {*hits, *(word + "s" for word in hits), *_MISSED[language.code].split(), *_ENGLISH}


def is_obscene(language: Language, word: str) -> bool:
    """The lists have few inflections."""
    return bool(re.match(_OBSCENE_STARTS[language.code], word))


def is_embarrassing(language: Language, word: str) -> bool:
    is_harmless = word.startswith(("nazion", "sext", "sexag", "seksti"))
    return not is_harmless and bool(
        re.fullmatch(f"{_EMBARRASSING[language.code]}|{_EMBARRASSING_ANYWHERE}", word)
    )
