"""The rules that fit no other step of an effect, by the names under which `special` calls for them."""

from rules.dnd5e.specials import monsters, spells

SPECIALS = monsters.SPECIALS | spells.SPECIALS
