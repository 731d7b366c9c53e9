// Keeps the tick and the followed piece in the URL's fragment, as in #tick=120&follow=pet:3.

// Browsers refuse a page that rewrites its address too often; the strictest allows 100 times in 30 s.
const WRITE_ALLOWANCE = 40;
const WRITE_REFILL_MS = 500;

class Address {
  #allowance = WRITE_ALLOWANCE;
  #waiting = null;

  constructor() {
    setInterval(() => {
      this.#allowance = Math.min(this.#allowance + 1, WRITE_ALLOWANCE);
      this.#flush();
    }, WRITE_REFILL_MS);
  }

  read() {
    const fields = new URLSearchParams(location.hash.slice(1).replace(/^(?=\d)/, "tick="));
    const time = Number.parseInt(fields.get("tick"), 10);
    return { time: Number.isNaN(time) ? null : time, followed: fields.get("follow") };
  }

  write(time, followed) {
    const piece = followed ? `&follow=${encodeURIComponent(followed).replace("%3A", ":")}` : "";
    this.#waiting = `#tick=${time}${piece}`;
    this.#flush();
  }

  #flush() {
    if (!this.#waiting || this.#allowance === 0) return;
    this.#allowance--;
    history.replaceState(null, "", this.#waiting);
    this.#waiting = null;
  }
}
