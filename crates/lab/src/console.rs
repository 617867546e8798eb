//! The terminal: results on standard output, and everything else on standard error.

use std::io::{self, BufRead, ErrorKind, Read, Write};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use indicatif::{MultiProgress, ProgressBar, ProgressFinish, ProgressStyle};
use manilha_arena::{Progress, Reporter};
use manilha_core::{Error, Locale, Result, Text, t};
use manilha_report::printable;
use manilha_store::files;

const MAX_LINE: u64 = 4096;
const STREAM_BYTES: usize = 8192;

pub struct Console {
    pub locale: Locale,
    bars: MultiProgress,
    /// Takes the place of standard output.
    kept: Option<Mutex<Vec<u8>>>,
}

/// In the language of `LC_ALL`, `LC_MESSAGES` or `LANG`, or without those the system's; or else in English.
impl Default for Console {
    fn default() -> Self {
        let set = |name| std::env::var(name).ok().filter(|tag| !tag.is_empty());
        let tag = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(set);
        let tag = tag.or_else(sys_locale::get_locale);
        Self::new(tag.as_deref().and_then(Locale::from_tag).unwrap_or_default())
    }
}

/// Text that may hold users' words, made safe for a terminal line by line.
pub fn safe(text: &str) -> String {
    text.split('\n').map(printable).collect::<Vec<_>>().join("\n")
}

impl Console {
    pub fn new(locale: Locale) -> Self {
        Self { locale, bars: MultiProgress::default(), kept: None }
    }

    /// Runs `work` with a console whose results are returned, and not printed.
    pub fn capture(locale: Locale, work: impl FnOnce(&Self) -> Result<()>) -> Result<Vec<u8>> {
        let console = Self { kept: Some(Mutex::default()), ..Self::new(locale) };
        work(&console)?;
        Ok(console.kept.and_then(|kept| kept.into_inner().ok()).unwrap_or_default())
    }

    /// The text in the user's language, safe for a terminal.
    pub fn say(&self, text: impl Into<Text>) -> String {
        safe(&self.locale.say(&text.into()))
    }

    /// A line on standard error.
    pub fn note(&self, message: impl Into<Text>) {
        // With standard error closed there is nobody left to tell.
        let _ = self.bars.suspend(|| writeln!(io::stderr(), "{}", self.say(message)));
    }

    pub fn warn(&self, message: impl Into<Text>) {
        self.note(t!("warning", message = message.into()));
    }

    pub fn error(&self, error: &Error) {
        self.note(t!("error", error));
    }

    pub fn print(&self, text: impl Into<Text>) -> Result<()> {
        let text = self.locale.say(&text.into());
        self.write(|out| writeln!(out, "{text}"))
    }

    /// Prints one line of JSON, which is never held whole.
    pub fn print_json(&self, value: &impl serde::Serialize) -> Result<()> {
        self.write(|out| {
            serde_json::to_writer(&mut *out, value).map_err(Into::into).and_then(|()| writeln!(out))
        })
    }

    /// Prints a long result as it is made, in large writes.
    pub fn stream(&self, work: impl FnOnce(&mut Stream<'_>) -> Result<()>) -> Result<()> {
        let mut stream = Stream { console: self, pending: Vec::new() };
        let done = work(&mut stream);
        done.and(stream.flush())
    }

    fn write(&self, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
        if let Some(kept) = &self.kept {
            let written = write(&mut *kept.lock().unwrap_or_else(PoisonError::into_inner));
            return written.map_err(|error| Error::failed(t!("cannot-print", error)));
        }
        let mut out = io::BufWriter::new(io::stdout());
        self.bars.suspend(|| write(&mut out).and_then(|()| out.flush())).map_err(
            |error| match error.kind() {
                ErrorKind::BrokenPipe => Error::OutputClosed,
                _ => Error::failed(t!("cannot-print", error)),
            },
        )
    }

    /// A line that the user types, trimmed; nothing once the input has ended.
    pub fn read_line(&self) -> Result<Option<String>> {
        let mut line = Vec::new();
        let read = io::stdin().lock().take(MAX_LINE).read_until(b'\n', &mut line);
        read.map_err(|error| Error::failed(t!("cannot-read-keyboard", error)))?;
        Ok((!line.is_empty()).then(|| files::decode(&line).trim().to_owned()))
    }

    pub fn bar(&self, label: impl Into<Text>, total: u64) -> Box<dyn Progress> {
        // The bar sets thousands apart only as English does.
        let done =
            if self.locale == Locale::English { "{human_pos}/{human_len}" } else { "{pos}/{len}" };
        let progress = self.say(t!("progress", done, time = "{eta}"));
        let template = format!("{{prefix}} [{{bar:24}}] {progress}  {{wide_msg}}");
        let style = ProgressStyle::with_template(&template)
            .expect("the template is valid")
            .progress_chars("=> ");
        let bar = ProgressBar::new(total).with_style(style).with_prefix(self.say(label));
        let bar = self.bars.add(bar.with_finish(ProgressFinish::AndClear));
        if !bar.is_hidden() {
            bar.enable_steady_tick(Duration::from_millis(250));
        }
        Box::new(Bar(bar, self.locale))
    }
}

/// Standard output, for [`Console::stream`].
pub struct Stream<'a> {
    console: &'a Console,
    pending: Vec<u8>,
}

impl Stream<'_> {
    pub fn write(&mut self, text: &str) -> Result<()> {
        self.pending.extend_from_slice(text.as_bytes());
        if self.pending.len() < STREAM_BYTES { Ok(()) } else { self.flush() }
    }

    pub fn line(&mut self, text: &str) -> Result<()> {
        self.write(text).and_then(|()| self.write("\n"))
    }

    fn flush(&mut self) -> Result<()> {
        let written = self.console.write(|out| out.write_all(&self.pending));
        self.pending.clear();
        written
    }
}

impl Reporter for Console {
    fn note(&self, message: Text) {
        self.note(message);
    }

    fn warn(&self, message: Text) {
        self.warn(message);
    }

    fn progress(&self, total_matches: u64) -> Box<dyn Progress> {
        self.bar(t!("matches"), total_matches)
    }
}

struct Bar(ProgressBar, Locale);

impl Progress for Bar {
    fn advance(&self, steps: u64) {
        self.0.inc(steps);
    }

    fn say(&self, message: Text) {
        self.0.set_message(safe(&self.1.say(&message)));
    }
}
