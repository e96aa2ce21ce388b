"""The one place that uses ReportLab's object layer, which numbers objects and writes the file's skeleton.

The canvas above that layer would format and compress every path again, on one core, and cannot take shaped
glyphs. So objects are handed over ready-made.
"""

import zlib
from typing import Any

from reportlab.pdfbase.pdfdoc import PDFDocument, PDFObject, PDFString


class _Ready(PDFObject):
    def __init__(self, content: bytes) -> None:
        self.content = content

    def format(self, document: PDFDocument) -> bytes:
        return self.content


class Objects:
    def __init__(self) -> None:
        self._document: Any = PDFDocument(invariant=1, pdfVersion=(1, 4))

    def add(self, content: bytes = b"") -> bytes:
        """Store an object, and give the reference to it."""
        return self._refer(_Ready(content))

    def reserve(self) -> tuple[bytes, _Ready]:
        """A reference, and the object whose `content` is to be filled in later."""
        ready = _Ready(b"")
        return self._refer(ready), ready

    def stream(self, content: bytes, entries: bytes = b"") -> bytes:
        if len(content) < 1000:  # too short to gain by deflating
            return self.encoded(content, entries)
        return self.encoded(zlib.compress(content), entries + b"/Filter/FlateDecode")

    def encoded(self, content: bytes, entries: bytes) -> bytes:
        return self.add(b"<<%s/Length %d>>\nstream\n%s\nendstream" % (entries, len(content), content))

    def text(self, text: str) -> bytes:
        return bytes(PDFString(text).format(self._document))

    def finish(self, catalog: bytes, info: bytes) -> bytes:
        document = self._document
        document.Catalog, document.info = _Ready(catalog), _Ready(info)
        return bytes(document.format())

    def _refer(self, ready: _Ready) -> bytes:
        self._document.Reference(ready)
        self._document.updateSignature(ready.content[-200:])  # so that different files have different IDs
        return b"%d 0 R" % self._document.objectcounter
