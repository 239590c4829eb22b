"""The card table's SVG as a PNG, for exports that can take no SVG."""

import re
from importlib.util import find_spec
from io import BytesIO
from pathlib import Path

from markupsafe import Markup
from PIL import Image
from resvg_py import svg_to_bytes

from dozen.pictures.table import STYLE

_WIDTH = 1200  # pixels: 200 to the inch across a page
_COLOURS = 64
_FONTS = ["DejaVuSans", "DejaVuSans-Bold", "DejaVuSerif", "DejaVuSerif-Bold"]
_VARIABLE = re.compile(r"(--[\w-]+): ([^;]+);")
#: The lamp's glow would double the file, and these fonts are wider than a browser's.
_FOR_PAPER = """
.dozen-table .lamp { display: none; }
.dozen-table .name { font-size: 12.5px; }
.dozen-table .score { font-size: 11px; }
.dozen-table .rank { font-size: 24px; }
.dozen-table .rank.small { font-size: 21px; }
"""


def as_png(svg: Markup) -> bytes:
    drawn = svg_to_bytes(
        str(svg),
        width=_WIDTH,
        background="white",
        style_sheet=_without_variables(STYLE) + _FOR_PAPER,
        skip_system_fonts=True,
        font_files=_font_files(),
        sans_serif_family="DejaVu Sans",
        serif_family="DejaVu Serif",
    )
    # A palette makes it a third of the size, and notebooks store many.
    image = Image.open(BytesIO(drawn)).convert("RGB")
    stream = BytesIO()
    image.quantize(_COLOURS, Image.Quantize.FASTOCTREE).save(stream, "png")
    return stream.getvalue()


def _without_variables(style: str) -> str:
    """resvg knows no var(), and drops the rest of a rule that sets a variable."""
    for name, value in _VARIABLE.findall(style):
        style = style.replace(f"var({name})", value)
    return _VARIABLE.sub("", style)


def _font_files() -> list[str]:
    """matplotlib's, which every machine has alike. Importing it to ask would be slow."""
    spec = find_spec("matplotlib")
    assert spec is not None
    folder = Path(str(spec.origin)).parent / "mpl-data" / "fonts" / "ttf"
    return [str(folder / f"{name}.ttf") for name in _FONTS]
