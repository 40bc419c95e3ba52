import os
import resource
import stat
from contextlib import contextmanager

import pytest

from tickwise.files import replace_file


@contextmanager
def room_for(size):
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


@pytest.fixture
def old(tmp_path):
    path = tmp_path / "old"
    path.write_text("the old text")
    path.chmod(0o751)
    return path


@pytest.mark.parametrize("link", [os.symlink, os.link])
@pytest.mark.parametrize("text", ["new", "a much longer new text"])
def test_links_and_the_mode_stay(old, link, text):
    other = old.with_name("other")
    link(old, other)
    replace_file(other, text)
    assert (old.read_text(), stat.S_IMODE(old.stat().st_mode)) == (text, 0o751)
    assert other.samefile(old)
    assert set(old.parent.iterdir()) == {old, other}


@pytest.mark.parametrize("links", [0, 1])
def test_a_failed_write_changes_nothing(old, links):
    if links:
        os.link(old, old.with_name("other"))
    with pytest.raises(OSError, match="old"), room_for(20):
        replace_file(old, "x" * 100)
    assert old.read_text() == "the old text"
    assert len(list(old.parent.iterdir())) == 1 + links


def test_a_new_file_has_the_usual_mode_and_may_have_the_longest_name(tmp_path):
    (tmp_path / "usual").touch()
    replace_file(tmp_path / ("n" * 255), b"\xff")
    assert (tmp_path / ("n" * 255)).stat().st_mode == (tmp_path / "usual").stat().st_mode


def test_a_pipe_is_written_to(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    with open(os.open(tmp_path / "pipe", os.O_RDONLY | os.O_NONBLOCK)) as reader:
        replace_file(tmp_path / "pipe", "text")
        assert reader.read() == "text"
