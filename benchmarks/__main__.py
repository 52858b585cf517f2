"""Prints every measure, or those of the parts that are named, as a Markdown table.

The exit status is 1 if any is over its target.
"""

import compileall
import os
import sys
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

PARTS = ("screen", "page", "scaling", "sentences", "bestiary", "library", "simulation")


def main() -> int:
    for room in ("app", "rules", "saves", "widgets"):  # as an installer does
        compileall.compile_dir(Path(__file__).parent.parent / room, quiet=1)
    missed = False
    print("| Measure | Figure | Target |\n|---|--:|--:|")
    for part in sys.argv[1:] or PARTS:
        with TemporaryDirectory() as folder:
            os.environ.update(FRACAS_HOME=folder, LC_ALL="C.UTF-8")
            for name, figure, most in import_module(f"benchmarks.{part}").measure(Path(folder)):
                over = most is not None and figure > most
                missed |= over
                target = "" if most is None else f"{most:.1f}"
                print(f"| {name} | {figure:.1f}{' (over)' if over else ''} | {target} |", flush=True)
    return int(missed)


sys.exit(main())
