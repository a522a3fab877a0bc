"""Draws frame times as bars, in SVG."""

from html import escape

LABELS, BARS, ROW, GAP = 150, 420, 18, 34


def draw(times: dict[str, dict[str, float]], ours: set[str]) -> str:
    """Each scene has a scale of its own, on which its fastest peer takes half the width."""
    parts, y = [], 0
    for scene, row in times.items():
        y += GAP
        parts.append(f'<text x="12" y="{y - 7}" font-weight="bold">{escape(scene)}</text>')
        scale = BARS / 2 / min(time for name, time in row.items() if name not in ours)
        for name, time in row.items():
            length = min(time * scale, BARS)
            color = "#e8890c" if name in ours else "#8a94a6"
            # A bar that runs off the chart ends in a point.
            tip = "l7 7l-7 7" if length == BARS else "v14"
            parts += [
                f'<text x="{LABELS - 8}" y="{y + 11}" text-anchor="end">{escape(name)}</text>',
                f'<path d="M{LABELS} {y}h{length:.1f}{tip}H{LABELS}z" fill="{color}"/>',
                f'<text x="{LABELS + length + 12:.1f}" y="{y + 11}">{time:,.1f} ms</text>',
            ]
            y += ROW
    size = f'width="{LABELS + BARS + 90}" height="{y + 12}"'
    opening = (
        f'<svg xmlns="http://www.w3.org/2000/svg" {size} font-family="sans-serif" font-size="12">'
    )
    return "\n".join([opening, f'<rect {size} fill="white"/>', *parts, "</svg>\n"])
