// What the server tells, what it refuses, and what it survives.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import {
  appendFileSync,
  copyFileSync,
  mkdirSync,
  readFileSync,
  readdirSync,
  renameSync,
  writeFileSync,
} from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { after, test } from "node:test";
import { MANILHA, ME, RANDOM, TestSite, level } from "./site.js";

const site = await new TestSite().start();
after(() => site.remove());

/** @type {(context: import("node:test").TestContext) => TestSite} */
function anotherSite(context) {
  const other = new TestSite();
  context.after(() => other.remove());
  return other;
}

/** @type {(at: TestSite, token: string) => string} */
function journalOf(at, token) {
  const files = readdirSync(join(at.home, "tables")).map((file) => join(at.home, "tables", file));
  return String(files.find((file) => readFileSync(file, "utf8").includes(token)));
}

/** @type {(token: string) => Promise<string>} */
async function guestAt(token) {
  const invitation = String((await site.look(token)).table.invitation)
    .split("/")
    .at(-1);
  const guest = (await site.ask(`invitations/${invitation}`, { name: "Guest" })).token;
  await site.refuses(409, /every seat/, `invitations/${invitation}`, { name: "Late" });
  return guest;
}

/** @type {(view: any) => string[]} */
const cardsOf = (view) => view.hand.map((/** @type {any} */ held) => held.card ?? held);

/** @type {[string, Pairs][]} */
const CARD_GAMES = [
  ["truco-mineiro", { "face-down": "true" }],
  ["truco-gauderio", {}],
  ["holdem", { hands: "5" }],
  ["uno", {}],
];

for (const [game, rules] of CARD_GAMES) {
  test(`in ${game} a seat's traffic holds no card of the other's, no token and no seed`, async () => {
    const host = await site.open(game, [ME, { kind: "guest" }], rules);
    const tokens = [host, await guestAt(host)];
    const seed = String(/"seed":(\d+)/.exec(readFileSync(journalOf(site, host), "utf8"))?.[1]);
    let [version, checked, isOver] = [0, 0, false];
    /** @type {Set<string>[]} Each seat's cards that the rules have not shown. */
    let hidden = [new Set(), new Set()];
    for (let moves = 0; moves < 60 && !isOver; moves++) {
      const news = await Promise.all(tokens.map((token) => site.look(token, version)));
      for (const index of news[0].frames.keys()) {
        const frames = news.map((each) => each.frames[index]);
        /** @type {any[]} */
        const events = frames[0].events.map((told) => told.event);
        if (frames[0].seat === null) hidden = [new Set(), new Set()];
        frames.forEach((frame, seat) =>
          cardsOf(frame.views[seat]).forEach((card) => hidden[seat].add(card)),
        );
        for (const event of events.filter(({ type }) => ["play", "show"].includes(type))) {
          for (const card of event.cards ?? [event.card]) hidden[event.seat].delete(card);
        }
        frames.forEach((frame, seat) => {
          /** @type {any} Uno has copies of a card, so one in plain sight proves nothing. */
          const view = frame.views[seat];
          const inSight =
            game === "uno"
              ? [...view.hand, ...view.discards, ...(frames[0].seat === null ? [] : hidden[seat])]
              : [];
          for (const card of [...hidden[1 - seat]].filter((each) => !inSight.includes(each))) {
            assert.doesNotMatch(JSON.stringify(frame), new RegExp(`[" ]${card}[" .]`));
            checked++;
          }
        });
      }
      news.forEach((each, seat) =>
        [seed, tokens[1 - seat]].forEach((secret) =>
          assert.ok(!JSON.stringify(each).includes(secret)),
        ),
      );
      const seat = news.findIndex(({ table }) => table.legal.length > 0);
      [version, isOver] = [news[0].table.version, seat < 0];
      if (isOver) break;
      const { legal } = news[seat].table;
      assert.deepEqual(news[1 - seat].table.legal, []);
      const action = legal.find((each) => /^(hide|call|check)/.test(each)) ?? legal[0];
      await site.ask(`seats/${tokens[seat]}/action`, {
        frame: news[seat].frames.at(-1)?.number,
        action,
      });
    }
    assert.ok(checked > 20);
  });
}

test("an agent's reason waits for the end of the hand", async () => {
  const token = await site.open("holdem", [{ kind: "agent", agent: "call", options: {} }, ME], {
    hands: "2",
  });
  await site.look(token, 2);
  await site.refuses(403, /until the hand is over/, `seats/${token}/reasons/1`);
  await site.ask(`seats/${token}/action`, { frame: 1, action: "raise 300" });
  await site.refuses(403, /until the hand is over/, `seats/${token}/reasons/1`);
  for (const frame of [3, 5, 7])
    await site.ask(`seats/${token}/action`, { frame, action: "check" });
  assert.equal((await site.ask(`seats/${token}/reasons/1`)).action, "call");
});

test("the server alone decides what is legal, and whose turn it is", async () => {
  const host = await site.open("onca", [ME, { kind: "guest" }]);
  const guest = await guestAt(host);
  await site.refuses(409, /not your turn/, `seats/${guest}/action`, { frame: 0, action: "12-17" });
  await site.refuses(409, /not your turn/, `seats/${guest}/hint`, {});
  await site.refuses(409, /no agent/, `seats/${guest}/step`, {});
  await site.refuses(400, /not a legal action/, `seats/${host}/action`, {
    frame: 0,
    action: "12-22",
  });
  await site.refuses(409, /moved on/, `seats/${host}/action`, { frame: 7, action: "12-17" });
  await site.refuses(404, /no such table/, `seats/${"0".repeat(32)}/action`, {
    frame: 0,
    action: "12-17",
  });
  await site.ask(`seats/${host}/action`, { frame: 0, action: "12-17" });
});

test("no request names a file or a command, or goes past a limit", async () => {
  /** @type {(cause: RegExp, game: string, players: object[], rules?: Pairs) => Promise<void>} */
  const refuses = (cause, game, players, rules) =>
    site.refuses(400, cause, "tables", { game, players, rules });
  for (const agent of ["cmd:true", "bot.py", "random:x=1", "human"])
    await refuses(/unknown agent/, "uno", [ME, { kind: "agent", agent }]);
  await refuses(/unknown offered player/, "uno", [ME, { kind: "offered", name: "cmd:true" }]);
  await refuses(/at most 100000/, "truco-mineiro", [
    ME,
    { kind: "agent", agent: "search", options: { rollouts: "100001" } },
  ]);
  await refuses(/at most 10000/, "holdem", [ME, RANDOM], { hands: "10001" });
  await refuses(/invite the others/, "uno", [ME, ME]);
  await refuses(/take a seat yourself/, "uno", [RANDOM, { kind: "guest" }]);
  await refuses(/each of 2 seats/, "onca", [RANDOM]);
  await refuses(/1 to 40 characters/, "uno", [{ kind: "person", name: "a".repeat(41) }, RANDOM]);
  await refuses(/^[^`]*choose another player/, "onca", [ME, { kind: "agent", agent: "perfect" }], {
    opening: "4",
  });
  await site.refuses(400, /under Rules, set the seats/, "runs", {
    game: "uno",
    players: [0, 1, 2].map(level),
    rules: { seats: "4" },
  });
  await site.refuses(413, /limit/, "tables", { game: "u".repeat(20_000) });
  await site.refuses(404, /no such run/, "runs/..%2Fother");
});

test("a foreign host or origin is refused", async () => {
  await site.refuses(403, /host name/, "site", undefined, { Host: `other.invalid:${site.port}` });
  for (const Origin of ["http://other.invalid", "null", "http://127.0.0.1:1"])
    await site.refuses(403, /other sites/, "tables", {}, { Origin });
  await site.ask("site", undefined, { Origin: site.url });
});

test("in a classroom guests play at a limited rate, and the rest needs the owner's token", async (context) => {
  const room = await anotherSite(context).start();
  await room.stop();
  await room.start("--public-url", "http://lab.invalid:8712");
  const Host = "lab.invalid:8712";
  const order = { game: "onca", players: [ME, { kind: "guest" }] };
  const { token } = await room.ask("tables", order, { Host, Origin: `http://${Host}` });
  assert.match(
    String((await room.look(token)).table.invitation),
    /^http:\/\/lab.invalid:8712\/join\/[0-9a-f]{32}$/,
  );
  for (const route of ["history/0", "runs/any", "runs/any/matches/1/preview", "studies/uno/any"])
    await room.refuses(403, /owner's link/, route);
  for (const route of ["runs", "lessons/truco-gauderio"])
    await room.refuses(403, /owner's link/, route, {}, { Authorization: "Bearer wrong" });
  await room.ask("history/0", undefined, {
    Authorization: `Bearer ${room.ownerUrl?.split("=")[1]}`,
  });
  const answers = await Promise.all(Array.from({ length: 120 }, () => room.send("tables", {})));
  assert.ok(answers.some(({ status }) => status === 429));
  const behindProxy = (/** @type {number} */ guest) =>
    room.send("tables", {}, { "X-Forwarded-For": `192.0.2.${guest}` });
  const others = await Promise.all(Array.from({ length: 120 }, (_, guest) => behindProxy(guest)));
  assert.ok(others.every(({ status }) => status === 400));
});

test("a stored table resumes, even from a torn last line, and a newer one is left out", async (context) => {
  const restarted = anotherSite(context);
  const folder = join(restarted.home, "tables");
  mkdirSync(folder);
  copyFileSync(
    new URL("fixtures/table-format-1.jsonl", import.meta.url),
    join(folder, "old.jsonl"),
  );
  appendFileSync(join(folder, "old.jsonl"), '{"action":"17-');
  writeFileSync(join(folder, "new.jsonl"), '{"format":999}\n');
  copyFileSync(
    new URL("fixtures/table-format-2.jsonl", import.meta.url),
    join(folder, "resigned.jsonl"),
  );
  await restarted.start();
  const { ending, hints, rematch_wanted: wanting } = (await restarted.look("5".repeat(32))).table;
  assert.deepEqual([ending?.winners, hints, wanting], [[1], true, [0]]);
  const token = "1".repeat(32);
  await restarted.ask(`seats/${token}/action`, { frame: 2, action: "17-22" });
  const before = await restarted.look(token);
  assert.equal(before.frames.length, 5);
  await restarted.stop();
  await restarted.start();
  assert.deepEqual(await restarted.look(token), before);
  assert.equal((await restarted.ask(`seats/${token}/reasons/2`)).summary, "As stored");
  assert.match(restarted.warnings, /format 999, from a newer Manilha/);
});

test("a move that the disk refuses is reported, and saved with the next", async (context) => {
  const failing = await anotherSite(context).start();
  const token = await failing.open("onca", [ME, ME]);
  const journal = journalOf(failing, token);
  renameSync(journal, `${journal}.away`);
  await failing.ask(`seats/${token}/action`, { frame: 0, action: "12-17" });
  assert.match(String((await failing.look(token)).table.trouble), /cannot write/);
  renameSync(`${journal}.away`, journal);
  await failing.ask(`seats/${token}/action`, { frame: 1, action: "10-15" });
  const before = await failing.look(token);
  assert.deepEqual([before.table.trouble, before.frames.length], [null, 3]);
  await failing.stop();
  await failing.start();
  assert.deepEqual(await failing.look(token), before);
});

test("an offered bot plays, and its thinking stalls no other table", async (context) => {
  const shared = anotherSite(context);
  const [bot, signal] = [join(shared.home, "bot.py"), join(shared.home, "go")];
  writeFileSync(
    bot,
    `import json, os, sys, time
for line in sys.stdin:
    message = json.loads(line)
    while message["type"] == "turn" and not os.path.exists(${JSON.stringify(signal)}):
        time.sleep(0.05)
    if message["type"] in ("hello", "turn"):
        print(json.dumps({"name": "patient", "action": message.get("legal", [""])[0]}), flush=True)
`,
  );
  await shared.start("--player", `patient=${bot}`, "--move-time", "100s", "--no-sandbox");
  const slow = await shared.open("onca", [ME, { kind: "offered", name: "patient" }]);
  const answered = shared.ask(`seats/${slow}/action`, { frame: 0, action: "12-17" });
  await shared.look(slow, 2);
  await shared.ask(`seats/${await shared.open("onca", [ME, RANDOM])}/action`, {
    frame: 0,
    action: "12-17",
  });
  assert.equal((await shared.look(slow)).frames.length, 2);
  writeFileSync(signal, "");
  await answered;
  const { frames, table } = await shared.look(slow);
  assert.deepEqual([frames.length, frames[2].fault, table.names[1]], [3, null, "patient"]);
});

test("between people there are hints only if the host allowed them, which all can see", async () => {
  for (const hints of [false, true]) {
    const host = (
      await site.ask("tables", { game: "uno", players: [ME, { kind: "guest" }], hints })
    ).token;
    const tokens = [host, await guestAt(host)];
    const tables = await Promise.all(tokens.map(async (token) => (await site.look(token)).table));
    assert.deepEqual(
      tables.map((table) => table.hints),
      [hints, hints],
    );
    const mover = tokens[tables.findIndex(({ legal }) => legal.length > 0)];
    assert.equal((await site.send(`seats/${mover}/hint`, {})).status, hints ? 200 : 403);
  }
});

test("a browser has one seat, which only it or the host can free", async () => {
  const [own, first, second] = ["a", "b", "c"].map((digit) => digit.repeat(32));
  const players = [ME, ...Array(3).fill({ kind: "guest" })];
  const host = (await site.ask("tables", { game: "uno", players, browser: own })).token;
  const route = `invitations/${(await site.look(host)).table.invitation?.slice(-32)}`;
  const join = async (/** @type {string} */ browser) =>
    (await site.ask(route, { name: "Guest", browser })).token;
  const [one, again, hosts, two] = [
    await join(first),
    await join(first),
    await join(own),
    await join(second),
  ];
  assert.deepEqual([again, hosts], [one, host]);
  for (const seat of [0, 2, 3, 99])
    await site.refuses(403, /freed only by/, `seats/${one}/free`, { seat });
  await site.ask(`seats/${host}/free`, { seat: 1 });
  await site.ask(`seats/${two}/free`, { seat: 2 });
  await site.refuses(404, /no such table/, `seats/${one}/after/0`);
  assert.deepEqual((await site.look(host)).table.players, players);
});

test("resigning out of turn ends the match for good, and a review keeps a friend's cards hidden", async () => {
  const host = await site.open("holdem", [ME, { kind: "guest" }], { hands: "1000" });
  const guest = await guestAt(host);
  await site.refuses(409, /when the match is over/, `seats/${guest}/review/1`);
  await site.ask(`seats/${guest}/resign`, {});
  const before = await site.look(host);
  assert.deepEqual([before.table.ending?.winners, before.table.legal], [[0], []]);
  await site.refuses(409, /not your turn/, `seats/${host}/action`, { frame: 0, action: "call" });
  const theirs = cardsOf(before.frames[0].views[0]);
  const review = JSON.stringify(await site.ask(`seats/${guest}/review/1`));
  assert.ok(review.includes(cardsOf((await site.look(guest)).frames[0].views[1])[0]));
  assert.ok(theirs.every((card) => !review.includes(`"${card}"`)));
  await site.stop();
  await site.start();
  assert.deepEqual(await site.look(host), before);
});

test("a reason is found however old it is", async () => {
  const token = await site.open("holdem", [RANDOM, RANDOM], { hands: "1000" });
  for (let step = 0; step < 125; step++) await site.ask(`seats/${token}/step`, {});
  assert.ok((await site.look(token)).frames[0].number > 1);
  assert.match((await site.ask(`seats/${token}/reasons/1`)).summary, /at random/);
});

test("silent connections keep nobody waiting, and are closed", { timeout: 120_000 }, async () => {
  const silent = Array.from({ length: 1100 }, () =>
    connect(site.port, "127.0.0.1")
      .resume()
      .on("error", () => {}),
  );
  const closed = silent.map((socket) => new Promise((done) => socket.on("close", done)));
  await Promise.all(silent.map((socket) => once(socket, "connect")));
  silent[0].write(
    `POST /api/tables HTTP/1.1\r\nHost: 127.0.0.1:${site.port}\r\nContent-Length: 9\r\n\r\n{`,
  );
  assert.equal((await fetch(`${site.url}/api/site`)).status, 200);
  await Promise.all(closed);
});

test("a match too long to hold at once is replayed a part at a time", async () => {
  mkdirSync(join(site.home, "runs"), { recursive: true });
  const line = "tournament holdem a=call b=call --rule seats=2 --rule hands=2001 --out";
  execFileSync(MANILHA, [...line.split(" "), join(site.home, "runs", "long.sqlite")]);
  // A hand is its deal and eight moves.
  for (const hand of [1001, 1000, 2001, 1]) {
    /** @type {ReplayHand} */
    const { hands, frames, ending } = await site.ask(`runs/long/matches/1/hands/${hand}`);
    assert.deepEqual([hands, frames.length, frames[0].number], [2001, 9, 9 * (hand - 1)]);
    assert.ok(ending);
  }
  assert.match((await site.send(`runs/long/matches/1/reasons/${9 * 1500 + 1}`)).text, /calls/);
  await site.refuses(404, /hand/, "runs/long/matches/1/hands/2002");
});
