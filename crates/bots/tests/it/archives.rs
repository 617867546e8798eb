use crate::support::{DICE, Desk, assert_notices, lacks, names, zipped};

/// Writes `new` over every `old`, in both of an archive's lists.
fn patched(mut archive: Vec<u8>, old: &[u8], new: &[u8]) -> Vec<u8> {
    while let Some(place) = archive.windows(old.len()).position(|window| window == old) {
        archive[place..][..new.len()].copy_from_slice(new);
    }
    archive
}

#[test]
fn an_archive_past_a_limit_is_refused_with_that_limit() {
    let desk = Desk::new();
    let (zeroes, size) = (vec![0; 77_777], 77_777u32.to_le_bytes());
    desk.put("absolute.zip", zipped(&[(&desk.path().join("escaped").display().to_string(), b"")]));
    desk.put(
        "bomb.zip",
        patched(zipped(&[("bot.py", &zeroes)]), &size, &(1u32 << 30).to_le_bytes()),
    );
    desk.put("climbs.zip", zipped(&[("a/..\\../escaped", b"")]));
    let names: Vec<String> = (0..10_001).map(|number| number.to_string()).collect();
    let mut crowd = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    let stored =
        zip::write::SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
    names.iter().for_each(|name| crowd.start_file(name, stored).unwrap());
    desk.put("crowd.zip", crowd.finish().unwrap().into_inner());
    desk.put("deep.zip", zipped(&[(&format!("{}bot.py", "a/".repeat(40)), b"")]));
    desk.put("liar.zip", patched(zipped(&[("bot.py", &zeroes)]), &size, &10u32.to_le_bytes()));
    desk.put("onion.zip", (0..5).fold(Vec::new(), |inner, _| zipped(&[("inner.zip", &inner)])));
    desk.put("torn.zip", &zipped(&[("bot.py", DICE.as_bytes())])[..100]);
    assert_notices(
        &desk.admit(".").rejected,
        &[
            ("absolute.zip", "climbs out"),
            ("bomb.zip", "limit of 128 MB"),
            ("climbs.zip", "climbs out"),
            ("crowd.zip", "limit of 10000 files"),
            ("deep.zip", "deeper than the limit of 32"),
            ("liar.zip", "'bot.py'"),
            ("onion.zip", "deeper than the limit of 3"),
            ("torn.zip", "cannot be opened"),
        ],
    );
    assert!(!desk.path().join("escaped").exists());
}

#[test]
fn names_zipped_by_a_brazilian_windows_keep_their_accents() {
    if lacks("python3") {
        return;
    }
    let desk = Desk::new();
    desk.put(
        "turma.zip",
        patched(
            zipped(&[("Jo?o Concei??o.py", DICE.as_bytes())]),
            b"Jo?o Concei??o",
            b"Jo\xc6o Concei\x87\xc6o",
        ),
    );
    assert_eq!(names(&desk.admit("turma.zip")), ["João Conceição.py"]);
}
