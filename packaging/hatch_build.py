"""The hook that compiles the kernel and the translations, for a wheel or an editable install."""

import sys
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

# Hatch loads this file by its path, so its neighbours cannot otherwise be imported.
sys.path.append(str(Path(__file__).parent))

import build_kernel
import catalogues


class CompilingHook(BuildHookInterface):  # type: ignore[misc]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        catalogues.compile_stale()
        if version == "editable":
            build_kernel.build_in_place()
            return
        target = build_kernel.this_target()
        self._scratch = tempfile.TemporaryDirectory()
        for file in build_kernel.build(target, Path(self._scratch.name)):
            build_data["force_include"][str(file)] = f"{build_kernel.IN_PACKAGE}/{file.name}"
        # ctypes loads the libraries, so one wheel serves every version of Python.
        build_data.update(pure_python=False, tag=f"py3-none-{target.wheel_platform}")

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        if version != "editable":
            self._scratch.cleanup()
