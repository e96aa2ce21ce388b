"""`printmaze new`."""

import os
from pathlib import Path

from printmaze.errors import JobError, escaped
from printmaze.graphics.assets import ASSETS
from printmaze.job.load import random_seed


def new_job(name: Path, template: str) -> None:
    path = name if name.suffix.lower() in (".yaml", ".yml") else Path(f"{name}.yaml")
    quoted = f'"{path}"' if " " in str(path) else str(path)
    text = (ASSETS / "templates" / f"{template}.yaml").read_text("utf-8")
    text = text.replace("SEED", random_seed()).replace("THIS-FILE", quoted)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("x", encoding="utf-8") as file:
            file.write(text)
    except OSError as error:
        cause = "it already exists" if os.path.lexists(path) else error.strerror
        raise JobError(f"cannot write {path}: {cause}; choose another name") from None
    print(escaped(f"Wrote {path}. Edit it, then run: printmaze build {quoted}"))
