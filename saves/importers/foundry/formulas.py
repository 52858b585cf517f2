"""Foundry's formulas, such as `@prof * 2` and `@scale.monk.die + @mod`."""

import ast
import math
import operator
import re
from collections.abc import Callable
from typing import Any

_LONGEST = 400
_OPERATORS: dict[type, Callable[..., float]] = {
    ast.Add: operator.add, ast.Sub: operator.sub, ast.Mult: operator.mul, ast.Div: operator.truediv,
    ast.USub: operator.neg, ast.UAdd: operator.pos, ast.Mod: operator.mod, ast.Eq: operator.eq, ast.NotEq: operator.ne,
    ast.Lt: operator.lt, ast.LtE: operator.le, ast.Gt: operator.gt, ast.GtE: operator.ge,
}  # fmt: skip
_FUNCTIONS: dict[str, Callable[..., float]] = {
    "floor": math.floor, "ceil": math.ceil, "round": round, "abs": abs,
    "max": lambda *values: max(values), "min": lambda *values: min(values),
    "clamp": lambda value, low, high: max(low, min(value, high)), "ifelse": lambda test, yes, no: yes if test else no,
    "eq": operator.eq, "ne": operator.ne, "lt": operator.lt, "lte": operator.le, "gt": operator.gt, "gte": operator.ge,
}  # fmt: skip


class UnreadFormula(ValueError):
    pass


def _value(node: ast.AST) -> float:
    match node:
        case ast.Constant(value=int() | float() as number):
            return number
        case ast.BinOp(left, sign, right) | ast.Compare(left, [sign], [right]) if type(sign) in _OPERATORS:
            return _OPERATORS[type(sign)](_value(left), _value(right))
        case ast.UnaryOp(sign, operand) if type(sign) in _OPERATORS:
            return _OPERATORS[type(sign)](_value(operand))
        case ast.Call(ast.Name(name), arguments) if name in _FUNCTIONS:
            return _FUNCTIONS[name](*map(_value, arguments))
    raise UnreadFormula(ast.unparse(node))


def filled(formula: Any, look_up: Callable[[str], Any]) -> str:
    """With each `@path` replaced by its value, and without the labels in square brackets."""

    def value_of(reference: re.Match[str]) -> str:
        value = look_up(reference[1])
        if value is None or isinstance(value, dict | list):
            raise UnreadFormula(reference[0])
        return str(value)

    written = "" if formula is None else str(formula)
    if len(written) > _LONGEST:
        raise UnreadFormula(written[:40])
    return re.sub(r"@([\w-]+(?:\.[\w-]+)*)(?<!-)", value_of, re.sub(r"\[[^\]]*\]", "", written)).strip()


def whole(formula: str) -> int:
    if len(formula) > _LONGEST:
        raise UnreadFormula(formula[:40])
    if choice := re.fullmatch(r"\(([^?]+)\?([^?]+):([^?]+)\)|([^?]+)\?([^?]+):([^?]+)", formula.strip()):
        formula = f"ifelse({', '.join(filter(None, choice.groups()))})"
    try:
        return math.floor(_value(ast.parse(formula.strip() or "0", mode="eval").body))
    except (SyntaxError, TypeError, ArithmeticError):
        raise UnreadFormula(formula) from None


def _terms(formula: str) -> list[str]:
    terms, depth = [""], 0
    for sign in formula.replace(" ", ""):
        depth += (sign == "(") - (sign == ")")
        if sign in "+-" and not depth and terms[-1][-1:] not in "+-*/":
            terms.append("")
        terms[-1] += sign
    return terms


def dice(formula: str) -> str:
    """`1d8 + 3 + 1` becomes `1d8+4`."""
    rolled, flat = "", 0
    for term in _terms(formula[:_LONGEST]):
        if die := re.fullmatch(r"([+-]*)([0-9]*|[a-z]*\(.*\))d([0-9]+)", term):
            rolled += f"{'-' if die[1].count('-') % 2 else '+'}{whole(die[2] or '1')}d{die[3]}"
        else:
            flat += whole(term.rstrip("+"))
    return (rolled + (f"{flat:+}" if flat or not rolled else "")).removeprefix("+")
