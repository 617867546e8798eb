//! Sees to it that no bot outlives the referee, however the referee ends.

pub use platform::{Group, Guardian};

#[cfg(unix)]
mod platform {
    use std::io::{self, Write};
    use std::os::fd::AsRawFd;
    use std::os::unix::process::CommandExt;
    use std::path::Path;
    use std::process::{Child, ChildStdin, Command, ExitStatus, Stdio};
    use std::sync::Arc;

    use crate::process::system;

    /// Keeps a list of process groups: `+` adds, `-` removes, and `?` forgets those that never started.
    /// When its input ends it kills them, and removes the folder `$1`.
    const SCRIPT: &str = r#"
trap '' HUP INT TERM
groups=' '
while read -r sign group; do
  case "$sign$groups" in
    +*) groups="$groups$group " ;;
    -*" $group "*) groups="${groups%% $group *} ${groups#* $group }" ;;
    '?'*) live=' '
      for group in $groups; do kill -s 0 "$group" && live="$live$group "; done
      groups=$live ;;
  esac
done
for group in $groups; do kill -s KILL -- "-$group"; done
rm -rf -- "$1" || { sleep 1; chmod -R u+rwx "$1"; rm -rf -- "$1"; }
"#;

    /// A shell that waits for a pipe to close, which the kernel does even after `kill -9`.
    pub struct Guardian(Child);

    impl Guardian {
        pub fn new(folder: &Path) -> io::Result<Self> {
            system::allow_more_descriptors();
            let mut shell = Command::new("/bin/sh");
            shell.args(["-c", SCRIPT, "manilha-guardian"]).arg(folder).current_dir("/");
            shell.env(
                "PATH",
                format!("/usr/bin:/bin:{}", std::env::var("PATH").unwrap_or_default()),
            );
            shell.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
            shell.process_group(0).spawn().map(Self)
        }

        fn pipe(&self) -> &ChildStdin {
            self.0.stdin.as_ref().expect("open until the guardian is dropped")
        }
    }

    impl Drop for Guardian {
        fn drop(&mut self) {
            let _ = self.0.wait();
        }
    }

    /// A process and its descendants, in a group that a terminal's Ctrl-C does not reach.
    pub struct Group {
        pub child: Child,
        guardian: Option<Arc<Guardian>>,
    }

    impl Group {
        pub fn spawn(command: &mut Command, guardian: &Arc<Guardian>) -> io::Result<Self> {
            system::announce_child(command.process_group(0), guardian.pipe().as_raw_fd());
            let mut tries = 0;
            loop {
                let forget = |_: &io::Error| drop(guardian.pipe().write_all(b"?\n"));
                match command.spawn().inspect_err(forget) {
                    // Another thread's child may hold a file that we just wrote, until it execs.
                    Err(error)
                        if error.kind() == io::ErrorKind::ExecutableFileBusy && tries < 100 =>
                    {
                        tries += 1;
                        std::thread::sleep(std::time::Duration::from_millis(20));
                    }
                    Err(error) => return Err(error),
                    Ok(child) => return Ok(Self { child, guardian: Some(guardian.clone()) }),
                }
            }
        }

        pub fn has_exited(&mut self) -> bool {
            system::has_exited(self.child.id())
        }

        /// Kills what is left, and says how the first process ended.
        pub fn kill(&mut self) -> Option<ExitStatus> {
            if let Some(guardian) = self.guardian.take() {
                system::kill_group(self.child.id());
                // Unconfined, the leader itself may have left the group.
                let _ = self.child.kill();
                let _ = guardian.pipe().write_all(format!("- {}\n", self.child.id()).as_bytes());
            }
            self.child.wait().ok()
        }
    }
}

#[cfg(windows)]
mod platform {
    use std::io;
    use std::os::windows::io::AsRawHandle;
    use std::os::windows::process::CommandExt;
    use std::path::Path;
    use std::process::{Child, Command, ExitStatus};
    use std::sync::Arc;

    use win32job::{ExtendedLimitInfo, Job};

    const CREATE_NEW_PROCESS_GROUP: u32 = 0x200;

    /// Windows needs no process for this: a job ends when its last handle closes.
    pub struct Guardian;

    impl Guardian {
        pub fn new(_folder: &Path) -> io::Result<Self> {
            Ok(Self)
        }
    }

    pub struct Group {
        pub child: Child,
        job: Option<Job>,
    }

    impl Group {
        pub fn spawn(command: &mut Command, _guardian: &Arc<Guardian>) -> io::Result<Self> {
            let job =
                Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close());
            let job = job.map_err(io::Error::other)?;
            let child = command.creation_flags(CREATE_NEW_PROCESS_GROUP).spawn()?;
            // This fails only for a child that has already ended.
            let _ = job.assign_process(child.as_raw_handle() as isize);
            Ok(Self { child, job: Some(job) })
        }

        pub fn has_exited(&mut self) -> bool {
            !matches!(self.child.try_wait(), Ok(None))
        }

        pub fn kill(&mut self) -> Option<ExitStatus> {
            let _ = self.child.kill();
            drop(self.job.take());
            self.child.wait().ok()
        }
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        self.kill();
    }
}
