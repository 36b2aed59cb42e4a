"""What keeps the audio callbacks running while the game loads."""

import gc
import sys

from voicebattle.app.gc_tuning import tuned_for_audio


def test_what_was_loaded_is_never_searched_and_later_garbage_still_goes():
    before = sys.getswitchinterval(), gc.get_threshold()
    with tuned_for_audio() as loaded:
        full = gc.get_stats()[2]["collections"]
        model = [[] for _ in range(500_000)]
        assert gc.get_stats()[2]["collections"] == full
        loaded()
        assert not any(each is model for each in gc.get_objects())
        assert sys.getswitchinterval() < before[0] and gc.get_threshold() == before[1]
    assert (sys.getswitchinterval(), gc.get_threshold()) == before
    assert any(each is model for each in gc.get_objects())
