//! Finds Python, Node and the JDK wherever they are installed, and what each must read to run.

use std::env;
use std::path::{Component, Path, PathBuf};
use std::process::{Command, Output, Stdio};
use std::sync::OnceLock;

use manilha_core::{Error, Result, t};

use crate::Limits;
use crate::process::Launch;

/// Imports only what Python has already loaded, so no file of the current folder can run.
const ASK_PYTHON: &str = "import sys, site; assert sys.version_info[0] > 2; print(sys.executable, \
    sys.prefix, sys.base_prefix, site.getuserbase(), site.getusersitepackages(), sep='\\n')";

/// Where conda keeps them. Node does not start if they cannot be read.
const OPENSSL_SETTINGS: &str = "ssl/openssl.cnf";

/// No files in `/tmp`, and UTF-8 under any locale. The compilers are as under plain `java`; the collector
/// is the one that costs least processor time, which is what a bot is charged.
const JAVA_FLAGS: [&str; 15] = [
    "-XX:+IgnoreUnrecognizedVMOptions",
    "-XX:+UseSerialGC",
    "-XX:-UsePerfData",
    "-XX:+DisableAttachMechanism",
    "-XX:+DisplayVMOutputToStderr",
    "-Xshare:auto",
    "-Xss8m",
    "-Dfile.encoding=UTF-8",
    "-Dstdin.encoding=UTF-8",
    "-Dstdout.encoding=UTF-8",
    "-Dstderr.encoding=UTF-8",
    "-Dsun.stdout.encoding=UTF-8",
    "-Dsun.stderr.encoding=UTF-8",
    "-Djava.io.tmpdir=.",
    "-Djava.awt.headless=true",
];
/// `javac` ends before the optimising compiler would pay.
const JAVAC_FLAGS: [&str; 1] = ["-XX:TieredStopAtLevel=1"];

/// Each is looked for when it is first needed. Only the user's own programs are run to find them.
#[derive(Default)]
pub struct Runtimes {
    python: OnceLock<Option<Launch>>,
    node: OnceLock<Option<Launch>>,
    java_home: OnceLock<Option<PathBuf>>,
}

impl Runtimes {
    pub fn python(&self) -> Result<Launch> {
        let find =
            || ["python3", "python", "py"].iter().find_map(|name| python_at(Path::new(name)));
        self.python.get_or_init(find).clone().ok_or_else(|| missing("Python 3", "python3"))
    }

    pub fn node(&self, limits: &Limits) -> Result<Launch> {
        let node =
            self.node.get_or_init(find_node).clone().ok_or_else(|| missing("Node.js", "node"))?;
        Ok(node.with_arguments([format!("--max-old-space-size={}", heap_mb(limits))]))
    }

    pub fn java(&self, limits: &Limits) -> Result<Launch> {
        let heap = format!("-Xmx{}m", heap_mb(limits));
        Ok(self.jdk_tool("java")?.with_arguments(JAVA_FLAGS).with_arguments([heap]))
    }

    pub fn javac(&self, limits: &Limits) -> Result<Launch> {
        let heap = format!("-Xmx{}m", heap_mb(limits));
        let flags = JAVA_FLAGS.into_iter().chain(JAVAC_FLAGS).chain([heap.as_str()]);
        Ok(self.jdk_tool("javac")?.with_arguments(flags.map(|flag| format!("-J{flag}"))))
    }

    pub fn c_compiler(&self, is_cpp: bool) -> Result<Launch> {
        let names = if is_cpp { ["c++", "g++", "clang++"] } else { ["cc", "gcc", "clang"] };
        let program = names
            .iter()
            .find_map(|name| which::which(name).ok())
            .ok_or_else(|| Error::input(t!("lacks-compiler", names = names.join(", "))))?;
        Ok(Launch {
            readable: installation_of(&program),
            environment: env::var_os("PATH").map(|path| ("PATH", path)).into_iter().collect(),
            program,
            ..Launch::default()
        })
    }

    fn jdk_tool(&self, name: &str) -> Result<Launch> {
        let home = self.java_home.get_or_init(java_home).as_ref();
        let found = home.and_then(|home| Some((home, tool_in(home, name)?)));
        let (home, program) = found.ok_or_else(|| Error::input(t!("lacks-jdk")))?;
        let mut environment = vec![("JAVA_HOME", home.into())];
        // Java reads the names of files and classes in the locale's encoding.
        environment.extend(cfg!(target_os = "linux").then(|| ("LC_ALL", "C.UTF-8".into())));
        // Conda's JDK uses the libraries of the folder that it is in.
        let libraries = home.parent().filter(|_| home.ends_with("lib/jvm"));
        Ok(Launch {
            program,
            environment,
            readable: vec![libraries.unwrap_or(home).to_owned()],
            is_virtual_machine: true,
            ..Launch::default()
        })
    }

    /// The program that a command calls `name`, from the user's `PATH`.
    pub fn named(&self, name: &str, limits: &Limits) -> Result<Launch> {
        match name {
            "python" | "python3" => self.python(),
            "node" => self.node(limits),
            "java" => self.java(limits),
            _ => {
                let program = which::which(name);
                self.at(&program.map_err(|_| Error::input(t!("not-on-path", name)))?)
            }
        }
    }

    /// A program that the user installed or named, which may therefore be asked where it lives.
    pub fn at(&self, program: &Path) -> Result<Launch> {
        if let Some(python) = installed_python(program).and_then(|(_, it)| python_at(&it)) {
            return Ok(python);
        }
        let mut launch = self.any(program);
        launch.readable.extend(installation_of(program));
        Ok(launch)
    }

    /// A program of unknown language. A script may call any of the runtimes, and finds them on its `PATH`.
    pub fn any(&self, program: &Path) -> Launch {
        let mut launch =
            Launch { program: program.to_owned(), is_virtual_machine: true, ..Launch::default() };
        let first_line = crate::submission::kind::first_line(program);
        let is_shell = |name: &str| matches!(name.rsplit('/').next(), Some("sh" | "dash"));
        launch.is_shell = is_shell(&program.to_string_lossy())
            || first_line.starts_with("#!") && first_line.split_whitespace().any(is_shell);
        let mut folders = Vec::new();
        let node = self.node.get_or_init(find_node).clone();
        for runtime in [self.python().ok(), self.jdk_tool("java").ok(), node].into_iter().flatten()
        {
            folders.extend(runtime.program.parent().map(Path::to_owned));
            launch.readable.extend(runtime.readable);
            launch.environment.extend(runtime.environment);
        }
        let (system, own): (Vec<_>, Vec<_>) =
            folders.into_iter().partition(|folder| folder == Path::new("/usr/bin"));
        let path = env::var_os("PATH").unwrap_or_default();
        let folders = own.into_iter().chain(env::split_paths(&path)).chain(system);
        launch.environment.extend(env::join_paths(folders).map(|path| ("PATH", path)));
        launch
    }
}

/// If [`Runtimes::at`] would start `program` unconfined: its installation, and the path that it is started by.
pub fn installed_python(program: &Path) -> Option<(PathBuf, PathBuf)> {
    let name = program.file_name()?.to_string_lossy();
    let is_python =
        matches!(name.trim_end_matches(|letter: char| !letter.is_alphabetic()), "python" | "pypy");
    let bin = program.parent().filter(|folder| is_python && folder.ends_with("bin"))?;
    let prefix = bin.parent()?.canonicalize().ok()?;
    // Python drops a `..` without following links, and would take another folder for its own.
    let climbs = program.components().any(|part| part == Component::ParentDir);
    let program = if climbs { prefix.join("bin").join(&*name) } else { program.to_owned() };
    Some((prefix, program))
}

/// Whether `program` is in a folder of the system's, or one that the user's `PATH` spells the same way.
pub fn is_users_own(program: &Path) -> bool {
    let path = env::var_os("PATH").unwrap_or_default();
    let system = ["/bin", "/usr/bin", "/usr/local/bin"].map(PathBuf::from);
    env::split_paths(&path).chain(system).any(|folder| program.parent() == Some(&folder))
}

fn find_node() -> Option<Launch> {
    let answer = ask(Path::new("node"), &["-p", "process.execPath"])?;
    let program = PathBuf::from(String::from_utf8(answer.stdout).ok()?.trim());
    let readable = installation_of(&program);
    Some(Launch { program, readable, is_virtual_machine: true, ..Launch::default() })
}

/// What is left of the cap on memory after a virtual machine's own needs.
fn heap_mb(limits: &Limits) -> u64 {
    (limits.memory_mb * 3 / 4).max(8)
}

fn missing(runtime: &str, program: &str) -> Error {
    Error::input(t!("lacks-runtime", runtime, program))
}

fn ask(program: &Path, arguments: &[&str]) -> Option<Output> {
    let mut command = Command::new(which::which(program).ok()?);
    command.args(arguments).env("PYTHONUTF8", "1").stdin(Stdio::null());
    command.output().ok().filter(|output| output.status.success())
}

/// The real interpreter behind a shim or a virtual environment, which also starts far sooner.
fn python_at(program: &Path) -> Option<Launch> {
    let answer = String::from_utf8(ask(program, &["-c", ASK_PYTHON])?.stdout).ok()?;
    let lines: Vec<&str> = answer.lines().collect();
    let &[program, prefix, base, user_base, user_packages] = lines.last_chunk()?;
    let mut readable = [parts_of(Path::new(prefix)), parts_of(Path::new(base))].concat();
    readable.extend([program, user_packages].map(PathBuf::from));
    // A missing flush, another locale or the order of a set should not decide a match.
    let settings = [
        ("PYTHONUNBUFFERED", "1"),
        ("PYTHONUTF8", "1"),
        ("PYTHONHASHSEED", "0"),
        ("PYTHONDONTWRITEBYTECODE", "1"),
        ("PYTHONUSERBASE", user_base),
    ];
    let environment = settings.map(|(name, value)| (name, value.into())).into();
    Some(Launch { program: program.into(), environment, readable, ..Launch::default() })
}

/// Not the whole prefix: a virtual environment may be made right in the folder of the grades.
fn parts_of(prefix: &Path) -> Vec<PathBuf> {
    ["bin", "lib", "lib64", "pyvenv.cfg", OPENSSL_SETTINGS].map(|part| prefix.join(part)).into()
}

fn installation_of(program: &Path) -> Vec<PathBuf> {
    let real = program.canonicalize().unwrap_or_else(|_| program.to_owned());
    let prefix = real.parent().filter(|folder| folder.ends_with("bin")).and_then(Path::parent);
    let parts = ["lib", "lib64", "libexec", "include", OPENSSL_SETTINGS];
    let libraries = prefix.into_iter().flat_map(|prefix| parts.map(|part| prefix.join(part)));
    libraries.chain([real.clone()]).collect()
}

fn tool_in(home: &Path, name: &str) -> Option<PathBuf> {
    Some(home.join("bin").join(format!("{name}{}", env::consts::EXE_SUFFIX)))
        .filter(|tool| tool.is_file())
}

fn java_home() -> Option<PathBuf> {
    let is_jdk =
        |home: &PathBuf| tool_in(home, "javac").is_some() && home.join("release").is_file();
    let named = env::var_os("JAVA_HOME").and_then(|home| std::path::absolute(home).ok());
    let beside_javac = || {
        let javac = which::which("javac").ok()?;
        let javac = if cfg!(unix) { javac.canonicalize().ok()? } else { javac };
        Some(javac.parent()?.parent()?.to_owned()).filter(is_jdk)
    };
    // Behind a shim, only Java knows. Java 8 answers with the `jre` inside its JDK.
    let as_java_says = || {
        let answer = ask(Path::new("java"), &["-XshowSettings:properties", "-version"])?;
        let answer = String::from_utf8_lossy(&answer.stderr);
        let home = answer.lines().find_map(|line| line.trim().strip_prefix("java.home = "))?;
        let mut homes = Path::new(home).ancestors().take(2);
        Some(
            homes
                .find(|home| tool_in(home, "javac").is_some())
                .unwrap_or(Path::new(home))
                .to_owned(),
        )
    };
    named.filter(is_jdk).or_else(beside_javac).or_else(as_java_says)
}
