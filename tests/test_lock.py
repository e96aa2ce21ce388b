"""The lock, and `redo` by code."""

import json
import random
from dataclasses import replace
from itertools import combinations
from pathlib import Path

import pytest
import yaml

import printmaze
from printmaze import JobError
from printmaze.building.pipeline import Options
from printmaze.command.build import Build
from printmaze.puzzles import making
from printmaze.puzzles.lock import file
from printmaze.puzzles.lock.file import LockedRun
from printmaze.puzzles.lock.places import Wish, allotted

JOB, LOCK = Path("book.yaml"), Path("book.lock")
FOUR = {"count": 4, "difficulty": 3}
A5 = {"size": "a5"}


def save(job):
    JOB.write_text(yaml.safe_dump(job, sort_keys=False), "utf-8")


def built(**job):
    save(job)
    return printmaze.build(JOB)


def whole(result):
    return [(maze.code, maze.cells, maze.passages, maze.solution, maze.level) for maze in result.mazes]


def mazes(**job):
    return whole(built(**job))


def changed(before, after):
    return [number for number, pair in enumerate(zip(before, after, strict=True), 1) if pair[0] != pair[1]]


@pytest.fixture
def lock(command):
    """Lock a job, and give the mazes that it had just before."""

    def lock(**job):
        before = mazes(**job)
        result = command("lock", JOB)
        assert result.exit_code == 0, result.stderr
        return before

    return lock


def test_locking_changes_no_byte_of_any_kind_of_maze(command):
    JOB.write_bytes((Path(__file__).parent / "released" / "locked.yaml").read_bytes())
    before = printmaze.build(JOB).files[0].read_bytes()
    assert "Wrote book.lock: 14 mazes" in command("lock", JOB).stdout
    first = LOCK.read_bytes()
    assert printmaze.build(JOB).files[0].read_bytes() == before
    command("lock", JOB)
    assert LOCK.read_bytes() == first


def test_a_build_and_check_say_how_many_they_kept(lock, command):
    before = lock(mazes=FOUR)
    assert (
        "book.yaml: kept 4 of 6 mazes from book.lock"
        in command("build", JOB, "--set", "mazes.count=6").stdout
    )
    lines = command("check", JOB, "--codes").stdout.splitlines()
    assert "book.yaml: kept 4 of 4 mazes from book.lock" in lines
    assert [line.split()[1:4] for line in lines if line.endswith("locked")] == [
        [str(number), str(number), maze[0]] for number, maze in enumerate(before, 1)
    ]
    assert before[0][0] not in command("check", JOB).stdout


def test_the_lock_is_json_with_its_format_and_a_maze_to_a_line(lock):
    before = lock(mazes=FOUR)
    assert json.loads(LOCK.read_bytes())["format"] == 1
    lines = LOCK.read_text().splitlines()[2:6]
    assert [json.loads(line.rstrip(","))["code"] for line in lines] == [maze[0] for maze in before]


@pytest.mark.parametrize(
    "keys",
    [FOUR, {"count": 2, "age": 6, "shape": "fish"}, {"count": 2, "age": 7, "trail": "counting"}],
)
def test_another_page_or_style_keeps_every_maze(lock, keys):
    assert mazes(mazes=keys) != mazes(mazes=keys, page=A5)
    before = lock(mazes=keys)
    assert mazes(mazes=keys, page=A5) == before
    assert mazes(mazes=keys, page={"size": "letter"}, style={"walls": "tubes"}) == before


def test_a_locked_maze_is_drawn_in_the_present_style(lock):
    job = {"mazes": FOUR, "style": {"walls": "roads", "start": "cat"}}
    unlocked = built(**job).files[0].read_bytes()
    lock(mazes=FOUR)
    assert built(**job).files[0].read_bytes() == unlocked


def test_what_bent_to_a_small_page_is_kept_on_a_large_one(lock):
    keys = {"count": 2, "age": 18, "grid": "circular"}
    small = {"size": "3x4in"}
    assert any("to fit their place" in note for note in built(mazes=keys, page=small).notes)
    assert lock(mazes=keys, page=small) == mazes(mazes=keys)


@pytest.mark.parametrize("sizes", [("a4", "5x8in"), ("5x8in", "a4")])
def test_a_theme_keeps_its_mazes_whether_or_not_the_page_has_room_for_its_pictures(lock, sizes):
    job = {"theme": "dinosaurs", "mazes": {"count": 3, "age": 5}}
    assert lock(**job, page={"size": sizes[0]}) == mazes(**job, page={"size": sizes[1]})


def test_another_count_keeps_the_mazes_in_order_and_adds_new_ones(lock):
    before = lock(mazes=FOUR)
    assert mazes(mazes=FOUR | {"count": 2}, page=A5) == before[:2]
    more = mazes(mazes=FOUR | {"count": 6}, page=A5)
    assert more[:4] == before
    assert len({maze[0] for maze in more}) == 6


def test_a_longer_ramp_keeps_every_maze_in_order(lock):
    ramp = {"difficulty": {"from": 2, "to": 5}}
    before, after = lock(mazes=ramp | {"count": 5}), mazes(mazes=ramp | {"count": 8})
    assert [maze for maze in after if maze in before] == before


def test_another_order_of_sections_keeps_each_sections_mazes(lock):
    sections = [{"difficulty": 2}, {"difficulty": 4}, {"difficulty": 2, "grid": "hex"}]
    before = lock(mazes={"count": 2}, sections=sections)
    assert (
        mazes(mazes={"count": 2}, sections=sections[::-1], page=A5) == before[4:] + before[2:4] + before[:2]
    )


@pytest.mark.parametrize(
    ("change", "kept"),
    [
        ({"difficulty": 3.5}, 4),
        ({"difficulty": 2.5}, 4),
        ({"difficulty": 3.6}, 0),
        ({"ends": "top-bottom", "shape": "rectangle", "per_page": 2}, 4),
        ({"ends": "center"}, 0),
        ({"grid": "hex"}, 0),
        ({"algorithm": "backtracker"}, 0),
        ({"loops": 1}, 0),
        ({"trail": "counting"}, 0),
    ],
)
def test_a_place_takes_a_maze_with_its_shaping_keys_within_half_a_level(lock, change, kept):
    before, after = lock(mazes=FOUR), built(mazes=FOUR | change)
    assert f"kept {kept} of 4 mazes from book.lock" in after.notes
    assert sum(maze in before for maze in whole(after)) == kept


def test_a_level_cannot_creep_from_lock_to_lock(lock):
    lock(mazes=FOUR)
    lock(mazes=FOUR | {"difficulty": 3.4})
    assert "kept 0 of 4 mazes from book.lock" in built(mazes=FOUR | {"difficulty": 3.8}).notes


def test_another_seed_keeps_none(lock):
    unlocked = mazes(mazes=FOUR, seed=2)
    lock(mazes=FOUR)
    after = built(mazes=FOUR, seed=2)
    assert whole(after) == unlocked
    assert after.notes == ["kept 0 of 4 mazes from book.lock, which has another seed"]


def test_pupils_keep_their_own_mazes(lock):
    keys = {"difficulty": 2}
    ada, ben, other_ada = lock(mazes=keys, roster=["Ada", "Ben", "Ada"])
    cy, *others = mazes(mazes=keys, roster=["Cy", "Ben", "Ada", "Ada"], page=A5)
    assert others == [ben, ada, other_ada]
    assert cy not in others


def test_a_shapes_file_may_change_its_line_ends_but_not_its_picture(lock):
    svg = b'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">\n<path d="M0 0H9L7 9H2Z"/>\n</svg>\n'
    Path("pot.svg").write_bytes(svg)
    keys = {"shape": "pot.svg", "difficulty": 2}
    before = lock(mazes=keys)
    Path("pot.svg").write_bytes(svg.replace(b"\n", b"\r\n"))
    assert mazes(mazes=keys) == before
    Path("pot.svg").write_bytes(svg.replace(b"L7", b"L6"))
    assert "kept 0 of 1 maze from book.lock" in built(mazes=keys).notes


def test_new_mazes_never_repeat_a_locked_one(lock):
    keys = {"size": "2x3", "algorithm": "wilson"}
    before = lock(mazes=keys | {"count": 6})
    after = mazes(mazes=keys | {"count": 12}, page=A5)
    assert after[:6] == before
    assert len({str(maze[2]) for maze in after}) == 12


def test_a_matrix_shares_one_lock_and_its_pages_share_mazes(lock):
    job = {"mazes": {"count": 2}, "matrix": {"mazes.difficulty": [3, 3.3], "page.size": ["a4", "letter"]}}
    before = lock(**job)
    assert before[:2] != before[2:4]
    assert mazes(**job) == before[:2] * 2 + before[4:6] * 2
    assert list(Path().glob("*.lock*")) == [LOCK]


def test_a_matrix_is_not_locked_if_its_first_mazes_do_not_fit_its_other_pages(command):
    save({"mazes": {"age": 18, "grid": "circular"}, "matrix": {"page.size": ["a4", "3x4in"]}})
    result = command("lock", JOB)
    assert result.exit_code == 1
    assert "book-3x4in.pdf would get the mazes of the matrix's first page" in result.stderr
    assert not LOCK.exists()


def test_a_locked_maze_that_no_longer_fits_is_refused_with_remedies_that_work(lock):
    keys, small = {"age": 18, "grid": "circular"}, {"size": "3x4in"}
    before = lock(mazes=keys)
    with pytest.raises(
        JobError, match=r"not fit.*it is locked, so use .*A4 paper, or delete book.lock for new"
    ):
        built(mazes=keys, page=small)
    assert mazes(mazes=keys, page={"size": "a4"}) == before
    LOCK.unlink()
    assert mazes(mazes=keys, page=small) != before


def test_redo_by_number_replaces_a_locked_maze_once(lock):
    first = lock(mazes=FOUR)
    second = lock(mazes=FOUR, redo=[2])
    assert changed(first, second) == [2]
    assert mazes(mazes=FOUR, redo=[2], page=A5) == mazes(mazes=FOUR) == second
    assert mazes(mazes=FOUR | {"count": 1}, redo=[2]) == first[:1]
    third = mazes(mazes=FOUR, redo=[2, 2])
    assert changed(second, third) == [2]
    assert third[1] not in first


def test_a_number_that_the_lock_obeys_does_not_fall_on_another_maze(lock):
    sections = [{"difficulty": 2}, {"difficulty": 4}]
    before = lock(sections=sections, redo=[1])
    assert mazes(sections=sections[::-1], redo=[1]) == before[::-1]


@pytest.mark.parametrize("locked", [False, True])
def test_a_rejected_code_stays_rejected_wherever_its_maze_would_fall(lock, locked):
    sections = [{"difficulty": 2, "count": 2}, {"difficulty": 4, "count": 2}]
    before = (lock if locked else mazes)(sections=sections)
    redo = [{"code": before[1][0].lower()}]
    after = built(sections=sections, redo=redo)
    assert changed(before, whole(after)) == [2]
    assert not any("redo" in note for note in after.notes)
    assert changed(before[2:] + before[:2], mazes(sections=sections[::-1], redo=redo)) == [4]


def test_a_maze_that_was_replaced_stays_out_after_locking_again(lock):
    keys = {"size": "2x3", "algorithm": "wilson", "count": 2}
    first = lock(mazes=keys)
    redo = [1, {"code": first[1][0]}]
    second = lock(mazes=keys, redo=redo)
    after = built(mazes=keys | {"count": 12}, redo=redo)
    assert whole(after)[:2] == second
    assert not any(maze.passages in (first[0][2], first[1][2]) for maze in after.mazes)
    assert after.notes == ["kept 2 of 12 mazes from book.lock"]


def test_a_code_that_matches_nothing_is_noted():
    assert built(mazes=FOUR, redo={"code": "k7qx"}).notes == ["redo: no maze has the code K7QX"]


@pytest.mark.parametrize(
    ("entry", "message"),
    [("K7QX", "written {code: K7QX}"), ({"code": "K7"}, "not a code"), ({"maze": 1}, "by its number, or as")],
)
def test_a_mistaken_entry_of_redo_is_explained(entry, message):
    with pytest.raises(JobError, match=message):
        built(redo=[entry])


def test_of_two_mazes_with_one_code_the_later_gets_a_longer_one(lock, monkeypatch):
    walls = [maze[2] for maze in mazes(mazes=FOUR)]
    real = making.identify

    def alike(content):
        likeness, code = real(content)
        return likeness, "AAAA" + code[4:]

    for module in ("puzzles.making", "building.locking"):
        monkeypatch.setattr(f"printmaze.{module}.identify", alike)
    before = mazes(mazes=FOUR)
    codes = [maze[0] for maze in before]
    assert [maze[2] for maze in before] == walls
    assert codes[0] == "AAAA"
    assert len(set(codes)) == 4
    assert changed(before, mazes(mazes=FOUR, redo={"code": "AAAA"})) == [1]
    assert changed(before, mazes(mazes=FOUR, redo={"code": codes[2]})) == [3]
    lock(mazes=FOUR)
    after = mazes(mazes=FOUR | {"count": 5})
    assert after[:4] == before
    assert after[4][0] not in codes


def test_locking_again_records_the_present_mazes_and_keeps_the_last_lock(lock, command):
    before = lock(mazes=FOUR)
    old = LOCK.read_bytes()
    save({"mazes": FOUR | {"count": 3}})
    assert "left out 1 maze of the last lock, which is now book.lock.old" in command("lock", JOB).stdout
    assert Path("book.lock.old").read_bytes() == old
    assert changed(before, mazes(mazes=FOUR, page=A5)) == [4]


DAMAGE = {
    "empty": lambda text: "",
    "cut short": lambda text: text[:-40],
    "a line lost": lambda text: "\n".join(text.split("\n")[:2] + text.split("\n")[3:]),
    "edited": lambda text: text.replace('"level": 3.0', '"level": 4.0', 1),
    "merged": lambda text: f"<<<<<<< HEAD\n{text}",
    "other data": lambda text: "[1]",
    "nested": lambda text: "[" * 100_000,
    "newer": lambda text: text.replace('"format": 1', '"format": 2'),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_or_newer_lock_is_neither_ignored_nor_overwritten(lock, command, damage):
    lock(mazes=FOUR)
    Path("book.pdf").unlink()
    LOCK.write_text(text := DAMAGE[damage](LOCK.read_text()))
    for name in ("build", "check", "lock"):
        result = command(name, JOB)
        assert result.exit_code == 1
        assert result.stderr.startswith("book.lock: this lock")
        assert ("newer printmaze" if damage == "newer" else "damaged") in result.stderr
    assert LOCK.read_text() == text
    assert not Path("book.pdf").exists()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_lock_that_an_editor_has_saved_still_works(lock, encoding):
    before = lock(mazes=FOUR)
    LOCK.write_text(json.dumps(json.loads(LOCK.read_bytes()), indent=1), encoding, newline="\r\n")
    assert mazes(mazes=FOUR, page=A5) == before


def test_a_lock_past_the_limit_is_neither_read_nor_written(lock, command, monkeypatch):
    lock(mazes=FOUR)
    monkeypatch.setattr(file, "MOST_BYTES", 100)
    assert "a lock may be at most" in command("build", JOB).stderr
    LOCK.unlink()
    assert "a lock may be at most" in command("lock", JOB).stderr
    assert not LOCK.exists()


def test_a_failed_write_leaves_the_lock_as_it_was(lock, command, monkeypatch):
    lock(mazes=FOUR)
    before, write = {path: path.read_bytes() for path in Path().glob("*") if path.is_file()}, Path.write_bytes

    def fill_the_disk(path, content):
        if path.suffix != ".tmp":
            return write(path, content)
        write(path, content[:99])
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(Path, "write_bytes", fill_the_disk)
    assert "cannot write book.lock" in command("lock", JOB, "--set", "mazes.count=5").stderr
    assert {path: path.read_bytes() for path in Path().glob("*") if path.is_file()} == before


def test_a_random_seed_cannot_be_locked(command):
    save({"seed": "random"})
    assert "line 1: a lock needs a seed that stays the same" in command("lock", JOB).stderr
    assert not LOCK.exists()


def test_watch_follows_the_lock_even_before_there_is_one():
    save({"mazes": FOUR})
    build = Build([JOB], None, [], Options(), 1, quiet=True)
    build.once()
    assert LOCK in build.read


def test_as_many_mazes_are_kept_as_any_pairing_could_keep(lock):
    lock(mazes=FOUR)
    model, rng = file.read_lock(LOCK)[0].mazes[0], random.Random(1)
    for _ in range(200):
        places, levels = ([rng.randrange(8, 16) / 4 for _ in range(rng.randint(1, 5))] for _ in range(2))
        locked = [
            type(model)(**vars(model) | {"level": level, "fingerprint": str(index)})
            for index, level in enumerate(levels)
        ]
        given = allotted(
            [Wish("", 0, model.shaping, level) for level in places], [LockedRun("", [], [], locked)]
        )
        assert all(abs(places[place] - maze.level) <= 0.5 for place, (maze, _) in given.items())
        assert len({maze for maze, _ in given.values()}) == len(given)
        assert not any(
            all(abs(place - level) <= 0.5 for place, level in zip(some, others, strict=True))
            for some in combinations(sorted(places), len(given) + 1)
            for others in combinations(sorted(levels), len(given) + 1)
        )


@pytest.mark.parametrize("change", [{"size": [10**7, 2]}, {"cells": 1}, {"route": {}}])
def test_a_maze_that_is_unsound_is_refused_even_with_a_good_checksum(lock, change):
    lock(mazes=FOUR)
    [run] = file.read_lock(LOCK)
    content = run.mazes[0].content
    unsound = replace(run.mazes[0], content=content | {"maze": content["maze"] | change})
    LOCK.write_bytes(file.lock_bytes([run._replace(mazes=[unsound])]))
    with pytest.raises(JobError, match="this lock is damaged"):
        built(mazes=FOUR)


def test_a_lock_that_cannot_be_read_says_why():
    LOCK.mkdir()
    with pytest.raises(JobError, match="cannot read this lock"):
        built(mazes=FOUR)
