"""The lab's two plots. They are redrawn several times a second while it runs, so they paint themselves."""

from math import ceil, floor, log10

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from blackjack_qt.lab.results import Earnings, Results
from blackjack_qt.lab.risk import likely_bankroll
from blackjack_qt.lab.study import Study
from blackjack_qt.ui.base import theme
from blackjack_qt.ui.base.drawing import LEFT, RIGHT, box, faded, painting, write
from blackjack_qt.ui.base.language import grouped, tr
from blackjack_qt.ui.widgets.boxes import unit_of
from blackjack_qt.ui.widgets.figures import net_colour
from blackjack_qt.ui.words.amounts import count_text
from blackjack_qt.ui.words.coach import figure, percent

_RAREST, _MOST_LABELS = 0.0005, 25
_POINTS = 16


class EdgePlot(QWidget):
    """A bar for the edge at each count, with its error, over one for how often the count comes up."""

    results: Results | None = None

    def show_results(self, results: Results | None, axis: str) -> None:
        self.results, self._axis = results, axis
        self._counts = [at for at in results.counts if at.frequency > _RAREST] if results else []
        self.setAccessibleName(
            "; ".join(
                f"{count_text(at.count)}: {percent(at.ev, sign=True)}, {percent(at.frequency, 1)}"
                for at in self._counts
            )
        )
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.results:
            return
        unit, counts, line = unit_of(self), self._counts, 22 * unit_of(self)
        every = ceil(len(counts) / _MOST_LABELS)
        side = 140 * unit
        width = (self.width() - side) / max(len(counts) + every - 1, 7)  # A label may be wider than its bar.
        left = (side + self.width() - width * len(counts)) / 2
        errors = [min(self.results.error(at), 0.01) for at in counts]
        low = min(-0.005, *(at.ev - error for at, error in zip(counts, errors, strict=True)))
        high = max(0.005, *(at.ev + error for at, error in zip(counts, errors, strict=True)))
        axis = self.height() * 0.66
        scale = (axis - 1.3 * line) / (high - low)
        zero, most = 0.2 * line + high * scale, max(at.frequency for at in counts)
        small, bold = theme.font(15 * unit), theme.font(17 * unit, bold=True)
        with painting(self) as painter:
            box(painter, QRectF(0, axis, self.width(), line * 1.2), line * 0.6, faded("black", 0.45))
            box(painter, QRectF(side, zero - unit / 2, self.width() - side, unit), 0, theme.FADED)
            for place, at in enumerate(counts):
                x, error = left + place * width, errors[place] * scale
                edge = QRectF(x + width * 0.12, zero, width * 0.76, -at.ev * scale).normalized()
                often = QRectF(
                    edge.x(),
                    axis + line * 2.3,
                    edge.width(),
                    (self.height() - axis - 2.4 * line) * at.frequency / most,
                )
                box(painter, edge, 3 * unit, theme.WON if at.ev > 0 else theme.PLAYER_COLOURS["coral"])
                box(
                    painter,
                    QRectF(edge.center().x() - unit, zero - at.ev * scale - error, 2 * unit, 2 * error),
                    0,
                    theme.IVORY,
                )
                box(painter, often, 3 * unit, theme.PLAYER_COLOURS["sky"])
                if at.count % every == 0:
                    words = QRectF(x - width * (every - 1) / 2, 0, width * every - 2 * unit, line)
                    below, ev = words.translated(0, axis - line), figure(100 * at.ev, 1, sign=True)
                    write(painter, below, ev, small, net_colour(at.ev), elide=False)
                    write(
                        painter,
                        words.translated(0, axis + line * 0.1),
                        count_text(at.count),
                        bold,
                        theme.IVORY,
                        elide=False,
                    )
                    share = figure(100 * at.frequency, 0 if at.frequency > 0.095 else 1)
                    write(
                        painter,
                        words.translated(0, axis + line * 1.3),
                        share,
                        small,
                        theme.MUTED,
                        elide=False,
                    )
            for down, title in ((-1, tr("Your edge, %")), (0.1, self._axis), (1.3, tr("Rounds in 100"))):
                caption = QRectF(10 * unit, axis + down * line, side - 14 * unit, line)
                write(painter, caption, title, bold, theme.LETTERING, LEFT)


def _tick(reach: float) -> float:
    """A round step that gives about four of them."""
    power = 10.0 ** floor(log10(reach / 4))
    return next(power * factor for factor in (1, 2, 5, 10) if reach / (power * factor) <= 6)


class Fan(QWidget):
    """Where the bankroll is likely to be as the hours pass."""

    _drawn: tuple[Study, Earnings] | None = None

    def show_fan(self, study: Study, sums: Earnings | None) -> None:
        self._drawn = (study, sums) if sums else None
        if sums:
            ends = (figure(self._curve(share, [study.hours])[0], 0) for share in (0.05, 0.95))
            words = tr("Nine trips in ten end between {low} and {high} chips")
            self.setAccessibleName(words.format_map(dict(zip(("low", "high"), ends, strict=True))))
        self.update()

    def _curve(self, share: float, hours: list[float]) -> list[float]:
        assert self._drawn
        study, sums = self._drawn
        return [likely_bankroll(sums, study.bankroll, hour * study.rounds_per_hour, share) for hour in hours]

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._drawn:
            return
        study, unit = self._drawn[0], unit_of(self)
        # Closer together at the start, where the fan opens fastest.
        hours = [study.hours * (point / _POINTS) ** 2 for point in range(_POINTS + 1)]
        curves = {share: self._curve(share, hours) for share in (0.05, 0.25, 0.5, 0.75, 0.95)}
        low, high = min(curves[0.05]), max(*curves[0.95], study.bankroll + 1)
        area, font = (
            self.rect().toRectF().adjusted(72 * unit, 10 * unit, -22 * unit, -26 * unit),
            theme.font(15 * unit),
        )

        def point(hour: float, chips: float) -> QPointF:
            return area.bottomLeft() + QPointF(
                hour / study.hours * area.width(), (low - chips) / (high - low) * area.height()
            )

        def line(share: float) -> list[QPointF]:
            return [point(*pair) for pair in zip(hours, curves[share], strict=True)]

        with painting(self) as painter:
            up, across = max(1, _tick(high - low)), max(1, _tick(study.hours))
            for step in range(ceil(low / up), floor(high / up) + 1):
                y = point(0, step * up).y()
                box(painter, QRectF(area.left(), y, area.width(), unit), 0, faded("white", 0.13))
                write(
                    painter,
                    QRectF(0, y - 10 * unit, 64 * unit, 20 * unit),
                    grouped(round(step * up)),
                    font,
                    theme.MUTED,
                    RIGHT,
                    elide=False,
                )
            for step in range(floor(study.hours / across) + 1):
                place = QRectF(
                    point(step * across, low).x() - 30 * unit, area.bottom() + 4 * unit, 60 * unit, 20 * unit
                )
                write(
                    painter,
                    place,
                    tr("{hours} h").format(hours=grouped(round(step * across))),
                    font,
                    theme.MUTED,
                    elide=False,
                )
            for lower, upper in ((0.05, 0.95), (0.25, 0.75)):
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(faded(theme.PLAYER_COLOURS["sky"], 0.32))
                painter.drawPolygon(line(lower) + line(upper)[::-1])
            painter.setPen(QPen(QColor(theme.GOLD), 4 * unit))
            painter.drawPolyline(line(0.5))
