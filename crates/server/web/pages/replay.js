import { replayer } from "../lib/replayer.js";
import { say } from "../lib/words.js";

/** @type {(site: Site, run: string, match: string) => Promise<Child>} */
export default (site, run, match) =>
  replayer(site, {
    hands: `runs/${run}/matches/${match}/hands`,
    preview: `runs/${run}/matches/${match}/preview`,
    reasons: `runs/${run}/matches/${match}/reasons`,
    back: { label: say("Report", "Relatório"), href: `/runs/${run}` },
  });
