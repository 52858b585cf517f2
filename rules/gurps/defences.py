"""The active defences that a target has against an attack, and choosing among them."""

from rules.core.memo import per_creature
from rules.core.questions import Option, Question
from rules.core.rolls import Mod, condition_mods, mods
from rules.gurps import checks, falling, numbers
from rules.gurps.checks import Check, Result
from rules.gurps.numbers import CALLED
from rules.gurps.sheet import SHIELD, Creature, Fight, Table, edit_turn
from rules.gurps.strikes import Strike, is_ranged
from rules.gurps.vocabulary import DEFENCES, Status
from rules.text.phrase import Refusal, Term, say

_POSTURE_TO_DEFEND = {"kneeling": -2, "sitting": -2, "lying": -3}
_WITH_RETREAT = "+retreat"


@per_creature
def _parry(creature: Creature) -> int | None:
    weapons = [attack for attack in numbers.in_hand(creature) if attack.melee and (attack.parry or not attack.natural)]
    known = [arm for arm in weapons if arm is not CALLED or "weapon" in creature.sheet.skills]
    bonus = 3 + creature.sheet.reflexes
    levels = [numbers.weapon_skill(creature, arm) // 2 + bonus if arm.parry is None else arm.parry for arm in known]
    return max(levels, default=0) or None


def _is_retreating(fight: Fight, strike: Strike) -> bool:
    """A retreat lasts, against that foe, until the defender's next turn."""
    return fight[strike.target].sheet.turn.retreated_from == strike.attacker and not is_ranged(fight, strike)


def _may_retreat(fight: Fight, strike: Strike) -> bool:
    foe = fight[strike.target]
    held_back = (
        foe.sheet.turn.retreated
        or foe.has(Status.STUNNED, Status.DAZED, Status.GRAPPLED)
        or numbers.maneuver(fight, foe) == "move and attack"
    )
    return not is_ranged(fight, strike) and not held_back


def available(fight: Fight, strike: Strike, *, retreat: bool = False) -> dict[str, Check]:
    """Those that the target has against this attack."""
    me, foe = fight[strike.attacker], fight[strike.target]
    sheet, maneuver, ranged = foe.sheet, numbers.maneuver(fight, foe), is_ranged(fight, strike)
    if (
        maneuver == "all-out attack"
        or foe.has(Status.UNCONSCIOUS, Status.PARALYZED, Status.DEAD, Status.ASLEEP)
        or sheet.doing == "sleeping"
    ):
        return {}
    bases = {
        "dodge": numbers.level(foe, "dodge"),
        "parry": None if ranged or maneuver == "move and attack" else _parry(foe),
        "block": sheet.block if SHIELD in sheet.held and strike.style != "disarm" else None,
    }
    feinted, margin = me.sheet.feint or ("", 0)
    common = condition_mods(foe, "ac") + mods(
        (sheet.posture, _POSTURE_TO_DEFEND.get(sheet.posture, 0)),
        (
            Status.STUNNED if foe.has(Status.STUNNED) else Status.DAZED,
            -4 if foe.has(Status.STUNNED, Status.DAZED) else 0,
        ),
        ("footing", -1 if numbers.has_bad_footing(fight, foe) else 0),
        ("feint", -margin if feinted == foe.id else 0),
        ("deceptive", 0 if ranged else -strike.deceptive),
    )
    again = {"dodge": 0, "parry": -4 * sheet.turn.parries, "block": -5 * sheet.turn.blocks}

    def modifiers(name: str) -> list[Mod]:
        stepping = 3 if name == "dodge" else 1
        own = mods(
            ("further defence", again[name]),
            ("all-out defence", 2 if sheet.turn.defending == name else 0),
            ("retreat", stepping if retreat or _is_retreating(fight, strike) else 0),
        )
        return numbers.changes(foe, name) + common + own if name == "dodge" else common + own

    return {
        name: Check(foe.id, Term(name.capitalize()), base=base, mods=modifiers(name))
        for name, base in bases.items()
        if base is not None
    }


def best(options: dict[str, Check]) -> str:
    return max(options, key=lambda name: checks.flat_level(options[name]), default="none")


def strongest(fight: Fight, strike: Strike) -> str:
    """The answer that gives the best chance. A retreat costs nothing in zones, so it is taken at the first blow."""
    if _may_retreat(fight, strike):
        return best(available(fight, strike, retreat=True)) + _WITH_RETREAT
    return best(available(fight, strike))


def _choose(table: Table, strike: Strike) -> tuple[str, bool]:
    """The defence, and whether it comes with a retreat. The screen asks only a side whose dice it asks for."""
    fight, foe = table.fight, table[strike.target]
    stated, prompt = table.decider.unused(), say("ask-defence", who=foe)
    retreat = "retreat" in stated and table.confirm("retreat", foe.id, say("just", what=Term("retreat")))
    options = available(fight, strike, retreat=retreat)
    if "defence" in stated or not (table.decider.rolls_for(foe.side) or table.decider.chooses_for(foe.id)):
        return table.choose("defence", foe.id, prompt, [*DEFENCES, "none"], best(options), ask=False), retreat
    offered = [
        Option(name, say("valued", name=check.label, n=checks.flat_level(check))) for name, check in options.items()
    ]
    if not retreat and _may_retreat(fight, strike):
        offered += [
            Option(name + _WITH_RETREAT, say("with-retreat", name=check.label, n=checks.flat_level(check)))
            for name, check in available(fight, strike, retreat=True).items()
        ]
    offered.append(Option("none", say("just", what=Term("none"))))
    answer = table.ask(
        Question("defence", foe.id, "choice", prompt, tuple(offered), best(options), about=strike)
    ) or best(options)
    return answer.removesuffix(_WITH_RETREAT), retreat or answer.endswith(_WITH_RETREAT)


def defend(table: Table, strike: Strike) -> Result | None:
    """Roll the target's defence, if it makes one. With no answer it takes its best."""
    if not available(table.fight, strike):
        if table.decider.unused().get("defence") == ["none"]:
            table.decider.take("defence")
        table.log("no-defence", who=table[strike.target])
        return None
    foe = numbers.learn(table, strike.target, "dodge")
    choice, retreat = _choose(table, strike)
    if retreat and not _may_retreat(table.fight, strike) and not _is_retreating(table.fight, strike):
        table.require([Refusal("unused-answer", say("bar-retreat", who=foe))])
    options = available(table.fight, strike, retreat=retreat)
    if choice not in (*options, "none"):
        table.require([Refusal("unused-answer", say("bar-defence", who=foe, defence=Term(choice)))])
        choice = best(options)
    if retreat:
        edit_turn(table, foe.id, retreated=True, retreated_from=strike.attacker)
    if choice == "parry":
        edit_turn(table, foe.id, parries=foe.sheet.turn.parries + 1)
    if choice == "block":
        edit_turn(table, foe.id, blocks=foe.sheet.turn.blocks + 1)
    if choice == "none":
        return None
    result = checks.make(table, options[choice])
    if choice == "dodge" and result.critical_failure:
        falling.fall(table, foe.id)
    return result
