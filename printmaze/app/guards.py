"""The app answers only its own page."""

from dataclasses import dataclass, field
from secrets import compare_digest, token_hex

from starlette.datastructures import MutableHeaders
from starlette.requests import Request
from starlette.responses import JSONResponse, RedirectResponse, Response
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
NOT_OUR_PAGE = "this page is not the app's own; open the address that “printmaze app” printed last"


def refusal(error: Exception, status: int) -> Response:
    return JSONResponse({"problems": problems_of(error)}, status)


@dataclass
class Guard:
    """Its token ends with it, as whoever takes the port next can read that from a tab that was left open.

    Other users can also read a browser's command line, so that holds only a ticket, good for one visit.
    """

    app: ASGIApp
    port: int
    token: str = field(default_factory=token_hex)
    ticket: str = field(default_factory=token_hex)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                for name, value in HEADERS.items():
                    MutableHeaders(scope=message).setdefault(name, value)
            await send(message)

        await self._answerer(Request(scope))(scope, receive, send_with_headers)

    def _answerer(self, request: Request) -> ASGIApp:
        if not self._admits(request):
            return refusal(JobError(NOT_OUR_PAGE), 403)
        if compare_digest(request.query_params.get("ticket", "").encode(), self.ticket.encode()):
            self.ticket = token_hex()
            return RedirectResponse(f"/?token={self.token}")
        return self.app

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
