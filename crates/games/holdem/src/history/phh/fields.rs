//! A hand's TOML as the fields that PHH uses.
//!
//! Nearly every hand is written one plain field to a line, and a TOML parser takes longer over it
//! than all the rest of a replay. So such hands are scanned here, and any other goes to the parser.

use std::borrow::Cow;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

/// Past this many fields, looking for a repeated one is left to the parser.
const MOST_PLAIN_FIELDS: usize = 64;

#[derive(Debug, PartialEq)]
pub(super) struct Field<'a> {
    /// Where its value begins in the text.
    pub offset: usize,
    pub value: Value<'a>,
}

#[derive(Debug, PartialEq)]
pub(super) enum Value<'a> {
    Text(Cow<'a, str>),
    Whole(i128),
    Fraction(f64),
    Flag(bool),
    List(Vec<Field<'a>>),
    Other,
}

pub(super) type Named<'a> = Vec<(Cow<'a, str>, Field<'a>)>;

impl Field<'_> {
    pub fn text(&self) -> Option<&str> {
        if let Value::Text(text) = &self.value { Some(text) } else { None }
    }
}

/// The fields of `text`, which stand under a `[table]` header if `under_header`.
pub(super) fn read(text: &str, under_header: bool) -> Result<Named<'_>, toml::de::Error> {
    Scanner { text, at: 0 }.fields(under_header).map_or_else(|| parse(text, under_header), Ok)
}

fn parse(text: &str, under_header: bool) -> Result<Named<'_>, toml::de::Error> {
    let document = DeTable::parse(text)?.into_inner();
    let inner = document.values().next().and_then(|table| table.get_ref().as_table());
    let table = inner.filter(|_| under_header).unwrap_or(&document);
    Ok(table.iter().map(|(name, value)| (name.get_ref().clone(), convert(value))).collect())
}

fn convert<'a>(parsed: &Spanned<DeValue<'a>>) -> Field<'a> {
    let value = match parsed.get_ref() {
        DeValue::String(text) => Value::Text(text.clone()),
        DeValue::Integer(whole) => {
            i128::from_str_radix(whole.as_str(), whole.radix()).map_or(Value::Other, Value::Whole)
        }
        DeValue::Float(fraction) => fraction.as_str().parse().map_or(Value::Other, Value::Fraction),
        DeValue::Boolean(flag) => Value::Flag(*flag),
        DeValue::Array(items) => Value::List(items.iter().map(convert).collect()),
        _ => Value::Other,
    };
    Field { offset: parsed.span().start, value }
}

/// Reads a part of TOML, and gives none for the rest of it and for whatever is not TOML.
struct Scanner<'a> {
    text: &'a str,
    at: usize,
}

impl<'a> Scanner<'a> {
    fn fields(mut self, under_header: bool) -> Option<Named<'a>> {
        if under_header {
            self.expect(b'[')?;
            self.key()?;
            self.expect(b']')?;
            self.expect(b'\n')?;
        }
        let mut fields: Named<'a> = Vec::with_capacity(16);
        loop {
            self.take_while(|byte| byte == b'\n');
            if self.at == self.text.len() {
                return Some(fields);
            }
            let name = self.key()?;
            if fields.len() == MOST_PLAIN_FIELDS || fields.iter().any(|(met, _)| met == name) {
                return None;
            }
            self.expect(b'=')?;
            let field = if self.expect(b'[').is_some() { self.list()? } else { self.scalar()? };
            self.expect(b'\n')?;
            fields.push((name.into(), field));
        }
    }

    fn list(&mut self) -> Option<Field<'a>> {
        let (offset, mut items) = (self.at - 1, Vec::with_capacity(10));
        while self.expect(b']').is_none() {
            if !items.is_empty() {
                self.expect(b',')?;
            }
            items.push(self.scalar()?);
        }
        Some(Field { offset, value: Value::List(items) })
    }

    #[inline]
    fn scalar(&mut self) -> Option<Field<'a>> {
        self.take_while(|byte| byte == b' ');
        let offset = self.at;
        let value = match *self.text.as_bytes().get(offset)? {
            quote @ (b'\'' | b'"') => {
                self.at += 1;
                let text = self
                    .take_while(|byte| byte != quote && byte != b'\\' && !byte.is_ascii_control());
                self.expect(quote)?;
                Value::Text(text.into())
            }
            b'0'..=b'9' => self.number()?,
            _ => Value::Flag(self.key()?.parse().ok()?),
        };
        Some(Field { offset, value })
    }

    #[inline]
    fn number(&mut self) -> Option<Value<'a>> {
        let (start, whole) = (self.at, self.take_while(|byte| byte.is_ascii_digit()));
        if whole.len() > 1 && whole.starts_with('0') {
            return None;
        }
        if self.text.as_bytes().get(self.at) != Some(&b'.') {
            return whole.parse::<i64>().ok().map(|whole| Value::Whole(whole.into()));
        }
        self.at += 1;
        let decimals = self.take_while(|byte| byte.is_ascii_digit());
        self.text[start..self.at].parse().ok().filter(|_| !decimals.is_empty()).map(Value::Fraction)
    }

    fn key(&mut self) -> Option<&'a str> {
        Some(self.take_while(|byte| byte.is_ascii_alphanumeric() || byte == b'_'))
            .filter(|key| !key.is_empty())
    }

    /// Passes any spaces, and then `wanted`.
    #[inline]
    fn expect(&mut self, wanted: u8) -> Option<()> {
        self.take_while(|byte| byte == b' ');
        (self.text.as_bytes().get(self.at) == Some(&wanted)).then(|| self.at += 1)
    }

    /// `passes` must say the same of every byte that is not ASCII.
    #[inline]
    fn take_while(&mut self, passes: impl Fn(u8) -> bool) -> &'a str {
        let start = self.at;
        while self.text.as_bytes().get(self.at).is_some_and(|&byte| passes(byte)) {
            self.at += 1;
        }
        &self.text[start..self.at]
    }
}

#[cfg(test)]
mod tests {
    use manilha_core::Rng;

    use super::*;

    const HAND: &str = "variant = 'NT'\nante_trimming_status = true\nantes = [0, 10.25]\n\
        min_bet = 100\nactions = ['p1 f', \"p2 cc # é\", '']\nhand = 7\nband = []\n\n";

    #[test]
    fn whatever_the_scanner_reads_the_parser_reads_alike() {
        let letters: Vec<char> = "'\"\\[]=,.#_- \n\t\r\u{7f}09behé".chars().collect();
        let (mut rng, mut scanned) = (Rng::new(1), 0);
        for trial in 0..20_000 {
            let under_header = trial % 2 == 1;
            let header = if under_header { "[12]\n" } else { "" };
            let mut text: Vec<char> = header.chars().chain(HAND.chars()).collect();
            for _ in 0..trial % 3 {
                let place = rng.below(text.len());
                let added = rng.chance(0.7).then(|| rng.pick(&letters));
                text.splice(place..place + rng.below(2), added);
            }
            let text = String::from_iter(text);
            if let Some(fields) = (Scanner { text: &text, at: 0 }).fields(under_header) {
                assert_eq!(Ok(fields), parse(&text, under_header), "{text}");
                scanned += 1;
            }
        }
        assert!((9_000..15_000).contains(&scanned), "{scanned}");
    }
}
