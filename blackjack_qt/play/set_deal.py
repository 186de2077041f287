"""A written round, opened on the table. Nothing of it is saved."""

from blackjack_qt.engine.game import Shuffle, fair_shuffle, stacked
from blackjack_qt.engine.notation import WrittenMove
from blackjack_qt.engine.written import WrittenRound, play_moves, set_table
from blackjack_qt.play.sitting import Sitting


class SetDeal(Sitting, frozen=True, kw_only=True, tag="set_deal"):
    moves: tuple[WrittenMove, ...] = ()
    """Made for the player, straight after the first deal."""


def set_deal(written: WrittenRound, shuffle: Shuffle = fair_shuffle) -> SetDeal:
    game = set_table(written, stacked(written.cards, shuffle))
    play_moves(written, game, shuffle)  # A forbidden bet or move is reported before a window opens.
    return SetDeal(game=game, moves=written.moves)
