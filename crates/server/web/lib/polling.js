// A page that keeps up with the server by asking again.

import { Refusal, ask, askQuietly } from "./api.js";
import { refill, sleep } from "./dom.js";

/** @type {WeakMap<Element, string>} */
const drawn = new WeakMap();

/**
 * Draws a part again only if what it shows has changed, so that what is open or selected in it stays.
 * @type {(part: Element, shown: unknown, draw: () => Child) => void}
 */
export function redraw(part, shown, draw) {
  const key = JSON.stringify(shown);
  if (drawn.get(part) !== key) refill(part, draw());
  drawn.set(part, key);
}

/**
 * Draws the route's answer now and as it changes, and gives a function that asks again at once.
 * @template State
 * @param {string} route
 * @param {(state: State) => boolean} draw Says whether news is expected soon.
 */
export async function follow(route, draw) {
  let [isBusy, asked, last] = [draw(await ask(route)), 0, Date.now()];
  const refresh = async () => {
    const turn = ++asked;
    const state = await askQuietly(route).finally(() => (last = Date.now()));
    if (turn === asked) isBusy = draw(state);
  };
  const keepAsking = async () => {
    for (;;) {
      await sleep(250);
      if (document.hidden || Date.now() - last < (isBusy ? 1500 : 8000)) continue;
      // A link that was revoked says so; a server that is restarting is waited for.
      await refresh().catch(
        (error) =>
          error instanceof Refusal && [403, 404].includes(error.status) && location.reload(),
      );
    }
  };
  keepAsking();
  return refresh;
}
