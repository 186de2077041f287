"""A picture of what each key does."""

from blackjack_qt.play.keys import Action
from blackjack_qt.ui.art.vignettes import (
    cast,
    fan,
    paint_little_chart,
    paint_little_tray,
    paint_stacks,
    stacks,
)
from blackjack_qt.ui.widgets.tiles import Art

KEY_PICTURES: dict[Action, Art] = {
    Action.HIT: fan("9C 4D ?"),
    Action.STAND: fan("KH 9S"),
    Action.DOUBLE: fan("6H 5S"),
    Action.SPLIT: fan("8S / 8H"),
    Action.SURRENDER: fan("TS 6H"),
    Action.YES: "tick",
    Action.NO: "close",
    Action.TAKE_BACK: "again",
    Action.TURN_CARD: fan("TD ?"),
    Action.DEAL: fan("? ? ?"),
    Action.MIN: stacks(1),
    Action.SAME: stacks(4),
    Action.DOUBLE_BET: stacks(4, 4),
    Action.MAX: paint_stacks,
    Action.SIT_OUT: "pause",
    Action.SECRET: "hidden",
    Action.SIDE_BET: fan("QH QH"),
    Action.HINT: cast("owl"),
    Action.CHART: paint_little_chart,
    Action.COUNT: paint_little_tray,
    Action.RECAP: fan("AS KH"),
    Action.STANDINGS: "standings",
    Action.PEOPLE: cast("fox", "bear", "frog"),
    Action.MUTE: "sound",
    Action.TEXT: "text",
    Action.CHALLENGE: cast("dealer"),
    Action.AGAIN: fan("TS 6H ?"),
    Action.COPY: "copy",
}
