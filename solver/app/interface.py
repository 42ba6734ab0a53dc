"""The language that the page speaks. Each has a page of its own, which assets/interface.js goes to."""

from typing import Annotated

from solver.app.elements import Child, button, div, label, option, p, select
from solver.app.page import Page, do
from solver.app.storage.slots import Format
from solver.messages import INTERFACES, _, interface
from solver.words.language import LANGUAGES

AS_BROWSER = "auto"
INTERFACE = Format("interface", Annotated[str, ("", AS_BROWSER, *INTERFACES).__contains__], "")
"""Empty on a device with an earlier release's data, which stays in English until its owner chooses."""
_OFFERS = {
    "es": ("Cluewise ya habla español.", "Cambiar a español", "Seguir en inglés"),
    "pt": ("O Cluewise agora fala português.", "Mudar para português", "Continuar em inglês"),
    "fr": ("Cluewise parle maintenant français.", "Passer en français", "Rester en anglais"),
    "it": ("Ora Cluewise parla italiano.", "Passa all’italiano", "Resta in inglese"),
    "nl": ("Cluewise spreekt nu ook Nederlands.", "Naar het Nederlands", "Engels houden"),
    "de": ("Cluewise spricht jetzt Deutsch.", "Zu Deutsch wechseln", "Bei Englisch bleiben"),
}
"""They are shown on the English page, which has no catalog."""


def of_device(page: Page) -> str:
    code = page.device.language.partition("-")[0].lower()
    return code if code in INTERFACES else "en"


def _chosen(page: Page, choice: str) -> Page:
    page, code = page.put(INTERFACE, choice), of_device(page) if choice == AS_BROWSER else choice
    return page if code == interface() else page.then(lambda browser: browser.open_interface(code))


def interface_offer(page: Page) -> Child:
    code = of_device(page)
    if code == "en" or interface() != "en" or page[INTERFACE]:
        return None
    news, yes, no = _OFFERS[code]
    replies = button(yes, cls="primary", on_click=do(_chosen, code)), button(no, on_click=do(_chosen, "en"))
    return div(
        p(news), div(replies, cls="line"), cls="note stack tight", lang=code, data_testid="interface-offer"
    )


def interface_menu(page: Page) -> Child:
    is_automatic = page[INTERFACE] in ("", AS_BROWSER) and of_device(page) == interface()
    options = [option(LANGUAGES[code].native_name, value=code, lang=code) for code in INTERFACES]
    menu = select(
        option(_("As your browser"), value=AS_BROWSER),
        options,
        value=AS_BROWSER if is_automatic else interface(),
        on_input=_chosen,
        data_testid="interface",
    )
    return label(_("Cluewise speaks"), menu, cls="labelled")
