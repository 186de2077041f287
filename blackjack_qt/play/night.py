"""A game night: equal piles, a deal that passes clockwise, and people who come and go."""

from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from blackjack_qt.engine.game import Shuffle
from blackjack_qt.play.sitting import Sitting, seated
from blackjack_qt.table.chips import CHIP, Tenths
from blackjack_qt.table.commands import Command, SetTable
from blackjack_qt.table.events import Event
from blackjack_qt.table.rules import MOST_SEATS, PRESETS, Rules
from blackjack_qt.table.state import Phase, Place, PlayerId, Setup

LARGEST_PILE: Tenths = 100_000_000 * CHIP


class Plan(Struct, frozen=True):
    players: tuple[PlayerId, ...] = ()
    pile: Tenths = 100 * CHIP
    rules: Rules = PRESETS["kitchen"]
    house_deals: bool = False
    rounds_each: int = 5
    house_rounds: int | None = 20
    """None: until someone stops it."""

    @property
    def most_people(self) -> int:
        return MOST_SEATS + (not self.house_deals)


class Guest(Struct, frozen=True):
    player: PlayerId
    pile: Tenths
    bet: Tenths = 0
    top_ups: Tenths = 0
    dealt: int = 0
    """Rounds as the banker."""
    sitting_out: bool = False
    left: bool = False

    @property
    def score(self) -> Tenths:
        return self.pile - self.top_ups


class Night(Sitting, frozen=True, kw_only=True, tag="night"):
    plan: Plan
    guests: tuple[Guest, ...]
    """Clockwise round the table. Their piles are as the last finished round left them."""
    played: int = 0
    last_called: int | None = None
    """The number of the round that was called as the last."""

    @classmethod
    def planned(cls, plan: Plan) -> Self:
        return cls(
            plan=plan,
            guests=tuple(Guest(player, plan.pile) for player in plan.players),
            next_rules=plan.rules,
        )

    @property
    def top_up_size(self) -> Tenths:
        return self.plan.pile

    @property
    def present(self) -> list[Guest]:
        return [guest for guest in self.guests if not guest.left]

    def guest(self, player: PlayerId) -> Guest:
        return next(guest for guest in self.guests if guest.player == player)

    @property
    def rounds(self) -> int | None:
        """How many rounds the night will have had, as things stand."""
        if len(self.present) < (1 if self.plan.house_deals else 2):
            return self.played
        owed = sum(self.plan.rounds_each - guest.dealt for guest in self.present)
        planned = self.plan.house_rounds if self.plan.house_deals else self.played + owed
        return min((limit for limit in (planned, self.last_called) if limit is not None), default=None)

    @property
    def over(self) -> bool:
        return self.rounds == self.played

    @property
    def next_banker(self) -> PlayerId | None:
        """The banker keeps the deal for their rounds. Then it goes clockwise, to whoever is owed some."""
        if self.plan.house_deals:
            return None
        banker = self.table.setup.banker
        owed = [guest for guest in self._from(banker) if guest.dealt < self.plan.rounds_each]
        # Someone who sits out is passed over for now, but keeps their turn.
        return min(owed, key=lambda guest: guest.sitting_out).player if owed else banker

    def _from(self, player: PlayerId | None) -> list[Guest]:
        start = next((at for at, guest in enumerate(self.guests) if guest.player == player), 0)
        return [guest for guest in (*self.guests[start:], *self.guests[:start]) if not guest.left]

    def next_setup(self) -> Setup:
        banker = self.next_banker
        places = [
            Place(guest.player, guest.bet, guest.sitting_out)
            for guest in self._from(banker)
            if guest.player != banker
        ]
        piles = {guest.player: guest.pile for guest in self.present}
        return seated(self.next_rules or self.table.rules, places, piles, banker)

    def after(self, command: Command, shuffle: Shuffle) -> tuple[Self, list[Event]]:
        night, events = super().after(command, shuffle)
        table, banker = night.table, night.table.setup.banker
        if isinstance(command, SetTable):
            for place in table.setup.places:
                night = night.changed(place.player, bet=place.bet, sitting_out=place.sitting_out)
            # Between rounds a pile grows only by a top-up.
            for player, pile in table.piles.items():
                night = night.topped_up(player, pile - night.guest(player).pile)
            if banker is not None:
                night = night.changed(banker, sitting_out=False)
        elif table.phase is Phase.OVER:
            if banker is not None:
                night = night.topped_up(banker, table.banker_top_up).changed(
                    banker, dealt=night.guest(banker).dealt + 1
                )
            for player, pile in table.piles.items():
                night = night.changed(player, pile=pile)
            night = replace(night, played=night.played + 1)
        return night, events

    def changed(self, player: PlayerId, **changes: object) -> Self:
        guests = tuple(
            replace(guest, **changes) if guest.player == player else guest for guest in self.guests
        )
        return replace(self, guests=guests)

    def topped_up(self, player: PlayerId, amount: Tenths) -> Self:
        guest = self.guest(player)
        return self.changed(player, pile=guest.pile + amount, top_ups=guest.top_ups + amount)

    def arrived(self, player: PlayerId) -> Self:
        """Someone new deals last. Someone who is back has their old pile, and only the deals still owed."""
        if any(guest.player == player for guest in self.guests):
            return self.changed(player, left=False, sitting_out=False)
        return replace(self, guests=(*self.guests, Guest(player, self.plan.pile)))

    def swapped(self, first: PlayerId, second: PlayerId) -> Self:
        other = {first: self.guest(second), second: self.guest(first)}
        return replace(self, guests=tuple(other.get(guest.player, guest) for guest in self.guests))

    def with_last_round(self, called: bool) -> Self:
        return replace(self, last_called=self.played + 1 if called else None)
