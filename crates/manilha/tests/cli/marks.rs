//! `manilha marks`.

use calamine::{Data, Reader, Xlsx};
use serde_json::{Value, json};

use crate::bots::lacks;
use crate::support::{Sandbox, standing};

const ROSTER: &str = "Nome;Sobrenome;Endereço de e-mail\nAluna;Um;um@example.org\n\
    Aluno;Dois;dois@example.org\n=Aluna;Três;tres@example.org\n";

fn played(players: &str) -> (Sandbox, Value) {
    let sandbox = Sandbox::new();
    sandbox.write("roster.csv", ROSTER);
    let line = format!(
        "tournament truco-mineiro {players} --against example1 --matches 40 --seed 1 --out run --json"
    );
    let results = sandbox.sh(&line).json();
    (sandbox, results)
}

fn column(marks: &Value, field: &str) -> Value {
    marks["marks"].as_array().unwrap().iter().map(|row| row[field].clone()).collect()
}

fn tenths(results: &Value, player: &str) -> f64 {
    (standing(results, player)["wins"].as_f64().unwrap() * 2.5).round() / 10.0
}

#[test]
fn everyone_on_the_roster_has_a_row_in_the_workbook() {
    let (sandbox, results) = played("aluna_um=example2 dois=example1 example2");
    let marks =
        sandbox.sh("marks run --roster roster.csv --xlsx notas.xlsx --json --locale pt").json();
    let expected = [tenths(&results, "aluna_um"), tenths(&results, "dois"), 0.0];
    assert_eq!(column(&marks, "mark"), json!(expected));
    assert_eq!(column(&marks, "note"), json!(["", "", "no submission"]));

    let mut book: Xlsx<_> = calamine::open_workbook(sandbox.path("notas.xlsx")).unwrap();
    let sheet = book.worksheet_range("Notas").unwrap();
    let cells = |at: usize| sheet.rows().skip(1).map(|row| row[at].clone()).collect::<Vec<_>>();
    assert_eq!(cells(3), expected.map(Data::Float));
    assert_eq!([&cells(0)[2], &cells(9)[2]], ["=Aluna Três", "não entregou"]);
    assert!(book.worksheet_range("Escala").unwrap()[(1, 0)].to_string().contains("50,0% → 5,0"));
    sandbox.sh("marks run --xlsx notas.xlsx").refused("exists already");

    let scaled =
        sandbox.sh("marks run --scale dois=4 --scale aluna_um=9,5 --json --locale pt").json();
    assert_eq!(column(&scaled, "mark"), json!([9.5, 4.0]));
    sandbox.sh("marks run --scale 0=0 --scale example1=10").refused("is a reference");
}

#[test]
fn nobody_gets_a_zero_while_an_entry_may_be_theirs() {
    let (sandbox, results) = played("aluna_um=example2 grupo=random");
    let unsure = sandbox.sh("marks run --roster roster.csv --json");
    assert!(unsure.stderr.contains("no student was found for grupo"));
    let [first, group] = ["aluna_um", "grupo"].map(|player| tenths(&results, player));
    assert_eq!(column(&unsure.json(), "mark"), json!([first, null, null, group]));
    let line = "marks run --roster roster.csv --assign grupo=dois@example.org --assign grupo=tres@example.org --json";
    assert_eq!(column(&sandbox.sh(line).json(), "mark"), json!([first, group, group]));
}

#[test]
fn moodles_worksheet_is_filled_in_both_layouts_and_namesakes_are_told_apart() {
    if lacks("python3") {
        return;
    }
    let sandbox = Sandbox::new();
    let bot = |action: &str| format!("def choose(view, legal):\n    return {action}\n");
    sandbox.write("class/Aluna Um_11_assignsubmission_file_/bot.py", bot("legal[0]"));
    sandbox.write(
        "class/Aluna Um_12_assignsubmission_file_/bot.py",
        bot("'fold' if 'fold' in legal else legal[0]"),
    );
    sandbox.write("class/Aluno Dois_13_assignsubmission_file_/bot.py", "def choose(:");
    let results = sandbox.sh("tournament truco-mineiro class --against random --matches 20 --seed 1 --out run --json").json();
    let wins = standing(&results, "Aluna Um (11)")["wins"].as_u64().unwrap();
    assert!(wins > 0 && standing(&results, "Aluna Um (12)")["wins"] == 0);

    sandbox.write("en.csv", "\u{feff}Identifier,\"Full name\",\"Email address\",Status,Grade,\"Maximum Grade\",\"Grade can be changed\",\
    \"Last modified (grade)\",\"Feedback comments\"\n\
    \"Participant 12\",\"Aluna Um\",b@example.org,Submitted,,100.00,Yes,-,Mine\n\
    \"Participant 11\",\"Aluna Um\",a@example.org,Submitted,,100.00,Yes,-,\n\
    \"Participant 13\",\"Aluno Dois\",c@example.org,Submitted,,100.00,No,-,\n\
    \"Participant 14\",\"Aluna Três\",d@example.org,None,70.00,100.00,Yes,-,\n");
    assert!(sandbox.sh("marks run --worksheet en.csv --locale pt").stderr.contains("bloqueou"));
    let share = 5 * wins;
    let expected = format!(
        "\u{feff}Identifier,Full name,Email address,Status,Grade,Maximum Grade,Grade can be changed,\
    Last modified (grade),Feedback comments\n\
    Participant 12,Aluna Um,b@example.org,Submitted,0.00,100.00,Yes,-,Mine\n\
    Participant 11,Aluna Um,a@example.org,Submitted,{share}.00,100.00,Yes,-,Score: {share}.0%. Faults: 0.\n\
    Participant 13,Aluno Dois,c@example.org,Submitted,,100.00,No,-,\n\
    Participant 14,Aluna Três,d@example.org,None,70.00,100.00,Yes,-,\n"
    );
    assert_eq!(sandbox.read("en-marks.csv"), expected);

    // As Excel saves it again in Brazil.
    sandbox.write(
        "pt.csv",
        b"Identificador;Nome completo;Nota;Nota m\xe1xima;Coment\xe1rios de feedback\r\n\
    Participante 11;Aluna Um;;20,00;\r\nParticipante 12;Aluna Um;;20,00;\r\n\
    Participante 13;Aluno Dois;;20,00;\r\nParticipante 14;Aluna Tr\xeas;;20,00;\r\n;;;;\r\n",
    );
    sandbox.sh("marks run --worksheet pt.csv --filled notas.csv").stdout();
    let filled = sandbox.read("notas.csv");
    for row in [
        &format!(
            "Participante 11,Aluna Um,\"{wins},00\",\"20,00\",\"Pontuação: {share},0%. Faltas: 0.\"\n"
        ),
        "Participante 13,Aluno Dois,\"0,00\"",
        "Participante 14,Aluna Três,\"0,00\",\"20,00\",Observação: não entregou.\n",
    ] {
        assert!(filled.contains(row), "{filled}");
    }
    sandbox.write("sum.csv", "Identifier,Grade,Maximum grade\nParticipant 11,,10\nTotal,,10\n");
    sandbox.sh("marks run --worksheet sum.csv").refused("student 2 has no number");
    sandbox.write("roster.csv", ROSTER);
    sandbox.sh("marks run --worksheet roster.csv").refused("not Moodle's grading worksheet");
}

#[test]
fn a_league_is_marked_by_its_ladder_and_then_by_its_final() {
    if lacks("python3") {
        return;
    }
    let sandbox = Sandbox::new();
    sandbox.write("roster.csv", ROSTER);
    sandbox.write("bot.py", include_str!("../fixtures/similar/cautelosa.py"));
    sandbox.sh("league new liga truco-mineiro --roster roster.csv --anchor random").stdout();
    for student in ["um@example.org", "dois@example.org"] {
        sandbox.sh(&format!("league submit liga {student} bot.py")).stdout();
    }
    assert_eq!(column(&sandbox.sh("marks liga --json").json(), "mark"), json!([null, null, 0.0]));
    sandbox.sh("league play liga").stdout();
    let provisional = sandbox.sh("marks liga --json").json();
    assert!(provisional["notes"][0].as_str().unwrap().contains("provisional"));
    assert!(column(&provisional, "mark")[0].as_f64() > Some(5.0), "{provisional}");

    sandbox.sh("league final liga --matches 20").stdout();
    let results = sandbox.sh("report liga/final.sqlite --json").json();
    let expected = [tenths(&results, "Aluna Um"), tenths(&results, "Aluno Dois"), 0.0];
    assert_eq!(column(&sandbox.sh("marks liga --json").json(), "mark"), json!(expected));
    let similar = sandbox.sh("similar liga/final.sqlite liga --json").json();
    assert_eq!(similar["pairs"][0]["identical_files"], true);
}
