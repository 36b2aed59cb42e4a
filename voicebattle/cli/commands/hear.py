"""`voicebattle hear`: print what live play would make of each recording."""

import json
import sys
from argparse import Namespace
from collections.abc import Iterable
from dataclasses import replace
from functools import partial

from voicebattle.cli import options
from voicebattle.console.announcements import Ask, Phase, Prompt
from voicebattle.console.inputs import Press, Request
from voicebattle.dialogue.decision import as_logged, decide
from voicebattle.dialogue.evidence import Heard
from voicebattle.dialogue.keypresses import inputs_for, key_name
from voicebattle.disk import path_from
from voicebattle.game.grid import Square
from voicebattle.game.moves import Order
from voicebattle.game.rules import Rules
from voicebattle.hearing import recordings
from voicebattle.hearing.listener import Listener
from voicebattle.model_store import native_libraries
from voicebattle.recognizers.models import Models
from voicebattle.recognizers.recognizer import Audio, Recognizer
from voicebattle.settings.settings import Settings
from voicebattle.storage.files import Home
from voicebattle.storage.voice_profiles import VoiceProfiles
from voicebattle.understanding.context import Context
from voicebattle.understanding.meanings import squares_in
from voicebattle.understanding.voice_profile import player_at

_CALLED = Square(1, 1)  # At the prompt "table".


def context_at(name: str, rules: Rules, settings: Settings) -> Context:
    prompt = {
        "aim": Prompt(Phase.AIM, rules, in_a_game=True),
        "pattern": Prompt(Phase.PATTERN, rules),
        "ship": Prompt(Phase.SHIP, rules, ship=rules.fleets[0][0]),
        "confirm": Prompt(Phase.AIM, rules, ask=Ask.QUIT),
        "table": Prompt(
            Phase.ANSWER,
            rules,
            target=2,
            companion=True,
            call=Order(1, 2, (_CALLED,)),
            in_a_game=True,
        ),
    }[name]
    return Context(
        prompt,
        settings.names,
        settings.spoken_wake_word,
        settings.wake,
        confirm=settings.confirming,
    )


def utterances(recognizer: Recognizer, blocks: Iterable[Audio], context: Context) -> list[Heard]:
    listener = Listener(recognizer, lambda: context)
    events = [event for block in blocks for event in listener.feed(block)]
    return [each for each in (*events, *listener.finish()) if isinstance(each, Heard)]


def described(heard: Heard, context: Context) -> dict[str, object]:
    decision = decide(heard, context)
    meaning, squares = decision.acted_on, squares_in(decision.acted_on)
    inputs = inputs_for(meaning, context.prompt) if isinstance(meaning, Request) else []
    return {
        "text": heard.text,
        "decision": decision.verdict,
        "square": str(squares[0]) if squares else None,
        "keys": [key_name(each.key) for each in inputs if isinstance(each, Press)],
    } | as_logged(decision)


def run(args: Namespace) -> int:
    home = Home.find()
    tell = partial(print, file=sys.stderr)
    context = context_at(args.prompt, options.rules_for(args), options.settings_for(args, home)[0])
    profile = VoiceProfiles(home.data, tell).of(player_at(context.prompt, context.names))
    context = replace(context, profile=profile)
    for name in args.files:
        recordings.check(path_from(name))
    models = Models(home.models, tell, download=not args.no_download)
    recognizer = models.choose(args.recognizer, args.model)
    for notice in native_libraries.fallback_notices():
        tell(notice)
    for name in args.files:
        found = utterances(recognizer, recordings.blocks(path_from(name)), context)
        # A clatter that held no words is not an utterance.
        for heard in [each for each in found if each.text] or [Heard("")]:
            print(json.dumps({"file": name} | described(heard, context)), flush=True)
    return 0
