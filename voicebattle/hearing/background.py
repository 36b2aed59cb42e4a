"""Follow the talk that goes on in a room, so that a nearer voice can be told from it by its power.

With a television on there is no silence to wait for. A call then begins where a voice rises well
above the talk, and ends where it falls back.
"""

import math
from collections import deque
from dataclasses import dataclass

import numpy as np

from voicebattle.recognizers.recognizer import Audio, frames_in

_KNOWN_AFTER, _KEPT, _FORGOTTEN_AFTER = frames_in(1.5), frames_in(4), frames_in(5)
_SUSTAINED = 3  # Frames. A clatter is shorter.
_RISES_WITHIN = frames_in(1)
# Powers, as multiples of that of the talk's loud moments: 4, 7 and 10 dB.
_GOES_ON, _STANDS_OUT, _CLEARLY = 2.5, 5.0, 10.0


@dataclass
class NearVoice:
    talk: float  # The power of the talk that it rose above.
    power: float  # The most that it has sustained.
    risen_for: int  # Frames, when it was noticed.

    @property
    def is_clear(self) -> bool:
        return self.power > _CLEARLY * self.talk


class Background:
    def __init__(self) -> None:
        self._recent: deque[float] = deque([0.0] * _SUSTAINED, maxlen=_RISES_WITHIN)
        self._talk: deque[float] = deque(maxlen=_KEPT)
        self._quiet = 0
        self._level = math.inf  # The power of the talk's loud moments, once that is known.
        self._caller = 0.0  # The power of the last voice that gave a command over this talk.

    def follow(self, frame: Audio) -> None:
        self._recent.append(float(frame.var()))

    def learn(self, *, is_talk: bool) -> None:
        """Take the last frame for the room's own sound."""
        self._quiet = 0 if is_talk else self._quiet + 1
        if is_talk:
            self._talk.append(self._recent[-1])
            if len(self._talk) >= _KNOWN_AFTER:
                self._level = sorted(self._talk)[len(self._talk) * 9 // 10]
        elif self._quiet == _FORGOTTEN_AFTER:
            self.forget()

    def unlearn(self, voice: NearVoice) -> None:
        """Its first frames were taken for talk. Over a few calls, they would hide the next."""
        for _ in range(min(voice.risen_for, len(self._talk))):
            self._talk.pop()

    def forget(self) -> None:
        self._talk.clear()
        self._level, self._caller = math.inf, 0.0

    def was_outspoken_by(self, caller: NearVoice) -> None:
        self._caller = caller.power

    @property
    def is_behind_the_caller(self) -> bool:
        """Whether the players are known to be louder than the talk."""
        return self._caller > _STANDS_OUT * self._level

    @property
    def goes_on(self) -> bool:
        """Whether there has been more talk of late than leftover echo could make."""
        return len(self._talk) >= _KEPT - _RISES_WITHIN

    def near_voice(self) -> NearVoice | None:
        """One that stands out at this moment."""
        talk, power = self._level, self._sustained
        if power <= _STANDS_OUT * talk:
            return None
        above = np.array(self._recent) > _GOES_ON * talk
        return NearVoice(talk, power, len(above) - int(np.argmax(above[:-1] & above[1:])))

    def carries(self, voice: NearVoice, *, mid_word: bool) -> bool:
        """Whether the last frame is that voice's."""
        voice.power = max(voice.power, self._sustained)
        return self._recent[-1] > (_GOES_ON if mid_word else _STANDS_OUT) * voice.talk

    @property
    def _sustained(self) -> float:
        return min(self._recent[-back] for back in range(1, _SUSTAINED + 1))
