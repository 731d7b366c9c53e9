// The game from end to end: the scrubber with its notable events, and the curve.

const MOST_MARKERS = 500;

const byId = (id) => document.getElementById(id);
const percent = (share) => `${100 * share}%`;
const figure = (value) => value.toLocaleString("en-US");
const roughly = (value) =>
  value.toLocaleString("en-US", { notation: value > 9999 ? "compact" : "standard" });

// Text only ever enters the page as text nodes, so that it cannot become markup.
function element(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

class Timeline {
  #markers = [];
  #stops = []; // The notable events that the two buttons go to.

  constructor(game, onSeek, onEvent) {
    this.game = game;
    this.notables = game.captionsWhere((caption) => caption.notable);
    const scrubber = Object.assign(byId("scrubber"), { min: game.first, max: game.last });
    scrubber.addEventListener("input", () => onSeek(scrubber.valueAsNumber));
    byId("last").textContent = game.last;
    this.#mark(onEvent);
    this.#markComments();
    this.#plot(onSeek);
  }

  show(time) {
    const { value } = this.game.ticks[time - this.game.first];
    byId("scrubber").value = byId("tick").textContent = time;
    byId("value").textContent = figure(value);
    byId("dot").style.top = percent(this.depth(value));
    for (const id of ["scrubber", "plot"]) {
      byId(id).style.setProperty("--played", percent(this.game.progress(time)));
    }
  }

  follow(name) {
    this.#stops = this.notables.filter((caption) => !name || caption.about.includes(name));
    for (const { marker, captions } of this.#markers) {
      const involved = !name || captions.some((caption) => caption.about.includes(name));
      marker.classList.toggle("others", !involved);
    }
  }

  notableAfter(time) {
    return this.#stops.find((caption) => caption.time > time) ?? { time: this.game.last };
  }

  notableBefore(time) {
    return this.#stops.findLast((caption) => caption.time < time) ?? { time: this.game.first };
  }

  #markComments() {
    const { game } = this;
    const strokes = game.ticks.flatMap(({ comments }, offset) =>
      comments.length ? `M${game.progress(game.first + offset)} 0V1` : [],
    );
    byId("commented").setAttribute("d", strokes.join(""));
    byId("comment-strip").hidden = strokes.length === 0;
  }

  #mark(onEvent) {
    const { game } = this;
    const { outcome } = game;
    const trouble =
      outcome.trouble && outcome.time === game.last ? [{ ...outcome, about: [] }] : [];
    const places = new Map(); // Ticks that are too close to tell apart share a marker.
    for (const caption of [...this.notables, ...trouble]) {
      const place = Math.floor(game.progress(caption.time) * MOST_MARKERS);
      if (!places.has(place)) places.set(place, []);
      places.get(place).push(caption);
    }
    this.#markers = [...places.values()].map((captions) => {
      const [{ time }] = captions;
      const marker = element("button", captions.at(-1).trouble ? "trouble" : "");
      const texts = captions.slice(0, 5).map((caption) => gettext("Tick {time}: {text}", caption));
      marker.title = texts.join("\n");
      marker.tabIndex = -1; // The two buttons for notable events reach them all.
      marker.style.left = percent(game.progress(time));
      marker.addEventListener("click", () => onEvent(captions[0]));
      return { marker, captions };
    });
    byId("notables").append(...this.#markers.map(({ marker }) => marker));
  }

  #plot(onSeek) {
    const { game } = this;
    const values = game.ticks.map((tick) => tick.value);
    const low = values.reduce((a, b) => Math.min(a, b), 0);
    const high = values.reduce((a, b) => Math.max(a, b), low + 1);
    this.depth = (value) => (high - value) / (high - low);
    const points = values.map((value, offset) => [
      game.progress(game.first + offset),
      this.depth(value),
    ]);
    const line = `M${points.join(" ")}H1`;
    byId("curve").setAttribute("d", line);
    byId("area").setAttribute("d", `${line}V1H0Z`);
    byId("measure").textContent = game.measure;
    byId("high").textContent = roughly(high);
    byId("low").textContent = roughly(low);
    const plot = byId("plot");
    const seek = (event) => {
      const { left, width } = plot.getBoundingClientRect();
      onSeek(Math.round(game.first + ((event.x - left) / width) * (game.last - game.first)));
    };
    plot.addEventListener("click", seek);
    plot.addEventListener("pointermove", (event) => event.buttons && seek(event));
  }
}
