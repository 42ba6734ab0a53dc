"""The parts of the generator that need no source archive."""

import io
import tarfile
from hashlib import sha256

import pytest

from wordlists.make import archives
from wordlists.make.glosses import shorten
from wordlists.make.wordnet import parse_wordnet


@pytest.fixture
def tarball(tmp_path, monkeypatch):
    """A small npm package, already in the cache."""
    monkeypatch.setattr(archives, "CACHE", tmp_path)
    path = tmp_path / "tiny-1.0.0.tgz"
    member = tarfile.TarInfo("package/words.txt")
    member.size = 5
    with tarfile.open(path, "w:gz") as tar:
        tar.addfile(member, io.BytesIO(b"crane"))
    yield archives.Archive("tiny@1.0.0", path.name, sha256(path.read_bytes()).hexdigest())
    archives.fetch.cache_clear()


def test_data_is_read_out_of_a_cached_archive(tarball):
    assert tarball.text("words.txt") == "crane"


def test_an_archive_with_another_hash_is_refused(tarball):
    with pytest.raises(archives.SourceError, match="pinned SHA-256"):
        tarball._replace(sha256="0" * 64).read("words.txt")


def test_wordnet_tells_names_from_common_senses():
    data = (
        "  1 licence text\n"
        "00000001 18 n 02 Crane 0 Hart_Crane 0 001 @i 00000009 n 0000 | a poet  \n"
        "00000002 05 n 01 crane 0 000 | a wading bird  \n"
    )
    wordnet = parse_wordnet("crane%1:05:00:: 00000002 2 3\ncrane%1:18:00:: 00000001 1 0\n", [data])
    [bird] = wordnet.common_senses("crane")
    assert (bird.synset.gloss, bird.number, bird.tags) == ("a wading bird", 2, 3)
    assert wordnet.senses["crane"][0].synset.targets("@i") == [("n", "00000009")]


@pytest.mark.parametrize(
    ("gloss", "expected"),
    [
        ('a young dog; "the puppy barked"', "a young dog"),
        ("(nautical) a bed; a bunk; a place to sleep on a ship", "a bed; a bunk"),
        ("used of hair; thick and untidy", "thick and untidy"),
        ("a box (usually wood; often big) for shipping", "a box for shipping"),
        ("a large wading bird that lives in marshes", "a large wading bird"),
        ("a cover for the pointed end of a ceremonial sword", "a cover for the pointed end…"),
    ],
)
def test_glosses_are_shortened_at_a_natural_place(gloss, expected):
    assert shorten(gloss, 32) == expected
