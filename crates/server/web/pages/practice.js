// A player's own worst positions, to play again. One that is solved at the first try is not asked again.

import { box, button, element, fill, lastPage } from "../lib/dom.js";
import { loadGame } from "../lib/games.js";
import { markSolved, positions } from "../lib/positions.js";
import { comparison } from "../lib/replayer.js";
import { Screen } from "../lib/screen.js";
import { say } from "../lib/words.js";

/** @type {(action: string) => string} A raise of another size is the same decision. */
const kind = (action) => action.replace(/ \d+$/, "");

/** @type {(site: Site, name: string) => Promise<Child>} */
export default async function practice(site, name) {
  const game = await loadGame(site, name);
  const { label } = game.table;
  const [all, root] = [positions(game.name), box("")];
  let solved = 0;

  function finish() {
    const words =
      all.length === 0
        ? say(
            "The mistakes that a review finds in your matches come here. Play one, and open its review.",
            "Os erros que a análise encontra nas suas partidas vêm para cá. Jogue uma e abra a análise.",
          )
        : say(
            `You solved ${solved} of ${all.length} at the first try. The others will be asked again.`,
            `Você acertou ${solved} de ${all.length} de primeira. As outras posições voltam no próximo treino.`,
          );
    fill(root, lastPage(say("Practice", "Treino"), words));
  }

  /** @param {number} index */
  function pose(index) {
    if (index === all.length) return finish();
    const { id, frame, seat, names, rules, played, better } = all[index];
    const screen = new Screen(game, rules, "playing");
    screen.addOptions();
    const title = say(
      `Position ${index + 1} of ${all.length}`,
      `Posição ${index + 1} de ${all.length}`,
    );
    let isFirstTry = true;
    /** @type {(words: Child, advised: string, made: string | null) => void} */
    const conclude = (words, advised, made) => {
      screen.onDraw = () => screen.comment(element("p", {}, words));
      screen.draw(frame, { seat, names, advised, played: made, isMistake: true });
      screen.announce(
        "over",
        title,
        button(say("Next", "Próxima"), () => pose(index + 1), { class: "button primary" }),
      );
    };
    const act = (/** @type {string} */ action) => {
      if (better.some((each) => kind(each) === kind(action))) {
        if (isFirstTry) (markSolved(game.name, id), solved++);
        return conclude(
          [element("b", {}, say("Right! ", "Certo! ")), comparison(label(played), label(action))],
          action,
          null,
        );
      }
      isFirstTry = false;
      screen.draw({ ...frame }, { seat, names, legal: frame.legal, act });
      screen.comment(
        element(
          "p",
          { class: "mark" },
          say(
            `${label(action)}: there is a better move. Try again.`,
            `${label(action)}: há uma jogada melhor. Tente de novo.`,
          ),
        ),
      );
    };
    const task = say(
      `In the match you chose: ${label(played)}. Find a better move.`,
      `Na partida você escolheu: ${label(played)}. Encontre uma jogada melhor.`,
    );
    screen.onDraw = (scene) =>
      screen.comment(
        element("p", { class: "title" }, game.table.prompt?.(scene)),
        element("p", {}, task),
      );
    screen.draw(frame, { seat, names, legal: frame.legal, act });
    const giveUp = () => conclude(comparison(label(played), label(better[0])), better[0], played);
    screen.announce("turn", title, button(say("Show me", "Ver a resposta"), giveUp));
    fill(root, screen.root);
  }

  pose(0);
  return root;
}
