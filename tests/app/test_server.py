"""The app's server, through real HTTP."""

import json
import os
import stat
import sys
import time
from io import BytesIO
from pathlib import Path
from urllib.parse import unquote
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

import printmaze
from printmaze.app.documents import document_of, keys_of
from printmaze.app.problems import problems_of
from printmaze.job.data import Blank
from printmaze.job.yaml_file import read_job

CONFIGS = sorted((Path(__file__).parents[2] / "configs").glob("*.yaml"))
posix = pytest.mark.skipif(sys.platform == "win32", reason="needs links and modes")


def png(color="black"):
    image = Image.new("RGB", (40, 40), "white")
    image.paste(color, (5, 5, 35, 35))
    image.save(content := BytesIO(), "png")
    return content.getvalue()


def zipped(files):
    with ZipFile(content := BytesIO(), "w", ZIP_DEFLATED) as bundle:
        for name, data in files.items():
            bundle.writestr(name, data)
    return content.getvalue()


def new(server, **job):
    made = server.call("create", job=job)
    return made["work"], made["job"]


def states(server, build):
    deadline = time.monotonic() + 120
    while time.monotonic() < deadline:
        yield (state := server.call("progress", build=build))
        if state["finished"]:
            return
        time.sleep(0.02)
    raise AssertionError("the build never ended")


def built(server, work, job, **options):
    build = server.call("build", work=work, job=job, **options)["build"]
    *_, last = states(server, build)
    for number, file in enumerate(last["files"]):
        file["url"] = f"/api/file?build={build}&number={number}&token={server.token}"
    return last


def downloads(server, work, job):
    state = built(server, work, job)
    assert "problems" not in state
    return {file["name"]: server.request("GET", file["url"], headers={}).body for file in state["files"]}


def saved(server, work, folder):
    """The job file, unpacked as a user would."""
    reply = server.request("GET", f"/api/save?work={work}")
    folder.mkdir()
    file = folder / unquote(reply.headers["Content-Disposition"].split("''")[1])
    file.write_bytes(reply.body)
    if file.suffix == ".zip":
        with ZipFile(file) as bundle:
            bundle.extractall(folder)
    return file.with_suffix(".yaml")


def from_disk(job):
    return {path.name: path.read_bytes() for path in printmaze.build(job).files}


def test_only_the_apps_own_page_is_answered(app_server):
    token = {"X-Token": app_server.token}

    def status(headers, path="/api/works"):
        return app_server.request("POST", path, "{}", headers).status

    assert app_server.url.startswith("http://127.0.0.1:")
    assert status(token) == status(token | {"Origin": app_server.url}) == 200
    assert status({}) == status({"X-Token": "wrong"}) == status({"X-Token": "é"}) == 403
    assert status({}, f"/api/works?token={app_server.token}") == 403
    assert status(token | {"Origin": "http://site.invalid"}) == status(token | {"Origin": "null"}) == 403
    assert status(token | {"Host": f"site.invalid:{app_server.port}"}) == 403
    assert app_server.request("GET", "/", headers={"Host": "site.invalid"}).status == 403
    assert app_server.request("GET", "/api/save?work=1", headers={}).status == 403
    assert app_server.request("GET", "/static/../server.py").status == 404
    policy = app_server.request("GET", "/").headers["Content-Security-Policy"]
    assert "default-src 'none'" in policy and "unsafe" not in policy


def test_bad_calls_get_a_message(app_server):
    for name, body, status in [
        ("nothing", "{}", 404),
        ("works", "not JSON", 400),
        ("works", "[]", 400),
        ("read", "{}", 400),
        ("create", '{"job": "text"}', 400),
        ("remove", '{"work": ".."}', 200),
        ("progress", '{"build": "none"}', 200),
    ]:
        reply = app_server.request("POST", f"/api/{name}", body)
        assert (reply.status, len(reply.json()["problems"])) == (status, 1), name


def test_work_survives_a_restart_but_the_token_does_not_and_no_name_is_logged(app_server):
    work, job = new(app_server, title="Mine")
    job |= {"roster": ["Zenobia"], "mazes": {"size": "Zenobia"}}
    app_server.call("store", work=work, job=job)
    app_server.send("upload", b"Zenobia", work=work, name="Zenobia.csv")
    assert built(app_server, work, job)["problems"][0]["key"] == "mazes.size"
    old = {"X-Token": app_server.token}
    assert "Zenobia" not in app_server.stop()
    assert app_server.process.returncode == 0 or sys.platform == "win32"
    app_server.start("--port", app_server.port)
    assert app_server.request("POST", "/api/works", "{}", old).status == 403
    assert [listed["id"] for listed in app_server.call("works")["works"]] == [work]
    assert app_server.call("read", work=work) == {"job": job, "locked": False, "commented": False}
    assert app_server.files(work) == ["Zenobia.csv"]
    app_server.call("remove", work=work)
    assert app_server.call("works") == {"works": []}


def test_a_fault_is_logged_without_its_message(capsys):
    name = "Zenobia"
    with pytest.raises(KeyError) as raised:
        {}[name]
    assert name not in json.dumps(problems_of(raised.value))
    log = capsys.readouterr().err
    assert "KeyError" in log and name not in log


@posix
def test_other_users_cannot_look_in(app_server):
    assert stat.S_IMODE(app_server.home.stat().st_mode) == 0o700


@posix
def test_the_address_on_the_browsers_command_line_works_once(app_server):
    app_server.stop()
    app_server.start(browser="echo %s")
    address = app_server.process.stdout.readline().strip()
    assert app_server.token not in address
    first, second = (
        app_server.request("GET", address.removeprefix(app_server.url), headers={}) for _ in "12"
    )
    assert app_server.url + first.headers["Location"] == app_server.address
    assert second.status == 200 and app_server.token.encode() not in second.body


def test_uploads_stay_in_their_folder_and_replace_nothing(app_server):
    work, _ = new(app_server)
    sent = [("../../cat.png", b"1"), ("C:\\art\\cat.png", b"2"), ("cat.png", b"1"), ("..", b"3")]
    names = [app_server.send("upload", content, work=work, name=name)["name"] for name, content in sent]
    assert names == ["cat.png", "cat-2.png", "cat.png", "file"]
    assert app_server.files(work) == ["cat-2.png", "cat.png", "file"]
    headers = {"X-Token": app_server.token, "Content-Length": "50000001"}
    reply = app_server.request("POST", f"/api/upload?work={work}&name=big.png", None, headers)
    assert reply.status == 413 and "50 MB" in reply.json()["problems"][0]["message"]


@posix
def test_a_job_reads_only_its_own_folder(app_server, tmp_path):
    work, job = new(app_server)
    folder = app_server.home / "works" / work / "files"
    (tmp_path / "a.png").write_bytes(png())
    (folder / "link.png").symlink_to(tmp_path / "a.png")
    theme = f"format: 1\nstyle: {{start: '{tmp_path}/a.png'}}"
    app_server.send("upload", theme, work=work, name="mine.yaml")
    picture = str(tmp_path / "a.png")
    named = {
        "mazes": {"shape": os.path.relpath(picture, folder), "trail": {"spell": {"file": "../job.json"}}},
        "style": {"font": "~/a.ttf", "background": picture, "finish": "link.png"},
    }
    read_first = {"theme": "mine.yaml", "roster": "../job.json", "extends": "../job.json"}
    for keys, count in [(named, 5), *(({key: name}, 1) for key, name in read_first.items())]:
        messages = [problem["message"] for problem in built(app_server, work, job | keys)["problems"]]
        assert ["outside the job's own folder" in message for message in messages] == [True] * count, messages
    app_server.call("store", work=work, job=job | named | read_first)
    assert {path.name for path in saved(app_server, work, tmp_path / "s").parent.iterdir()} == {
        "mazes.zip",
        "mazes.yaml",
        "mine.yaml",
    }
    opened = app_server.send("open", f"style: {{start: '{picture}'}}", name="job.yaml")
    assert app_server.files(opened["work"]) == []


def test_output_names_the_download_and_writes_nowhere_else(app_server, tmp_path):
    work, job = new(app_server, output=str(tmp_path / "out" / "week.pdf"), theme="ocean")
    assert list(downloads(app_server, work, job)) == ["week.pdf"]
    assert not list(tmp_path.iterdir())


def test_bad_files_are_not_opened(app_server):
    link = ZipInfo("link.png")
    link.external_attr = (stat.S_IFLNK | 0o777) << 16
    job = {"job.yaml": "title: A"}
    for name, content, cause in [
        ("a.zip", zipped(job | {"../out.png": "x"}), "out of its folder"),
        ("a.zip", zipped(job | {link: "job.yaml"}), "a link"),
        ("a.zip", zipped(job | {f"{number}.txt": "" for number in range(2000)}), "at most 2,000 files"),
        ("a.zip", zipped({"a.txt": ""}), "no .yaml"),
        ("a.zip", zipped(job)[:-9], "damaged"),
        ("a.pdf", b"%PDF", "not a job"),
        ("a.yaml", b"title: A\ntitle: B", "a.yaml, line 2: title is given twice"),
    ]:
        [problem] = app_server.send("open", content, name=name)["problems"]
        assert cause in problem["message"] and str(app_server.home) not in problem["message"]
    assert app_server.call("works")["works"] == []


def test_a_saved_job_builds_the_bytes_that_the_app_gave(app_server, tmp_path):
    work, job = new(app_server, title="Été: week #1", answers="separate", roster="class.csv")
    job |= {"subtitle": {"$text": "none"}, "style": {"start": "dot.png"}, "mazes": {"difficulty": "easy"}}
    for name, content in {"class.csv": "Name\nAda\nBo\n", "dot.png": png(), "old.csv": "Name\nCy\n"}.items():
        app_server.send("upload", content, work=work, name=name)
    assert "problems" not in built(app_server, work, job, lock=True)
    job |= {"page": {"size": "a5"}}
    app_server.call("store", work=work, job=job)
    state = built(app_server, work, job)
    assert [file["role"] for file in state["files"]] == ["puzzles", "answers"]
    shown = app_server.request("GET", state["files"][0]["url"] + "&inline=1", headers={}).headers
    assert shown["Content-Type"] == "application/pdf" and shown["Content-Disposition"].startswith("inline")
    file = saved(app_server, work, tmp_path / "saved")
    assert file.with_suffix(".lock").exists() and not file.with_name("old.csv").exists()
    assert from_disk(file) == {
        one["name"]: app_server.request("GET", one["url"]).body for one in state["files"]
    }
    again = app_server.send("open", file.with_suffix(".zip").read_bytes(), name="renamed (1).zip")["work"]
    assert app_server.call("read", work=again) == {"job": job, "locked": True, "commented": False}
    assert app_server.files(again) == ["class.csv", "dot.png"]
    app_server.call("unlock", work=again)
    assert not app_server.call("read", work=again)["locked"]


def meaning(data):
    if isinstance(data, dict):
        return None if isinstance(data, Blank) else [(key, meaning(value)) for key, value in data.items()]
    if isinstance(data, list):
        return list(map(meaning, data))
    return type(data), str(data), data == "none" and data.quoted


@pytest.mark.parametrize("config", CONFIGS, ids=lambda path: path.stem)
def test_opening_and_saving_keeps_every_key(app_server, tmp_path, config):
    files = {
        file.name: file.read_bytes() for file in config.parent.iterdir() if file.suffix in (".yaml", ".csv")
    }
    work = app_server.send("open", zipped(files), name=f"{config.stem}.zip")["work"]
    before, after = read_job(config), read_job(saved(app_server, work, tmp_path / "saved"))
    assert after.pop("seed") == before.pop("seed", config.stem)
    assert meaning(after) == meaning(before)


@pytest.mark.parametrize(
    ("text", "kept"),
    [
        ("# For 3B\r\ntitle: A\r\n", True),
        ("title: A\n#mazes: {age: 5}", True),
        ("style: {ground: &a '#eeeeee', accent: *a}  # pale", True),
        ("title: 'Maze # 1'\nstyle: {ground: '#eeeeee'}", False),
    ],
)
def test_a_file_with_comments_is_kept_beside_every_save(app_server, tmp_path, text, kept):
    name, content = "mine.yaml", text
    for turn in ("first", "second"):
        file = saved(app_server, app_server.send("open", content, name=name)["work"], tmp_path / turn)
        beside = [path.read_bytes() for path in file.parent.glob("*-with-comments.txt")]
        assert beside == ([text.encode()] if kept else [])
        download = file.with_suffix(".zip") if kept else file
        name, content = download.name, download.read_bytes()


TEXTS = st.text(" \n\t\x85\xa0\u2028#&*!:,-?'\"\\[]{}|>%@é😀a1") | st.sampled_from(
    ["none", "null", "~", "No"]
)
VALUES = st.recursive(
    TEXTS | st.fixed_dictionaries({"$text": st.sampled_from(["none", "null", "~"])}),
    lambda inner: st.lists(inner) | st.dictionaries(st.sampled_from(["a", "b_c"]), inner | st.none()),
    max_leaves=8,
)


@given(VALUES)
def test_any_text_stays_that_text(value):
    document = {"title": value, "groups": {"Red Team": {"age": "6"}}}
    assert document_of(keys_of(document, Path("job.yaml"))) == document


def test_a_job_on_the_command_line_is_copied_with_its_files(app_server, tmp_path):
    for folder in ("jobs", "common", "far"):
        (tmp_path / folder).mkdir()
    (tmp_path / "common/dot.png").write_bytes(png())
    (tmp_path / "far/dot.png").write_bytes(png("red"))
    (tmp_path / "common/base.yaml").write_text("style: {start: dot.png}\nmazes: {difficulty: easy}")
    job = tmp_path / "jobs/week.yaml"
    job.write_text(f"extends: ../common/base.yaml\nstyle: {{finish: '{tmp_path}/far/dot.png'}}")
    app_server.restart(job)
    work = app_server.call("works")["works"][0]["id"]
    assert app_server.opened == work
    opened = app_server.call("read", work=work)
    assert app_server.files(work) == ["common/base.yaml", "common/dot.png", "dot.png"]
    [original] = from_disk(job).values()
    assert downloads(app_server, work, opened["job"]) == {"mazes.pdf": original}
    assert from_disk(saved(app_server, work, tmp_path / "saved")) == {"mazes.pdf": original}


def test_a_long_build_shows_progress_and_can_be_cancelled(app_server):
    work, job = new(app_server, mazes={"count": "900", "difficulty": "hard"})
    build = app_server.call("build", work=work, job=job)["build"]
    assert 0 < next(state["done"] for state in states(app_server, build) if state["done"]) < 1
    app_server.call("cancel", build=build)
    assert "no longer here" in app_server.call("progress", build=build)["problems"][0]["message"]
    assert not list((app_server.home / "works" / work / "builds").iterdir())


def test_a_busy_port_gets_a_message(app_server, process):
    environment = os.environ | {"PRINTMAZE_HOME": str(app_server.home)}
    result = process("app", "--no-browser", "--port", app_server.port, env=environment)
    assert result.returncode == 1 and result.stderr.startswith(f"cannot use port {app_server.port}")
