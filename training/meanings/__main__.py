"""python -m training.meanings [--encoder] [LANGUAGE_FOLDER]

It fits a language's meanings to its examples, in about two minutes. With --encoder it first tunes
the sentence encoder itself, which needs PyTorch and takes a quarter of an hour.
"""

import argparse
import sys
from pathlib import Path

import numpy as np

from voicebattle.data_files import data_file
from voicebattle.languages.language import Language, table, use
from voicebattle.understanding.free_words import encoder, fitted


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m training.meanings")
    parser.add_argument("language", nargs="?", type=Path, help="its folder, if it is not English")
    parser.add_argument("--encoder", action="store_true", help="tune the encoder first")
    args = parser.parse_args()
    if args.language:
        use(Language(args.language))
    name = table("understanding/encoder")["encoder"]
    try:
        from training.meanings import network, samples

        if args.encoder:
            from training.meanings import tuning

            tuning.tune(name)
    except ModuleNotFoundError as error:
        sys.exit(f'{error}. To get what training needs, run: pip install -e ".[training]"')
    if not (encode := encoder.load(name)):
        sys.exit(f"The encoder cannot be used. {encoder.fault(name)}")
    material = samples.gathered(data_file("models", f"{name}/vocab.txt").read_text("utf-8"))
    np.savez_compressed(fitted.place(), **material.arrays, **network.fit(material, encode))
    print(f"Wrote {fitted.place()}.")


main()
