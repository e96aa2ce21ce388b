"""Flags in, messages out. Commands import what they need, so that --help and --version stay quick."""

import json
import re
import sys
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer
from typer.core import TyperGroup

from printmaze import __version__
from printmaze.command.deferred import defer_pillow
from printmaze.errors import JobError

if TYPE_CHECKING:
    from printmaze.job.overrides import Setting


class _Commands(TyperGroup):
    def invoke(self, context: Any) -> object:
        """End with a message, not a traceback."""
        try:
            return super().invoke(context)
        except JobError as error:
            print(error, file=sys.stderr)
            raise typer.Exit(1) from None


app = typer.Typer(
    cls=_Commands,
    help="Print-ready mazes, with measured difficulty and answer keys. Try: printmaze sheet",
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110},
)

Format = StrEnum("Format", ["pdf", "svg", "png"])
Template = StrEnum("Template", ["worksheet", "book", "class", "batch"])
Topic = StrEnum("Topic", ["algorithms", "grids", "shapes", "pictures", "themes", "fonts", "papers"])


def _pdf_or_folder(path: Path | None) -> Path | None:
    if path and path.suffix.lower() in (".svg", ".png"):
        raise typer.BadParameter(f"for {path.suffix} files, name a folder and add --format {path.suffix[1:]}")
    return path


Jobs = Annotated[list[Path], typer.Argument(metavar="JOB", help="Job files, or folders of them.")]
Output = Annotated[
    Path | None,
    typer.Option(
        "--output",
        "-o",
        metavar="PATH",
        callback=_pdf_or_folder,
        help="A .pdf path for one job, or else a folder.",
    ),
]
Seed = Annotated[str | None, typer.Option(metavar="SEED", help="A whole number, any word, or random.")]
Set = Annotated[
    list[str] | None,
    typer.Option("--set", metavar="KEY=VALUE", help="Override a dotted key, as in mazes.count=4."),
]
Manifest = Annotated[
    bool, typer.Option("--manifest", help="Also write OUTPUT.json, which describes every maze.")
]
FormatOption = Annotated[
    Format,
    typer.Option("--format", case_sensitive=False, help="svg and png write each maze to a file of its own."),
]
Quiet = Annotated[bool, typer.Option("--quiet", "-q", help="Print nothing but errors.")]


def _show_version(wanted: bool) -> None:
    if wanted:
        print(f"printmaze {__version__}")
        raise typer.Exit


@app.callback()
def options(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    pass


def _settings(pairs: list[str] | None, seed: str | None) -> list["Setting"]:
    from printmaze.job.overrides import setting

    settings = []
    for pair in pairs or ():
        key, equals, value = pair.partition("=")
        if not (key.strip() and equals):
            raise typer.BadParameter(f"{pair!r} is not KEY=VALUE, as in mazes.count=4", param_hint="--set")
        settings.append(setting(key, value, "--set"))
    return settings + ([] if seed is None else [setting("seed", seed, "--seed")])


@app.command()
def build(
    jobs: Jobs,
    output: Output = None,
    seed: Seed = None,
    set_: Set = None,
    manifest: Manifest = False,
    format_: FormatOption = Format.pdf,
    workers: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="The most processes to use.  [default: every core]")
    ] = None,
    watch: Annotated[
        bool, typer.Option("--watch", help="Build again whenever a job or a file that it names changes.")
    ] = False,
    quiet: Quiet = False,
) -> None:
    """Turn job files into PDFs."""
    defer_pillow()
    from printmaze.building.pipeline import Options
    from printmaze.command.build import Build

    run = Build(jobs, output, _settings(set_, seed), Options(format_.value, manifest), workers, quiet)
    if not watch:
        raise typer.Exit(run.once())
    from printmaze.command.watch import keep_building

    keep_building(run)


def _key(about: str) -> object:
    return typer.Option(help=about, metavar="VALUE")


def _list_or_file(value: str) -> str:
    """As a job would write it."""
    if value.startswith(("[", "{file:")):
        return value
    if re.search(r"\w\.[a-z]{2,5}$", value, re.IGNORECASE):
        return json.dumps({"file": value}, ensure_ascii=False)
    return json.dumps([item.strip() for item in re.split("[,;،]", value) if item.strip()], ensure_ascii=False)


@app.command()
def sheet(
    context: typer.Context,
    difficulty: Annotated[
        str | None, _key("tracing, beginner, easy, medium, hard, expert, or 1 to 12.")
    ] = None,
    age: Annotated[str | None, _key("The solver's age, or a range such as 4-5.")] = None,
    theme: Annotated[str | None, _key("See: printmaze list themes")] = None,
    count: Annotated[str | None, _key("How many mazes.")] = None,
    per_page: Annotated[str | None, _key("A number, or COLUMNSxROWS.")] = None,
    algorithm: Annotated[str | None, _key("See: printmaze list algorithms")] = None,
    grid: Annotated[str | None, _key("See: printmaze list grids")] = None,
    shape: Annotated[str | None, _key("See: printmaze list shapes")] = None,
    size: Annotated[str | None, _key("COLUMNSxROWS cells.")] = None,
    ends: Annotated[
        str | None, _key("top-bottom, left-right, corners, farthest, center, inside, across or none.")
    ] = None,
    spell: Annotated[str | None, _key("Words to spell, with commas between, or a file of them.")] = None,
    table: Annotated[str | None, _key("Times tables to practise, such as 7 or 2,5,10.")] = None,
    roster: Annotated[
        str | None, _key("A class list, as CSV or a spreadsheet: a sheet for each pupil.")
    ] = None,
    paper: Annotated[str | None, _key("See: printmaze list papers")] = None,
    title: Annotated[str | None, _key("Printed at the top.")] = None,
    language: Annotated[str | None, _key("en, it, he, es, fr, de, pt or ar.")] = None,
    answers: Annotated[str | None, _key("end, next, separate or none.")] = None,
    output: Output = None,
    seed: Seed = None,
    set_: Set = None,
    manifest: Manifest = False,
    format_: FormatOption = Format.pdf,
    quiet: Quiet = False,
) -> None:
    """Make a sheet from flags alone, with a random seed: mazes-SEED.pdf."""
    defer_pillow()
    from printmaze.building.pipeline import Options
    from printmaze.command.build import Build
    from printmaze.job.overrides import setting

    of_mazes = ("difficulty", "age", "count", "per_page", "algorithm", "grid", "shape", "size", "ends")
    keys = {name: f"mazes.{name}" for name in of_mazes} | {"paper": "page.size"}
    keys |= {name: name for name in ("theme", "title", "language", "answers", "roster")}
    keys |= {"spell": "mazes.trail.spell", "table": "mazes.trail.sums.table"}
    given = {name: value for name in keys if (value := context.params[name]) is not None}
    if ages := re.fullmatch(r"(\d[\d.]*) *[-–] *(\d[\d.]*)", age or ""):
        given["age"] = f"{{from: {ages[1]}, to: {ages[2]}}}"
    if spell is not None and table is not None:
        raise typer.BadParameter("a sheet takes --spell or --table, not both", param_hint="--table")
    given |= {name: _list_or_file(given[name]) for name in ("spell", "table") if name in given}
    flags = [setting(keys[name], value, "--" + name.replace("_", "-")) for name, value in given.items()]
    settings = flags + _settings(set_, seed)
    raise typer.Exit(Build([], output, settings, Options(format_.value, manifest), None, quiet).once())


@app.command()
def new(
    name: Annotated[Path, typer.Argument(help="The job file to write; .yaml is added.")],
    template: Annotated[
        Template, typer.Option(case_sensitive=False, help="What kind of job.")
    ] = Template.worksheet,
) -> None:
    """Write a commented job to start from. It never overwrites."""
    from printmaze.command.new import new_job

    new_job(name, template.value)


@app.command()
def check(
    jobs: Jobs,
    seed: Seed = None,
    set_: Set = None,
    codes: Annotated[bool, typer.Option("--codes", help="Also list each maze's code.")] = False,
) -> None:
    """Validate jobs and print their plans. Nothing is written."""
    from printmaze.command.check import check_jobs

    raise typer.Exit(check_jobs(jobs, _settings(set_, seed), codes))


@app.command()
def lock(jobs: Jobs, seed: Seed = None, set_: Set = None) -> None:
    """Write JOB.lock, so that proofread mazes stay put whatever else changes."""
    from printmaze.command.each import for_each_job, lock_job

    raise typer.Exit(for_each_job(jobs, _settings(set_, seed), lock_job))


@app.command()
def preview(jobs: Jobs, seed: Seed = None, set_: Set = None) -> None:
    """Write pictures for a shop listing into JOB-preview/."""
    from printmaze.command.each import for_each_job, preview_job

    raise typer.Exit(for_each_job(jobs, _settings(set_, seed), preview_job))


@app.command("app")
def app_(
    job: Annotated[Path | None, typer.Argument(metavar="[JOB]", help="A job to open a copy of.")] = None,
    port: Annotated[
        int, typer.Option(min=0, max=65535, metavar="N", help="The port to use; 0 takes any free one.")
    ] = 0,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Only print the address.")] = False,
) -> None:
    """Make, see and print mazes in a browser. It is served to this computer only."""
    from printmaze.app.running import run

    run(job, port, browser=not no_browser)


@app.command("list")
def list_(
    topic: Annotated[Topic, typer.Argument(case_sensitive=False)],
    word: Annotated[str, typer.Argument(help="Show only the lines that have this word.")] = "",
) -> None:
    """Show the algorithms, grids, shapes, pictures, themes, fonts or papers."""
    from printmaze.command.catalog import entries
    from printmaze.command.terminal import table

    print(table([row for row in entries(topic.value) if word.lower() in " ".join(row).lower()]))


@app.command()
def schema() -> None:
    """Print the job format as JSON Schema, for editors to complete and check jobs."""
    from printmaze.job.schema import job_schema

    print(json.dumps(job_schema(), indent=2))
