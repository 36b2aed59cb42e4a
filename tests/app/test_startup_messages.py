"""What a game that starts with the computer says."""

from voicebattle.app.startup_messages import StartupMessages


def test_at_boot_it_says_only_what_can_be_heard_and_still_matters():
    said = []
    startup = StartupMessages(said.append, waiting=True)

    def step(seconds, audible=True, microphone=False, ready=True):
        before = len(said)
        startup.step(seconds, audible=audible, microphone=microphone, ready=ready, woken=False)
        return " ".join(said[before:])

    startup.tell("A bad setting.")
    startup.device_news("No loudspeaker.")
    assert step(99, audible=False) == ""
    assert step(20) == "A bad setting."
    assert "cannot find a microphone" in step(20)
    assert step(99) == step(1, microphone=True, ready=False) == ""
    assert "standing by" in step(1, microphone=True)
    startup.device_news("The microphone has stopped.")
    assert step(1, microphone=True) == "" and said[3:] == ["The microphone has stopped."]
