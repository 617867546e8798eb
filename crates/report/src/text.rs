//! Users' text, made safe to show.

use std::borrow::Cow;

pub(crate) use textwrap::core::display_width;

/// `text` on one line, with nothing that could steer a terminal or reorder the text around it.
///
/// Line breaks and tabs become spaces, and other such characters become `�`.
pub fn printable(text: &str) -> Cow<'_, str> {
    if !text.contains(steers) {
        return Cow::Borrowed(text);
    }
    text.chars()
        .map(|character| match (steers(character), character.is_whitespace()) {
            (false, _) => character,
            (true, true) => ' ',
            (true, false) => char::REPLACEMENT_CHARACTER,
        })
        .collect()
}

fn steers(character: char) -> bool {
    character.is_control()
        || matches!(
            character,
            '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}'
        )
}

/// As [`printable`], but keeping the lines apart.
pub(crate) fn printable_lines(text: &str) -> String {
    text.lines().map(printable).collect::<Vec<_>>().join("\n")
}

/// The columns that the widest of `texts` takes.
pub(crate) fn widest(texts: impl IntoIterator<Item = impl AsRef<str>>) -> usize {
    texts.into_iter().map(|text| display_width(text.as_ref())).max().unwrap_or(0)
}

/// The `parts` that are not empty, with `separator` between them.
pub(crate) fn joined(parts: impl IntoIterator<Item = impl AsRef<str>>, separator: &str) -> String {
    let parts: Vec<_> = parts.into_iter().collect();
    let present: Vec<&str> =
        parts.iter().map(AsRef::as_ref).filter(|part| !part.is_empty()).collect();
    present.join(separator)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn escapes_and_overrides_are_defused() {
        assert_eq!(printable("a\u{1b}[2J\u{9b}b\u{202e}c\u{2066}"), "a�[2J�b�c�");
        assert_eq!(printable("one\ntwo\tthree\u{2028}"), "one two three ");
        assert_eq!(printable_lines("one\r\ntwo\u{7}"), "one\ntwo�");
    }

    #[test]
    fn ordinary_names_are_left_alone() {
        assert!(matches!(printable("João 李 👩‍💻"), Cow::Borrowed("João 李 👩‍💻")));
    }
}
