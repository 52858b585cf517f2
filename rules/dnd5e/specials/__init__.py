"""The rules that fit no other step of an effect, by the names under which `special` calls for them."""

from rules.dnd5e.specials import bystanders, countering, lingering, monsters, reshaping, sharing

SPECIALS = monsters.SPECIALS | countering.SPECIALS | sharing.SPECIALS | reshaping.SPECIALS | lingering.SPECIALS
SPECIALS |= bystanders.SPECIALS
