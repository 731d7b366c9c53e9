// The words beside the board: the legend, a tick's events and comments, and one piece's history.

const MOST_LINES = 1000;

function lineOf({ text, notable }) {
  return element("li", notable ? "notable" : "", element("span", "", text));
}

function fillList(id, items, toLine, whenEmpty) {
  const lines = items.slice(0, MOST_LINES).map(toLine);
  const unlisted = items.length - lines.length;
  const note = unlisted ? `… and ${figure(unlisted)} more` : !items.length && whenEmpty;
  byId(id).replaceChildren(...lines, ...(note ? [element("li", "quiet", note)] : []));
}

function drawLegend(film) {
  byId("legend").replaceChildren();
  for (const { sprite: index, life, words } of film.legend) {
    const canvas = element("canvas", "");
    byId("legend").append(element("li", "", canvas, words));
    const painter = new Painter(canvas, film.style);
    const [sprite, side] = [film.sprites[index], painter.width];
    painter.sprite(sprite, side / 2, side / 2, side * 0.8 * sprite.size, life);
  }
}

class Panels {
  #followed = null;
  #history = [];
  #historyFrom = null;

  constructor(film, onSeek, onPick) {
    this.film = film;
    byId("outcome").textContent = film.outcome.text;
    byId("outcome").classList.toggle("trouble", film.outcome.trouble);
    byId("remarks").hidden = film.ticks.every((tick) => tick.comments.length === 0);
    const names = [...film.kinds.keys()].sort(new Intl.Collator("en", { numeric: true }).compare);
    for (const name of names) byId("follow").add(new Option(film.title(name), name));
    byId("follow").addEventListener("change", (event) => onPick(event.target.value || null));
    document.querySelector("aside").addEventListener("click", (event) => {
      const { tick, piece } = event.target.closest("li")?.dataset ?? {};
      if (!getSelection().isCollapsed) return; // Somebody is copying the words.
      if (tick) onSeek(Number(tick));
      else if (piece) onPick(piece);
    });
  }

  follow(name) {
    this.#followed = name;
    this.#history = name ? this.film.captionsWhere((caption) => caption.about.includes(name)) : [];
    this.#historyFrom = null;
    byId("follow").value = name ?? "";
    byId("follow").options[0].text = name ? "Nobody" : "Click a piece, or choose…";
    byId("story").hidden = !name;
    byId("words").classList.toggle("following", Boolean(name));
    fillList(
      "highlights",
      this.#history.filter((caption) => caption.notable),
      this.#datedLine,
    );
  }

  // `piece` is the followed one's stamp, if it is on the board.
  show(time, piece) {
    const { captions, comments } = this.film.tick(time);
    const notableFirst = captions.sort((a, b) => b.notable - a.notable);
    byId("events-title").textContent = `Events of tick ${time}`;
    const nothing =
      time === 0 ? "The starting position. Press play, or step forward." : "Nothing happens.";
    fillList("events", notableFirst, (caption) => this.#eventLine(caption), nothing);
    fillList("comments", comments, (text) => lineOf({ text }), "None at this tick.");
    if (!this.#followed) return;
    const where = piece ? `is at ${this.film.place(piece)}` : "is not on the board";
    byId("whereabouts").textContent = `${this.film.title(this.#followed)} ${where}.`;
    this.#showHistory(time);
  }

  #eventLine(caption) {
    const line = lineOf(caption);
    const piece = caption.about.find((name) => this.film.kinds.has(name));
    if (piece) line.dataset.piece = piece;
    line.classList.toggle("now", caption.about.includes(this.#followed));
    return line;
  }

  #datedLine(caption) {
    const line = lineOf(caption);
    line.dataset.tick = caption.time;
    line.prepend(element("time", "", caption.time));
    return line;
  }

  // A long history is listed a part at a time: the part that holds the present.
  #showHistory(time) {
    const list = byId("history");
    const latest = Math.max(
      0,
      this.#history.findLastIndex((caption) => caption.time <= time),
    );
    const from = latest - (latest % MOST_LINES);
    if (from !== this.#historyFrom) {
      fillList(
        "history",
        this.#history.slice(from),
        this.#datedLine,
        "Nothing is told of this piece.",
      );
      this.#historyFrom = from;
    }
    for (const line of list.children) {
      line.classList.toggle("now", Number(line.dataset.tick) === time);
      line.classList.toggle("future", Number(line.dataset.tick) > time);
    }
    list.scrollTop = list.children[latest - from].offsetTop - list.clientHeight / 2;
  }
}
