"""Choosing the keys."""

from collections.abc import Iterable, Iterator
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from blackjack_qt.control.preferences import Preferences
from blackjack_qt.play.keys import ALWAYS, ANSWERS, BETS, MOVES, REPLAY, Action, is_usable, rival
from blackjack_qt.ui.art.icons import MOVE_ICONS
from blackjack_qt.ui.base import keys
from blackjack_qt.ui.base.language import tr
from blackjack_qt.ui.widgets.boxes import STRETCH, Item, Line, announce, panel, row, set_role, sized
from blackjack_qt.ui.widgets.buttons import Button, next_step
from blackjack_qt.ui.widgets.pictures import Drawing
from blackjack_qt.ui.widgets.screen import Screen
from blackjack_qt.ui.words.keys import action_names

_ICONS = {Action(move): icon for move, icon in MOVE_ICONS.items()} | {
    Action.YES: "tick",
    Action.NO: "close",
    Action.HINT: "hint",
    Action.DEAL: "card",
    Action.MIN: "↓",
    Action.SAME: "chips",
    Action.DOUBLE_BET: "double",
    Action.MAX: "↑",
    Action.SIT_OUT: "pause",
    Action.AGAIN: "play",
    Action.COPY: "copy",
    Action.CHART: "chart",
    Action.COUNT: "count",
    Action.RECAP: "clock",
    Action.STANDINGS: "standings",
    Action.PEOPLE: "people",
    Action.MUTE: "sound",
    Action.TEXT: "text",
    Action.TAKE_BACK: "again",
    Action.TURN_CARD: "shown",
    Action.SECRET: "hidden",
    Action.SIDE_BET: "luck",
    Action.CHALLENGE: "warning",
}


class KeysScreen(Screen):
    def __init__(self, preferences: Preferences) -> None:
        super().__init__()
        self._preferences, self._names = preferences, action_names()
        self._choosing: Action | None = None
        self.buttons = {
            action: sized(Button("", partial(self._ask, action), "key"), 54, 46) for action in Action
        }
        self.note = Line(role="heading")
        self.reset = Button(tr("Reset the keys"), lambda: self._keep({}), "quiet", icon="again")
        self.done = next_step(tr("Done"), self.back)
        late = Action.TAKE_BACK, Action.TURN_CARD
        groups = (
            ((tr("Playing"), (*MOVES, *ANSWERS, *late)),),
            ((tr("Betting"), BETS), (tr("Replay"), REPLAY)),
            ((tr("At any time"), [action for action in ALWAYS if action not in late]),),
        )
        panels = (
            (panel(*(line for group in stack for line in self._lines(*group)), STRETCH, gap=0), 1)
            for stack in groups
        )
        self.lay_out(tr("Keys"), (row(*panels, gap=14), 1), row((self.note, 1), self.reset, self.done))

    def go_on(self) -> None:
        self.back()

    def _lines(self, title: str, actions: Iterable[Action]) -> Iterator[Item]:
        yield Line(title, "section")
        for action in actions:
            icon = sized(Drawing(_ICONS[action]), 28)
            yield row(self.buttons[action], icon, (Line(self._names[action], "heading"), 1))

    def arrive(self) -> None:
        self._show(tr("Pick a key to change it."))
        self.buttons[Action.HIT].setFocus()

    def _show(self, note: str, role: str = "heading") -> None:
        for action, button in self.buttons.items():
            button.set_words("…" if action is self._choosing else keys.key_of(action))
            button.setAccessibleName(f"{self._names[action]}: {keys.key_of(action)}")
            set_role(button, "primary" if action is self._choosing else "key")
        self.note.setText(note)
        set_role(self.note, role)
        announce(self, note)

    def _ask(self, action: Action) -> None:
        self._choosing = action
        self._show(tr("Press the new key for “{action}”, or Esc.").format(action=self._names[action]))
        self.setFocus()

    def _keep(self, chosen: dict[str, str]) -> None:
        self._preferences.change(keys=chosen)
        self.buttons[self._choosing or Action.HIT].setFocus()
        self._choosing = None
        self._show(tr("Pick a key to change it."))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        action, key = self._choosing, keys.letter_of(event)
        if action is None:
            super().keyPressEvent(event)
        elif event.key() == Qt.Key.Key_Escape:
            self._keep(self._preferences.settings.keys)
        elif event.isAutoRepeat() or not (key or event.text()):
            return
        elif not is_usable(key):
            self._show(tr("That key has a job that cannot be changed. Try a letter."), "bad news")
        elif other := rival(keys.in_force(), action, key):
            words = tr("{key} is the key for “{action}”. Try another.")
            self._show(words.format(key=key, action=self._names[other]), "bad news")
        else:
            # The others go on following the language.
            self._keep({**self._preferences.settings.keys, action.value: key})
