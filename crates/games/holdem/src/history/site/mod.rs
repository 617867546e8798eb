//! The text that poker sites save: PokerStars, Full Tilt, and the Open Meerkat Testbed's subset of
//! Full Tilt.

mod header;
mod line;
mod read;
mod seating;
mod write;

pub(super) use header::is_header;
pub(super) use read::read;
pub use write::write_pokerstars;

const CURRENCIES: [char; 5] = ['$', '€', '£', '¥', '₹'];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Dialect {
    PokerStars,
    FullTilt,
}

/// The amount that `text` starts with, such as `$1,151.70` in `$1,151.70, and is all in`.
fn leading_amount(text: &str) -> Option<f64> {
    let word = text.trim_start_matches([' ', '(']).split([' ', ')']).next()?;
    let digits = word.trim_end_matches([',', '.']).trim_matches(CURRENCIES);
    if !digits.bytes().all(|letter| matches!(letter, b'0'..=b'9' | b'.' | b',')) {
        return None;
    }
    let amount: Option<f64> = match digits.split_once(',') {
        None => digits.parse().ok(),
        Some((_, thousands)) => {
            let grouped = thousands.split('.').next()?.split(',').all(|group| group.len() == 3);
            digits.replace(',', "").parse().ok().filter(|_| grouped)
        }
    };
    amount.filter(|amount| amount.is_finite())
}

#[cfg(test)]
mod tests {
    use super::leading_amount;

    #[test]
    fn amounts_lose_their_currency_and_separators() {
        assert_eq!(leading_amount("$1,151.70, and is all in"), Some(1151.7));
        assert_eq!(leading_amount("(€0.05) returned"), Some(0.05));
        for refused in ["0,50", "-3", "1e9", "inf", "$", "1.2.3"] {
            assert_eq!(leading_amount(refused), None, "{refused}");
        }
    }
}
