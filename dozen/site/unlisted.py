"""Recognising the files of a site that has no list of them, as the first release built it."""

import re
from pathlib import Path

_LANGUAGE = r"((en|ru)/)?"
_SHEET = (
    r"(cards|rules-card|grid|playtest-sheet"
    r"|lesson-[1-8]-(tally-sheet|worksheet|teacher-plan|teacher-key))"
)
_FILES = re.compile(
    rf"{_LANGUAGE}print/{_SHEET}-(a4|letter)\.html"
    r"|files/(ru/)?teacher/(start|standards|class|marks|(key|plan)-[1-8])\.ipynb"
    r"|api/contents/(ru/)?teacher/all\.json"
    r"|static/pyodide/[^/]+\.(mjs|whl|zip)"
)
_PAGES = re.compile(rf"{_LANGUAGE}((play|tutor|class|marks|lesson-[1-8])/)?index\.html")


def unlisted_files(folder: Path) -> set[str]:
    """Those that a new build might not write over: above all, the teacher's."""
    names = (path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file())
    return {name for name in names if _FILES.fullmatch(name) or _is_our_page(folder, name)}


def _is_our_page(folder: Path, name: str) -> bool:
    return bool(_PAGES.fullmatch(name)) and b"jupyter-config-data" in (folder / name).read_bytes()
