"""Writes what the page takes from the Python source: the message types and the catalogue."""

import ast
import inspect
import json
from pathlib import Path

from py_solver import catalog, messages
from py_solver.formats.json_form import move_to_json, puzzle_to_json

GENERATED = Path(__file__).resolve().parent.parent / "generated"
_PRIMITIVES = {"int": "number", "float": "number", "str": "string", "bool": "boolean"}


def typescript_type(node: ast.expr) -> str:
    match node:
        case ast.Name(name):
            return _PRIMITIVES.get(name, name)
        case ast.Constant(value):
            return json.dumps(value)
        case ast.BinOp(left, ast.BitOr(), right):
            return f"{typescript_type(left)} | {typescript_type(right)}"
        case ast.Tuple(members):
            return " | ".join(map(typescript_type, members))
        case ast.Subscript(ast.Name("list"), element):
            return f"Array<{typescript_type(element)}>"
        case ast.Subscript(ast.Name("Literal" | "NotRequired"), inner):
            return typescript_type(inner)
    raise ValueError(f"messages.py, line {node.lineno}: no TypeScript for {ast.unparse(node)}")


def typescript_field(field: ast.AnnAssign) -> str:
    optional = "?" * ast.unparse(field.annotation).startswith("NotRequired")
    return f"  {ast.unparse(field.target)}{optional}: {typescript_type(field.annotation)};\n"


def message_types() -> str:
    declarations = ["// Made by the build from py_solver/messages.py.\n"]
    for statement in ast.parse(inspect.getsource(messages)).body:
        match statement:
            case ast.Assign([ast.Name(name)], value):
                declarations.append(f"export type {name} = {typescript_type(value)};\n")
            case ast.ClassDef(name=name, body=body):
                fields = "".join(typescript_field(f) for f in body if isinstance(f, ast.AnnAssign))
                declarations.append(f"export interface {name} {{\n{fields}}}\n")
    return "\n".join(declarations)


def catalog_entry(puzzle_id: str, level: messages.Level) -> messages.CatalogEntry:
    state, title, about = catalog.read(puzzle_id)
    return {
        "id": puzzle_id,
        "title": title,
        "about": about,
        "level": level,
        "puzzle": puzzle_to_json(state.puzzle),
        "given": [*map(move_to_json, state.given)],
    }


if __name__ == "__main__":
    GENERATED.mkdir(exist_ok=True)
    entries = [catalog_entry(i, level) for level, ids in catalog.LEVELS.items() for i in ids]
    (GENERATED / "messages.ts").write_text(message_types(), encoding="utf-8")
    (GENERATED / "catalog.json").write_text(json.dumps(entries), encoding="utf-8")
