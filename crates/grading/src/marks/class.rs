//! The students to be marked, and whose each entry is.

use manilha_core::{Error, Result, t};
use manilha_league::roster::{Student, fold};

use super::results::Entry;
use super::worksheet::Worksheet;

pub struct Person {
    pub student: Student,
    /// Their row of the worksheet, and Moodle's number for them in this assignment.
    pub participant: Option<(usize, String)>,
    /// False for one who is in the worksheet alone, when there is a roster too.
    pub is_enrolled: bool,
}

/// The roster's students, then any others of the worksheet.
pub fn people(roster: Option<Vec<Student>>, worksheet: Option<&Worksheet>) -> Vec<Person> {
    let has_roster = roster.is_some();
    let enrolled = |student| Person { student, participant: None, is_enrolled: true };
    let mut people: Vec<Person> = roster.into_iter().flatten().map(enrolled).collect();
    let participants: Vec<_> = worksheet.into_iter().flat_map(Worksheet::participants).collect();
    let enrolled = people.len();
    for (row, number, student) in &participants {
        let name = fold(&student.name);
        let is_unique =
            participants.iter().filter(|(.., other)| fold(&other.name) == name).count() == 1;
        let free = |is_it: &dyn Fn(&Student) -> bool| {
            only(
                (0..enrolled)
                    .filter(|&at| people[at].participant.is_none() && is_it(&people[at].student)),
            )
        };
        let same = free(&|own| {
            own.is(student) && (is_unique || student.email.is_some() && own.email.is_some())
        })
        .or_else(|| free(&|own| is_unique && fold(&own.name) == name));
        let participant = Some((*row, number.clone()));
        match same {
            Some(at) => people[at].participant = participant,
            None => people.push(Person {
                student: student.clone(),
                participant,
                is_enrolled: !has_roster,
            }),
        }
    }
    people
}

fn only<T>(mut items: impl Iterator<Item = T>) -> Option<T> {
    items.next().filter(|_| items.next().is_none())
}

/// For each entry, its authors among `people`, or none if they cannot be told.
/// `assigned` are `PLAYER=STUDENT`; with no student, the entry is nobody's.
pub fn authors(
    entries: &[Entry],
    people: &[Person],
    assigned: &[String],
) -> Result<Vec<Option<Vec<usize>>>> {
    let mut authors: Vec<Option<Vec<usize>>> = vec![None; entries.len()];
    for pair in assigned {
        let (player, student) =
            pair.rsplit_once('=').ok_or_else(|| Error::input(t!("assign-form", pair)))?;
        let unknown =
            || Error::unknown("player", player, entries.iter().map(|it| &it.player)).at("--assign");
        let entry =
            entries.iter().position(|entry| entry.player == player.trim()).ok_or_else(unknown)?;
        let own = authors[entry].get_or_insert_default();
        if !student.trim().is_empty() {
            let found =
                only((0..people.len()).filter(|&at| people[at].student.answers_to(student)));
            own.push(found.ok_or_else(|| Error::input(t!("assign-student", student)))?);
        }
    }
    let spellings: Vec<_> = people.iter().map(|person| spellings(&person.student)).collect();
    for (entry, own) in entries.iter().zip(&mut authors).filter(|(_, own)| own.is_none()) {
        *own = match entry.is_yardstick {
            true => Some(Vec::new()),
            false => exact_author(entry, people, &spellings).map(|author| vec![author]),
        };
    }
    // Part of a name, as in `ana.py`, counts only if it fits one student, who has no other entry.
    let taken: Vec<usize> = authors.iter().flatten().flatten().copied().collect();
    for (entry, own) in entries.iter().zip(&mut authors).filter(|(_, own)| own.is_none()) {
        let given = fold(stem(&entry.player));
        let fits = |at: &usize| {
            let name = fold(&people[*at].student.name);
            let mut words = name.split(' ');
            given.split(' ').next() == words.clone().next()
                && given.split(' ').all(|word| words.any(|own| own == word))
        };
        *own = only((0..people.len()).filter(fits))
            .filter(|at| !taken.contains(at))
            .map(|at| vec![at]);
    }
    Ok(authors)
}

/// `Ana Lima/Jogador` and `ana_lima.py` are of `Ana Lima` and `ana_lima`.
fn stem(name: &str) -> &str {
    // Only known endings go: the rest of `ana.lima` may be another student's login.
    const ENDINGS: &str = "py pyw pyc js mjs cjs java class jar c cpp cc cxx ipynb cs go rs kt ts hs \
        sh exe bat cmd txt zip rar 7z tar gz tgz bz2 xz";
    let is_ending = |end: &str| ENDINGS.split(' ').any(|known| known.eq_ignore_ascii_case(end));
    let name = name.split('/').next().unwrap_or(name);
    match name.rsplit_once('.') {
        Some((rest, end)) if is_ending(end) => stem(rest),
        _ => name,
    }
}

fn letters(text: &str) -> String {
    fold(text).replace(' ', "")
}

/// The ways in which course sites and students name a submission. Canvas puts the surname first.
fn spellings(student: &Student) -> Vec<String> {
    let login = student.email.as_deref().and_then(|email| email.split('@').next());
    let given = [Some(&*student.name), student.email.as_deref(), login, student.id.as_deref()];
    let name = fold(&student.name);
    let turned =
        name.match_indices(' ').map(|(at, _)| letters(&name[at..]) + &letters(&name[..at]));
    given.into_iter().flatten().map(letters).chain(turned).filter(|it| !it.is_empty()).collect()
}

fn exact_author(entry: &Entry, people: &[Person], spellings: &[Vec<String>]) -> Option<usize> {
    if let Some(author) = &entry.author {
        return people.iter().position(|person| person.student == *author);
    }
    // Moodle's download has the participant's number, which tells namesakes apart.
    let has_number = |at: &usize| {
        people[*at].participant.as_ref().is_some_and(|(_, number)| {
            entry.source.contains(&format!("_{number}_assignsubmission_"))
                || stem(&entry.player) == format!("{} ({number})", people[*at].student.name)
        })
    };
    let named = |part: &str| {
        let given = letters(stem(part));
        only((0..people.len()).filter(|&at| spellings[at].contains(&given)))
    };
    only((0..people.len()).filter(has_number)).or_else(|| entry.player.split('/').find_map(named))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_entry_is_found_by_any_usual_spelling_and_never_guessed_between_two() {
        let student = |(name, login): (&str, &str)| Student {
            name: name.to_owned(),
            email: Some(format!("{login}@example.org")),
            id: None,
        };
        let names = [
            ("Aluna Um", "a.um"),
            ("Aluna Dois", "a2"),
            ("Décimo de Teste", "d10"),
            ("Aluna Dois", "a4"),
        ];
        let people = people(Some(names.map(student).to_vec()), None);
        let author = |player: &str, assigned: &[String]| {
            let entry = Entry { player: player.to_owned(), ..Entry::default() };
            authors(&[entry], &people, assigned).unwrap().remove(0)
        };
        for player in [
            "Aluna Um",
            "aluna_um.py",
            "AlunaUm.java.txt",
            "aluna_um.cc",
            "Aluna Um.tar.gz",
            "umaluna",
            "a.um.zip",
            "turma/Aluna Um/Bot",
        ] {
            assert_eq!(author(player, &[]), Some(vec![0]), "{player}");
        }
        assert_eq!(
            [author("decimo.py", &[]), author("decimo-teste", &[])],
            [Some(vec![2]), Some(vec![2])]
        );
        assert_eq!(
            ["aluna.py", "Aluna Dois", "teste.py"].map(|player| author(player, &[])),
            [None, None, None]
        );
        let group = ["grupo=a4@example.org".to_owned(), "grupo=aluna um".to_owned()];
        assert_eq!(author("grupo", &group), Some(vec![3, 0]));
    }
}
