//! Uses an installed program as a teacher would, with an empty home folder.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::path::Path;
use std::process::{Command, Stdio};

use xshell::{Cmd, Shell, cmd};

use crate::Result;

const CLASS: [&str; 3] = ["aluna-um", "aluno-dois", "aluna-tres"];

/// Plays a class's tournament and one of every game in the shell's folder, fetches the site, and says so.
pub fn try_out(sh: &Shell, program: &Path) -> Result<String> {
    let home = sh.create_dir("home")?;
    // The bots need a Python, and on Windows sockets need the system's folder.
    let kept = ["PATH", "PATHEXT", "SYSTEMROOT", "TEMP"];
    let kept = Vec::from_iter(kept.iter().filter_map(|name| Some((name, sh.var_os(name)?))));
    let manilha =
        || cmd!(sh, "{program}").quiet().env_clear().envs(kept.clone()).env("HOME", &home);
    play_class(sh, manilha)?;
    let listed = manilha().args(["games", "--json"]).read()?;
    let games = texts(&listed, "name");
    for game in &games {
        let page = format!("{game}.html");
        let flags = ["a=random", "b=random", "--matches", "2", "--html", &page];
        manilha().args(["tournament", game]).args(flags).ignore_stdout().run()?;
        expect(&page, &sh.read_file(&page)?, "<svg")?;
    }
    let mut serve = Command::from(manilha().args(["serve", "--port", "0", "--json"]));
    let mut server = serve.stdout(Stdio::piped()).spawn()?;
    let visited = server.stdout.take().map(|output| visit(output, &games));
    server.kill()?;
    server.wait()?;
    visited.transpose()?;
    Ok(format!("played a class of {}; played and served {}", CLASS.len(), games.join(", ")))
}

/// Starters in Python, confined wherever there is a sandbox.
fn play_class<'a>(sh: &Shell, manilha: impl Fn() -> Cmd<'a>) -> Result {
    for student in CLASS {
        let folder = format!("class/{student}");
        manilha().args(["bot", "new", "truco-mineiro", &folder]).ignore_stdout().run()?;
    }
    let line = "tournament truco-mineiro class --matches 10 --json --html class.html";
    let unconfined = (!cfg!(target_os = "linux")).then_some("--no-sandbox");
    let results = manilha().args(line.split(' ')).args(unconfined).read()?;
    for wanted in [r#""matches":30,"complete":true"#, r#""faults":[]"#, r#""rejected":[]"#] {
        expect("the class's result", &results, wanted)?;
    }
    let page = sh.read_file("class.html")?;
    CLASS.iter().try_for_each(|student| expect("class.html", &page, student))
}

fn visit(output: impl Read, games: &[String]) -> Result {
    let greeting = BufReader::new(output).lines().next().ok_or("the server did not start")??;
    let url = texts(&greeting, "url").pop().ok_or("the server gave no address")?;
    let host = url.trim_start_matches("http://");
    let fetch = |path: &str, wanted: &str| -> Result {
        let (mut stream, mut answer) = (TcpStream::connect(host)?, String::new());
        write!(stream, "GET {path} HTTP/1.0\r\nHost: {host}\r\n\r\n")?;
        stream.read_to_string(&mut answer)?;
        expect(path, &answer, " 200 OK\r\n").and(expect(path, &answer, wanted))
    };
    fetch("/", "main.js")?;
    fetch("/web/main.js", "import")?;
    fetch("/api/history/0", games.first().ok_or("the program lists no game")?)?;
    games.iter().try_for_each(|game| fetch(&format!("/web/games/{game}/table.js"), "export"))
}

/// The text under each `key` of some compact JSON.
fn texts(json: &str, key: &str) -> Vec<String> {
    let start = format!("\"{key}\":\"");
    json.split(&start).skip(1).filter_map(|rest| Some(rest.split_once('"')?.0.to_owned())).collect()
}

fn expect(what: &str, text: &str, wanted: &str) -> Result {
    if text.contains(wanted) { Ok(()) } else { Err(format!("{what} lacks {wanted:?}").into()) }
}
