"""A clean page on the site: JupyterLite's console, showing nothing but one widget."""

from dozen.locales import _
from dozen.pictures.markup import tag
from dozen.site.document import document
from dozen.workspace.pages import CleanPage


def running_page(page: CleanPage, edition_root: str) -> bytes:
    root = f"../{edition_root}"
    console = f"{root}build/repl/bundle.js"
    head = [
        tag("link", id="jupyter-lite-main", rel="preload", href=console, as_="script"),
        tag("script", type="module", src=f"{root}dozen-site.js"),
    ]
    waiting = [
        tag("p", _("Starting. The first visit loads about 30 MB, and can take a minute.")),
        tag("p", _("This is taking long. Reload the page, or try another browser."), class_="late"),
    ]
    body = tag(
        "body",
        tag("header", tag("a", "← ", _("Front page"), href="../index.html"), tag("h1", page.title)),
        tag("div", waiting, class_="dozen-waiting", role="status"),
        class_="dozen-running jp-ThemedContainer",
        data_notebook="repl",
        data_code=page.code,
    )
    settings = {"settingsUrl": f"{root}build/schemas", "themesUrl": "./build/themes"}
    return document(page.title, root, head, body, **settings)
