"""Sentences and phrases that cannot change a fight: what happens to objects, or hours later."""

from saves.importers.prose5e.draft import Draft, require
from saves.importers.prose5e.grammar import GRAMMAR, Meanings, Sentence

_ANYBODY = ("creature", "target", "save", "dc", "terrain", "obscured", "cover", "anyone", "those", "humanoid")

GRAMMAR.phrases("long_after", "<amount> (hour | day) later | (after | in | within) <amount> (hour | day)")
GRAMMAR.phrases(
    "long_after", "the following (night | day | sunset | dawn) | at the next (midnight | dusk | dawn | sunset)"
)
GRAMMAR.phrases("daily", "[for | after] every <amount> (hour | day) [that elapse]")
GRAMMAR.phrases("loose", "that isn't be worn or carried")
GRAMMAR.phrases(
    "slain",
    "(a | any) [non evil] (humanoid | creature) (slain | killed | that die | reduced to 0 hp) | if a "
    "<anything> (die | be slain)",
)


@GRAMMAR.edit("clause", "if the target be a flammable object [<loose>] it [also] (catch fire | ignite | start burning)")
@GRAMMAR.edit(
    "statement",
    "<slain> [<anything>] rise [<anything>] <long_after> [<anything>]",
    "<me> can (have no more than <word> <label> under <my> control | control up to <number> <label>) at (one | a) time",
    "<daily> <anything>",
    "the (disease | curse) be cured on a success | on a success the disease end",
    "<my> [<word>] (poison | curse | disease) can be <cured> only by <remedy>",
    "(the | this) <label> spread around corner and it ignite flammable object in (the | that) area <loose>",
    "(flammable unattended | unattended flammable) object [in the area] catch fire",
    "[the <word> ignite] [unattended] flammable object [in (the | that) area] [and] <loose> [in (the | that) area] "
    "[ignite | be ignited | catch fire]",
    "the <label> spread around corner",
    "unattended flammable object [in (the | that) area] be ignited",
    "[all] [nonmagical | unprotected | open] flame in (the | that) <region> be extinguished",
    "(if thrown the | <self>) <label> return to (<self> | its) hand [after (it be | its) thrown]",
    "this weapon be wielded by the (left | right) head",
    "[unprotected | nonmagical | open] flame [such as torch] in the <region> be extinguished "
    "[and (protected | sheltered) flame such as those in lantern have a <number> (percent | %) chance of be "
    "extinguished]",
    "(the | this) <label> [also] ignite [any | all] [unattended] flammable object [in (the | that) <region>] [<loose>] "
    "[in (the | that) <region>]",
    "(the | this) <ailment> can [only] be <cured> [early] [only] (by | with) <remedy>",
    "(it | <them> | its corpse) rise <long_after> as a <label> [under <my> control] [unless <anything>]",
    "(the | a) slain <one> can <revived> only <anything>",
    "(the | this) <label> (die out | dissipate | fade) (within moment | harmlessly)",
    "a new <label> appear in <self> hand after it be thrown",
    "any equipment <me> (wear or carry | be wearing or carrying) be invisible with <me>",
    "while invisible <me> leave no physical evidence of <my> passage so <me> can be tracked only by magic",
    "[failure or success] be underwater doesn't grant resistance (against | to) this [fire] damage",
    "the magical curse take effect whenever the target take a short or long rest <anything>",
    "[although the target isn't under <self> control] it take <self> request or action in the most "
    "favorable way it can "
    "[and it be a willing target for <self> bite attack]",
    "if the target be killed by this (damage | attack) it be absorbed into <self>",
    "the aging effect can be reversed <anything>",
    "while <them> have any exhaustion level it appear <amount> year older",
    "its body be then absorbed into <self> leaving only equipment behind",
    "failure or success <self> gain the target memory if the target be a humanoid and be reduced to 0 hp "
    "by this action",
    "at the end of this movement <self> can take the hide action",
    "success the <label> disappear",
    "hit or miss the <label> [magically] return to <self> (hand | claw) [or hover within 5 feet of <self>] "
    "[immediately] after a ranged attack",
)
def _says_nothing(draft: Draft) -> None:
    del draft


@GRAMMAR.edit(
    "predicate",
    "hp maximum (decrease | be reduced) by <amount> (<daily> | whenever it finish a long rest)",
    "hp maximum doesn't return to normal when finishing a long rest",
    "gain no benefit from [finishing] [a] (short | long | short or long) rest",
    "<repeats> (<daily> | whenever it finish a long rest | at the end of each (hour | day | long rest)) [<ending_it>]",
    "at which point the <label> disappear",
)
def _happens_later(draft: Draft) -> None:
    require(draft.lastings)


GRAMMAR.phrases(
    "a_day_ends",
    "at the end of (each | every | a | its next) (long rest | day | hour) | (whenever | each time | when "
    "| after) <them> <a_rest> | (each | every) (day | dawn) | <daily> | after <amount> (hour | day)",
)


@GRAMMAR.edit(
    "statement",
    "[<during>] <a_day_ends> <them> <repeats> [<ending_it>]",
    "[<during>] <them> <repeats> <a_day_ends> [<ending_it>]",
    "[<during>] <a_day_ends> <them> <must_save> <save> [<anything>]",
    "[<during>] <them> <must_save> <save> <a_day_ends> [<anything>]",
)
def _saves_afterwards(draft: Draft) -> None:
    require(draft.lastings)
    draft.remind_of_later(draft.lastings[-1])
    draft.is_afterwards = True


@GRAMMAR.edit("aftermath", "(<if_failed> | <if_saved>) <anything>")
def _comes_of_it(draft: Draft) -> None:
    draft.remind_of_later(draft.lastings[-1])


@GRAMMAR.scanner
def _of_things(sentence: Sentence, at: int) -> Meanings:
    """Words that speak of nobody."""
    found = {}
    for end in range(at, len(sentence.words)):
        if sentence.word(end) in _ANYBODY:
            break
        found[end + 1] = True
    return found


GRAMMAR.phrases(
    "loose_things",
    "[a | any | all | each] [unattended | nonmagical | flammable] [nonmagical | flammable] (object "
    "| structure) [(and | or) [unattended] (object | structure)]",
)
GRAMMAR.phrases(
    "revived", "be (restored to life | returned to life | brought back to life | revived | resurrected | raised)"
)


@GRAMMAR.edit(
    "statement",
    "<loose_things> [in (the | that) <region>] [and] <loose> <of_things>",
    "<loose_things> in (the | that) <region> [also] (take | ignite | catch) [<of_things>]",
    "(the | this | <self>) [<label>] [spread around corner and] [also] ignite [<of_things>] <loose> [in (the "
    "| that) <region>]",
    "<slain> [<prose> | (by | from) <that_damage> | <this_way>] (can | can't) [only] <revived> <anything>",
    "<slain> [by <that_damage> | <this_way> | by <this_feature>] (be | rise | transform "
    "| return) [<of_things>] <long_after> [<anything>]",
    "(the | this) (curse | disease | effect) can [also] [only] be <cured> [only] (by | with) <remedy>",
    "a flammable object hit by this (spell | attack) ignite if it isn't be worn or carried",
    "if <self> make a ranged attack with (this | its) <label> the <label> [magically] return to its hand after "
    "the attack",
    "(this attack | <me>) deal double damage to object and structure",
    "if the target be a [unattended] flammable object [<loose>] it [also] (catch [on] fire | ignite)",
    "<me> can (have | grapple | swallow) any number of creature [grappled | swallowed] [<this_way>] [at once "
    "| at a time]",
    "<them> (doesn't | isn't) (know | aware) [that] it (be | was | have been) (cursed | infected | diseased | charmed)",
)
def _is_no_part_of_a_fight(draft: Draft) -> None:
    del draft


@GRAMMAR.edit(
    "clause",
    "<me> and <them> can communicate telepathically [with each other] [(over | at) any distance | at a distance "
    "of up to <number> mile]",
)
def _is_only_talk(draft: Draft) -> None:
    require(draft.lastings)


@GRAMMAR.edit("predicate", "(age | be [<adverb>] aged) <amount> [× | x] [<number>] year")
def _ages(draft: Draft) -> None:
    require(draft.subject == "target")
    draft.add({"remind": draft.said})
