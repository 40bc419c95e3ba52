"""The model as a CMake package, by the commands that docs/install.md gives."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


def cmake(*words):
    settings = os.environ | {"CMAKE_CXX_COMPILER_LAUNCHER": "ccache", "CMAKE_GENERATOR": "Ninja"}
    subprocess.run(["cmake", *words], cwd=ROOT, env=settings, check=True)


def test_the_example_builds_against_the_installed_model(tmp_path):
    shutil.rmtree(ROOT / "build" / "model", ignore_errors=True)
    options = ["-DTICKWISE_MODEL_ONLY=ON", "-DBUILD_TESTING=OFF", "-DCMAKE_BUILD_TYPE=Release"]
    cmake("-B", "build/model", *options, f"-DCMAKE_PREFIX_PATH={sys.prefix}")
    cmake("--build", "build/model")
    cmake("--install", "build/model", "--prefix", tmp_path / "first")
    package = (tmp_path / "first").rename(tmp_path / "moved")
    assert [file for file in package.rglob("*.cmake") if str(ROOT) in file.read_text()] == []

    example = shutil.copytree(ROOT / "examples" / "cmake", tmp_path / "example")
    cmake("-S", example, "-B", tmp_path / "build", f"-DCMAKE_PREFIX_PATH={package};{sys.prefix}")
    cmake("--build", tmp_path / "build")
    assert subprocess.check_output([tmp_path / "build" / "list_orders"], text=True) == (
        "With a stall of 0 ms:\nimmediate\ntimeout\nWith a stall of 1 ms:\ntimeout\nimmediate\n"
    )
