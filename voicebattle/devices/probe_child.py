"""Exit with 0 if a sound device would open: `probe_child.py input|output NAME [or-default]`.

PortAudio lists devices only when it starts, and starting it again ends every stream. So the game
looks for a missing device from a process of its own. It imports little, to be quick.
"""

import sys

from voicebattle.devices import device_names


def main() -> int:
    import sounddevice

    kind, name, *or_default = sys.argv[1:]
    found = device_names.named(name, device_names.listed(sounddevice, kind)) if name else None
    if name and not found and not or_default:
        return 1
    opener = sounddevice.RawInputStream if kind == "input" else sounddevice.RawOutputStream
    opener(device=found["index"] if found else None).close()
    return 0


if __name__ == "__main__":
    sys.exit(main())
