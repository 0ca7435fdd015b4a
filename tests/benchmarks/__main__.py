"""Runs the benchmark that is named first.

A spawned process imports the main module again, unless that is a `__main__`. Run directly, a
benchmark would load Qt into the worker, which the game never does, and so slow and swell it.
"""

import runpy
import sys

runpy.run_module(f"{__package__}.{sys.argv.pop(1)}", run_name="__main__")
