"""A feature's text, parted into sentences."""

import re

# A full stop ends a sentence where a capital follows. After "ft." that capital may also begin a size or a shape.
_END = r"(?<=[.!?])(?<!\bvs\.) (?=[A-ZА-ЯЁ])(?!(?<=ft\. )(?:Cone|Line|Cube|Sphere|Emanation)\b)"


def split(text: str) -> list[str]:
    return [sentence for sentence in re.split(_END, " ".join(text.split())) if sentence]
