"""A pupil at a lesson, who gives whatever response a test asks for."""

from dozen import Move
from dozen.course.questions import Cells, Choice, Number, Play, read_cells
from dozen.engine.cards import source
from dozen.pictures.scene import card_key, choice_key
from dozen_widgets import Lesson
from tests.widgets.user import User


class Pupil(User):
    def __init__(self, number, folder=None, names="Ann Lee\nBob Ray"):
        self.lesson = Lesson(number, save_in=folder)
        super().__init__(self.lesson)
        if names:
            self.send("begin", names)

    @property
    def work(self):
        return self.screen.inside.work

    def send(self, key, text=""):
        self._send({"key": key, "text": text, "anytime": True})

    def respond(self, question, response):
        if isinstance(question, Number):
            self.send("typed", response)
        elif isinstance(question, Choice):
            self.send(f"option:{response}")
            self.send("check")
        elif isinstance(question, Cells):
            picked = [e["data-key"] for e in self.elements() if e.get("aria-pressed") == "true"]
            for key in {f"roll:{x}:{y}" for x, y in read_cells(response)} ^ set(picked):
                self.send(key)
            self.send("check")
        elif isinstance(question, Play):
            self.send("back")
            for action in Move.parse(response).actions:
                self.send(card_key(source(action, 0)))
                self.send(choice_key(action))
        else:
            self.send("essay", response)

    def open_the_game(self):
        """The player at the board under lesson 1's tutor."""
        self.below.click("Stage 5: A quick game")
        return self.below.below

    def predict(self):
        prediction = self.work.lesson.prediction
        self.respond(prediction, prediction.key)

    def turn_to(self, index):
        self.send(f"go:{3 + index}")
        return self.work.current(self.work.lesson.practice[index])[0]

    def do_ticket(self, pupil, responses):
        self.send(f"go:{9 + pupil}")
        for index, template in enumerate(self.work.lesson.ticket):
            self.send(f"ticket:{index}")
            self.respond(template.ask(), responses[index] or template.ask().key)
        self.send("ticket:3")
