// A league: the teacher's page, a student's, one of their rounds, or a match of it.

import { loadStyle } from "../lib/dom.js";

/** @type {(site: Site, token?: string, run?: string, match?: string) => Promise<Child>} */
export default async function league(site, token, run, match) {
  await loadStyle("/web/league.css");
  if (!token) return (await import("./league-teacher.js")).teacherPage(site);
  if (!run) return (await import("./league-student.js")).studentPage(site, token);
  const { replayPage, roundPage } = await import("./league-round.js");
  return match ? replayPage(site, token, run, match) : roundPage(token, run);
}
