"""One entry of a stat block."""

import re
from collections.abc import Sequence
from typing import NamedTuple


class Feature(NamedTuple):
    name: str
    usage: str  # the bracket after its name
    text: str
    who: str
    time: str = ""  # `action`, `bonus` or `reaction`, by its heading; nothing for a trait
    names: Sequence[str] = ()  # of the block's attacks and abilities, if they are known

    @property
    def is_once_a_turn(self) -> bool:
        return bool(re.search(r"1 ?/ ?turn", self.usage, re.I))
