"""The state's classes are frozen attrs classes. This is attrs' `frozen` and `evolve`, for quick copies and starts.

A fight is copied over a thousand times before it ends, and attrs copies and compares a value field by field, in code
that it generates for each class. Here a value keeps its fields in a dict, which is copied and compared at once. So such
a class may keep nothing else there, as `cached_property` would.
"""

from collections.abc import Mapping
from functools import partial
from typing import TYPE_CHECKING, Any, ClassVar, TypeVar

import attrs

__all__ = ["Remembering", "copy_with", "evolve", "frozen", "leaves_alone"]

V = TypeVar("V")

_new, _set = object.__new__, object.__setattr__
_KEPT_IN_A_DICT: set[type] = set()
_FIRST_USES = ("__init__", "__attrs_attrs__", "__setstate__")  # making a value, listing its fields, unpickling one


class Remembering:
    """A value with a `memo` of what was worked out from it (see `memo.py`).

    A copy shares that memo if it differs only in its `PASSING` fields, so nothing in a memo may depend on those.
    """

    PASSING: ClassVar[frozenset[str]] = frozenset()

    if TYPE_CHECKING:

        @property
        def memo(self) -> dict[Any, Any]: ...

    def __attrs_post_init__(self) -> None:
        self.__dict__["memo"] = {}

    def __getstate__(self) -> dict[str, Any]:
        return self.__dict__ | {"memo": {}}

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and self.__getstate__() == other.__getstate__()


def copy_with(value: V, changes: Mapping[str, Any], keeps_memo: bool = False) -> V:
    """With `keeps_memo`, the caller knows that whatever differs within the new values is passing."""
    kind = type(value)
    if kind not in _KEPT_IN_A_DICT:
        return attrs.evolve(value, **changes)  # type: ignore[misc]
    fields = value.__dict__
    changed = {**fields, **changes}
    if len(changed) != len(fields):
        raise TypeError(f"{kind.__name__} has no field {changed.keys() - fields.keys()}")
    if not keeps_memo and "memo" in changed and not value.PASSING.issuperset(changes):  # type: ignore[attr-defined]
        changed["memo"] = {}
    copy = _new(kind)
    _set(copy, "__dict__", changed)
    return copy


def leaves_alone(value: object, changes: Mapping[str, Any]) -> bool:
    return changes.items() <= value.__dict__.items()


def _equals(value: object, other: object) -> bool:
    return type(other) is type(value) and value.__dict__ == other.__dict__


def _hash(value: object) -> int:
    return hash(tuple(value.__dict__.values()))


class _Unbuilt:
    """Stands for an attribute of a class until it is first wanted, and then has attrs build the class.

    Building takes half a millisecond a class, and a start needs few of them.
    """

    def __init__(self, cls: type, name: str, kw_only: bool) -> None:
        self.cls, self.name, self.kw_only = cls, name, kw_only

    def __get__(self, instance: object, owner: type) -> Any:
        for name in _FIRST_USES:
            delattr(self.cls, name)
        attrs.frozen(self.cls, slots=False, repr=False, eq=False, kw_only=self.kw_only)
        return getattr(owner if instance is None else instance, self.name)


if TYPE_CHECKING:  # mypy checks the keywords only of attrs' own
    from attrs import evolve, frozen
else:

    def evolve(value, /, **changes):
        return copy_with(value, changes)

    def frozen(cls=None, /, *, kw_only=False):
        if cls is None:
            return partial(frozen, kw_only=kw_only)
        _KEPT_IN_A_DICT.add(cls)
        if not issubclass(cls, Remembering):
            cls.__eq__, cls.__hash__ = _equals, vars(cls).get("__hash__", _hash)
        for name in _FIRST_USES:
            setattr(cls, name, _Unbuilt(cls, name, kw_only))
        return cls
