import argparse

import pytest

import build


def test_only_a_node_that_vite_runs_on_will_do():
    assert all(map(build.node_will_do, ["v20.19.0\n", "v22.12.0", "v24.0.1"]))
    assert not any(map(build.node_will_do, ["", "v18.20.4", "v20.18.3", "v21.7.3", "v22.11.0"]))


def test_an_install_counts_only_while_it_works(tmp_path):
    lock, installs = tmp_path / "lock", []
    lock.write_text("one package")

    def install(*, works):
        build.install_once(lock, tmp_path, lambda: installs.append(works), lambda: works)

    for _ in range(2):
        with pytest.raises(SystemExit):
            install(works=False)
        install(works=True)
        install(works=True)
    assert installs == [False, True, False, True]


def test_the_address_of_the_site_is_that_of_a_folder():
    for ending in ("", "/", "/index.html"):
        assert build.site_url(f"https://example.org/games{ending}") == "https://example.org/games/"
    for wrong in ("", "example.org", "https://", "ftp://example.org", "https://example.org/#/"):
        with pytest.raises(argparse.ArgumentTypeError, match="such as"):
            build.site_url(wrong)
