//! Cuts a stream into hands, holding one at a time. The content tells the format.

use std::io::{self, BufRead};

use super::Flaw;

pub(super) const MAX_LINE_BYTES: usize = 64 << 10;
pub(super) const MAX_HAND_BYTES: usize = 256 << 10;
/// After this much without the start of a hand, the rest of the file is not searched for one.
const MAX_SKIPPED_BYTES: usize = 16 << 20;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Form {
    /// Whatever precedes the first hand: a title, an e-mail's greeting, comments.
    Preamble,
    /// A PHH hand whose fields stand at the top of the file.
    Phh,
    /// A PHH hand under a `[table]` header.
    PhhTable,
    Site,
}

/// The text of one hand.
pub(super) struct Chunk {
    pub form: Form,
    /// The line of the file that it starts at.
    pub line: usize,
    /// Its lines, each ending in a line feed.
    pub bytes: Vec<u8>,
    pub flaw: Option<Flaw>,
}

pub(super) struct Splitter<R> {
    input: R,
    /// The line last read, cut just past the limit.
    line: Vec<u8>,
    line_number: usize,
    after_carriage_return: bool,
    /// Bytes read since the present chunk began.
    passed: usize,
    in_summary: bool,
    chunk: Option<Chunk>,
}

impl<R: BufRead> Splitter<R> {
    pub fn new(input: R) -> Splitter<R> {
        let chunk = Some(Chunk { form: Form::Preamble, line: 1, bytes: Vec::new(), flaw: None });
        Splitter {
            input,
            line: Vec::new(),
            line_number: 0,
            after_carriage_return: false,
            passed: 0,
            in_summary: false,
            chunk,
        }
    }

    /// The next hand. The preamble comes too if it has a flaw.
    pub fn next(&mut self) -> io::Result<Option<Chunk>> {
        loop {
            let Some(form) = self.chunk.as_ref().map(|chunk| chunk.form) else { return Ok(None) };
            let ended = if self.read_line()? {
                if !self.line.is_ascii() {
                    self.tidy_line();
                }
                let started = self.starts_hand(form).and_then(|form| self.begin(form));
                self.keep_line();
                started
            } else {
                self.give_up_if_lost();
                self.chunk.take()
            };
            if ended
                .as_ref()
                .is_some_and(|chunk| chunk.form != Form::Preamble || chunk.flaw.is_some())
            {
                return Ok(ended);
            }
        }
    }

    fn begin(&mut self, form: Form) -> Option<Chunk> {
        (self.passed, self.in_summary) = (0, false);
        self.chunk.replace(Chunk {
            form,
            line: self.line_number,
            bytes: Vec::with_capacity(2048),
            flaw: None,
        })
    }

    fn starts_hand(&self, form: Form) -> Option<Form> {
        let line = self.line.trim_ascii();
        match form {
            Form::Phh | Form::PhhTable | Form::Preamble if let Some(name) = table_name(line) => {
                // In a file of one hand, a table that is not numbered is one of its fields.
                (form != Form::Phh || name.iter().all(u8::is_ascii_digit)).then_some(Form::PhhTable)
            }
            Form::Preamble if is_field(line) => Some(Form::Phh),
            _ if super::site::is_header(line) => Some(Form::Site),
            // A hand that lost its header must be reported, not taken for the last one's summary.
            _ if (self.in_summary || form == Form::Preamble) && line == b"*** HOLE CARDS ***" => {
                Some(Form::Site)
            }
            _ => None,
        }
    }

    fn keep_line(&mut self) {
        self.in_summary |= self.line.trim_ascii() == b"*** SUMMARY ***";
        let Some(chunk) = self.chunk.as_mut().filter(|chunk| chunk.flaw.is_none()) else { return };
        if self.line.len() > MAX_LINE_BYTES {
            let reason = format!("the line is longer than the limit of {MAX_LINE_BYTES} bytes");
            chunk.flaw = Some(Flaw::new(self.line_number, reason));
        } else if chunk.bytes.len() + self.line.len() > MAX_HAND_BYTES {
            let reason = format!("the hand is longer than the limit of {MAX_HAND_BYTES} bytes");
            chunk.flaw = Some(Flaw::new(chunk.line, reason));
        } else if chunk.form != Form::Preamble {
            chunk.bytes.extend_from_slice(&self.line);
            chunk.bytes.push(b'\n');
        }
    }

    fn give_up_if_lost(&mut self) {
        if let Some(chunk) = self.chunk.as_mut().filter(|_| self.passed > MAX_SKIPPED_BYTES) {
            let reason = format!(
                "no hand begins in the next {} MiB, so the rest of the file is not read \
                 (a line may have {MAX_LINE_BYTES} bytes, and a hand {MAX_HAND_BYTES})",
                MAX_SKIPPED_BYTES >> 20
            );
            chunk.flaw = Some(Flaw::new(chunk.line, reason));
        }
    }

    /// Files joined end to end keep their byte-order marks, and a hand copied from a web page has no-break spaces.
    fn tidy_line(&mut self) {
        if let (Ok(line), ..=MAX_LINE_BYTES) = (str::from_utf8(&self.line), self.line.len()) {
            self.line = line.trim_start_matches('\u{feff}').replace('\u{a0}', " ").into_bytes();
        }
    }

    /// Reads up to a line feed, a carriage return or both. False when there is no more to read.
    fn read_line(&mut self) -> io::Result<bool> {
        self.line.clear();
        self.line_number += 1;
        while self.passed <= MAX_SKIPPED_BYTES {
            let buffer = self.input.fill_buf()?;
            let Some(&first) = buffer.first() else { return Ok(!self.line.is_empty()) };
            if std::mem::take(&mut self.after_carriage_return) && first == b'\n' {
                self.input.consume(1);
                continue;
            }
            let end = memchr::memchr2(b'\n', b'\r', buffer);
            let part = &buffer[..end.unwrap_or(buffer.len())];
            self.line
                .extend_from_slice(&part[..part.len().min(MAX_LINE_BYTES + 1 - self.line.len())]);
            self.after_carriage_return = end.is_some_and(|end| buffer[end] == b'\r');
            let used = part.len() + usize::from(end.is_some());
            self.input.consume(used);
            self.passed += used;
            if end.is_some() {
                return Ok(true);
            }
        }
        Ok(false)
    }
}

fn is_key_letter(letter: &u8) -> bool {
    letter.is_ascii_alphanumeric() || b"_-'\"".contains(letter)
}

/// The name in a line such as `[12]`.
fn table_name(line: &[u8]) -> Option<&[u8]> {
    let inside = line.strip_prefix(b"[")?;
    let (name, rest) = inside.split_at(memchr::memchr(b']', inside)?);
    let (name, rest) = (name.trim_ascii(), rest[1..].trim_ascii());
    (!name.is_empty() && name.iter().all(is_key_letter) && (rest.is_empty() || rest[0] == b'#'))
        .then_some(name)
}

/// Whether a line is like `variant = …`.
fn is_field(line: &[u8]) -> bool {
    let key = memchr::memchr(b'=', line).map_or(&[][..], |end| line[..end].trim_ascii());
    !key.is_empty() && key.iter().all(is_key_letter)
}
