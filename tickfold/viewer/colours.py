"""The two themes, and the tints that tell one piece from another."""

import colorsys

_COLOURS = {  # Light, then dark.
    "paper": ("#f4f2ed", "#0e131b"),
    "card": ("#ffffff", "#171e29"),
    "board": ("#ffffff", "#1b2431"),
    "grid": ("#dfdcd4", "#2e3949"),
    "ink": ("#1d2633", "#e9edf3"),
    "faint": ("#636c7a", "#98a4b5"),
    "accent": ("#1f62d6", "#72a9ff"),
    "notable": ("#c26400", "#ffb938"),
    "alarm": ("#d21f33", "#ff6472"),
    "wall": ("#414c5e", "#5d6b83"),
    "wall-top": ("#566377", "#74839c"),
    "outline": ("#252b36", "#0b0f15"),
}
LIGHT = {name: light for name, (light, _) in _COLOURS.items()}
DARK = {name: dark for name, (_, dark) in _COLOURS.items()}

# Each is dark enough to carry a white number, and light enough to show on the dark board.
_TINTS = (
    "#2a6fe0", "#d9540b", "#13915b", "#a445d6", "#d62f63",
    "#0b8aa3", "#a37a00", "#6758e0", "#62880f", "#9b5b3d",
)  # fmt: skip
_GOLDEN_TURN = 0.381966


def tint(number: int) -> str:
    """Colour 0, 1, 2, ... of an endless series in which neighbours differ well."""
    if number < len(_TINTS):
        return _TINTS[number]
    hue = number * _GOLDEN_TURN % 1
    glaring = 0.1 < hue < 0.55  # Yellow to cyan look lighter than they are.
    lightness = (0.33 if glaring else 0.5) + 0.03 * (number % 3 - 1)
    channels = colorsys.hls_to_rgb(hue, lightness, 0.62)
    return "#" + "".join(f"{round(channel * 255):02x}" for channel in channels)
