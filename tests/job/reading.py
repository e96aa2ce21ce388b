"""Write a job into the test's folder, and read it or have it refused."""

from pathlib import Path
from zipfile import ZipFile

from printmaze.job.load import load


def write(name, content):
    path = Path(name)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return path


def write_ods(name, tabs, opened):
    spaces = " ".join(f'xmlns:{space}="urn:{space}"' for space in ("office", "table", "text"))
    with ZipFile(name, "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest/>")
        archive.writestr("content.xml", f"<office:document-content {spaces}>{tabs}</office:document-content>")
        archive.writestr("settings.xml", f'<config-item name="ActiveTable">{opened}</config-item>')


def job_of(content, name="job.yaml"):
    (task,) = load(write(name, content))
    return task.job


def files():
    """Everything under the test's folder, with its bytes, but for the records of what builds wrote."""
    found = (path for path in Path().rglob("*") if path.is_file() and path.parent.name != ".printmaze")
    return {path.as_posix(): path.read_bytes() for path in found}


def refusal(command, *arguments):
    """The message of a command that must fail and leave every file as it was."""
    before = files()
    result = command(*arguments)
    assert (result.exit_code, result.stdout) == (1, ""), result.stderr
    assert files() == before
    return result.stderr
