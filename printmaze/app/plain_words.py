"""Messages for somebody who sees controls, and no job file or command."""

import re

from printmaze.app.form import form

REWORDINGS = (
    (r"; paths start from the job file's folder", "; add it again"),
    (r"a name from `printmaze list (\w+)`", r"one of the \1 on offer"),
    (r"; (add a line|use one) such as `seed: (\d+)`", r"; type one such as \2"),
    (r'"#rrggbb" in quotes', "one such as #2e7031"),
    (r"(COLUMNSxROWS),?", "columns by rows,"),
    (r"; a list goes in brackets, as in \[.*\]", "; give one at a time"),
    (r"write either \{right: .*", "give both right and wrong items, or else a number for its multiples"),
    (r"; choose, as in `roster: .*`", "; choose the column"),
    (r"Set roster\.name to .*\]\}`", "Choose the column of the names"),
    (r'; if it is really none, write "none" in quotes', ""),
    (r"add it, such as cover: \{spine: .*", "type it under “Spine width”"),
    (r"; roster\.sheet chooses", ""),
    (r"delete job\.lock for", "unlock it for"),
    (r"from job\.lock", "from the lock"),
)
# What the user typed comes in single quotes, and is passed over. The rest is advice such as `per_page: 2`.
TERMS = re.compile(
    r"(?P<typed>(?<!\w)'.*?'(?!\w))"
    r"|(?<=[a-z] )`?(?P<key>[a-z_]+(?:\.[a-z_]+)*): (?P<value>[\w.%-]*[\w%])`?(?=$|[;,]| or | and )"
    r"|`(?P<quoted>[a-z_.]+)`|\b(?P<bare>[a-z]+(?:[._][a-z]+)+)\b"
)


def plain(message: str) -> str:
    """Keys go by their controls' labels."""
    for pattern, words in REWORDINGS:
        message = re.sub(pattern, words, message)
    return TERMS.sub(_labelled, message)


def _labelled(found: re.Match[str]) -> str:
    name, keys = found["key"] or found["quoted"] or found["bare"], form()["keys"]
    homes = (f"{block}{name}" for block in ("", "mazes.", "style.", "page.", "book."))
    control = next((keys[key] for key in homes if key in keys), None)
    if not control:
        return found[0] if found["typed"] else found[0].strip("`")
    return f"{found['value']} for “{control['label']}”" if found["value"] else f"“{control['label']}”"
