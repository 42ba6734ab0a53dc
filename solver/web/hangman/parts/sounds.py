"""The game's tunes, and a voice that reads words aloud. Both are made on the device."""

from collections.abc import Callable
from functools import cache
from typing import Any

import js
from pyodide.ffi import create_proxy

from solver.hangman.letters import plain
from solver.hangman.round import Round

RIGHT, WRONG, WON, LOST = (659, 880), (196,), (523, 659, 784, 1047), (392, 330, 262)
"""Notes, in hertz."""
_BEAT, _RING, _VOLUME = 0.11, 0.3, 0.15
_PACE = 0.85


@cache
def _audio() -> Any:
    """A browser lets this start only on a tap or a key."""
    return js.AudioContext.new()


def play_tune(state: Round) -> None:
    """For the round's last guess."""
    is_right = state.tried[-1] in plain(state.answer)
    audio = _audio()
    audio.resume()
    for beat, pitch in enumerate(WON if state.won else LOST if state.lost else RIGHT if is_right else WRONG):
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
        if self._speech:
            self._speech.onvoiceschanged = create_proxy(lambda *_: on_voices())
            self._speech.getVoices()

    @property
    def voice(self) -> Any:
        """English before any other, and the user's own kind of it first."""
        voices = [voice for voice in self._speech.getVoices() if voice.localService] if self._speech else []
        own = js.navigator.language
        return max(voices, key=lambda voice: (voice.lang.startswith("en"), voice.lang == own), default=None)

    def read(self, text: str) -> None:
        if voice := self.voice:
            utterance = js.SpeechSynthesisUtterance.new(text)
            utterance.voice, utterance.lang, utterance.rate = voice, voice.lang, _PACE
            self._speech.cancel()
            self._speech.speak(utterance)
