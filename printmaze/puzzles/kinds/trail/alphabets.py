"""The letters that can stand as decoys, and those that children mix up."""

import unicodedata

from printmaze.graphics.fonts import FALLBACK, load_font

ALPHABETS = (
    "abcdefghijklmnoprstuvwy",
    "αβγδεζηθικλμνξοπρστυφχψω",
    "абвгдежзиклмнопрстуфхцчшя",
    "אבגדהוזחטיכלמנסעפצקרשתךםןףץ",
    "ابتثجحخدذرزسشصضطظعغفقكلمنهوية",
    "0123456789",
    "🍎🐟🌙🚗🎈🌵🐌🔔🍄⚽",
)
LATIN = {
    "it": "abcdefghilmnopqrstuvzàèéìòù",
    "es": "abcdefghijlmnñopqrstuvyzáéíóú",
    "fr": "abcdefghijlmnopqrstuvxyzàçèéê",
    "de": "abcdefghijklmnoprstuvwzäöüß",
    "pt": "abcdefghijlmnopqrstuvxzáãçéêíóõ",
}
# Letters of a group look or sound alike.
ALIKE = "bdp pq gq mn nu mw hn ft ae ei ao ou בכ דר החת וזן טת כק אע סש סם גנ עצ בו "
ALIKE += "بتثن جحخ دذ رز سش سص صض ضظ طظ تط عغ فق قك هة تة"
ALIKE_IN = {
    "en": "ck cs sz iy gj fv",
    "it": "cq cg sz td fv eèé aà iì oò uù",
    "es": "bv csz gj iy cq nñ aá eé ií oó uú",
    "fr": "cçs sz gj fv td eéèê aà",
    "de": "fv vw td gk sßz eä aä oö uü",
    "pt": "cçs sz sx gj fv lu aáã eéê ií oóõ",
}


def alphabet_of(character: str, language: str) -> str:
    """For a script that is not listed, the character's neighbours in Unicode."""
    script, category, code = _script(character), unicodedata.category(character), ord(character)
    if script == "LATIN" and language in LATIN:
        return LATIN[language]
    nearby = map(chr, range(max(33, code - 12), code + 12))
    alike = "".join(
        other for other in nearby if (_script(other), unicodedata.category(other)) == (script, category)
    )
    if (font := load_font(FALLBACK)).has(character):  # a rare letter must not be the one that needs a font
        alike = "".join(filter(font.has, alike))
    return next((alphabet for alphabet in ALPHABETS if _script(alphabet[0]) == script), alike)


def slips_for(letter: str, language: str) -> str:
    groups = f"{ALIKE_IN.get(language, '')} {ALIKE}".split()
    return "".join(group for group in groups if letter in group)


def _script(character: str) -> str:
    is_picture = unicodedata.category(character) == "So"
    return "emoji" if is_picture else unicodedata.name(character, "?").split()[0]
