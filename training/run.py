"""From folders of recordings to the layer's file."""

import argparse
import multiprocessing
import os
import pickle
import shutil
import sys
import tempfile
import time
from collections.abc import Callable, Iterable
from functools import cache, partial
from pathlib import Path
from typing import Any, TypeVar

from training import engines, pooling, script, synthesis
from training.examples import Example, examples
from training.speakers import Part
from training.takes import Take, recorded
from voicebattle.data_files import data_file
from voicebattle.errors import BadInput, VoicebattleError
from voicebattle.languages.language import ENGLISH, Language, table, use
from voicebattle.recognizers.catalogue import entry
from voicebattle.recognizers.models import Models
from voicebattle.recognizers.whisper import trained_layer
from voicebattle.recognizers.whisper.network import Network
from voicebattle.recognizers.whisper.search import Whisper
from voicebattle.storage.files import Home

_SHARE = 500  # Clips in one job.
_T = TypeVar("_T")
_model: Path
_takes: list[Take]


def _start_worker(language: Path, model: Path, takes: list[Take]) -> None:
    global _model, _takes
    use(Language(language))
    _model, _takes = model, takes


@cache
def _network() -> Network:
    return Network(_model, threads=1)


def _of(part: Part) -> list[Take]:
    return [take for take in _takes if take.part is part]


def _examples(part: Part, seed: int) -> list[Example]:
    return examples(_network(), _of(part), _SHARE, seed)


def _doubts(layer: bytes, seed: int) -> list[pooling.Doubt]:
    decoder = Whisper(_model, entry("whisper").thresholds, threads=1)
    spotter = trained_layer.Layer(_network(), layer)
    return pooling.doubts(spotter, decoder, _of(Part.CALIBRATION), _SHARE, seed)


def _kept(folder: Path, job: Callable[[Any], _T], given: object) -> _T:
    """A job's result is stored, so that a run that was stopped can go on from there."""
    path = folder / f"{given}.pkl"
    if not path.exists():
        folder.mkdir(parents=True, exist_ok=True)
        path.with_suffix(".draft").write_bytes(pickle.dumps(job(given)))
        path.with_suffix(".draft").replace(path)
    return pickle.loads(path.read_bytes())


def _check_programs() -> None:
    needed = {engines.PROGRAMS.get(role.engine, "espeak-ng") for role in synthesis.cast()}
    if missing := sorted(name for name in needed | {"espeak-ng"} if not shutil.which(name)):
        raise BadInput(f"Training needs these programs: {', '.join(missing)}. Install them.")


def _recordings(folders: list[Path]) -> list[Take]:
    takes = [take for each in folders for take in recorded(each) if take.part is not Part.TEST]
    for part in (Part.TRAINING, Part.CALIBRATION):
        if not any(take.part is part for take in takes):
            raise BadInput(
                f"The folders have no recordings for {part}. "
                "See models/ears.md for what they must hold."
            )
    return takes


def train(args: argparse.Namespace, work: Path) -> None:
    from training import fit  # The workers import this file, and have no use for PyTorch.

    began, processes = time.monotonic(), multiprocessing.get_context("spawn")

    def tell(text: str) -> None:
        print(f"{(time.monotonic() - began) / 60:.1f} minutes. {text}", flush=True)

    def shared(job: Callable[[Any], list[_T]], each_of: Iterable[object]) -> list[_T]:
        with processes.Pool(args.workers, _start_worker, (args.language, model, takes)) as pool:
            return [each for done in pool.imap(job, each_of) for each in done]

    def seeds(clips: int) -> range:
        return range(-(-clips // _SHARE))

    def encode(part: Part, clips: int) -> list[Example]:
        return shared(partial(_kept, work / part, partial(_examples, part)), seeds(clips))

    _check_programs()
    size = table("training/voices")["size"]
    count, passes = args.clips or size["clips"], args.passes or size["passes"]
    start = data_file("models", f"{size['start']}.onnx") if size["start"] else None
    if start and not start.is_file():
        raise BadInput(f"There is no layer at {start} to start from.")
    takes = _recordings(args.folders)
    models = Models(Home.find().models, tell)
    models.obtain("whisper")
    model = models.place("whisper")
    os.environ["OPENBLAS_NUM_THREADS"] = "1"  # For the workers, which have a core each.
    tell(f"{len(takes)} takes of real people. Next, the synthetic voices.")
    engines.fetch_voices()
    lines = shared(partial(_kept, work / "voices", synthesis.Role.perform), synthesis.cast())
    takes += [line.take() for line in lines]
    tell(f"{len(takes)} takes in all. Next, the encoder's features.")
    clips, held = encode(Part.TRAINING, count), encode(Part.CALIBRATION, count // 16)
    tell(f"{len(clips)} clips, and {len(held)} held back.")
    layer = fit.fit(clips, held, passes, tell, start)
    notes = {"words": " ".join(script.classes()[1:]), "encoder": Network(model).digest}
    unpooled = fit.exported(layer, notes | {"weights": ""})
    doubts = shared(partial(_doubts, unpooled), seeds(count // 32))
    notes["weights"] = " ".join(map(str, pooling.weights(doubts)))
    tell(f"From {len(doubts)} doubts, the pooling weights are {notes['weights']}.")
    output = args.output or trained_layer.place()
    output.write_bytes(fit.exported(layer, notes))
    tell(f"Wrote {output}.")


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m training")
    parser.add_argument("folders", nargs="+", type=Path, help="recordings, with index.tsv files")
    parser.add_argument("--language", type=Path, default=ENGLISH, help="the language's folder")
    parser.add_argument("--output", type=Path, help="if not the file that the language names")
    parser.add_argument("--work", type=Path, help="keep voices and features here, and reuse them")
    parser.add_argument("--clips", type=int, help="how many to train on, if not the language's")
    parser.add_argument("--passes", type=int, help="how many times over, if not the language's")
    parser.add_argument("--workers", type=int, help="how many cores to use, if not all")
    args = parser.parse_args()
    use(Language(args.language))
    try:
        with tempfile.TemporaryDirectory() as scratch:
            train(args, args.work or Path(scratch))
    except (VoicebattleError, OSError) as error:
        print(error, file=sys.stderr)
        return 1
    return 0
