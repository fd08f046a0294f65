//! The findings that a repository had when it adopted keygrace, recorded so that only new ones fail.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Finding, Report};
use crate::model::{Key, Kind};

/// A finding, less all that changes when lines move.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Known {
    file: String,
    object: Option<String>,
    path: String,
    kind: Kind,
    key: Key,
    /// It did not work at the target. A key that worked is reported again when it stops working.
    broken: bool,
}

/// A baseline file.
#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Baseline {
    keygrace_baseline: Format,
    findings: Vec<Known>,
}

#[derive(Debug, Serialize, Deserialize)]
enum Format {
    #[serde(rename = "1")]
    One,
}

fn known(finding: &Finding, file: String) -> Known {
    let (it, object, path) = (&finding.standing, finding.object.clone(), finding.steady_path());
    Known {
        file,
        object,
        path,
        kind: it.kind.clone(),
        key: it.key.clone(),
        broken: it.is_broken() && finding.level == crate::rules::Level::Error,
    }
}

impl Baseline {
    /// Records `findings`. `name` gives each file a name that does not depend on the working folder.
    pub fn of(findings: &[Finding], name: impl Fn(&str) -> String) -> Self {
        let mut findings: Vec<Known> = findings.iter().map(|finding| known(finding, name(&finding.file))).collect();
        findings.sort();
        Self { keygrace_baseline: Format::One, findings }
    }

    /// Takes the recorded findings out of `report`, each once. `was_read` tells the files that the scan covered.
    pub fn apply(self, report: &mut Report, name: impl Fn(&str) -> String, was_read: impl Fn(&str) -> bool) {
        let mut left = BTreeMap::<Known, usize>::new();
        self.findings.into_iter().for_each(|it| *left.entry(it).or_default() += 1);
        let mut take = |it: &Known| left.get_mut(it).filter(|count| **count > 0).map(|count| *count -= 1).is_some();
        let before = report.findings.len();
        report.findings.retain(|finding| {
            let it = known(finding, name(&finding.file));
            !(take(&it) || take(&Known { broken: true, ..it }))
        });
        report.summary.baselined = before - report.findings.len();
        let unused: usize = left.iter().filter(|(it, _)| was_read(&it.file)).map(|(_, count)| count).sum();
        if unused > 0 {
            report.notices.push(format!(
                "{unused} of the baseline's findings are gone or have changed; write it again with --write-baseline"
            ));
        }
    }
}
