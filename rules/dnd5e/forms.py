"""Taking another creature's form, and coming back to one's own."""

from collections.abc import Iterator
from fractions import Fraction

from rules.commands import roster
from rules.core.fight import Form, Id
from rules.core.frozen import evolve
from rules.dnd5e import classes
from rules.dnd5e.editions import rules_for
from rules.dnd5e.sheet import Creature, Sheet, Table, TrueForm
from rules.effects.clauses import challenge
from rules.text.phrase import Refusal, Term, refusal

# The parts of a sheet that belong to the body, and those that go with the mind.
_BODY = (
    *("abilities", "saves", "skills", "speed", "resist", "immune", "vulnerable", "subtype", "armor", "regeneration"),
    *(
        "attacks",
        "attacks_per_action",
        "multiattack",
        "routines",
        "rolled_attacks",
        "lost",
        "carried",
        "spells",
        "text",
        "drained",
    ),
)
_MIND = ("character_class",)
_MENTAL_SCORES = ("int", "wis", "cha")


def _with_parts(sheet: Sheet, source: Sheet, names: tuple[str, ...]) -> Sheet:
    return evolve(sheet, **{name: getattr(source, name) for name in names})


def _change_to_maximum(creature: Creature) -> int:
    return sum(condition.max_hp for condition in creature.conditions)


def look_up(table: Table, name: str) -> Creature:
    return roster.read_entry(table, {"name": name, "from": name}, "foes").model


def check_wild_shape(druid: Creature, beast: Creature) -> Iterator[Refusal]:
    """One whose level is not on the sheet is not checked. A Circle of the Moon is the GM's to allow."""
    if not druid.sheet.level:
        return
    most, barred = classes.wild_shape_limits(druid)
    if challenge(beast) > Fraction(most):
        yield refusal("wrong-kind/challenge", form=Term(beast.entry), what=Term("Wild Shape"), n=most)
    for way in barred:
        if way in beast.sheet.speed.text.lower():
            yield refusal(f"wrong-kind/{way}", form=Term(beast.entry), who=druid)


def take(table: Table, who: Id, form: Form) -> None:
    me, model = own_form(table[who]), look_up(table, form.name)
    kept = TrueForm(
        sheet=_with_parts(Sheet(), me.sheet, _BODY + _MIND),
        shares_hp=form.keeps_hp,
        hp=me.hp,
        max_hp=None if me.max_hp is None else me.max_hp - _change_to_maximum(me),
        ac=me.ac,
        size=me.size,
        type=me.type,
        traits=me.traits,
        effects=me.effects,
    )
    sheet = _with_parts(me.sheet, model.sheet, _BODY if form.keeps_mind else _BODY + _MIND)
    if form.keeps_mind:
        mind = {name: score for name, score in me.sheet.abilities.items() if name in _MENTAL_SCORES}
        saves = {name: bonus for name, bonus in me.sheet.saves.items() if name in _MENTAL_SCORES}
        sheet = evolve(sheet, abilities=sheet.abilities | mind, saves=sheet.saves | saves)
    changed = evolve(
        me,
        sheet=evolve(sheet, true_form=kept),
        ac=model.ac,
        size=model.size,
        type=me.type if form.keeps_hp and rules_for(me).forms_keep_their_type else model.type,
        traits=(*model.traits, *filter(classes.is_feature, me.traits)) if form.keeps_mind else model.traits,
        effects=model.effects,
    )
    if form.keeps_hp:  # it is still itself, and keeps the means to change again
        shifts = tuple(spell for spell in me.sheet.spells if any(hasattr(step, "transform") for step in spell.do))
        table.put(evolve(changed, sheet=evolve(changed.sheet, spells=(*changed.sheet.spells, *shifts))))
    else:
        table.put(evolve(changed, hp=model.hp, max_hp=model.max_hp, last_damage=None))


def own_form(creature: Creature) -> Creature:
    own = creature.sheet.true_form
    if own is None:
        return creature
    restored = evolve(
        creature,
        sheet=evolve(_with_parts(creature.sheet, own.sheet, _BODY + _MIND), true_form=None),
        ac=own.ac,
        size=own.size,
        type=own.type,
        traits=own.traits,
        effects=own.effects,
    )
    if own.shares_hp:
        return restored
    most = None if own.max_hp is None else max(1, own.max_hp + _change_to_maximum(creature))
    hp = own.hp if own.hp is None or most is None else min(own.hp, most)
    return evolve(restored, hp=hp, max_hp=most, last_damage=None)
