"""Runs inside Pyodide, so that the bytecode matches: makes the two zips that the page loads.

Most of a stock boot is spent compiling the standard library. So the modules that the solver
imports are shipped as bytecode, the others as source, and those no page needs are left out.
"""

import ast
import importlib
import marshal
import sys
import zipfile
from importlib.util import MAGIC_NUMBER
from pathlib import Path

LEFT_OUT = (
    *("_pydecimal", "_pyio", "_pyrepl", "compression/zstd", "ctypes", "dbm", "doctest", "email"),
    *("argparse", "encodings", "logging/config", "logging/handlers", "plistlib", "socketserver"),
    *("ftplib", "http", "imaplib", "ipaddress", "mailbox", "multiprocessing", "optparse", "pdb"),
    *("pickletools", "poplib", "pydoc", "pydoc_data", "smtplib", "sqlite3", "tarfile", "unittest"),
    *("wsgiref", "xml", "xmlrpc"),
)
ENCODINGS = ("ascii", "cp437", "latin_1", "utf_8_sig", "utf_16_le")  # beside those loaded at boot
NOT_FOR_THE_PAGE = (
    *("cli/*.py", "__main__.py", "engine/translate*.py", "bank/*.py", "bank.py"),
    *("py_solver/cover.py", "py_solver/sources.py"),
)
PUBLIC_NAMES = "py_solver/__init__.py"  # packed empty, since it imports the whole library
TRANSLATED = "py_solver/engine/translated.py"
_UNCHECKED_HASH = (1).to_bytes(4, "little") + bytes(8)  # PEP 552: never compared with the source


def bytecode(name: str, source: ast.Module | bytes | str, *, docstrings: bool = True) -> bytes:
    code = compile(source, name, "exec", optimize=0 if docstrings else 2)
    return MAGIC_NUMBER + _UNCHECKED_HASH + marshal.dumps(code)


def without_signatures(source: bytes) -> ast.Module:
    """Functions' annotations are a ninth of the bytecode, and the solver reads only classes'."""
    tree = ast.parse(source)
    for node in ast.walk(tree):
        if isinstance(node, ast.arg):
            node.annotation = None
        elif isinstance(node, ast.FunctionDef):
            node.returns = None
    return tree


def translated_kernel(root: Path) -> str:
    """The source of a module that holds it, since translating would take a tenth of the boot."""
    sys.dont_write_bytecode = True
    sys.path.insert(0, str(root))
    translate = importlib.import_module("py_solver.engine.translate").translate_program
    names = importlib.import_module("py_solver.engine.programs").MODULES
    programs = {name: translate(name) for name in names}
    return f"from .wasm import Field, Translation\nPROGRAMS = {programs!r}"


def write_zip(path: str, files: dict[str, bytes]) -> None:
    with zipfile.ZipFile(path, "w") as archive:
        for name, data in sorted(files.items()):
            # A bare ZipInfo has a fixed date, so the same source gives the same bytes.
            archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED, 9)


def pack_solver(root: Path) -> None:
    files = {}
    for path in root.glob("py_solver/**/*.py"):
        if not any(map(path.match, NOT_FOR_THE_PAGE)):
            name = path.relative_to(root).as_posix()
            files[name + "c"] = bytecode(name, without_signatures(path.read_bytes()))
    files[PUBLIC_NAMES + "c"] = bytecode(PUBLIC_NAMES, "")
    files[TRANSLATED + "c"] = bytecode(TRANSLATED, translated_kernel(root))
    for path in root.glob("py_solver/**/*.toml"):
        files[path.relative_to(root).as_posix()] = path.read_bytes()
    write_zip("/solver.zip", files)


def pack_stdlib(root: Path) -> None:
    services = (f"py_solver.page.{path.stem}" for path in root.glob("py_solver/page/*service.py"))
    for name in (*services, *(f"encodings.{encoding}" for encoding in ENCODINGS)):
        importlib.import_module(name)
    stock = next(entry for entry in sys.path if entry.startswith("/lib/") and ".zip" in entry)
    loaded = {getattr(module, "__file__", None) for module in sys.modules.values()}
    files = {}
    with zipfile.ZipFile(stock) as archive:
        for name in archive.namelist():
            if f"{stock}/{name}" in loaded:
                files[name + "c"] = bytecode(name, archive.read(name), docstrings=False)
            elif not name.startswith(tuple(f"{m}{end}" for m in LEFT_OUT for end in "./")):
                files[name] = archive.read(name)
    write_zip("/stdlib.zip", files)


if __name__ == "__main__":
    pack_solver(Path("/project"))
    pack_stdlib(Path("/project"))
