// The teacher's page: who needs attention, the links, the deadline and the final.

import { ask } from "../lib/api.js";
import { box, button, element, labelled, link, span } from "../lib/dom.js";
import { follow, redraw } from "../lib/polling.js";
import { capital, moment, number, say } from "../lib/words.js";
import {
  badge,
  dropZone,
  finalTable,
  heading,
  hint,
  ladder,
  output,
  titled,
} from "./league-parts.js";

/** @type {[name: string, label: string, includes: (student: ListedStudent) => boolean][]} */
const GROUPS = [
  ["all", say("All", "Todos"), () => true],
  ["missing", say("Not submitted", "Não enviaram"), ({ latest }) => !latest],
  ["broken", say("Broken", "Quebrados"), ({ latest }) => latest?.status === "broken"],
  [
    "faulty",
    say("With faults", "Com faltas"),
    (student) => student.has_faults || student.latest?.status === "faulty",
  ],
];

/** @type {(path: string) => string} Quoted if a shell would split or expand it. */
const shellWord = (path) =>
  /^[\p{L}\d/._-]+$/u.test(path) ? path : `'${path.replaceAll("'", "'\\''")}'`;

async function downloadLinks() {
  // The mark makes Excel read the accents.
  const href = URL.createObjectURL(
    new Blob(["\ufeff", await ask("class/links")], { type: "text/csv" }),
  );
  element("a", { href, download: "links.csv" }).click();
}

/** @type {(student: ListedStudent, refresh: () => Promise<void>) => Child} */
function studentRow(
  { id, player, contact, link: address, latest, current, has_faults: hasFaults },
  refresh,
) {
  const revoke = async () => {
    const question = say(
      `The link of ${player} will stop working, and you will have a new one to send. Their versions stay.`,
      `O link de ${player} deixará de funcionar, e você terá um novo para enviar. As versões continuam guardadas.`,
    );
    if (confirm(question)) await ask(`class/revoke/${id}`, {}).then(refresh);
  };
  const plays = current
    ? say(`version ${current} plays`, `joga a versão ${current}`)
    : say("no version plays", "nenhuma versão joga");
  return [
    element(
      "summary",
      {},
      `${player} `,
      latest ? badge(latest.status) : span("state", say("Not submitted", "Não enviou")),
      hasFaults &&
        latest?.status === "ready" &&
        span("state faulty", say("Faults on the ladder", "Faltas na liga")),
      latest && span("muted small", ` ${moment(latest.time)} · ${plays}`),
    ),
    latest?.verdict && output(latest.verdict),
    box(
      "actions",
      labelled(
        [say("Personal link", "Link pessoal"), contact && ` (${contact})`],
        element("input", {
          readonly: true,
          value: address,
          focus: (event) => event.target.select(),
        }),
      ),
      link(say("Open", "Abrir"), new URL(address).pathname, "button"),
      button(say("Revoke", "Revogar"), revoke),
    ),
  ];
}

/** @param {() => Promise<void>} refresh */
function studentList(refresh) {
  const [filters, list] = [box("actions groups"), box("")];
  /** @type {Map<number, HTMLElement>} */
  const rows = new Map();
  let chosen = "all";
  /** @param {ListedStudent[]} students */
  function draw(students) {
    const counts = GROUPS.map(([, , includes]) => students.filter(includes).length);
    redraw(filters, [counts, chosen], () =>
      GROUPS.map(([name, label], index) =>
        button(`${label}: ${counts[index]}`, () => ((chosen = name), draw(students)), {
          "aria-pressed": String(name === chosen),
          "data-key": name,
        }),
      ),
    );
    for (const student of students) {
      const row =
        rows.get(student.id) ?? list.appendChild(element("details", { class: "student" }));
      rows.set(student.id, row);
      row.hidden = !GROUPS.find(([name]) => name === chosen)?.[2](student);
      redraw(row, student, () => studentRow(student, refresh));
    }
  }
  return { root: [filters, list], draw };
}

/** @type {(league: LeagueOverview, refresh: () => Promise<void>) => Child} */
function deadlineForm({ deadline }, refresh) {
  const local = (/** @type {Date} */ date) =>
    new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
  const input = element("input", {
    type: "datetime-local",
    value: deadline && local(new Date(deadline)),
  });
  const set = (/** @type {string | null} */ time) =>
    ask("class/deadline", { deadline: time }).then(refresh);
  const question = say("Stop taking versions now?", "Parar de receber versões agora?");
  const save = () =>
    input.reportValidity() && set(input.value ? new Date(input.value).toISOString() : null);
  return box(
    "actions",
    labelled(say("Deadline, in your time zone", "Prazo, no seu fuso horário"), input),
    button(say("Save", "Salvar"), save),
    button(say("End it now", "Encerrar agora"), () => confirm(question) && set("now")),
  );
}

/** @type {(state: TeacherPage, refresh: () => Promise<void>) => Child} */
function finalPart(
  { league, is_playing_final: isPlaying, final_progress: progress, final_run: run, folder },
  refresh,
) {
  const title = say("The final", "A final");
  if (league.final_standings) {
    return titled(
      title,
      finalTable(league),
      link(say("Full report", "Relatório completo"), `/runs/${run}`, "button"),
      hint(
        say("For the marks: ", "Para as notas: "),
        element("code", {}, `manilha marks ${shellWord(folder)}`),
      ),
    );
  }
  if (isPlaying) {
    const played =
      progress &&
      `${number(progress[0])} ${say("of", "de")} ${number(progress[1])} ${say("matches", "partidas")}`;
    return titled(
      title,
      element("progress", { max: progress?.[1], value: progress?.[0], "aria-label": title }),
      hint(played ?? say("Getting the bots ready…", "Preparando os bots…")),
    );
  }
  const question = say(
    "The final closes the league for good, and is played only once. Play it now?",
    "A final fecha a liga de vez, e só é jogada uma vez. Jogar agora?",
  );
  const isEarly = league.deadline !== null && !league.frozen;
  return titled(
    say("The deadline and the final", "O prazo e a final"),
    !league.is_closed && deadlineForm(league, refresh),
    hint(
      say(
        "The deadline freezes the versions. After it, the final plays every bot against every other.",
        "O prazo congela as versões. Depois dele, a final põe cada bot contra todos os outros.",
      ),
    ),
    button(
      say("Play the final", "Jogar a final"),
      () => confirm(question) && ask("class/final", {}).then(refresh),
      {
        class: "button primary",
        disabled: isEarly,
      },
    ),
  );
}

/** @param {File} file */
async function rank(file) {
  const { run } = await ask(`class/rank/${encodeURIComponent(file.name)}`, file);
  location.assign(`/runs/${run}`);
  return null;
}

/** @type {(site: Site) => Promise<Child>} */
export async function teacherPage(site) {
  if (!site.is_owner) {
    throw new Error(
      say(
        "Open your personal link, which your teacher sends you. The teacher's own is printed when the server starts.",
        "Abra o seu link pessoal, que quem dá a disciplina envia. O link de docente aparece quando o servidor inicia.",
      ),
    );
  }
  const again = () => refresh();
  const students = studentList(again);
  const [top, troubles, last, table] = [
    box("hero"),
    box("panel refusal"),
    box("panel final"),
    box("panel"),
  ];
  const refresh = await follow("class", (/** @type {TeacherPage} */ state) => {
    const { league, is_playing_final: isPlaying } = state;
    const term = [league.deadline, league.frozen, league.is_closed];
    redraw(top, term, () => heading(site, league, say("The teacher's page", "Página de docente")));
    redraw(troubles, state.troubles, () => state.troubles.map(capital).join("\n"));
    redraw(last, [term, league.final_standings, isPlaying, state.final_progress], () =>
      finalPart(state, again),
    );
    redraw(table, league.ladder, () => ladder(league));
    students.draw(state.students);
    return true;
  });
  /** @param {File} file */
  async function enrol(file) {
    /** @type {string[]} */
    const added = await ask("class/roster", file);
    await refresh();
    return added.length > 0
      ? `${say("Added", "Entraram")}: ${added.join(", ")}.`
      : say("Everybody on that list is here already.", "Todos dessa lista já estão aqui.");
  }
  const roster = titled(
    say("Students", "Estudantes"),
    students.root,
    box("actions", button(say("Download the links (CSV)", "Baixar os links (CSV)"), downloadLinks)),
    dropZone(
      say(
        "Add latecomers from a newer list",
        "Incluir quem entrou depois, com uma lista mais nova",
      ),
      enrol,
    ),
  );
  const ranking = titled(
    say("Rank a course's zip", "Classificar o zip de uma turma"),
    hint(
      say(
        "The download of Moodle or another course site plays a tournament of its own, with the anchors. The ladder stays as it is.",
        "O arquivo baixado do Moodle ou de outro ambiente joga um torneio à parte, com as âncoras. A liga fica como está.",
      ),
    ),
    dropZone(say("Choose the .zip, or drop it here", "Escolha o .zip, ou solte-o aqui"), rank),
  );
  return box(
    "wide league",
    top,
    troubles,
    box(
      "halves",
      box("", box("panel students", roster), box("panel rank", ranking)),
      box("", last, table),
    ),
  );
}
