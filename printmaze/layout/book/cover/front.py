"""The front's words, from the top down and from the foot up. The maze has the room that they leave."""

from printmaze.graphics.marks import BLACK, WHITE, Mark, moved
from printmaze.layout.book.cover.look import Audience, Look
from printmaze.layout.book.cover.palette import NIGHT, YELLOW
from printmaze.layout.book.cover.props import frame
from printmaze.layout.book.cover.stack import Stack
from printmaze.layout.book.cover.stage import fine_stage, plain_stage, playful_stage
from printmaze.layout.symbols import panel


def front_marks(look: Look) -> list[Mark]:
    sheet, right_to_left = look.sheet, look.job.right_to_left
    safe, marks = sheet.safe(sheet.front), list[Mark]()
    if look.audience is Audience.ADULT:
        marks = frame(safe, look.colors.accent, sheet.unit)
        safe = safe.inset(1.2 * sheet.unit, 1.2 * sheet.unit)
    if sheet.is_wide:
        room, title_share = safe.along(0, 0.46 * safe.width, right_to_left), 0.5
    else:
        room, title_share = safe, 0.31 if safe.height > 1.15 * safe.width else 0.26
    set_words, set_stage = {
        Audience.YOUNG: (_playful_words, playful_stage),
        Audience.OLDER: (_playful_words, playful_stage),
        Audience.ADULT: (_quiet_words, fine_stage),
        Audience.LARGE_PRINT: (_large_words, plain_stage),
    }[look.audience]
    head, foot = Stack(look, room), Stack(look, room, from_foot=True)
    set_words(head, foot, look.job.title or look.job.word("mazes"), title_share * safe.height / sheet.unit)
    between = room._replace(top=head.box.top, bottom=foot.box.bottom)
    if sheet.is_wide:
        stage = safe.along(0.48 * safe.width, safe.width, right_to_left)
        head.marks = moved(head.marks, 0.45j * between.height)
    else:
        stage = between.inset(0, 0.3 * sheet.unit)
    return marks + set_stage(look, stage) + head.marks + foot.marks


def _playful_words(head: Stack, foot: Stack, title: str, height: float) -> None:
    look, colors = head.look, head.look.colors
    head.add_ribbon(look.job.volume_line, 1.2, WHITE, colors.dark)
    fills = (YELLOW, WHITE) if look.audience is Audience.YOUNG else (WHITE, YELLOW)
    outline = colors.dark if look.audience is Audience.YOUNG else colors.dark.mixed(BLACK, 0.6)
    head.add(title, 9, height, *fills, outline=outline, inset=0.7, swell=1.7)
    head.add_ribbon(look.job.subtitle, 1.5, colors.loud, WHITE)
    foot.add(look.job.author, 1.3, 3, WHITE, outline=colors.dark, inset=0.3)
    for badge in look.badges:
        if badge not in look.seals:
            foot.add_ribbon(badge, 1.3, YELLOW, NIGHT)


def _quiet_words(head: Stack, foot: Stack, title: str, height: float) -> None:
    look, colors = head.look, head.look.colors
    head.add(look.job.volume_line, 1.2, 2.6, colors.accent)
    head.add(title, 7, 0.78 * height, colors.lettering, inset=0.5)
    head.add(look.job.subtitle, 1.4, 3.2, colors.accent, inset=1)
    foot.add(look.job.author, 1.3, 3, colors.lettering)
    foot.add_ribbon(_selling_points(look), 1.3, colors.accent, colors.ground)


def _large_words(head: Stack, foot: Stack, title: str, height: float) -> None:
    look, colors = head.look, head.look.colors
    claim = look.job.word("large_print")
    if claim.casefold() not in title.casefold().replace("-", " "):
        head.add_ribbon(claim.upper(), 2.6, YELLOW, NIGHT)
    head.add(title, 8, 0.85 * height, colors.lettering, colors.accent)
    head.add(look.job.subtitle, 1.7, 3.8, colors.lettering)
    head.add(look.job.volume_line, 1.7, 2.6, colors.accent)
    foot.add(look.job.author, 1.6, 3.4, colors.lettering)
    foot.add_ribbon(_selling_points(look), 1.5, YELLOW, NIGHT)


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
    head, foot = Stack(look, room), Stack(look, room, from_foot=True)
    head.add(job.title, 4.5, 0.2 * room.height / unit, colors.lettering)
    head.add(job.subtitle, 1.35, 3.2, colors.accent)
    head.add(job.volume_line, 1.35, 2.6, colors.lettering)
    foot.add_ribbon(job.author, 1.35, colors.ground, colors.lettering)
    foot.add_ribbon(look.wording.fill_book(look.cover.badge or ""), 1.6, colors.loud, WHITE)
    if not head.marks:
        return foot.marks
    plate = room._replace(bottom=head.box.top).inset(-unit, -unit / 2)
    return [panel(plate, colors.ground, 0.7 * unit), *head.marks, *foot.marks]
