import pytest

from solver.errors import InputError
from solver.site.folder import RECEIPT, write_site


def listing(folder):
    return {path.relative_to(folder).as_posix() for path in folder.rglob("*")} - {RECEIPT, ".nojekyll"}


def test_a_rebuild_removes_its_own_old_files_and_no_others(tmp_path):
    write_site({"index.html": b"old", "old/deep/file.js": b""}, tmp_path)
    (tmp_path / "CNAME").write_text("mine")
    write_site({"index.html": b"new"}, tmp_path)
    assert listing(tmp_path) == {"index.html", "CNAME"}
    assert (tmp_path / "index.html").read_text() == "new"


def test_a_folder_of_other_files_is_refused_untouched(cli, tmp_path):
    (tmp_path / "index.html").write_text("mine")
    code, _, error = cli("site", "--out", tmp_path)
    assert code == 2
    assert "holds other files" in error
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]


@pytest.mark.parametrize("target", ["file", "file/site"])
def test_a_file_in_the_way_gets_a_message(tmp_path, target):
    (tmp_path / "file").touch()
    with pytest.raises(InputError, match="Cannot write the site"):
        write_site({}, tmp_path / target)


def test_an_edited_receipt_cannot_reach_outside_the_folder(tmp_path):
    (tmp_path / "precious").touch()
    write_site({}, tmp_path / "site")
    (tmp_path / "site" / RECEIPT).write_text(f"../precious\n{tmp_path / 'precious'}\n")
    write_site({}, tmp_path / "site")
    assert (tmp_path / "precious").exists()
