"""A pupil's name as a list has it, as it is printed, and the part that the pupil is called by."""

import re
import unicodedata

from printmaze.job.data import Place, Typed

LIST_MARK = r"^(?:\d{1,4}(?:[.)]\s*|\s+[-–]\s+)|[•*–-]\s+)(?=[^\W\d])"
SUFFIX = r"(?i)(jr|sr|jnr|snr|ii|iii|iv)\.?"
# Words that belong with the next one.
PARTICLES = (
    "al el bin ben da dal dalla das de degli dei del dell della delle den der di do dos du la las le lo los "
    "san st ten ter van von zu בן בר אבו אל بن آل أبو ابو عبد"
)
GIVEN_PARTICLES = ("عبد", "أبو", "ابو")
SHORT_PAIR = r"(?=.{,9}$)\w{2,} \w{2,}"  # such as Li Wei or Mary Jane


class Name(Typed):
    """The text is what the pupil's sheets show."""

    whole = ""
    first = ""  # may be several words, such as Mary Jane
    given = ""  # one word of those, or a short pair: more would be too fine for a shape
    listed = ""  # as the list has it. The seed is made from this, so no way of printing it changes a maze

    @classmethod
    def of(cls, place: Place, listed: str, whole: str, first: str) -> "Name":
        name = cls(_composed(whole))
        name.place, name.whole = place, str(name)
        name.listed, name.first = _composed(listed), _composed(first)
        name.given = name.first if re.fullmatch(SHORT_PAIR, name.first) else first_word(name.first)
        return name

    def known_as(self, preferred: str) -> "Name":
        """`preferred` takes the place of the forename, or of the whole name if it has the surname too."""
        preferred, surnames = _composed(preferred), set(self.whole.split()) - set(self.first.split())
        if surnames & set(preferred.split()[1:]):
            if preferred.startswith(self.first) and preferred in self.whole:  # Jo Ann, of Jo Ann Fox
                return self
            return Name.of(self.place, self.listed, preferred, read_name(self.place, preferred).first)
        whole = self.whole
        if preferred not in whole.split():
            whole = f" {whole} ".replace(f" {self.first} ", f" {preferred} ", 1).strip()
        return Name.of(self.place, self.listed, whole, preferred)

    def first_only(self) -> "Name":
        name = Name(self.first)
        vars(name).update(vars(self))
        return name


def read_name(place: Place, listed: str, surnames_first: int = 0, surname: str = "") -> Name:
    """A name in one piece, whose `surname` may be known from elsewhere."""
    whole = unnumbered(listed)
    parts = [part.strip() for part in re.split("[,،]", whole)]
    suffixes = [part for part in parts[1:] if re.fullmatch(SUFFIX, part)]
    halves = [part for part in parts if part and part not in suffixes]
    if len(halves) == 2 and not re.search(r"\d", whole):
        return Name.of(place, listed, " ".join([*reversed(halves), *suffixes]), first_word(halves[1]))
    return Name.of(place, listed, whole, first_word(_forenames(whole, surnames_first, surname) or whole))


def unnumbered(text: str) -> str:
    return re.sub(LIST_MARK, "", text)


def first_word(forenames: str) -> str:
    words = forenames.split() or [forenames]
    return " ".join(words[: 2 if words[0] in GIVEN_PARTICLES else 1]).rstrip(",")


def _forenames(whole: str, surnames_first: int, surname: str) -> str:
    words = whole.split()
    if surname:
        return whole.removeprefix(f"{surname} ")
    capitals = [word for word in words if word.isupper()]
    # As in `DUPONT Marie`; two capitals alone may be initials, as in `AJ Brown`.
    if any(re.search(r"[^\W\d]{3}", word) for word in capitals) and len(capitals) < len(words):
        return " ".join(word for word in words if word not in capitals and not word.islower())
    for _ in range(surnames_first):
        while len(words) > 2 and words[0].lower() in PARTICLES.split():
            words.pop(0)
        if len(words) > 1:
            words.pop(0)
    return " ".join(words)


def _composed(text: str) -> str:
    return unicodedata.normalize("NFC", text)
