//! `docs/architecture.md` stays true.

use std::collections::BTreeSet;
use std::path::Path;

#[test]
fn the_crates_depend_on_each_other_as_the_page_says() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let page = std::fs::read_to_string(root.join("docs/architecture.md")).unwrap();
    let table = page.split("\n\n").find(|paragraph| paragraph.starts_with("| Crate |")).unwrap();
    let quoted =
        |cell: &str| cell.split('`').skip(1).step_by(2).map(str::to_owned).collect::<BTreeSet<_>>();
    for row in table.lines().skip(2) {
        let cells: Vec<&str> = row.split('|').collect();
        let folder = root.join("crates").join(cells[1].trim().trim_matches('`'));
        let manifest: toml::Table =
            std::fs::read_to_string(folder.join("Cargo.toml")).unwrap().parse().unwrap();
        let dependencies = manifest["dependencies"].as_table().unwrap().keys();
        let ours: BTreeSet<_> = dependencies
            .filter(|name| name.starts_with("manilha"))
            .map(|name| name.trim_start_matches("manilha-"))
            .map(String::from)
            .collect();
        assert_eq!(ours, quoted(cells[3]), "{}", cells[1]);
    }
    let folders = ["crates", "crates/games"]
        .iter()
        .flat_map(|folder| std::fs::read_dir(root.join(folder)).unwrap());
    let crates = folders
        .filter(|folder| folder.as_ref().unwrap().path().join("Cargo.toml").exists())
        .count();
    assert_eq!(table.lines().count() - 2, crates);
}
