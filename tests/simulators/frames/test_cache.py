import os

from simulators.frames.cache import Cache


def jpeg(size=100):
    return b"\xff\xd8" + bytes(size - 4) + b"\xff\xd9"


def test_the_frames_used_last_are_kept_within_the_limit(tmp_path):
    cache = Cache(tmp_path, limit_bytes=350)
    for age, key in enumerate(("aa1", "bb2", "cc3")):
        cache.put(key, jpeg())
        os.utime(next(tmp_path.rglob(f"{key}.jpg")), (age, age))
    assert cache.get("aa1") == jpeg()
    cache.put("dd4", jpeg())
    assert sorted(path.stem for path in tmp_path.rglob("*.jpg")) == ["aa1", "cc3", "dd4"]


def test_a_file_that_was_cut_off_is_a_miss(tmp_path):
    cache = Cache(tmp_path)
    cache.put("aa1", jpeg())
    next(tmp_path.rglob("*.jpg")).write_bytes(jpeg()[:50])
    assert cache.get("aa1") is None


def test_a_folder_that_cannot_be_written_costs_only_a_warning(tmp_path, caplog):
    (tmp_path / "file").touch()
    cache = Cache(tmp_path / "file")
    cache.put("aa1", jpeg())
    assert cache.get("aa1") is None
    assert "could not be cached" in caplog.text
