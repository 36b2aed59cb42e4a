"""Failures that the player is told about. Each message names the cause and the way out."""


class VoicebattleError(Exception):
    exit_code = 1


class BadInput(VoicebattleError):
    exit_code = 2


class ModelError(VoicebattleError):
    pass


class ModelMissing(ModelError):
    def __init__(self, kind: str) -> None:
        self.remedy = f"To fetch it, run: voicebattle model {kind}."
        self.lack = f"There is no {kind.title()} speech model"
        super().__init__(f"{self.lack}, and downloads are turned off. {self.remedy}")


class CannotRun(ModelError):
    """The fault is this machine's or a library's, so fetching the model again would not help."""


class DeviceError(VoicebattleError):
    pass


def reason(error: BaseException) -> str:
    """The cause alone, in words fit to be spoken."""
    text = getattr(error, "strerror", None) or str(error) or type(error).__name__
    return text.splitlines()[0].rstrip(". ")
