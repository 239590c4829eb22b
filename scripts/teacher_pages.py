"""Generate the teacher's plans, keys and map to the standards from the lessons themselves."""

import nbformat
from nbformat import NotebookNode

from dozen.course.lessons import lessons
from dozen.course.paper import teacher
from dozen.workspace.notebooks import TEACHER, shipped_notebooks

FOLDER = shipped_notebooks() / TEACHER


def pages() -> dict[str, str]:
    """The Markdown of each page, by its file's name."""
    found = {
        "standards.ipynb": "# The lessons and the standards\n\n"
        f"{teacher.standards(lessons())}\n\n(+) marks the standards for advanced courses."
    }
    for lesson in lessons():
        number = lesson.number
        links = (
            f"[The key](key-{number}.ipynb) · [The pupils' page](../lessons/lesson-{number}.ipynb)"
        )
        found[f"plan-{number}.ipynb"] = (
            f"{teacher.plan(lesson)}\n\n{links} · [The class page](class.ipynb)"
        )
        found[f"key-{number}.ipynb"] = str(teacher.key(lesson))
    # JupyterLab would set every cell of a table to the right.
    return {
        name: text.replace("<td>", '<td style="text-align:left">') for name, text in found.items()
    }


def as_notebook(text: str) -> NotebookNode:
    kernel = {"name": "python3", "display_name": "Python 3 (ipykernel)", "language": "python"}
    cell = nbformat.v4.new_markdown_cell(text, id="page")
    notebook: NotebookNode = nbformat.v4.new_notebook(cells=[cell], metadata={"kernelspec": kernel})
    return notebook


def write_teacher_pages() -> None:
    for name, text in pages().items():
        nbformat.write(as_notebook(text), FOLDER / name)
