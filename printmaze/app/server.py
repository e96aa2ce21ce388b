"""The app's addresses: its page, and the calls that the page makes."""

import json
import mimetypes
from collections.abc import Callable
from contextlib import nullcontext
from functools import partial
from inspect import signature
from pathlib import Path
from typing import Any
from urllib.parse import quote

from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import FileResponse, Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles

from printmaze.app import builds, classes, form, gallery, preview, saving, starters
from printmaze.app import work as works
from printmaze.app.guards import refusal
from printmaze.app.problems import problems_of
from printmaze.app.work import MEGABYTE, MOST_IN_A_FILE, MOST_IN_A_WORK, Work
from printmaze.errors import JobError
from printmaze.graphics.assets import ASSETS
from printmaze.job.values.files import confined_to

STATIC = Path(__file__).parent / "static"
MOST_IN_A_CALL = 5 * MEGABYTE

# POST /api/NAME, from JSON to JSON.
CALLS: dict[str, Callable[..., Any]] = {
    "works": works.works,
    "create": works.create,
    "read": works.read,
    "store": works.store,
    "unlock": works.unlock,
    "remove": works.remove,
    "build": builds.build,
    "progress": builds.progress,
    "cancel": builds.cancel,
    "form": form.form,
    "starters": starters.starters,
    "preview": preview.preview,
    "rules": preview.rules,
    "pictures": gallery.pictures,
    "read_class": classes.read_class,
    "read_quiz": classes.read_quiz,
}


def application() -> Starlette:
    mimetypes.add_type("text/javascript", ".js")  # Windows may know it as plain text, which browsers refuse
    routes = [
        Route("/api/upload", _upload, methods=["POST"]),
        Route("/api/open", _open, methods=["POST"]),
        Route("/api/save", _save),
        Route("/api/file", _file),
        Route("/api/thumbnail", _thumbnail),
        Route("/api/{name}", _call, methods=["POST"]),
        Mount("/fonts", StaticFiles(directory=ASSETS / "fonts")),
        Mount("/static", StaticFiles(directory=STATIC)),
        Route("/", lambda _: FileResponse(STATIC / "index.html")),
    ]
    handlers: dict[Any, Any] = {
        HTTPException: _refused,
        ClientDisconnect: lambda *_: Response(status_code=400),
    }
    return Starlette(routes=routes, exception_handlers=handlers)


async def _call(request: Request) -> Response:
    function = CALLS.get(request.path_params["name"])
    if not function:
        raise HTTPException(404, "there is no such call")
    try:
        arguments = json.loads(await _body(request, MOST_IN_A_CALL))
    except (ValueError, RecursionError):
        raise HTTPException(400, "a call takes JSON") from None
    return await run_in_threadpool(_answer, function, arguments)


async def _upload(request: Request) -> Response:
    def upload(work: Work, name: str, content: bytes) -> dict[str, str]:
        return {"name": work.add(name, content)}

    content = await _body(request, MOST_IN_A_FILE)
    return await run_in_threadpool(_answer, upload, _query(request) | {"content": content})


async def _open(request: Request) -> Response:
    content = await _body(request, MOST_IN_A_WORK)  # whatever was saved can be opened
    return await run_in_threadpool(_answer, saving.open_job, _query(request) | {"content": content})


def _save(request: Request) -> Response:
    def respond(saved: tuple[str, bytes]) -> Response:
        headers = {"Content-Disposition": f"attachment; filename*=utf-8''{quote(saved[0])}"}
        return Response(saved[1], headers=headers, media_type="application/octet-stream")

    return _answer(saving.save, _query(request), respond, failure=404)


def _file(request: Request) -> Response:
    query = _query(request)
    disposition = "inline" if query.pop("inline", None) else "attachment"

    def respond(path: Path) -> Response:
        # Browsers show a PDF through a viewer of their own, which the page's policy would block.
        headers = {"Content-Security-Policy": "frame-ancestors 'self'"} if path.suffix == ".pdf" else {}
        return FileResponse(path, headers=headers, filename=path.name, content_disposition_type=disposition)

    return _answer(builds.built_file, query, respond, failure=404)


def _thumbnail(request: Request) -> Response:
    respond = partial(Response, media_type="image/png", headers={"Cache-Control": "private, max-age=3600"})
    return _answer(gallery.thumbnail, _query(request), respond, failure=404)


def _json(result: object, status: int = 200) -> Response:
    return Response(json.dumps(result), status, media_type="application/json")


def _answer(
    function: Callable[..., Any],
    arguments: Any,
    respond: Callable[[Any], Response] = _json,
    failure: int = 200,
) -> Response:
    """A mistake in a job is an ordinary answer, so a call gives it with status 200."""
    try:
        signature(function).bind(**arguments)
    except TypeError:
        raise HTTPException(400, "these are not the arguments of this call") from None
    if not isinstance(arguments.get("job", {}), dict):
        raise HTTPException(400, "a job is keys with values")
    work = None
    try:
        if arguments.get("work") is not None:
            work = arguments["work"] = Work.named(arguments["work"])
        with confined_to(work.folder) if work else nullcontext():
            return respond(function(**arguments))
    except Exception as error:
        return _json({"problems": problems_of(error, work)}, failure if isinstance(error, JobError) else 500)


def _query(request: Request) -> dict[str, Any]:
    return {name: value for name, value in request.query_params.items() if name != "token"}


async def _body(request: Request, most: int) -> bytes:
    too_large = HTTPException(413, f"this is too large; the most is {most // MEGABYTE} MB")
    if int(request.headers.get("content-length", 0)) > most:
        raise too_large
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > most:
            raise too_large
    return bytes(body)


def _refused(_: Request, error: Exception) -> Response:
    assert isinstance(error, HTTPException)
    return refusal(JobError(error.detail), error.status_code)
