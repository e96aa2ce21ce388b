"""What a trail tells its solver: under its maze, or once at the top of a page of like trails."""

from printmaze.job.words import substitute
from printmaze.layout.box import Box
from printmaze.layout.page.early_years import child_size
from printmaze.layout.page.planned import PagePlan
from printmaze.layout.typesetting import NO_TEXT, Paragraph
from printmaze.layout.wording import Wording
from printmaze.puzzles.specs import Spec

CHILD_SHARE = 0.7  # of the size of a young child's headings


def prompt_of(wording: Wording, spec: Spec) -> str:
    kind, own = spec.design.kind, wording.job.words
    if not kind.prompt:
        return ""
    word, rule, values = kind.prompt
    # A job's own sentence may be in another language, so no built-in one is put before it.
    names = [rule, word] if rule and (rule in own or word not in own) else [word]
    return substitute(" ".join(map(wording.word, names)), dict(values))


def page_prompt(wording: Wording, page: PagePlan, body: Box) -> Paragraph:
    """Empty unless the page has places for several mazes, which all say the same."""
    if page.holds != "puzzles" or not is_shared(wording, page):
        return NO_TEXT
    spec = page.specs[0]
    setter = wording.setter(spec.style)
    size = max(setter.body, min(CHILD_SHARE * child_size(spec, setter), body.width / 30))
    words = setter.paragraph(prompt_of(wording, spec), size, body.width, body.height / 8)
    return words._replace(height=words.height + words.size / 2)


def is_shared(wording: Wording, page: PagePlan) -> bool:
    if page.size == (1, 1):
        return False
    prompts = {prompt_of(wording, spec) for spec in page.specs}
    return len(prompts) == 1 and all(prompts)
