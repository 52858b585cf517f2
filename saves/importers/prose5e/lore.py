"""Sentences and phrases that cannot change a fight: what happens to objects, or hours later."""

from saves.importers.prose5e.draft import Draft, require
from saves.importers.prose5e.grammar import GRAMMAR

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
    "[the <word> ignite] [unattended] flammable object [in (the | that) area] <loose> [in (the | that) area] "
    "[ignite | be ignited | catch fire]",
    "the <label> spread around corner",
    "[unprotected | nonmagical | open] flame [such as torch] in the <region> be extinguished "
    "[and (protected | sheltered) flame such as those in lantern have a <number> (percent | %) chance of be "
    "extinguished]",
    "(the | this) <label> [also] ignite [any | all] [unattended] flammable object [in (the | that) <region>] [<loose>] "
    "[in (the | that) <region>]",
    "(the | this) (curse | disease) can be <cured> [only] (by | with) <remedy>",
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
    "hit or miss the <label> [magically] return to <self> hand [or hover within 5 feet of <self>] "
    "[immediately] after a ranged attack",
)
def _says_nothing(draft: Draft) -> None:
    del draft


@GRAMMAR.edit(
    "predicate",
    "hp maximum (decrease | be reduced) by <amount> <daily>",
    "hp maximum doesn't return to normal when finishing a long rest",
    "gain no benefit from [finishing] [a] (short | long | short or long) rest",
    "<repeats> (<daily> | whenever it finish a long rest | at the end of each (hour | day | long rest)) [<ending_it>]",
    "age <amount> [× <number>] year",
)
def _happens_later(draft: Draft) -> None:
    require(draft.lastings)
