//! Version constraints as Helm's `semverCompare` reads them. They differ from Cargo's in spelling and in pre-releases.

use std::cmp::Ordering;

use semver::{Prerelease, Version};

/// A version as Helm reads it, and how many of its three numbers were given. Build metadata never counts.
fn parse(text: &str) -> Option<(Version, usize)> {
    let text = text.strip_prefix('v').unwrap_or(text).split('+').next()?;
    let (numbers, pre) = text.split_once('-').unwrap_or((text, ""));
    let given = numbers.split('.').take_while(|part| !matches!(*part, "x" | "X" | "*"));
    let given: Vec<u64> =
        given.map(|part| part.parse().ok()).collect::<Option<_>>().filter(|it: &Vec<_>| it.len() <= 3)?;
    let [major, minor, patch] = [0, 1, 2].map(|at| given.get(at).copied().unwrap_or(0));
    Some((Version { pre: Prerelease::new(pre).ok()?, ..Version::new(major, minor, patch) }, given.len()))
}

pub(super) fn version(text: &str) -> Option<Version> {
    parse(text).filter(|_| !text.contains(['x', 'X', '*']) || text.contains(['-', '+'])).map(|(version, _)| version)
}

/// Whether one comparison holds, leaving aside that `version` may be a pre-release.
fn holds(operator: &str, (bound, given): &(Version, usize), version: &Version) -> Option<bool> {
    let order = version.cmp(bound);
    // How the versions compare in their first numbers alone.
    let leading = |count: usize| [version.major, version.minor][..count].cmp(&[bound.major, bound.minor][..count]);
    let as_given = if matches!(given, 1 | 2) { leading(*given) } else { order };
    Some(match operator {
        _ if *given == 0 => return matches!(operator, "" | "=" | ">=").then_some(order.is_ge()),
        "" | "=" => order.is_ge() && as_given.is_eq(),
        "!=" => as_given.is_ne() || (*given == 2 && version.pre != bound.pre),
        ">" => as_given.is_gt(),
        "<" => order.is_lt(),
        ">=" | "=>" => order.is_ge(),
        "<=" | "=<" => as_given.is_le(),
        "~" | "~>" if bound.major > 0 => order.is_ge() && leading((*given).min(2)) == Ordering::Equal,
        "^" if bound.major > 0 => order.is_ge() && leading(1) == Ordering::Equal,
        _ => return None,
    })
}

/// Whether all comparisons of one alternative hold.
fn all_hold(text: &str, version: &Version) -> Option<bool> {
    let text = text.split_once(" - ").map_or(text.to_owned(), |(from, to)| format!(">={from} <={to}"));
    let (mut rest, mut bounds, mut holds_all) = (text.trim(), Vec::new(), true);
    while !rest.is_empty() {
        let (operator, tail) = rest.split_at(rest.find(|c| !"=!<>~^".contains(c))?);
        let (bound, tail) = tail.trim_start().split_once([' ', ',']).unwrap_or((tail.trim_start(), ""));
        let bound = parse(bound)?;
        holds_all &= holds(operator, &bound, version)?;
        bounds.push(bound.0);
        rest = tail.trim_start_matches([' ', ',']);
    }
    // A pre-release, as vendors' versions are, matches only a constraint that has one. Where only some of its
    // comparisons have one, Helm's answer depends on its own version.
    match bounds.iter().filter(|bound| !bound.pre.is_empty()).count() {
        _ if bounds.is_empty() => None,
        with_pre if version.pre.is_empty() || !holds_all || with_pre == bounds.len() => Some(holds_all),
        0 if !text.contains("!=") => Some(false),
        _ => None,
    }
}

/// Whether a version meets a constraint; `None` if either cannot be read, or Helm's versions disagree.
pub(super) fn matches(constraint: &str, text: &str) -> Option<bool> {
    let version = version(text)?;
    let alternatives: Vec<Option<bool>> = constraint.split("||").map(|it| all_hold(it, &version)).collect();
    if alternatives.contains(&Some(true)) { Some(true) } else { alternatives.into_iter().min().flatten() }
}

#[cfg(test)]
mod tests {
    use super::matches;

    #[test]
    fn constraints_are_read_as_helm_reads_them() {
        for (constraint, version, expected) in [
            (">=1.21-0", "v1.30.5-gke.1014001", Some(true)),
            (">=1.21.0", "v1.30.5-gke.1014001", Some(false)),
            ("<1.21", "v1.20.5-eks-1", Some(false)),
            (">=1.21", "v1.30.5+k3s1", Some(true)),
            (">1.30", "v1.30.5", Some(false)),
            ("<=1.30-0", "v1.30.5", Some(true)),
            (">= 1.14-0, < 1.19-0", "v1.19.0", Some(false)),
            ("1.14 - 1.19 || ^1.25.x", "v1.19.3", Some(true)),
            ("~1.29", "v1.30.0", Some(false)),
            (">=1.14-0 <1.40", "v1.30.0-gke.1", None),
            ("newest", "v1.30.0", None),
            (">=1.21", "", None),
        ] {
            assert_eq!(matches(constraint, version), expected, "{constraint} {version}");
        }
    }
}
