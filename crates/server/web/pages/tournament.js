import { ask } from "../lib/api.js";
import { playerList, ruleSection } from "../lib/choices.js";
import { box, element, labelled, select } from "../lib/dom.js";
import { checkNumber, form } from "../lib/forms.js";
import { loadGame } from "../lib/games.js";
import { readNumber, say } from "../lib/words.js";

const MOST_PLAYERS = 20;

/** @type {(site: Site, name: string) => Promise<Child>} */
export default async function tournament(site, name) {
  const game = await loadGame(site, name);
  /** @type {Choice[]} */
  const players = [0, Math.min(1, game.difficulties.length - 1)].map((level) => ({
    kind: "level",
    level,
  }));
  /** @type {Pairs} */
  const rules = {};
  const matches = element("input", {
    name: "matches",
    inputmode: "numeric",
    input: ({ target }) => checkNumber(target, 1, 1_000_000, true),
    placeholder: say("default", "padrão"),
  });
  const start = async () => {
    const { run } = await ask("runs", {
      game: game.name,
      players,
      rules,
      matches: readNumber(matches.value) || null,
    });
    location.assign(`/runs/${run}`);
  };
  return box(
    "narrow",
    element("h1", {}, say("New tournament", "Novo torneio")),
    form(
      say("Start", "Começar"),
      start,
      box(
        "panel fields",
        labelled(
          say("Game", "Jogo"),
          select(
            site.games.map((each) => [each.name, each.title]),
            game.name,
            (other) => location.replace(`/tournament/${other}`),
          ),
        ),
        labelled(say("Matches for each pairing", "Partidas por confronto"), matches),
      ),
      box("panel", playerList(game, players, { withPeople: false, least: 2, most: MOST_PLAYERS })),
      ruleSection(game.rules, rules),
    ),
  );
}
