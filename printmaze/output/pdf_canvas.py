"""ReportLab's canvas, and the only use of its private parts.

The canvas would format and deflate every path on one core, cannot take shaped glyphs, and always writes
dates and its own name as metadata, which KDP asks to be left out. This subclass fills those gaps.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from hashlib import md5
from threading import Lock
from typing import Any

from deflate import zlib_compress
from reportlab import rl_config
from reportlab.lib.rl_accel import fp_str
from reportlab.pdfbase.pdfdoc import (
    BasicFonts,
    PDFDictionary,
    PDFDocument,
    PDFInfo,
    PDFObject,
    PDFString,
)
from reportlab.pdfgen.canvas import Canvas

SHORT = 1000  # bytes; a shorter stream gains too little by deflating
DEFLATED = b"/Filter/FlateDecode"
_SWITCH = Lock()


@contextmanager
def binary_streams() -> Iterator[None]:
    """ASCII85 makes streams a quarter longer. Its switch is global, so other users get it back as it was."""
    with _SWITCH:
        before, rl_config.useA85 = rl_config.useA85, 0
        try:
            yield
        finally:
            rl_config.useA85 = before


class _Formatted(PDFObject):
    def __init__(self, content: bytes) -> None:
        self.content = content

    def format(self, document: PDFDocument) -> bytes:
        return self.content


class _Credits(PDFInfo):
    title = author = ""

    def format(self, document: PDFDocument) -> bytes:
        entries = {"Title": self.title, "Author": self.author}
        given = {key: PDFString(text) for key, text in entries.items() if text}
        return bytes(PDFDictionary(given).format(document))


class PrintCanvas(Canvas):
    _doc: Any

    def __init__(self, language: str) -> None:
        super().__init__("", invariant=True, pageCompression=1, pdfVersion=(1, 4), lang=language)
        self._finished: dict[int, PDFObject] = {}
        self._doc.info = _Credits()
        self._doc.signature = md5(usedforsecurity=False)  # the file's ID, which is to owe nothing to the date

    def _make_preamble(self) -> None:
        """ReportLab's own would name Helvetica, unembedded, on every page."""
        self._preamble = ""

    def add_form(self, name: str, deflated: bytes, reach: int) -> None:
        """A form for `doForm`, which shows nothing further than `reach` from 0."""
        box = b"[%d %d %d %d]" % (-reach, -reach, reach, reach)
        self._doc.addForm(name, _stream(deflated, b"/Subtype/Form/BBox%s/Resources<<>>" % box + DEFLATED))
        self._doc.updateSignature(deflated[-4:])  # its checksum

    def add_font(self, name: str, dictionary: bytes) -> None:
        """A font that every page and form may name."""
        self._doc.idToObject[BasicFonts][name] = self.add_object(dictionary)

    def add_object(self, content: bytes) -> bytes:
        """Store a part of a font, and give the reference to it."""
        return self._refer(_Formatted(content))

    def add_stream(self, content: bytes, entries: bytes = b"") -> bytes:
        return self._refer(_stream(zlib_compress(content), entries + DEFLATED))

    def finish_page(self, number: int) -> None:
        """Pages may come in any order. Each is made ready now, while workers are busy, and not at the end."""
        self.showPage()
        document, page = self._doc, self._doc.Pages.pages.pop()
        self._finished[number] = reference = document.Reference(page)
        document.idToObject[reference.name] = _Formatted(self._dictionary_of(page))

    def _dictionary_of(self, page: Any) -> bytes:
        """ReportLab's own would take longer than painting a plain page."""
        document, content = self._doc, page.stream.encode()
        document.updateSignature(content)
        stream = _stream(content) if len(content) < SHORT else _stream(zlib_compress(content), DEFLATED)
        forms = page.XObjects.dict if page.XObjects else ()
        entries = [
            b"/Type/Page/Parent %s" % self._refer(document.Pages),
            b"/Contents %s" % self._refer(stream),
            b"/Resources<</Font %s/XObject<<" % self._reference(BasicFonts),
            *(b"/%s %s" % (name.encode(), self._reference(name)) for name in forms),
            b">>>>",
            _box("MediaBox", 0, 0, page.pagewidth, page.pageheight),
            _box("TrimBox", *page.TrimBox.sequence),
        ]
        if page.BleedBox:
            entries.append(_box("BleedBox", *page.BleedBox.sequence))
        if page.Annots:
            entries.append(b"/Annots[%s]" % b" ".join(map(self._refer, page.Annots)))
        return b"<<%s>>" % b"".join(entries)

    def finish(self) -> bytes:
        self._doc.Pages.pages = [page for _, page in sorted(self._finished.items())]
        with binary_streams():
            return bytes(self.getpdfdata())  # type: ignore[no-untyped-call]

    def _refer(self, thing: PDFObject) -> bytes:
        return self._reference(self._doc.Reference(thing).name)

    def _reference(self, name: str) -> bytes:
        number, _ = self._doc.idToObjectNumberAndVersion[name]
        return b"%d 0 R" % number


@lru_cache(16)
def _box(name: str, *edges: float) -> bytes:
    return f"/{name}[{fp_str(*edges)}]".encode()


def _stream(content: bytes | bytearray, entries: bytes = b"") -> _Formatted:
    return _Formatted(b"<<%s/Length %d>>\nstream\n%s\nendstream\n" % (entries, len(content), content))
