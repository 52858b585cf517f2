"""Foundry's formulas, such as `max(3, @attributes.hd.total)`. They are worked out from their syntax tree, never run."""

import ast
import math
import operator
import re
from collections.abc import Callable
from typing import Any

from rules.text.phrase import BadInput

LookUp = Callable[[str], float | None]  # the value of an `@path`

_LONGEST = 300
_OPERATORS: dict[type, Callable[..., Any]] = {
    ast.Add: operator.add, ast.Sub: operator.sub, ast.Mult: operator.mul, ast.Div: operator.truediv,
    ast.Mod: operator.mod, ast.USub: operator.neg, ast.UAdd: operator.pos, ast.Eq: operator.eq, ast.NotEq: operator.ne,
    ast.Lt: operator.lt, ast.LtE: operator.le, ast.Gt: operator.gt, ast.GtE: operator.ge,
}  # fmt: skip
_FUNCTIONS: dict[str, Callable[..., Any]] = {
    "floor": math.floor, "ceil": math.ceil, "round": lambda value: math.floor(value + 0.5), "abs": abs,
    "min": min, "max": max, "clamp": lambda value, low, high: max(low, min(value, high)),
    "ifelse": lambda test, yes, no: yes if test else no,
    "eq": operator.eq, "ne": operator.ne, "lt": operator.lt, "lte": operator.le, "gt": operator.gt, "gte": operator.ge,
}  # fmt: skip


def _value(node: ast.expr) -> Any:
    match node:
        case ast.Constant(value=int() | float() as value):
            return value
        case ast.UnaryOp(op=sign, operand=operand):
            return _OPERATORS[type(sign)](_value(operand))
        case ast.BinOp(left=left, op=sign, right=right) | ast.Compare(left=left, ops=[sign], comparators=[right]):
            return _OPERATORS[type(sign)](_value(left), _value(right))
        case ast.Call(func=ast.Name(id=name), args=arguments):
            return _FUNCTIONS[name](*map(_value, arguments))
    raise ValueError


def _bare(formula: object) -> str:
    """Without the labels that a formula may have in square brackets."""
    return re.sub(r"\[[^\[\]]*\]", "", "" if formula is None else str(formula)).strip()


def number(formula: object, look_up: LookUp) -> int:
    """An empty formula is 0. One with dice, or with a path that is not known, is an error."""
    text = _bare(formula) or "0"
    try:
        if len(text) > _LONGEST:
            raise ValueError
        text = re.sub(r"@([\w.]+)", lambda path: f"({look_up(path[1])})", text).replace("===", "==")
        if choice := re.fullmatch(r"\(([^?]+)\?([^?]+):([^?]+)\)|([^?]+)\?([^?]+):([^?]+)", text):
            text = f"ifelse({', '.join(filter(None, choice.groups()))})"
        return math.floor(float(_value(ast.parse(text, mode="eval").body)))
    except (SyntaxError, ValueError, TypeError, LookupError, ArithmeticError, MemoryError):
        raise BadInput("foundry-formula", formula=str(formula)[:60]) from None


def terms(formula: object) -> list[str]:
    """The parts of a sum, each with its sign."""
    parts, depth = [""], 0
    for sign in _bare(formula):
        depth += {"(": 1, ")": -1}.get(sign, 0)
        if sign in "+-" and not depth and parts[-1].strip(" +-") and parts[-1].rstrip()[-1] not in "*/":
            parts.append("")
        parts[-1] += sign
    return [part.strip() for part in parts if part.strip()]
