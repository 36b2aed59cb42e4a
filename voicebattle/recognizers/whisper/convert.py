"""Turn Whisper's published weights into two 8-bit ONNX graphs, without PyTorch.

The graphs differ from a stock export in two ways, which is why we build them:

- The encoder takes any selection of the 1,500 frames, each with a weight. The padding after a
  short call can then be thinned out instead of cut off (see `network.py`).
- The decoder takes an attention mask, so one pass extends every branch of a tree of readings.
"""

import json
import sys
from pathlib import Path
from typing import Any

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper

from voicebattle.languages.language import Language, line, use

HEAD = 64  # Every size of Whisper has attention heads this wide.
BLOCK = 128  # Weights and activations share a scale over this many values.
_FLOATS = {"F16": "<f2", "F32": "<f4", "F64": "<f8"}


class _Weights:
    """A safetensors file. Its own library would be one more native one that may not load."""

    def __init__(self, path: Path) -> None:
        self._path = path
        with path.open("rb") as file:
            self._start = 8 + int.from_bytes(file.read(8), "little")
            if self._start > min(path.stat().st_size, 10_000_000):
                raise ValueError(line("weights_unlisted", file=path.name))
            self._places = json.loads(file.read(self._start - 8))

    def get_tensor(self, name: str) -> NDArray[Any]:
        if not (place := self._places.get(name)) or place["dtype"] not in _FLOATS:
            raise ValueError(line("weights_lack_tensor", file=self._path.name, tensor=name))
        offset, count = self._start + place["data_offsets"][0], int(np.prod(place["shape"]))
        values = np.fromfile(self._path, _FLOATS[place["dtype"]], count, offset=offset)
        if len(values) < count:
            raise ValueError(line("weights_cut_short", file=self._path.name))
        return values.reshape(place["shape"])


class _Graph:
    def __init__(self, weights: _Weights, width: int) -> None:
        self._weights = weights
        self._width = width
        self._nodes: list[onnx.NodeProto] = []
        self._constants: list[TensorProto] = []
        self._inputs: list[onnx.ValueInfoProto] = []
        self._outputs: list[onnx.ValueInfoProto] = []

    def weight(self, name: str) -> NDArray[np.float32]:
        return np.asarray(self._weights.get_tensor(f"model.{name}"), dtype=np.float32)

    def constant(self, value: Any) -> str:
        name = f"c{len(self._constants)}"
        self._constants.append(numpy_helper.from_array(np.asarray(value), name))
        return name

    def stored(self, name: str) -> str:
        return self.constant(self.weight(name))

    def input(self, name: str, rank: int, kind: int = TensorProto.FLOAT) -> str:
        self._inputs.append(helper.make_tensor_value_info(name, kind, [None] * rank))
        return name

    def output(self, value: str, name: str) -> None:
        self._nodes.append(helper.make_node("Identity", [value], [name]))
        self._outputs.append(helper.make_tensor_value_info(name, TensorProto.FLOAT, None))

    def op(self, kind: str, *inputs: str, **attributes: Any) -> str:
        name = f"n{len(self._nodes)}"
        self._nodes.append(helper.make_node(kind, list(inputs), [name], **attributes))
        return name

    def times(self, x: str, matrix: NDArray[np.float32]) -> str:
        rows, columns = matrix.shape
        blocks = matrix.reshape(rows, -1, BLOCK)
        scales = np.maximum(np.maximum(blocks.max(axis=2), -blocks.min(axis=2)), 1e-9) / 127
        blocks /= scales[..., None]
        blocks += 128.5
        packed = self.constant(blocks.astype(np.uint8))
        return self.op(
            "MatMulNBits", x, packed, self.constant(scales.ravel()), domain="com.microsoft",
            K=columns, N=rows, bits=8, block_size=BLOCK, accuracy_level=4,
        )  # fmt: skip

    def linear(self, x: str, name: str) -> str:
        product = self.times(x, self.weight(f"{name}.weight"))
        if name.endswith("k_proj"):  # Keys have no bias.
            return product
        return self.op("Add", product, self.stored(f"{name}.bias"))

    def norm(self, x: str, name: str) -> str:
        scale, shift = self.stored(f"{name}.weight"), self.stored(f"{name}.bias")
        return self.op("LayerNormalization", x, scale, shift, epsilon=1e-5)

    def gelu(self, x: str) -> str:
        return self.op("Gelu", x, domain="com.microsoft")

    def heads(self, x: str, name: str) -> str:
        """Project, and split by head. Keys come transposed, ready to multiply."""
        shape = self.constant([-1, self._width // HEAD, HEAD])
        order = [1, 2, 0] if name.endswith("k_proj") else [1, 0, 2]
        return self.op("Transpose", self.op("Reshape", self.linear(x, name), shape), perm=order)

    def attend(self, x: str, name: str, keys: str, values: str, bias: str) -> str:
        scale = self.constant(np.float32(HEAD**-0.5))
        queries = self.op("Mul", self.heads(x, f"{name}.q_proj"), scale)
        shares = self.op("Softmax", self.op("Add", self.op("MatMul", queries, keys), bias))
        mixed = self.op("Transpose", self.op("MatMul", shares, values), perm=[1, 0, 2])
        joined = self.op("Reshape", mixed, self.constant([-1, self._width]))
        return self.linear(joined, f"{name}.out_proj")

    def feed_forward(self, x: str, layer: str) -> str:
        wide = self.linear(self.norm(x, f"{layer}.final_layer_norm"), f"{layer}.fc1")
        return self.op("Add", x, self.linear(self.gelu(wide), f"{layer}.fc2"))

    def save(self, path: Path) -> None:
        graph = helper.make_graph(
            self._nodes, path.stem, self._inputs, self._outputs, self._constants
        )
        opsets = [helper.make_opsetid("", 17), helper.make_opsetid("com.microsoft", 1)]
        path.write_bytes(
            helper.make_model(graph, opset_imports=opsets, ir_version=8).SerializeToString()
        )


def _encoder(g: _Graph, layers: int, decoder_layers: int) -> _Graph:
    x = g.input("mel", 3)
    for name, stride in (("encoder.conv1", 1), ("encoder.conv2", 2)):
        kernel, shift = g.stored(f"{name}.weight"), g.stored(f"{name}.bias")
        x = g.gelu(g.op("Conv", x, kernel, shift, pads=[1, 1], strides=[stride]))
    x = g.op("Transpose", g.op("Squeeze", x, g.constant([0])), perm=[1, 0])
    x = g.op("Gather", x, g.input("frames", 1, TensorProto.INT64))
    places = g.input("places", 1, TensorProto.INT64)
    x = g.op("Add", x, g.op("Gather", g.stored("encoder.embed_positions.weight"), places))
    bias = g.input("bias", 1)
    for i in range(layers):
        layer = f"encoder.layers.{i}"
        own = f"{layer}.self_attn"
        h = g.norm(x, f"{own}_layer_norm")
        keys, values = g.heads(h, f"{own}.k_proj"), g.heads(h, f"{own}.v_proj")
        x = g.feed_forward(g.op("Add", x, g.attend(h, own, keys, values, bias)), layer)
    x = g.norm(x, "encoder.layer_norm")
    for i in range(decoder_layers):
        for part in "kv":
            g.output(g.heads(x, f"decoder.layers.{i}.encoder_attn.{part}_proj"), f"audio_{part}{i}")
    return g


def _decoder(g: _Graph, layers: int) -> _Graph:
    places = g.input("places", 1, TensorProto.INT64)
    placed = g.op("Gather", g.stored("decoder.embed_positions.weight"), places)
    x = g.op("Add", g.input("embedded", 2), placed)
    mask, bias = g.input("mask", 2), g.input("bias", 1)
    for i in range(layers):
        layer = f"decoder.layers.{i}"
        own, audio = f"{layer}.self_attn", f"{layer}.encoder_attn"
        h = g.norm(x, f"{own}_layer_norm")
        keys = g.op("Concat", g.input(f"past_k{i}", 3), g.heads(h, f"{own}.k_proj"), axis=2)
        values = g.op("Concat", g.input(f"past_v{i}", 3), g.heads(h, f"{own}.v_proj"), axis=1)
        g.output(keys, f"next_k{i}")
        g.output(values, f"next_v{i}")
        x = g.op("Add", x, g.attend(h, own, keys, values, mask))
        h = g.norm(x, f"{audio}_layer_norm")
        keys, values = g.input(f"audio_k{i}", 3), g.input(f"audio_v{i}", 3)
        x = g.feed_forward(g.op("Add", x, g.attend(h, audio, keys, values, bias)), layer)
    x = g.norm(g.op("Gather", x, g.input("wanted", 1, TensorProto.INT64)), "decoder.layer_norm")
    g.output(g.op("LogSoftmax", g.times(x, g.weight("decoder.embed_tokens.weight"))), "scores")
    return g


def convert(source: Path, target: Path) -> None:
    """Read a Hugging Face Whisper folder and write the files that `Network` loads."""
    config = json.loads((source / "config.json").read_text(encoding="utf-8"))
    if config["num_mel_bins"] != 80:
        raise ValueError(line("weights_wrong_bands"))
    width, layers = config["d_model"], config["decoder_layers"]
    weights = _Weights(source / "model.safetensors")
    encoder = _encoder(_Graph(weights, width), config["encoder_layers"], layers)
    encoder.save(target / "encoder.onnx")
    embeddings = encoder.weight("decoder.embed_tokens.weight").astype(np.float16)
    np.save(target / "embeddings.npy", embeddings)
    del encoder, embeddings
    _decoder(_Graph(weights, width), layers).save(target / "decoder.onnx")
    (target / "tokens.json").write_text(json.dumps(_tokens(source)), encoding="utf-8")


def _tokens(source: Path) -> list[str]:
    def read(name: str) -> Any:
        return json.loads((source / name).read_text(encoding="utf-8"))

    if (source / "tokenizer.json").exists():
        whole = read("tokenizer.json")
        ids = whole["model"]["vocab"] | {t["content"]: t["id"] for t in whole["added_tokens"]}
    else:
        ids = read("vocab.json") | read("added_tokens.json")
    return sorted(ids, key=ids.__getitem__)


if __name__ == "__main__":  # Run as a child, so that the game never holds the full-size weights.
    source, target, language_folder = map(Path, sys.argv[1:])
    use(Language(language_folder))
    try:
        convert(source, target)
    except Exception as error:
        sys.exit(str(error))
