import pytest

from tests.ui.driver import Driver


@pytest.fixture
def driver(qtbot, qapp, tmp_path):
    qapp.setStyle("Fusion")
    driver = Driver(tmp_path)
    yield driver
    if driver.window:
        driver.kill()


@pytest.fixture
def app(driver):
    return driver.launch()
