// The words beside the board: the legend, a tick's events and comments, and one piece's history.

const MOST_LINES = 1000;

function lineOf({ text, notable, why }) {
  const words = element("div", "", element("span", "", text));
  if (why) words.append(" ", element("small", "", why));
  return element("li", notable ? "notable" : "", words);
}

// Scrolls a list, and not the page round it.
function scrollToLine(list, line) {
  const spare = Math.max(0, list.clientHeight - (line?.offsetHeight ?? 0));
  list.scrollTop = line ? line.offsetTop - spare / 2 : 0;
}

function fillList(id, items, toLine, whenEmpty) {
  const lines = items.slice(0, MOST_LINES).map(toLine);
  const unlisted = items.length - lines.length;
  const more = gettext("… and {count} more", { count: figure(unlisted) });
  const note = unlisted ? more : !items.length && whenEmpty;
  byId(id).replaceChildren(...lines, ...(note ? [element("li", "quiet", note)] : []));
}

function drawLegend(game) {
  byId("legend").replaceChildren();
  for (const { sprite: index, life, words } of game.legend) {
    const canvas = element("canvas", "");
    byId("legend").append(element("li", "", canvas, words));
    const painter = new Painter(canvas, game.style);
    const [sprite, side] = [game.sprites[index], painter.width];
    painter.sprite(sprite, side / 2, side / 2, side * 0.8 * sprite.size, life);
  }
}

class Panels {
  #followed = null;
  #history = [];
  #historyFrom = null;
  #options;
  #states = new Map();

  constructor(game, onChoose, onPick) {
    Object.assign(this, { game, onChoose });
    byId("excerpt").hidden = game.first === 0 && game.last === game.outcome.time;
    const span = { first: game.first, last: game.last, end: game.outcome.time };
    byId("excerpt").textContent = gettext("Excerpt: ticks {first} to {last} of {end}", span);
    byId("piece").hidden = game.kinds.size === 0;
    byId("outcome").textContent = game.outcome.text;
    byId("outcome").classList.toggle("trouble", game.outcome.trouble);
    byId("remarks").hidden = game.ticks.every((tick) => tick.comments.length === 0);
    const names = [...game.kinds.keys()].sort(new Intl.Collator("en", { numeric: true }).compare);
    this.#options = new Map(names.map((name) => [name, new Option(game.title(name), name)]));
    for (const option of this.#options.values()) byId("follow").add(option);
    byId("follow").addEventListener("change", (event) => onPick(event.target.value || null));
  }

  follow(name) {
    this.#followed = name;
    this.#history = name ? this.game.captionsWhere((caption) => caption.about.includes(name)) : [];
    this.#historyFrom = null;
    byId("follow").value = name ?? "";
    byId("follow").options[0].text =
      name ? gettext("Nobody") : gettext("Click a piece, or choose…");
    byId("story").hidden = !name;
    byId("words").classList.toggle("following", Boolean(name));
    fillList(
      "highlights",
      this.#history.filter((caption) => caption.notable),
      (caption) => this.#datedLine({ ...caption, why: "" }),
    );
  }

  // `pieces` are the stamps of those on the board.
  show(time, pieces) {
    const { captions, comments, notes } = this.game.tick(time);
    fillList("notes", notes, (text) => lineOf({ text }));
    // It never shrinks, so that the cards below do not jump about.
    byId("notes").style.minHeight = `${byId("notes").offsetHeight}px`;
    fillList("comments", comments, (text) => lineOf({ text }), gettext("None at this tick."));
    this.#showEvents(time, captions);
    this.#showStates(pieces);
    if (!this.#followed) return;
    this.#showPiece(pieces.find(({ sprite }) => sprite.owner === this.#followed));
    this.#showHistory(time);
  }

  // In the order in which they happened, so that a cause comes before its effect.
  #showEvents(time, captions) {
    const matters = (caption) => caption.notable || caption.about.includes(this.#followed);
    // Of too many to list, those that matter are kept.
    const listed =
      captions.length > MOST_LINES ? captions.sort((a, b) => matters(b) - matters(a)) : captions;
    const nothing =
      time === 0
        ? gettext("The starting position. Press play, or step forward.")
        : gettext("Nothing happens.");
    const headline = this.game.headline(time, this.#followed);
    byId("events-title").textContent = gettext("Events of tick {time}", { time });
    byId("headline").replaceChildren(lineOf(headline ?? { text: nothing }));
    fillList("events", listed, (caption) => this.#eventLine(caption), nothing);
    scrollToLine(byId("events"), byId("events").children[listed.indexOf(headline)]);
  }

  #showStates(pieces) {
    const states = new Map(pieces.map(({ sprite }) => [sprite.owner, sprite.state]));
    for (const name of new Set([...this.#states.keys(), ...states.keys()])) {
      if (states.get(name) === this.#states.get(name)) continue;
      this.#options.get(name).text = this.game.title(name, states.get(name));
    }
    this.#states = states;
  }

  #showPiece(piece) {
    const { facing, state, details } = piece?.sprite ?? {};
    const name = this.game.title(this.#followed);
    const turned = facing && gettext("facing {way}", { way: facing });
    const facts = piece && [this.game.place(piece), turned, state].filter(Boolean).join(", ");
    byId("whereabouts").textContent = piece
      ? gettext("{name} is at {facts}.", { name, facts })
      : gettext("{name} is not on the board.", { name });
    fillList("details", details ? details.split("\n") : [], (text) => lineOf({ text }));
  }

  #eventLine(caption) {
    const line = lineOf(caption);
    const piece = caption.about.find((name) => this.game.kinds.has(name));
    if (piece || caption.at) this.#offer(line, () => this.onChoose(caption, piece));
    line.classList.toggle("now", caption.about.includes(this.#followed));
    return line;
  }

  #offer(line, act) {
    line.classList.add("offered");
    // With a selection, somebody is copying the words.
    line.addEventListener("click", () => getSelection().isCollapsed && act());
  }

  #datedLine(caption) {
    const line = lineOf(caption);
    line.dataset.tick = caption.time;
    this.#offer(line, () => this.onChoose(caption));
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
        (caption) => this.#datedLine(caption),
        gettext("Nothing is told of this piece."),
      );
      this.#historyFrom = from;
    }
    for (const line of list.children) {
      line.classList.toggle("now", Number(line.dataset.tick) === time);
      line.classList.toggle("future", Number(line.dataset.tick) > time);
    }
    const present = list.querySelector(".now.notable") ?? list.querySelector(".now");
    scrollToLine(list, present ?? list.children[latest - from]);
  }
}
