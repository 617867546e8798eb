// The frame around every page, and the page for the address.

import { ask } from "./lib/api.js";
import { box, button, element, fill, lastPage, link, loading } from "./lib/dom.js";
import { ignoreDoubleTaps } from "./lib/taps.js";
import { capital, inPortuguese, language, say } from "./lib/words.js";

/** By the first part of the address, the module whose default export draws the page from the other parts. */
const PAGES = new Map([
  ["", "home"],
  ["new", "setup"],
  ["rules", "rules"],
  ["table", "table"],
  ["join", "join"],
  ["review", "review"],
  ["practice", "practice"],
  ["league", "league"],
  ["runs", "history"],
  ["studies", "study"],
  ["tournament", "tournament"],
  ["teach", "teach"],
]);

const root = document.documentElement;
const [top, page, notice] = ["top", "page", "notice"].map(
  (id) => /** @type {HTMLElement} */ (document.getElementById(id)),
);

/** @type {(error: unknown) => string} */
const messageOf = (error) => capital(error instanceof Error ? error.message : String(error));

let noticeShownAt = 0;
// A refusal must not outlast the next attempt. The second half of a double tap is no attempt.
document.addEventListener("pointerdown", () => {
  if (performance.now() - noticeShownAt > 1000) notice.hidden = true;
});

/** @type {ReturnType<typeof setTimeout> | undefined} */
let fading;
addEventListener("unhandledrejection", ({ reason }) => {
  fill(notice, messageOf(reason));
  notice.hidden = false;
  clearTimeout(fading);
  noticeShownAt = performance.now();
  fading = setTimeout(() => (notice.hidden = true), 8000);
});

function switchTheme() {
  const isDark =
    (root.dataset.theme ??
      (matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light")) === "dark";
  root.dataset.theme = isDark ? "light" : "dark";
  localStorage.setItem("theme", root.dataset.theme);
}

function switchLanguage() {
  localStorage.setItem("language", inPortuguese ? "en" : "pt-BR");
  location.reload();
}

/** @param {Site | null} site */
function drawHeader(site) {
  const league = site?.is_owner ? "/league" : sessionStorage.getItem("league");
  // A phone has room for three links.
  const taught = !site?.has_league && site?.games.find((game) => game.teaches);
  fill(
    top,
    link(
      [
        element("img", { src: "/web/icon.svg", alt: "Manilha", width: 28, height: 28 }),
        element("span", { "aria-hidden": "true" }, "Manilha"),
      ],
      "/",
      "brand",
    ),
    element(
      "nav",
      {},
      link(say("Play", "Jogar"), "/"),
      site?.has_league && league && link(say("League", "Liga"), league),
      site?.is_owner && [
        link(say("History", "Histórico"), "/runs"),
        taught && link(say("Teach", "Ensinar"), `/teach/${taught.name}`),
      ],
    ),
    button(say("PT", "EN"), switchLanguage, {
      class: "quiet",
      "aria-label": say("PT: português", "EN: English"),
      lang: say("pt-BR", "en"),
    }),
    button(element("span", { class: "half-moon" }), switchTheme, {
      class: "quiet",
      "aria-label": say("Light or dark", "Claro ou escuro"),
    }),
  );
}

/** The owner's link carries the token after `#`, which reaches no server's log. */
function takeOwnerToken() {
  const token = /^#owner=(\w+)$/.exec(location.hash)?.[1];
  if (token) {
    localStorage.setItem("owner", token);
    history.replaceState(null, "", location.pathname);
  }
  return Boolean(token);
}

addEventListener("hashchange", () => takeOwnerToken() && location.reload());
addEventListener("pageshow", (event) => event.persisted && location.reload());
// A page is drawn too late for the browser to restore its place.
addEventListener("scrollend", () => history.replaceState({ top: scrollY }, ""));
ignoreDoubleTaps();
takeOwnerToken();
root.lang = language;
const theme = localStorage.getItem("theme");
if (theme) root.dataset.theme = theme;
drawHeader(null);
fill(page, box("narrow centred", loading()));
try {
  const site = await ask("site");
  drawHeader(site);
  const [first, ...parts] = location.pathname.slice(1).split("/");
  const name = first === "runs" ? ["history", "run", "replay"][parts.length] : PAGES.get(first);
  if (!name) throw new Error(say("There is no such page.", "Essa página não existe."));
  fill(page, await (await import(`./pages/${name}.js`)).default(site, ...parts));
  if (history.state?.top) scrollTo(0, history.state.top);
  const title = page.querySelector("h1")?.textContent;
  if (first && title) document.title = `${title} · Manilha`;
} catch (error) {
  fill(page, lastPage(say("That did not work", "Não deu certo"), messageOf(error), "alert"));
}
