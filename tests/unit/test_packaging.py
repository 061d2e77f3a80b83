import subprocess
import sys

import build


def test_an_installed_wheel_works_outside_the_checkout(tmp_path):
    install = [sys.executable, "-m", "pip", "install", "--no-deps", "--no-build-isolation"]
    subprocess.run([*install, "--target", tmp_path, build.ROOT], check=True, capture_output=True)
    done = subprocess.run(
        [tmp_path / "bin" / "py-solver", "count", "nauck"],
        cwd=tmp_path,
        env={"PYTHONPATH": str(tmp_path)},
        capture_output=True,
        text=True,
    )
    assert done.stdout == "2 solutions.\n"
    assert (tmp_path / "py_solver" / "py.typed").exists()
