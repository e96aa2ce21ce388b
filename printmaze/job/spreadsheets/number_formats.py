"""Numbers as an .xlsx file shows them, such as 50% or 1/2."""

import re
from fractions import Fraction

BUILT_IN = {
    "2": "0.00",
    "3": "#,##0",
    "4": "#,##0.00",
    "9": "0%",
    "10": "0.00%",
    "12": "# ?/?",
    "13": "# ??/??",
}


def formatted(value: float, code: str) -> str:
    """Empty for a format that is not a fraction, a percentage or a fixed number of decimals."""
    code = re.sub(r'\[\$([^-\]]*)[^\]]*\]|\[.*?\]|[_*].|["\\]', r"\1", code.split(";")[0])
    if fraction := re.search(r"\?/(\?+|[1-9]\d*)", code):
        below = fraction[1]
        exact = Fraction(abs(value)).limit_denominator(1000)
        top, bottom = exact.as_integer_ratio() if "?" in below else (round(exact * int(below)), int(below))
        whole, top = divmod(top, bottom) if " " in code.strip() else (0, top)
        parts = [str(whole) if whole or not top else "", f"{top}/{bottom}" if top else ""]
        return ("-" if value < 0 else "") + " ".join(filter(None, parts))
    if not (fixed := re.fullmatch(r"([^#0]*)(#,##)?0(?:\.(0+))?([^#0]*)", code)):
        return ""
    before, thousands, decimals, after = fixed.groups("")
    if "%" in after:
        return f"{100 * value:.10g}%"  # a typed 50% comes to be shown as 50.00%
    return f"{before}{value:{',' if thousands else ''}.{len(decimals)}f}{after}".strip()
