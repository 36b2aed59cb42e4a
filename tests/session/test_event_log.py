"""The log of events that `--log` writes."""

import json

from tests.support.command import TEXT, run_installed
from tests.support.dialogue import SOLO
from tests.support.disk import files_limited_to
from voicebattle.session.event_log import EventLog


def test_the_log_holds_each_event_in_order_and_a_seed_repeats_it(tmp_path, monkeypatch):
    logs = []
    for name in "ab":
        monkeypatch.setenv("VOICEBATTLE_HOME", str(tmp_path / name))
        run_installed(
            "play",
            *TEXT,
            "--seed",
            7,
            "--log",
            tmp_path / "log",
            lines=["\ufeff", *SOLO, "B THREE fire\r"],
        )
        events = list(map(json.loads, (tmp_path / "log").read_text().splitlines()))
        times = [event.pop("t") for event in events]
        assert times == sorted(times)
        logs.append(events)
    assert logs[0] == logs[1]
    turn = logs[0][
        logs[0].index(
            {
                "event": "heard",
                "text": "B THREE fire",
                "decision": "act",
                "offered": [],
                "meaning": "B3 fire",
                "reason": "sure",
            }
        ) :
    ]
    assert [event["key"] for event in turn if event["event"] == "key"] == ["2", "3", "FIRE"]
    shot = next(event for event in turn if event["event"] == "shot")
    assert shot.keys() == {"event", "by", "at", "square", "result", "ship"}
    assert not (tmp_path / "a/models").exists()


def test_the_log_loses_no_line_to_a_full_disk(tmp_path):
    told = []
    event_log = EventLog(tmp_path / "log", told.append)
    with files_limited_to(100):
        for number in range(10):
            event_log.write({"event": "key", "key": number})
    event_log.retry()
    assert [json.loads(row)["key"] for row in (tmp_path / "log").read_text().splitlines()] == [
        *range(10)
    ]
    assert [text[:15] for text in told] == ["I cannot write ", "The log is bein"]
    event_log.close()
