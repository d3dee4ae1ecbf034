"""A running evening's keys: they are stored as they change, and each removal changes a private table's code."""

from msgspec.structs import replace

from jackhunt_net.codes import new_code
from jackhunt_tui.live.runner import Runner
from jackhunt_tui.store.evening_files import EveningFiles
from jackhunt_tui.store.keys import Keys
from jackhunt_tui.text.phrases import phrase


class KeptKeys:
    """The keys as they are now. The old code stops working at once, and the new one is shown once it is stored.

    The journal counts the removals and the keys say which count their code is for, so a crash between the two files
    is made good as the evening opens again.
    """

    def __init__(self, keys: Keys, files: EveningFiles, runner: Runner) -> None:
        self.now = keys
        self._files, self._runner = files, runner
        self._is_code_unsaved = self._has_said_so = False
        runner.before_store, runner.after_store = self._follow_removals, self._tell_of_the_code

    @property
    def shown_code(self) -> str | None:
        """None at an open table, and empty while the disk lacks it."""
        return "" if self._is_code_unsaved else self.now.code

    def change(self, **changes: object) -> None:
        self._keep(**changes)
        self._runner.save()

    def _keep(self, **changes: object) -> None:
        self.now = replace(self.now, **changes)
        self._files.keep_keys(self.now)

    def _follow_removals(self) -> None:
        removals = self._runner.evening.removals
        if self.now.code and removals != self.now.removals:
            self._keep(code=next(code for code in iter(new_code, None) if code != self.now.code), removals=removals)
            self._is_code_unsaved, self._has_said_so = True, False

    def _tell_of_the_code(self) -> None:
        if not self._is_code_unsaved:
            return
        if not self._runner.evening.is_unsaved:
            self._is_code_unsaved = False
            self._runner.warn(
                phrase("Newcomers now need the code {code}, or a new invitation.", code=self.now.code or "")
            )
        elif not self._has_said_so:
            self._has_said_so = True
            self._runner.warn(phrase("The old code no longer works. The new one is shown once it can be saved."))
