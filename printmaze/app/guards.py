"""The app answers only its own page."""

from dataclasses import dataclass
from secrets import compare_digest

from starlette.datastructures import MutableHeaders
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from printmaze.app.problems import problems_of
from printmaze.errors import JobError

POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; connect-src 'self'; "
    "img-src 'self' data: blob:; frame-src 'self'; frame-ancestors 'self'; "
    "base-uri 'none'; form-action 'none'"
)
HEADERS = {
    "Content-Security-Policy": POLICY,
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}
NOT_OUR_PAGE = "this page is not the app's own; open the address that `printmaze app` printed"


def refusal(error: Exception, status: int) -> Response:
    return JSONResponse({"problems": problems_of(error)}, status)


@dataclass
class Guard:
    app: ASGIApp
    port: int
    token: str

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                for name, value in HEADERS.items():
                    MutableHeaders(scope=message).setdefault(name, value)
            await send(message)

        answer = self.app if self._admits(Request(scope)) else refusal(JobError(NOT_OUR_PAGE), 403)
        await answer(scope, receive, send_with_headers)

    def _admits(self, request: Request) -> bool:
        host = request.headers.get("host")
        if host not in (f"127.0.0.1:{self.port}", f"localhost:{self.port}"):  # another site's name for us
            return False
        if request.headers.get("origin", f"http://{host}") != f"http://{host}":
            return False
        if not request.scope["path"].startswith("/api/"):
            return True  # the page's own files are the same for everybody
        in_address = request.query_params.get("token", "") if request.method == "GET" else ""
        return compare_digest(request.headers.get("x-token", in_address).encode(), self.token.encode())
