import errno
import os

import pytest

from gemyahoo.rules.triple import TRIPLE
from gemyahoo.storage.json_file import FileError
from tests.rules.games import played
from tests.storage.faults import fail, intercepted
from tests.systems import make_link


def file_at(path, content=b"as it was"):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content)
    return path


def test_files_of_one_name_are_all_kept_and_each_goes_back_to_its_place(folder, launch):
    files = [file_at(place / "A.YAH", place.name.encode()) for place in (folder.games, folder.unfinished)]
    trashed = [folder.trash.put(file) for file in files]
    assert [path.name for path in trashed] == ["A.YAH", "A-2.YAH"] and not any(map(os.path.exists, files))
    trash = launch().trash
    assert [trash.origin(path) for path in trashed] == files
    file_at(files[0], b"newer")
    assert [trash.give_back(path) for path in trashed] == [folder.games / "A-2.YAH", files[1]]
    assert [path.read_bytes() for path in sorted(folder.games.iterdir())] == [b"games", b"newer"]
    assert trash.files() == []


def test_a_file_from_outside_comes_back_to_games(folder, tmp_path):
    trashed = folder.trash.put(file := file_at(tmp_path / "mail" / "A.YAH"))
    assert folder.trash.origin(trashed) == file
    assert folder.trash.give_back(trashed) == folder.games / "A.YAH"


def test_emptying_leaves_what_a_link_leads_to(folder, tmp_path):
    make_link(link := tmp_path / "LINK.YAH", file := file_at(tmp_path / "A.YAH"))
    folder.trash.put(link)
    folder.trash.empty()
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
