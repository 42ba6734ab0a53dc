"""The data that Python source assigns, through `ast`."""

import ast
import warnings

from solver.tables.formats.tree import Tree, is_nested, text_of

_MAX_CHARACTERS = 1 << 20
"""`ast.parse` cannot pause, and its tree is a hundred times the size of the text."""


def python_variables(text: str) -> list[tuple[str, Tree]]:
    """The lists and dicts with their names. Empty if the text is not Python 3."""
    if len(text) > _MAX_CHARACTERS:
        return []
    try:
        with warnings.catch_warnings(action="ignore"):  # such as on the backslashes of a drawn gallows
            module = ast.parse(text)
        return list(_variables(module).items())
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return []


def _variables(module: ast.Module) -> dict[str, Tree]:
    known: dict[str, Tree] = {}
    for node in ast.walk(module):
        match node:
            case ast.Expr(ast.Call(ast.Attribute(ast.Name(name), "append" | "extend" as method), [added])):
                if isinstance(items := known.get(name), list) and (value := _value(added, known)):
                    items += value if method == "extend" and isinstance(value, list) else [value]
        if isinstance(node, ast.Assign | ast.AnnAssign | ast.AugAssign | ast.Return) and node.value:
            name, value = _target(node), _value(node.value, known)
            if value and (is_nested(value) or name not in known):
                before = known.get(name)
                known[name] = (
                    before + value if isinstance(before, list) and isinstance(value, list) else value
                )
    return {name: value for name, value in known.items() if is_nested(value)}


def _target(node: ast.Assign | ast.AnnAssign | ast.AugAssign | ast.Return) -> str:
    if isinstance(node, ast.Return):
        return ""
    match node.targets[0] if isinstance(node, ast.Assign) else node.target:
        case (
            ast.Name(id=name) | ast.Attribute(attr=name) | ast.Subscript(slice=ast.Constant(value=str(name)))
        ):
            return name
    return ""


def _value(node: ast.expr, known: dict[str, Tree], *, is_inner: bool = False) -> Tree:
    """None for what only running the code would give."""

    def inner(child: ast.expr) -> Tree:
        return _value(child, known, is_inner=True)

    match node:
        case ast.Constant(value=str() | int() | float() as constant):
            return str(constant)
        case ast.List(elts=items) | ast.Tuple(elts=items) | ast.Set(elts=items):
            return [value for item in items if (value := inner(item)) is not None]
        case ast.Dict(keys=keys, values=values):
            return tuple((_key(key), inner(value)) for key, value in zip(keys, values, strict=True))
        case ast.Name(id=name) if is_inner and is_nested(known.get(name)):
            return known.pop(name)  # it now belongs to the larger list or dict
        case ast.BinOp(left=left, op=ast.Add(), right=right) if not isinstance(left, ast.Name):
            first, second = _value(left, known), _value(right, known)
            return first + second if isinstance(first, list) and isinstance(second, list) else None
        case ast.Call(func=ast.Attribute(value=source, attr="split" | "splitlines" as method), args=args):
            separator = "\n" if method == "splitlines" else _constant(args[0]).strip(" ") if args else None
            return [*_text(source, known).split(separator or None)]
        case ast.Call(func=ast.Name(id="list" | "tuple" | "set" | "frozenset" | "sorted"), args=[only]):
            return _value(only, known)
        case ast.Call(func=ast.Attribute(attr="choice") | ast.Name(id="choice"), args=[only]):
            return _value(only, known)
        case ast.Call(func=ast.Name(id=name), args=args, keywords=keywords) if is_inner or name == "dict":
            fields = tuple((keyword.arg or "", inner(keyword.value)) for keyword in keywords)
            return [*map(inner, args), *(value for _, value in fields)] if args else fields
    return None


def _key(node: ast.expr | None) -> str:
    match node:
        case ast.Constant(value=constant):
            return str(constant)
        case ast.Name(id=name) | ast.Attribute(attr=name):
            return name
    return ""


def _constant(node: ast.expr) -> str:
    return node.value if isinstance(node, ast.Constant) and isinstance(node.value, str) else ""


def _text(node: ast.expr, known: dict[str, Tree]) -> str:
    """The text that is being split."""
    match node:
        case ast.Name(id=name):
            return text_of(known.get(name))
        case ast.Call(func=ast.Attribute(value=source, attr="strip" | "lower" | "upper")):
            return _text(source, known)
    return _constant(node)
