import { box, button, classes, element, picture, span } from "/web/lib/dom.js";
import { plate } from "/web/lib/pieces.js";
import { ranked, worth } from "/web/lib/reason.js";
import { say } from "/web/lib/words.js";
import { DOG, JAGUAR } from "./pieces.js";

/** @import { Event, View } from "generated/onca.js" */

const [WIDTH, HEIGHT, MARGIN, SPACING] = [500, 690, 50, 100];
const CAPTURES_TO_WIN = 5;
const MOST_ARROWS = 8;
/** The ends of the board's straight lines. */
const LINES = [
  [0, 4],
  [5, 9],
  [10, 14],
  [15, 19],
  [20, 24],
  [0, 20],
  [1, 21],
  [2, 29],
  [3, 23],
  [4, 24],
  [0, 24],
  [4, 20],
  [2, 10],
  [2, 14],
  [10, 30],
  [14, 28],
  [25, 27],
  [28, 30],
];
const SIDES = { jaguar: say("Jaguar", "Onça"), dogs: say("Dogs", "Cachorros") };

/** @type {(piece: string) => SVGElement} */
const token = (piece) => picture("token", "-36 -36 72 72", piece);

/** @type {(point: number) => number[]} */
function centre(point) {
  const [column, row] =
    point < 25
      ? [point % 5, Math.floor(point / 5)]
      : point < 28
        ? [2 + (point - 26) * 0.95, 4.95]
        : [2 + (point - 29) * 1.9, 5.9];
  return [MARGIN + column * SPACING, MARGIN + row * SPACING];
}

/** @type {(place: number[]) => string} */
const placed = ([x, y]) => `left:${(100 * x) / WIDTH}%;top:${(100 * y) / HEIGHT}%`;

/** @type {(move: string) => number[]} */
const pathOf = (move) => move.split(/[-x]/).map(Number);

/** @type {(path: number[]) => number[]} The points that a path of jumps passes over. */
function jumped(path) {
  const everywhere = Array.from({ length: 31 }, (_, point) => point);
  return path.slice(1).map((to, index) => {
    const [start, end] = [centre(path[index]), centre(to)];
    const distance = (/** @type {number} */ point) =>
      Math.hypot(...centre(point).map((part, axis) => part - (start[axis] + end[axis]) / 2));
    return everywhere.reduce((nearest, point) =>
      distance(point) < distance(nearest) ? point : nearest,
    );
  });
}

/** @type {(scene: Scene<View, Event>, piece: string | null) => string} */
function whyNot({ view }, piece) {
  if (!piece)
    return say(
      "A piece goes along a line to the next empty point. The green dots show where.",
      "A peça anda por uma linha até o ponto vizinho vazio. Os pontos verdes mostram para onde.",
    );
  const isOwn = (piece === DOG) === (view.to_move === "dogs");
  return isOwn
    ? say(
        "That dog has no empty point beside it.",
        "Esse cachorro não tem nenhum ponto vizinho vazio.",
      )
    : say("That piece is the other side's.", "Essa peça é do adversário.");
}

/** @type {(move: string, name: string) => string} */
const trail = (move, name) =>
  `<polyline class="${name}" points="${pathOf(move).map(centre).join(" ")}"/>`;

/** @param {string} marks */
function board(marks) {
  const lines = LINES.map(([from, to]) => `M${centre(from)}L${centre(to)}`).join("");
  const points = Array.from({ length: 31 }, (_, point) => {
    const [x, y] = centre(point);
    return `<circle cx="${x}" cy="${y}" r="7"/><text x="${x - 30}" y="${y - 9}">${point}</text>`;
  });
  return picture(
    "lines",
    `0 0 ${WIDTH} ${HEIGHT}`,
    `<path d="${lines}"/>${points.join("")}${marks}`,
  );
}

/** @type {(scene: Scene<View, Event>) => {trails: string, badges: Child}} */
function arrows({ advice, advised, played, isMistake }) {
  const weighed = advice ? ranked(advice).map((each) => each.action) : [];
  const moves = [...new Set([advised, played, ...weighed])].filter((move) => move !== null);
  const kind = (/** @type {string} */ move) =>
    move === advised ? "best" : move !== played ? "other" : isMistake ? "wrong" : "made";
  const shown = moves.slice(0, MOST_ARROWS);
  const badge = (/** @type {string} */ move) => {
    const [from, to] = pathOf(move).slice(-2).map(centre);
    const text = worth(advice, move);
    // A step's value stands on its line, since several dogs may step to one point.
    const along = move.includes("x") ? 1 : 0.58;
    const place = from.map((start, axis) => start + along * (to[axis] - start));
    return (
      text &&
      element(
        "span",
        { class: classes({ worth: true, best: move === advised }), style: placed(place) },
        text,
      )
    );
  };
  return {
    trails: shown
      .map((move) => trail(move, kind(move)))
      .reverse()
      .join(""),
    badges: shown.map(badge),
  };
}

/** @type {(scene: Scene<View, Event>) => Child} */
function points(scene) {
  const { view, legal } = scene;
  const moves = legal.map((move) => ({ move, path: pathOf(move) }));
  const starts = [...new Set(moves.map(({ path }) => path[0]))];
  const taken = scene.picked ? pathOf(scene.picked) : starts.length === 1 ? starts : [];
  const onward =
    taken.length > 0
      ? moves.filter(({ path }) => taken.every((point, index) => path[index] === point))
      : [];
  // While a chain is being chosen, the jaguar stands where it has come to.
  const isJumping = taken.length > 1;
  const last = isJumping ? taken : view.last_move ? pathOf(view.last_move) : [];
  const captured = isJumping ? jumped(taken) : view.last_move?.includes("x") ? jumped(last) : [];
  const jaguar = isJumping ? taken.at(-1) : view.jaguar;
  return Array.from({ length: 31 }, (_, point) => {
    const piece =
      point === jaguar
        ? JAGUAR
        : view.dogs.includes(point) && !captured.includes(point)
          ? DOG
          : null;
    const through = onward.filter(({ path }) => path[taken.length] === point);
    // In a chain of jumps, choosing the point just reached again ends the move there.
    const stop =
      taken.at(-1) === point ? onward.find(({ path }) => path.length === taken.length) : undefined;
    const ending =
      stop ??
      (through.length === 1 && through[0].path.length === taken.length + 1
        ? through[0]
        : undefined);
    const isTarget = through.length > 0 || stop !== undefined;
    const click = () => {
      if (ending) scene.act(ending.move);
      else if (!isTarget && !starts.includes(point)) scene.refuse(whyNot(scene, piece));
      else
        scene.pick(
          isTarget
            ? [...taken, point].join("-")
            : scene.picked === String(point)
              ? null
              : String(point),
        );
    };
    const [from, to] = [centre(last.at(-2) ?? point), centre(point)];
    const content =
      piece === JAGUAR
        ? say("jaguar", "onça")
        : piece
          ? say("dog", "cachorro")
          : say("empty", "vazio");
    return button(
      piece ? token(piece) : captured.includes(point) && span("gone", token(DOG)),
      click,
      {
        class: classes({
          point: true,
          target: isTarget,
          picked: taken.includes(point),
          arrived: last.at(-1) === point,
        }),
        style: `${placed(to)};--from-x:${(from[0] - to[0]) / WIDTH};--from-y:${(from[1] - to[1]) / WIDTH}`,
        disabled: legal.length === 0,
        "aria-disabled": String(!isTarget && !starts.includes(point)),
        tabindex: !isTarget && !starts.includes(point) && -1,
        "aria-label": `${point}, ${stop ? say("stop here", "parar aqui") : isTarget ? say("move here", "mover para cá") : content}`,
        "data-key": `point ${point}`,
        "data-action": ending?.move,
        "data-first": isTarget,
      },
    );
  });
}

/** @type {GameTable<View, Event>} */
export default {
  cover: () => box("pack", [DOG, DOG, JAGUAR, DOG, DOG].map(token)),
  label: (action) => action.replaceAll("-", "–").replaceAll("x", "×"),
  guide: () => import("./guide.js"),

  prompt: ({ picked }) =>
    picked?.includes("-")
      ? say(
          "Jump on, or tap the jaguar to stop here.",
          "Salte de novo, ou toque na onça para parar aqui.",
        )
      : null,

  unfold(frame, own) {
    const views = /** @type {(View | null)[]} */ (frame.views);
    const path = pathOf(views.find(Boolean)?.last_move ?? "");
    if (
      frame.seat === null ||
      own.includes(frame.seat) ||
      frame.fault ||
      frame.events.every(({ event }) => /** @type {Event} */ (event).type !== "move")
    )
      return [];
    return path.slice(1, -1).map((jaguar, index) => {
      const left = jumped(path.slice(index + 1));
      const before = (/** @type {View | null} */ view) =>
        view && {
          ...view,
          jaguar,
          dogs: [...view.dogs, ...left],
          captures: view.captures - left.length,
          last_move: path.slice(0, index + 2).join("x"),
        };
      return { frame: { ...frame, views: views.map(before), turn: frame.seat }, pauses: 0.7 };
    });
  },

  draw(scene) {
    const { view } = scene;
    const { trails, badges } = arrows(scene);
    const last = scene.picked?.includes("-") ? scene.picked : view.last_move;
    const prey = Array.from({ length: CAPTURES_TO_WIN }, (_, index) =>
      span(classes({ prey: true, caught: index < view.captures }), token(DOG)),
    );
    return box(
      "felt onca",
      box("bench dogs", token(DOG), plate(scene, 1, SIDES.dogs, view.dogs.length)),
      box("wood", board((last ? trail(last, "last") : "") + trails), points(scene), badges),
      box(
        "bench jaguar",
        token(JAGUAR),
        plate(scene, 0, SIDES.jaguar, [view.captures, span("target", `/${CAPTURES_TO_WIN}`)]),
        box("catch", prey),
      ),
    );
  },
};
