//! `cargo xtask install-check`: each way to install, outside the checkout and with an empty home folder.

use std::path::{Path, PathBuf};
use std::time::Instant;

use xshell::{Shell, cmd};

use crate::try_out::try_out;
use crate::{Result, skip_optimising};

/// Installs from the checkout into the shell's folder, and gives the program.
type Route = fn(&Shell, &Path) -> Result<PathBuf>;

const ROUTES: [(&str, Route); 4] =
    [("git", from_git), ("crates", from_crates), ("wheel", from_wheel), ("sdist", from_sdist)];

pub fn check(checkout: &Shell, arguments: &[String]) -> Result {
    let (flags, mut names): (Vec<&str>, Vec<&str>) =
        arguments.iter().map(String::as_str).partition(|&word| word == "--quick");
    if names.is_empty() {
        names = ROUTES.map(|(name, _)| name).into();
    }
    let find = |name| ROUTES.into_iter().find(|route| route.0 == name).ok_or(crate::USAGE);
    for (name, install) in
        names.into_iter().map(find).collect::<std::result::Result<Vec<_>, _>>()?
    {
        let sh = Shell::new()?;
        let folder = sh.create_temp_dir()?;
        sh.change_dir(folder.path());
        sh.set_var("CARGO_TARGET_DIR", folder.path().join("target"));
        if !flags.is_empty() {
            skip_optimising(&sh);
        }
        let start = Instant::now();
        let program = install(&sh, &checkout.current_dir())?;
        let seconds = start.elapsed().as_secs();
        sh.remove_path("target")?;
        println!("{name}: installed in {seconds} s; {}", try_out(&sh, &program)?);
    }
    Ok(())
}

/// What is committed, as a user with the repository's address gets it.
fn from_git(sh: &Shell, checkout: &Path) -> Result<PathBuf> {
    let url = format!("file://{}", checkout.display());
    let commit = cmd!(sh, "git -C {checkout} rev-parse HEAD").read()?;
    cmd!(sh, "cargo install --locked --root . --git {url} --rev {commit} manilha").run()?;
    Ok(sh.current_dir().join("bin/manilha"))
}

/// The archives that a registry would get. The tutorial's game is built against them too.
fn from_crates(sh: &Shell, checkout: &Path) -> Result<PathBuf> {
    let tree = "--package manilha --edges normal --prefix none --no-dedupe";
    let (manifest, tree) = (checkout.join("Cargo.toml"), tree.split(' '));
    let tree = cmd!(sh, "cargo tree --locked --manifest-path {manifest} {tree...}").read()?;
    let ours = tree.lines().filter(|line| line.starts_with("manilha"));
    let mut crates: Vec<(&str, &str)> =
        ours.filter_map(|line| line.split_once(" (")?.0.split_once(" v")).collect();
    crates.sort_unstable();
    crates.dedup();
    let packages = crates.iter().map(|(name, _)| format!("--package={name}"));
    cmd!(
        sh,
        "cargo package --locked --allow-dirty --no-verify --manifest-path {manifest} {packages...}"
    )
    .run()?;
    let mut patches = "[patch.crates-io]\n".to_owned();
    for (name, version) in crates {
        cmd!(sh, "tar -xzf target/package/{name}-{version}.crate").quiet().run()?;
        std::fs::rename(
            sh.current_dir().join(format!("{name}-{version}")),
            sh.current_dir().join(name),
        )?;
        if name != "manilha" {
            patches += &format!("{name}.path = '{name}'\n");
        }
    }
    sh.write_file(".cargo/config.toml", patches)?;
    // The lock file now has to name the folders, where it named a registry.
    cmd!(sh, "cargo update --workspace --manifest-path manilha/Cargo.toml").run()?;
    cmd!(sh, "cargo install --locked --root . --path manilha --bin manilha --example kuhn")
        .run()?;
    let bin = sh.current_dir().join("bin");
    cmd!(sh, "{bin}/kuhn tournament kuhn search nash --no-save").ignore_stdout().run()?;
    Ok(bin.join("manilha"))
}

fn from_wheel(sh: &Shell, checkout: &Path) -> Result<PathBuf> {
    from_python(sh, checkout, "--wheel")
}

fn from_sdist(sh: &Shell, checkout: &Path) -> Result<PathBuf> {
    from_python(sh, checkout, "--sdist")
}

fn from_python(sh: &Shell, checkout: &Path, kind: &str) -> Result<PathBuf> {
    let (builder, user) = (sh.current_dir().join("builder/bin"), sh.current_dir().join("user/bin"));
    cmd!(sh, "python3 -m venv builder user").run()?;
    cmd!(sh, "{builder}/pip install --quiet build").run()?;
    cmd!(sh, "{builder}/python -m build {kind} --outdir dist {checkout}").run()?;
    let built = sh.read_dir("dist")?;
    cmd!(sh, "{user}/pip install --no-cache-dir {built...}").run()?;
    cmd!(sh, "{user}/python -c 'import manilha'").run()?;
    Ok(user.join("manilha"))
}
