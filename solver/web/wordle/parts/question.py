"""Asks the player what they meant, where the helper would otherwise have to guess."""

from collections.abc import Callable, Mapping

from solver.language import Language
from solver.web.component import Part
from solver.web.view import Element

Answers = Mapping[str, Callable[[], object]]


class QuestionPart(Part):
    MARKUP = "wordle/parts/question"

    def ask(self, text: str, answers: Answers, test_id: str = "offer") -> None:
        """It stands until the next move."""
        self._answers, is_offer = answers, len(answers) == 1 and test_id == "offer"
        buttons = [
            {"text": label, "value": label, "class": "primary" if is_offer else None} for label in answers
        ]
        self.patch(
            root={"hidden": False, "data-testid": test_id},
            text=text,
            answers=[{"root": each} for each in buttons],
        )
        self.page.say(text)

    def offer_language(
        self, language: Language, accept: Callable[[], object], **others: Callable[[], object]
    ) -> None:
        self.ask(f"Playing in {language.name}?", {f"Switch to {language.native_name}": accept, **others})
        self.root.scrollIntoView(block="nearest")

    def hide(self) -> None:
        self.patch(root=False)

    def on_reply(self, button: Element, _event: object) -> None:
        self.hide()
        self._answers[button.value]()
