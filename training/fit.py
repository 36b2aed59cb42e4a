"""The layer, and how it is fitted. Only this file needs PyTorch."""

import io
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from random import Random

import numpy as np
import onnx
import torch
from torch import Tensor, nn
from torch.nn import functional

from training.examples import Example
from training.script import OTHER, classes

_WIDTH, _BATCH = 256, 64
_BLOCKS = ((5, 1), (5, 2), (3, 4))  # Each convolution's size and spacing: 0.4 s either way in all.
_HALVED = ".half"


class Layer(nn.Module):
    def __init__(self, sample: Tensor) -> None:
        super().__init__()
        self.register_buffer("mean", sample.mean(0))
        self.register_buffer("scale", 1 / (sample.std(0) + 0.05))
        self.first = nn.Linear(sample.shape[1], _WIDTH)
        self.norms = nn.ModuleList(nn.LayerNorm(_WIDTH) for _ in range(len(_BLOCKS) + 1))
        self.blocks = nn.ModuleList(
            nn.Conv1d(_WIDTH, _WIDTH, size, padding=size // 2 * step, dilation=step)
            for size, step in _BLOCKS
        )
        self.last = nn.Linear(_WIDTH, len(classes()))
        self.last.bias.data[0] = 5  # Nearly every frame is blank.

    def forward(self, features: Tensor, real: Tensor | None = None) -> Tensor:
        """Each frame's scores. `real` marks the frames that are not a batch's padding."""
        x = (features - self.mean) * self.scale
        if self.training:  # Whole features go missing, so that no few of them can name a voice.
            x = x * functional.dropout(torch.ones_like(x[:, :1]), 0.45)
        x = self.first(x)
        for norm, block in zip(self.norms, self.blocks, strict=False):
            active = functional.gelu(norm(x))
            change = block((active if real is None else active * real).transpose(1, 2)).transpose(
                1, 2
            )
            x = x + change * functional.dropout(torch.ones_like(change[:, :1]), 0.3, self.training)
        return self.last(self.norms[-1](x))


def _begin_from(layer: Layer, path: Path) -> None:
    """Take another language's weights, all but those that name its words."""
    found = {
        each.name.removesuffix(_HALVED): onnx.numpy_helper.to_array(each)
        for each in onnx.load(path).graph.initializer
    }
    # The export transposes this matrix, and does not keep its name.
    found["first.weight"] = next(
        w.T for w in found.values() if w.T.shape == layer.first.weight.shape
    )
    wanted = [name for name in layer.state_dict() if not name.startswith("last.")]
    layer.load_state_dict({name: torch.tensor(found[name]) for name in wanted}, strict=False)


def _batches(examples: Sequence[Example], rng: Random) -> Iterator[list[Example]]:
    ordered = sorted(examples, key=lambda each: len(each[0]) + rng.uniform(0, 4))
    starts = range(0, len(ordered), _BATCH)
    return (ordered[start : start + _BATCH] for start in rng.sample(starts, len(starts)))


def _loss(layer: Layer, batch: list[Example], temperature: float = 1.0) -> Tensor:
    lengths = torch.tensor([len(features) for features, _ in batch])
    rows = [torch.from_numpy(features) for features, _ in batch]
    features = nn.utils.rnn.pad_sequence(rows, batch_first=True).float()
    real = (torch.arange(features.shape[1]) < lengths[:, None])[..., None]
    quick = torch.cpu._is_avx512_bf16_supported()
    with torch.autocast("cpu", torch.bfloat16, enabled=quick and layer.training):
        scores = layer(features, real)
    logs = (scores.float() / temperature).log_softmax(2)
    labels = [[classes().index(word) for word in words or ()] for _, words in batch]
    flat = torch.tensor([index for each in labels for index in each], dtype=torch.long)
    spelt = functional.ctc_loss(
        logs.transpose(0, 1), flat, lengths, torch.tensor(list(map(len, labels))),
        reduction="none", zero_infinity=True,
    )  # fmt: skip
    # Of talk that nobody wrote down, we know only that some frame is another word.
    never = (torch.log1p(-0.9999 * logs[..., classes().index(OTHER)].exp()) * real[..., 0]).sum(1)
    somewhere = -torch.log(1e-6 - torch.expm1(never))
    return torch.where(torch.tensor([words is None for _, words in batch]), somewhere, spelt).mean()


def loss_over(layer: Layer, examples: Sequence[Example], temperature: float = 1.0) -> float:
    layer.eval()
    with torch.no_grad():
        losses = [_loss(layer, each, temperature) for each in _batches(examples, Random(0))]
    return float(np.mean(losses))


def fit(
    examples: Sequence[Example],
    held: Sequence[Example],
    epochs: int,
    tell: Callable[[str], None],
    start: Path | None = None,
) -> Layer:
    """`held` is of the calibration speakers. It sets only how sure the layer claims to be."""
    torch.manual_seed(0)
    rng = Random(0)
    layer = Layer(torch.from_numpy(np.concatenate([each[0] for each in examples[:2000]])).float())
    if start:
        _begin_from(layer, start)
    optimiser = torch.optim.AdamW(layer.parameters(), weight_decay=0.3, fused=True)
    steps = epochs * -(-len(examples) // _BATCH)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 2e-3, steps, pct_start=0.1)
    for epoch in range(epochs):
        layer.train()
        losses = []
        for batch in _batches(examples, rng):
            optimiser.zero_grad()
            (loss := _loss(layer, batch)).backward()
            nn.utils.clip_grad_norm_(layer.parameters(), 2.0)
            optimiser.step()
            schedule.step()
            losses.append(loss.item())
        tell(
            f"Pass {epoch + 1}: loss {np.mean(losses):.3f}, held back {loss_over(layer, held):.3f}"
        )
    temperature = min((1 + n / 10 for n in range(8)), key=lambda t: loss_over(layer, held, t))
    tell(f"Temperature {temperature:.1f}")
    for weights in layer.last.parameters():
        weights.data /= temperature
    return layer


def exported(layer: Layer, notes: dict[str, str]) -> bytes:
    file = io.BytesIO()
    torch.onnx.export(
        layer.eval(), (torch.zeros(1, 9, layer.first.in_features),), file, dynamo=False,
        input_names=["features"], output_names=["scores"], opset_version=17,
        dynamic_axes={name: {1: "frames"} for name in ("features", "scores")},
    )  # fmt: skip
    model = onnx.load_from_string(file.getvalue())
    _halve(model.graph)
    onnx.helper.set_model_props(model, notes)
    return bytes(model.SerializeToString())


def _halve(graph: onnx.GraphProto) -> None:
    """Store the matrices in 16 bits, since every player's install has every language's layer."""
    for each in [each for each in graph.initializer if len(each.dims) > 1]:
        name, weights = each.name, onnx.numpy_helper.to_array(each).astype(np.float16)
        each.CopyFrom(onnx.numpy_helper.from_array(weights, name + _HALVED))
        cast = onnx.helper.make_node("Cast", [each.name], [name], to=onnx.TensorProto.FLOAT)
        graph.node.insert(0, cast)
