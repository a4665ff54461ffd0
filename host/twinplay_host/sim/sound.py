"""The piezos, through the computer's speakers."""

import contextlib
import functools
import os
from collections.abc import Iterator

import numpy as np
import pygame

from twinplay_host.tiers.interface import Table

SAMPLE_HZ = 44_100
BUFFER_SAMPLES = 512
LOUDNESS = 2_500  # of 32,767
FADE_MS = 8  # a tone that stops dead clicks
LOOP_S = 0.25
STANDARD_ERROR = 2


def piezo_wave(hertz: int) -> bytes:
    """16-bit samples of a square wave without its harshest overtones. It holds whole cycles, so that it loops."""
    cycles = max(1, round(hertz * LOOP_S))
    phase = np.linspace(0, 2 * np.pi * cycles, round(cycles * SAMPLE_HZ / hertz), endpoint=False)
    wave = np.zeros_like(phase)
    for overtone in (1, 3, 5):
        if overtone * hertz < SAMPLE_HZ / 2:
            wave += np.sin(overtone * phase) / overtone
    return (wave * LOUDNESS).astype(np.int16).tobytes()


@contextlib.contextmanager
def _standard_error_silenced() -> Iterator[None]:
    """ALSA prints a page of complaints, straight to standard error, when there is no sound card."""
    kept = os.dup(STANDARD_ERROR)
    try:
        with open(os.devnull, "wb") as nowhere:
            os.dup2(nowhere.fileno(), STANDARD_ERROR)
        yield
    finally:
        os.dup2(kept, STANDARD_ERROR)
        os.close(kept)


class Speaker:
    """Silent on a computer with no audio device."""

    def __init__(self, table: Table, names: tuple[str, ...]) -> None:
        self.muted = False
        self._table = table
        self._playing_hz = dict.fromkeys(names, 0)
        self._sound = functools.lru_cache(64)(lambda hertz: pygame.mixer.Sound(buffer=piezo_wave(hertz)))
        try:
            with _standard_error_silenced():
                pygame.mixer.init(SAMPLE_HZ, -16, 1, BUFFER_SAMPLES, allowedchanges=0)
        except (pygame.error, NotImplementedError):
            self.present = False
        else:
            self.present = True

    def follow(self) -> None:
        """Sound what each piezo sounds now."""
        if not self.present:
            return
        for number, (name, playing_hz) in enumerate(self._playing_hz.items()):
            parts = self._table.parts(name)
            hertz = parts.tone_hz if parts and not self.muted else 0
            if hertz != playing_hz:
                self._playing_hz[name] = hertz
                if hertz:
                    pygame.mixer.Channel(number).play(self._sound(hertz), loops=-1)
                else:
                    pygame.mixer.Channel(number).fadeout(FADE_MS)

    def close(self) -> None:
        if self.present:
            pygame.mixer.quit()
