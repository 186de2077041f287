"""The table in whole sentences, for screen readers and the text view."""

from PySide6.QtCore import QCoreApplication

from blackjack_qt.models.table_model import DEALER, TableModel
from blackjack_qt.table import events as ev
from blackjack_qt.table.state import Phase
from blackjack_qt.ui.words.amounts import chips
from blackjack_qt.ui.words.hands import dealer_result, insurance_text, move_name, result_sentence, total_text
from blackjack_qt.ui.words.recap import card_name, card_names, stake_text

translate = QCoreApplication.translate


def event_text(event: ev.Event, model: TableModel) -> str:
    """The model has just folded the event."""
    table = model.table
    match event:
        case ev.CardDealt(seat, index, card):
            hand = table.hand(seat, index)
            # A seat's first two cards are told together.
            cards = card_names(hand.cards if len(hand.cards) == 2 else [card])
            return (
                f"{model.player_at(seat).name}: {cards}. {total_text(hand)[0]}" if len(hand.cards) > 1 else ""
            )
        case ev.DealerDrew(card) | ev.HoleTurned(card):
            return f"{seat_name(model, DEALER)}: {card_name(card)}"
        case ev.Answered(seat, _, move) if model.player_at(seat).computer:
            return f"{model.player_at(seat).name}: {move_name(move)}"
        case ev.HandSettled(seat, index):
            return f"{model.player_at(seat).name}: {result_sentence(table, table.hand(seat, index))}"
        case ev.InsuranceSettled(seat):
            return f"{model.player_at(seat).name}: {insurance_text(table, table.seats[seat])[0]}"
        case ev.Shuffled() | ev.ShoeRefilled():
            return translate("Narration", "Shuffled")
    return ""


def seat_name(model: TableModel, seat: int) -> str:
    if seat != DEALER:
        return model.player_at(seat).name
    return translate("Narration", "Dealer")


def seat_text(model: TableModel, seat: int) -> str:
    table, parts = model.table, [seat_name(model, seat)]
    if seat == DEALER:
        if (banker := table.setup.banker) is not None:
            parts += [model.players[banker].name, chips(table.banker_pile)]
        return "  ·  ".join(parts)
    place = table.setup.places[seat]
    parts.append(chips(table.pile(seat)))
    if place.sitting_out:
        parts.append(translate("Narration", "Sitting out"))
    elif table.phase is Phase.BETTING:
        parts.append(translate("Narration", "Bets {chips}").format(chips=chips(place.bet)))
    if table.seats[seat].insurance:
        parts.append(insurance_text(table, table.seats[seat])[0])
    return "  ·  ".join(parts)


def hand_text(model: TableModel, seat: int, index: int) -> str:
    table = model.table
    if seat == DEALER:
        result = [dealer_result(table)] if table.phase is Phase.OVER else []
        return "  ·  ".join([card_names(table.dealer), *result])
    hand = table.hand(seat, index)
    parts = [card_names(hand.cards), total_text(hand)[0] if hand.cards else ""]
    parts.append(result_sentence(table, hand) if hand.outcome else stake_text(hand))
    if model.acting == (seat, index):
        parts.insert(0, translate("Narration", "▶ To play"))
    return "  ·  ".join(filter(None, parts))
