"""How Qt's widgets look. `18u` is 18 of the theme's units."""

import re

from blackjack_qt.ui.base.fonts import DISPLAY
from blackjack_qt.ui.base.theme import (
    BRASS,
    EDGE,
    FADED,
    GOLD,
    HOVER,
    INK,
    IVORY,
    LETTERING,
    MUTED,
    NIGHT,
    PANEL,
    RAISED,
    WARNING,
    WON,
    tinted,
)

_SHEET = f"""
* {{ color: {IVORY}; font-size: 19u; outline: 0; }}
QLabel[role=logo] {{ font-family: "{DISPLAY}"; font-size: 84u; color: {GOLD}; }}
QLabel[role=title] {{ font-family: "{DISPLAY}"; font-size: 40u; }}
QLabel[role=section] {{ font-family: "{DISPLAY}"; font-size: 27u; color: {LETTERING}; }}
QLabel[role=actor] {{ font-size: 40u; font-weight: bold; color: {GOLD}; }}
QLabel[role=heading] {{ font-size: 21u; font-weight: bold; }}
QLabel[role=figure] {{ font-size: 34u; font-weight: bold; color: {GOLD}; }}
QLabel[role=muted] {{ font-size: 17u; color: {MUTED}; }}
QLabel[role=fault] {{ font-size: 17u; color: {WARNING}; }}
QLabel[role=alert] {{ color: {WARNING}; }}
QLabel[role=praise] {{ color: {WON}; }}
QLabel[role="good news"] {{ font-size: 21u; font-weight: bold; color: {WON}; }}
QLabel[role="bad news"] {{ font-size: 21u; font-weight: bold; color: {WARNING}; }}
QLabel[role=gold] {{ font-size: 18u; font-weight: bold; color: {GOLD}; }}
QFrame[role=panel] {{ background: rgba(4, 10, 10, 150); border-radius: 22u; }}
QFrame[role=sheet] {{ background: {PANEL}; border: 2u solid {BRASS}; border-radius: 26u; }}
QFrame[role=note] {{ background: {PANEL}; border: 2u solid {BRASS}; border-radius: 14u; }}
QFrame[role=bar] {{ background: {NIGHT}; }}

/* Our own buttons paint themselves. These are in Qt's dialogs. */
QDialog QPushButton {{ background: {RAISED}; border: 2u solid {EDGE}; border-radius: 11u; padding: 10u 20u; }}
QDialog QPushButton[role=primary] {{ color: {INK}; background: {GOLD}; }}
QDialog QPushButton:focus {{ border-color: white; }}

QLineEdit {{ background: #07100E; border: 2u solid #24443A; border-radius: 20u; padding: 8u 16u;
    font-size: 20u;
    selection-background-color: #3E6B59; selection-color: white; placeholder-text-color: {FADED}; }}
QLineEdit:focus {{ border-color: {GOLD}; }}
QLineEdit:disabled {{ color: {FADED}; border-color: #26332F; }}
QLineEdit[role=amount] {{ font-size: 28u; font-weight: bold; color: {GOLD}; padding: 2u 4u; }}
QLineEdit[role~=bare] {{ font-size: 28u; font-weight: bold; color: {GOLD}; background: transparent;
    padding: 0; border: none; }}
QLineEdit[role~=bare]:disabled {{ color: {FADED}; }}
QLineEdit[role~=small] {{ font-size: 20u; }}
QLineEdit[role~=large] {{ font-size: 46u; }}

QPlainTextEdit {{ background: #07100E; border: 2u solid #07100E; border-radius: 10u; padding: 8u;
    font-size: 15u; placeholder-text-color: {MUTED}; }}
QPlainTextEdit:focus {{ border-color: {GOLD}; }}
QAbstractItemView, QScrollArea, QScrollArea > QWidget > QWidget#page {{
    background: transparent; border: none; }}
QTreeView#text {{ background: {PANEL}; border: 2u solid #3A4A34; border-radius: 14u; padding: 10u;
    font-size: 21u; selection-background-color: {HOVER}; }}
QTreeView#text:focus {{ border-color: {GOLD}; }}
QListView::item {{ padding: 7u 10u; border-radius: 9u; border: 2u solid transparent; }}
QListView::item:hover {{ background: {RAISED}; }}
QListView::item:selected {{ background: {HOVER}; color: {IVORY}; }}
QListView::item:focus {{ border-color: {GOLD}; }}
QProgressBar {{ background: #07100E; border: none; border-radius: 8u; min-height: 16u; max-height: 16u; }}
QProgressBar::chunk {{ background: {GOLD}; border-radius: 8u; }}
QScrollBar:vertical {{ background: transparent; width: 12u; }}
QScrollBar::handle:vertical {{ background: {EDGE}; border-radius: 4u; min-height: 40u; margin: 0 2u; }}
QScrollBar::add-line, QScrollBar::sub-line {{ height: 0; }}
QScrollBar::add-page, QScrollBar::sub-page {{ background: transparent; }}
/* Qt's own file dialog, used where the system has none, inherits our ivory text but has black arrows. */
QFileDialog {{ min-width: 900u; min-height: 540u; }}
QFileDialog, QFileDialog *, QHeaderView::section {{ background: {PANEL}; selection-background-color: {HOVER};
    font-size: 14u; }}
QFileDialog QToolButton {{ background: {MUTED}; }}
QFileDialog QListView#sidebar {{ min-width: 130u; }}
QToolTip, QMenu, QMessageBox {{ background: {PANEL}; color: {IVORY}; border: 1u solid {EDGE}; padding: 6u; }}
QMenu::item:selected {{ background: {HOVER}; }}
QMenu::item:disabled {{ color: {FADED}; }}
"""


def style_sheet(unit: float, felt: str = "green") -> str:
    sheet = re.sub(r"#[0-9A-F]{6}", lambda colour: tinted(colour[0], felt), _SHEET)
    return re.sub(r"\b(\d+)u\b", lambda size: f"{max(1, round(int(size[1]) * unit))}px", sheet)
