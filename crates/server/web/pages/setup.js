import { openTable, ownName } from "../lib/api.js";
import { playerList, ruleSection } from "../lib/choices.js";
import { box, element } from "../lib/dom.js";
import { form, tickBox } from "../lib/forms.js";
import { lineup, loadGame, middleLevel } from "../lib/games.js";
import { say } from "../lib/words.js";

/** @type {(site: Site, name: string) => Promise<Child>} */
export default async function setup(site, name) {
  const game = await loadGame(site, name);
  const players = lineup(game, { kind: "person", name: ownName() }, middleLevel(game));
  const rules = { ...game.table.casual?.rules };
  const [least, most] = game.rules.find((rule) => rule.name === "seats")?.values.map(Number) ?? [
    game.seats,
    game.seats,
  ];
  const hints = tickBox(
    say("Allow hints when several people play", "Permitir dicas quando várias pessoas jogam"),
  );
  return box(
    "narrow",
    element("h1", {}, game.title),
    element(
      "p",
      { class: "muted" },
      say(
        "Fill each seat. With no people at the table, you watch.",
        "Preencha cada lugar. Sem pessoas à mesa, você assiste.",
      ),
    ),
    form(
      say("Start", "Começar"),
      () => openTable(game.name, players, rules, hints.input.checked),
      box("panel", playerList(game, players, { withPeople: true, least, most }), hints.root),
      ruleSection(
        game.rules.filter((rule) => rule.name !== "seats"),
        rules,
      ),
    ),
  );
}
