import { ask } from "../lib/api.js";
import { box, rendered } from "../lib/dom.js";

/** @type {(site: Site, game: string, name: string) => Promise<Child>} */
export default async function study(_site, game, name) {
  const { html } = await ask(`studies/${game}/${name}`);
  return box("wide panel report", rendered(html, "body > header, body > nav, main > *"));
}
