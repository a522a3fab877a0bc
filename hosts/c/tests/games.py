"""Runs each game in a window, holds its picture to the CPU renderer's, and walks in it.

games.py BUILT PICTURES
"""

import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

from PIL import Image, ImageChops, ImageGrab

SIZE = (1152, 648)


def share_off(one, other):
    worst = [
        band.point(lambda step: 255 * (step > 2))
        for band in ImageChops.difference(one, other).split()
    ]
    off = ImageChops.lighter(ImageChops.lighter(worst[0], worst[1]), worst[2])
    return off.histogram()[255] / (SIZE[0] * SIZE[1])


def wait_for(game, is_right, path):
    for _ in range(240):
        picture = ImageGrab.grab().convert("RGB")
        if is_right(picture) or game.poll() is not None:
            break
        time.sleep(0.25)
    picture.save(path)
    assert game.poll() is None, f"{game.args} has ended with {game.returncode}"
    assert is_right(picture), f"{game.args} has drawn {path}"


@contextmanager
def running(*command):
    with subprocess.Popen(command) as game:
        try:
            yield game
        finally:
            game.kill()


def has_light_and_shadow(picture):
    # Each program's light follows the mouse, once that has moved over its window.
    subprocess.run(["xdotool", "mousemove", "300", "200", "mousemove", "301", "200"], check=True)
    counts = picture.getchannel("R").histogram()
    return sum(counts[140:250]) > 5000 and sum(counts[1:50]) > 5000


built, folder = map(Path, sys.argv[1:])
expected = Image.frombytes("RGBA", SIZE, (built / "vault.rgba").read_bytes()).convert("RGB")
games = {name: [built / f"examples/build/vault_{name}"] for name in ("raylib", "sdl3")}
subprocess.run(["xdotool", "mousemove", "500", "300"], check=True)
for name, command in {**games, "love": ["love", built / "examples"]}.items():
    with running(*command) as game:
        wait_for(game, lambda it: share_off(it, expected) < 0.0005, folder / f"{name}.png")
        subprocess.run(["xdotool", "mousemove", "501", "300", "keydown", "Left"], check=True)
        wait_for(game, lambda it: share_off(it, expected) > 0.4, folder / f"{name}-walked.png")
        subprocess.run(["xdotool", "keyup", "Left"], check=True)
    print(f"The game on {name} matches the CPU renderer, and can be played.")

for name, command in {
    "c": [built / "manual/build/game"],
    "love": ["love", built / "manual-love"],
}.items():
    with running(*command) as game:
        wait_for(game, has_light_and_shadow, folder / f"manual-{name}.png")
