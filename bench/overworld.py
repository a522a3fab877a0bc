"""Makes the benchmark's large tile level, and its art."""

import math
import random
from pathlib import Path

from PIL import Image, ImageDraw

TILE = 16
ZOOM = 2
VIEW = (1920 / ZOOM, 1080 / ZOOM)
FIGURE = (16, 24)
POSES = 4
# The numbers of the atlas's tiles: grass, then flowers, water that is animated, and walls.
GRASS, FLOWERS, WATER, WALLS = range(8), range(8, 12), range(12, 16), range(16, 24)


def save_maps(picture: Image.Image, folder: Path, name: str) -> None:
    """Saves a picture, and a normal map with round bumps."""
    normals = Image.new("RGB", picture.size)
    for y in range(picture.height):
        for x in range(picture.width):
            slope = (0.4 * math.sin(x * math.tau / 8), 0.4 * math.sin(y * math.tau / 8), 0.999)
            scale = 127.5 / math.hypot(*slope)
            normals.putpixel((x, y), tuple(int(128 + scale * part) for part in slope))
    picture.save(folder / f"{name}-colors.png")
    normals.save(folder / f"{name}-normals.png")


def paint_art(folder: Path) -> None:
    """Saves an atlas of tiles, and two of figures."""
    tiles = Image.new("RGBA", (8 * TILE, 3 * TILE))
    pen = ImageDraw.Draw(tiles)
    for number in range(WALLS.stop):
        x, y, shade = number % 8 * TILE, number // 8 * TILE, 3 * (number % 8)
        if number in FLOWERS:
            pen.ellipse((x + 4, y + 4, x + 7 + number % 4, y + 9), fill=(230, 200, 90 + 6 * shade))
        else:
            color = (110, 160, 90) if number in GRASS else (70, 120, 190)
            color = (190, 180, 170) if number in WALLS else color
            pen.rectangle(
                (x, y, x + TILE - 1, y + TILE - 1), fill=tuple(it + shade for it in color)
            )
    save_maps(tiles, folder, "tiles")

    for name, color in {"folk": (220, 90, 70), "foes": (120, 110, 220)}.items():
        figures = Image.new("RGBA", (POSES * FIGURE[0], FIGURE[1]))
        pen = ImageDraw.Draw(figures)
        for pose in range(POSES):
            x = pose * FIGURE[0] + 8
            pen.ellipse((x - 4, 0, x + 3, 7), fill=(240, 200, 160))
            pen.rectangle((x - 4, 8, x + 3, 16), fill=color)
            for side in (-1, 1):
                pen.line((x + 2 * side, 16, x + (1 + pose) * side, 23), fill=color, width=2)
                pen.line((x + 4 * side, 9, x + 6 * side, 15 - 2 * pose), fill=color, width=2)
        save_maps(figures, folder, name)


def maps_of(name: str) -> dict[str, object]:
    return {
        "texture": f"{name}-colors.png",
        "normal_map": f"{name}-normals.png",
        "filter": "nearest",
    }


def lay_walls(side: int, seed: int) -> list[list[int]]:
    """Straight walls that do not touch, so that each has four edges: 100,000 in 1024 x 1024."""
    rows = [[-1] * side for _ in range(side)]
    middle, plots = side // 2, side // 6
    for down in range(-plots // 2 + 1, plots // 2):
        for across in range(-plots // 2 + 1, plots // 2):
            # By its place from the middle, so that a larger level is the same around the camera.
            chance = random.Random(f"wall {seed} {across} {down}")
            if chance.random() < 0.877:
                x, y = middle + 6 * across, middle + 6 * down
                shift, is_level = chance.randrange(5), chance.random() < 0.5
                for step in range(chance.randint(2, 5)):
                    column, row = (x + step, y + shift) if is_level else (x + shift, y + step)
                    rows[row][column] = chance.choice(WALLS)
    return rows


def make_overworld(side: int, seed: int) -> dict[str, object]:
    """A level of so many tiles along each side, with the camera in its middle."""
    chance, half = random.Random(f"overworld {seed}"), side // 2 * TILE

    def scatter(count: int, views: int) -> list[list[float]]:
        """Points in the view, or in so many views' width around it."""
        points: list[list[float]] = []
        while len(points) < count:
            point = [round(chance.uniform(-0.5, 0.5) * views * length, 2) for length in VIEW]
            if views == 1 or any(
                abs(it) > length / 2 for it, length in zip(point, VIEW, strict=True)
            ):
                points.append(point)
        return points

    def figure(foot: list[float], *, casts: bool) -> dict[str, object]:
        pose = {"region": [chance.randrange(POSES) * FIGURE[0], 0, *FIGURE], "anchor": [0.5, 1]}
        stance = {"position": foot, "upright": {"foot": foot[1]}, "wrap": 0.5, "silhouette": casts}
        art = maps_of(chance.choice(["folk", "foes"]))
        return {**art, **pose, **stance, "among_tiles": True, "in_fog": "hidden"}

    source = {"radius": 64, "height": 21, "source_radius": 2.7, "shadows": True, "intensity": 0.8}
    lights = [
        {**source, "position": lamp, "color": [round(chance.uniform(0.2, 1), 3) for _ in range(3)]}
        for lamp in scatter(200, 1)
    ]
    figures = [figure(foot, casts=True) for foot in scatter(200, 1)]
    figures += [figure(foot, casts=False) for foot in scatter(1800, 4)]
    chance.shuffle(figures)

    def layer(rows: list[list[int]], **more: object) -> dict[str, object]:
        tiles = {"rows": rows, "tile_size": [TILE, TILE], **more}
        return {**maps_of("tiles"), "position": [-half, -half], "tiles": tiles}

    ground = [chance.choices(GRASS, k=side) for _ in range(side)]
    kinds = [-1, *FLOWERS, WATER[0]]
    details = [chance.choices(kinds, [15, 1, 1, 1, 1, 1], k=side) for _ in range(side)]
    ripples = [{"tile": WATER[0], "animation": [[number, 0.2] for number in WATER]}]
    walls = lay_walls(side, seed)
    solid = ["".join(".#"[tile >= 0] for tile in row) for row in walls]
    return {
        "version": 1,
        "size": [1920, 1080],
        "camera": {"zoom": ZOOM, "y_down": True},
        "ambient": [0.03] * 3,
        "sprites": [
            layer(ground),
            layer(details, kinds=ripples),
            {**layer(walls), "upright": {"foot": 0, "top": 8}},
            *figures,
        ],
        "lights": lights,
        "suns": [{"direction": 60, "intensity": 0.25, "shadows": True, "source_angle": 3}],
        "occluders": [
            {
                "tiles": {"rows": solid, "tile_size": [TILE, TILE]},
                "position": [-half, -half],
                "height": 24,
            }
        ],
        "fog": {
            "viewers": [{"position": [0, 0], "range": 400, "source_radius": 4}],
            "memory": {"position": [-half, -half], "size": [2 * side] * 2, "cell_size": TILE / 2},
        },
    }
