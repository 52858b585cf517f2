"""An attack's own sentences: whom it may strike, and the damage of a hit with its alternatives."""

from rules.core.readers import Record
from saves.importers.prose5e.beings import HELPLESS, Tests
from saves.importers.prose5e.draft import Draft, Edit, begin_save, require
from saves.importers.prose5e.grammar import GRAMMAR
from saves.importers.prose5e.harms import deals_extra
from saves.importers.prose5e.kinds import each_way, is_undecided

GRAMMAR.phrases("distance", "[reach | range | ranged] <digits> [feet] [<digits>] [feet]")
GRAMMAR.table("at_first", {"during the first round of (each | a) combat": ["first-round"]})
GRAMMAR.phrases("attack_kind", "(melee | ranged | melee or ranged) [weapon | spell | magical] (attack [roll] | damage)")


@GRAMMAR.edit(
    "heading",
    "<attack_kind> ({bonus:signed} | {bonus:number}) [to hit] [{better:signed} [to hit] with shillelagh] [with "
    "advantage (if {tests:facts} | {tests:at_first})] "
    "[reach] [<distance> [[or | and] <distance>]] [{targets:attack_targets}] [{rest:hit}]",
)
def _heading(
    draft: Draft,
    bonus: int,
    better: int | None = None,
    tests: Tests | None = None,
    targets: Record | None = None,
    rest: Edit | None = None,
) -> None:
    if better is not None:
        draft.keys["modifiers"] = [{"to": "attack", "add": better - bonus, "when": ["self has shillelagh"]}]
    if tests:
        draft.keys["modifiers"] = [{"to": "attack", "gives": "advantage", "when": tests}]
    if targets:
        require(targets.get("targets") == 1 and targets.keys() <= {"targets", "only", "range"})
        draft.keys["only"] = [test for test in targets.get("only", ()) if test != "seen"]
    if rest:
        rest(draft)


@GRAMMAR.value("attack_targets", "{targets}")
def _as_given(targets: Record) -> Record:
    return targets


GRAMMAR.table(
    "attack_targets",
    {
        "one willing creature or a creature that be [grappled by <self> | charmed] incapacitated or restrained": {
            "targets": 1,
            "only": [HELPLESS],
        }
    },
)
GRAMMAR.table(
    "occasion",
    {
        "(if | when) (used | wielded) ((with | in) (two | both) hand | two handed) [to make a melee "
        "attack | in melee]": ["two hands"],
        "(at range | if used to make a ranged attack | (if | when) thrown)": ["ranged"],
        "(if | when) used (to make a melee attack | in melee)": ["melee"],
        "(while | if | when) enlarged": ["self has enlarged"],
        "with shillelagh": ["self has shillelagh"],
        "in small or medium form": ["self has shapechanged"],
    },
)


@GRAMMAR.value("occasion", "if {tests:facts}", "(against | to) [a] {tests:being}", "(when | while) {tests:as_it_is}")
def _if(tests: Tests) -> Tests:
    return tests


@GRAMMAR.value("occasion", "(against | to) a {being} {bond:qualities}")
def _against(being: Tests, bond: Tests) -> Tests:
    return [*being, *bond]


@GRAMMAR.value("other_damage", "[or] {damage} {when:occasion}", "or {damage:amount} {when:occasion}")
def _other_damage(damage: str, when: Tests) -> Record | None:
    return {"when": when, "damage": damage} if when else None


@GRAMMAR.edit(
    "hit_damage",
    "{damage} [in melee | when used one handed] [{others:other_damage+}] [plus {added:damage}]",
)
def _deals(draft: Draft, damage: str, others: list[Record] | None = None, added: str = "") -> None:
    """What follows the alternatives is added to each of them."""
    plus = f" plus {added}" if added else ""
    draft.keys["damage"] = damage + plus
    for other in others or ():
        dealt = other["damage"] if " " in other["damage"] else " ".join([other["damage"], *damage.split()[1:2]])
        first, _, rest = dealt.partition(" plus ")
        if other["when"] == ["two hands"]:
            require(rest in ("", damage.partition(" plus ")[2]))
            draft.keys["versatile"] = first
        else:
            require(dealt.count(" plus ") >= damage.count(" plus "))
            draft.keys.setdefault("instead", []).append(other | {"damage": dealt + plus})
    if is_undecided(" ".join([damage, added, *(other["damage"] for other in others or ())])):
        _choose_its_type(draft)


def _choose_its_type(draft: Draft) -> None:
    """Of two damages with one name, the later is dealt where its tests hold."""
    ways = each_way(draft.keys["damage"])
    require(ways and not any(map(is_undecided, ways.values())))
    if "versatile" in draft.keys:
        _deal_the_chosen_part_apart(draft)
        return
    named: list[Record] = [{"name": name, "damage": damage} for name, damage in ways.items()]
    for other in draft.keys.get("instead", ()):
        require(each_way(other["damage"]).keys() == ways.keys() and not any("asked " in test for test in other["when"]))
        named += [other | {"name": name, "damage": damage} for name, damage in each_way(other["damage"]).items()]
    draft.keys |= {"damage": named[0]["damage"], "instead": named}


def _deal_the_chosen_part_apart(draft: Draft) -> None:
    """`instead` would take the place of the two-handed dice."""
    draft.keys["damage"], _, chosen = draft.keys["damage"].rpartition(" plus ")
    require(draft.keys["damage"] and not is_undecided(draft.keys["damage"]) and "instead" not in draft.keys)
    deals_extra(draft, chosen)


@GRAMMAR.edit("hit_damage", "{damage} (plus | and) [a (additional | extra)] {added:damage} {when:occasion}")
def _deals_more(draft: Draft, damage: str, added: str, when: Tests) -> None:
    require(when != ["two hands"] and not is_undecided(damage + added))
    if when:
        draft.keys |= {"damage": damage, "instead": [{"when": when, "damage": f"{damage} plus {added}"}]}
    else:
        draft.keys["damage"] = f"{damage} plus {added}"


@GRAMMAR.edit("hit", "hit {damage:bare_damage}")
def _deals_damage_of_no_type(draft: Draft, damage: str) -> None:
    require(not is_undecided(damage))
    draft.keys["damage"] = damage


@GRAMMAR.edit("hit_damage", "{damage} or half damage (if {tests:facts} | when {tests:as_it_is})")
def _deals_less(draft: Draft, damage: str, tests: Tests) -> None:
    require(not is_undecided(damage))
    draft.keys["damage"] = damage
    draft.keys.setdefault("modifiers", []).append({"to": "damage", "gives": "half", "when": tests})


@GRAMMAR.edit(
    "hit_damage",
    "[{damage} plus] {amount} {kinds} [<my> choice | (depending | based) on [the] (weapon | type of <prose>)]",
)
def _deals_a_choice(draft: Draft, amount: str, kinds: list[str], damage: str = "") -> None:
    _deals(draft, " plus ".join(filter(None, (damage, f"{amount} {'/'.join(kinds)}"))))


@GRAMMAR.edit(
    "hit",
    "[hit] {damage:hit_damage} [[and] {clauses:clause+}]",
    "hit {rest:sentence}",
    "hit {damage:hit_damage} and {rest:its_own_doing}",
)
def _hit(draft: Draft, damage: Edit | None = None, clauses: list[Edit] | None = None, rest: Edit | None = None) -> None:
    draft.keys["damage"] = ""
    for edit in (damage, *(clauses or ()), rest):
        if edit:
            edit(draft)


GRAMMAR.table("times", {"three time": 3, "four time": 4})


@GRAMMAR.edit("statement", "if <self> score a critical hit <me> roll [the] damage dice {times} instead of twice")
def _deadly(draft: Draft, times: int) -> None:
    require(draft.is_attack)
    draft.keys["crit_dice"] = times


@GRAMMAR.edit(
    "hit_damage", "{damage:whole_part} plus {venom:whole_part} or [one] half [as much] {kind} damage (with | on) {save}"
)
def _deals_with_a_save(draft: Draft, damage: str, venom: str, kind: str, save: Record) -> None:
    require(venom.endswith(kind) and not damage.endswith(kind))
    draft.keys["damage"] = damage
    begin_save(draft, save | {"damage": venom, "half": True})


@GRAMMAR.edit(
    "statement",
    "if {tests:facts} <self> have {gives:edge_of} on (the | this) attack [roll]",
    "<self> have {gives:edge_of} on (the | this) attack [roll] if {tests:facts}",
    "if {tests:facts} (this | the) attack (have | be made with | be made at) {gives:edge_of}",
    "if {tests:facts} it (have | gain) {gives:edge_of} on (the | this) attack [roll]",
    "(this attack (have | be made with | be made at) {gives:edge_of} | <self> have {gives:edge_of} on attack "
    "[roll] with "
    "this weapon) against [a] ({tests:being_there} | {tests:being})",
    "this attack (have | be made with | be made at) {gives:edge_of} if {tests:facts}",
)
def _has_an_edge(draft: Draft, gives: str, tests: Tests) -> None:
    require(draft.is_attack and tests)
    draft.keys.setdefault("modifiers", []).append({"to": "attack", "gives": gives, "when": tests})


@GRAMMAR.edit(
    "statement",
    "if this damage would reduce a {tests:adjective} target to 0 hp the target take no damage from this attack",
)
def _cannot_fell(draft: Draft, tests: Tests) -> None:
    """Only for a single point, where it is known beforehand whom that would drop."""
    amount, _, kind = (draft.keys.get("damage") or "").partition(" ")
    require(amount == "1" and " " not in kind and "instead" not in draft.keys and not draft.steps)
    draft.keys["instead"] = [{"when": [*tests, "hp-at-most 1", "not hp-at-most 0"], "damage": f"0 {kind}".strip()}]


GRAMMAR.table("as_it_is", {"bloodied": ["self bloodied"]})
GRAMMAR.table("being_there", {"<one> within 5 feet [of <me>]": ["linked"]})


@GRAMMAR.edit("its_own_doing", "{deeds:predicate+}")
def _and_does_more(draft: Draft, deeds: list[Edit]) -> None:
    """As in "5 damage and attaches to the target"."""
    draft.subject = "self"
    for deed in deeds:
        deed(draft)
    require(draft.steps and all("to" not in step for step in draft.steps))


@GRAMMAR.edit(
    "statement",
    "if {tests:facts} (this | the) attack instead deal {damage}",
    "if {tests:facts} (this | the) attack deal {damage} instead",
)
def _deals_other_damage(draft: Draft, tests: Tests, damage: str) -> None:
    require(draft.is_attack and tests and " plus " not in (draft.keys.get("damage") or " plus "))
    require(not is_undecided(damage))
    draft.keys.setdefault("instead", []).append({"when": tests, "damage": damage})


@GRAMMAR.edit(
    "statement",
    "(<me> | (this | the) attack) deal a (extra | additional) {damage} ({tests:occasion} | when {tests:own_facts})",
)
def _deals_more_at_times(draft: Draft, damage: str, tests: Tests) -> None:
    """Damage of no type is of the attack's own."""
    own = draft.keys.get("damage")
    require(
        draft.is_attack
        and own
        and tests
        and tests != ["two hands"]
        and not draft.keys.keys() & {"instead", "versatile"}
    )
    require(not is_undecided(damage) and (" " in damage or " plus " not in str(own)))
    typed = damage if " " in damage else " ".join([damage, *str(own).split()[1:]])
    draft.keys["instead"] = [{"when": tests, "damage": f"{own} plus {typed}"}]


@GRAMMAR.edit("statement", "this attack score a critical hit on a roll of {lowest:number} [19] [or | to] 20")
def _is_keen(draft: Draft, lowest: int) -> None:
    require(draft.is_attack and 2 <= lowest <= 19)
    draft.keys["crit"] = lowest
