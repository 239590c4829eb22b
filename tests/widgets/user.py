"""A stand-in for the browser: reads what a widget shows, and sends what a click would send."""

from datetime import datetime
from html.parser import HTMLParser


class Elements(HTMLParser):
    """Every element of some HTML, as a dict of its attributes with its `tag` and its `text`."""

    def __init__(self, html):
        super().__init__()
        self.all, self._open = [], []
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.all.append({**dict(attributes), "tag": tag, "text": ""})
        if tag not in ("input", "img"):
            self._open.append(self.all[-1])

    def handle_endtag(self, tag):
        assert self._open.pop()["tag"] == tag

    def handle_data(self, data):
        for element in self._open:
            element["text"] += data


def upload(field, files):
    """Choose files, given by name with their contents, in a `FileUpload`."""
    about = {"type": "", "last_modified": datetime.now()}
    field.value = [
        {"name": name, "size": len(data), "content": memoryview(data), **about}
        for name, data in files.items()
    ]


class User:
    def __init__(self, widget):
        self.table = widget._view

    def elements(self, *regions):
        shown = self.table.shown["regions"]
        return Elements("".join(shown[name] for name in regions or shown)).all

    def text(self, region):
        return " ".join(e["text"] for e in self.elements(region) if e["tag"] in ("p", "li", "h3"))

    @property
    def prompt(self):
        return self.text("prompt")

    @property
    def controls(self):
        usable = [e for e in self.elements() if "data-key" in e and "disabled" not in e]
        return {element.get("aria-label", element["text"]): element for element in usable}

    @property
    def lit(self):
        return [name for name, e in self.controls.items() if "lit" in e.get("class", "").split()]

    def event(self, name, text=""):
        control = self.controls[name]
        page = {name: self.table.shown[name] for name in ("serial", "topic")}
        return {
            "key": control["data-key"],
            "text": text,
            "anytime": "data-anytime" in control,
            **page,
        }

    def type_in(self, name, text):
        """Keystrokes, with no Enter after them."""
        key = self.controls[name]["data-live"]
        self.table.receive({**self.event(name, text), "key": key, "anytime": True, "quiet": True})

    def click(self, *names):
        for name in names:
            self.table.receive(self.event(name))

    def type_roll(self, text):
        self.table.receive(self.event("Real dice: type the roll, then press Enter", text))

    def tick(self):
        self.table.receive({"key": "tick", "serial": self.table.shown["serial"]})

    def wait(self):
        """Let everything happen that happens by itself."""
        while self.table.shown["tick"] is not None:
            self.tick()

    def press_enter(self):
        """Use whatever the keyboard has been brought to."""
        self.table.receive({"key": self.table.shown["focus"], "serial": self.table.shown["serial"]})
