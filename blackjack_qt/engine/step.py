"""The engine's one door. Its refusals are in English, for the referee: the window asks the prompt first."""

from typing import assert_never

from blackjack_qt.engine import round
from blackjack_qt.engine.game import Dealer, Game, NotAllowed, Shuffle
from blackjack_qt.table.bets import BetFault, first_bet_fault, free_chips
from blackjack_qt.table.chips import as_decimal
from blackjack_qt.table.commands import Answer, Command, Deal, SetTable
from blackjack_qt.table.events import Event, TableSet
from blackjack_qt.table.prompt import Move, Prompt, Reason
from blackjack_qt.table.rules import MOST_SEATS
from blackjack_qt.table.state import Phase, Setup

_REASONS = {
    Reason.TOO_FEW_CHIPS: "the seat has too few chips",
    Reason.NOT_TWO_CARDS: "the hand has more than two cards",
    Reason.WRONG_TOTAL: "the rules do not allow it on this total",
    Reason.AFTER_SPLIT: "the hand comes from a split",
    Reason.SPLIT_ACES: "split aces get one card each",
    Reason.NO_PAIR: "the cards are no pair",
    Reason.TOO_MANY_HANDS: "the seat has as many hands as the rules allow",
    Reason.NO_RESPLIT_ACES: "aces may not be split again",
    Reason.NOT_AT_THIS_TABLE: "the rules do not have it",
}


def step(game: Game, command: Command, shuffle: Shuffle) -> tuple[Game, list[Event]]:
    """Carry out a command up to the table's next question, or raise `NotAllowed`."""
    dealer = Dealer(game, shuffle)
    if not isinstance(command, SetTable) and command.revision != game.table.revision:
        raise NotAllowed("the table has moved on")
    match command:
        case SetTable(setup):
            _set_table(dealer, setup)
        case Deal():
            _deal(dealer)
        case Answer():
            _answer(dealer, command)
        case _:
            assert_never(command)
    return dealer.game, dealer.events


def _set_table(dealer: Dealer, setup: Setup) -> None:
    if dealer.table.phase is Phase.PLAYING:
        raise NotAllowed("a round is being played")
    if len(setup.places) > MOST_SEATS:
        raise NotAllowed(f"{len(setup.places)} seats are too many: a table has {MOST_SEATS}")
    if dealer.table.phase is Phase.OVER:
        dealer.sweep()
    dealer.announce(TableSet(setup))
    dealer.shuffle_if_due()


def _deal(dealer: Dealer) -> None:
    setup = dealer.table.setup
    if dealer.table.phase is not Phase.BETTING:
        raise NotAllowed("the cards have been dealt")
    if not setup.playing:
        raise NotAllowed("no seat has a bet")
    if found := first_bet_fault(setup):
        seat, fault = found
        cause = {
            BetFault.NOT_WHOLE: "is not whole chips",
            BetFault.BELOW_LIMIT: f"is below the smallest bet, {setup.rules.min_bet}",
            BetFault.ABOVE_LIMIT: f"is above the largest bet, {setup.rules.max_bet}",
            BetFault.ABOVE_PILE: f"is more than its {as_decimal(free_chips(setup, seat))} chips",
        }[fault]
        raise NotAllowed(f"seat {seat + 1}'s bet of {as_decimal(setup.places[seat].bet)} {cause}")
    round.deal(dealer)


def _answer(dealer: Dealer, answer: Answer) -> None:
    prompt = dealer.table.prompt
    if prompt is None:
        raise NotAllowed("the table is asking nothing")
    if answer.move not in prompt.allowed:
        raise NotAllowed(f"seat {prompt.seat + 1} cannot {answer.move}: {_why_not(prompt, answer.move)}")
    least, most = prompt.least_insurance, prompt.most_insurance
    insurance = most if answer.insurance is None else answer.insurance
    if answer.move == Move.INSURE and not prompt.allows_insurance(insurance):
        steps = "" if least == most else f"a multiple of 0.5 from {as_decimal(least)} to "
        raise NotAllowed(
            f"seat {prompt.seat + 1} cannot insure for {as_decimal(insurance)}: "
            f"the stake is {steps}{as_decimal(most)}"
        )
    round.answer(dealer, prompt, answer.move, insurance)


def _why_not(prompt: Prompt, move: Move) -> str:
    if refusal := prompt.refusal(move):
        return _REASONS[refusal.reason]
    return f"the table is asking for {' or '.join(prompt.allowed)}"
