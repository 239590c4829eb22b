"""The frame of every page that Dozen adds to JupyterLite."""

import json

from markupsafe import Markup

from dozen.locales import language
from dozen.pictures.markup import Child, tag


def document(title: str, root: str, head: Child, body: Markup, **settings: str) -> bytes:
    """`root` leads from the page to the top of the site."""
    # JupyterLite gathers its settings from this element, in every index.html above a page.
    for_jupyter = tag(
        "script",
        Markup(json.dumps(settings)),
        id="jupyter-config-data",
        type="application/json",
        data_jupyter_lite_root=root or ".",
    )
    common = [
        tag("meta", charset="utf-8"),
        tag("meta", name="viewport", content="width=device-width, initial-scale=1"),
        tag("title", title),
        tag("link", rel="icon", href=f"{root}lab/favicon.ico"),
        tag("link", rel="stylesheet", href=f"{root}dozen-site.css"),
        for_jupyter,
    ]
    page = tag("html", tag("head", common, head), body, lang=language())
    return f"<!doctype html>\n{page!s}\n".encode()
