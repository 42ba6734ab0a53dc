"""Tunes, and a voice that reads words aloud. Both are made on the device."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import Any

import js

from solver.web.futures import listen

_BEAT, _RING, _VOLUME = 0.11, 0.3, 0.15
_PACE = 0.85


@cache
def _audio() -> Any:
    """A browser lets this start only on a tap or a key."""
    return js.AudioContext.new()


def play_notes(hertz: Sequence[int]) -> None:
    audio = _audio()
    audio.resume()
    for beat, pitch in enumerate(hertz):
        start, note, volume = audio.currentTime + beat * _BEAT, audio.createOscillator(), audio.createGain()
        note.type, note.frequency.value = "triangle", pitch
        volume.gain.setValueAtTime(_VOLUME, start)
        volume.gain.exponentialRampToValueAtTime(0.001, start + _RING)
        note.connect(volume).connect(audio.destination)
        note.start(start)
        note.stop(start + _RING)


class Reader:
    """Uses local voices only: any other would send the words to a server."""

    def __init__(self, on_voices: Callable[[], object]) -> None:
        """A browser lists its voices some time after it is first asked. Android's web view has no speech."""
        self._speech: Any = getattr(js, "speechSynthesis", None)
        self._on_voices, self._voices = on_voices, self._listed()
        if hasattr(self._speech, "addEventListener"):
            listen(self._speech, "voiceschanged", self._voices_changed)

    def read(self, text: str, language: str) -> None:
        if voice := self.voice(language):
            utterance = js.SpeechSynthesisUtterance.new(text)
            utterance.voice, utterance.lang, utterance.rate = voice, voice.lang, _PACE
            self._speech.cancel()
            self._speech.speak(utterance)

    def voice(self, language: str) -> Any:
        """The default before any other, since a Mac's first may be a novelty. Then the user's own kind."""
        voices = (voice for voice in self._voices if voice.lang[:2] == language)
        own = js.navigator.language
        return max(
            voices, key=lambda voice: (bool(getattr(voice, "default", 0)), voice.lang == own), default=None
        )

    def _voices_changed(self, _event: object) -> None:
        self._voices = self._listed()
        self._on_voices()

    def _listed(self) -> list[Any]:
        return [voice for voice in self._speech.getVoices() if voice.localService] if self._speech else []
