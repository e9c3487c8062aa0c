import numpy as np
import pytest
from PIL import Image

from scenarios import load
from scenarios.importing.heightmaps import read_heightmap
from tests.importing.files import SAMPLES, needs_samples, png, refusal, run

ROWS, COLUMNS = np.mgrid[:49, :49]
# Highest at the top left, and all within what 8 bits would see as two levels.
DEEP = (30_000 + 7 * (48 - ROWS) + 3 * (48 - COLUMNS)).astype(np.uint16)
SHALLOW = (3 * (48 - ROWS) + 2 * (48 - COLUMNS)).astype(np.uint8)


def heights(path, *options):
    facts = run("import", path, "-o", out := path.with_suffix(".yaml"), *options)
    assert facts["kind"] == "heightmap"
    return load(out).table.build().heights


def expected(values, inches):
    """A 24 inch table has a sample for each pixel. Its rows run away from the viewer."""
    return ((values - values.min()) / np.ptp(values) * inches)[::-1]


def deep_png(path, colour, channels):
    samples = np.stack([DEEP] * channels, axis=-1).astype(">u2")
    return png(path, 49, 49, 16, colour, b"".join(b"\0" + row.tobytes() for row in samples))


DEEP_FILES = {
    "grey.png": lambda path: Image.fromarray(DEEP).save(path),
    "rgb.png": lambda path: deep_png(path, 2, 3),
    "rgba.png": lambda path: deep_png(path, 6, 4),
    "grey-alpha.png": lambda path: deep_png(path, 4, 2),
    "grey.tif": lambda path: Image.fromarray(DEEP).save(path, compression="tiff_lzw"),
    "float.TIFF": lambda path: Image.fromarray(DEEP / np.float32(1e5)).save(path, "TIFF"),
    "little.r16": lambda path: path.write_bytes(DEEP.astype("<u2").tobytes()),
    "big.raw": lambda path: path.write_bytes(DEEP.astype(">u2").tobytes()),
    "signed.raw": lambda path: path.write_bytes((DEEP - 30_200).astype("<i2").tobytes()),
    "float.raw": lambda path: path.write_bytes((DEEP / 1e5).astype("<f4").tobytes()),
}


@pytest.mark.parametrize("name", DEEP_FILES)
def test_sixteen_bits_keep_their_depth_and_the_top_row_is_the_far_edge(tmp_path, name):
    DEEP_FILES[name](path := tmp_path / name)
    found = heights(path, "--size", "24,24", "--height", "12")
    assert found == pytest.approx(expected(DEEP, 12), abs=0.006)


@pytest.mark.parametrize(
    ("mode", "name"), [*((m, "a.png") for m in ("L", "LA", "P", "RGB", "RGBA")), ("RGB", "a.jpg")]
)
def test_grey_is_read_however_it_is_saved(tmp_path, mode, name):
    Image.fromarray(SHALLOW).convert(mode).save(path := tmp_path / name, quality=98)
    found = heights(path, "--size", "24,24")
    assert found == pytest.approx(expected(SHALLOW, 4), abs=0.06 if "jpg" in name else 0.006)


def test_an_eight_bit_raw_can_be_flipped(tmp_path):
    (path := tmp_path / "a.raw").write_bytes(SHALLOW.tobytes())
    found = heights(path, "--size", "24,24", "--flip")
    assert found == pytest.approx(expected(SHALLOW, 4)[::-1], abs=0.006)


def test_a_photograph_taken_sideways_is_turned(tmp_path):
    (exif := Image.Exif())[0x0112] = 3  # upside down
    Image.fromarray(SHALLOW[::-1, ::-1]).save(path := tmp_path / "a.png", exif=exif)
    assert heights(path, "--size", "24,24") == pytest.approx(expected(SHALLOW, 4), abs=0.006)


@pytest.mark.parametrize(("gap", "tags"), [(np.nan, {}), (-3e38, {}), (-9999, {42113: "-9999"})])
def test_gaps_in_a_survey_are_its_lowest_ground(tmp_path, gap, tags):
    values = DEEP.astype(np.float32)
    values[24, 24] = gap
    Image.fromarray(values).save(path := tmp_path / "a.tif", tiffinfo=tags)
    assert read_heightmap(path).span == (DEEP.min(), DEEP.max())


@pytest.mark.parametrize(("red", "name"), [(1, "Terrain-RGB"), (128, "Terrarium")])
def test_a_packed_map_is_named_and_then_decoded(tmp_path, red, name):
    digits = np.stack([np.full(DEEP.shape, red), DEEP >> 8, DEEP & 255], axis=-1)
    Image.fromarray(digits.astype(np.uint8)).save(path := tmp_path / "a.png")
    assert name in (said := refusal("import", path, "-o", tmp_path / "a.yaml"))
    assert "--packed" in said
    found = heights(path, "--size", "24,24", "--packed")
    assert found == pytest.approx(expected(DEEP, 4), abs=0.006)


def tinted(path):
    Image.fromarray(np.stack([SHALLOW, 255 - SHALLOW, SHALLOW], axis=-1)).save(path)


def cut_short(path):
    Image.fromarray(DEEP).save(path)
    path.write_bytes(path.read_bytes()[:-40])


@pytest.mark.parametrize(
    ("name", "make", "cause"),
    [
        ("a.png", tinted, "colour image"),
        ("a.png", cut_short, "damaged"),
        ("a.png", lambda path: path.write_text("%!PS-Adobe-3.0 EPSF-3.0"), "not an image"),
        ("a.png", lambda path: Image.new("L", (8, 8)).save(path), "no heights"),
        ("a.png", lambda path: png(path, 9000, 9000), "limit of 8193 × 8193"),
        ("a.png", lambda path: png(path, 60_000, 60_000), "limit of 8193 × 8193"),
        ("a.r16", lambda path: path.write_bytes(bytes(2 * 30 * 20)), "make no square"),
    ],
)
def test_what_is_not_heights_is_refused_by_name(tmp_path, name, make, cause):
    make(path := tmp_path / name)
    said = refusal("import", path, "-o", out := tmp_path / "a.yaml")
    assert said.startswith(str(path)) and cause in said and not out.exists()


@needs_samples
@pytest.mark.parametrize(
    ("name", "samples", "span", "corners"),
    [
        ("world-16bit.png", [300, 200], [0, 65535], (3741, 3741)),
        ("contour-8bit.png", [257, 257], [0, 254], (90, 70)),
        ("terrain-rgb-grey.png", [1025, 1025], [19, 255], (59, 93)),
        ("hills.jpg", [512, 512], [0, 255], (93, 90)),
        ("dem-16bit.tif", [256, 256], [8469, 61414], (16787, 20008)),
        ("unity-513.raw", [513, 513], [0, 46003], None),
    ],
)
def test_real_heightmaps(tmp_path, name, samples, span, corners):
    facts = run("import", path := SAMPLES / "heightmaps" / name, "-o", tmp_path / "a.yaml")
    assert (facts["samples"], facts["range"]) == (samples, span)
    if corners:
        found = read_heightmap(path).shares[[0, -1], 0] * np.ptp(span) + span[0]
        assert found == pytest.approx(corners, abs=1)
