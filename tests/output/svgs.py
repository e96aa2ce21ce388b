"""Render the paths of an SVG, by way of PDF operators that mean the same."""

import io
import re
from xml.etree import ElementTree

import pikepdf
import pypdfium2

SVG, XLINK = "{http://www.w3.org/2000/svg}", "{http://www.w3.org/1999/xlink}"


def painted(svg, scale):
    """An image, with `scale` pixels to a point."""
    root = ElementTree.fromstring(svg)
    width, height = map(float, root.get("viewBox").split()[2:])
    named = {element.get("id"): element for element in root.iter()}
    steps = [f"1 0 0 -1 0 {height} cm", *_steps(root, named)]
    pdf, file = pikepdf.new(), io.BytesIO()
    pdf.add_blank_page(page_size=(width, height)).Contents = pdf.make_stream("\n".join(steps).encode())
    pdf.save(file)
    return pypdfium2.PdfDocument(file.getvalue())[0].render(scale=scale).to_pil()


def _steps(parent, named):
    for element in parent:
        if element.tag == SVG + "path":
            yield f"q {_matrix(element)} cm {_paint(element)} Q"
        elif element.tag == SVG + "use":
            yield from _steps(named[element.get(XLINK + "href")[1:]], named)
        elif element.tag == SVG + "g":
            yield f"q {_matrix(element)} cm"
            if element.get("clip-path"):
                [clip] = named[element.get("clip-path")[5:-1]]
                back = 1 / float(_matrix(clip).split()[0])
                rule = "W*" if clip.get("clip-rule") == "evenodd" else "W"
                yield f"{_matrix(clip)} cm {_outline(clip)} {rule} n {back:f} 0 0 {back:f} 0 0 cm"
            yield from _steps(element, named)
            yield "Q"


def _matrix(element):
    return " ".join(f"{float(number):.9f}" for number in element.get("transform")[7:-1].split())


def _outline(path):
    assert re.fullmatch(r"M[MLCZ\d .-]+", path.get("d"))
    steps = re.findall(r"([MLCZ])([^MLCZ]*)", path.get("d"))
    return " ".join(f"{numbers} {'h' if verb == 'Z' else verb.lower()}" for verb, numbers in steps)


def _paint(path):
    color = " ".join(str(byte / 255) for byte in bytes.fromhex(path.get("stroke", path.get("fill"))[1:]))
    if not path.get("stroke"):
        return f"{color} rg {_outline(path)} {'f*' if path.get('fill-rule') == 'evenodd' else 'f'}"
    cap = ["butt", "round", "square"].index(path.get("stroke-linecap"))
    join = int(path.get("stroke-linejoin") == "round")
    pen = f"{path.get('stroke-width')} w {cap} J {join} j [{path.get('stroke-dasharray', '')}] 0 d"
    return f"{color} RG {pen} {_outline(path)} S"
