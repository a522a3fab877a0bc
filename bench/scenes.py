"""Makes the benchmark scenes: scenes.py FOLDER [--seed N]."""

import argparse
import json
import math
import random
from dataclasses import dataclass, replace
from pathlib import Path

from overworld import make_overworld, paint_art
from PIL import Image

SIZE = (1920, 1080)


@dataclass(frozen=True)
class Recipe:
    lights: int
    radius: int
    boxes: int = 0
    sprites: int = 0
    # Lights and boxes that the camera does not see.
    hidden_lights: int = 0
    hidden_boxes: int = 0
    has_sun: bool = False
    # The side of a cell of bounce light, in pixels.
    bounce_cell: int | None = None


DUNGEON = Recipe(lights=64, radius=300, boxes=200)
CITY = Recipe(lights=1_000, radius=128, boxes=500)
RECIPES = {
    "swarm": Recipe(lights=10_000, radius=48),
    "city": CITY,
    "dungeon": DUNGEON,
    "crowd": Recipe(lights=8, radius=400, sprites=50_000),
    "swarm-x10": Recipe(lights=100_000, radius=15),
    "city-x10": Recipe(lights=10_000, radius=40, boxes=5_000),
    "dungeon-in-a-world": replace(DUNGEON, hidden_lights=10_000, hidden_boxes=100_000),
    "sun": replace(DUNGEON, has_sun=True),
    "sun-in-a-world": replace(DUNGEON, has_sun=True, hidden_boxes=100_000),
    "dungeon-bounce-8": replace(DUNGEON, bounce_cell=8),
    "dungeon-bounce-4": replace(DUNGEON, bounce_cell=4),
    "city-bounce-8": replace(CITY, bounce_cell=8),
    "city-bounce-4": replace(CITY, bounce_cell=4),
}
# The tiles along each side.
OVERWORLDS = {"overworld": 1024, "overworld-x10": 3240}


def paint_floor(folder: Path) -> None:
    """Saves a chequered floor with round bumps, and a corner of it for small sprites."""
    colors, normals = bytearray(), bytearray()
    slopes = [0.5 * math.sin(place / 5.1) for place in range(max(SIZE))]
    for y in range(SIZE[1]):
        for x in range(SIZE[0]):
            colors += bytes([210 if (x ^ y) & 32 else 170]) * 3
            scale = 127.5 / math.hypot(slopes[x], slopes[y], 1)
            normals += bytes(int(128 + scale * part) for part in (slopes[x], slopes[y], 0.999))
    for kind, pixels in {"colors": colors, "normals": normals}.items():
        floor = Image.frombytes("RGB", SIZE, bytes(pixels))
        floor.save(folder / f"floor-{kind}.png")
        floor.crop((0, 0, 16, 16)).save(folder / f"sprite-{kind}.png")


def scatter(seed: str, seen: int, hidden: int = 0) -> list[tuple[float, float]]:
    """Some points in the view, and then some in a wide world around it."""
    chance = random.Random(seed)
    points = [(chance.uniform(-960, 960), chance.uniform(-540, 540)) for _ in range(seen)]
    while len(points) < seen + hidden:
        x, y = chance.uniform(-16_000, 16_000), chance.uniform(-16_000, 16_000)
        if abs(x) > 1600 or abs(y) > 1200:
            points.append((x, y))
    return [(round(x, 2), round(y, 2)) for x, y in points]


def make_scene(recipe: Recipe, seed: int) -> dict[str, object]:
    hues, sides = random.Random(f"hues {seed}"), random.Random(f"sides {seed}")
    overlap = recipe.lights * math.pi * recipe.radius**2 / math.prod(SIZE)
    shared = {
        "radius": recipe.radius,
        "height": recipe.radius / 3,
        "source_radius": recipe.radius / 24,
        "intensity": 4 / overlap,
        "shadows": recipe.boxes > 0,
    }
    lights = [
        {**shared, "position": place, "color": [round(hues.uniform(0.2, 1), 3) for _ in range(3)]}
        for place in scatter(f"lights {seed}", recipe.lights, recipe.hidden_lights)
    ]

    boxes = []
    for x, y in scatter(f"boxes {seed}", recipe.boxes, recipe.hidden_boxes):
        across, up = (min(recipe.radius, 200) * sides.uniform(0.04, 0.1) for _ in range(2))
        turn = [(-1, -1), (1, -1), (1, 1), (-1, 1)]
        boxes.append(
            {"polygon": [(round(x + i * across, 2), round(y + j * up, 2)) for i, j in turn]}
        )

    pictures = [("floor", (0.0, 0.0))]
    pictures += [("sprite", place) for place in scatter(f"sprites {seed}", recipe.sprites)]
    sprites = [
        {"position": place, "texture": f"{art}-colors.png", "normal_map": f"{art}-normals.png"}
        for art, place in pictures
    ]
    stage: dict[str, object] = {"version": 1, "size": SIZE, "ambient": [0.02] * 3}
    sun = {"direction": 60, "intensity": 0.3, "shadows": True, "source_angle": 3}
    stage["suns"] = [sun] * recipe.has_sun
    if recipe.bounce_cell:
        stage["bounce"] = {"reach": 300, "cell": recipe.bounce_cell}
    return {**stage, "sprites": sprites, "lights": lights, "occluders": boxes}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    options.folder.mkdir(parents=True, exist_ok=True)
    paint_floor(options.folder)
    for name, recipe in RECIPES.items():
        (options.folder / f"{name}.json").write_text(json.dumps(make_scene(recipe, options.seed)))
    paint_art(options.folder)
    for name, side in OVERWORLDS.items():
        text = json.dumps(make_overworld(side, options.seed), separators=(",", ":"))
        (options.folder / f"{name}.json").write_text(text)


if __name__ == "__main__":
    main()
