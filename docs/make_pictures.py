"""Draws the manual's pictures with the real program. Run it from anywhere."""

from pathlib import Path

from PIL import Image

from hexside.cli.main import hexside

FOLDER = Path(__file__).with_name("pictures")


def draw(name, arguments):
    path = FOLDER / name
    hexside(["map", *arguments.split(), "-o", str(path)], standalone_mode=False)
    # A palette keeps the repository small without smearing the lettering.
    image = Image.open(path).convert("RGB")
    image.quantize(method=Image.Quantize.MAXCOVERAGE, kmeans=3).save(path, optimize=True)


if __name__ == "__main__":
    draw("europe.png", "third-reich --with H --scale 0.7")
    draw("kettle-bridge.png", "kettle-bridge --scenario crossing --scale 0.6")
