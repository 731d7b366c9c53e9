// The game as Python recorded it (see film.py), and the questions that the page asks of it.

async function unpack(base64) {
  const binary = atob(base64);
  const bytes = new Uint8Array(binary.length).map((_, index) => binary.charCodeAt(index));
  const unzipped = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(unzipped).json();
}

class Film {
  constructor(data) {
    Object.assign(this, data);
    this.sprites = data.sprites.map(([index, size, tint, label, owner]) => {
      const glyph = data.glyphs[index];
      return { glyph, size, tint, label, owner, isPiece: glyph.layer === data.style.pieceLayer };
    });
    this.captions = data.captions.map(([text, about, notable]) => ({ text, about, notable }));
    this.kinds = new Map(this.sprites.filter((s) => s.isPiece).map((s) => [s.owner, s.glyph.kind]));
  }

  clamp(time) {
    return Math.max(this.first, Math.min(this.last, time));
  }

  // How far through the film a tick is, from 0 to 1.
  progress(time) {
    return (time - this.first) / (this.last - this.first || 1);
  }

  tick(time) {
    const { value, captions, comments } = this.ticks[time - this.first];
    return { value, comments, captions: captions.map((index) => this.captions[index]) };
  }

  // What is on the board, bottom layer first.
  stampsAt(time) {
    return this.#stays((layer, row) => layer.first[row] <= time && time < layer.gone[row]);
  }

  // Every cell on which a piece stood, in order of time.
  trailOf(name) {
    const wanted = this.sprites.map((sprite) => sprite.isPiece && sprite.owner === name);
    const stays = this.#stays((layer, row) => wanted[layer.sprite[row]]);
    return stays.map(({ x, y, first }) => ({ x: Math.round(x), y: Math.round(y), first }));
  }

  // The captions that pass a test, each with its tick.
  captionsWhere(test) {
    const wanted = this.captions.map(test);
    return this.ticks.flatMap(({ captions }, offset) =>
      captions
        .filter((index) => wanted[index])
        .map((index) => ({ ...this.captions[index], time: this.first + offset })),
    );
  }

  // "pet:3" as "Pet 3 (dog)".
  title(name) {
    const kind = this.kinds.get(name);
    const words = name.charAt(0).toUpperCase() + name.slice(1).replace(":", " ");
    return !kind || name.startsWith(kind) ? words : `${words} (${kind})`;
  }

  place({ x, y }) {
    return `(${Math.round(y) + this.origin}, ${Math.round(x) + this.origin})`;
  }

  #stays(test) {
    const found = [];
    for (const layer of this.layers) {
      const { sprite, x, y, until, first } = layer;
      for (let row = 0; row < sprite.length; row++) {
        if (!test(layer, row)) continue;
        const drawn = this.sprites[sprite[row]];
        found.push({ sprite: drawn, x: x[row], y: y[row], until: until[row], first: first[row] });
      }
    }
    return found;
  }
}
