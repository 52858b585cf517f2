"""The rules that fit no other step of an effect, by the names under which `special` calls for them."""

from rules.dnd5e.specials import (
    answering,
    bystanders,
    chancing,
    countering,
    lingering,
    monsters,
    reshaping,
    revised,
    sharing,
    shifting,
    spirits,
    sweeping,
)

SPECIALS = monsters.SPECIALS | countering.SPECIALS | sharing.SPECIALS | reshaping.SPECIALS | lingering.SPECIALS
SPECIALS |= bystanders.SPECIALS | answering.SPECIALS | chancing.SPECIALS | shifting.SPECIALS | spirits.SPECIALS
SPECIALS |= sweeping.SPECIALS | revised.SPECIALS
