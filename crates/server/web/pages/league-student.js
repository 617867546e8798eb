// A student's page: sending a bot, and all that comes of it.

import { ask, openTable, ownName } from "../lib/api.js";
import { box, button, element, fill, grid, link, rendered, span } from "../lib/dom.js";
import { follow, redraw } from "../lib/polling.js";
import { capital, counted, moment, number, say } from "../lib/words.js";
import { editor } from "./league-editor.js";
import {
  badge,
  dropZone,
  finalTable,
  heading,
  hint,
  interval,
  ladder,
  output,
  titled,
} from "./league-parts.js";

/** @type {(number: number) => string} */
const versionName = (number) => `${say("Version", "Versão")} ${number}`;

/** @param {StudentPage} state */
function verdict({ versions: [latest], current }) {
  if (!latest) return null;
  const stand = current
    ? say(
        `Version ${current} goes on playing in its place.`,
        `A versão ${current} continua jogando no lugar dela.`,
      )
    : say("You have no version that plays yet.", "Você ainda não tem uma versão que jogue.");
  return box(
    "checked",
    element("p", {}, element("b", {}, `${versionName(latest.number)} `), badge(latest.status)),
    latest.verdict &&
      (latest.status === "ready" ? element("p", {}, latest.verdict) : output(latest.verdict)),
    latest.status === "broken" &&
      element("p", {}, say("This version does not play. ", "Esta versão não joga. "), stand),
  );
}

/** @param {StudentPage} state */
function playOwnBot({ league, offer }) {
  const rules = Object.fromEntries(Object.entries(league.rules).filter(([key]) => key !== "seats"));
  /** @type {Choice[]} */
  const players = league.sides.map((_, seat) =>
    seat === 0 ? { kind: "person", name: ownName() } : { kind: "offered", name: offer ?? "" },
  );
  return openTable(league.game, players, rules);
}

/** @param {StudentPage} state */
function standing(state) {
  const { league, player, current } = state;
  if (!current) return null;
  const own = league.ladder.find((line) => line.player === player && line.version === current);
  const rated = league.ladder.filter((line) => !line.anchor).length;
  /** @type {(label: string, value: Child, more: Child) => Child} */
  const figure = (label, value, more) =>
    box("", span("muted small", label), element("b", {}, value), span("muted small", more));
  return titled(
    say(`Your bot, version ${current}`, `Seu bot, versão ${current}`),
    own
      ? box(
          "figures",
          figure(say("Place", "Posição"), own.place, `${say("of", "de")} ${rated}`),
          figure("Rating", number(own.rating), interval(own)),
          figure(
            say("Matches", "Partidas"),
            number(own.matches),
            own.provisional && !league.is_closed && say("still playing", "ainda jogando"),
          ),
        )
      : !league.is_closed &&
          hint(say("It is waiting for its first round.", "Ele aguarda a primeira rodada.")),
    button(say("Play against your bot", "Jogar contra o seu bot"), () => playOwnBot(state), {
      "data-key": "table",
    }),
  );
}

/** @type {(token: string, faults: ListedFault[]) => Child} */
const faultList = (token, faults) =>
  faults.length > 0 &&
  titled(
    say("Its latest faults", "Últimas faltas dele"),
    hint(say("A fault loses the match.", "Uma falta perde a partida.")),
    faults.map((fault, index) =>
      element(
        "details",
        { class: "fault", open: index === 0 },
        element(
          "summary",
          {},
          `${capital(fault.detail)} (${counted(fault.count, ["time", "times"], ["vez", "vezes"])})`,
        ),
        fault.output && output(fault.output),
        link(
          say("See the match", "Ver a partida"),
          `/league/${token}/${fault.round}/${fault.first_match}`,
        ),
      ),
    ),
  );

/** @type {(token: string, rounds: ListedRound[]) => Child} */
const roundList = (token, rounds) =>
  rounds.length > 0 &&
  titled(
    say("Latest rounds and replays", "Últimas rodadas e replays"),
    box(
      "long",
      grid(
        "",
        say(["Against", "Won–drawn–lost", "Version"], ["Contra", "Vit.–emp.–der.", "Versão"]),
        rounds.map((round) => [
          link(round.opponent, `/league/${token}/${round.round}`),
          round.results.join("–"),
          [round.version, span("muted small when", ` · ${moment(round.time)}`)],
        ]),
      ),
    ),
  );

/** @type {(token: string, state: StudentPage, edit: (file: VersionText) => void) => Child} */
function versionList(token, { versions, current, league }, edit) {
  const row = (/** @type {ListedVersion} */ version) => {
    const [route, body] = [`league/${token}/versions/${version.number}`, box("")];
    const load = async () => {
      /** @type {VersionText} */
      const file = await ask(route);
      fill(
        body,
        file.verdict && output(file.verdict),
        box(
          "actions",
          file.text !== null && !league.frozen && button(say("Edit", "Editar"), () => edit(file)),
          element(
            "a",
            { class: "button", href: `/api/${route}/file`, download: file.name },
            say("Download", "Baixar"),
          ),
        ),
      );
    };
    return element(
      "details",
      { class: "version", toggle: (event) => event.target.open && load() },
      element(
        "summary",
        {},
        `${versionName(version.number)} `,
        badge(version.status),
        version.number === current && span("state", say("Playing", "Jogando")),
        span("muted small", ` ${version.name} · ${moment(version.time)}`),
      ),
      body,
    );
  };
  return (
    versions.length > 0 &&
    titled(say("Your versions", "Suas versões"), box("long", versions.map(row)))
  );
}

/** @type {(site: Site, token: string) => Promise<Child>} */
export async function studentPage(site, token) {
  // For the header's way back from a table. It ends with the tab, since the computer may be shared.
  sessionStorage.setItem("league", location.pathname);
  /** @type {StudentPage} */
  let state;
  /** @type {(name: string, content: Blob) => Promise<Child>} */
  async function send(name, content) {
    const most = `${number(state.max_bytes / 2 ** 20)} MB`;
    if (content.size > state.max_bytes)
      throw new Error(say(`the limit is ${most}`, `o limite é de ${most}`));
    /** @type {ListedVersion} */
    const kept = await ask(`league/${token}/uploads/${encodeURIComponent(name)}`, content);
    await refresh().catch(() => {});
    return say(`Received, as version ${kept.number}.`, `Recebido, como versão ${kept.number}.`);
  }
  const edited = editor(
    token,
    () => state.versions[0]?.number,
    async (name, text) => {
      await send(name, new Blob([text]));
      latest.scrollIntoView({ block: "nearest" });
    },
  );
  const [top, limits, latest] = [box("hero"), box(""), element("div", { "aria-live": "polite" })];
  const [last, own, chart, faults, rounds, versions, table] =
    "final own chart faults rounds versions ladder"
      .split(" ")
      .map((name) => box(`panel league-${name}`));
  const sending = box(
    "sending",
    element("h2", {}, say("Send your bot", "Envie o seu bot")),
    dropZone(
      say(
        "Choose a file or a .zip, or drop it here",
        "Escolha um arquivo ou um .zip, ou solte-o aqui",
      ),
      (file) => send(file.name, file),
    ),
    limits,
    edited.root,
  );

  const refresh = await follow(`league/${token}`, (/** @type {StudentPage} */ news) => {
    const { league, player, current } = (state = news);
    const line = league.ladder.find((line) => line.player === player);
    sending.hidden = league.frozen !== null;
    redraw(top, [league.frozen, league.deadline], () => heading(site, league, player));
    const [size, seconds, often] = [
      number(news.max_bytes / 2 ** 20),
      number(news.move_seconds, 3),
      news.max_a_minute,
    ];
    redraw(limits, null, () =>
      hint(
        say(
          `Python, JavaScript, Java, C or C++, up to ${size} MB and ${often} times a minute. A move may take ${seconds} s. This page's link is your password: share it with nobody.`,
          `Python, JavaScript, Java, C ou C++, até ${size} MB e ${often} vezes por minuto. Cada jogada pode levar ${seconds} s. O link desta página é a sua senha: não o passe a ninguém.`,
        ),
      ),
    );
    redraw(
      latest,
      [news.versions[0], current, league.frozen],
      () =>
        verdict(news) ??
        (league.frozen && hint(say("You sent no bot.", "Você não enviou um bot."))),
    );
    const isInFinal = league.final_standings?.some((line) => line.player === player);
    redraw(
      last,
      [league.is_closed, league.final_standings],
      () =>
        league.is_closed &&
        titled(
          say("The final", "A final"),
          finalTable(league, player) ?? hint(say("It is being played.", "Ela está sendo jogada.")),
          isInFinal &&
            link(
              say("Your matches in the final", "Suas partidas na final"),
              `/league/${token}/final`,
              "button",
            ),
        ),
    );
    redraw(own, [line, current, league.ladder.length, league.is_closed], () => standing(news));
    redraw(
      chart,
      news.chart,
      () =>
        news.chart &&
        titled(
          say("Your rating over time", "Seu rating ao longo do tempo"),
          rendered(news.chart, "body > *"),
        ),
    );
    redraw(faults, news.faults, () => faultList(token, news.faults));
    redraw(rounds, news.rounds, () => roundList(token, news.rounds));
    redraw(versions, [news.versions, current, league.frozen], () =>
      versionList(token, news, edited.open),
    );
    redraw(table, league.ladder, () => ladder(league, player));
    const isPlaying = current !== null && (line?.version !== current || line.provisional);
    return (
      news.versions[0]?.status === "waiting" ||
      (league.is_closed ? !league.final_standings : isPlaying)
    );
  });
  return box(
    "wide league",
    top,
    box(
      "halves",
      box("", last, box("panel", sending, latest), own, faults, chart, versions),
      box("", table, rounds),
    ),
  );
}
