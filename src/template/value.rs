//! What a template's expression may be, over every setting of the chart's values.

use std::cell::Cell;
use std::rc::Rc;

use gotmpl::parse::SmolStr;

/// A value with more cases than this is unknown.
const MAX_CASES: usize = 16;
/// A longer text is only known not to be empty.
pub(super) const MAX_TEXT_BYTES: usize = 256;

/// Whether something can happen on the target cluster.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reach {
    #[default]
    Never,
    /// That depends on this helper, which was not found.
    Depends(Rc<str>),
    /// Some setting of the values makes it happen.
    Possible,
}

/// One thing that a value may be.
#[derive(Clone, PartialEq)]
pub(super) enum Case {
    Nil,
    Bool(bool),
    Int(i64),
    /// A string. If it is a literal of the file being scanned, this has its offset, to tell whether it is ever output.
    Text(Rc<str>, Option<usize>),
    /// What the function `semver` returns.
    Version(Rc<semver::Version>),
    Dict(Rc<Dict>),
    Capabilities,
    ApiVersions,
    /// Something below `.Values`, by its last name. A user can set it to anything.
    Setting(SmolStr),
    /// A value that only overrides what the cluster reports, and so is left empty. With fields, it is no such value.
    Override,
    /// Anything but an empty value.
    NonEmpty,
    Unknown,
}

pub(super) struct Dict {
    pub pairs: Vec<(Value, Value)>,
    /// Dicts are numbered as they are made.
    pub number: usize,
    /// It was passed to a function that may have changed it.
    pub has_escaped: Cell<bool>,
}

/// Dicts can nest without bound, so they are equal only if they are the same one.
impl PartialEq for Dict {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl Case {
    pub fn text(text: &str) -> Self {
        if text.len() > MAX_TEXT_BYTES { Self::NonEmpty } else { Self::Text(text.into(), None) }
    }

    /// Whether an `if` takes it as true; `None` if that is not known.
    pub fn is_true(&self) -> Option<bool> {
        Some(match self {
            Self::Nil | Self::Override => false,
            Self::Bool(it) => *it,
            Self::Int(it) => *it != 0,
            Self::Text(it, _) => !it.is_empty(),
            Self::Dict(it) if !it.has_escaped.get() => !it.pairs.is_empty(),
            Self::Version(_) | Self::Capabilities | Self::ApiVersions | Self::NonEmpty => true,
            Self::Dict(_) | Self::Setting(_) | Self::Unknown => return None,
        })
    }

    /// It as an action prints it.
    pub fn printed(&self) -> Self {
        match self {
            Self::Bool(it) => Self::text(&it.to_string()),
            Self::Int(it) => Self::text(&it.to_string()),
            Self::Text(it, _) => Self::text(it),
            Self::NonEmpty => Self::NonEmpty,
            _ => Self::Unknown,
        }
    }
}

/// All that an expression may be, each case with whether it can happen.
#[derive(Clone, Default, PartialEq)]
pub(super) struct Value(pub Vec<(Case, Reach)>);

impl From<Case> for Value {
    fn from(case: Case) -> Self {
        Self(vec![(case, Reach::Possible)])
    }
}

impl FromIterator<(Case, Reach)> for Value {
    fn from_iter<I: IntoIterator<Item = (Case, Reach)>>(cases: I) -> Self {
        let mut all: Vec<(Case, Reach)> = Vec::new();
        for (case, reach) in cases.into_iter().filter(|(_, reach)| *reach != Reach::Never) {
            // A literal or a dict is never merged into the unknown, which would lose track of what is output.
            let is_tracked = matches!(case, Case::Text(_, Some(_)) | Case::Dict(_));
            let case = if all.len() < MAX_CASES || is_tracked || all.iter().any(|it| it.0 == case) {
                case
            } else {
                Case::Unknown
            };
            match all.iter_mut().find(|it| it.0 == case) {
                Some(it) => it.1 = reach.max(it.1.clone()),
                None => all.push((case, reach)),
            }
        }
        Self(all)
    }
}

impl Value {
    /// Whether it can be true, or false.
    pub fn reach(&self, wanted: bool) -> Reach {
        let fitting = self.0.iter().filter(|(case, _)| case.is_true() != Some(!wanted));
        fitting.map(|(_, reach)| reach.clone()).max().unwrap_or_default()
    }

    /// What it may be, given that it is true, or false.
    pub fn when(&self, wanted: bool) -> Self {
        let narrow = |(case, reach): &(Case, Reach)| match (case, case.is_true()) {
            (_, Some(is)) if is != wanted => None,
            // Which empty value it is stays unknown, and `Nil` compares with nothing.
            (_, None) if !wanted => Some((Case::Nil, reach.clone())),
            (Case::Setting(_) | Case::Unknown, _) => Some((Case::NonEmpty, reach.clone())),
            _ => Some((case.clone(), reach.clone())),
        };
        self.0.iter().filter_map(narrow).collect()
    }

    /// The same for true, but a setting stays one, so that its fields are known to be settings too.
    pub fn truthy(self) -> Self {
        self.0.into_iter().filter(|(case, _)| case.is_true() != Some(false)).collect()
    }

    /// It, where it comes about only if something of this reach happens.
    pub fn within(self, limit: &Reach) -> Self {
        match limit {
            Reach::Possible => self,
            _ => self.0.into_iter().map(|(case, reach)| (case, reach.min(limit.clone()))).collect(),
        }
    }

    pub fn or(self, other: Self) -> Self {
        self.0.into_iter().chain(other.0).collect()
    }

    pub fn flat_map(&self, mut change: impl FnMut(&Case) -> Self) -> Self {
        self.0.iter().flat_map(|(case, reach)| change(case).within(reach).0).collect()
    }

    /// The result of a function for each combination of its arguments' cases. `None` is an unknown result.
    pub fn apply(arguments: &[Self], function: &dyn Fn(&[&Case]) -> Option<Case>) -> Self {
        let combinations = arguments.iter().fold(1_usize, |count, it| count.saturating_mul(it.0.len()));
        if combinations > MAX_CASES * MAX_CASES {
            return Case::Unknown.into();
        }
        let result = |mut number: usize| {
            let chosen = arguments.iter().map(|Self(cases)| {
                let at = number % cases.len();
                number /= cases.len();
                &cases[at]
            });
            let (cases, reaches): (Vec<&Case>, Vec<&Reach>) = chosen.map(|(case, reach)| (case, reach)).unzip();
            (function(&cases).unwrap_or(Case::Unknown), reaches.into_iter().min().cloned().unwrap_or(Reach::Possible))
        };
        (0..combinations).map(result).collect()
    }

    /// The text of this, followed by that of `next`. Both must be printed.
    pub fn followed_by(self, next: Self) -> Self {
        Self::apply(&[self, next], &|parts| match parts {
            [Case::Text(first, _), Case::Text(second, _)] => Some(Case::text(&[&**first, second].concat())),
            _ => parts.iter().any(|part| part.is_true() == Some(true)).then_some(Case::NonEmpty),
        })
    }
}
