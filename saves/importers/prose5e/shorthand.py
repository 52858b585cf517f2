"""A sentence put into the usual words: one that has a slip, or was shortened, as "target: DC 13 Con save"."""

import re

_WRITTEN_OUT = (
    (r"\b(creature|target|[Hh]umanoid) with the (\w+) condition", r"\2 \1"),
    (r"\bno longer has the (\w+) condition", r"is no longer \1"),
    (r"\b(?:and ha(?:s|ve)|with) the [Pp]rone condition(?=\W*$)", "prone"),
    (r"\bon failed save", "on a failed save"),
    (r"(?<=\.) it: ", " Hit: "),
    (r"(?<=plus )Hit: ", ""),
    (r"(?<=\d)\+ (?=damage)", " or more "),
    (r"(?<=by \d)\+", " or more"),
    (r"\btgt\b", "target"),
    (r"(?<=creature): (?=DC \d)", " it must make a "),
    (r"(?<=^Target): (?=DC \d)", " must make a "),
    (
        r"\b(the )?target (?=grappled|restrained|poisoned|paralyzed|blinded|stunned|knocked|petrified|incapacitated)",
        "the target is ",
    ),
    (r"(?<=[a-z]) \+ (?=\d+ \()", " plus "),
    (r"\bvs\.", "against"),
    (r"\bMed\b", "Medium"),
    (r"\bre-save\b", "repeat the save"),
    (r"\bsuccess ends effect\b( on itself)?", "ending the effect on a success"),
    (r"(?<=target): (?=DC \d)", " must make a "),
    (r"(?<=smaller): (?=DC \d)", " it must make a "),
    (r"(?<=area): (?=DC \d)", " must make a "),
    (r"\bvia (?=DC \d)", "with a "),
    (r"\bvia 5 ft\. of move\b", "by spending 5 feet of movement"),
    (r"\bFail:", "Failure:"),
    (r"(?<=ed|us) (?=1 (?:min|hour|round))", " for "),
    (r"\b(use|take) action\b", r"\1 an action"),
    (r"\b(at|until) (?=(?:start|end) of)", r"\1 the "),
    (r"^Creature\b", "A creature"),
    (r"^Reduction\b", "This reduction"),
    (r"\b(finishes|takes) (?=long rest|additional)", r"\1 a "),
    (r"\bequal to (?=damage)", "equal to the "),
    (r"\b(until|ends) (?=creature)", r"\1 the "),
)
_BEFORE_A_NOUN = r"^|(?<=\band )|(?<=\b[Ii]f )|(?<=\b(?:to|of|by) )|(?<=from )|(?<=ends )|(?<=attached )|(?<=turns )"
_BEFORE_A_NOUN += r"|(?<=until )|(?<=including )|(?<=toward )|(?<=outside )|(?<=Until )"


def written_out(sentence: str, who: str) -> str:
    for short, whole in _WRITTEN_OUT:
        sentence = re.sub(short, whole, sentence)
    nouns = "|".join(["target", "grapple", *map(re.escape, re.findall(r"[^\W\d]{3,}", who)[:6])])
    return re.sub(rf"(?:{_BEFORE_A_NOUN})(?=(?i:{nouns})\b)(?!(?i:the|of)\b)", "the ", sentence)
