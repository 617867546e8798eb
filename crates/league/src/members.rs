//! The students of a league, and their links.

use manilha_core::figure::Table;
use manilha_core::{Error, Result, Text, t};
use rusqlite::{Row, params};

use crate::database::{Sql, json_at, to_json};
use crate::league::League;
use crate::roster::{MAX_STUDENTS, Student};
use crate::secret::token;

#[derive(Clone, Debug)]
pub struct Member {
    pub id: i64,
    /// Their name in the standings and in the final, which nobody else has.
    pub player: String,
    pub student: Student,
    /// The secret of their link.
    pub token: String,
}

impl Member {
    fn read(row: &Row<'_>) -> rusqlite::Result<Self> {
        let (id, player, student, token) =
            (row.get(0)?, row.get(1)?, json_at(row, 2)?, row.get(3)?);
        Ok(Self { id, player, student, token })
    }

    pub(crate) fn all(sql: &Sql<'_>) -> Result<Vec<Self>> {
        sql.rows("SELECT * FROM players WHERE token NOT NULL ORDER BY id", [], Self::read)
    }

    /// A sheet of everybody's links, for a mail merge.
    pub fn links(members: &[Self], url: &str) -> Table {
        let mut table = Table::new("", ["name", "email", "id", "link"]);
        for member in members {
            let Student { name, email, id } = member.student.clone();
            let cells = [name, email.unwrap_or_default(), id.unwrap_or_default(), member.link(url)];
            table.row(cells.map(Into::into));
        }
        table
    }

    /// Their link, for a site at `url`.
    pub fn link(&self, url: &str) -> String {
        format!("{}/league/{}", url.trim_end_matches('/'), self.token)
    }
}

/// Adds a player under `name`, with a number after it if it is taken.
pub fn add_player(sql: &Sql<'_>, name: &str, student: Option<&Student>) -> Result<i64> {
    let is_taken = |name: &str| {
        sql.row("SELECT EXISTS (SELECT 1 FROM players WHERE player = ?)", [name], |row| row.get(0))
    };
    // In `NAME=SPEC` these would end the name.
    let name = name.replace(['=', ':'], " ").trim().to_owned();
    let (mut unused, mut number) = (name.clone(), 1);
    while unused.is_empty() || is_taken(&unused)? {
        number += 1;
        unused = format!("{name} ({number})").trim().to_owned();
    }
    let (json, token) = (student.map(to_json).transpose()?, student.map(|_| token()).transpose()?);
    let insert = "INSERT INTO players (player, student, token) VALUES (?, ?, ?)";
    sql.insert(insert, params![unused, json, token])
}

impl League {
    /// In the roster's order.
    pub fn members(&self) -> Result<Vec<Member>> {
        self.database.read(Member::all)
    }

    /// Adds those of `students` who are not in the league yet, and gives them back.
    pub fn enrol(&self, students: &[Student]) -> Result<Vec<Member>> {
        self.database.write(|sql| {
            let before = Member::all(sql)?;
            let is_new = |student: &&Student| !before.iter().any(|known| known.student.is(student));
            for student in students.iter().filter(is_new) {
                add_player(sql, &student.name, Some(student))?;
            }
            let mut all = Member::all(sql)?;
            if all.len() > MAX_STUDENTS {
                return Err(Error::input(t!("roster-too-long", limit = MAX_STUDENTS)));
            }
            Ok(all.split_off(before.len()))
        })
    }

    /// The one student whose name, e-mail or identifier is `given`.
    pub fn member(&self, given: &str) -> Result<Member> {
        let mut found = self.members()?;
        found.retain(|member| member.student.answers_to(given) || member.player == given);
        if found.len() > 1 {
            let tell = |Member { player, student, .. }: &Member| {
                student.email.as_ref().or(student.id.as_ref()).unwrap_or(player).clone()
            };
            let choices = Text::or(found.iter().map(tell));
            // Namesakes with nothing else to go by are told apart by their names' spelling.
            found.retain(|member| tell(member) == given);
            return found.pop().ok_or_else(|| Error::input(t!("which-student", given, choices)));
        }
        found.pop().ok_or_else(|| Error::input(t!("unknown-student", given)))
    }

    pub fn member_with_token(&self, token: &str) -> Result<Option<Member>> {
        let query = "SELECT * FROM players WHERE token = ?";
        Ok(self.database.read(|sql| sql.rows(query, [token], Member::read))?.pop())
    }

    /// Ends a student's link, and gives them a new one.
    pub fn revoke(&self, member: &Member) -> Result<Member> {
        let token = token()?;
        let update = "UPDATE players SET token = ? WHERE id = ?";
        self.database.write(|sql| sql.execute(update, params![token, member.id]))?;
        Ok(Member { token, ..member.clone() })
    }
}
