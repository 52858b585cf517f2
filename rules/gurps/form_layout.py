"""The form of a GURPS creature."""

from collections.abc import Mapping

from rules.core.library import Library
from rules.core.readers import Record
from rules.gurps import spellbook
from rules.gurps.vocabulary import ACTIVITIES, CONDITIONS, DAMAGE_KINDS, POSTURES, SKILLS, SPELL_CLASSES, VOCABULARY
from rules.views.form import NUMBER, FormLayout, choice, pairs, rows, several, text_with

_DAMAGE = text_with(*DAMAGE_KINDS, "plus")
# What a weapon's name settles. Its damage and its range depend on its wielder's ST.
_WEAPONS: dict[str, Record] = {
    **{name: {} for name in ("Broadsword", "Shortsword", "Rapier", "Dagger", "Axe", "Mace", "Club", "Spear", "Flail")},
    **{name: {"two_handed": True} for name in ("Greatsword", "Greataxe", "Quarterstaff", "Halberd", "Maul")},
    **{name: {} for name in ("Bite", "Claw", "Fist")},
}


def _known(key: str, _: Library) -> Mapping[str, Record]:
    if key in ("spells", "maintains"):
        return {name: {} for name in sorted(map(spellbook.built_in_name, VOCABULARY)) if name}
    return _WEAPONS if key == "attacks" else {}


LAYOUT = FormLayout(
    sections={
        "basics": ("name", "side", "st", "dx", "iq", "ht", "hp", "max_hp", "speed", "dodge", "dr", "block"),
        "attacks": ("attacks", "held"),
        "spells": ("spells", "magery", "fp"),
        "traits": ("traits",),
        "details": ("will", "per", "move", "size", "skills", "notes"),
    },
    fields={
        "skills": pairs(*SKILLS),
        "doing": choice(*ACTIVITIES),
        "posture": choice(*POSTURES),
        **dict.fromkeys(("held", "carries"), several("Shield", "Torch")),
        "attacks": rows("skill", "damage", "range"),
        "attacks.damage": _DAMAGE,
        "spells": rows("skill"),
        "spells.spell_class": choice(*SPELL_CLASSES),
        "spells.cost": NUMBER,
        "spells.resist": choice("ht", "will"),
        "spells.damage": _DAMAGE,
        "spells.heal": text_with("all"),
        "spells.condition": choice(*CONDITIONS),
        "maintains": rows("fp", "minutes"),
    },
    known=_known,
    as_played=lambda creature, key, item: spellbook.whole(item) if key == "spells" else item,
)
