"""A virtual room: a private PulseAudio server with a microphone and a loudspeaker in it."""

import json
import os
import shutil
import signal
import subprocess
import tempfile
import threading
import time
from pathlib import Path

import numpy as np

from tests.support import voices
from tests.support.command import COMMAND
from voicebattle.recognizers.recognizer import RATE

_RAW = ["--raw", "--format=float32le", f"--rate={RATE}", "--channels=1", "--latency-msec=20"]


def until(condition, what, seconds=40):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, (
            f"Timed out waiting for {what() if callable(what) else what}"
        )
        time.sleep(0.02)
    return result


class Tap:
    """When a monitor source carried sound."""

    def __init__(self, room, source):
        self.loud = []
        self._child = subprocess.Popen(
            ["parec", "-d", source, *_RAW],
            env=room.env,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
        )
        threading.Thread(target=self._run, daemon=True).start()

    def _run(self):
        with self._child.stdout as stream:
            while len(data := stream.read(RATE // 100 * 4)) == RATE // 100 * 4:
                if np.abs(np.frombuffer(data, dtype=np.float32)).max() > 0.01:
                    self.loud.append(time.monotonic())

    def quiet_for(self):
        return time.monotonic() - (self.loud[-1] if self.loud else 0)

    def between(self, start, end=float("inf")):
        return [moment for moment in self.loud if start <= moment <= end]

    def close(self):
        self._child.kill()
        self._child.wait()


class Room:
    def __init__(self, *, echo=False, noise=False, microphone_rate=48000, microphone_channels=1):
        self.folder = Path(tempfile.mkdtemp(prefix="room"))
        self.env = {"PULSE_SERVER": f"unix:{self.folder}/native", "PATH": os.environ["PATH"]}
        self.echoes, self._noise = echo, noise
        self._format = f"rate={microphone_rate} channels={microphone_channels}"
        self.games = []
        self.start()

    def start(self):
        modules = [
            f"module-native-protocol-unix socket={self.folder}/native auth-anonymous=1",
            "module-null-sink sink_name=speaker rate=48000 channels=2 norewinds=1",
            "module-null-sink sink_name=headphones rate=48000 channels=2 norewinds=1",
            f"module-null-sink sink_name=room {self._format} norewinds=1",
            "module-remap-source source_name=mic master=room.monitor",
        ]
        if self.echoes:
            modules.append(
                "module-loopback source=speaker.monitor sink=room latency_msec=40 adjust_time=0"
            )
        self.server = subprocess.Popen(
            [
                "pulseaudio",
                "-n",
                "--daemonize=no",
                "--exit-idle-time=-1",
                *(f"--load={m}" for m in modules),
            ],
            env=self.env | {"HOME": str(self.folder), "XDG_RUNTIME_DIR": str(self.folder)},
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
        until(lambda: self._control("set-default-source", "mic"), "PulseAudio to start")
        self._control("set-default-sink", "speaker")
        self.speaker, self.headphones = (
            Tap(self, "speaker.monitor"),
            Tap(self, "headphones.monitor"),
        )
        self._background = None
        if self._noise:
            self.keep_sounding(np.tile(voices.kitchen(60), 12))
        self.say(voices.silence(0.2))  # An idle sink can take two seconds over its first sound.

    def keep_sounding(self, samples):
        """Begin a long sound at the microphone, and do not wait for its end."""
        path = voices.write(self.folder / "background.wav", samples)
        self._background = subprocess.Popen(
            ["paplay", "-d", "room", "--latency-msec=40", path], env=self.env
        )

    def _control(self, *arguments):
        return (
            subprocess.run(["pactl", *arguments], env=self.env, capture_output=True).returncode == 0
        )

    def _list(self, what):
        command = ["pactl", "--format=json", "list", what]
        return json.loads(subprocess.run(command, env=self.env, capture_output=True).stdout)

    def plug(self, module):
        assert self._control("load-module", *module.split())

    def unplug(self, module):
        listing = subprocess.check_output(
            ["pactl", "list", "short", "modules"], env=self.env, text=True
        )
        (index,) = (
            row.split()[0] for row in listing.splitlines() if module in " ".join(row.split())
        )
        assert self._control("unload-module", index)

    def move_streams(self, source, target):
        (sink,) = (each["index"] for each in self._list("sinks") if each["name"] == source)
        for stream in (each for each in self._list("sink-inputs") if each["sink"] == sink):
            assert self._control("move-sink-input", str(stream["index"]), target)

    def streams_of(self, game):
        return [
            (kind, stream["client"])
            for kind in ("sink-inputs", "source-outputs")
            for stream in self._list(kind)
            if stream["properties"].get("application.process.id") == str(game.process.pid)
        ]

    def say(self, words, voice="rms", sinks=("room",)):
        samples = voices.speech(words, voice) if isinstance(words, str) else words
        path = voices.write(self.folder / "said.wav", samples)
        commands = (["paplay", "-d", sink, "--latency-msec=20", path] for sink in sinks)
        for player in [subprocess.Popen(command, env=self.env) for command in commands]:
            assert player.wait() == 0

    def stop(self):
        for child in (self._background, self.server):
            if child:
                child.kill()
                child.wait()
        self.speaker.close()
        self.headphones.close()
        (self.folder / "pid").unlink(missing_ok=True)
        (self.folder / "pulse/pid").unlink(missing_ok=True)

    def play(self, *arguments, env=None, **how):
        self.games.append(Game(self, arguments, env or {}, **how))
        return self.games[-1]

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for game in self.games:
            game.close()
        self.stop()
        shutil.rmtree(self.folder, ignore_errors=True)


class Game:
    """The installed command, running in a room, and followed through its log."""

    def __init__(
        self,
        room,
        arguments,
        env,
        command=(COMMAND,),
        opening="Prepare for battle",
        stdin=subprocess.PIPE,
    ):
        self.room = room
        self.log = room.folder / f"log{len(room.games)}.jsonl"
        self.screen = self.log.with_suffix(".txt")
        self.started = time.monotonic()
        with self.screen.open("w") as screen:
            self.process = subprocess.Popen(
                [*command, *map(str, arguments), "--log", self.log],
                env=os.environ | room.env | env,
                stdin=stdin,
                stdout=screen,
                stderr=subprocess.STDOUT,
                text=True,
            )
        self.hears(opening)

    def events(self, kind=None):
        lines = self.log.read_text().split("\n")[:-1] if self.log.exists() else []
        return [event for event in map(json.loads, lines) if kind in (None, event["event"])]

    def said(self):
        return [event["text"] or "" for event in self.events("say")]

    def answered(self):
        return [event for event in self.events("heard") if event["decision"] != "ignore"]

    def shown(self):
        return self.screen.read_text(errors="replace")

    def story(self, what):
        return lambda: f"{what}.\n{self.shown()[-1500:]}\n{self.events('heard')[-5:]}"

    def hears(self, text, since=0, seconds=40):
        until(lambda: text in " ".join(self.said()[since:]), self.story(repr(text)), seconds)

    def settle(self, quiet=0.75):
        until(lambda: self.room.speaker.quiet_for() > quiet, self.story("quiet"), 90)

    def type(self, *lines):
        for line in lines:
            before = len(self.events("heard"))
            print(line, file=self.process.stdin, flush=True)
            until(lambda: len(self.events("heard")) > before, self.story(repr(line)))  # noqa: B023

    def say(self, words, voice="rms", *, settle=0.0):
        """Say it once. Returns what was heard, when the loudspeaker has begun to answer.

        The game can pause mid-sentence while it judges its own echo, and has not then finished.
        """
        self.settle(settle or (2.5 if self.room.echoes else 0.75))
        answers = len(self.answered())
        self.room.say(words, voice)
        spoke = time.monotonic()
        until(lambda: len(self.answered()) > answers, self.story(f"a reply to {words!r}"), 15)
        until(lambda: self.room.speaker.between(spoke), self.story("the loudspeaker"))
        return self.answered()[-1]

    def speak(self, words, voice):
        """The same, but it returns the events of the whole reply."""
        self.settle(0.5)
        before = len(self.events())
        self.say(words, voice, settle=0.5)
        self.settle(0.5)
        return self.events()[before:]

    def close(self):
        if self.process.poll() is None:
            self.process.send_signal(signal.SIGTERM)
            try:
                self.process.wait(10)
            except subprocess.TimeoutExpired:
                self.process.kill()
        if self.process.stdin:
            self.process.stdin.close()


def shots(game, by):
    return [event["square"] for event in game.events("shot") if event["by"] == by]


def fire(game, square):
    """Said once. Like any player, this one answers the question if the game asks it."""
    if game.say(f"{voices.nato(square)} fire")["decision"] == "ask":
        game.say("yes, that is right")
