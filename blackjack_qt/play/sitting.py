"""A sitting is one table being played, round after round."""

from collections.abc import Iterable
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from blackjack_qt.engine.game import Game, Shuffle
from blackjack_qt.engine.step import step
from blackjack_qt.play.players import STARTING_BANKROLL
from blackjack_qt.table.chips import CHIP, Tenths
from blackjack_qt.table.commands import Command, SetTable
from blackjack_qt.table.events import Event
from blackjack_qt.table.rules import Rules
from blackjack_qt.table.state import Phase, Place, PlayerId, Setup, Table


class Sitting(Struct, frozen=True, kw_only=True):
    game: Game = Game()
    round: tuple[Event, ...] = ()
    """The events of the round that is on the table."""
    last_round: Table | None = None
    """The table as the latest finished round left it."""
    next_rules: Rules | None = None
    """Rules that were chosen during a round, and wait for its end."""

    @property
    def table(self) -> Table:
        return self.game.table

    @property
    def top_up_size(self) -> Tenths:
        return STARTING_BANKROLL

    def after(self, command: Command, shuffle: Shuffle) -> tuple[Self, list[Event]]:
        game, events = step(self.game, command, shuffle)
        if isinstance(command, SetTable):
            return replace(self, game=game, round=(), next_rules=None), events
        last_round = game.table if game.table.phase is Phase.OVER else self.last_round
        return replace(self, game=game, round=(*self.round, *events), last_round=last_round), events

    def next_setup(self) -> Setup:
        """The same seats and bets, as far as the piles and the limits allow."""
        setup = self.table.setup
        return seated(self.next_rules or setup.rules, setup.places, self.table.piles, setup.banker)


class BankrollTable(Sitting, frozen=True, kw_only=True, tag="table"):
    """Played from the players' saved bankrolls, against the house."""


def seated(
    rules: Rules, places: Iterable[Place], piles: dict[PlayerId, Tenths], banker: PlayerId | None = None
) -> Setup:
    """A setup whose bets are brought within the limits, or down to the smallest if the pile is short."""
    places = list(places)
    least, most = rules.min_bet * CHIP, rules.max_bet * CHIP
    free = dict(piles)
    for seat, place in enumerate(places):
        # Keep the smallest bet back for each of the player's later seats.
        later = sum(other.player == place.player and not other.sitting_out for other in places[seat + 1 :])
        bet = max(least, min(place.bet, most) // CHIP * CHIP)
        if bet > free[place.player] - later * least:
            bet = least  # Not all that is left: nobody goes all in by pressing Enter.
        places[seat] = replace(place, bet=bet)
        free[place.player] -= 0 if place.sitting_out else bet
    return Setup(rules, tuple(places), piles, banker)


def with_place(setup: Setup, seat: int, place: Place) -> Setup:
    return replace(setup, places=(*setup.places[:seat], place, *setup.places[seat + 1 :]))


def top_up_for(setup: Setup, seat: int, size: Tenths = STARTING_BANKROLL) -> Tenths:
    """What a player is offered who cannot make the smallest bet on each of their seats. Otherwise 0."""
    player = setup.places[seat].player
    seats = sum(setup.places[other].player == player for other in setup.playing)
    needed = seats * setup.rules.min_bet * CHIP
    return max(size, needed) if setup.piles[player] < needed else 0
