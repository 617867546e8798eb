//! A child's three pipes, none of which can block the referee.

pub use platform::Pipes;

const CHUNK: usize = 16 * 1024;

/// What is on its way to a child, and what has come from it.
#[derive(Default)]
pub struct Traffic {
    pub unsent: Vec<u8>,
    pub output: Vec<u8>,
    pub errors: Vec<u8>,
    /// How many bytes have come, on both pipes.
    pub printed: u64,
    pub is_output_paused: bool,
    pub is_output_closed: bool,
    pub are_errors_closed: bool,
}

/// Adds what was read to `text`; nothing at all means the end of the pipe.
fn receive(bytes: &[u8], text: &mut Vec<u8>, printed: &mut u64, is_closed: &mut bool) {
    text.extend_from_slice(bytes);
    *printed += bytes.len() as u64;
    *is_closed |= bytes.is_empty();
}

impl Traffic {
    fn receive_output(&mut self, bytes: &[u8]) {
        receive(bytes, &mut self.output, &mut self.printed, &mut self.is_output_closed);
    }

    fn receive_errors(&mut self, bytes: &[u8]) {
        receive(bytes, &mut self.errors, &mut self.printed, &mut self.are_errors_closed);
    }
}

#[cfg(unix)]
mod platform {
    use std::io::{self, ErrorKind, Read, Write};
    use std::os::fd::AsFd;
    use std::process::{Child, ChildStderr, ChildStdin, ChildStdout};
    use std::time::Duration;

    use super::{CHUNK, Traffic};
    use crate::process::system;

    pub struct Pipes {
        input: Option<ChildStdin>,
        output: ChildStdout,
        errors: ChildStderr,
        chunk: Vec<u8>,
    }

    impl Pipes {
        pub fn new(child: &mut Child) -> io::Result<Self> {
            let input = child.stdin.take().expect("piped");
            system::never_block(&input)?;
            let (output, errors) = (child.stdout.take(), child.stderr.take());
            let (output, errors) = (output.expect("piped"), errors.expect("piped"));
            Ok(Self { input: Some(input), output, errors, chunk: vec![0; CHUNK] })
        }

        /// Sends as much as the child has room for.
        pub fn send(&mut self, traffic: &mut Traffic) {
            let Some(input) = self.input.as_mut().filter(|_| !traffic.unsent.is_empty()) else {
                return;
            };
            match input.write(&traffic.unsent) {
                Ok(length) => drop(traffic.unsent.drain(..length)),
                Err(error)
                    if matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::Interrupted) => {}
                Err(_) => traffic.unsent.clear(),
            }
        }

        pub fn close_input(&mut self) {
            self.input = None;
        }

        /// Waits at most `time` for something to move, and moves it.
        pub fn exchange(&mut self, traffic: &mut Traffic, time: Duration) {
            let input = self.input.as_ref().filter(|_| !traffic.unsent.is_empty());
            let wants_output = !traffic.is_output_closed && !traffic.is_output_paused;
            let wishes = [
                (input.map(AsFd::as_fd), libc::POLLOUT),
                (wants_output.then(|| self.output.as_fd()), libc::POLLIN),
                ((!traffic.are_errors_closed).then(|| self.errors.as_fd()), libc::POLLIN),
            ];
            let [input, output, errors] = system::poll(wishes, time).map(|events| events != 0);
            if input {
                self.send(traffic);
            }
            if output && let Ok(length) = self.output.read(&mut self.chunk) {
                traffic.receive_output(&self.chunk[..length]);
            }
            if errors && let Ok(length) = self.errors.read(&mut self.chunk) {
                traffic.receive_errors(&self.chunk[..length]);
            }
        }
    }
}

/// Windows cannot poll anonymous pipes, so each has a thread.
#[cfg(windows)]
mod platform {
    use std::io::{self, Read, Write};
    use std::process::Child;
    use std::sync::mpsc::{self, Receiver, SyncSender, TrySendError};
    use std::thread;
    use std::time::Duration;

    use super::{CHUNK, Traffic};

    type Arrival = (fn(&mut Traffic, &[u8]), Vec<u8>);

    pub struct Pipes {
        input: Option<SyncSender<Vec<u8>>>,
        arrivals: Receiver<Arrival>,
    }

    impl Pipes {
        pub fn new(child: &mut Child) -> io::Result<Self> {
            let (input, messages) = mpsc::sync_channel::<Vec<u8>>(2);
            let mut stdin = child.stdin.take().expect("piped");
            thread::Builder::new()
                .spawn(move || messages.iter().try_for_each(|bytes| stdin.write_all(&bytes)))?;
            let (sender, arrivals) = mpsc::sync_channel(4);
            forward(child.stdout.take().expect("piped"), Traffic::receive_output, sender.clone())?;
            forward(child.stderr.take().expect("piped"), Traffic::receive_errors, sender)?;
            Ok(Self { input: Some(input), arrivals })
        }

        pub fn send(&mut self, traffic: &mut Traffic) {
            if let Some(input) = self.input.as_ref().filter(|_| !traffic.unsent.is_empty())
                && let Err(TrySendError::Full(bytes)) =
                    input.try_send(std::mem::take(&mut traffic.unsent))
            {
                traffic.unsent = bytes;
            }
        }

        pub fn close_input(&mut self) {
            self.input = None;
        }

        pub fn exchange(&mut self, traffic: &mut Traffic, time: Duration) {
            self.send(traffic);
            if traffic.is_output_paused {
                thread::sleep(time);
            } else if let Ok((receive, bytes)) = self.arrivals.recv_timeout(time) {
                receive(traffic, &bytes);
            }
        }
    }

    fn forward(
        mut pipe: impl Read + Send + 'static,
        receive: fn(&mut Traffic, &[u8]),
        sender: SyncSender<Arrival>,
    ) -> io::Result<()> {
        let pump = move || {
            let mut chunk = vec![0; CHUNK];
            loop {
                let length = pipe.read(&mut chunk).unwrap_or(0);
                if sender.send((receive, chunk[..length].to_vec())).is_err() || length == 0 {
                    return;
                }
            }
        };
        thread::Builder::new().spawn(pump).map(drop)
    }
}
