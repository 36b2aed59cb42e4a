"""Failures that the player is told about. Each message names the cause and the way out."""

import errno
import os

from voicebattle.languages.language import table


class VoicebattleError(Exception):
    """Its message is printed and spoken, with no traceback."""

    exit_code = 1


class BadInput(VoicebattleError):
    exit_code = 2


class ModelError(VoicebattleError):
    pass


class ModelMissing(ModelError):
    """The model is not stored, and downloads are turned off."""

    def __init__(self, message: str, kind: str) -> None:
        super().__init__(message)
        self.kind = kind


class ServerBusy(ModelError):
    """The server has asked for a longer wait than a download will make."""

    def __init__(self, message: str, seconds: float) -> None:
        super().__init__(message)
        self.seconds = seconds


class CannotRun(ModelError):
    """The fault is this machine's or a library's, so fetching the model again would not help."""


class DeviceError(VoicebattleError):
    pass


def reason(error: BaseException) -> str:
    """The cause alone, in words fit to be spoken."""
    text = getattr(error, "strerror", None) or str(error) or type(error).__name__
    if isinstance(error, OSError) and error.errno and text == os.strerror(error.errno):
        text = table("errors/system").get(errno.errorcode.get(error.errno, ""), text)
    return text.splitlines()[0].rstrip(". ")
