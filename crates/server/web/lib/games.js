// The games that the server has, each with its table.

import { Refusal } from "./api.js";
import { box, button, element, loadStyle, span } from "./dom.js";
import { inPortuguese, say } from "./words.js";

/** @typedef {GameInfo & {table: AnyTable}} Game */

/**
 * For a game that brings no table: its picture for a terminal, and a button for each action.
 * @type {GameTable<unknown, unknown>}
 */
const plain = {
  cover: () => span("plain-cover", "?"),
  label: (action) => action,
  draw: (scene) =>
    box(
      "felt",
      element("pre", {}, scene.drawing),
      box(
        "calls",
        scene.legal.map((action) =>
          button(action, () => scene.act(action), { "data-action": action }),
        ),
      ),
    ),
};

/** @type {(game: string) => Promise<AnyTable>} */
async function loadTable(game) {
  const [script] = await Promise.all([
    import(`/web/games/${game}/table.js`),
    loadStyle(`/web/games/${game}/table.css`),
  ]);
  return script.default;
}

/** @type {(site: Site, name: string) => Promise<Game>} */
export async function loadGame(site, name) {
  const info = site.games.find((game) => game.name === name);
  if (!info) throw new Refusal(say("There is no such game.", "Esse jogo não existe."), 404);
  /** @type {AnyTable} */
  const table = info.has_table ? await loadTable(info.name) : plain;
  const words = inPortuguese ? table.portuguese : undefined;
  const rules = info.rules.map((rule) => ({ ...rule, help: words?.rules[rule.name] ?? rule.help }));
  return { ...info, ...words, rules, table };
}

/** @type {(game: GameInfo) => Choice} */
export const middleLevel = (game) => ({
  kind: "level",
  level: Math.floor(game.difficulties.length / 2),
});

/** @type {(game: Game, first: Choice, others: Choice) => Choice[]} */
export const lineup = (game, first, others) => [
  first,
  ...Array((game.table.casual?.seats ?? game.seats) - 1).fill(others),
];
