"""One scene as an SVG picture."""

from collections.abc import Iterator
from html import escape

from tickfold.kit.shapes import BASELINE, EDGE_WIDTH, HALO_WIDTH, Glyph, Polygon, Stamp, Text
from tickfold.viewer.colours import LIGHT
from tickfold.viewer.layout import PictureLayout, colour_of, type_size, words_of
from tickfold.viewer.scenes import Scene

_ANCHORS = {0: "start", 0.5: "middle", 1: "end"}


def draw_svg(layout: PictureLayout, scene: Scene) -> bytes:
    names: dict[tuple[Glyph, str], str] = {}
    body = []
    for stamp in layout.stamps(scene):
        name = names.setdefault((stamp.glyph, stamp.tint), f"g{len(names)}")
        place = f"translate({stamp.x:g} {stamp.y:g}) scale({stamp.size:g})"
        body.append(f'<use xlink:href="#{name}" transform="{place}"/>')
        for shape in stamp.glyph.shapes:
            if isinstance(shape, Text):
                body += _text(shape, stamp, scene.time)
    lines = [
        '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" '
        f'width="{layout.width}" height="{layout.height}" '
        f'viewBox="0 0 {layout.width} {layout.height}" '
        'font-family="Helvetica, Arial, sans-serif" stroke-linejoin="round">',
        "<defs>",
        *(f'<g id="{name}">{_polygons(*look)}</g>' for look, name in names.items()),
        "</defs>",
        f'<rect width="100%" height="100%" fill="{LIGHT["paper"]}"/>',
        *body,
        "</svg>\n",
    ]
    return "\n".join(lines).encode()


def _polygons(glyph: Glyph, tint: str) -> str:
    return "".join(_polygon(shape, tint) for shape in glyph.shapes if isinstance(shape, Polygon))


def _polygon(shape: Polygon, tint: str) -> str:
    points = " ".join(f"{round(x, 3):g},{round(y, 3):g}" for x, y in shape.points)
    paint = f'fill="{colour_of(shape.fill, tint)}"'
    if shape.opacity < 1:
        paint += f' fill-opacity="{shape.opacity:g}"'
    if shape.edge:
        paint += f' stroke="{colour_of(shape.edge, tint)}" stroke-width="{EDGE_WIDTH}"'
    return f'<polygon points="{points}" {paint}/>'


def _text(shape: Text, stamp: Stamp, time: int) -> Iterator[str]:
    words = words_of(shape, stamp, time)
    size = type_size(shape, words, stamp.size)
    if not size:
        return
    x = stamp.x + shape.x * stamp.size
    y = stamp.y + shape.y * stamp.size + BASELINE * size
    style = (
        f'x="{x:.1f}" y="{y:.1f}" font-size="{size:.1f}" text-anchor="{_ANCHORS[shape.anchor]}" '
        f'fill="{colour_of(shape.fill, stamp.tint)}"'
    )
    if shape.bold:
        style += ' font-weight="bold"'
    if shape.halo:
        halo, width = colour_of(shape.halo, stamp.tint), 2 * HALO_WIDTH * size
        style += f' stroke="{halo}" stroke-width="{width:.1f}" paint-order="stroke"'
    yield f"<text {style}>{escape(words)}</text>"
