"""Headless Chromium. `python -m tests.browser PAGE PICTURE` takes a picture of a report's first screen."""

import contextlib
import shutil
import sys
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

LAPTOP = {"width": 1280, "height": 800}
PHONE = {"width": 360, "height": 740}
OFFLINE = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]


def find_chromium():
    return next(filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])), None)


@contextlib.contextmanager
def chromium():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=find_chromium(), args=OFFLINE)


def photograph(report, picture):
    with chromium() as browser:
        page = browser.new_page(viewport=LAPTOP)
        page.goto(report.resolve().as_uri())
        page.screenshot(path=picture)
    # The octree keeps the pale tints, which cover few pixels.
    Image.open(picture).convert("RGB").quantize(256, Image.Quantize.FASTOCTREE).save(picture, optimize=True)


if __name__ == "__main__":
    photograph(*map(Path, sys.argv[1:]))
