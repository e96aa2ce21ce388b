"""The front's words, from the top down and from the foot up. The maze has the room that they leave."""

from printmaze.graphics.marks import BLACK, WHITE, Color, Mark, moved
from printmaze.layout.book.cover.lettering import Headline, headline, ribbon
from printmaze.layout.book.cover.look import Audience, Look
from printmaze.layout.book.cover.palette import NIGHT, YELLOW
from printmaze.layout.book.cover.props import frame
from printmaze.layout.book.cover.stage import fine_stage, plain_stage, playful_stage
from printmaze.layout.box import Box
from printmaze.layout.symbols import panel
from printmaze.printers import SMALLEST_TYPE


class Stack:
    """Headlines that take their room from the top or the foot of a box."""

    def __init__(self, look: Look, box: Box) -> None:
        self.look, self.box, self.unit = look, box, look.sheet.unit
        self.marks: list[Mark] = []

    def fit(self, text: str, size: float, height: float, inset: float = 0, swell: float = 1) -> Headline:
        """Lengths are in the sheet's units."""
        unit, face = self.unit, self.look.headings.bold
        width = self.box.width - 2 * inset * unit
        # Long text may take more height, rather than be refused.
        needed = 1.5 * SMALLEST_TYPE * len(face.wrap(text, 0.7 * width / SMALLEST_TYPE))
        room = max(height * unit, min(needed, self.box.height / 3))
        return headline(text, face, width, room, max(SMALLEST_TYPE, size * unit), swell)

    def take(self, height: float, foot: bool = False) -> complex:
        """The middle of the room taken."""
        box = self.box
        self.box = box.trimmed(bottom=height) if foot else box.trimmed(height)
        return complex(box.centre.real, box.bottom - height / 2 if foot else box.top + height / 2)

    def add(self, words: Headline, *fills: Color, outline: Color | None = None, foot: bool = False) -> None:
        if words.rows:
            self.marks += words.marks(self.take(words.height + 0.6 * self.unit, foot), fills, outline)

    def add_ribbon(self, text: str, size: float, color: Color, ink: Color, foot: bool = False) -> None:
        words = self.fit(text, size, 2.3 * size, inset=0.9 * size)
        if words.rows:
            centre = self.take(words.height + 0.7 * words.rows[0].size + 0.4 * self.unit, foot)
            self.marks += ribbon(words, centre, color, ink, WHITE if self.look.playful else None)


def front_marks(look: Look) -> list[Mark]:
    sheet = look.sheet
    safe = sheet.safe(sheet.front)
    marks: list[Mark] = []
    if look.audience is Audience.ADULT:
        marks, safe = (
            frame(safe, look.colors.accent, sheet.unit),
            safe.inset(1.2 * sheet.unit, 1.2 * sheet.unit),
        )
    words, stage, beside = safe, safe, sheet.is_wide
    if beside:
        words = safe.along(0, 0.46 * safe.width, look.job.right_to_left)
        stage = safe.along(0.48 * safe.width, safe.width, look.job.right_to_left)
    title_height = (
        (0.5 if beside else 0.31 if safe.height > 1.15 * safe.width else 0.26) * safe.height / sheet.unit
    )
    head, foot = Stack(look, words), Stack(look, words)
    set_words, set_stage = {
        Audience.YOUNG: (_playful_words, playful_stage),
        Audience.OLDER: (_playful_words, playful_stage),
        Audience.ADULT: (_quiet_words, fine_stage),
        Audience.LARGE_PRINT: (_large_words, plain_stage),
    }[look.audience]
    set_words(head, foot, look.job.title or look.job.word("mazes"), title_height)
    between = words._replace(top=head.box.top, bottom=foot.box.bottom)
    if beside:
        head.marks = moved(head.marks, 0.45j * between.height)
    else:
        stage = between.inset(0, 0.3 * sheet.unit)
    return marks + set_stage(look, stage) + head.marks + foot.marks


def _playful_words(head: Stack, foot: Stack, title: str, height: float) -> None:
    look, colors = head.look, head.look.colors
    head.add_ribbon(look.job.volume_line, 1.2, WHITE, colors.dark)
    fills = (YELLOW, WHITE) if look.audience is Audience.YOUNG else (WHITE, YELLOW)
    outline = colors.dark if look.audience is Audience.YOUNG else colors.dark.mixed(BLACK, 0.6)
    head.add(head.fit(title, 9, height, inset=0.7, swell=1.7), *fills, outline=outline)
    head.add_ribbon(look.job.subtitle, 1.5, colors.loud, WHITE)
    foot.add(foot.fit(look.job.author, 1.3, 3, inset=0.3), WHITE, outline=colors.dark, foot=True)
    for badge in look.badges:
        if badge not in look.seals:
            foot.add_ribbon(badge, 1.3, YELLOW, NIGHT, foot=True)


def _quiet_words(head: Stack, foot: Stack, title: str, height: float) -> None:
    look, colors = head.look, head.look.colors
    head.add(head.fit(look.job.volume_line, 1.2, 2.6), colors.accent)
    head.add(head.fit(title, 7, 0.78 * height, inset=0.5), colors.lettering)
    head.add(head.fit(look.job.subtitle, 1.4, 3.2, inset=1), colors.accent)
    foot.add(foot.fit(look.job.author, 1.3, 3), colors.lettering, foot=True)
    foot.add_ribbon(_selling_points(look), 1.3, colors.accent, colors.ground, foot=True)


def _large_words(head: Stack, foot: Stack, title: str, height: float) -> None:
    look, colors = head.look, head.look.colors
    claim = look.job.word("large_print")
    if claim.casefold() not in title.casefold().replace("-", " "):
        head.add_ribbon(claim.upper(), 2.6, YELLOW, NIGHT)
    head.add(head.fit(title, 8, 0.85 * height), colors.lettering, colors.accent)
    head.add(head.fit(look.job.subtitle, 1.7, 3.8), colors.lettering)
    head.add(head.fit(look.job.volume_line, 1.7, 2.6), colors.accent)
    foot.add(foot.fit(look.job.author, 1.6, 3.4), colors.lettering, foot=True)
    foot.add_ribbon(_selling_points(look), 1.5, YELLOW, NIGHT, foot=True)


def _selling_points(look: Look) -> str:
    has_keys = look.badges and look.job.answers_place not in ("none", "separate")
    points = [*look.badges, look.job.word("with_answers")] if has_keys else look.badges
    if look.audience is Audience.LARGE_PRINT:  # it says so at the top
        points = [point for point in points if point != look.job.word("large_print")]
    return "  ·  ".join(points)


def plates(look: Look) -> list[Mark]:
    """The words for a front that is the user's own art. Only a badge that is asked for goes on it."""
    job, colors, unit = look.job, look.colors, look.sheet.unit
    room = look.sheet.safe(look.sheet.front).inset(unit, unit / 2)
    head, foot = Stack(look, room), Stack(look, room)
    head.add(head.fit(job.title, 4.5, 0.2 * room.height / unit), colors.lettering)
    head.add(head.fit(job.subtitle, 1.35, 3.2), colors.accent)
    head.add(head.fit(look.job.volume_line, 1.35, 2.6), colors.lettering)
    foot.add_ribbon(job.author, 1.35, colors.ground, colors.lettering, foot=True)
    foot.add_ribbon(look.wording.fill_book(look.cover.badge or ""), 1.6, colors.loud, WHITE, foot=True)
    if not head.marks:
        return foot.marks
    plate = room._replace(bottom=head.box.top).inset(-unit, -unit / 2)
    return [panel(plate, colors.ground, 0.7 * unit), *head.marks, *foot.marks]
