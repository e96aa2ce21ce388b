"""One of a printer's rules, beside what a book has."""

from typing import NamedTuple

from printmaze.errors import JobError


class Rule(NamedTuple):
    name: str
    needs: str
    has: str
    fault: JobError | None = None

    def met_if(self, met: bool, remedy: str, *keys: str) -> "Rule":
        message = f"{self.name}: the printer needs {self.needs}, and this book has {self.has}; {remedy}"
        return self if met else self._replace(fault=JobError(message, *keys))
