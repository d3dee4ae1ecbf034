"""A front end for forms, with no screen."""


class Display:
    """A front end that answers every question with the same text, and keeps what the form ends in."""

    def __init__(self, answer=""):
        self.answer, self.outcome = answer, None
        self.asked, self.agrees = None, True

    def rebuild(self):
        pass

    def ask(self, question, then):
        then(question.check(self.answer))

    def confirm(self, question, then):
        self.asked = question.heading
        if self.agrees:
            then()

    def open_subform(self, form):
        self.subform = form

    def refuse(self, reason):
        self.outcome = reason

    def say(self, text):
        return str(text)

    def take(self, *outcome):
        self.outcome = outcome


def row(form, key):
    return next(each for each in form.rows() if each.key == key)
