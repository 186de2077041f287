"""The switch for phones: it runs the server, seats those who join, and tells each phone what to show."""

from __future__ import annotations

import time
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

import msgspec
from msgspec.structs import replace
from PySide6.QtCore import QObject, Qt, QTimer, Signal

from blackjack_qt.control.awake import Wakefulness
from blackjack_qt.control.background import SERVER
from blackjack_qt.control.moment import Moment, Pages, Rest
from blackjack_qt.control.network import adapters
from blackjack_qt.control.preferences import Preferences
from blackjack_qt.control.roster import Roster
from blackjack_qt.control.sittings import Sittings
from blackjack_qt.control.taps import Taps
from blackjack_qt.phones import messages as tap
from blackjack_qt.phones.addresses import USUAL_PORT, Address, ranked
from blackjack_qt.phones.room import MOST_HELD, Keys, Note, Notice, Phone, Room, new_keys
from blackjack_qt.play.faces import FACES
from blackjack_qt.play.nights.summary import Summary
from blackjack_qt.play.players import Player, name_fault, tidy_name
from blackjack_qt.storage.save import Save
from blackjack_qt.table.commands import Why
from blackjack_qt.table.state import PlayerId

if TYPE_CHECKING:
    from blackjack_qt.phones.server import Presence, Server, Tapped

AN_EVENING = 12 * 3600
"""Seconds after the last join in which a launch turns phones back on."""
REACTION_MS = 2500
MOST_NEW_NAMES = 32
PUBLISH_MS = 5
"""Long enough for the felt to be painted first."""


class Phones(QObject):
    changed = Signal()
    """The switch, the code, or who is here."""
    claimed = Signal(object)
    """Another phone asks for this player's seat. `decide` answers."""
    _heard = Signal(object)

    def __init__(
        self, save: Save, sittings: Sittings, roster: Roster, preferences: Preferences, pages: Pages
    ) -> None:
        super().__init__(roster.parent())
        self._save, self._sittings, self._roster, self._preferences, self._pages = (
            save,
            sittings,
            roster,
            preferences,
            pages,
        )
        self._door = sittings.door
        self._server: Server | None = None
        self._keys = save.read("phones", Keys) or new_keys()
        self._room, self._awake = Room(self._keys.held), Wakefulness()
        self._taps = Taps(self._door, self._room, self._publish, self)
        self._people = self._cast()
        self._rest: Rest | None = None
        self._summary: Summary | None = None
        self._new_names, self._was_busy = 0, False
        self.is_fixed = False
        """The command line named the address."""
        self.has_visitors = False
        self.newcomers: list[PlayerId] = []
        """Those who have joined, and wait for a place at the table."""
        self._replies: list[Callable[[], None]] = []
        self._due = QTimer(self, singleShot=True, interval=PUBLISH_MS, timerType=Qt.TimerType.PreciseTimer)
        self._due.timeout.connect(self._publish_now)
        self._heard.connect(self._hear, Qt.ConnectionType.QueuedConnection)
        self._door.playback.changed.connect(self._follow)
        self._door.playback.left.connect(self._follow)
        self._door.model.modelReset.connect(self._follow_sitting)
        roster.changed.connect(self._recast)
        sittings.celebrated.connect(self._celebrate)

    @property
    def address(self) -> Address | None:
        """None while they are off."""
        return self._server.address if self._server else None

    @property
    def link(self) -> str:
        return f"http://{self.address}/#{self._keys.key}"

    @property
    def code(self) -> str:
        return self._keys.code

    @property
    def joined(self) -> dict[Player, bool]:
        """Whether each one's phone is live."""
        return {
            self._people[p]: live
            for p, live in self._room.connected.items()
            if p in self._people and self._server
        }

    def addresses(self) -> list[Address]:
        """Best first."""
        return [Address(host, self._keys.port or USUAL_PORT) for host in ranked(adapters(), self._keys.host)]

    def last_address(self) -> Address | None:
        """If this computer still has it."""
        return next((address for address in self.addresses() if address.host == self._keys.host), None)

    def start(self, address: Address, *, fixed: bool = False) -> None:
        """Raises `OSError` if the address cannot be had, and is then as it was."""
        from blackjack_qt.phones.server import Server

        server = Server(address, self._pages.files(), self._pages.words(), self._heard.emit)
        self.shut_down()
        self._server, self.is_fixed, self.has_visitors = server, fixed, False
        self._follow()
        self._publish_now()
        SERVER.run(server.run)
        self._keep()

    def turn_off(self) -> None:
        self.shut_down()
        self._preferences.change(phones_until=0)
        self._show_who_is_here()

    def shut_down(self) -> None:
        """With nothing saved, so that they come back at the next launch."""
        if server := self._server:
            self._server = None
            server.stop()
            SERVER.clear()
            self._awake.want(False)
            for phone in self._room.phones.values():
                phone.live = False

    def renew(self) -> None:
        fresh = new_keys()
        self._keys = replace(self._keys, key=fresh.key, code=fresh.code)
        self._keep()
        self._publish_now()

    def remove(self, player: PlayerId) -> None:
        self._room.release(player, Notice.REMOVED)
        self._keep()

    def decide(self, player: PlayerId, *, yes: bool) -> None:
        self._room.decide(player, yes=yes)
        self._keep()

    def _keep(self) -> None:
        self._keys = replace(self._keys, held=self._room.held)
        if self.address and not self.is_fixed:
            host = self.address.host if self.has_visitors else self._keys.host
            self._keys = replace(self._keys, host=host, port=self.address.port)
            self._preferences.change(phones_until=time.time() + AN_EVENING)
        self._save.write(phones=self._keys)
        self._show_who_is_here()

    def _show_who_is_here(self) -> None:
        connected = self._room.connected if self._server else {}
        self._awake.want(any(connected.values()))
        self._door.model.show_phones(connected)
        self._publish()
        self.changed.emit()

    @property
    def _takes_names(self) -> bool:
        return self._door.model.sitting.takes_names and self._new_names < MOST_NEW_NAMES

    def _cast(self) -> dict[PlayerId, Player]:
        model = self._door.model
        everyone = self._roster.players() if model.sitting.takes_names else model.players.values()
        return {player.id: player for player in everyone if not player.computer}

    def _celebrate(self, summary: Summary | None) -> None:
        self._summary = summary
        self._publish()

    def _recast(self) -> None:
        self._people = self._cast()
        self._follow()

    def _follow_sitting(self) -> None:
        for phone in self._room.phones.values():
            phone.forget_the_table()
        self._rest = None
        self._recast()

    def _follow(self) -> None:
        model, busy = self._door.model, self._door.playback.busy
        if not self._server or (busy and self._was_busy):
            return
        self._was_busy = busy
        if not self._taps.is_open:
            self._rest = None
        elif not busy:
            if self._rest and self._rest.sitting.table.prompt != model.table.prompt:
                for phone in self._room.phones.values():
                    phone.note = None
            self._rest = Rest(model.sitting, model.dealer, model.seats)
            if self.newcomers:
                QTimer.singleShot(0, self, self._seat_newcomers)
        self._publish()

    def _seat_newcomers(self) -> None:
        while (
            self.newcomers
            and self._taps.is_open
            and not self._door.playback.busy
            and self._door.model.sitting.takes_newcomers
        ):
            if (player := self.newcomers.pop(0)) in self._room.connected and player in self._people:
                self._sittings.bring(player)

    def _publish(self) -> None:
        if not self._due.isActive():
            self._due.start()

    def _publish_now(self) -> None:
        self._due.stop()
        if not self._server:
            return
        from blackjack_qt.phones.server import Published

        room, door = self._room, self._door
        advice = self._taps.advice() if self._rest else None
        moment = Moment(
            self._people,
            room.connected,
            self._takes_names,
            self._rest,
            door.playback.busy,
            advice,
            self._summary,
        )
        views = {
            id: msgspec.json.encode(self._pages.view(phone, moment))
            for id, phone in room.phones.items()
            if phone.live
        }
        self._server.publish(
            Published(
                self._keys.key, self._keys.code, frozenset(room.held), views, self._pages.photos(moment)
            )
        )
        while self._replies:
            self._replies.pop(0)()

    def _hear(self, news: Presence | Tapped) -> None:
        from blackjack_qt.phones import server

        if not self._server:
            return
        phone = self._room.phones.setdefault(news.phone, Phone(news.phone))
        if isinstance(news, server.Presence):
            phone.language, phone.live, is_first = news.language, news.live, not self.has_visitors
            self.has_visitors = True
            if not (phone.live or phone.players):
                del self._room.phones[phone.id]
            (self._keep if is_first else self._show_who_is_here)()
            return
        note: Note | None = Why.NOT_NOW  # If the save fails.
        try:
            note = (
                self._in_the_lobby(phone, news.tap)
                if isinstance(news.tap, tap.LobbyTap)
                else self._taps.carry_out(phone, news.tap)
            )
        finally:
            # Haste must not wipe out a question that the first tap raised.
            phone.note = phone.note if note is Why.TOO_SOON else note
            self._replies.append(partial(news.reply, note or ""))
            self._publish()

    def _in_the_lobby(self, phone: Phone, wish: tap.LobbyTap) -> Note | None:
        match wish:
            case tap.Join():
                return self._join(phone, wish)
            case tap.Claim(player):
                return self._claim(phone, player)
            case tap.Show(None):
                phone.choosing = True
            case _ if wish.player not in phone.players:
                return Why.NOT_YOURS
            case tap.Show(player):
                phone.shown, phone.choosing = player, False
            case tap.Release(player):
                self._room.release(player)
                self._keep()
            case tap.React(player, reaction) if player not in self._door.model.reactions:
                self._door.model.show_reaction(player, reaction)
                QTimer.singleShot(REACTION_MS, self, partial(self._door.model.show_reaction, player, None))
        return None

    def _join(self, phone: Phone, wish: tap.Join) -> Note | None:
        name = tidy_name(wish.name)
        if known := next((p for p in self._people.values() if p.name.casefold() == name.casefold()), None):
            return self._claim(phone, known.id)
        if fault := name_fault(name, (player.name for player in self._roster.players())):
            return fault
        if len(phone.players) >= MOST_HELD:
            return Notice.HANDS_FULL
        if not self._takes_names:
            return Notice.NO_SUCH_NAME
        self._new_names += 1
        player = self._roster.add(name, self.joined)
        if wish.face in FACES:
            self._roster.change(replace(player, face=wish.face))
        return self._claim(phone, player.id)

    def _claim(self, phone: Phone, player: PlayerId) -> Note | None:
        if player not in self._people:
            return Notice.NO_SUCH_NAME
        was_asked, was_held = player in self._room.claims, self._room.holder(player) is phone
        notice = self._room.claim(phone, player)
        if notice is Notice.ASKING and not was_asked:
            self.claimed.emit(self._people[player])
        elif not notice and not was_held:
            self.newcomers.append(player)
            self._keep()
            self._seat_newcomers()
        return notice
