import pytest

import py_solver

DOMINOES = 'kind = "tiles"\nboard = """\n###\n###\n"""\n[pieces]\nD = { shape = "##", copies = 3 }'
EDGES = 'kind = "edges"\nrows = 1\ncolumns = 2\n'
QUEENS = 'kind = "queens"\n'


def tiling(board="##", pieces='D = "##"', keys=""):
    return f'kind = "tiles"\n{keys}\nboard = """\n{board}\n"""\n[pieces]\n{pieces}'


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + DOMINOES.replace("\n", "\r\n"),
        DOMINOES.replace("###\n", "    ###  \n").replace('"""\n ', '"""\n\n '),
        DOMINOES.replace("###\n", "\t###\n"),
        DOMINOES.replace('kind = "tiles"', 'title = "Größe"\n\nKind = "Tiles"\nformat = 1'),
        DOMINOES.replace("shape", "Shape").replace("pieces", "PIECES"),
    ],
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(text):
    assert str(py_solver.loads(text)) == str(py_solver.loads(DOMINOES))
    assert py_solver.loads(text).count().solutions == 3


@pytest.mark.parametrize("tile", ['"a b c d"', '"a,b, c;d"', '"abcd"', '["a", "b", "c", "d"]'])
def test_labels_take_any_usual_separator(tile):
    position = py_solver.loads(f'{EDGES}tiles = [{tile}, "e f g b"]')
    assert position.count().solutions == 2


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "'kind' is missing"),
        ("kind = queens", "not valid TOML.*line 1"),
        (QUEENS + "size =\xa08", r"line 2.*size =\\xa08"),
        ("a = " + "[" * 5000, "not valid TOML"),
        ('knd = "queens"', "did you mean 'kind'"),
        ('kind = "chess"', "queens, tiles, edges"),
        (QUEENS + "size = 4\nformat = 2", "format 2"),
        (QUEENS + "size = 4\nplacd = []", "did you mean 'placed'"),
        (QUEENS + "size = 4\nSIZE = 5", "twice"),
        (QUEENS, "need a size"),
        (QUEENS + "size = 0", "size must be at least 1"),
        (QUEENS + "size = true", "whole number"),
        (QUEENS + 'size = "8"', "whole number"),
        (QUEENS + "size = 1000000000", "limit of 1,000"),
        (QUEENS + 'size = 3\nboard = "##\\n##"', "size gives 3, board gives 2"),
        (QUEENS + 'board = "###\\n###"', "square"),
        (QUEENS + 'regions = "AB\\nA"', "row 1 is 1 long"),
        (QUEENS + 'regions = "Aa\\nBB"', "needs 2 regions, and this has 3"),
        (QUEENS + "size = 4\nplaced = [[0, 1]]", "placed move 1"),
        (QUEENS + "size = 4\nplaced = [{ cell = [0, 1] }, { cell = [1] }]", "placed move 2"),
        (QUEENS + "size = 4\nplaced = [{ cel = [0, 1] }]", "did you mean 'cell'"),
        (QUEENS + "#" * (1 << 20), "limit of 1 MB"),
        (tiling(board="#x"), "board has 'x' in row 0"),
        (tiling(board="..."), "board has no cells"),
        (tiling(board="#" * 10_001), "limit of 10,000"),
        (tiling(pieces=""), "pieces is empty"),
        (tiling(pieces='D = "##"\ngaps = true'), "above \\[pieces\\]"),
        (tiling(pieces='D = { shape = "##", copies = -1 }'), "piece 'D': copies must be a whole"),
        (tiling(pieces='D = { shape = "##", copies = 0 }'), "every piece has 0 copies"),
        (tiling(pieces='"\\u001b[2J" = "##"'), "not printable"),
        (tiling(keys='grid = "cube"\nturns = "flip"'), "can't flip"),
        (tiling(keys='placed = [{ piece = "E", cells = [[0, 0]] }]'), "no piece named 'E'"),
        (
            tiling(("#" * 100 + "\n") * 100, "".join(f'P{i} = "###\\n#"\n' for i in range(20))),
            "placements to try is past the limit",
        ),
        (EDGES + 'tiles = ["a b c d", "a b c"]', "tile 2 needs 4 labels"),
        (EDGES + 'tiles = ["a b c d"]', "need 2 tiles, not 1"),
        (EDGES + 'tiles = ["abcd", "abcd"]\nplaced = [{ cell = [0, 0], tile = 3 }]', "no tile 3"),
        ('kind = "edges"\nrows = 99\ncolumns = 99\ntiles = []', "limit of 1,024"),
    ],
    ids=lambda value: value[-30:],
)
def test_bad_input_names_its_cause(text, cause):
    with pytest.raises(py_solver.PuzzleError, match=cause):
        py_solver.loads(text, form=None if ' = "' in text else "toml")


def test_other_encodings_are_named(tmp_path):
    (tmp_path / "puzzle.toml").write_text(DOMINOES, encoding="utf-16")
    with pytest.raises(py_solver.PuzzleError, match="UTF-8"):
        py_solver.load(tmp_path / "puzzle.toml")
