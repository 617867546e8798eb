//! What marking a class reads.

use manilha_core::Locale;
use manilha_grading::marks::{Marks, Results, Scale, Worksheet};

use crate::{Target, seeds, text};

pub const WORKSHEET: Target = Target {
    name: "worksheet",
    read: |input| {
        let (mut worksheet, results) = (Worksheet::parse(text(input)?).ok()?, Results::default());
        let scale = Scale::new(&[], &results, Locale::English).unwrap();
        Marks::new(&results, scale, None, Some(&worksheet), &[]).unwrap().fill(&mut worksheet);
        worksheet.bytes().ok().map(drop)
    },
    seeds: || {
        seeds(&[
            "Identifier,Full name,Grade,Maximum grade,Feedback comments\nParticipant 7,Aluna Um,,10.00,\n",
        ])
    },
};

pub const SOURCE: Target = Target {
    name: "similar-source",
    read: |input| {
        let (path, code) = text(input)?.split_once('\n')?;
        manilha_grading::similar::fuzz(path, code).then_some(())
    },
    seeds: || {
        seeds(&[
            "a.py\nx = f('a', 1) + g[2] # c\n\"\"\"d\"\"\"",
            "A.java\nint x = f(\"a\", 'b') /* c */ + g[2];",
        ])
    },
};

pub const PSEUDONYMS: Target = Target {
    name: "pseudonyms",
    read: |input| manilha_lab::Pseudonyms::parse(text(input)?).ok().map(drop),
    seeds: || seeds(&["pseudonym,player\ntatu-12,Aluna Um\n"]),
};

/// The points of `--scale`, a line each, with numbers as either language writes them.
pub const SCALE: Target = Target {
    name: "scale",
    read: |input| {
        let pairs: Vec<String> = text(input)?.lines().map(str::to_owned).collect();
        let read = |(locale, even_share)| {
            let scale =
                Scale::new(&pairs, &Results { even_share, ..Results::default() }, locale).ok()?;
            let marks = [-50.0, 0.3, 0.9, 50.0].map(|score| scale.mark(score));
            assert!(marks.is_sorted() && marks[0] >= 0.0 && marks[3] <= 10.0, "{marks:?}");
            Some(())
        };
        [(Locale::English, Some(0.5)), (Locale::Portuguese, None)]
            .map(read)
            .into_iter()
            .flatten()
            .next()
    },
    seeds: || seeds(&["20%=4.5\n0.6=10", "-1.000,5=0\n100=9,5"]),
};
