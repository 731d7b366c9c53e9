// The game as Python recorded it (see data.py), and the questions that the page asks of it.

async function unpack(base64) {
  const binary = atob(base64);
  const bytes = new Uint8Array(binary.length).map((_, index) => binary.charCodeAt(index));
  const unzipped = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(unzipped).json();
}

// A sentence in the reader's language, with its fields filled in. See page.py.
function gettext(template, fields = {}) {
  return game.templates[template].replace(/\{(\w+)\}/g, (_, name) => fields[name]);
}

class GameData {
  constructor(data) {
    Object.assign(this, data);
    const phrase = (index) => data.phrases[index];
    const point = ([y, x]) => ({ x, y });
    this.sprites = data.sprites.map(([index, size, tint, label, words, owner]) => {
      const glyph = data.glyphs[index];
      const [facing, state, details] = words.map(phrase);
      const isPiece = glyph.layer === data.style.pieceLayer;
      return { glyph, size, tint, label, owner, isPiece, facing, state, details };
    });
    this.captions = data.captions.map(([text, about, notable, why, at, weighed]) => ({
      text,
      about,
      notable,
      why: phrase(why),
      at: at && point(at),
      weighed: weighed.map(point),
    }));
    this.kinds = new Map(this.sprites.filter((s) => s.isPiece).map((s) => [s.owner, s.glyph.kind]));
  }

  clamp(time) {
    return Math.max(this.first, Math.min(this.last, time));
  }

  // How far through the game a tick is, from 0 to 1.
  progress(time) {
    return (time - this.first) / (this.last - this.first || 1);
  }

  tick(time) {
    const { captions, notes, ...rest } = this.ticks[time - this.first];
    return {
      ...rest,
      captions: captions.map((index) => this.captions[index]),
      notes: notes.map((index) => this.phrases[index]),
    };
  }

  // What a tick says of a piece.
  told(time, name) {
    return this.tick(time).captions.filter((caption) => caption.about.includes(name));
  }

  // The sentence that matters most in a tick, to somebody who may be following a piece.
  headline(time, name) {
    const own = this.told(time, name);
    const captions = own.length ? own : this.tick(time).captions;
    return captions.find((caption) => caption.notable) ?? captions[0];
  }

  // What is on the board, bottom layer first.
  stampsAt(time) {
    return this.#stays((layer, row) => layer.first[row] <= time && time < layer.gone[row]);
  }

  // Every cell on which a piece stood, in order of time, and the one on which it met its end.
  trailOf(name) {
    const wanted = this.sprites.map((sprite) => sprite.isPiece && sprite.owner === name);
    const stays = this.#stays((layer, row) => wanted[layer.sprite[row]]);
    const trail = stays.map(({ x, y, first }) => ({ x: Math.round(x), y: Math.round(y), first }));
    const { gone } = stays.at(-1) ?? {};
    const end = gone <= this.last && this.told(gone, name).findLast((caption) => caption.at);
    return end ? [...trail, { ...end.at, first: gone }] : trail;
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

  // "pet:3" as "Pet 3 (dog)"; with its state, "Pet 3 (dog), loose".
  title(name, state) {
    if (state) return `${this.title(name)}, ${state}`;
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
      const { sprite, x, y, until, first, gone } = layer;
      for (let row = 0; row < sprite.length; row++) {
        if (!test(layer, row)) continue;
        const drawn = this.sprites[sprite[row]];
        const span = { until: until[row], first: first[row], gone: gone[row] };
        found.push({ sprite: drawn, x: x[row], y: y[row], ...span });
      }
    }
    return found;
  }
}
