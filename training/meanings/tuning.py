"""Tune a sentence encoder on a language's examples, and export it to ONNX in 8 bits.

Untuned, an encoder puts "faster" beside "slower", and weighs a reason as much as the request.
"""

import hashlib
import re
import tempfile
import threading
from pathlib import Path

import numpy as np
import torch
from onnxruntime.quantization import QuantType, quantize_dynamic
from transformers import AutoModel

from training.meanings import cutting
from training.meanings.samples import Material, gathered
from voicebattle.data_files import data_file
from voicebattle.model_store.descriptions import described, files_of
from voicebattle.model_store.download import Download
from voicebattle.understanding.free_words.encoder import Vocabulary
from voicebattle.understanding.free_words.fitted import as_shown

PASSES, TOKENS_A_BATCH, RATE, HEAD_RATE, SCALE = 3, 480, 2e-4, 3e-3, 20.0
FROZEN_LAYERS = 1
ANYWHERE = 0.25


class Pooled(torch.nn.Module):
    def __init__(self, folder: Path) -> None:
        super().__init__()
        self.model = AutoModel.from_pretrained(
            folder, add_pooling_layer=False, attn_implementation="eager"
        )

    def forward(self, pieces: torch.Tensor) -> torch.Tensor:
        """The sentences of a batch are equally long, so nothing is padded or masked."""
        hidden = self.model.embeddings(input_ids=pieces, token_type_ids=torch.zeros_like(pieces))
        for layer in self.model.encoder.layer:
            hidden = layer(hidden)
            hidden = hidden[0] if isinstance(hidden, tuple) else hidden
        return torch.nn.functional.normalize(hidden.mean(dim=1), dim=1)


def _batches(pieces: list[list[int]], rows: np.ndarray, rng: np.random.Generator) -> list:
    """Each step takes three small batches, since one length alone would hold few meanings."""
    lengths, groups = np.array([len(each) for each in pieces]), []
    for length in np.unique(lengths[rows]):
        alike = rng.permutation(rows[lengths[rows] == length])
        groups += np.array_split(alike, -(-3 * len(alike) * length // TOKENS_A_BATCH))
    order = rng.permutation(len(groups))
    return [[groups[at] for at in order[start : start + 3]] for start in range(0, len(order), 3)]


def _train(model: Pooled, pieces: list[list[int]], material: Material) -> None:
    rng, rows = np.random.default_rng(0), np.flatnonzero(~material.held_out)
    head = torch.nn.Linear(model.model.config.hidden_size, material.takes.shape[1])
    model.eval()
    with torch.no_grad():  # Each meaning starts at the middle of a few of its sentences.
        for label in np.unique(material.labels):
            some = rng.choice(rows[material.labels[rows] == label], 12)
            head.weight[label] = torch.cat([model(torch.tensor([pieces[at]])) for at in some]).mean(
                0
            )
        head.weight.copy_(torch.nn.functional.normalize(head.weight, dim=1))
        head.bias.zero_()
    for part in (model.model.embeddings, *model.model.encoder.layer[:FROZEN_LAYERS]):
        part.requires_grad_(False)
    tuned = [each for each in model.parameters() if each.requires_grad]
    groups = [{"params": tuned, "lr": RATE}, {"params": head.parameters(), "lr": HEAD_RATE}]
    optimiser = torch.optim.AdamW(groups, fused=True)
    steps = [step for _ in range(PASSES) for step in _batches(pieces, rows, rng)]
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimiser, lambda at: min(at / 60, 1 - at / len(steps))
    )
    losses = []
    for count, step in enumerate(steps, 1):
        batch = np.concatenate(step)
        vectors = torch.cat([model(torch.tensor([pieces[at] for at in group])) for group in step])
        rivals = torch.from_numpy(material.rivals(batch, rng, ANYWHERE))
        scores = (SCALE * head(vectors)).masked_fill(~rivals, -1e4)
        loss = torch.nn.functional.cross_entropy(scores, torch.from_numpy(material.labels[batch]))
        loss.backward()
        torch.nn.utils.clip_grad_norm_(tuned, 1.0)
        optimiser.step()
        schedule.step()
        optimiser.zero_grad()
        losses.append(loss.item())
        if count % 200 == 0:
            print(f"Step {count} of {len(steps)}: loss {np.mean(losses[-200:]):.3f}.", flush=True)


def _original(folder: Path, description: dict) -> tuple[Pooled, str]:
    """The encoder, with only as much of its vocabulary as its description keeps."""
    pooled = Pooled(folder)
    embeddings = pooled.model.embeddings
    if "pieces" not in description:
        return pooled, (folder / "vocab.txt").read_text("utf-8")
    listed, kept = cutting.cut(
        folder, embeddings.word_embeddings.weight.data, description["pieces"]
    )
    embeddings.word_embeddings = torch.nn.Embedding.from_pretrained(kept)
    return pooled, listed


def tune(name: str) -> None:
    target, description = data_file("models", name), data_file("models", f"{name}.toml")
    torch.manual_seed(0)
    with tempfile.TemporaryDirectory() as work:
        folder = Path(work)
        for file in files_of(name):
            Download(file, folder / file.name, lambda _: None, print, threading.Event()).run()
        model, listed = _original(folder, described(name))
        material, vocabulary = gathered(listed), Vocabulary(listed)
        _train(model, [vocabulary(as_shown(each)) for each in material.shapes], material)
        torch.onnx.export(
            model, torch.tensor([vocabulary("one two")]), folder / "whole.onnx", dynamo=False,
            input_names=["pieces"], output_names=["vector"], dynamic_axes={"pieces": {1: "length"}},
        )  # fmt: skip
        target.mkdir(exist_ok=True)
        # Seven bits of each weight keep processors without VNNI from overflowing.
        quantize_dynamic(
            folder / "whole.onnx", target / "model.onnx",
            per_channel=True, reduce_range=True, weight_type=QuantType.QInt8,
        )  # fmt: skip
        (target / "vocab.txt").write_bytes(listed.encode())
    text = description.read_text("utf-8")
    for file in described(name)["sha256"]:
        digest = hashlib.sha256((target / file).read_bytes()).hexdigest()
        text = re.sub(rf'(?m)^("{file}" = ).*', rf'\1"{digest}"', text)
    description.write_text(text, "utf-8")
    described.cache_clear()
