"""The one way through: input, step, commit to disk, then playback."""

from collections.abc import Callable, Mapping

from msgspec.structs import replace
from PySide6.QtCore import QObject, Signal

from blackjack_qt.control.guard import AFTER_COMMAND, AFTER_SHOWN, Guard
from blackjack_qt.control.playback import Playback
from blackjack_qt.engine.game import Shuffle, fair_shuffle
from blackjack_qt.models.table_model import TableModel
from blackjack_qt.play.computers import with_computer_bets
from blackjack_qt.play.night import Night
from blackjack_qt.play.players import Player, Temper
from blackjack_qt.play.set_deal import SetDeal
from blackjack_qt.play.sitting import BankrollTable, Sitting, seated, top_up_for, with_place
from blackjack_qt.storage.save import Save
from blackjack_qt.table.commands import Answer, Command, Deal, SetTable
from blackjack_qt.table.events import Event, RoundEnded
from blackjack_qt.table.prompt import Move
from blackjack_qt.table.rules import Rules
from blackjack_qt.table.state import Phase, Place, PlayerId, Setup, Table


class Controller(QObject):
    """If a commit fails it raises, and neither the game nor the screen has changed."""

    round_saved = Signal()

    def __init__(self, save: Save, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.shuffle: Shuffle = fair_shuffle
        self.guard = Guard()
        self.model = TableModel(self)
        self.playback = Playback(self.model, self)
        self.playback.changed.connect(self._guard_new_turn)
        self.sitting = Sitting()
        self.vet: Callable[[Answer], bool] | None = None
        """Asked before each move. It may stop one by returning False."""
        self._save = save
        self._turn_passes = False

    @property
    def shown(self) -> Table:
        return self.model.table

    @property
    def player_to_act(self) -> Player | None:
        """Whose question the table is showing."""
        prompt = self.shown.prompt
        return self.model.player_at(prompt.seat) if prompt and not self.playback.busy else None

    @property
    def computer_to_play(self) -> Temper | None:
        return player.computer if (player := self.player_to_act) else None

    def open(self, sitting: Sitting, players: Mapping[PlayerId, Player]) -> None:
        self.playback.skip()
        self.sitting = sitting
        self.model.reset(sitting.table, players)
        self.guard.hold(AFTER_COMMAND)

    def make_listed_moves(self, deal: SetDeal) -> None:
        self._run(Deal(self.sitting.table.revision))
        for move, insurance in deal.moves:
            self._run(Answer(self.sitting.table.revision, move, insurance))

    def accepts(self, revision: int) -> bool:
        """Whether input that was aimed at this moment may still be carried out."""
        return not self.playback.busy and not self.guard.up and revision == self.sitting.table.revision

    def play(self, command: Deal | Answer) -> None:
        """A person's input."""
        if not self.accepts(command.revision) or self.computer_to_play:
            return
        if isinstance(command, Deal) or not self.vet or self.vet(command):
            self.carry_out(command)

    def carry_out(self, command: Deal | Answer) -> None:
        asked = self.sitting.table.prompt
        events = self._commit(command)
        now = self.sitting.table.prompt
        same_hand = asked and now and (asked.seat, asked.hand) == (now.seat, now.hand)
        if not (same_hand and isinstance(command, Answer) and command.move is Move.HIT):
            self._pass_turn()
        self.playback.play(events)

    def next_round(self, revision: int) -> None:
        if self.accepts(revision):
            events = self._commit(self._setting(self.sitting.next_setup()))
            self._pass_turn()
            self.playback.play(events)

    def set_table(self, setup: Setup, also: Callable[[], None] | None = None) -> None:
        """Between rounds. `also` is saved in the same transaction."""
        self.playback.play(self._commit(self._setting(setup), also))

    def reseat(self, changed: Sitting) -> None:
        """Between rounds: go on with this sitting, seated as it says."""
        sitting, events = changed.after(self._setting(changed.next_setup()), self.shuffle)
        self.keep(sitting)
        self.playback.play(events)

    def change_place(self, seat: int, place: Place) -> None:
        if not self.playback.busy and self.shown.phase is Phase.BETTING:
            self.set_table(with_place(self.shown.setup, seat, place))

    def change_rules(self, rules: Rules) -> None:
        change = self.reseat if self.sitting.table.phase is Phase.BETTING else self.keep
        change(replace(self.sitting, next_rules=rules))

    def top_up(self, revision: int, seat: int) -> None:
        if not self.accepts(revision):
            return
        setup = self.sitting.next_setup()
        player, amount = setup.places[seat].player, top_up_for(setup, seat, self.sitting.top_up_size)
        piles = {**setup.piles, player: setup.piles[player] + amount}
        saved = isinstance(self.sitting, BankrollTable)
        self.guard.hold(AFTER_COMMAND)
        self.set_table(
            seated(setup.rules, setup.places, piles, setup.banker),
            also=(lambda: self._save.top_up(player, amount)) if saved else None,
        )

    def _setting(self, setup: Setup) -> SetTable:
        return SetTable(with_computer_bets(setup, self.model.players))

    def _run(self, command: Command) -> None:
        self.playback.play(self._commit(command))

    def _commit(self, command: Command, also: Callable[[], None] | None = None) -> list[Event]:
        sitting, events = self.sitting.after(command, self.shuffle)
        self.keep(sitting, also, round_ended=isinstance(events[-1], RoundEnded))
        return events

    def keep(
        self, sitting: Sitting, also: Callable[[], None] | None = None, round_ended: bool = False
    ) -> None:
        if isinstance(sitting, BankrollTable):
            with self._save.transaction():
                if also:
                    also()
                self._save.keep_table(sitting, round_ended=round_ended)
        elif isinstance(sitting, Night):
            self._save.keep_night(sitting, round_ended=round_ended)
        self.sitting = sitting
        if round_ended:
            self.round_saved.emit()

    def _pass_turn(self) -> None:
        self.guard.hold(AFTER_COMMAND)
        self._turn_passes = True

    def _guard_new_turn(self) -> None:
        if self._turn_passes and not self.playback.busy:
            self._turn_passes = False
            self.guard.hold(AFTER_SHOWN)
