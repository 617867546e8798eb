//! The table of `docs/performance.md`.

pub const HEADER: &str = "| Part | What | Measured |\n|---|---|---|\n";

/// `page` with `rows` in place of the rows of `part`, or none if it has no table. Parts stand in
/// the order of `parts`.
pub fn with_rows(page: &str, parts: &[&str], part: &str, rows: &[String]) -> Option<String> {
    let page = page.replace("\r\n", "\n");
    let (before, rest) = page.split_once(HEADER)?;
    let is_row = |line: &&str| line.starts_with('|');
    let part_of = |row: &str| row.split('|').nth(1).unwrap_or("").trim().to_owned();
    let kept = rest.lines().take_while(is_row).filter(|row| part_of(row) != part);
    let mut table: Vec<&str> = kept.chain(rows.iter().map(String::as_str)).collect();
    table.sort_by_key(|row| parts.iter().position(|name| *name == part_of(row)));
    table.extend(rest.lines().skip_while(is_row));
    Some(format!("{before}{HEADER}{}\n", table.join("\n")))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_part_replaces_its_own_rows_and_nothing_else() {
        let page = |rows: &str| format!("Title\n\n{HEADER}{rows}\nText\n\n| b | elsewhere |\n");
        let old = page("| a | 1 |\n| b | 1 |\n| b | 2 |\n| b-c | 1 |\n");
        let with = |part: &str| {
            with_rows(&old, &["a", "new", "b", "b-c"], part, &[format!("| {part} | 3 |")])
        };
        assert_eq!(with("b"), Some(page("| a | 1 |\n| b | 3 |\n| b-c | 1 |\n")));
        let added = "| a | 1 |\n| new | 3 |\n| b | 1 |\n| b | 2 |\n| b-c | 1 |\n";
        assert_eq!(with("new"), Some(page(added)));
        assert!(include_str!("../../docs/performance.md").replace('\r', "").contains(HEADER));
    }
}
