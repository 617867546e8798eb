// Controls for players and rules, drawn from the definitions that the command line reads.

import { ownName } from "./api.js";
import { box, button, element, labelled, refill, select } from "./dom.js";
import { checkNumber } from "./forms.js";
import { defaults, valueName } from "./rules.js";
import { capital, readNumber, say } from "./words.js";

/** @typedef {import("./games.js").Game} Game */

/** @type {(typed: string) => string} With each number in it as the server reads numbers. */
const plainNumbers = (typed) =>
  typed
    .trim()
    .replace(/\d[\d.,]*/g, (digits) =>
      Number.isNaN(readNumber(digits)) ? digits : String(readNumber(digits)),
    );

/**
 * Controls that write to `given`, and show what will be played. Choosing a preset sets its fields.
 * @type {(fields: Field[], given: Pairs) => HTMLElement}
 */
function settings(fields, given) {
  const root = box("fields");
  /** @type {(field: Field, usual: string | undefined) => Child} */
  function control(field, usual) {
    const { name, kind, values, presets } = field;
    const set = (/** @type {string} */ value) =>
      value === "" ? delete given[name] : (given[name] = value);
    const value = given[name] ?? usual ?? "";
    if (kind === "flag" || kind === "choice") {
      /** @type {[string, string][]} */
      const options = values.map((each) => [String(each), valueName(field, String(each))]);
      if (usual === undefined) options.unshift(["", say("none", "nenhuma")]);
      const choose = (/** @type {string} */ chosen) => {
        set(chosen);
        for (const other of Object.keys(presets[chosen] ?? {})) delete given[other];
        if (Object.keys(presets).length > 0) draw();
      };
      return select(options, value, choose, { name, "data-key": name });
    }
    const shown = (/** @type {string | undefined} */ text) => text && valueName(field, text);
    return element("input", {
      name,
      inputmode: { integer: "numeric", number: "decimal", text: null }[kind],
      value: shown(value),
      placeholder: shown(usual),
      input: ({ target }) => {
        if (kind !== "text")
          checkNumber(target, Number(values[0]), Number(values[1]), kind === "integer");
        set(plainNumbers(target.value));
      },
    });
  }
  function draw() {
    const usual = defaults(fields, given);
    const presetsFirst = fields.toSorted(
      (one, other) => Object.keys(other.presets).length - Object.keys(one.presets).length,
    );
    refill(
      root,
      presetsFirst.map((field) =>
        labelled(
          [
            capital(field.label),
            field.label !== field.name && [" ", element("code", { class: "muted" }, field.name)],
          ],
          control(field, usual[field.name]),
          field.help,
        ),
      ),
    );
  }
  draw();
  return root;
}

/** @type {(choice: Choice) => string} */
function keyOf(choice) {
  if (choice.kind === "level") return `level ${choice.level}`;
  if (choice.kind === "agent") return `agent ${choice.agent}`;
  return choice.kind === "offered" ? `offered ${choice.name}` : choice.kind;
}

/** @type {(game: Game, withPeople: boolean) => [group: string, choices: [Choice, string][]][]} */
const groups = (game, withPeople) => [
  [
    say("People", "Pessoas"),
    withPeople
      ? [
          [
            { kind: "person", name: ownName() },
            game.has_luck ? say("You", "Você") : say("At this screen", "Nesta tela"),
          ],
          [{ kind: "guest" }, say("A friend, by a link", "Um amigo, por link")],
        ]
      : [],
  ],
  [
    say("Levels", "Níveis"),
    game.difficulties.map((spec, level) => [
      { kind: "level", level },
      `${game.levels[level]} (${spec})`,
    ]),
  ],
  [
    say("Agents", "Agentes"),
    game.agents.map(({ name }) => [{ kind: "agent", agent: name, options: {} }, name]),
  ],
  [
    say("Offered here", "Oferecidos aqui"),
    game.offered.map((name) => [{ kind: "offered", name }, name]),
  ],
];

/**
 * A list of players that edits `players` in place.
 * @param {Game} game
 * @param {Choice[]} players
 * @param {{withPeople: boolean, least: number, most: number}} shape
 */
export function playerList(game, players, { withPeople, least, most }) {
  const list = box("players");
  const atOnce = (withPeople && game.table.seatsAtOnce) || 1;
  const row = (/** @type {Choice} */ choice, /** @type {number} */ seat) => {
    const offered = groups(game, withPeople).filter(([, choices]) => choices.length > 0);
    const change = (/** @type {{target: HTMLSelectElement}} */ { target }) => {
      players[seat] = offered.flatMap(([, choices]) => choices)[target.selectedIndex][0];
      draw();
    };
    const options = offered.map(([label, choices]) =>
      element(
        "optgroup",
        { label },
        choices.map(([each, name]) =>
          element("option", { value: keyOf(each), selected: keyOf(each) === keyOf(choice) }, name),
        ),
      ),
    );
    const agent =
      choice.kind === "agent" ? game.agents.find(({ name }) => name === choice.agent) : undefined;
    const partner = ((seat + 2) % 4) + 1;
    const team =
      atOnce > 1 && players.length > 2 ? say(`, with ${partner}`, `, com o ${partner}`) : "";
    const title =
      (withPeople && game.roles[seat]) || say(`Player ${seat + 1}`, `Jogador ${seat + 1}`) + team;
    const remove = () => {
      players.splice(seat - (seat % atOnce), atOnce);
      draw();
    };
    return box(
      "player",
      box(
        "inline",
        labelled(
          capital(title),
          element("select", { change, "data-key": `seat ${seat}` }, options),
        ),
        choice.kind === "person" &&
          labelled(
            say("Name", "Nome"),
            element("input", {
              value: choice.name,
              required: true,
              maxlength: 40,
              input: (event) => (choice.name = event.target.value),
            }),
          ),
        players.length > least &&
          button("×", remove, {
            class: "quiet",
            "aria-label": `${say("Remove", "Remover")} ${title}`,
          }),
      ),
      agent &&
        choice.kind === "agent" && [
          element("p", { class: "muted small" }, agent.summary),
          settings(agent.options, choice.options),
        ],
    );
  };
  const add = () => {
    for (let added = 0; added < atOnce; added++) players.push({ kind: "level", level: 0 });
    draw();
  };
  const more =
    atOnce > 1
      ? say("+ Play in pairs", "+ Jogar em duplas")
      : say("+ Add a player", "+ Mais um jogador");
  const draw = () =>
    refill(
      list,
      players.map(row),
      players.length < most && button(more, add, { "data-key": "add" }),
    );
  draw();
  return list;
}

/** @type {(fields: Field[], rules: Pairs) => HTMLElement} */
export const ruleSection = (fields, rules) =>
  element(
    "details",
    { class: "panel", open: true },
    element("summary", {}, say("Rules", "Regras")),
    settings(fields, rules),
  );
