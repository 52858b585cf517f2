"""Declares `auto`. The tactics are imported only when it is used."""

from rules.commands.verbs import Verb, flag
from rules.core.fight import Id
from rules.core.table import Table


def _auto(table: Table, actor: Id, group: bool = False) -> None:
    from rules.tactics import auto

    auto.play(table, actor, group=group)


AUTO = Verb("auto", _auto, options=(flag("group"),), key="tab")
