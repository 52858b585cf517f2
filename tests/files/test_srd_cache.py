"""A kept reading of an SRD entry is not served once anything that read it has changed."""

import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parent.parent.parent
SHOW_THE_BITE = "from saves.library import srd; print(srd.find('creature', 'Wolf')['attacks'][0]['damage'])"


def bite_in(copy):
    return subprocess.run([sys.executable, "-c", SHOW_THE_BITE], cwd=copy, capture_output=True, text=True).stdout


def test_a_change_to_the_rules_is_seen(tmp_path):
    for room in ("rules", "saves"):
        shutil.copytree(ROOT / room, tmp_path / room, ignore=shutil.ignore_patterns("__pycache__"))
    assert bite_in(tmp_path) == "2d4+2 piercing\n"
    assert list((tmp_path / "saves/library/__pycache__").glob("*-creature-*.json"))
    with (tmp_path / "rules/dnd5e/vocabulary.py").open("a", encoding="utf-8") as source:
        source.write("\nDAMAGE_KINDS = ()\n")
    assert bite_in(tmp_path) == "2d4+2\n"
