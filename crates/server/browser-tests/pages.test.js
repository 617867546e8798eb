// The site as its visitors use it.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import {
  LIMIT,
  PHONE,
  SMALL_PHONE,
  audit,
  inspect,
  launch,
  play,
  press,
  visit,
} from "./browser.js";
import { MANILHA, ME, RANDOM, TestSite, level } from "./site.js";

const MAX_PAGE_BYTES = 300_000;
const [site, browser] = await Promise.all([new TestSite().start(), launch()]);
after(() => Promise.all([site.remove(), browser.close()]));

test(
  "one click starts a game, which the keyboard plays with a hint and a reason",
  LIMIT,
  async () => {
    const { page, leave } = await visit(browser, site.url);
    const weight = () =>
      page.evaluate(() =>
        performance
          .getEntries()
          .reduce(
            (bytes, entry) =>
              bytes + (entry instanceof PerformanceResourceTiming ? entry.decodedBodySize : 0),
            0,
          ),
      );
    await page.locator(".tile").first().waitFor();
    assert.ok((await weight()) < MAX_PAGE_BYTES);
    await page.locator("[data-game=onca] [data-level='0']").click();
    await page.getByText("Your turn", { exact: true }).waitFor();
    assert.ok((await weight()) < MAX_PAGE_BYTES);
    await page.keyboard.press("h");
    await page.locator(".wood .best").first().waitFor({ state: "attached" });
    await page.keyboard.press("Enter");
    await page.getByRole("button", { name: "why?" }).click();
    await page.getByText("An earlier move").waitFor();
    assert.equal(await page.locator(".stage").getAttribute("data-frame"), "1");
    await page.goto(site.url);
    await page.locator(".resume").click();
    await page.locator('.stage[data-frame="2"]').waitFor();
    await leave();
  },
);

test(
  "two browsers meet by a link, keep their names as text, and play on through a restart",
  LIMIT,
  async () => {
    const name = "<b>Zé</b>=cmd:x*2";
    const host = await visit(browser, `${site.url}/new/truco-gauderio`);
    await host.page.getByLabel("Player 2").selectOption("guest");
    await host.page.locator("[name=target]").fill("9");
    await host.page.getByRole("button", { name: "Start" }).click();
    const guest = await visit(browser, await host.page.getByLabel("Invitation link").inputValue(), {
      locale: "pt-BR",
    });
    await guest.page.getByLabel("Seu nome").fill(name);
    await guest.page.getByRole("button", { name: "Sentar à mesa" }).click();
    await guest.page.locator(".stage .felt").waitFor();
    assert.equal(await host.page.locator(".far .plate .name").textContent(), name);
    await site.stop();
    await host.page.getByText("Reconnecting").waitFor();
    await site.start();
    await guest.page.reload();
    await Promise.all([play(host.page), play(guest.page)]);
    const results = await Promise.all(
      [host, guest].map(({ page }) => page.locator(".status .words").textContent()),
    );
    assert.ok(
      [`You won!,Vitória de Visitor`, `${name} won,Você venceu!`].includes(results.join()),
      results.join(),
    );
    await Promise.all([host.leave(), guest.leave()]);
  },
);

test("two people share a screen at Onça", LIMIT, async () => {
  const token = await site.open("onca", [ME, { kind: "person", name: "You" }]);
  const { page, leave } = await visit(browser, `${site.url}/table/${token}`);
  await page.getByLabel("17, move here").click();
  await page.getByLabel("7, dog", { exact: true }).click();
  await page.getByLabel("12, move here").click();
  await page
    .locator(".log")
    .getByText(/7[-–]12/)
    .waitFor();
  await leave();
});

test("agents are watched, paused and stepped", LIMIT, async () => {
  const { page, leave } = await visit(browser, `${site.url}/rules/onca`);
  await page.getByText("Bororo").waitFor();
  await page.evaluate(() => (localStorage.pause = "600000"));
  await page.goto(
    `${site.url}/table/${await site.open("onca", [RANDOM, RANDOM], { "max-turns": "10" })}`,
  );
  await page.getByRole("button", { name: "Step" }).click();
  await page.locator(".strip").getByText("at random").waitFor();
  assert.equal(await page.locator(".stage").getAttribute("data-frame"), "1");
  await press(page, "Table");
  await page.getByLabel("Speed").selectOption("0");
  await page.getByRole("button", { name: "Play", exact: true }).click();
  await page.locator(".status[data-tone=over]").waitFor();
  await leave();
});

test("a preset fills the form with the rules that the table then shows", LIMIT, async () => {
  const { page, leave } = await visit(browser, `${site.url}/new/truco-gauderio`, PHONE);
  await page.locator("[name=target]").fill("12");
  await page.locator("[name=preset]").selectOption("argentino");
  assert.deepEqual(
    [
      await page.locator("[name=target]").inputValue(),
      await page.locator("[name=flor]").inputValue(),
    ],
    ["30", "false"],
  );
  await audit(page);
  await press(page, "Começar");
  await page.locator(".strip").getByText("Meta: 30 · Flor: não").waitFor();
  assert.equal(await page.locator(".near .target").innerText(), "/30");
  await page.goto(`${site.url}/new/holdem`);
  await page.locator("[name=hands]").fill("1.500");
  await page.locator("[name=stack]").fill("2.000");
  await press(page, "Começar");
  await page.getByText("Mão 1/1.500").waitFor();
  assert.deepEqual((await site.look(page.url().slice(-32))).table.rules, {
    hands: "1500",
    stack: "2000",
  });
  await leave();
});

test("the pages about the games are in Portuguese, and fit a phone", LIMIT, async () => {
  const { page, leave } = await visit(browser, site.url, SMALL_PHONE);
  await audit(page);
  for (const { name } of /** @type {Site} */ (await site.ask("site")).games) {
    for (const kind of ["rules", "new"]) {
      await page.goto(`${site.url}/${kind}/${name}`);
      await page.locator("h1").waitFor();
      await (name === "uno" ? audit : inspect)(page);
    }
  }
  await page.goto(`${site.url}/table/${"0".repeat(32)}`);
  await page.getByText("Essa mesa não existe").waitFor();
  await audit(page);
  await leave();
});

test(
  "a tournament is reported, filtered and replayed, and Back keeps the place",
  LIMIT,
  async () => {
    const folder = join(site.home, "studies", "uno", "abc");
    mkdirSync(folder, { recursive: true });
    writeFileSync(
      join(folder, "study.html"),
      "<header><h1>Um estudo</h1></header><main><p>Seus achados</p></main>",
    );
    const { page, leave } = await visit(browser, `${site.url}/tournament/uno`, PHONE);
    await page.getByLabel("Partidas por confronto").fill("120");
    await audit(page);
    await press(page, "Começar");
    await page.locator(".report .figure").first().waitFor();
    assert.equal(await page.getByRole("columnheader", { name: "Duelos" }).count(), 1);
    await page.locator(".scroll[data-more]").first().waitFor();
    await audit(page);
    await page.getByLabel("Jogador").selectOption("expert");
    await page.getByLabel("Resultado").selectOption("win");
    await page.waitForFunction(() => !document.querySelector(".loading"));
    await press(page, "Próxima");
    await page.locator(".pager").getByText(/^2 \//).waitFor();
    const rows = await page.locator(".list tbody tr").allInnerTexts();
    assert.ok(
      rows.length > 0 && rows.every((row) => row.endsWith("Vitória de expert")),
      rows.join(),
    );
    await press(page, /^Partida \d/);
    await page.locator(".screen .felt").waitFor();
    await page.goBack();
    await page.locator(".pager").waitFor();
    assert.deepEqual(await page.locator(".list tbody tr").allInnerTexts(), rows);
    await press(page, "Histórico");
    await page.getByLabel("Jogador").fill("EXPE");
    await page.waitForFunction(() => document.querySelectorAll(".runs tbody tr").length === 1);
    await audit(page);
    await page.locator("a[href^='/studies/uno']").click();
    await page.getByText("Seus achados").waitFor();
    await leave();
  },
);

test("a replay can be stepped through while its review is being made", LIMIT, async () => {
  mkdirSync(join(site.home, "runs"), { recursive: true });
  const line = "tournament truco-mineiro random example1 --matches 2 --seed 1 --out";
  execFileSync(MANILHA, [...line.split(" "), join(site.home, "runs", "slow.sqlite")]);
  const { page, leave } = await visit(browser, site.url);
  /** @type {(route: import("playwright-core").Route) => void} */
  let hold = () => {};
  const held = new Promise((resolve) => (hold = resolve));
  await page.route("**/hands/1", (route) => hold(route));
  await page.goto(`${site.url}/runs/slow/1`);
  await page.getByRole("button", { name: "Forward" }).click();
  await page.waitForURL(/#1-1$/);
  assert.equal(await page.getByRole("button", { name: "Next mistake" }).count(), 0);
  await (await held).continue();
  await page.getByRole("button", { name: "Next mistake" }).waitFor();
  assert.match(page.url(), /#1-1$/);
  await leave();
});

test(
  "a tournament that was stopped, or whose server was, says so and can be resumed",
  LIMIT,
  async () => {
    const { run } = await site.ask("runs", {
      game: "uno",
      players: [level(0), level(1)],
      matches: 1_000_000,
    });
    const { page, leave } = await visit(browser, `${site.url}/runs/${run}`);
    await page.getByText(/Running: [1-9]/).waitFor();
    await site.stop();
    await page.getByText("The server cannot be reached").waitFor();
    assert.equal(await page.getByText("Running").count(), 0);
    await site.start();
    await page.getByRole("button", { name: "Resume" }).waitFor();
    const { played } = await site.ask(`runs/${run}`);
    const listed = /** @type {RunHistory} */ (await site.ask("history/0")).runs.find(
      ({ name }) => name === run,
    );
    assert.deepEqual(
      [listed?.played, listed?.is_complete, listed?.is_running],
      [played, false, false],
    );
    await press(page, "Resume");
    while ((await site.ask(`runs/${run}`)).played === played) await page.waitForTimeout(200);
    await press(page, "Stop");
    await page
      .getByText(/Unfinished: [\d,]+ of 1,000,000/)
      .first()
      .waitFor();
    await leave();
  },
);

test("teaching misfiles nothing, loses nothing, and its cases can be removed", LIMIT, async () => {
  const route = "lessons/truco-gauderio";
  const token = await site.open("truco-gauderio", [ME, RANDOM], { target: "3" });
  const { page, leave } = await visit(browser, `${site.url}/table/${token}`, SMALL_PHONE);
  await play(page);
  await page.goto(`${site.url}/teach/truco-gauderio`);
  await press(page, "Coletar");
  await page.getByText(/“pessoas” tem [1-9]\d* casos?, de/).waitFor();
  await site.refuses(409, /tick the box/, `${route}/collect`, { name: "pessoas" });
  await press(page, "Começar a aula");
  await page.getByText("Pergunta 1").waitFor();
  await audit(page);
  // Another tab begins again, so the first question on this one is no longer the one that waits.
  await site.ask(route, { name: "especialista", base: "agents" });
  const other = page.locator(".option:not(:has(:checked))").first();
  await other.click();
  await press(page, "Responder");
  await page.locator("#notice").getByText("não foi salva").waitFor();
  assert.equal((await site.ask(route)).lesson.progress.cases, 0);
  const keep = page.getByLabel("Salvar como caso");
  assert.equal(await keep.isChecked(), false);
  await other.click();
  assert.equal(await keep.isChecked(), true);
  await page.getByRole("button", { name: "Responder" }).dblclick();
  await page.getByText("Pergunta 2").waitFor();
  await inspect(page);
  assert.equal((await site.ask(route)).lesson.question.number, 2);
  await site.stop();
  await site.start();
  await site.refuses(400, /holds taught cases/, `${route}/collect`, {
    name: "especialista",
    replace: true,
  });
  assert.equal(
    (await site.ask(route, { name: "especialista", base: "agents" })).lesson.progress.cases,
    1,
  );
  await site.ask(`${route}/quit`, {});
  await page.reload();
  await page.getByText("Os casos de “especialista”").click();
  await page.getByText("1 caso", { exact: true }).waitFor();
  await audit(page);
  for (const name of ["Remover", "Sim, remover"]) await press(page, name);
  await page.getByText("0 casos").waitFor();
  await site.refuses(400, /cannot name a case base/, route, { name: "../up", base: "agents" });
  await site.refuses(400, /unknown case base/, route, { name: "mine", base: site.home });
  await leave(/não foi salva/);
});
