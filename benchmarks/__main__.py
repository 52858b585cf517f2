"""Prints every measure as a row of a Markdown table. The exit status is 1 if any is over its target."""

import compileall
import os
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks import bestiary, scaling, screen, sentences, simulation


def main() -> int:
    for room in ("app", "rules", "saves", "widgets"):  # as an installer does
        compileall.compile_dir(Path(__file__).parent.parent / room, quiet=1)
    missed = False
    print("| Measure | Figure | Target |\n|---|--:|--:|")
    with TemporaryDirectory() as folder:
        os.environ.update(FRACAS_HOME=folder, LC_ALL="C.UTF-8")
        for part in (screen, scaling, sentences, bestiary, simulation):
            for name, figure, most in part.measure(Path(folder)):
                over = most is not None and figure > most
                missed |= over
                print(
                    f"| {name} | {figure:.1f}{' (over)' * over} | {'' if most is None else f'{most:.1f}'} |", flush=True
                )
    return int(missed)


sys.exit(main())
