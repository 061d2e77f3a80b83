"""Runs inside Pyodide, so that the bytecode matches: makes the two zips that the page loads.

Most of a stock boot is spent compiling the standard library. So the modules that the solver
imports are shipped as bytecode, the others as source, and those no page needs are left out.
"""

import importlib
import marshal
import sys
import zipfile
from importlib.util import MAGIC_NUMBER
from pathlib import Path

LEFT_OUT = (
    *("_pydecimal", "_pyio", "_pyrepl", "compression/zstd", "ctypes", "dbm", "doctest", "email"),
    *("ftplib", "http", "imaplib", "ipaddress", "mailbox", "multiprocessing", "optparse", "pdb"),
    *("pickletools", "poplib", "pydoc", "pydoc_data", "smtplib", "sqlite3", "tarfile", "unittest"),
    *("wsgiref", "xml", "xmlrpc"),
)
TRANSLATED_AT_RUN_TIME = "py_solver/engine/kernel/*.py"
_UNCHECKED_HASH = (1).to_bytes(4, "little") + bytes(8)  # PEP 552: never compared with the source


def bytecode(name: str, source: bytes) -> bytes:
    return MAGIC_NUMBER + _UNCHECKED_HASH + marshal.dumps(compile(source, name, "exec"))


def write_zip(path: str, files: dict[str, bytes]) -> None:
    with zipfile.ZipFile(path, "w") as archive:
        for name, data in sorted(files.items()):
            # A bare ZipInfo has a fixed date, so the same source gives the same bytes.
            archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED, 9)


def pack_solver(root: Path) -> None:
    files = {}
    for path in root.glob("py_solver/**/*.py"):
        name = path.relative_to(root).as_posix()
        files[name + "c"] = bytecode(name, path.read_bytes())
    for path in [*root.glob("py_solver/**/*.toml"), *root.glob(TRANSLATED_AT_RUN_TIME)]:
        files[path.relative_to(root).as_posix()] = path.read_bytes()
    write_zip("/solver.zip", files)


def pack_stdlib() -> None:
    sys.path.insert(0, "/solver.zip")
    importlib.import_module("py_solver.service")
    stock = next(entry for entry in sys.path if entry.startswith("/lib/") and ".zip" in entry)
    loaded = {getattr(module, "__file__", None) for module in sys.modules.values()}
    files = {}
    with zipfile.ZipFile(stock) as archive:
        for name in archive.namelist():
            if f"{stock}/{name}" in loaded:
                files[name + "c"] = bytecode(name, archive.read(name))
            elif not name.startswith(tuple(f"{m}{end}" for m in LEFT_OUT for end in "./")):
                files[name] = archive.read(name)
    write_zip("/stdlib.zip", files)


if __name__ == "__main__":
    pack_solver(Path("/project"))
    pack_stdlib()
