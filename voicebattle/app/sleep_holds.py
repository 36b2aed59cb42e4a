"""The ways to hold off sleep: wakepy's own, and one for a Linux whose desktop it does not know."""

from subprocess import DEVNULL, PIPE, Popen

from wakepy import Method, Mode, ModeName, keep
from wakepy.core import PlatformType

from voicebattle.languages.language import line


class _Logind(Method):
    """The hold lasts as long as `cat` does, and that ends with the game, however the game ends."""

    name = "voicebattle-logind"
    mode_name = ModeName.KEEP_RUNNING
    supported_platforms = (PlatformType.LINUX,)

    def enter_mode(self) -> None:
        why = f"--why={line('staying_awake')}"
        command = ["systemd-inhibit", "--what=sleep:idle", "--who=voicebattle", why, "cat"]
        self._process = Popen(command, bufsize=0, stdin=PIPE, stdout=PIPE, stderr=DEVNULL)
        assert self._process.stdin and self._process.stdout
        self._process.stdin.write(b"\n")
        if not self._process.stdout.read(1):  # `cat` runs only once the hold is granted.
            self.exit_mode()
            raise PermissionError

    def exit_mode(self) -> None:
        self._process.communicate()


def hold() -> Mode:
    """Raises on entry if the system refuses. The screen may still blank and lock."""
    return keep.running(methods_priority=["*", _Logind.name], on_fail="error")
