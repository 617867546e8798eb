// A match that has ended. Each position is shown with the move that was made from it.

import { ask } from "./api.js";
import { box, button, classes, element, fill, labelled, link, loading, span } from "./dom.js";
import { standings, verdict } from "./ending.js";
import { loadGame } from "./games.js";
import { isKnown, keepPosition } from "./positions.js";
import { details, headline } from "./reason.js";
import { Screen, linesOf, logButton, narration, turnOf } from "./screen.js";
import { number, readNumber, say } from "./words.js";

/**
 * @typedef {object} Source
 * @property {string} hands The route to which a hand's number is added.
 * @property {string} [preview] The route of the first hand without its review, which may take a while.
 * @property {string} reasons The route to which a frame's number is added.
 * @property {{label: string, href: string}} back
 */

/** @type {(played: string, better: string) => Child} */
export const comparison = (played, better) => [
  span("move mistaken", say("Played: ", "Jogou: "), played),
  " ",
  span("move advised", say("Better: ", "Melhor: "), better),
];

class Replayer {
  /** Where the page is: a hand from 1, and a frame of it. */
  place = { hand: 1, index: 0 };
  /** Grows with each step, so that an answer for an earlier one is dropped. */
  steps = 0;

  /**
   * @param {import("./games.js").Game} game
   * @param {Source} source
   * @param {ReplayHand} first
   */
  constructor(game, source, first) {
    this.game = game;
    this.source = source;
    this.match = first;
    this.frames = first.frames;
    this.loaded = new Map([[1, Promise.resolve(first)]]);
    const { review, seats, hands } = first;
    this.mistakes = review.filter(
      ({ better, seat }) => better.length > 0 && (seats.length === 0 || seats.includes(seat)),
    );
    this.screen = new Screen(game, first.rules, "looking");
    const hasReview = review.length > 0 || first.judge !== "game";
    if (hasReview) this.screen.addPanel("review", say("Review", "Análise"), this.review());
    this.screen.addMoves();
    this.screen.addDetails();
    this.handField = element("input", {
      inputmode: "numeric",
      change: (event) =>
        this.show(Math.min(hands, Math.max(1, Math.round(readNumber(event.target.value)) || 1)), 0),
    });
    const turn =
      hands > 1 &&
      labelled(say(`Hand, of ${number(hands)}`, `Mão, de ${number(hands)}`), this.handField);
    this.screen.addOptions(box("tools", turn, link(source.back.label, source.back.href, "button")));
  }

  /** @type {(hand: number) => Promise<ReplayHand>} */
  load(hand) {
    const loaded = this.loaded.get(hand) ?? ask(`${this.source.hands}/${hand}`);
    this.loaded.set(hand, loaded);
    loaded.catch(() => this.loaded.delete(hand));
    return loaded;
  }

  /** @type {(hand: number, wanted: number) => Promise<void>} */
  async show(hand, wanted) {
    const { screen } = this;
    const step = ++this.steps;
    const { frames } = await this.load(hand);
    if (step !== this.steps) return;
    const index = Math.min(wanted, frames.length - 1);
    [this.frames, this.place, this.handField.value] = [frames, { hand, index }, String(hand)];
    history.replaceState(history.state, "", `#${hand}-${index}`);
    const next = frames.at(index + 1);
    // A fault's cause may name the owner's files, so a table's own players are not told it.
    const hasReason =
      next && (next.has_reason || (next.fault && !this.source.reasons.startsWith("seats/")));
    this.draw(null, Boolean(hasReason));
    screen.explain(hasReason ? loading() : null);
    screen.tell(frames, frames[index], (frame) =>
      logButton(
        frame,
        say("show", "ver"),
        () => (screen.uncover(), this.show(hand, frames.indexOf(frame))),
      ),
    );
    if (!hasReason) return;
    const reason = await ask(`${this.source.reasons}/${next.number}`).catch((refusal) => {
      if (step === this.steps) (this.draw(null, false), screen.explain(null));
      throw refusal;
    });
    if (step !== this.steps) return;
    screen.explain(details(reason, this.game.table.label));
    this.draw(reason, false);
  }

  /** @param {number} by One, forward or back. */
  step(by) {
    const { hand, index } = this.place;
    if (index + by >= 0 && index + by < this.frames.length) this.show(hand, index + by);
    else if (hand + by >= 1 && hand + by <= this.match.hands)
      this.show(hand + by, by > 0 ? 0 : Infinity);
  }

  first = () => this.show(1, 0);
  last = () => this.show(this.match.hands, Infinity);

  nextMistake() {
    const { hand, index } = this.place;
    const later = this.mistakes.find(
      (each) => each.hand > hand || (each.hand === hand && each.position > index),
    );
    const next = later ?? this.mistakes[0];
    return this.show(next.hand, next.position);
  }

  /** @type {(reason: Reason | null, isLoading: boolean) => void} */
  draw(reason, isLoading) {
    const { screen, place } = this;
    const { names, seats, review, ending, hands } = this.match;
    const { label } = this.game.table;
    const [frame, next] = [this.frames[place.index], this.frames.at(place.index + 1)];
    const remarks = review.filter(
      ({ hand, position }) => hand === place.hand && position === place.index,
    );
    const mistake = remarks.find(({ better }) => better.length > 0);
    screen.draw(frame, {
      seat: seats[0] ?? 0,
      names,
      advice: mistake ? null : reason,
      advised: mistake?.better[0] ?? null,
      played: next?.action ?? null,
      isMistake: Boolean(mistake),
    });
    const end = !next && place.hand === hands && ending;
    if (next) {
      const marks = remarks.map(({ text }) => span(mistake ? "" : "mark", text));
      const move = next.action ? label(next.action) : linesOf(next)[0];
      screen.comment(
        mistake
          ? element(
              "p",
              {},
              comparison(move, label(mistake.better[0])),
              marks.map((mark) => [" ", mark]),
            )
          : headline(
              next.action
                ? `${say("Next", "A seguir")}, ${names[next.seat ?? 0]}`
                : say("Next", "A seguir"),
              move,
              ...marks,
              isLoading ? loading() : reason?.summary,
            ),
      );
    } else {
      screen.comment(end && standings(end, names), narration(frame));
    }
    const count = this.mistakes.findIndex((each) => each === mistake) + 1;
    const where =
      count > 0
        ? this.mistakeName(count)
        : hands > 1 && `${say("Hand", "Mão")} ${number(place.hand)}`;
    const state =
      frame.turn === null ? say("The hand is over", "Fim da mão") : turnOf(names[frame.turn]);
    screen.announce(
      end ? "over" : "",
      end ? verdict(end, names, seats) : [where, count === 0 && state].filter(Boolean).join(" · "),
      this.controls(),
    );
  }

  /** @param {number} count */
  mistakeName(count) {
    const name = this.match.judge === "game" ? say("Mistake", "Erro") : say("Doubt", "Dúvida");
    return `${name} ${count} ${say("of", "de")} ${this.mistakes.length}`;
  }

  controls() {
    /** @type {(symbol: string, name: string, go: () => unknown) => Child} */
    const control = (symbol, name, go) =>
      button(symbol, go, {
        class: "button step",
        "aria-label": name,
        title: name,
        "data-key": symbol,
        "data-repeats": true,
      });
    const next =
      this.match.judge === "game"
        ? say("Next mistake", "Próximo erro")
        : say("Next doubt", "Próxima dúvida");
    return [
      control("«", say("Start", "Início"), this.first),
      control("‹", say("Back", "Voltar"), () => this.step(-1)),
      control("›", say("Forward", "Avançar"), () => this.step(1)),
      control("»", say("End", "Fim"), this.last),
      this.mistakes.length > 0 &&
        button(next, () => this.nextMistake(), { "data-key": "mistake", "data-repeats": true }),
    ];
  }

  review() {
    const { names, seats, review, hands, judge } = this.match;
    const { label } = this.game.table;
    const entry = (/** @type {Remark} */ { hand, position, seat, text, better }) =>
      element(
        "li",
        { class: classes({ mistake: better.length > 0 }) },
        box(
          "lines",
          box(
            "",
            names[seat],
            hands > 1 && `, ${say("hand", "mão")} ${hand}`,
            better.length > 0 && [" · ", say("better: ", "melhor: "), label(better[0])],
          ),
          box("remark", text),
        ),
        button(say("show", "ver"), () => (this.screen.uncover(), this.show(hand, position)), {
          class: "why",
        }),
      );
    const isPriced = judge.startsWith("price");
    const ownFirst = review.toSorted(
      (one, other) =>
        Number(seats.includes(other.seat)) - Number(seats.includes(one.seat)) ||
        (isPriced ? other.cost - one.cost : 0),
    );
    const hardest = this.game.levels.at(-1);
    const notes = [
      isPriced &&
        say(
          `Your costliest moves come first. Each is priced from what you could see, against opponents who play like the level ${hardest}.`,
          `As suas jogadas mais caras vêm primeiro. O custo de cada uma parte do que você podia ver, contra adversários que jogam como o nível ${hardest}.`,
        ),
      judge.startsWith("level") &&
        say(
          `The doubts are the moves with which the level ${hardest} most disagrees. It can be wrong too.`,
          `As dúvidas são as jogadas de que o nível ${hardest} mais discorda. Ele também pode errar.`,
        ),
      judge.endsWith("in-part") &&
        say(
          "There was no time to look at your last moves.",
          "Não deu tempo de ver as suas últimas jogadas.",
        ),
      seats.length > 0 &&
        this.mistakes.length === 0 &&
        say("Nothing was found against your moves.", "Nada foi encontrado contra as suas jogadas."),
    ];
    this.practice = box("tools");
    return [
      notes.map((note) => note && element("p", { class: "muted" }, note)),
      this.practice,
      element("ol", { class: "log" }, ownFirst.map(entry)),
    ];
  }

  /** Keeps the reader's own worst positions, and then offers to practise them. */
  async keepMistakes() {
    const { names, rules, seats } = this.match;
    if (seats.length === 0 || this.mistakes.length === 0) return;
    for (const { hand, position, seat, better, cost } of this.mistakes
      .toSorted((one, other) => other.cost - one.cost)
      .slice(0, 10)) {
      const { frames } = await this.load(hand);
      const [frame, played] = [frames[position], String(frames[position + 1].action)];
      // The same match is reviewed from its table and from History, so the position itself is its name.
      const id = JSON.stringify([frame.number, frame.legal, played, cost]);
      if (!isKnown(this.game.name, id))
        keepPosition(this.game.name, { id, frame, seat, names, rules, played, better, cost });
    }
    if (this.practice)
      fill(
        this.practice,
        link(
          say("Practise these positions", "Treinar estas posições"),
          `/practice/${this.game.name}`,
          "button primary",
        ),
      );
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    const go = {
      ArrowLeft: () => this.step(-1),
      ArrowRight: () => this.step(1),
      Home: this.first,
      End: this.last,
    }[event.key];
    if (
      !go ||
      event.altKey ||
      event.target instanceof HTMLInputElement ||
      document.querySelector("dialog")
    )
      return;
    event.preventDefault();
    go();
  }
}

/**
 * Opens where the address says, or else on the reader's first mistake.
 * @type {(page: Replayer, address: string) => void}
 */
function open(page, address) {
  const [, hand, index] = /^#([1-9]\d*)-(\d+)$/.exec(address)?.map(Number) ?? [];
  const start = page.match.seats.length > 0 ? page.mistakes.at(0) : undefined;
  if (hand <= page.match.hands) page.show(hand, index);
  else page.show(start?.hand ?? 1, start?.position ?? 0);
  page.keepMistakes();
}

/** @type {(site: Site, source: Source) => Promise<Child>} */
export async function replayer(site, source) {
  const address = location.hash;
  const preview = source.preview && !address ? [ask(source.preview)] : [];
  const reviewed = ask(`${source.hands}/1`);
  /** @type {ReplayHand} */
  const first = await Promise.race([reviewed, ...preview]);
  const game = await loadGame(site, first.game);
  let page = new Replayer(game, source, first);
  open(page, address);
  addEventListener("keydown", (event) => page.press(event));
  // The timer lets the first page be put in its place.
  setTimeout(async () => {
    const [whole, bare] = [await reviewed, page];
    if (whole === first) return;
    page = new Replayer(game, source, whole);
    // An answer that the first page still waits for is dropped.
    open(page, bare.steps++ > 1 ? location.hash : address);
    bare.screen.root.replaceWith(page.screen.root);
  });
  return page.screen.root;
}
