"""Add the extra `full` where the machine can have it, but a dependency's marker cannot tell.

- A Raspberry Pi 4 or 5 calls itself aarch64 under a 32-bit system too.
- An x64 Python on Windows on ARM calls itself ARM64, as a native one does.
- For Python 3.14, ONNX Runtime needs macOS 14.
"""

import platform
import sys
import sysconfig
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


def can_have_more() -> bool:
    machine = platform.machine()
    if platform.system() == "Darwin":
        return machine == "arm64" and int(platform.release().split(".")[0]) >= 23
    if platform.system() == "Windows":
        return machine == "ARM64" and sysconfig.get_platform() == "win-amd64"
    return machine == "aarch64" and sys.maxsize > 2**32


class Hook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if can_have_more():
            here = (
                f"sys_platform == '{sys.platform}' and platform_machine == '{platform.machine()}'"
            )
            full = self.metadata.core.optional_dependencies["full"]
            build_data["dependencies"] += [f"{each}; {here}" for each in full]
