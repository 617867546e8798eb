//! `cargo xtask dist`: a binary and a wheel for this system and processor, which install without a compiler.

use std::env::consts::{EXE_SUFFIX, OS};
use std::path::{Path, PathBuf};

use xshell::{Shell, cmd};

use crate::try_out::try_out;
use crate::{Result, python_in, python_with, target};

/// On Linux, Zig links against this glibc 2.x, whichever the machine has. It is that of `manylinux2014`.
const OLDEST_GLIBC: u32 = 17;
const IS_LINUX: bool = cfg!(target_os = "linux");

pub fn build(sh: &Shell) -> Result {
    let python = python_with(sh, "xtask/dist-requirements.txt")?;
    let host = cmd!(sh, "rustc --print host-tuple").read()?;
    let out = target(sh).join("dist");
    sh.remove_path(&out)?;
    sh.create_dir(&out)?;
    sh.set_var("CARGO_PROFILE_RELEASE_STRIP", "symbols");
    sh.set_var("CARGO_ZIGBUILD_PYTHON_PATH", &python);
    if OS == "windows" {
        sh.set_var("RUSTFLAGS", "-C target-feature=+crt-static");
    }
    let archive = archive(sh, &binary(sh, &python, &host)?, &host, &out)?;
    let wheel = wheel(sh, &python, &host, &out)?;
    check(&archive, |sh| {
        sh.copy_file(&archive, "manilha.tar.gz")?;
        cmd!(sh, "tar -xzf manilha.tar.gz --strip-components 1").run()?;
        Ok(sh.current_dir().join(program()))
    })?;
    check(&wheel, |sh| {
        let user = python_in(&sh.current_dir().join("user"));
        cmd!(sh, "{python} -m uv venv --quiet --python {python} user").run()?;
        cmd!(sh, "{python} -m uv pip install --quiet --python {user} --only-binary :all: {wheel}")
            .run()?;
        Ok(user.with_file_name(program()))
    })
}

fn program() -> String {
    format!("manilha{EXE_SUFFIX}")
}

fn binary(sh: &Shell, python: &Path, host: &str) -> Result<PathBuf> {
    let (zigbuild, glibc) = (python.with_file_name("cargo-zigbuild"), OLDEST_GLIBC.to_string());
    let build = match IS_LINUX {
        true => cmd!(sh, "{zigbuild} zigbuild --target {host}.2.{glibc}"),
        false => cmd!(sh, "cargo build --target {host}"),
    };
    build.args(["--locked", "--release", "--package", "manilha"]).run()?;
    let binary = target(sh).join(host).join("release").join(program());
    match newest_glibc(&sh.read_binary_file(&binary)?) {
        Some(needed) if needed > OLDEST_GLIBC => {
            Err(format!("the binary needs glibc 2.{needed}").into())
        }
        _ => Ok(binary),
    }
}

/// The greatest x of the versions `GLIBC_2.x` that a program asks for.
fn newest_glibc(program: &[u8]) -> Option<u32> {
    let minor = |text: &[u8]| {
        str::from_utf8(text.strip_prefix(b"GLIBC_2.")?).ok()?.split('.').next()?.parse().ok()
    };
    program.split(|&byte| byte == 0).filter_map(minor).max()
}

fn archive(sh: &Shell, binary: &Path, host: &str, out: &Path) -> Result<PathBuf> {
    let name = format!("manilha-{}-{host}", env!("CARGO_PKG_VERSION"));
    let folder = sh.create_dir(out.join(&name))?;
    sh.copy_file(binary, &folder)?;
    for file in ["README.md", "README.pt-BR.md", "CHANGELOG.md", "LICENSE-APACHE", "LICENSE-MIT"] {
        sh.copy_file(file, &folder)?;
    }
    // GNU tar would take the drive of a Windows path for another computer.
    let _inside = sh.push_dir(out);
    cmd!(sh, "tar -czf {name}.tar.gz {name}").run()?;
    sh.remove_path(folder)?;
    Ok(out.join(name + ".tar.gz"))
}

/// maturin refuses a wheel that needs more than its tag promises.
fn wheel(sh: &Shell, python: &Path, host: &str, out: &Path) -> Result<PathBuf> {
    let tag = format!("manylinux_2_{OLDEST_GLIBC}");
    let portable = if IS_LINUX { &["--zig", "--compatibility", &tag][..] } else { &[] };
    cmd!(sh, "{python} -m maturin build --locked --release --target {host} --interpreter {python} --out {out} {portable...}").run()?;
    let is_wheel = |file: &PathBuf| file.extension().is_some_and(|it| it == "whl");
    Ok(sh.read_dir(out)?.into_iter().find(is_wheel).ok_or("maturin made no wheel")?)
}

/// Tries the program that `install` gets from `file`, in a folder outside the checkout.
fn check(file: &Path, install: impl FnOnce(&Shell) -> Result<PathBuf>) -> Result {
    let sh = Shell::new()?;
    let folder = sh.create_temp_dir()?;
    sh.change_dir(folder.path());
    println!("{}: {}", file.display(), try_out(&sh, &install(&sh)?)?);
    Ok(())
}
