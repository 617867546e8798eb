// What the teacher's page and the students' share.

import { box, element, grid, refill, span } from "../lib/dom.js";
import { capital, moment, number, percent, say, signed } from "../lib/words.js";

/** @type {Record<VersionStatus, string>} */
const STATUS = {
  waiting: say("Being checked…", "Em verificação…"),
  ready: say("Ready", "Pronto"),
  faulty: say("Plays, with faults", "Joga, com faltas"),
  broken: say("Broken", "Quebrado"),
  skipped: say("Replaced", "Substituído"),
};

/** @type {(status: VersionStatus) => Child} */
export const badge = (status) => span(`state ${status}`, STATUS[status]);

/** @type {(text: string) => Child} */
export const output = (text) => element("pre", { class: "output", tabindex: 0 }, text);

/** @type {(title: string, ...children: Child[]) => Child[]} */
export const titled = (title, ...children) => [element("h2", {}, title), children];

/** @type {(...children: Child[]) => Child} */
export const hint = (...children) => element("p", { class: "muted small" }, children);

/** @type {(rated: Rated) => string} */
export const interval = ({ rating, ci95 }) => `± ${number(ci95[1] - rating)}`;

/** @type {(site: Site, league: LeagueOverview, subtitle: string) => Child} */
export function heading(site, league, subtitle) {
  const title = site.games.find((game) => game.name === league.game)?.title;
  const term = league.frozen
    ? `${capital(league.frozen)}.`
    : league.deadline && `${say("Deadline", "Prazo")}: ${moment(league.deadline)}`;
  return [
    box("", element("h1", {}, say(`${title} league`, `Liga de ${title}`)), span("muted", subtitle)),
    term && span("term", term),
  ];
}

/** @type {(line: {player: string, anchor: boolean}, own?: string) => Child} */
const name = ({ player, anchor }, own) => [
  element(player === own ? "mark" : "span", {}, player),
  anchor && span("muted small", ` (${say("anchor", "âncora")})`),
];

/** @type {(league: LeagueOverview, own?: string) => Child} */
export const ladder = ({ ladder }, own) =>
  titled(
    say("The ladder", "Classificação"),
    grid(
      "league-table",
      ["#", say("Player", "Jogador"), "Rating", say("Matches", "Partidas")],
      ladder.map((line) => [
        line.place,
        name(line, own),
        [
          element("b", {}, number(line.rating) + (line.provisional ? "*" : "")),
          line.ci95[1] > line.rating && span("muted small", ` ${interval(line)}`),
        ],
        number(line.matches),
      ]),
    ),
    hint(
      say(
        "400 points more means ten wins to each loss. ± is the 95% interval, and * marks a bot that has more to play. Anchors are fixed opponents, whose ratings never move.",
        "400 pontos a mais são dez vitórias para cada derrota. O ± é o intervalo de 95%, e o * marca quem ainda tem partidas a jogar. Âncoras são adversários fixos, cujo rating não muda.",
      ),
    ),
  );

/** @type {(league: LeagueOverview, own?: string) => Child} */
export const finalTable = ({ final_standings: standings, in_chips: inChips }, own) =>
  standings &&
  grid(
    "league-table",
    [
      "#",
      say("Player", "Jogador"),
      say("Duels won", "Duelos vencidos"),
      inChips ? "bb/100" : say("Score", "Pontuação"),
    ],
    standings.map((line) => [
      line.place,
      name(line, own),
      number(line.duels, 1),
      inChips ? signed(line.score, 1) : percent(line.score, 1),
    ]),
  );

/**
 * A place to drop a file on, or to click and choose one.
 * @param {string} label
 * @param {(file: File) => Promise<Child>} take Gives what to say once it is done.
 */
export function dropZone(label, take) {
  const said = element("p", { role: "status" });
  const send = async (/** @type {File | undefined} */ file) => {
    if (!file || input.disabled) return;
    [input.disabled, said.className] = [true, "muted"];
    refill(said, say(`Sending ${file.name}…`, `Enviando ${file.name}…`));
    try {
      refill(said, await take(file));
    } catch (error) {
      said.className = "refusal";
      refill(said, capital(/** @type {Error} */ (error).message));
    }
    [input.disabled, input.value] = [false, ""];
  };
  /** @type {HTMLInputElement} */
  const input = element("input", { type: "file", change: () => send(input.files?.[0]) });
  const zone = element(
    "label",
    {
      class: "drop",
      dragover: (event) => event.preventDefault(),
      drop: (event) => (event.preventDefault(), send(event.dataTransfer.files[0])),
    },
    input,
    label,
  );
  return box("", zone, said);
}
