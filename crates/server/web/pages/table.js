// A match in play, for a player or a watcher.

import { Refusal, ask, askQuietly, rememberTable } from "../lib/api.js";
import { box, button, element, fill, lastPage, link, loading, refill, sleep } from "../lib/dom.js";
import { tickBox } from "../lib/forms.js";
import { loadGame } from "../lib/games.js";
import { loadGuide } from "../lib/guide.js";
import { resignButton, resignations, showEnd, swapButton } from "../lib/leaving.js";
import { lobby } from "../lib/lobby.js";
import { Frames, pause, speedField } from "../lib/pace.js";
import { details, headline } from "../lib/reason.js";
import { hintRule, unusualRules } from "../lib/rules.js";
import { Screen, detailsButton, logButton, narration, turnOf } from "../lib/screen.js";
import { capital, say } from "../lib/words.js";

/** @typedef {import("../lib/games.js").Game} Game */

const RETRY_AFTER = 1500;

class LiveTable {
  root = box("");
  tools = box("tools");
  /** @type {{kind: "hint" | "earlier" | "latest", frame: Frame, reason: Reason | null} | null} The reason on show, null while it loads. */
  topic = null;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  timer;
  /** @type {number | null} The frame at which a move or a step was last sent. */
  sentAt = null;
  isPaused = false;
  enterPlaysHint = false;
  wasDeclined = false;
  /** @type {string | null} */
  outage = null;

  /**
   * @param {Game} game
   * @param {Guide<any, any> | undefined} guide
   * @param {string} token
   * @param {News} news
   */
  constructor(game, guide, token, news) {
    this.game = game;
    this.guide = guide;
    this.token = token;
    this.table = news.table;
    this.guided = `guided ${game.name}`;
    this.isGuided = localStorage.getItem(this.guided) !== "no";
    this.frames = new Frames((frame) => game.table.unfold?.(frame, this.table.seats) ?? []);
    this.screen = new Screen(game, news.table.rules, this.isWatching ? "looking" : "playing");
    this.screen.addMoves();
    this.screen.addDetails();
    this.screen.addOptions(this.tools);
    this.screen.explain(null);
    this.screen.onDraw = (scene) => this.drawWords(scene);
    this.receive(news);
    addEventListener("keydown", (event) => this.press(event));
    addEventListener("pointerdown", () => (this.enterPlaysHint = false));
  }

  get frame() {
    return this.frames.last;
  }

  get isWatching() {
    return this.table.seats.length === 0;
  }

  get isOver() {
    return this.table.ending !== null && this.frames.coming.length === 0;
  }

  get isLookingBack() {
    return this.topic?.kind === "earlier";
  }

  get legal() {
    const isBehind = this.frames.coming.length > 0 || this.isLookingBack;
    return isBehind || this.sentAt === this.frame?.number ? [] : this.table.legal;
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    const isElsewhere =
      event.target instanceof HTMLSelectElement || document.querySelector("dialog");
    if (isElsewhere || event.ctrlKey || event.metaKey || this.legal.length === 0) return;
    if (event.key.toLowerCase() === "h" && this.table.hints) {
      event.preventDefault();
      this.enterPlaysHint = !(event.target instanceof HTMLInputElement);
      this.askHint();
    } else if (event.key === "Enter" && this.enterPlaysHint && this.topic?.kind === "hint") {
      event.preventDefault();
      if (this.topic.reason?.action) this.act(this.topic.reason.action);
    } else if (event.key === "Tab") {
      this.enterPlaysHint = false;
    }
  }

  /** Asks for news while there can be any. A hidden tab leaves the browser's few connections to others. */
  async follow() {
    while (!this.table.ending || (this.table.is_shared && !this.table.rematch)) {
      if (document.hidden)
        await new Promise((done) =>
          document.addEventListener("visibilitychange", done, { once: true }),
        );
      /** @type {News | Refusal} */
      const news = await askQuietly(
        `seats/${this.token}/after/${this.outage ? 0 : this.table.version}`,
      ).catch((refusal) => refusal);
      if (!(news instanceof Refusal)) {
        if (news.table.rematch) return location.assign(`/table/${news.table.rematch}`);
        const isNew = this.outage || news.table.version !== this.table.version;
        this.outage = null;
        if (isNew) this.receive(news);
      } else if (news.status === 404) {
        rememberTable(this.token);
        return fill(this.root, lastPage(this.game.title, capital(news.message), "alert"));
      } else {
        this.outage =
          news.status === 0 ? say("Reconnecting…", "Reconectando…") : capital(news.message);
        this.draw();
        await sleep(RETRY_AFTER);
      }
    }
  }

  /** @param {News} news */
  receive({ table, frames }) {
    this.wasDeclined = this.table.rematch_wanted.length > table.rematch_wanted.length;
    this.table = table;
    if (frames.length > 0 && !this.frames.extend(frames)) {
      // At the very start the opening moves are played out; after a reload, the table is shown as it is.
      const hasMoved = frames.some(({ seat }) => seat !== null && table.seats.includes(seat));
      const isOpening = frames[0].number === 0 && !this.isWatching && !hasMoved;
      this.frames.reset(frames, isOpening ? 1 : frames.length);
      [this.sentAt, this.topic] = [null, null];
    }
    const isLeft = table.ending || this.isWatching || table.resigned.includes(table.seats[0]);
    rememberTable(this.token, isLeft ? undefined : { game: table.game, names: table.names });
    if (table.ending && !this.isWatching) localStorage.setItem(this.guided, "no");
    this.schedule();
    this.draw();
  }

  /** Shows the next frame when its time comes. */
  schedule() {
    const { coming, moment } = this.frames;
    if (!this.frame || this.timer || this.isLookingBack) return;
    const waits =
      !moment &&
      !this.isWatching &&
      pause() > 0 &&
      this.game.table.waitsAt?.(this.frame, this.table.seats);
    if (this.sentAt === this.frame.number && !moment) {
      if (coming.length > 0) this.advance();
    } else if (
      !waits &&
      (coming.length > 0 || (this.isWatching && !this.isPaused && !this.isOver))
    ) {
      this.timer = setTimeout(() => this.advance(), this.frames.delay);
    }
  }

  halt() {
    clearTimeout(this.timer);
    this.timer = undefined;
  }

  advance() {
    this.halt();
    if (this.frames.coming.length > 0) {
      const next = this.frames.advance();
      this.drop();
      if (next?.has_reason && this.isWatching && (pause() > 0 || this.isPaused))
        this.discuss("latest", next);
    } else if (this.isWatching && this.sentAt !== this.frame.number) {
      this.send("step", {});
    }
    this.schedule();
    this.draw();
  }

  /** @param {string} action */
  act(action) {
    if (this.legal.length > 0) this.send("action", { frame: this.frame.number, action });
  }

  /** @type {(route: string, body: object) => Promise<void>} */
  async send(route, body) {
    this.sentAt = this.frame.number;
    this.draw();
    try {
      await ask(`seats/${this.token}/${route}`, body);
    } catch (refusal) {
      this.sentAt = null;
      if (this.isWatching)
        this.timer = setTimeout(() => (this.halt(), this.schedule()), RETRY_AFTER);
      this.draw();
      throw refusal;
    }
  }

  /**
   * Shows that a reason is loading, and then the reason, unless another topic has come up.
   * @type {(kind: "hint" | "earlier" | "latest", frame: Frame) => Promise<void>}
   */
  async discuss(kind, frame) {
    /** @type {NonNullable<LiveTable["topic"]>} */
    const topic = { kind, frame, reason: null };
    this.topic = topic;
    this.screen.explain(loading());
    this.draw();
    try {
      const route = `seats/${this.token}`;
      topic.reason = await (kind === "hint"
        ? ask(`${route}/hint`, {})
        : ask(`${route}/reasons/${frame.number}`));
    } catch (refusal) {
      if (this.topic !== topic) return;
      this.comeBack();
      throw refusal;
    }
    if (this.topic !== topic || !topic.reason) return;
    this.screen.explain(details(topic.reason, this.game.table.label));
    if (kind !== "latest") this.screen.select("reason");
    this.draw();
  }

  askHint() {
    if (this.topic?.kind !== "hint") this.discuss("hint", this.frame);
  }

  /** @param {Frame} frame */
  lookBack(frame) {
    this.halt();
    this.screen.uncover();
    this.discuss("earlier", frame);
  }

  drop() {
    if (this.topic && this.topic.kind !== "latest") this.screen.select("moves");
    [this.topic, this.enterPlaysHint] = [null, false];
    this.screen.explain(null);
  }

  comeBack() {
    this.drop();
    this.schedule();
    this.draw();
  }

  draw() {
    const { screen, table, topic } = this;
    if (table.invitation)
      return fill(
        this.root,
        lobby(this.game, table, (seat) => ask(`seats/${this.token}/free`, { seat })),
      );
    if (screen.root.parentNode !== this.root) fill(this.root, screen.root);
    const earlier = topic?.kind === "earlier" ? topic : null;
    const before =
      earlier && this.frames.shown.find(({ number }) => number === earlier.frame.number - 1);
    const hint = topic?.kind === "hint" ? topic.reason : null;
    screen.draw(before ?? earlier?.frame ?? this.frames.moment?.frame ?? this.frame, {
      seat: table.seats[0] ?? 0,
      names: table.names,
      legal: this.legal,
      act: (action) => this.act(action),
      advice: before ? earlier.reason : hint,
      advised: hint?.action ?? null,
      played: (before && earlier.reason?.action) ?? null,
    });
    const why = (/** @type {Frame} */ frame) =>
      frame.has_reason &&
      logButton(
        frame,
        say("why?", "por quê?"),
        () => this.lookBack(frame),
        frame.number >= table.revealed,
      );
    screen.tell(this.frames.shown, earlier?.frame ?? null, why);
    this.drawTools();
  }

  /** @param {Scene<unknown, unknown>} scene */
  drawWords(scene) {
    const { screen, table, topic, frame } = this;
    const { ending } = table;
    if (ending && this.isOver && !this.isLookingBack) {
      return showEnd(
        screen,
        { ...table, ending },
        { token: this.token, last: frame, wasDeclined: this.wasDeclined },
      );
    }
    this.drawStatus();
    if (topic) {
      const { kind, reason } = topic;
      const title = kind === "hint" ? say("Hint", "Dica") : table.names[topic.frame.seat ?? 0];
      const wait = loading(kind === "hint" ? say("Thinking…", "Pensando…") : undefined);
      return screen.comment(
        headline(
          title,
          reason?.action && this.game.table.label(reason.action),
          reason?.summary ?? wait,
        ),
      );
    }
    const isOwnTurn = scene.legal.length > 0;
    const prompt = isOwnTurn && this.game.table.prompt?.(scene);
    const tip = isOwnTurn && this.isGuided && this.guide?.tip(scene);
    const isFirst = !this.frames.shown.some(
      ({ seat }) => seat !== null && table.seats.includes(seat),
    );
    const terms =
      isFirst &&
      [unusualRules(this.game.rules, table.rules), table.is_shared && hintRule(table.hints)]
        .filter(Boolean)
        .join(" · ");
    const notes = [
      table.trouble && `${say("Not saved", "Não foi salvo")}: ${table.trouble}`,
      resignations(table),
    ];
    screen.comment(
      notes.map((note) => note && element("p", { class: "mark" }, note)),
      terms && element("p", { class: "muted" }, terms),
      prompt && element("p", { class: "title" }, prompt),
      tip && element("p", { class: "tip" }, tip),
      !(tip && (prompt || frame.seat === null)) && !this.frames.moment && narration(frame),
    );
  }

  drawStatus() {
    const { screen, table, frame, topic } = this;
    const primary = { class: "button primary", "data-key": "go on" };
    if (this.outage) return screen.announce("bad", this.outage);
    if (this.isLookingBack) {
      const back = button(
        say("Back to the game", "Voltar ao jogo"),
        () => this.comeBack(),
        primary,
      );
      return screen.announce(
        "",
        say("An earlier move", "Um lance anterior"),
        detailsButton(screen),
        back,
      );
    }
    const words =
      frame.turn === null ? say("The hand is over", "Fim da mão") : turnOf(table.names[frame.turn]);
    if (this.isWatching) return screen.announce("waiting", words, this.watchControls());
    if (frame.turn === null)
      return screen.announce(
        "",
        words,
        button(say("Next hand", "Próxima mão"), () => this.advance(), primary),
      );
    if (this.legal.length === 0) return screen.announce("waiting", words);
    const hint = button(say("Hint", "Dica"), () => this.askHint(), {
      "data-key": "hint",
      "aria-keyshortcuts": "h",
    });
    const own = table.seats.length > 1 ? words : say("Your turn", "Sua vez");
    screen.announce("turn", own, topic?.reason ? detailsButton(screen) : table.hints && hint);
  }

  watchControls() {
    const toggle = () => {
      this.isPaused = !this.isPaused;
      this.halt();
      this.schedule();
      this.draw();
    };
    const step = () => {
      this.isPaused = true;
      this.advance();
    };
    return [
      button(this.isPaused ? say("Play", "Seguir") : say("Pause", "Pausar"), toggle, {
        "data-key": "pause",
      }),
      button(say("Step", "Um lance"), step, { "data-key": "step", "data-repeats": true }),
      detailsButton(this.screen),
    ];
  }

  drawTools() {
    const { tools, table } = this;
    const isPlaying = !this.isWatching && !table.ending && !table.resigned.includes(table.seats[0]);
    const shape = [isPlaying, this.isOver].join();
    // Drawing it again would close the list of speeds under the pointer.
    if (tools.dataset.shape === shape) return;
    tools.dataset.shape = shape;
    const guide = (/** @type {{target: HTMLInputElement}} */ { target }) => {
      this.isGuided = target.checked;
      localStorage.setItem(this.guided, target.checked ? "yes" : "no");
      this.draw();
    };
    refill(
      tools,
      speedField(),
      isPlaying &&
        this.guide &&
        tickBox(say("Explain each turn", "Explicar cada vez"), {
          checked: this.isGuided,
          change: guide,
        }).root,
      table.is_shared && element("p", {}, hintRule(table.hints)),
      isPlaying && resignButton(this.token, this.screen.uncover),
      this.isOver &&
        link(say("Review the match", "Analisar a partida"), `/review/${this.token}`, "button"),
      this.isOver && !table.is_shared && this.game.roles.length === 2 && swapButton(table),
    );
  }
}

/** @type {(site: Site, token: string) => Promise<Child>} */
export default async function table(site, token) {
  /** @type {News} */
  const news = await ask(`seats/${token}/after/0`).catch((refusal) => {
    if (refusal.status === 404) rememberTable(token);
    throw refusal;
  });
  const game = await loadGame(site, news.table.game);
  const live = new LiveTable(game, await loadGuide(game), token, news);
  live.follow();
  return live.root;
}
