// Joins the parts of the page: the present tick, the followed piece, playing, buttons and keys.

const SPEEDS = [1, 2, 5, 10, 20, 50, 100]; // Ticks a second.
const USUAL_SECONDS = 30;
const GLIDE_MS = 180;
const LEAP = 10;

const dark = matchMedia("(prefers-color-scheme: dark)");
const stillness = matchMedia("(prefers-reduced-motion: reduce)");
document.documentElement.classList.toggle("dark", dark.matches);

const game = new GameData(await unpack(byId("data").textContent));
const board = new Board(game, byId("board"), byId("tip"), follow);
const timeline = new Timeline(game, seek, choose);
const panels = new Panels(game, choose, follow);
const address = new Address();

let time = game.first;
let followed = null;
let animation = null;

function show(wanted) {
  time = game.clamp(wanted);
  board.show(time);
  timeline.show(time);
  panels.show(time, board.pieces());
}

function seek(wanted) {
  cancelAnimationFrame(animation);
  setAnimation(null);
  show(wanted);
  board.draw();
  address.write(time, followed);
}

function follow(name, at = time) {
  followed = game.kinds.has(name) ? name : null;
  for (const part of [board, timeline, panels]) part.follow(followed);
  if (animation === null || at !== time) seek(at);
}

// Goes to an event and brings it into view, following a piece if one is given.
function choose(event, piece) {
  if (piece) follow(piece);
  seek(event.time ?? time);
  board.lookAt(event);
}

function setAnimation(request) {
  animation = request;
  byId("play").classList.toggle("playing", request !== null);
  byId("play").ariaLabel = request === null ? gettext("Play") : gettext("Pause");
}

function playOrPause() {
  if (animation !== null) return seek(time);
  const again = time === game.last;
  show(again ? game.first : time + 1);
  let [shownAt, writtenAt] = [performance.now(), 0];
  const onFrame = () => {
    const [now, period] = [performance.now(), 1000 / byId("speed").value];
    const due = Math.floor((now - shownAt) / period);
    if (due > 0) {
      if (time === game.last) return seek(time);
      // After a long gap, as when the tab was hidden, carry on rather than catch up.
      const late = now - shownAt > period + 1000;
      show(time + (late ? 1 : due));
      shownAt = late ? now : shownAt + due * period;
    }
    if (now - writtenAt > 2 * WRITE_REFILL_MS) {
      address.write(time, followed);
      writtenAt = now;
    }
    board.draw(stillness.matches ? 1 : Math.min(1, (now - shownAt) / Math.min(period, GLIDE_MS)));
    setAnimation(requestAnimationFrame(onFrame));
  };
  onFrame();
}

function changeSpeed(steps) {
  byId("speed").selectedIndex = clamp(byId("speed").selectedIndex + steps, 0, SPEEDS.length - 1);
}

function zoom(factor) {
  board.zoomBy(factor);
  byId("zoom-in").disabled = !board.canZoom(2);
  byId("zoom-out").disabled = !board.canZoom(1 / 2);
}

function setTheme(isDark) {
  document.documentElement.classList.toggle("dark", isDark);
  drawLegend(game);
  board.draw();
}

function goToAddress() {
  const asked = address.read();
  follow(asked.followed, asked.time ?? game.opening ?? game.first);
}

const COMMANDS = [
  { button: "play", keys: [" "], act: playOrPause },
  { button: "back", keys: ["arrowleft"], act: (event) => seek(time - (event.shiftKey ? LEAP : 1)) },
  {
    button: "forward",
    keys: ["arrowright"],
    act: (event) => seek(time + (event.shiftKey ? LEAP : 1)),
  },
  { button: "earlier", keys: ["p"], act: () => choose(timeline.notableBefore(time)) },
  { button: "later", keys: ["n"], act: () => choose(timeline.notableAfter(time)) },
  { keys: ["home"], act: () => seek(game.first) },
  { button: "outcome", keys: ["end"], act: () => seek(game.last) },
  { keys: ["+", "="], act: () => changeSpeed(1) },
  { keys: ["-"], act: () => changeSpeed(-1) },
  { button: "zoom-in", keys: ["z"], act: () => zoom(2) },
  { button: "zoom-out", keys: ["x"], act: () => zoom(1 / 2) },
  { keys: ["w"], act: () => board.pan(0, -1) },
  { keys: ["a"], act: () => board.pan(-1, 0) },
  { keys: ["s"], act: () => board.pan(0, 1) },
  { keys: ["d"], act: () => board.pan(1, 0) },
  { button: "theme", keys: ["t"], act: () => setTheme(!document.documentElement.matches(".dark")) },
  { keys: ["escape"], act: () => follow(null) },
];

// A list has a use for nearly every key, and a button for Space.
function belongsToControl({ target, key }) {
  return target.matches("select") ? key !== "Escape" : target.matches("button") && key === " ";
}

// Whoever chose from a list with the pointer expects the next key to be a shortcut.
for (const list of document.querySelectorAll("select")) {
  let pointed = false;
  list.addEventListener("pointerdown", () => (pointed = true));
  list.addEventListener("blur", () => (pointed = false));
  list.addEventListener("change", () => pointed && list.blur());
}
for (const { button, act } of COMMANDS) if (button) byId(button).addEventListener("click", act);
addEventListener("keydown", (event) => {
  const command = COMMANDS.find(({ keys }) => keys.includes(event.key.toLowerCase()));
  if (!command || event.ctrlKey || event.metaKey || event.altKey || belongsToControl(event)) return;
  event.preventDefault();
  command.act(event);
});
addEventListener("hashchange", goToAddress);
dark.addEventListener("change", () => setTheme(dark.matches));

for (const speed of SPEEDS) {
  byId("speed").add(new Option(gettext("{speed} / s", { speed }), speed));
}
const briskEnough = (speed) => speed > 1 && speed * USUAL_SECONDS >= game.last - game.first;
byId("speed").value = SPEEDS.find(briskEnough) ?? SPEEDS.at(-1);
drawLegend(game);
zoom(1);
goToAddress();
