//! A change of one file as a patch that `git apply` takes.

use std::time::{Duration, Instant};

use similar::udiff::UnifiedHunkHeader;
use similar::{Algorithm, DiffOp, DiffTag, capture_diff_slices_deadline, group_diff_ops};

use crate::scan::secret_spans;

/// After this, the diff is still right but may be longer than it need be.
const EFFORT: Duration = Duration::from_secs(2);

/// A name as git writes it in a patch.
fn quoted(name: &str) -> String {
    if !name.contains(|c: char| c.is_control() || matches!(c, '"' | '\\' | ' ')) {
        return name.to_owned();
    }
    let escape = |b: u8| {
        if b == b' ' || (b.is_ascii_graphic() && !b"\"\\".contains(&b)) {
            char::from(b).to_string()
        } else {
            format!("\\{b:03o}")
        }
    };
    format!("\"{}\"", name.bytes().map(escape).collect::<String>())
}

/// The patch from `old` to `new`. It has less context where more would show a Secret's values, and is `None` where
/// even the least that git needs would.
pub fn patch(name: &str, old: &str, new: &str) -> Option<String> {
    let [before, after] = [old, new].map(|text| text.split_inclusive('\n').collect::<Vec<_>>());
    let steps = capture_diff_slices_deadline(Algorithm::Patience, &before, &after, Some(Instant::now() + EFFORT));
    let mut is_secret = vec![false; before.len()];
    let ends: Vec<usize> = before
        .iter()
        .scan(0, |end, line| {
            *end += line.len();
            Some(*end)
        })
        .collect();
    let line_of = |offset: usize| ends.partition_point(|end| *end <= offset).min(before.len().saturating_sub(1));
    for span in secret_spans(name, old).into_iter().filter(|span| !span.is_empty()) {
        is_secret[line_of(span.start)..=line_of(span.end - 1)].fill(true);
    }
    let is_safe =
        |hunks: &Vec<Vec<DiffOp>>| hunks.iter().flatten().all(|step| !is_secret[step.old_range()].contains(&true));
    let hunks = [3, 1].into_iter().map(|context| group_diff_ops(steps.clone(), context)).find(is_safe)?;

    let mut patch = format!("--- {}\n+++ {}\n", quoted(&format!("a/{name}")), quoted(&format!("b/{name}")));
    for hunk in &hunks {
        patch.push_str(&format!("{}\n", UnifiedHunkHeader::new(hunk)));
        for (tag, old, new) in hunk.iter().map(DiffOp::as_tag_tuple) {
            let sides = if tag == DiffTag::Equal {
                [(" ", &before[old]), ("", &[])]
            } else {
                [("-", &before[old]), ("+", &after[new])]
            };
            for (sign, line) in sides.into_iter().flat_map(|(sign, lines)| lines.iter().map(move |line| (sign, *line)))
            {
                patch.extend([sign, line, if line.ends_with('\n') { "" } else { "\n\\ No newline at end of file\n" }]);
            }
        }
    }
    Some(patch)
}
