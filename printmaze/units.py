"""Lengths, in points, and the papers that have names."""

INCH = 72.0
MM = INCH / 25.4

PAPERS = {
    "a3": "297x420mm",
    "a4": "210x297mm",
    "a5": "148x210mm",
    "b5": "176x250mm",
    "letter": "8.5x11in",
    "legal": "8.5x14in",
    "half-letter": "5.5x8.5in",
    "tabloid": "11x17in",
}
