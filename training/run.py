"""From folders of recordings to the layer's file."""

import argparse
import multiprocessing
import os
import pickle
import shutil
import sys
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TypeVar

from training import engines, fit, pooling, synthesis
from training.examples import Example, examples
from training.script import WORDS
from training.speakers import Part
from training.takes import Take, recorded
from voicebattle.data_files import data_file
from voicebattle.errors import BadInput, VoicebattleError
from voicebattle.recognizers.catalogue import entry
from voicebattle.recognizers.models import Models
from voicebattle.recognizers.whisper.network import Network
from voicebattle.recognizers.whisper.search import Whisper
from voicebattle.recognizers.whisper.trained_layer import Layer
from voicebattle.storage.files import Home

_SHARE = 500  # Clips in one job.
_T = TypeVar("_T")
_model: Path
_takes: list[Take]


def _start_worker(model: Path, takes: list[Take]) -> None:
    global _model, _takes
    _model, _takes = model, takes


def _of(part: Part) -> list[Take]:
    return [take for take in _takes if take.part is part]


def _examples(part: Part, seed: int) -> list[Example]:
    return examples(Network(_model, threads=1), _of(part), _SHARE, seed)


def _doubts(layer: bytes, seed: int) -> list[pooling.Doubt]:
    spotter = Layer(Network(_model, threads=1), layer)
    decoder = Whisper(_model, entry("whisper").thresholds, threads=1)
    return pooling.doubts(spotter, decoder, _of(Part.CALIBRATION), _SHARE, seed)


def _kept(folder: Path | None, name: str, make: Callable[[], _T]) -> _T:
    if folder and (folder / name).exists():
        with (folder / name).open("rb") as stored:
            return pickle.load(stored)
    made = make()
    if folder:
        folder.mkdir(parents=True, exist_ok=True)
        with (folder / "draft").open("wb") as file:
            pickle.dump(made, file)
        (folder / "draft").replace(folder / name)
    return made


def train(args: argparse.Namespace) -> None:
    began, processes = time.monotonic(), multiprocessing.get_context("spawn")

    def tell(text: str) -> None:
        print(f"{(time.monotonic() - began) / 60:.1f} minutes. {text}", flush=True)

    def synthesise() -> list[Take]:
        engines.fetch_voices()
        with processes.Pool() as pool:
            return [t for each in pool.imap(synthesis.Role.perform, synthesis.cast()) for t in each]

    def shared(job: Callable[[int], list[_T]], clips: int) -> list[_T]:
        with processes.Pool(None, _start_worker, (model, takes)) as pool:
            return [each for done in pool.imap(job, range(-(-clips // _SHARE))) for each in done]

    def encode(part: Part, clips: int) -> list[Example]:
        return _kept(args.work, f"{part}.pkl", lambda: shared(partial(_examples, part), clips))

    if missing := [
        name for name in ("espeak-ng", "festival", "flite", "npm") if not shutil.which(name)
    ]:
        raise BadInput(f"Training needs these programs: {', '.join(missing)}. Install them.")

    takes = [take for each in args.folders for take in recorded(each) if take.part is not Part.TEST]
    for part in (Part.TRAINING, Part.CALIBRATION):
        if not any(take.part is part and take.kind == "run-word" for take in takes):
            raise BadInput(
                f"No {part} speaker has words with their times. "
                "See models/ears.md for what the folders must hold."
            )
    models = Models(Home.find().models, tell)
    models.obtain("whisper")
    model = models.place("whisper")
    os.environ["OPENBLAS_NUM_THREADS"] = "1"  # For the workers, which have a core each.
    tell(f"{len(takes)} takes of real people. Next, the synthetic voices.")
    takes += _kept(args.work, "voices.pkl", synthesise)
    tell(f"{len(takes)} takes in all. Next, the encoder's features.")
    clips, held = encode(Part.TRAINING, args.clips), encode(Part.CALIBRATION, args.clips // 16)
    tell(f"{len(clips)} clips, and {len(held)} held back.")
    layer = fit.fit(clips, held, args.passes, tell)
    notes = {"words": " ".join(WORDS[1:]), "encoder": Network(model).digest, "weights": ""}
    doubts = shared(partial(_doubts, fit.exported(layer, notes)), args.clips // 32)
    notes["weights"] = " ".join(map(str, pooling.weights(doubts)))
    tell(f"From {len(doubts)} doubts, the pooling weights are {notes['weights']}.")
    args.output.write_bytes(fit.exported(layer, notes))
    tell(f"Wrote {args.output}.")


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m training")
    parser.add_argument("folders", nargs="+", type=Path, help="recordings, with index.tsv files")
    parser.add_argument("--output", type=Path, default=data_file("models", "ears.onnx"))
    parser.add_argument("--work", type=Path, help="keep voices and features here, and reuse them")
    parser.add_argument("--clips", type=int, default=32000, help="how many to train on")
    parser.add_argument("--passes", type=int, default=9, help="how many times over")
    try:
        train(parser.parse_args())
    except (VoicebattleError, OSError) as error:
        print(error, file=sys.stderr)
    else:
        return 0
    return 1
