//! How a program is started, and the fresh folder that it starts in.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs, io};

/// All that a confined program gets of the user's environment: where libraries are installed.
const INHERITED: [&str; 3] = ["LD_LIBRARY_PATH", "PYTHONPATH", "NODE_PATH"];

/// All that it takes to start one program.
#[derive(Clone, Debug, Default)]
#[cfg_attr(not(target_os = "linux"), allow(dead_code, reason = "some fields are for the sandbox"))]
pub struct Launch {
    pub program: PathBuf,
    pub arguments: Vec<OsString>,
    pub environment: Vec<(&'static str, OsString)>,
    /// What it may read, besides the system's libraries and its folder.
    pub readable: Vec<PathBuf>,
    /// For a compiler, where its classes go.
    pub writable: Option<PathBuf>,
    /// What its fresh folder starts with.
    pub files: Option<PrivateCopy>,
    /// Where it starts, if not in its fresh folder.
    pub starts_in: Option<PathBuf>,
    /// A virtual machine maps far more than it uses, and is given a limit on its heap.
    pub is_virtual_machine: bool,
    pub is_shell: bool,
}

/// A submission's files, which no bot can change.
#[derive(Clone, Debug)]
pub struct PrivateCopy {
    pub folder: PathBuf,
    /// Each file from `folder`, and whether a bot gets a copy of its own rather than a link.
    pub files: Vec<(PathBuf, bool)>,
}

impl Launch {
    pub fn with_arguments(mut self, arguments: impl IntoIterator<Item: Into<OsString>>) -> Self {
        self.arguments.extend(arguments.into_iter().map(Into::into));
        self
    }

    pub fn with_files(mut self, files: PrivateCopy) -> Self {
        self.readable.push(files.folder.clone());
        Self { files: Some(files), ..self }
    }

    /// The command to run in `folder`, which is filled with the program's files.
    pub(super) fn command(&self, folder: &Path, is_confined: bool) -> io::Result<Command> {
        if let Some(copy) = &self.files {
            copy.lay_out(folder)?;
        }
        let mut command = Command::new(&self.program);
        command.args(&self.arguments).current_dir(self.starts_in.as_deref().unwrap_or(folder));
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        if is_confined {
            command.env_clear().envs([("HOME", folder), ("TMPDIR", folder)]);
            command.envs([("PATH", "/usr/local/bin:/usr/bin:/bin"), ("LANG", "C.UTF-8")]);
            command.envs(INHERITED.iter().filter_map(|name| Some((name, env::var_os(name)?))));
            // Numerical libraries otherwise set up a thread and a buffer for every core.
            command.envs([("OMP_NUM_THREADS", "1"), ("OPENBLAS_NUM_THREADS", "1")]);
        }
        command.envs(self.environment.iter().cloned());
        Ok(command)
    }
}

impl PrivateCopy {
    fn lay_out(&self, folder: &Path) -> io::Result<()> {
        for (file, is_own) in &self.files {
            let (from, to) = (self.folder.join(file), folder.join(file));
            if let Some(parent) = to.parent().filter(|&parent| parent != folder) {
                fs::create_dir_all(parent)?;
            }
            if *is_own { fs::copy(from, to).map(drop) } else { link(&from, &to) }?;
        }
        Ok(())
    }
}

#[cfg(unix)]
fn link(from: &Path, to: &Path) -> io::Result<()> {
    std::os::unix::fs::symlink(from, to)
}

/// Links take a privilege on Windows.
#[cfg(windows)]
fn link(from: &Path, to: &Path) -> io::Result<()> {
    if from.is_file() {
        return fs::copy(from, to).map(drop);
    }
    fs::create_dir_all(to)?;
    fs::read_dir(from)?
        .flatten()
        .try_for_each(|entry| link(&entry.path(), &to.join(entry.file_name())))
}
