"""What is kept out of the frame that answers a key."""

from PySide6.QtWidgets import QWidget

from blackjack_qt.control.background import PatientLane
from blackjack_qt.play.settings import Speed
from blackjack_qt.ui.art import picture


def test_patient_work_begins_after_the_paint_that_is_due(qtbot):
    order, lane = [], PatientLane("test")
    lane.LONGEST_WAIT = 60

    class Felt(QWidget):
        def paintEvent(self, event):
            order.append("paint")

    qtbot.addWidget(felt := Felt())
    felt.show()
    qtbot.waitUntil(lambda: order == ["paint"])
    work = lane.start(lambda: order.append("work"))
    felt.update()
    qtbot.waitUntil(work.done)
    assert order == ["paint", "paint", "work"]


def test_patient_work_is_done_even_if_nothing_is_ever_painted(qapp):
    assert PatientLane("test").start(lambda: 21).result(60) == 21


def test_the_next_bettor_is_painted_before_the_bet_is_confirmed(app, qtbot, monkeypatch):
    felt, painted, render = app.sit(seats=3).screen.view.felt, [], picture.render
    qtbot.waitUntil(lambda: not (felt._lull.isActive() or felt._painter.isActive()))
    monkeypatch.setattr(picture, "render", lambda art, ratio: painted.append(art) or render(art, ratio))
    app.tap("Return")
    assert (app.model.bettor, painted) == (1, [])


def test_a_hit_is_planned_after_its_key_and_flies_in_the_first_frame(app):
    felt = app.sit("2 9 3 8 4").press("Return").screen.view.felt
    app.preferences.change(speed=Speed.NORMAL)
    app.tap("H")
    card = felt.cards_of(0)[-1]
    assert card.bound_for is None
    next(app.frames())
    assert card.flying and card.is_face_down
