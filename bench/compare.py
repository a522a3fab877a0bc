"""Times light2d and the Bevy lighting crates on the scenes in a folder.

It prints the tables of docs/performance.md, and leaves a chart and each peer's pictures there.
"""

import argparse
import json
import subprocess
from pathlib import Path
from statistics import median

import chart

SCENES = ["swarm", "city", "dungeon", "crowd"]
BACKENDS = {"light2d, OpenGL ES": "gl", "light2d, wgpu": "wgpu"}
PLUGIN = {"bevy_light2d": "plugin"}
FULL_PEERS = {"bevy_lit": "lit", "bevy_light_2d": "light-2d", "bevy_firefly": "firefly"}
OTHER_PEERS = {"bevy_lit, half resolution": "lit-half", "Bevy, unlit": "unlit"}
# How often the plugin and the best peer are timed on each scene.
RUNS = 5
VARIATIONS = [
    "city --threads",
    "dungeon --threads",
    "swarm-x10",
    "city-x10",
    "dungeon-in-a-world",
    "city --moving camera",
    "city --quality half",
    "city --quality quarter",
    "overworld --moving play",
    "overworld-x10 --moving play",
    "sun --moving play",
    "sun-in-a-world --moving play",
    "dungeon-bounce-8",
    "dungeon-bounce-4",
    "city-bounce-8",
    "city-bounce-4",
]


def run(*command: str | Path) -> dict[str, float]:
    """The JSON object on the last line that a command prints."""
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    if done.returncode != 0:
        raise SystemExit(f"{' '.join(map(str, command))} failed:\n{done.stderr}")
    report: dict[str, float] = json.loads(done.stdout.splitlines()[-1])
    return report


def time_in_bevy(peers: Path, scene: Path) -> dict[str, float]:
    """Each crate's frame time. The two that the plugin's lead rests on take turns for more runs."""
    crates = PLUGIN | FULL_PEERS | OTHER_PEERS

    def time(name: str) -> float:
        picture = scene.with_name(f"{scene.stem}-{crates[name]}.png")
        return run(peers, crates[name], scene, "--png", picture)["frame_ms"]

    runs = {name: [time(name)] for name in crates}
    best = min(FULL_PEERS, key=lambda name: runs[name])
    for name in [*PLUGIN, best] * (RUNS - 1):
        runs[name].append(time(name))
    return {name: median(times) for name, times in runs.items()}


def print_table(rows: list[list[str]]) -> None:
    for row in [rows[0], ["---"] * len(rows[0]), *rows[1:]]:
        print("|", " | ".join(row), "|")
    print(flush=True)


def details(case: str, reports: list[dict[str, float]]) -> list[str]:
    def on_each(key: str) -> str:
        return " / ".join(f"{it[key]:.2f}" if it[key] is not None else "?" for it in reports)

    sizes = [f"{reports[0][key] / 1e6:.1f}" for key in ("uploaded_bytes", "texture_bytes")]
    return [f"`{case}`", *map(on_each, ("frame_ms", "cpu_ms", "gpu_ms")), *sizes]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name in ("light2d", "peers", "folder"):
        parser.add_argument(name, type=Path)
    options = parser.parse_args()

    ours = {}
    for case in SCENES + VARIATIONS:
        name, *flags = case.split()
        bench = [options.light2d, "bench", options.folder / f"{name}.json", "--json", *flags]
        ours[case] = [run(*bench, "--backend", backend) for backend in BACKENDS.values()]
    print(*(report["adapter"] for report in ours[SCENES[0]]), "", sep="\n")
    headings = ["Scene", "Frame", "Core", "GPU", "MB uploaded", "MB in textures"]
    print_table([headings, *(details(case, reports) for case, reports in ours.items())])

    times = {}
    for scene in SCENES:
        times[scene] = {
            name: it["frame_ms"] for name, it in zip(BACKENDS, ours[scene], strict=True)
        }
        times[scene] |= time_in_bevy(options.peers, options.folder / f"{scene}.json")

    ours_by_name = BACKENDS | PLUGIN

    def lead(row: dict[str, float]) -> str:
        fastest = min(row[peer] for peer in FULL_PEERS)
        return " / ".join(f"{fastest / row[name]:.1f}" for name in ours_by_name)

    rows = [[name, *(f"{row[name]:.1f}" for row in times.values())] for name in times[SCENES[0]]]
    leads = ["Times faster", *map(lead, times.values())]
    print_table([["", *(f"`{scene}`" for scene in SCENES)], *rows, leads])
    shown = {
        scene: {name: row[name] for name in ours_by_name | FULL_PEERS}
        for scene, row in times.items()
    }
    drawn = chart.draw(shown, set(ours_by_name))
    (options.folder / "times.svg").write_text(drawn, encoding="utf-8")


if __name__ == "__main__":
    main()
