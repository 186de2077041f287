import subprocess
import sys
from io import BytesIO

import pytest
from PIL import Image

from blackjack_qt.play.photos import SIDE, PhotoFault, read_photo

pytestmark = pytest.mark.filterwarnings("error")
MIDDLE = (SIDE // 2, SIDE // 2)


def portrait(path):
    return Image.open(BytesIO(read_photo(path)))


@pytest.mark.parametrize("suffix", ["jpg", "png", "tif", "webp"])
def test_it_is_small_round_upright_and_without_metadata(tmp_path, suffix):
    image, exif = Image.new("RGB", (600, 400), "blue"), Image.Exif()
    image.paste("red", (0, 0, 300, 400))
    exif[0x0112] = 6
    image.save(path := tmp_path / f"a.{suffix}", exif=exif)
    photo = portrait(path)
    assert photo.size == (SIDE, SIDE)
    assert photo.getpixel((0, 0))[3] == 0
    assert photo.getpixel((128, 20)) == pytest.approx((255, 0, 0, 255), abs=9)
    assert photo.getpixel((128, 236)) == pytest.approx((0, 0, 255, 255), abs=9)
    assert not photo.getexif()


@pytest.mark.parametrize(
    ("mode", "colour", "suffix", "seen"),
    [
        ("CMYK", (0, 255, 255, 0), "jpg", (255, 0, 0, 255)),
        ("P", (255, 0, 0), "gif", (255, 0, 0, 255)),
        ("RGBA", (255, 0, 0, 128), "png", (255, 0, 0, 128)),
        ("LA", (90, 255), "png", (90, 90, 90, 255)),
        ("I;16", 32896, "png", (128, 128, 128, 255)),
        ("I;16B", 32896, "tif", (128, 128, 128, 255)),
        ("F", 0.5, "tif", (128, 128, 128, 255)),
    ],
)
def test_colours_survive(tmp_path, mode, colour, suffix, seen):
    Image.new(mode, (30, 50), colour).save(path := tmp_path / f"a.{suffix}")
    assert portrait(path).getpixel(MIDDLE) == pytest.approx(seen, abs=3)


@pytest.mark.parametrize("size", [(1, 1), (11_000, 9_000), (10_000, 10_000)])
def test_every_legal_size_works(tmp_path, size):
    Image.new("1", size, 1).save(path := tmp_path / "a.png")
    assert portrait(path).getpixel(MIDDLE) == (255, 255, 255, 255)


@pytest.mark.parametrize("size", [(10_001, 10_000), (14_000, 14_000)])
def test_too_many_pixels_are_refused_from_the_header(tmp_path, size):
    Image.new("1", size).save(path := tmp_path / "a.png")
    path.write_bytes(path.read_bytes()[:100])
    assert read_photo(path) is PhotoFault.TOO_MANY_PIXELS


def test_bad_files(tmp_path):
    path = tmp_path / "a.png"
    assert read_photo(path) is read_photo(tmp_path) is PhotoFault.UNREADABLE
    path.write_text("a shopping list")
    assert read_photo(path) is PhotoFault.NO_PICTURE
    Image.effect_noise((99, 99), 50).save(path)
    path.write_bytes(path.read_bytes()[:999])
    assert read_photo(path) is PhotoFault.DAMAGED
    with path.open("wb") as file:
        file.truncate(50_000_001)
    assert read_photo(path) is PhotoFault.TOO_MANY_BYTES


def test_pillow_is_not_imported_until_it_is_needed():
    code = "import sys, blackjack_qt.play.photos; sys.exit('PIL' in sys.modules)"
    subprocess.run([sys.executable, "-c", code], check=True)
