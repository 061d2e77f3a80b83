import nbformat
from nbclient import NotebookClient

import build


def shown(notebook):
    outputs = (output for cell in notebook.cells for output in cell.get("outputs", ()))
    return [output.get("data") or output["text"] for output in outputs]


def test_the_notebook_runs_and_shows_what_it_has_saved(monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(build.ROOT))
    notebook = nbformat.read(build.ROOT / "docs" / "backtracking.ipynb", as_version=4)
    saved = shown(notebook)
    assert shown(NotebookClient(notebook, startup_timeout=300).execute()) == saved
    assert saved[0]["image/svg+xml"].count("<g ") == 61
