"""Read an ONNX file without the `onnx` package.

Importing that can stop every thread for seconds, and with them the sound. Only the fields that we
touch are declared here, by their numbers in the ONNX format. Protobuf carries the rest unchanged.
"""

from functools import cache
from pathlib import Path
from typing import Any

from google.protobuf import descriptor_pb2, descriptor_pool, message_factory

_FIELDS = {  # Name, number and type. A star marks a list.
    "Model": [("graph", 7, "Graph")],
    "Graph": [("node", 1, "*Node"), ("initializer", 5, "*Tensor"), ("output", 12, "*Value")],
    "Node": [("input", 1, "*string"), ("output", 2, "*string"), ("op_type", 4, "string")],
    "Tensor": [("name", 8, "string"), ("raw_data", 9, "bytes")],
    "Value": [("name", 1, "string")],
}


@cache
def _model_class() -> Any:
    file = descriptor_pb2.FileDescriptorProto(name="graph.proto")
    for message, fields in _FIELDS.items():
        declared = file.message_type.add(name=message)
        for name, number, written in fields:
            field, kind = declared.field.add(name=name, number=number), written.lstrip("*")
            field.label = field.LABEL_OPTIONAL if kind == written else field.LABEL_REPEATED
            if kind in _FIELDS:
                field.type, field.type_name = field.TYPE_MESSAGE, f".{kind}"
            else:
                field.type = field.TYPE_BYTES if kind == "bytes" else field.TYPE_STRING
    pool = descriptor_pool.DescriptorPool()
    pool.Add(file)
    return message_factory.GetMessageClass(pool.FindMessageTypeByName("Model"))


def read(path: Path) -> Any:
    return _model_class().FromString(path.read_bytes())
