"""Where the 2024 rules differ from those of 2014, as a value that the rules read."""

from attrs import frozen

from rules.dnd5e.sheet import Creature, Fight


@frozen(eq=False, repr=False)
class Edition:
    """Its conditions are in `standard.py`, its class features in `classes.py`, and its weapons in `armoury.py`."""

    id: str  # of its system, under which the library keeps its monsters and spells
    year: int
    messages: tuple[str, ...] = ()  # the parts of a message file in which its wording differs

    surprise_costs_a_turn: bool = True  # or else it is disadvantage on initiative
    grapples_by_contest: bool = True  # or else the target saves
    exhaustion_halves_hp: bool = True
    revival_eases_exhaustion: bool = False
    has_burning: bool = False
    knocks_out_to: int = 0  # hit points
    potion_takes: str = "action"
    inspiration_rerolls_any_die: bool = False  # or else a whole attack roll

    one_slot_a_turn: bool = False  # or else the limit is on bonus-action spells
    countering_spares_the_slot: bool = False
    surges_into_magic: bool = True
    hardest_concentration: int | None = None
    forms_keep_their_type: bool = False

    has_masteries: bool = False
    off_hand_needs_light: bool = False  # or else that is left to the GM
    heavy_needs: int = 0  # Strength, or Dexterity for a ranged weapon
    fixed_damage_takes_modifier: bool = True

    has_xp_budget: bool = False  # or else thresholds, and a multiplier for the number of foes


FIRST = Edition("5e", 2014)
REVISED = Edition(
    "5e-2024",
    2024,
    messages=("5e-2024",),
    surprise_costs_a_turn=False,
    grapples_by_contest=False,
    exhaustion_halves_hp=False,
    revival_eases_exhaustion=True,
    has_burning=True,
    knocks_out_to=1,
    potion_takes="bonus",
    inspiration_rerolls_any_die=True,
    one_slot_a_turn=True,
    countering_spares_the_slot=True,
    surges_into_magic=False,
    hardest_concentration=30,
    forms_keep_their_type=True,
    has_masteries=True,
    off_hand_needs_light=True,
    heavy_needs=13,
    fixed_damage_takes_modifier=False,
    has_xp_budget=True,
)
EDITIONS = (FIRST, REVISED)
BY_YEAR = {edition.year: edition for edition in EDITIONS}
_BY_ID = {edition.id: edition for edition in EDITIONS}


def edition_of(fight: Fight) -> Edition:
    return _BY_ID[fight.system]


def rules_for(creature: Creature) -> Edition:
    """Its fight's edition, for what is worked out from a creature alone."""
    return BY_YEAR[creature.sheet.plays_by]
