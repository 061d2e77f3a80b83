#!/usr/bin/env python3
"""Sets up, builds, serves and tests Promising. It needs Python 3.11+ and Node 20.19+ or 22.12+.

python build.py                write the site to dist/
python build.py serve          build, then serve on this machine
python build.py test           build, and run every check
python build.py test --quick   build, and run the checks that fit in a minute
python build.py bench          build, then measure the solver beside its peers
python build.py bank           make the puzzles that static/bank/ lacks

Add --site-url https://example.org/games/ for link previews and a sitemap.
"""

import argparse
import contextlib
import hashlib
import io
import os
import re
import shutil
import subprocess
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import urlsplit

ROOT = Path(__file__).resolve().parent
WEB, DIST, VENV = ROOT / "web", ROOT / "dist", ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
BROWSERS = (
    *("chromium-headless-shell", "chromium", "chromium-browser"),
    *("google-chrome", "google-chrome-stable", "microsoft-edge"),
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "C:/Program Files/Google/Chrome/Application/chrome.exe",
)
QUICK_TESTS = (
    *("README.md", "docs", "tests/unit", "tests/e2e/test_smoke.py"),
    "tests/property/test_kernel.py",
    "tests/property/test_against_brute_force.py",
    "--ignore=tests/unit/test_cli.py",
    "--deselect=tests/unit/test_library.py::test_hints_alone",
)


def execute(*words: object, cwd: Path, quiet: bool) -> "subprocess.CompletedProcess[bytes]":
    program, *arguments = map(str, words)
    command = [shutil.which(program) or program, *arguments]
    paths = os.pathsep.join(map(str, (ROOT, ROOT / "tests")))
    environment = {**os.environ, "PYTHONPATH": paths, "DEBIAN_FRONTEND": "noninteractive"}
    return subprocess.run(command, cwd=cwd, env=environment, capture_output=quiet, check=False)


def attempt(*words: object, cwd: Path = ROOT, quiet: bool = False) -> bool:
    return execute(*words, cwd=cwd, quiet=quiet).returncode == 0


def run(*words: object, cwd: Path = ROOT) -> None:
    if not attempt(*words, cwd=cwd):
        sys.exit(f"build.py: this step failed: {' '.join(map(str, words))}")


def check_prerequisites() -> None:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("build.py needs Python 3.11 or newer: https://www.python.org/downloads/")
    version = b""
    if shutil.which("node") and shutil.which("npm"):
        version = execute("node", "--version", cwd=ROOT, quiet=True).stdout
    if not node_will_do(version.decode()):
        sys.exit("build.py needs Node 20.19+ or 22.12+, with npm: https://nodejs.org/")


def node_will_do(version: str) -> bool:
    """These are Vite's floors. Below them npm leaves out its bundler, and still reports success."""
    numbers = tuple(map(int, re.findall(r"\d+", version)[:2]))
    return (20, 19) <= numbers < (21, 0) or numbers >= (22, 12)


def install_once(
    lock: Path, folder: Path, install: Callable[[], None], works: Callable[[], bool] = lambda: True
) -> None:
    """Install again only when the lock file has changed, or what was installed doesn't work."""
    stamp, digest = folder / f".{lock.name}.sha256", hashlib.sha256(lock.read_bytes()).hexdigest()
    if stamp.exists() and stamp.read_text() == digest and works():
        return
    print(f"Installing what {lock.name} lists", flush=True)
    stamp.unlink(missing_ok=True)
    install()
    if not works():
        sys.exit(f"build.py installed what {lock.name} lists, but it doesn't start: see above")
    stamp.write_text(digest)


def install_python_tools(lock: Path = ROOT / "requirements-dev.txt") -> None:
    def install() -> None:
        has_pip = PYTHON.exists() and attempt(PYTHON, "-m", "pip", "--version", quiet=True)
        if not has_pip and not attempt(sys.executable, "-m", "venv", VENV, quiet=True):
            sys.exit("build.py needs Python's venv module (Debian: apt install python3-venv)")
        run(PYTHON, "-m", "pip", "install", "-q", "--disable-pip-version-check", "-r", lock)

    install_once(lock, VENV, install)


def machine_browser() -> str | None:
    return next(filter(None, map(shutil.which, BROWSERS)), None)


def is_debian_root() -> bool:
    return bool(shutil.which("apt-get")) and os.geteuid() == 0


def install_debian(*packages: str) -> bool:
    install = "apt-get", "install", "-qq", "-y", "--no-install-recommends"
    return is_debian_root() and attempt("apt-get", "update", "-qq") and attempt(*install, *packages)


def install_browser() -> None:
    if machine_browser():
        return
    print("Installing a browser", flush=True)
    playwright = (PYTHON, "-m", "playwright", "install")
    # Without its system libraries, Playwright's browser downloads but can't start.
    if attempt(*playwright, "--only-shell", "chromium", quiet=True) and (
        not is_debian_root() or attempt(*playwright, "--with-deps", "--only-shell", "chromium")
    ):
        return
    if not install_debian("chromium-headless-shell", "fonts-dejavu"):
        sys.exit("build.py needs Chromium or Chrome, and couldn't download one: please install it")


def install_other_browsers() -> None:
    """Each one's test is skipped where it can't be had."""
    if not (shutil.which("firefox") or shutil.which("firefox-esr")):
        install_debian("firefox-esr")
    if not (shutil.which("WebKitWebDriver") and shutil.which("Xvfb")):
        install_debian("webkit2gtk-driver", "xvfb")


def install_test_tools(quick: bool) -> None:
    install_python_tools()
    install_browser()
    if not quick:
        install_other_browsers()


def install_bench_tools() -> None:
    install_python_tools()
    install_browser()
    install_python_tools(ROOT / "requirements-bench.txt")


def prepare_sources() -> None:
    """Provide what the page's code imports: its packages, and what it takes from Python."""
    npm_ci = partial(run, "npm", "ci", "--no-audit", "--no-fund", cwd=WEB)
    vite_starts = partial(attempt, "node", "--input-type=module", "-e", "import 'vite'", cwd=WEB)
    install_once(WEB / "package-lock.json", WEB / "node_modules", npm_ci, vite_starts)
    run(sys.executable, WEB / "scripts" / "export.py")


def bundle() -> None:
    run("node", WEB / "scripts" / "pack.mjs")
    run("npx", "tsc", "--noEmit", cwd=WEB)  # here, so that a missing message fails the build
    run("npx", "vite", "build", "--logLevel", "warn", cwd=WEB)
    print("Built the site in dist/", flush=True)


def build() -> None:
    prepare_sources()
    bundle()


class SiteHandler(SimpleHTTPRequestHandler):
    # Some systems map these to the wrong type, and a browser then refuses to run them.
    extensions_map = {  # noqa: RUF012
        ".js": "text/javascript",
        ".mjs": "text/javascript",
        ".wasm": "application/wasm",
    }

    def log_message(self, format: str, *args: object) -> None:
        pass


def serve(port: int) -> None:
    try:
        server = ThreadingHTTPServer(("127.0.0.1", port), partial(SiteHandler, directory=DIST))
    except (OSError, OverflowError) as error:
        sys.exit(f"build.py can't serve on port {port} ({error}): choose another with --port")
    print(f"Promising is at http://127.0.0.1:{server.server_port}/ (Ctrl-C stops it)", flush=True)
    with server, contextlib.suppress(KeyboardInterrupt):
        server.serve_forever()


def check(*words: object, name: str, cwd: Path = ROOT) -> bool:
    """Other steps are printing too, so the output is shown in one piece, and only on failure."""
    done = execute(*words, cwd=cwd, quiet=True)
    output = (done.stdout + done.stderr).decode(errors="replace")
    print(f"{name} failed:\n{output}" if done.returncode else f"{name} passed", flush=True)
    return done.returncode == 0


def test(quick: bool) -> None:
    """The checks that need no built site run in the background, beside the build and pytest."""
    tool, npx = partial(check, PYTHON, "-m"), partial(check, "npx", cwd=WEB)
    checks = {
        "ruff": partial(tool, "ruff", "check"),
        "ruff format": partial(tool, "ruff", "format", "--check"),
        "imports": partial(check, PYTHON.with_name("lint-imports"), "--no-cache", "--no-logo"),
        "mypy": partial(tool, "mypy"),
        "biome": partial(npx, "biome", "ci", "--config-path=.", ".", "../tests"),
        # Vitest's own limit of five seconds would fail sound tests on a busy machine.
        "vitest": partial(npx, "vitest", "run", "--testTimeout=120000"),
    }
    with ThreadPoolExecutor(max_workers=1) as background:
        tools = background.submit(install_test_tools, quick)
        prepare_sources()
        started = {name: background.submit(one, name=name) for name, one in checks.items()}
        bundle()
        tools.result()
        # A browser test often waits for a frame, so one process more keeps the cores busy.
        processes = min((os.cpu_count() or 1) + 1, 4)
        pytest_passed = attempt(
            *(PYTHON, "-m", "pytest", "-rfEs", "--dist=worksteal", f"--numprocesses={processes}"),
            *(QUICK_TESTS if quick else ()),
        )
    results = {name: done.result() for name, done in started.items()} | {"pytest": pytest_passed}
    if failed := [name for name, passed in results.items() if not passed]:
        sys.exit(f"Failed: {', '.join(failed)}")
    print(f"Passed: {', '.join(results)}{' (only its quick tests)' if quick else ''}")


def bench(names: list[str]) -> None:
    with ThreadPoolExecutor() as background:
        tools = background.submit(install_bench_tools)
        build()
        tools.result()
    run(PYTHON, ROOT / "tests" / "benchmarks" / "run.py", *names)


def bank(names: list[str]) -> None:
    install_python_tools()
    run(PYTHON, "-m", "py_solver.bank", ROOT / "static" / "bank", *names)


def site_url(address: str) -> str:
    """With its last slash, so that a path can follow."""
    if (
        not re.fullmatch(r"https?://[^\s/?#@]+(/[^\s?#]*)?", address)
        or not urlsplit(address).hostname
    ):
        raise argparse.ArgumentTypeError(
            f"{address!r} is not the address of a folder, such as https://example.org/games/"
        )
    return address.removesuffix("/index.html").rstrip("/") + "/"


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("command", nargs="?", choices=["serve", "test", "bench", "bank"])
    parser.add_argument("names", nargs="*", help="for bench or bank: which ones (default: all)")
    parser.add_argument("--port", type=int, default=8000, help="for serve (default: 8000)")
    parser.add_argument("--quick", action="store_true", help="for test: leave out the slow tests")
    parser.add_argument("--site-url", type=site_url, help="where the site will be published")
    arguments = parser.parse_args()
    os.environ["PROMISING_SITE_URL"] = arguments.site_url or ""  # for web/vite.config.ts
    if arguments.names and arguments.command not in ("bench", "bank"):
        parser.error("only bench and bank take further words")
    if arguments.quick and arguments.command != "test":
        parser.error("only test takes --quick")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # the tools print marks that a code page may lack
    check_prerequisites()
    if arguments.command == "test":
        test(arguments.quick)
    elif arguments.command == "bench":
        bench(arguments.names)
    elif arguments.command == "bank":
        bank(arguments.names)
    else:
        build()
        if arguments.command == "serve":
            serve(arguments.port)


if __name__ == "__main__":
    main()
