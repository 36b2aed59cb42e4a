"""What is compared: the game, Whisper stock and primed, and PocketSphinx."""

import json
import threading
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import cache
from importlib.util import find_spec

import numpy as np

from voicebattle.cli.commands.hear import context_at, utterances
from voicebattle.console.inputs import Key
from voicebattle.dialogue.decision import Verdict, decide
from voicebattle.dialogue.quick_fire import as_a_shot
from voicebattle.game.rules import Rules
from voicebattle.languages.language import current
from voicebattle.languages.words import nato_words, number_words, split
from voicebattle.model_store.download import Download
from voicebattle.recognizers.catalogue import entry
from voicebattle.recognizers.models import Models
from voicebattle.recognizers.recognizer import Audio, Recognizer
from voicebattle.recognizers.whisper.network import FRAME, FULL_WINDOW, log_mel
from voicebattle.recognizers.whisper.spelling import texts_of
from voicebattle.settings.settings import Settings
from voicebattle.storage.files import Home
from voicebattle.understanding.context import Context
from voicebattle.understanding.meanings import Meaning, squares_in
from voicebattle.understanding.priming import priming

OURS, STOCK = "voicebattle, Whisper", "Stock Whisper"
_SPACE = "\N{LATIN CAPITAL LETTER G WITH DOT ABOVE}"  # As Whisper's tokens write it.
_SHORT_WINDOW = 250  # Encoder frames: five seconds, which did best of the four lengths tried.


@dataclass
class Response:
    acts: list[Meaning] = field(default_factory=list)
    offered: list[str] = field(default_factory=list)
    asked: bool = False

    @property
    def squares(self) -> list[str]:
        return [str(square) for meaning in self.acts for square in squares_in(meaning)]

    @property
    def shots(self) -> int:
        return sum(getattr(meaning, "then", None) is Key.FIRE for meaning in self.acts)


System = Callable[[Audio, str], Response]


def context(prompt: str):
    return context_at(prompt, Rules(), Settings())


def models() -> Models:
    return Models(Home.find().models, print)


def respond(recognizer: Recognizer, audio: Audio, context: Context) -> Response:
    heard = utterances(recognizer, [audio], context)
    made = [decide(as_a_shot(each, context), context) for each in heard]
    acts = [each.acted_on for each in made if each.acted_on]
    asked = any(each.verdict is Verdict.ASK for each in made)
    return Response(acts, [square for each in made for square in each.offered], asked)


def game(recognizer: Recognizer) -> System:
    return lambda audio, prompt: respond(recognizer, audio, context(prompt))


def quick_fire() -> System:
    recognizer = models().obtain("whisper")
    return lambda audio, prompt: respond(
        recognizer, audio, replace(context(prompt), quick_fire=True)
    )


def _parsed(text: str, prompt: str) -> Response:
    meaning = context(prompt).grammar.parse(split(text))
    return Response([meaning] if meaning else [])


def pocketsphinx() -> System | None:
    if not find_spec("pocketsphinx"):
        return None
    from pocketsphinx import Decoder

    decoder = Decoder(lm=None, loglevel="FATAL")
    rows = ["a(2)", *"bcdefghij", *(name.lower() for name in nato_words()[:10])]
    rows = [row for row in rows if decoder.lookup_word(row)]
    decoder.add_word("ay_", "EY", True)
    numbers = " | ".join(number_words(n)[0] for n in range(1, 11))
    decoder.add_jsgf_string(
        "calls",
        f"#JSGF V1.0; grammar calls; public <call> = (ay_ | {' | '.join(rows[1:])}) ({numbers}) "
        "[fire | enter] | yes | no | repeat | help | stop;",
    )
    decoder.activate_search("calls")

    def respond(audio: Audio, prompt: str) -> Response:
        decoder.start_utt()
        decoder.process_raw((audio.clip(-1, 1) * 32767).astype("<i2").tobytes(), full_utt=True)
        decoder.end_utt()
        return _parsed(decoder.hyp().hypstr.replace("ay_", "a") if decoder.hyp() else "", prompt)

    return respond


@cache
def _ctranslate2():
    """Whisper base on CTranslate2, in 8 bits."""
    import ctranslate2

    folder = Home.find().models / "benchmark-stock-whisper"
    if not (folder / "model.bin").exists():
        folder.mkdir(parents=True, exist_ok=True)
        models().obtain("whisper")  # For its vocabulary.
        weights = entry("whisper").files[-1]
        Download(weights, folder / weights.name, lambda _: None, print, threading.Event()).run()
        _convert(folder / weights.name, folder)
        (folder / weights.name).unlink()
    return ctranslate2.models.Whisper(str(folder), compute_type="int8")


def _transcribed(audio: Audio, frames: int, opening: list[str], **options) -> str:
    import ctranslate2

    short = log_mel(audio, min(frames, len(audio) // FRAME + 3))  # The rest is all alike.
    features = np.pad(short, ((0, 0), (0, 2 * frames - short.shape[1])), "edge")[None].copy()
    start = [
        f"<|{t}|>" for t in ("startoftranscript", current().code, "transcribe", "notimestamps")
    ]
    (result,) = _ctranslate2().generate(
        ctranslate2.StorageView.from_array(features), [opening + start], beam_size=1, **options
    )
    return texts_of(["".join(result.sequences[0])])[0]


def stock_text(audio: Audio) -> str:
    return _transcribed(audio, FULL_WINDOW, [], max_length=80)


def stock_whisper() -> System:
    """With its 30-second window, no priming and no beam."""
    return lambda audio, prompt: _parsed(_transcribed(audio, FULL_WINDOW, []), prompt)


def primed_whisper() -> System:
    """The same, with the game's own priming and a short window. Its first sentence is taken."""
    tokens = set(json.loads((models().place("whisper") / "tokens.json").read_text()))

    def spelt(text: str) -> list[str]:
        token = next(text[:size] for size in range(16, 0, -1) if text[:size] in tokens)
        return [token, *(spelt(text[len(token) :]) if text != token else [])]

    def respond(audio: Audio, prompt: str) -> Response:
        opening = ["<|startofprev|>", *spelt(f" {priming(context(prompt))}".replace(" ", _SPACE))]
        frames = min(FULL_WINDOW, max(_SHORT_WINDOW, len(audio) // FRAME + 50))
        text = _transcribed(audio, frames, opening, max_length=2 * len(opening) + 16)
        whole = _parsed(text, prompt)  # On a cut window, Whisper is apt to repeat itself.
        return whole if whole.acts else _parsed(text.partition(".")[0], prompt)

    return respond


def everyone(*, ours: bool = True, peers: bool = True) -> dict[str, System]:
    """Each system that is at hand, by name."""
    found: dict[str, System | None] = {}
    if ours:
        found[OURS] = game(models().obtain("whisper"))
        if models().place("vosk").exists():
            found["voicebattle, Vosk"] = game(models().obtain("vosk"))
    if peers:
        found |= {STOCK: stock_whisper(), "Primed Whisper": primed_whisper()}
        found["PocketSphinx"] = pocketsphinx()
    return {name: system for name, system in found.items() if system}


def _convert(source, folder) -> None:
    from ctranslate2.specs import WhisperSpec
    from safetensors.numpy import load_file

    weights = {name.removeprefix("model."): each for name, each in load_file(source).items()}
    spec = WhisperSpec(6, 8, 6, 8)

    def linear(target, *names):
        parts = [weights[f"{name}.weight"] for name in names]
        biases = [
            weights.get(f"{n}.bias", np.zeros(len(p), p.dtype))
            for n, p in zip(names, parts, strict=True)
        ]
        target.weight, target.bias = np.concatenate(parts), np.concatenate(biases)

    def norm(target, name):
        target.gamma, target.beta = weights[f"{name}.weight"], weights[f"{name}.bias"]

    for half, stack in (("encoder", spec.encoder), ("decoder", spec.decoder)):
        stack.position_encodings.encodings = weights[f"{half}.embed_positions.weight"]
        norm(stack.layer_norm, f"{half}.layer_norm")
        for index, layer in enumerate(stack.layer):
            at = f"{half}.layers.{index}"
            linear(layer.self_attention.linear[0], *(f"{at}.self_attn.{p}_proj" for p in "qkv"))
            linear(layer.self_attention.linear[1], f"{at}.self_attn.out_proj")
            norm(layer.self_attention.layer_norm, f"{at}.self_attn_layer_norm")
            linear(layer.ffn.linear_0, f"{at}.fc1")
            linear(layer.ffn.linear_1, f"{at}.fc2")
            norm(layer.ffn.layer_norm, f"{at}.final_layer_norm")
            if half == "decoder":
                for target, parts in zip(
                    layer.attention.linear, (["q"], "kv", ["out"]), strict=True
                ):
                    linear(target, *(f"{at}.encoder_attn.{p}_proj" for p in parts))
                norm(layer.attention.layer_norm, f"{at}.encoder_attn_layer_norm")
    linear(spec.encoder.conv1, "encoder.conv1")
    linear(spec.encoder.conv2, "encoder.conv2")
    spec.decoder.embeddings.weight = spec.decoder.projection.weight = weights[
        "decoder.embed_tokens.weight"
    ]
    spec.register_vocabulary(json.loads((models().place("whisper") / "tokens.json").read_text()))
    spec.config.suppress_ids, spec.config.suppress_ids_begin = [], [220, 50257]
    spec.config.lang_ids, spec.config.alignment_heads = list(range(50259, 50358)), [(3, 1)]
    spec.validate()
    spec.optimize("int8")
    spec.save(str(folder))
