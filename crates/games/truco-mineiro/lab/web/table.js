import { frenchCard, frenchName } from "/web/lib/cards.js";
import { span } from "/web/lib/dom.js";
import { fan } from "/web/lib/pieces.js";
import { points, say } from "/web/lib/words.js";
import { ladderOf } from "./stakes.js";
import { SIGN_PROMPT, cardLabel, drawTruco, fact, giving, playedFor, signOf } from "./truco.js";

/** @import { Event, View } from "generated/truco-mineiro.js" */

const WEAKEST_MANILHA = 11;
/** @type {Record<number, string>} */
const CALLS = { 3: "Truco!", 4: "Truco!", 6: "Seis!", 9: "Nove!", 10: "Dez!", 12: "Doze!" };
/** @type {Pairs} */
const LABELS = {
  raise: say("Raise", "Aumentar"),
  accept: say("Accept", "Aceitar"),
  fold: say("Fold", "Correr"),
  "play blind": say("Play unseen", "Jogar no escuro"),
  "sign none": say("Nothing", "Nada"),
  "sign three": say("Three", "Três"),
  "sign ouros": "Ouros",
  "sign espadilha": "Espadilha",
  "sign copas": "Copas",
  "sign zap": "Zap",
};

/** @type {(action: string) => string} */
const label = (action) => LABELS[action] ?? cardLabel(action, frenchName) ?? action;

/** @type {(scene: Scene<View, Event>, seat: number) => string | undefined} */
function speech({ events }, seat) {
  return events
    .map((event) => {
      if (event.type === "score" && event.winner === seat % 2) return `+${points(event.points)}`;
      if (!("seat" in event) || event.seat !== seat) return undefined;
      if (event.type === "raise") return CALLS[event.stake];
      if (event.type === "pass") return say("I would fold", "Eu corro…");
      return event.type === "accept"
        ? say("I accept", "Aceito")
        : event.type === "fold"
          ? say("I fold", "Corro")
          : undefined;
    })
    .findLast(Boolean);
}

/** @type {GameTable<View, Event>} */
export default {
  cover: () => fan(["7d", "As", "7h", "4c"].map(frenchCard)),
  label,
  guide: () => import("./guide.js"),
  seatsAtOnce: 2,
  variants: [
    [{ label: "Mineiro" }, { label: "Paulista", rules: { preset: "paulista" } }],
    [
      { label: say("For two", "A dois") },
      { label: say("In pairs", "Em duplas"), seats: 4, levels: [0, 1, 2] },
    ],
  ],

  prompt({ view, rules }) {
    const [least, raised] = ladderOf(rules);
    const hand = least === 1 ? "Mão de onze" : "Mão de dez";
    if (view.phase === "sign") return SIGN_PROMPT;
    if (view.phase === "eleven")
      return say(
        `${hand}: play for ${raised}, or fold and give ${least}.`,
        `${hand}: jogue valendo ${raised}, ou corra e dê ${least}.`,
      );
    if (!view.raised_to) return null;
    return say(
      `Play for ${view.raised_to}, or fold and give ${view.stake}?`,
      `Jogar valendo ${view.raised_to}, ou correr e dar ${view.stake}?`,
    );
  },

  draw(scene) {
    const { view } = scene;
    const { pairs } = view;
    const ladder = ladderOf(scene.rules);
    const raised = ladder[ladder.indexOf(view.raised_to ?? view.stake) + 1];
    const leader = pairs?.leader ?? (view.i_lead_hand ? view.seat : 1 - view.seat);
    const passes = pairs && view.phase !== "play" && !pairs.partner_passed;
    return drawTruco(scene, {
      felt: "mineiro",
      face: (card, strength) =>
        span("face", frenchCard(card), strength >= WEAKEST_MANILHA && span("ribbon", "manilha")),
      label: (action) => (action === "raise" ? CALLS[raised] : label(action)),
      detail: (seat) =>
        signOf(scene, seat, label) ?? (seat === leader ? say("leads", "abre a mão") : ""),
      speech: (seat) => speech(scene, seat),
      target: 12,
      facts: [
        fact(say("Worth", "Vale"), view.stake),
        view.vira && fact("Vira", frenchCard(view.vira)),
      ],
      stake: (action) =>
        ({
          raise: playedFor(raised),
          accept: playedFor(view.raised_to ?? ladder[1]),
          fold: passes ? say("partner decides", "parceiro decide") : giving(view.stake),
        })[action],
      isBlind: view.blind,
      seenOf: (seat) =>
        seat === pairs?.partner
          ? pairs.partner_cards?.filter(
              ({ card }) => !pairs.played[seat].some((it) => it.card === card),
            )
          : undefined,
    });
  },
};
