"""Builds the Python package, with the library that CMake makes. docs/python.md has the settings."""

import contextlib
import importlib
import os
import re
import shlex
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path
from typing import Any

from setuptools import setup
from setuptools.command.build_py import build_py

FOLDER = Path(os.environ.get("CRUXEL_BUILD_FOLDER", "build-python"))
NEEDS = """cruxel: CMake could not set up the build. It needs a C compiler, CMake 3.20, pkg-config,
some libraries, and the W3C's list of entities. On Debian and Ubuntu:

    sudo apt install gcc libc6-dev cmake make pkgconf libjansson-dev libutf8proc-dev libgmp-dev \\
        libexpat1-dev libminizip-dev zlib1g-dev w3c-sgml-lib
"""


def version() -> str:
    header = Path("include/cruxel/cruxel.h").read_text(encoding="utf-8")
    return str(re.findall(r'define CRUXEL_VERSION "(.*)"', header)[0])


def wheel_command() -> Any:
    """Before 70.1, setuptools needs the package `wheel`, which a new environment lacks.

    Under --no-build-isolation pip does not fetch it, so Debian's serves if it is there.
    """
    sys.path.append("/usr/lib/python3/dist-packages")
    try:
        for module in ("setuptools.command.bdist_wheel", "wheel.bdist_wheel"):
            with contextlib.suppress(ImportError):
                return importlib.import_module(module).bdist_wheel
    finally:
        sys.path.pop()
    sys.exit("cruxel: building needs the Python package 'wheel', which Debian has as "
             "python3-wheel; or leave out --no-build-isolation, and pip fetches what it needs")


class BuildWithLibrary(build_py):  # type: ignore[misc]
    def run(self) -> None:
        super().run()
        folder = str(FOLDER / "cmake")
        options = shlex.split(os.environ.get("CMAKE_OPTIONS", ""))
        if shutil.which("ninja") and not os.path.exists(folder):
            options.insert(0, "-GNinja")
        if not shutil.which("cmake") or subprocess.call(
                ["cmake", "-S", ".", "-B", folder, "-DCRUXEL_WHEEL=ON", *options]) != 0:
            sys.exit(NEEDS)
        jobs = os.environ.get("CMAKE_BUILD_PARALLEL_LEVEL") or str(os.cpu_count() or 1)
        self.spawn(["cmake", "--build", folder, "--target", "python_command", "--parallel", jobs])
        packages = "packages/python" if self.editable_mode else self.build_lib
        self.spawn(["cmake", "--install", folder, "--component", "python", "--strip",
                    "--prefix", os.path.abspath(f"{packages}/cruxel")])


setup(version=version(), packages=["cruxel"], package_dir={"": "packages/python"},
      package_data={"cruxel": ["py.typed", "*.pyi"]}, include_package_data=False,
      cmdclass={"build_py": BuildWithLibrary, "bdist_wheel": wheel_command()},
      options={"build": {"build_base": str(FOLDER / "setuptools")},
               "bdist_wheel": {"plat_name": sysconfig.get_platform()}})
