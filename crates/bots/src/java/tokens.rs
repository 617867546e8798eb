//! Cuts Java source into words and signs, passing over comments and literals.

use std::ops::Range;

#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub text: &'a str,
    pub start: usize,
}

impl Token<'_> {
    pub fn span(self) -> Range<usize> {
        self.start..self.start + self.text.len()
    }

    pub fn is_word(self) -> bool {
        self.text.starts_with(is_in_word)
    }
}

fn is_in_word(letter: char) -> bool {
    letter.is_alphanumeric() || matches!(letter, '_' | '$' | '\u{300}'..='\u{36f}')
}

pub fn tokens(source: &str) -> Vec<Token<'_>> {
    let (mut tokens, mut start) = (Vec::new(), 0);
    while let Some(first) = source[start..].chars().next() {
        let rest = &source[start..];
        let (length, is_token) = if rest.starts_with("//") {
            (rest.find(['\n', '\r']).unwrap_or(rest.len()), false)
        } else if let Some(comment) = rest.strip_prefix("/*") {
            (comment.find("*/").map_or(rest.len(), |end| end + 4), false)
        } else if let Some(quote) =
            ["\"\"\"", "\"", "'"].into_iter().find(|quote| rest.starts_with(quote))
        {
            (literal_length(rest, quote), false)
        } else if is_in_word(first) {
            (rest.find(|letter| !is_in_word(letter)).unwrap_or(rest.len()), true)
        } else {
            (first.len_utf8(), !first.is_whitespace())
        };
        if is_token {
            tokens.push(Token { text: &rest[..length], start });
        }
        start += length;
    }
    tokens
}

/// One that is not closed ends with its line, and the compiler will say so.
fn literal_length(rest: &str, quote: &str) -> usize {
    let mut letters = rest.char_indices().skip(quote.len());
    while let Some((place, letter)) = letters.next() {
        if letter == '\\' {
            letters.next();
        } else if rest[place..].starts_with(quote) {
            return place + quote.len();
        } else if letter == '\n' && quote.len() == 1 {
            return place;
        }
    }
    rest.len()
}
