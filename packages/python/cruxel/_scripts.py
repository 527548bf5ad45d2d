"""The commands that pip installs."""

import runpy


def dask() -> None:
    """As `__main__`, its functions go to Dask's workers by value, so they need no package."""
    runpy.run_module("cruxel._dask", run_name="__main__")
