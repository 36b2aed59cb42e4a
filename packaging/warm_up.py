"""The installer runs this once, so that the game's first start is as quick as any other.

Importing compiles each module, and has comtypes write its description of Windows's speech.
"""

import compileall
import contextlib
import importlib
import sys
from pathlib import Path

import voicebattle

sys.dont_write_bytecode = False
compileall.compile_dir(Path(voicebattle.__file__).parent, quiet=2)
for name in (
    "voicebattle.cli.commands.play",
    "voicebattle.cli.commands.doctor",
    "fluent.runtime",
    "babel.lists",
    "sounddevice",
    "pyttsx3.drivers.sapi5",
    "requests",
    "onnx",
):
    with contextlib.suppress(Exception):  # The game itself will say what is wrong.
        importlib.import_module(name)
