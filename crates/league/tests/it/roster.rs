use manilha_league::roster::{MAX_STUDENTS, Student, parse};
use manilha_store::files;

/// Each student as `name|email|id`.
fn listed(bytes: impl AsRef<[u8]>) -> Vec<String> {
    let line = |Student { name, email, id }| {
        format!("{name}|{}|{}", email.unwrap_or_default(), id.unwrap_or_default())
    };
    parse(bytes.as_ref()).unwrap().into_iter().map(line).collect()
}

fn refusal(bytes: impl AsRef<[u8]>) -> String {
    parse(bytes.as_ref()).unwrap_err().to_string()
}

#[test]
fn a_list_reads_the_same_from_moodle_in_either_language_and_from_a_spreadsheet() {
    let utf16: Vec<u8> = "\u{feff}Matrícula\tAluno\tE-mail\r\n007\tAluna Conceição\tc@x.br\r\n"
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    for list in [
        "\u{feff}\"First name\",\"Last name\",\"ID number\",\"Email address\",Groups\nAluna,Conceição,007,c@x.br,\"A, B\"\n".as_bytes(),
        "Nome,Sobrenome,\"Número de identificação\",\"Endereço de e-mail\"\nAluna,Conceic\u{327}a\u{303}o,007,c@x.br\n".as_bytes(),
        "Identifier,\"Full name\",\"ID number\",\"Email address\"\n\"Participant 9\",\"Aluna Conceição\",007,c@x.br".as_bytes(),
        b"Turma A;;\r\n;;\r\nMatr\xedcula;Nome;E-mail\r\n007; Aluna  Concei\xe7\xe3o ;c@x.br\r\n;;\r\n",
        "007;Aluna Conceição;c@x.br".as_bytes(),
        &utf16,
        include_bytes!("../fixtures/roster.xlsx"),
    ] {
        assert_eq!(listed(list), ["Aluna Conceição|c@x.br|007"], "{}", files::decode(list));
    }
}

#[test]
fn names_alone_will_do() {
    assert_eq!(listed("Aluna Um\n\nAluno Dois\n"), ["Aluna Um||", "Aluno Dois||"]);
    assert_eq!(listed("name\nana\nbia\n"), ["ana||", "bia||"]);
    assert_eq!(listed("s01\ns02\n"), ["s01||", "s02||"]);
}

#[test]
fn the_markup_of_a_pasted_list_is_no_student() {
    for list in [
        "```\nAna\nBia\n```\n",
        "```csv\r\nname\r\nAna\r\nBia\r\n```",
        "~~~text\nAna\nBia\n~~~",
        "## Turma A\n\n- Ana\n- Bia\n\n---\n",
        "1. Ana\n2. Bia\n",
        "| Nome | Turma |\n|:---|---|\n| Ana | A |\n| Bia | A |\n",
    ] {
        assert_eq!(listed(list), ["Ana||", "Bia||"], "{list}");
    }
    assert_eq!(listed("```\nname,email\nAna,a@x\n```"), ["Ana|a@x|"]);
    assert!(refusal("```\nAna\n\nAna\n```").contains("rows 2 and 4"));
    assert!(refusal("```json\n[\"Ana\"]\n```").contains(".xlsx"));
}

#[test]
fn namesakes_are_two_students_and_a_repeated_row_is_one() {
    let list = "name,email\nAna,a@x\nAna,b@x\nAna,a@x\n";
    assert_eq!(listed(list), ["Ana|a@x|", "Ana|b@x|"]);
}

#[test]
fn what_is_unclear_is_refused_with_its_place() {
    assert!(refusal("name\r\nAna\r\nBia\r\nAna\r\n").contains("rows 2 and 4"));
    assert!(refusal("name,email\nAna,a@x\nBia,A@x\n").contains("rows 2 and 3"));
    assert!(refusal("name,email\nAna,a@x\n,b@x\n").contains("row 3"));
    assert!(refusal("Ana,Turma A\nBia,Turma B\n").contains("Ana, Turma A"));
    assert!(refusal("").contains("no students") && refusal("Nome\n").contains("no students"));
    assert!(refusal(b"PK\x03\x04 an .ods").contains(".xlsx"));
    let crowd: String = (0..=MAX_STUDENTS).map(|number| format!("Aluno {number}\n")).collect();
    assert!(refusal(crowd).contains("980"));
}
