"""What a column's heading says that it holds. The words of other languages are model-translated."""

import re
from functools import cache
from typing import NamedTuple

from printmaze.job.tables import plain_words, sense_by_word

# A name's heading is made of these alone, so `Parent name` and `Student ID` are none.
NAME_WORDS = {
    "name": "name names nome nomes nombre nombres nom noms namen nominativo nominativi שם שמות اسم أسماء "
    "naam 姓名 氏名 名前 이름 성명",
    "pupil": "pupil student child children learner participant attendee alunno alunna alunni allievo allieva "
    "allievi studente studentessa studenti alumno alumna estudiante élève étudiant apprenant enfant schüler "
    "schülerin schülerinnen kind kinder aluno aluna estudante תלמיד תלמידה תלמידים תלמידות "
    "bambino bambini criança roster طالب طالبة طلاب طالبات تلميذ تلميذة تلاميذ",
    "forename": "forename prénom vorname rufname prenome",
    "surname": "surname cognome apellido nachname familienname zuname langname longname sobrenome apelido "
    "لقب نسب كنية",
    "first": "first given christian pila primeiro próprio פרטי أول شخصي",
    "last": "last family famille último família משפחה عائلة عائلي أخير",
    "middle": "middle secondo meio",
    "second": "second segundo materno 2",
    "chosen": "preferred chosen known usage usuel social",
    "formal": "legal official sortable display naissance",
    "": "full complete completo complet vollständiger primer paterno 1 list liste lista elenco of the and as "
    "s a o e y d et und de del dell della degli di do da du des l la in innen ה ו ת מלא רשימת ال و ة كامل "
    "ثلاثي رباعي قائمة",
}
OTHER_HEADINGS = {
    "difficulty": "difficulty difficultylevel difficoltà dificultad difficulté schwierigkeit dificuldade "
    "קושי רמתקושי الصعوبة",
    "level": "level",
    "age": "age ageinyears pupilage studentage età edad alter idade גיל العمر السن",
}
PREFERRED = (
    r"(pupil|student|child)?s?((preferred|chosen)(first|given|fore)?name|knownas(name)?|goesby|nickname)"
    r"|prenom(usuel|dusage)|rufname|nome(social|preferito)|nombrepreferido"
)
NAME_PARTS = ("first", "whole", "last", "second last")
SUGGESTS_NAME = "name|naam|^nom|^pren|^cogn|^apel|^sur|^fore|^fam|^last$|^given|^vorn|^nachn|^שם|משפחה|اسم"
SOMEBODY_ELSE = (
    "user|utente|usuario|utilisateur|benutzer|login|nick|parent|guardian|mother|father|teacher|tutor|contact|"
    "class|klass|group|team|school|course|kurs|file|lehrer|eltern|genitor|padre|madre|prof|respons|הורה|מורה"
)


class Heading(NamedTuple):
    holds: str = ""  # one of NAME_PARTS or OTHER_HEADINGS, or nothing known
    surnames_first: int = 0  # how many stand before the given name
    rank: int = 0  # of columns that hold the same, the lowest is read


@cache
def heading_of(text: str) -> Heading:
    bare = re.sub(r"\(.*\)|\[.*\]", "", text[:100])
    if holds := sense_by_word(*OTHER_HEADINGS.items()).get("".join(plain_words(bare))):
        return Heading(holds)
    return _name_heading(text) or _name_heading(bare) or Heading()


def may_head_a_name(text: str) -> bool:
    """For a heading that is not known, such as `Fam. name`."""
    words = plain_words(text)
    suggests = any(re.search(SUGGESTS_NAME, word) for word in words)
    return suggests and not re.search(SOMEBODY_ELSE, " ".join(words))


def _name_heading(text: str) -> Heading | None:
    senses: list[str] = []
    for word in plain_words(text):
        if not (found := _senses(word)):
            return None
        senses += found
    rank = 2 if "formal" in senses else 1 if "chosen" in senses else 0
    first, last = _position(senses, "forename", "first"), _position(senses, "surname", "last")
    name = _position(senses, "name")
    # Beside the noun for one half, `name` is the other half: `Cognome e nome`, `Nom Prénom`.
    if "surname" in senses and first is None:
        first = name
    elif "forename" in senses and last is None:
        last = name

    if first is not None and last is not None:
        surnames = 2 if "apellidos" in plain_words(text) else 1
        return Heading("whole", surnames if last < first else 0, rank)
    if last is not None:
        return Heading("second last" if "second" in senses else "last", rank=rank)
    if first is not None:
        return None if "second" in senses else Heading("first", rank=rank)
    if plain_words(text) == ["second", "name"]:
        return Heading("last", rank=3)
    is_stand_in = re.search(r"(\d| \w)$", text)  # for a name, as `Pupil 1` and `Pupil A` are
    if is_stand_in or "middle" in senses or "second" in senses:
        return None
    if "chosen" in senses and (name is not None or "known" in plain_words(text)):
        return Heading("whole", rank=4)
    if name is not None:
        return Heading("whole", rank=rank)
    return Heading("whole", rank=3) if "pupil" in senses else None


def _position(senses: list[str], *wanted: str) -> int | None:
    return next((index for index, sense in enumerate(senses) if sense in wanted), None)


@cache
def _senses(word: str) -> tuple[str, ...]:
    """Of the known words that are run together in this one, as in `LastFirst`. Empty if it has others."""
    known = sense_by_word(*NAME_WORDS.items())
    if word in known:
        return (known[word],)
    for cut in range(len(word) - 1, 0, -1):
        if word[:cut] in known and (rest := _senses(word[cut:])):
            return known[word[:cut]], *rest
    return ()
