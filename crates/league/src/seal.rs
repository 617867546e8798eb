//! A checksum of the whole database, since SQLite has none: a flipped bit would read as another score.
//!
//! It is the sum of the rows' hashes, which triggers keep up to date in the transaction that changes a
//! row. Only Manilha has the function that they call, so another program cannot write behind it.

use rusqlite::functions::FunctionFlags;
use rusqlite::types::ValueRef;
use rusqlite::{Connection, Result};

/// The sum of two hashes still fits SQLite's integers.
const MASK: i64 = (1 << 62) - 1;

/// Makes a connection able to keep the seal.
pub fn equip(connection: &Connection) -> Result<()> {
    // Without it, a row that `INSERT OR REPLACE` removes fires no trigger.
    connection.pragma_update(None, "recursive_triggers", true)?;
    let flags = FunctionFlags::SQLITE_UTF8
        | FunctionFlags::SQLITE_DETERMINISTIC
        | FunctionFlags::SQLITE_INNOCUOUS;
    connection.create_scalar_function("manilha_row_hash", -1, flags, |call| {
        Ok(hash((0..call.len()).map(|place| call.get_raw(place))))
    })
}

fn hash<'a>(row: impl Iterator<Item = ValueRef<'a>>) -> i64 {
    let mut hasher = crc32fast::Hasher::new();
    let mut add = |kind: u8, word: i64, bytes: &[u8]| {
        [&[kind], &word.to_le_bytes()[..], bytes].iter().for_each(|part| hasher.update(part));
    };
    for value in row {
        match value {
            ValueRef::Null => add(0, 0, &[]),
            ValueRef::Integer(whole) => add(1, whole, &[]),
            // SQLite turns one into the other as it stores them.
            ValueRef::Real(real) if real.fract() == 0.0 => add(1, real as i64, &[]),
            ValueRef::Real(real) => add(2, real.to_bits() as i64, &[]),
            ValueRef::Text(bytes) => add(3, bytes.len() as i64, bytes),
            ValueRef::Blob(bytes) => add(4, bytes.len() as i64, bytes),
        }
    }
    hasher.finalize().into()
}

fn texts(connection: &Connection, query: &str) -> Result<Vec<String>> {
    connection.prepare(query)?.query_map([], |row| row.get(0))?.collect()
}

fn tables(connection: &Connection) -> Result<Vec<String>> {
    let query = "SELECT name FROM sqlite_schema
        WHERE type = 'table' AND name != 'seal' AND name NOT LIKE 'sqlite%'";
    texts(connection, query)
}

/// Of every row, and of the schema, whose views decide what counts.
fn sum(connection: &Connection) -> Result<i64> {
    let rows = |table: &String| format!("SELECT '{table}', * FROM \"{table}\"");
    let schema = "SELECT name, sql FROM sqlite_schema WHERE name NOT LIKE 'sqlite%'".to_owned();
    let mut sum = 0;
    for query in tables(connection)?.iter().map(rows).chain([schema]) {
        let mut statement = connection.prepare(&query)?;
        let (columns, mut rows) = (statement.column_count(), statement.query([])?);
        while let Some(row) = rows.next()? {
            sum = (sum + hash((0..columns).map(|column| row.get_ref_unwrap(column)))) & MASK;
        }
    }
    Ok(sum)
}

/// Seals a database as it stands.
pub fn add(connection: &Connection) -> Result<()> {
    connection.execute_batch("CREATE TABLE seal (sum INTEGER NOT NULL)")?;
    for table in tables(connection)? {
        let columns = texts(connection, &format!("SELECT name FROM pragma_table_info('{table}')"))?;
        let [old, new] = ["old", "new"].map(|row| {
            let values: Vec<_> = columns.iter().map(|column| format!("{row}.{column}")).collect();
            format!("manilha_row_hash('{table}', {})", values.join(", "))
        });
        let changes = [
            ("insert", format!("+ {new}")),
            ("update", format!("+ {new} - {old}")),
            ("delete", format!("- {old}")),
        ];
        for (event, change) in changes {
            connection.execute_batch(&format!(
                "CREATE TRIGGER seal_{table}_{event} AFTER {event} ON {table}
                 BEGIN UPDATE seal SET sum = (sum {change}) & {MASK}; END"
            ))?;
        }
    }
    connection.execute("INSERT INTO seal VALUES (?)", [sum(connection)?]).map(drop)
}

pub fn holds(connection: &Connection) -> Result<bool> {
    Ok(connection.query_row("SELECT sum FROM seal", [], |row| row.get::<_, i64>(0))?
        == sum(connection)?)
}
