// Elements. Text is always set as text, so that a name can never become markup.

import { say } from "./words.js";

/** @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => unknown)>} Attributes */

/**
 * @param {Element} parent
 * @param {Child[]} children
 */
export function fill(parent, ...children) {
  const flat = /** @type {unknown[]} */ (children).flat(Infinity);
  const shown = flat.filter((child) => child || child === 0);
  parent.replaceChildren(...shown.map((child) => (child instanceof Node ? child : String(child))));
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes Functions listen to the event of their name.
 * @param {Child[]} children
 */
export function element(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") made.addEventListener(name, value);
    else if (value === true) made.setAttribute(name, "");
    else if (value !== false && value != null) made.setAttribute(name, String(value));
  }
  fill(made, children);
  return made;
}

/** @type {(names: Record<string, unknown>) => string} */
export const classes = (names) =>
  Object.keys(names)
    .filter((name) => names[name])
    .join(" ");

/** @type {(name: string, ...children: Child[]) => HTMLDivElement} */
export const box = (name, ...children) => element("div", { class: name }, children);

/** @type {(name: string, ...children: Child[]) => HTMLSpanElement} */
export const span = (name, ...children) => element("span", { class: name }, children);

/** @type {(label: Child, click: () => unknown, attributes?: Attributes) => HTMLButtonElement} */
export const button = (label, click, attributes) =>
  element("button", { type: "button", class: "button", click, ...attributes }, label);

/** @type {(label: Child, href: string, name?: string) => HTMLAnchorElement} */
export const link = (label, href, name) => element("a", { href, class: name }, label);

/** @type {(label: Child, control: Child, help?: Child) => HTMLLabelElement} */
export const labelled = (label, control, help) =>
  element("label", { class: "field" }, span("name", label), control, help && span("help", help));

/**
 * @param {[value: string, label: string][]} options
 * @param {string} chosen
 * @param {(value: string) => unknown} change
 * @param {Attributes} [attributes]
 */
export function select(options, chosen, change, attributes) {
  const items = options.map(([value, label]) =>
    element("option", { value, selected: value === chosen }, label),
  );
  return element("select", { change: (event) => change(event.target.value), ...attributes }, items);
}

/** A frame that is too narrow for its table says so, and the keyboard can scroll it. */
const frames = new ResizeObserver((changes) =>
  requestAnimationFrame(() => {
    for (const { target } of changes) {
      const isWide = target.scrollWidth > target.clientWidth + 1;
      target.toggleAttribute("data-more", isWide);
      if (!isWide) continue;
      target.setAttribute(
        "data-more",
        say("Scroll sideways for more →", "Role para o lado para ver mais →"),
      );
      target.setAttribute("tabindex", "0");
    }
  }),
);

/** @type {(...children: Child[]) => HTMLElement} */
export function scrolling(...children) {
  const frame = box("scroll", children);
  frames.observe(frame);
  return frame;
}

/** @type {(words?: string) => HTMLElement} */
export const loading = (words = say("Loading…", "Carregando…")) => span("waiting-for muted", words);

/** @type {(title: string, words: string, role?: string) => HTMLElement} A page with nothing more to do. */
export const lastPage = (title, words, role) =>
  box(
    "narrow panel centred",
    element("h1", {}, title),
    element("p", { role }, words),
    link(say("Back to the games", "Voltar aos jogos"), "/", "button primary"),
  );

/** @type {(name: string, headings: Child[], rows: Child[][]) => HTMLElement} */
export const grid = (name, headings, rows) =>
  scrolling(
    element(
      "table",
      { class: `list ${name}` },
      element(
        "thead",
        {},
        element(
          "tr",
          {},
          headings.map((heading) =>
            heading ? element("th", { scope: "col" }, heading) : element("td"),
          ),
        ),
      ),
      element(
        "tbody",
        {},
        rows.map((row) =>
          element(
            "tr",
            {},
            row.map((cell) => element("td", {}, cell)),
          ),
        ),
      ),
    ),
  );

/**
 * A picture from markup of our own, which must hold no user's text.
 * @param {string} name
 * @param {string} viewBox
 * @param {string} markup
 * @param {string} [description]
 */
export function picture(name, viewBox, markup, description) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  const spoken = description
    ? { role: "img", "aria-label": description }
    : { "aria-hidden": "true" };
  for (const [key, value] of Object.entries({ class: name, viewBox, ...spoken }))
    made.setAttribute(key, value);
  made.innerHTML = markup;
  return made;
}

/**
 * The content of a page or a figure from the renderer of reports, which escapes what users wrote.
 * @param {string} html
 * @param {string} selector
 */
export function rendered(html, selector) {
  const found = new DOMParser().parseFromString(html, "text/html").querySelectorAll(selector);
  const parts = [...found].map((part) => document.adoptNode(part));
  for (const part of parts)
    part.querySelectorAll(".scroll, pre").forEach((frame) => frames.observe(frame));
  return parts;
}

/**
 * Draws `parent` again, leaving the keyboard on the control with the same `data-key`.
 * @param {Element} parent
 * @param {Child[]} children
 */
export function refill(parent, ...children) {
  const key =
    parent.contains(document.activeElement) && document.activeElement?.getAttribute("data-key");
  fill(parent, children);
  const same = key && parent.querySelector(`[data-key="${CSS.escape(key)}"]`);
  if (same instanceof HTMLElement) same.focus({ preventScroll: true });
  if (same instanceof HTMLInputElement && same.type === "text")
    same.selectionStart = same.value.length;
}

/** @type {(href: string) => Promise<unknown>} Settles even if the style sheet is missing. */
export const loadStyle = (href) =>
  new Promise((done) =>
    document.head.append(element("link", { rel: "stylesheet", href, load: done, error: done })),
  );

/** @type {(milliseconds: number) => Promise<void>} */
export const sleep = (milliseconds) => new Promise((done) => setTimeout(done, milliseconds));
