"""Putting the whole site together."""

import shutil
import tempfile
from pathlib import Path

from dozen import storage
from dozen.course.paper.printables import PAPERS, write_printables
from dozen.language import speaking
from dozen.locales import language, languages
from dozen.site.front import Edition
from dozen.site.lite import build_lite
from dozen.site.placing import STYLE, put_in_place
from dozen.site.running import running_page
from dozen.workspace.notebooks import MANIFEST, copy_notebooks

_ASSETS = [STYLE, "dozen-site.js"]


def build_site(folder: Path, *, for_a_pupil: bool = False) -> None:
    """The front page is in the current language. Each other language has a folder of its own."""
    with tempfile.TemporaryDirectory() as scratch:
        workshop, site = Path(scratch, "workshop"), Path(scratch, "site")
        copy_notebooks(workshop / "files", for_a_pupil=for_a_pupil)
        (workshop / "files" / MANIFEST).unlink()
        build_lite(workshop, site)
        for name in _ASSETS:
            shutil.copyfile(Path(__file__).with_name(name), site / name)
        (site / ".nojekyll").touch()  # else GitHub Pages hides names that begin with _

        homes = {code: "" if code == language() else f"{code}/" for code in languages()}
        for code, home in homes.items():
            with speaking(code):
                _write_edition(site / home, Edition(homes, for_a_pupil))
        put_in_place(site, folder)


def _write_edition(folder: Path, edition: Edition) -> None:
    storage.write_bytes(folder / "index.html", edition.front_page())
    for page in edition.all_pages():
        storage.write_bytes(folder / page.name / "index.html", running_page(page, edition.root))
    if not edition.for_a_pupil:
        for paper in PAPERS:
            write_printables(folder / "print", paper)
