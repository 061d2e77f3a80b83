"""Writes what the page takes from the Python source: message types, catalogue, lessons, limits."""

import ast
import inspect
import json
import sys
import textwrap
from collections import Counter
from collections.abc import Iterable
from functools import partial
from pathlib import Path
from typing import get_args

from py_solver import catalog
from py_solver.bank import plan
from py_solver.bank.codes import SERIES, state_of
from py_solver.bank.packs import read_pack
from py_solver.catalog.variants import dates
from py_solver.core import terms
from py_solver.engine import building
from py_solver.engine.machine import PlainMachine
from py_solver.engine.pool import Pool
from py_solver.families import FAMILIES
from py_solver.family import SizedGenerator
from py_solver.formats.json_form import position_to_json, puzzle_to_json
from py_solver.formats.puzzle_file import MOST_BYTES, parse_values
from py_solver.formats.technique_wording import TECHNIQUES
from py_solver.generators import GENERATORS
from py_solver.grids import GRIDS
from py_solver.page import file_messages, learn_messages, messages
from py_solver.page.guide import guide
from py_solver.page.tutorial import tutorial_json
from py_solver.scanning import limits as scanning
from py_solver.textbook import examples, lowest_cell, problem, rising_rows, routine
from py_solver.textbook.programs import ProgramName, program

GENERATED = Path(__file__).resolve().parent.parent / "generated"
BANK = GENERATED.parent.parent / "static" / "bank"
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
        case ast.Subscript(ast.Name("list"), ast.Constant(str(defined_later))):
            return f"Array<{defined_later}>"
        case ast.Subscript(ast.Name("list"), element):
            return f"Array<{typescript_type(element)}>"
        case ast.Subscript(ast.Name("dict"), ast.Tuple([_, value])):
            return f"Record<string, {typescript_type(value)}>"
        case ast.Subscript(ast.Name("Literal" | "NotRequired"), inner):
            return typescript_type(inner)
    raise ValueError(f"line {node.lineno}: no TypeScript for {ast.unparse(node)}")


def typescript_field(field: ast.AnnAssign) -> str:
    optional = "?" * ast.unparse(field.annotation).startswith("NotRequired")
    return f"  {ast.unparse(field.target)}{optional}: {typescript_type(field.annotation)};\n"


def message_types() -> str:
    puzzles, moves = zip(*(family.json_types for family in FAMILIES.values()), strict=True)
    unions: dict[str, Iterable[str]] = {
        "CatalogId": map(json.dumps, catalog.IDS),
        "SeriesName": map(json.dumps, SERIES),
        "ProgramName": map(json.dumps, get_args(ProgramName)),
        "GridName": map(json.dumps, GRIDS),
        "Rule": map(json.dumps, TECHNIQUES),
        "Puzzle": (puzzle.__name__ for puzzle in puzzles),
        "Move": (move.__name__ for move in moves),
    }
    declarations = ["// Made by web/scripts/export.py from the TypedDicts of py_solver.\n"]
    declarations += [f"export type {name} = {' | '.join(of)};\n" for name, of in unions.items()]
    forms = (sys.modules[puzzle.__module__] for puzzle in puzzles)
    modules = terms, *forms, messages, file_messages, learn_messages
    for statement in ast.parse("".join(map(inspect.getsource, modules))).body:
        match statement:
            case ast.Assign([ast.Name(name)], value) if name not in unions and not name.isupper():
                declarations.append(f"export type {name} = {typescript_type(value)};\n")
            case ast.ClassDef(name=name, body=body, bases=[ast.Name("TypedDict")]):
                fields = "".join(typescript_field(f) for f in body if isinstance(f, ast.AnnAssign))
                declarations.append(f"export interface {name} {{\n{fields}}}\n")
    return "\n".join(declarations)


def catalog_entry(puzzle_id: str, level: terms.Level) -> messages.CatalogEntry:
    state, title, about = catalog.read(puzzle_id)
    puzzle, given = puzzle_to_json(state.puzzle), position_to_json(state)["given"]
    entry = messages.CatalogEntry(
        id=puzzle_id, title=title, about=about, level=level, puzzle=puzzle, given=given
    )
    return entry | {"toy": toy} if (toy := catalog.toy(puzzle_id)) else entry


def dailies() -> dict[str, object]:
    week = [[*catalog.LEVELS][level] for level in plan.WEEK]
    return {"firstDay": str(plan.FIRST_DAY), "days": plan.DAYS, "week": week}


def textbook() -> learn_messages.Textbook:
    tests = {name: t for family in FAMILIES.values() for name, t in family.promising_tests.items()}
    tests |= {
        "rising_rows": rising_rows.promising,
        "late": problem.Problem.late_objection,
        "dead_cells": lowest_cell.LowestCellProblem.objection,
    }
    return {
        "source": textwrap.dedent(inspect.getsource(routine.routine(list, bool, bool, print))),
        "tests": {name: textwrap.dedent(inspect.getsource(test)) for name, test in tests.items()},
        "nine_tiles": position_to_json(parse_values(examples.NINE_TILES).state),
    }


def worked_programs() -> list[dict[str, object]]:
    return [{"name": name, **program(name)._asdict()} for name in get_args(ProgramName)]


def offer(generator: SizedGenerator) -> dict[str, object]:
    levels, sizes = list(catalog.LEVELS), []
    for size in generator.sizes:
        hardest = levels.index(generator.hardest.get(size, "expert"))
        sizes.append({"size": size, "levels": levels[: hardest + 1]})
    return {"usual": generator.usual, "sizes": sizes}


def limits() -> dict[str, object]:
    most = {name: limit for family in FAMILIES.values() for name, limit in family.limits.items()}
    generators = {name: offer(generator) for name, generator in GENERATORS.items()}
    offers = {"generators": generators, "challengeLevels": catalog.CHALLENGE_LEVELS}
    picture = {
        "bytes": scanning.MOST_PICTURE_BYTES,
        "pixels": scanning.MOST_PIXELS,
        "workingPixels": scanning.WORKING_PIXELS,
        "sizes": [*scanning.SIZES],
    }
    return {"fileBytes": MOST_BYTES, "picture": picture, **most, **offers}


def path_files() -> dict[str, object]:
    """The path's outline, so that the home screen needs no pack, and each chapter's tutorial."""
    outline: dict[str, object] = {}
    files: dict[str, object] = {"path": outline}
    for pack in sorted(BANK.glob("path-*.json")):
        series = pack.stem.removeprefix("path-")
        puzzles = read_pack(BANK, pack.stem)
        lengths = Counter(key.split("/")[0] for key in puzzles)
        codes = {chapter: puzzles[f"{chapter}/1"][1] for chapter in lengths}
        outline[series] = {"cover": next(iter(codes.values())), "chapters": lengths}
        for chapter, code in codes.items():
            files[f"tutorials/{series}-{chapter}"] = tutorial_json(state_of(code))
    return files


if __name__ == "__main__":
    # A build installs no Python package, so it has no wasmtime.
    building.BUILDING_MACHINES = Pool(partial(PlainMachine, "building"))
    (GENERATED / "tutorials").mkdir(parents=True, exist_ok=True)
    entries = [catalog_entry(i, level) for level, ids in catalog.LEVELS.items() for i in ids]
    (GENERATED / "messages.ts").write_text(message_types(), encoding="utf-8")
    files = {"catalog": entries, "textbook": textbook(), "limits": limits(), "guide": guide()}
    files |= {"programs": worked_programs(), "dailies": dailies(), "dates": dates()}
    for name, data in (files | path_files()).items():
        (GENERATED / f"{name}.json").write_text(json.dumps(data), encoding="utf-8")
