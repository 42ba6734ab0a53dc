"""Files and text on their way into the page, and out of it."""

from collections.abc import Callable
from typing import Any

from solver.app.browser import File
from solver.app.elements import Child, button, input_
from solver.app.jobs import Task, awaited
from solver.app.page import Move, Page
from solver.errors import InputError
from solver.messages import _
from solver.work import Work


def file_button(
    name: str, text: Child, take: Callable[[Page, File], Page], field: dict[str, Any], **props: Any
) -> Child:
    """A button with the id `name`, and its hidden file field, which gets the properties in `field`."""
    choose = f"{name}-file"
    return [
        button(
            text,
            id=name,
            on_click=lambda page: page.then(lambda browser: browser.choose_file(choose)),
            **props,
        ),
        input_(type="file", id=choose, hidden=True, on_file=take, **field),
    ]


def bytes_of(file: File, most: int, too_large: str) -> Task[bytes]:
    if file.size > most:
        raise InputError(too_large)
    return (yield from awaited(file.read(), _("{file} could not be opened.").format(file=file.name)))


def exported(page: Page, name: str, writing: Work[str]) -> Page:
    """Save what the work writes as a file, and tell of it."""

    def saving() -> Task[Move]:
        yield from page.browser.save(name, (yield from writing))
        if page.browser.saves_by_sheet():
            return lambda page: page.tell(
                _("Choose where to keep {file}. If nothing opens, tap here.").format(file=name)
            )
        return lambda page: page.tell(_("Exported {file}.").format(file=name), is_news=True)

    return page.start("export", saving())


def copied(page: Page, text: str, done: Move, refused: Move) -> Page:
    def copying() -> Task[Move]:
        try:
            yield from awaited(page.browser.copy(text), "")
        except InputError:
            return refused
        return done

    return page.start("copy", copying())
