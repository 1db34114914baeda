import errno
import itertools
import json
import os

import pytest

from gemyahoo.rules.triple import TRIPLE
from gemyahoo.storage.disk.json_file import FileError
from tests.rules.games import played
from tests.storage.faults import fail, full_disk, intercepted, killed_at, needs_fork
from tests.systems import make_link, unix_only


def file_at(path, content=b"as it was"):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content)
    return path


def origins(folder, trashed):
    noted = {
        each["name"]: each["from"] for each in json.loads((folder.path / "TRASH.DAT").read_bytes())["files"]
    }
    return [folder.path / noted[path.name] for path in trashed]


def test_files_of_one_name_are_all_kept_and_each_goes_back_to_its_place(folder, launch):
    files = [file_at(place / "A.YAH", place.name.encode()) for place in (folder.games, folder.unfinished)]
    trashed = [folder.trash.put(file) for file in files]
    assert [path.name for path in trashed] == ["A.YAH", "A-2.YAH"] and not any(map(os.path.exists, files))
    trash = launch().trash
    assert origins(folder, trashed) == files
    file_at(files[0], b"newer")
    assert list(trash.give_all_back(trashed).values()) == [folder.games / "A-2.YAH", files[1]]
    assert [path.read_bytes() for path in sorted(folder.games.iterdir())] == [b"games", b"newer"]
    assert trash.files() == []


def test_a_file_from_outside_comes_back_to_games(folder, tmp_path):
    trashed = folder.trash.put(file := file_at(tmp_path / "mail" / "A.YAH"))
    assert origins(folder, [trashed]) == [file]
    assert folder.trash.give_all_back([trashed]) == {trashed: folder.games / "A.YAH"}


def test_emptying_leaves_what_a_link_leads_to(folder, tmp_path):
    make_link(link := tmp_path / "LINK.YAH", file := file_at(tmp_path / "A.YAH"))
    folder.trash.put(link)
    folder.trash.empty(folder.trash.files())
    assert folder.trash.files() == [] and file.exists()


def test_a_file_on_another_disk_is_moved_whole_or_not_at_all(folder, tmp_path):
    file = file_at(tmp_path / "A.YAH")

    def other_disk(deletable):
        def refuse(name, arguments):
            if name == "rename" or (name == "unlink" and arguments[0] == file and not deletable):
                fail(errno.EXDEV if name == "rename" else errno.EROFS)

        return intercepted(refuse)

    with other_disk(deletable=False), pytest.raises(FileError, match="read-only"):
        folder.trash.put(file)
    assert folder.trash.files() == [] and file.exists()
    with other_disk(deletable=True):
        assert folder.trash.put(file).read_bytes() == b"as it was" and not file.exists()


def test_a_game_that_is_being_played_stays(folder, launch):
    folder.game(TRIPLE).keep(played(turns=1))
    launch().game(TRIPLE).keep(played(turns=2, number=1))
    for file in (folder.path / "TRIYAHOO.SAV", *folder.unfinished.iterdir()):
        with pytest.raises(FileError, match="being played"):
            folder.trash.put(file)


@unix_only("paths this long")
def test_thousands_go_in_with_one_write_and_come_back_though_their_list_is_over_a_mebibyte(folder, launch):
    deep = folder.games / ("long" * 25)
    files = [file_at(deep / f" {number:0200}.YAH") for number in range(2000)]
    writes = []
    with intercepted(lambda name, arguments: name == "replace" and writes.append(arguments)):
        trashed = folder.trash.put_all(files).values()
    assert len(writes) == 1 and (folder.path / "TRASH.DAT").stat().st_size > 1 << 20
    assert list(launch().trash.give_all_back(trashed).values()) == files == sorted(deep.iterdir())


def test_one_lot_may_hold_a_name_twice_and_a_file_that_has_vanished(folder):
    files = [file_at(place / "A.YAH", place.name.encode()) for place in (folder.games, folder.unfinished)]
    gone, *trashed = folder.trash.put_all([folder.games / "GONE.YAH", *files]).values()
    assert "no such file" in gone.cause and origins(folder, trashed) == files
    assert [path.read_bytes() for path in trashed] == [b"games", b"unfinished"]


def test_a_file_whose_origin_cannot_be_noted_stays(folder):
    file = file_at(folder.unfinished / "A.YAH")
    with full_disk(), pytest.raises(FileError, match="no space"):
        folder.trash.put(file)
    assert file.exists() and folder.trash.files() == []


@needs_fork
def test_no_kill_parts_a_file_from_its_origin(folder):
    file = file_at(folder.unfinished / "A.YAH")
    for step in itertools.count():
        killed = killed_at(step, lambda: folder.trash.put(file))
        folder.trash.give_all_back(folder.trash.files())
        assert list(folder.unfinished.iterdir()) == [file]
        if not killed:
            break


@unix_only("permission bits")
def test_nothing_leaves_or_enters_a_write_protected_folder(folder):
    trashed, file = folder.trash.put(file_at(folder.games / "A.YAH")), file_at(folder.games / "B.YAH")
    folder.games.chmod(0o555)
    outcomes = folder.trash.put_all([file]) | folder.trash.give_all_back([trashed])
    folder.games.chmod(0o755)
    assert [str(error) for error in outcomes.values()] == [f"{folder.games}: is a write-protected folder"] * 2
    assert folder.trash.give_all_back([trashed]) == {trashed: folder.games / "A.YAH"}
