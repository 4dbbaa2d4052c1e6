import pytest

from tools.cases.prepared import Prepared, discard_orphans


@pytest.fixture
def film(tmp_path):
    (tmp_path / "films").mkdir()
    (path := tmp_path / "films" / "abc").write_bytes(b"film")
    return path


def kept_files(film):
    return list((film.parent.parent / "prepared").glob("*/*"))


def test_it_is_made_again_only_when_its_inputs_change_or_it_is_damaged(film):
    def got(inputs, made):
        return Prepared(film, "view", inputs).get(lambda: {"part": made}, "part")["part"]

    assert [got(1, b"first"), got(1, b"unused"), got(2, b"second")] == [b"first", b"first", b"second"]
    [file] = kept_files(film)
    file.write_bytes(file.read_bytes().replace(b"second", b"sec0nd"))
    assert got(2, b"third") == b"third"


def test_nothing_outlives_a_film_that_is_deleted_while_it_is_worked_on(film):
    Prepared(film, "view", ()).get(lambda: film.unlink() or {"part": b"pixels"}, "part")
    assert kept_files(film) == []


def test_what_a_killed_process_left_is_neither_served_nor_kept(film):
    prepared = Prepared(film, "view", ())
    prepared.get(lambda: {"part": b"pixels"}, "part")
    discard_orphans(film.parent)
    assert prepared.find("part")
    film.unlink()
    assert prepared.find("part") is None
    discard_orphans(film.parent)
    assert kept_files(film) == []
