"""Times the loading of large levels: levels.py PROGRAM.

Each has three full layers of random tiles, of which a third of the last are solid. The time is
that of a whole `render` of one pixel, the least of three.
"""

import base64
import json
import random
import struct
import subprocess
import sys
import tempfile
import time
import zlib
from collections.abc import Callable
from pathlib import Path

IMAGE = Path(__file__).resolve().parent.parent / "docs/levels/crypt.png"
Layers = list[list[int]]


def make_layers(side: int) -> Layers:
    """Walls come in blocks, as rooms do."""
    rng = random.Random(1)
    blocks = [rng.random() < 1 / 3 for _ in range((side // 4 + 1) ** 2)]
    walls = [
        9 * blocks[y // 4 * (side // 4 + 1) + x // 4] for y in range(side) for x in range(side)
    ]
    return [rng.choices(range(1, 9), k=side * side) for _ in range(2)] + [walls]


def tmx(side: int, layers: Layers, data: Callable[[list[int]], str]) -> str:
    size = f'width="{side}" height="{side}"'
    solid = '<properties><property name="solid" type="bool" value="true"/></properties>'
    parts = [
        f"<layer {size}>{solid * (index == 2)}{data(tiles)}</layer>"
        for index, tiles in enumerate(layers)
    ]
    tile_size = 'tilewidth="16" tileheight="16"'
    tile_set = f'<tileset firstgid="1" {tile_size}><image source="{IMAGE}"/></tileset>'
    return f'<map orientation="orthogonal" {size} {tile_size}>{tile_set}{"".join(parts)}</map>'


def as_csv(tiles: list[int]) -> str:
    return f'<data encoding="csv">{",".join(map(str, tiles))}</data>'


def as_zlib(tiles: list[int]) -> str:
    packed = base64.b64encode(zlib.compress(struct.pack(f"<{len(tiles)}I", *tiles), 1))
    return f'<data encoding="base64" compression="zlib">{packed.decode()}</data>'


def tmj(side: int, layers: Layers) -> str:
    size, tile_size = {"width": side, "height": side}, {"tilewidth": 16, "tileheight": 16}
    listed = [
        {"type": "tilelayer", "data": tiles, "class": "occluder" * (index == 2), **size}
        for index, tiles in enumerate(layers)
    ]
    tile_set = {"firstgid": 1, "image": str(IMAGE), **tile_size}
    level = {"orientation": "orthogonal", "tilesets": [tile_set], "layers": listed}
    return json.dumps(level | size | tile_size, separators=(",", ":"))


def seconds(program: str, level: Path) -> float:
    command = [program, "render", str(level), "--view", "0,0,1,1", "--backend", "cpu"]
    start = time.perf_counter()
    subprocess.run([*command, "-o", str(level) + ".png"], check=True, stderr=subprocess.DEVNULL)
    return time.perf_counter() - start


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        for side in (1024, 3238):
            layers = make_layers(side)
            texts = {
                "csv.tmx": tmx(side, layers, as_csv),
                "zlib.tmx": tmx(side, layers, as_zlib),
                "list.tmj": tmj(side, layers),
            }
            for name, text in texts.items():
                level = Path(folder, name)
                level.write_text(text, encoding="utf-8")
                least = min(seconds(sys.argv[1], level) for _ in range(3))
                print(f"{side} x {side} x 3, {name}: {least:.2f} s")


if __name__ == "__main__":
    main()
