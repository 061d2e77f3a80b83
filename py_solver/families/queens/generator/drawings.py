"""Small drawings for motifs. '/' ends a row, and each patch of one symbol is a region."""

ISLANDS = (
    "###",
    "####",
    "##/#.",
    "##/##",
    "###/.#.",
    "###/#..",
    "##./.##",
    ".#./###/.#.",
    "#.#/###",
)

LETTERS = {
    "A": "###/#.#/###/#.#/#.#",
    "C": "###/#../#../#../###",
    "E": "###/#../###/#../###",
    "F": "###/#../###/#../#..",
    "H": "#.#/#.#/###/#.#/#.#",
    "I": "###/.#./.#./.#./###",
    "J": "..#/..#/..#/#.#/###",
    "L": "#../#../#../#../###",
    "O": "###/#.#/#.#/#.#/###",
    "P": "###/#.#/###/#../#..",
    "S": "###/#../###/..#/###",
    "T": "###/.#./.#./.#./.#.",
    "U": "#.#/#.#/#.#/#.#/###",
    "Y": "#.#/#.#/###/.#./.#.",
}

# Chosen, because two letters at random can spell something rude.
WORDS = (
    *("AT", "CO", "EH", "FA", "HA", "HI", "IF", "IT", "JA"),
    *("LA", "OF", "OH", "PI", "SO", "TO", "UP", "US", "YO"),
)

PICTURES = {
    "arrow": "...a.../..aaa../.aaaaa./aaaaaaa/..bbb../..bbb../..bbb..",
    "boat": "...b.../..abb../.aabbb./aaabbbb/...b.../ccccccc/.ccccc.",
    "candle": "..a../.aaa./..a../.bbb./.bbb./.bbb./ccccc",
    "castle": "a.a.b.b/aaa.bbb/aaacbbb/.ccccc./.ccdcc./.ccdcc.",
    "crown": "a..a..a/a.aaa.a/aaaaaaa/aaaaaaa/bbbbbbb",
    "duck": ".aaa.../baaa.../..aa..c/.cccccc/.ccddcc/..cccc.",
    "face": ".aa.bb./.aa.bb./......./c.....c/cc...cc/.ccccc.",
    "fish": "..aaa..b/.aaaa.bb/aacaaabb/.aaaa.bb/..aaa..b",
    "ghost": "..aaa../.aaaaa./aabacaa/aabacaa/aaaaaaa/aaaaaaa/a.a.a.a",
    "glass": "aaaaa/abbba/abbba/aaaaa/..c../..c../.ccc.",
    "heart": ".aa.aa./aaaaaaa/aaaaaaa/.aaaaa./..aaa../...a...",
    "hourglass": "aaaaaaa/.bbbbb./..bbb../...b.../..ccc../.ccccc./ddddddd",
    "house": "...a.../..aaa../.aaaaa./aaaaaaa/.bbbbb./.bbcbb./.bbcbb.",
    "lock": ".aaaaa./.a...a./.a...a./bbbbbbb/bbbcbbb/bbbcbbb/bbbbbbb",
    "moon": "..aaa../.aaa.../aaa..b./aaa.bbb/aaa..b./.aaa.../..aaa..",
    "mushroom": "..aaa../.aaaaa./aaaaaaa/aaaaaaa/..bbb../..bbb../..bbb..",
    "note": "..aaaaa/..aaaaa/..b...c/..b...c/bbb.ccc/bbb.ccc",
    "snail": "......b/aaaaa.b/accca.b/acaca.b/acaaabb/bbbbbbb",
    "tree": "...a.../..aaa../.aaaaa./..bbb../.bbbbb./bbbbbbb/...c...",
    "umbrella": "..aaa../.aaaaa./aaaaaaa/...b.../...b.../.b.b.../.bbb...",
}
