//! A running bot.

use std::io::{BufRead, BufReader, Read, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use manilha_core::{Fault, FaultKind};

use crate::limits::MEGABYTE;
use crate::protocol::{LONGEST_LINE, tidy_lines};

pub struct Process {
    child: Child,
    lines: Receiver<Vec<u8>>,
    errors: std::fs::File,
    printed: u64,
}

impl Process {
    pub fn start(words: &[String], folder: &Path) -> std::io::Result<Self> {
        let errors = tempfile::tempfile()?;
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]).current_dir(folder);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(errors.try_clone()?);
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        let mut child = command.spawn()?;
        let mut output = BufReader::new(child.stdout.take().expect("piped"));
        let (sender, lines) = mpsc::sync_channel(1);
        std::thread::spawn(move || {
            loop {
                let mut line = Vec::new();
                let read = output.by_ref().take(LONGEST_LINE as u64).read_until(b'\n', &mut line);
                if !read.is_ok_and(|length| length > 0) || sender.send(line).is_err() {
                    return;
                }
            }
        });
        Ok(Self { child, lines, errors, printed: 0 })
    }

    pub fn renew_output(&mut self) {
        self.printed = 0;
    }

    pub fn tell(&mut self, line: &[u8]) {
        let _ = self.child.stdin.as_mut().expect("piped").write_all(line);
    }

    pub fn ask(&mut self, line: &[u8], time: Duration) -> (Result<Vec<u8>, Fault>, Duration) {
        let start = Instant::now();
        self.tell(line);
        let answer = self.lines.recv_timeout(time).map_err(|error| match error {
            RecvTimeoutError::Timeout => Fault::new(FaultKind::Late, "it did not answer in time"),
            RecvTimeoutError::Disconnected => Fault::new(FaultKind::Dead, "it exited"),
        });
        (answer, start.elapsed())
    }

    pub fn end_with(mut self, fault: Fault) -> Fault {
        let mut text = String::new();
        let _ = std::io::Seek::rewind(&mut self.errors);
        let _ = (&self.errors).take(MEGABYTE).read_to_string(&mut text);
        Fault { stderr: tidy_lines(&text), ..fault }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
