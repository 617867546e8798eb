import { picture } from "/web/lib/dom.js";
import { ladder } from "/web/lib/guide.js";
import { say } from "/web/lib/words.js";
import { DOG, JAGUAR } from "./pieces.js";

/** @import { Event, View } from "generated/onca.js" */

const FREE = '<circle r="14" fill="#1b7a59"/>';

/** @type {(...pieces: string[]) => SVGElement} Three points of a line. */
const line = (...pieces) =>
  picture(
    "example",
    "-40 -40 280 80",
    `<rect x="-40" y="-40" width="280" height="80" rx="12" fill="#e8c98f"/><path d="M0 0H200" stroke="#6b4520" stroke-width="3"/>` +
      pieces
        .map((piece, place) => `<g transform="translate(${100 * place})">${piece}</g>`)
        .join(""),
  );

/** @type {Guide<View, Event>} */
export default {
  pictures: () =>
    ladder(say("How the pieces move", "Como as peças andam"), [
      [line(FREE, DOG, FREE), say("A step along a line", "Um passo por uma linha")],
      [line(JAGUAR, DOG, FREE), say("The jaguar jumps and captures", "A onça salta e captura")],
      [line(JAGUAR, DOG, DOG), say("No room to land: no jump", "Sem onde cair, não há salto")],
    ]),

  terms: () => [
    [
      say("As the jaguar", "Com a onça"),
      say(
        "Tap a green point. Capture five dogs to win.",
        "Toque em um ponto verde. Capture cinco cachorros para vencer.",
      ),
    ],
    [
      say("As the dogs", "Com os cachorros"),
      say(
        "Tap a dog, then a green point. Leave the jaguar no move to win.",
        "Toque em um cachorro e depois em um ponto verde. Deixe a onça sem saída para vencer.",
      ),
    ],
  ],

  tip({ view, legal }) {
    if (view.to_move === "dogs")
      return say(
        "Tap a dog, then a green point. Keep each dog backed by another, and close in.",
        "Toque em um cachorro e depois em um ponto verde. Mantenha um atrás do outro e cerque a onça.",
      );
    return legal.some((move) => move.includes("x"))
      ? say(
          "You can capture: tap the green point behind the dog.",
          "Você pode capturar: toque no ponto verde atrás do cachorro.",
        )
      : say(
          "Tap a green point to move the jaguar. Five captures win; being trapped loses.",
          "Toque em um ponto verde para mover a onça. Cinco capturas vencem; ficar sem saída perde.",
        );
  },
};
