// The board: what is drawn on it, zooming and dragging, and what lies under the pointer.

const SMALLEST_DETAILED_CELL = 5;
const LARGEST_CELL = 110;
const FEWEST_CELLS_ACROSS = 8;
const RECENT_STEPS = 12;
const DRAG_SLOP = 5;
const PAN_SHARE = 0.2;

const clamp = (value, low, high) => Math.max(low, Math.min(high, value));
const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

class Board {
  #stamps = [];
  #earlier = new Map();
  #followed = null;
  #trail = [];
  #pointer = null; // Where the tip is asked for, in the page's pixels from the canvas's corner.
  #zoom = 1;
  #view = { cell: 1, left: 0, top: 0 }; // In the canvas's pixels: a cell's side, and cell (0, 0).

  constructor(game, canvas, tip, onPick) {
    Object.assign(this, { game, canvas, tip, time: game.first });
    const { width, height, margin } = game.emptyBoard;
    this.centre = { x: (width - 1) / 2, y: (height - 1) / 2 };
    document.body.style.setProperty("--shape", Math.min(3, (width + margin) / (height + margin)));
    new ResizeObserver(() => this.draw()).observe(canvas);
    this.#listen(onPick);
  }

  show(time) {
    const pieces = time === this.time + 1 ? this.pieces() : [];
    this.#earlier = new Map(pieces.map((stamp) => [stamp.sprite.owner, stamp]));
    this.time = time;
    this.#stamps = this.game.stampsAt(time);
    this.#keepInView();
  }

  follow(name) {
    this.#followed = name;
    this.#trail = name ? this.game.trailOf(name) : [];
    this.#keepInView();
  }

  pieces() {
    return this.#stamps.filter((stamp) => stamp.sprite.isPiece);
  }

  // Brings the place of a sentence, or else its first piece, into view.
  lookAt({ at, about = [] }) {
    const place = at ?? about.map((name) => this.#find(name)).find(Boolean);
    if (place) this.centre = { x: place.x, y: place.y };
    this.draw();
  }

  pan(right, down) {
    this.centre.x += (right * PAN_SHARE * this.canvas.width) / this.#view.cell;
    this.centre.y += (down * PAN_SHARE * this.canvas.height) / this.#view.cell;
    this.draw();
  }

  canZoom(factor) {
    const { width, height } = this.game.emptyBoard;
    return factor < 1 ? this.#zoom > 1 : Math.max(width, height) / this.#zoom > FEWEST_CELLS_ACROSS;
  }

  zoomBy(factor) {
    if (this.canZoom(factor)) this.#zoom *= factor;
    this.canvas.classList.toggle("zoomed", this.#zoom > 1);
    this.#keepInView();
    this.draw();
  }

  // With `arrival` below 1, pieces are still on their way from where they stood a tick ago.
  draw(arrival = 1) {
    const { game } = this;
    const painter = new Painter(this.canvas, game.style);
    const { cell, left, top } = this.#aim(painter);
    painter.sprite({ glyph: game.glyphs[game.emptyBoard.glyph] }, left, top, cell);
    const isAbove = (stamp) => stamp.sprite.glyph.layer >= game.style.pieceLayer;
    const below = this.#stamps.filter((stamp) => !isAbove(stamp));
    for (const stamp of below) this.#paint(painter, stamp, cell);
    const large = Math.max(cell, game.style.smallestPiece * painter.ratio);
    const above = this.#stamps.filter(isAbove).map((stamp) => this.#onItsWay(stamp, arrival));
    if (this.#followed) {
      this.#paintTrail(painter, above, large);
      this.#paintWeighed(painter, large);
      for (const stamp of below) this.#letter(painter, stamp, cell);
    }
    for (const stamp of above) this.#paint(painter, stamp, cell);
    if (this.#zoom > 1) painter.rulers(this.#view, game.emptyBoard, game.origin);
    byId("small-print").hidden = !painter.leftOut;
    this.#showTip();
  }

  #find(name) {
    return this.pieces().find((stamp) => stamp.sprite.owner === name);
  }

  #keepInView() {
    const piece = this.#trail.findLast((stay) => stay.first <= this.time);
    if (piece) this.centre = { x: piece.x, y: piece.y };
  }

  #aim(painter) {
    const { width, height, margin } = this.game.emptyBoard;
    const fit = Math.min(
      painter.width / (width + 2 * margin),
      painter.height / (height + margin + 0.5),
    );
    const exact = Math.min(fit, LARGEST_CELL * painter.ratio) * this.#zoom;
    // Whole pixels leave no seams between the cells of a shaded region.
    const cell = exact > 2 * SMALLEST_DETAILED_CELL ? Math.floor(exact) : exact;
    const axis = (name, cells, pixels, after) => {
      const half = pixels / cell / 2;
      const before = this.#zoom > 1 ? (2 * RULER * painter.ratio) / cell : margin;
      const [low, high] = [half - 0.5 - before, cells - 0.5 + after - half];
      this.centre[name] = low < high ? clamp(this.centre[name], low, high) : (low + high) / 2;
      return Math.round(pixels / 2 - (this.centre[name] + 0.5) * cell) + cell / 2;
    };
    const [left, top] = [
      axis("x", width, painter.width, margin),
      axis("y", height, painter.height, 0.5),
    ];
    return (this.#view = { cell, left, top });
  }

  #pixels({ x, y }) {
    const { cell, left, top } = this.#view;
    return [left + x * cell, top + y * cell];
  }

  #onItsWay(stamp, arrival) {
    const from = stamp.sprite.isPiece && this.#earlier.get(stamp.sprite.owner);
    if (!from) return stamp;
    const between = (a, b) => a + (b - a) * arrival;
    return { ...stamp, x: between(from.x, stamp.x), y: between(from.y, stamp.y) };
  }

  #inSight(painter, [x, y], cell) {
    return x > -cell && y > -cell && x < painter.width + cell && y < painter.height + cell;
  }

  #letter(painter, { sprite, until, ...place }, cell) {
    const spot = this.#pixels(place);
    if (!this.#inSight(painter, spot, cell)) return;
    painter.lettering(sprite, ...spot, cell * sprite.size, until - this.time);
  }

  // A cell's edge, where no look has a number.
  #outline(place, cell, inset = 0) {
    const [[x, y], half, path] = [this.#pixels(place), cell * (0.5 - inset), new Path2D()];
    path.roundRect(x - half, y - half, 2 * half, 2 * half, cell * 0.12);
    return path;
  }

  #paintWeighed(painter, cell) {
    const width = clamp(cell * 0.05, 2 * painter.ratio, 3 * painter.ratio);
    painter.pen.setLineDash([width, 2 * width]);
    for (const { weighed } of this.game.told(this.time, this.#followed)) {
      for (const place of weighed) painter.stroke(this.#outline(place, cell, 0.04), "alarm", width);
    }
    painter.pen.setLineDash([]);
  }

  #paint(painter, stamp, side) {
    const cell = Math.max(side, stamp.sprite.glyph.least * painter.ratio);
    const [x, y] = this.#pixels(stamp);
    if (!this.#inSight(painter, [x, y], cell)) return;
    if (cell < SMALLEST_DETAILED_CELL * painter.ratio) painter.speck(stamp.sprite, x, y, cell);
    else painter.sprite(stamp.sprite, x, y, cell * stamp.sprite.size, stamp.until - this.time);
  }

  #paintTrail(painter, stamps, cell) {
    const past = this.#trail.filter((stay) => stay.first <= this.time);
    if (past.length === 0) return;
    const now = stamps.find(({ sprite }) => sprite.isPiece && sprite.owner === this.#followed);
    const last = now ?? past.at(-1);
    const points = [...past.slice(0, -1), last].map((stay) => this.#pixels(stay));
    const width = clamp(cell * 0.1, 1.5 * painter.ratio, 3.5 * painter.ratio);
    const line = (part) => new Path2D(`M${part.join(" ")}`);
    const start = new Path2D();
    start.arc(...points[0], width, 0, 2 * Math.PI);
    painter.stroke(line(points), "accent", width * 0.75, 0.65);
    painter.stroke(line(points.slice(-RECENT_STEPS)), "accent", width);
    painter.stroke(start, "accent", width);
    if (!now) painter.pen.setLineDash([width, 2.5 * width]);
    painter.stroke(this.#outline(last, cell * Math.min(1, now?.sprite.size ?? 1)), "ink", width * 0.8);
    painter.pen.setLineDash([]);
  }

  #listen(onPick) {
    const { canvas } = this;
    let grip = null;
    canvas.addEventListener("pointerdown", (event) => {
      grip = { x: event.x, y: event.y, point: this.#pointAt(event), dragged: false };
      canvas.setPointerCapture(event.pointerId);
    });
    canvas.addEventListener("pointermove", (event) => {
      if (!grip || !event.buttons || this.#zoom === 1) return this.#hover(event);
      grip.dragged ||= distance(event, grip) > DRAG_SLOP;
      const point = this.#pointAt(event);
      this.centre.x += grip.point.x - point.x;
      this.centre.y += grip.point.y - point.y;
      this.#pointer = null;
      this.draw();
    });
    // A finger leaves as it lifts, so its tip stays until the next tap.
    canvas.addEventListener("pointerleave", (event) => {
      if (event.pointerType !== "touch") this.#hover(null);
    });
    canvas.addEventListener("click", (event) => {
      if (!grip?.dragged) {
        const before = { ...this.centre };
        onPick(this.#pickAt(this.#pointAt(event)));
        this.centre = before; // What was tapped stays under the finger, with its tip.
        this.#hover(event);
        this.draw();
      }
      grip = null;
    });
  }

  #pointAt({ offsetX, offsetY }) {
    const { cell, left, top } = this.#view;
    return {
      x: (offsetX * devicePixelRatio - left) / cell,
      y: (offsetY * devicePixelRatio - top) / cell,
    };
  }

  #marksAt({ x, y }) {
    return this.#stamps.filter(
      (s) => !s.sprite.isPiece && s.x === Math.round(x) && s.y === Math.round(y),
    );
  }

  // The nearest piece within a fingertip's reach, or else the owner of what lies there.
  #pickAt(point) {
    const reach = Math.max(0.6, (14 * devicePixelRatio) / this.#view.cell);
    const near = this.pieces().filter((piece) => distance(piece, point) < reach);
    near.sort((a, b) => distance(a, point) - distance(b, point));
    const owners = [...near, ...this.#marksAt(point)].map((stamp) => stamp.sprite.owner);
    return owners.find((owner) => this.game.kinds.has(owner)) ?? null;
  }

  #hover(event) {
    this.#pointer = event && { offsetX: event.offsetX, offsetY: event.offsetY };
    this.#showTip();
  }

  #showTip() {
    const { game, tip, canvas } = this;
    tip.hidden = !this.#pointer;
    if (tip.hidden) return;
    const { offsetX, offsetY } = this.#pointer;
    const point = this.#pointAt(this.#pointer);
    const [col, row] = [Math.round(point.x), Math.round(point.y)];
    canvas.classList.toggle("pointing", this.#pickAt(point) !== null);
    tip.hidden = col < 0 || row < 0 || col >= game.emptyBoard.width || row >= game.emptyBoard.height;
    const pieces = this.pieces().filter((piece) => game.place(piece) === game.place(point));
    const marks = this.#marksAt(point).map(({ sprite, until }) => {
      const { owner, label, glyph } = sprite;
      const mark = owner
        ? gettext("{kind} of {owner}", { kind: glyph.kind, owner: game.title(owner) })
        : glyph.kind + (/^\d+$/.test(label) ? ` ${label}` : "");
      return until ? gettext("{mark}, life {life}", { mark, life: until - this.time }) : mark;
    });
    const titles = pieces.map(({ sprite }) => game.title(sprite.owner, sprite.state));
    tip.textContent = [game.place(point), ...titles, ...marks].join("\n");
    tip.style.left = `${Math.min(offsetX + 14, canvas.clientWidth - tip.offsetWidth)}px`;
    tip.style.top = `${Math.min(offsetY + 18, canvas.clientHeight - tip.offsetHeight)}px`;
  }
}
