//! Helm and Jinja templates, read without rendering them.
//!
//! Each action is masked with filler of the same length, so that the rest parses as YAML with its offsets intact.

mod comment;
mod lexer;

pub use comment::Comments;

use std::borrow::Cow;
use std::ops::Range;

use memchr::memmem;

use crate::model::is_name_byte;

/// How many enclosing branches, and how many places in other branches, are looked at for one key.
const MAX_AROUND: usize = 16;
/// How far into the other branches of an `if` a successor is sought, in bytes.
const MAX_APART: usize = 128 << 10;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ActionKind {
    Comment,
    /// `if`, `else` and the like, with their conditions.
    Control,
    Output,
}

pub struct Action {
    pub span: Range<usize>,
    pub kind: ActionKind,
    /// The innermost branch that is open after it.
    branch: Option<usize>,
}

/// What one `if`, `else`, `range` or `define` encloses, from the start of its own action.
struct Branch {
    span: Range<usize>,
    parent: Option<usize>,
    /// The first branch of its `if`.
    first: usize,
    /// On the first branch: where the last branch of the `if` ends.
    last_end: usize,
    /// On the first branch: whether any condition of the `if` tests versions or capabilities.
    tests_version: bool,
    /// The innermost branch, this or one around it, whose `if` does.
    guard: Option<usize>,
    /// The action of the `define` that it is in.
    definition: Option<Range<usize>>,
}

/// A file with its actions found. One that is no template has none.
#[derive(Default)]
pub struct Template<'t> {
    pub source: &'t str,
    pub masked: Cow<'t, str>,
    actions: Vec<Action>,
    branches: Vec<Branch>,
}

/// Whether a condition is about the platform's version, and not, say, an image's.
fn tests_version(action: &str) -> bool {
    let action = action.to_ascii_lowercase();
    let names_platform =
        |word: &str| word.contains("version") && ["kube", "k8s", "apiversion"].iter().any(|it| word.contains(it));
    [".capabilities", "semver", "is version", "version_compare"].iter().any(|it| action.contains(it))
        || action.split_whitespace().any(names_platform)
}

/// Where `name` stands in `text` as a whole name.
pub fn occurrences<'a>(text: &'a str, name: &'a str) -> impl Iterator<Item = usize> + 'a {
    let is_name = |at: usize| text.as_bytes().get(at).is_some_and(|b| is_name_byte(*b));
    memmem::find_iter(text.as_bytes(), name).filter(move |at| !is_name(at.wrapping_sub(1)) && !is_name(at + name.len()))
}

impl<'t> Template<'t> {
    /// The text as it is, with no regard for actions.
    pub fn plain(source: &'t str) -> Self {
        Self { source, masked: source.into(), ..Self::default() }
    }

    pub fn new(source: &'t str) -> Self {
        let mut it = Self::plain(source);
        let mut open = None;
        for (span, is_comment) in lexer::actions(source) {
            open = it.add(span, is_comment, open);
        }
        for index in 0..it.branches.len() {
            let Branch { parent, first, .. } = it.branches[index];
            let around = parent.and_then(|parent| it.branches[parent].guard);
            it.branches[index].guard = it.branches[first].tests_version.then_some(index).or(around);
        }
        if !it.actions.is_empty() {
            it.masked = it.mask().into();
        }
        it
    }

    /// Records an action, and returns the branch that is open after it.
    fn add(&mut self, span: Range<usize>, is_comment: bool, mut open: Option<usize>) -> Option<usize> {
        let action = &self.source[span.clone()];
        let body = action[2..].trim_start_matches(['-', '+']).trim_start();
        let word = body.split(|c: char| !c.is_ascii_alphabetic()).next().filter(|_| !is_comment).unwrap_or_default();
        let is_jinja = action.starts_with("{%");
        let opens = matches!(word, "if" | "range" | "with" | "define" | "block")
            || (is_jinja && matches!(word, "for" | "macro"));
        let goes_on = matches!(word, "else" | "elif");
        let closes = matches!(word, "end" | "endif" | "endfor" | "endwith" | "endblock" | "endmacro");
        let mut first = self.branches.len();
        if let Some(closed) = open.filter(|_| goes_on || closes).map(|index| &mut self.branches[index]) {
            (closed.span.end, open) = (span.start, closed.parent);
            first = closed.first;
            self.branches[first].last_end = span.start;
        }
        if opens || goes_on {
            let around = open.and_then(|index| self.branches[index].definition.clone());
            let definition = matches!(word, "define" | "macro").then(|| span.clone()).or(around);
            let span = span.start..self.source.len();
            self.branches.push(Branch {
                span,
                parent: open,
                first,
                last_end: self.source.len(),
                tests_version: false,
                guard: None,
                definition,
            });
            self.branches[first].last_end = self.source.len();
            self.branches[first].tests_version |= matches!(word, "if" | "else" | "elif") && tests_version(action);
            open = Some(self.branches.len() - 1);
        }
        let assigns = body.starts_with('$') && matches!(body.split_whitespace().nth(1), Some(":=" | "="));
        let is_control = opens || goes_on || closes || is_jinja || assigns;
        let kind = if is_comment {
            ActionKind::Comment
        } else if is_control {
            ActionKind::Control
        } else {
            ActionKind::Output
        };
        self.actions.push(Action { span, kind, branch: open });
        open
    }

    /// An action that yields part of a scalar becomes letters, and any other becomes spaces.
    fn mask(&self) -> String {
        let mut masked = self.source.as_bytes().to_vec();
        let is_break = |b: &u8| matches!(b, b'\n' | b'\r');
        for action in &self.actions {
            masked[action.span.clone()].iter_mut().filter(|b| !is_break(b)).for_each(|b| *b = b' ');
        }
        let (mut line_end, mut has_text) = (0, false);
        for action in self.actions.iter().filter(|action| action.kind == ActionKind::Output) {
            if action.span.start >= line_end {
                let line_start = masked[..action.span.start].iter().rposition(is_break).map_or(0, |at| at + 1);
                line_end = masked[line_start..].iter().position(is_break).map_or(masked.len(), |at| line_start + at);
                has_text =
                    masked[line_start..line_end].iter().find(|b| !b.is_ascii_whitespace()).is_some_and(|b| *b != b'#');
            }
            // `nindent` starts a new line, so what it yields is not this line's value.
            if has_text && !self.source[action.span.clone()].contains("nindent") {
                masked[action.span.start..action.span.end.min(line_end)].fill(b'x');
            }
        }
        String::from_utf8(masked).expect("whole characters were replaced by ASCII")
    }

    fn last_action_from(&self, offset: usize) -> Option<&Action> {
        self.actions[..self.actions.partition_point(|action| action.span.start <= offset)].last()
    }

    /// The action that a byte is in.
    pub fn action_at(&self, offset: usize) -> Option<&Action> {
        self.last_action_from(offset).filter(|action| offset < action.span.end)
    }

    /// The actions that start within `span`.
    pub fn actions_in(&self, span: Range<usize>) -> &[Action] {
        let rest = &self.actions[self.actions.partition_point(|action| action.span.start < span.start)..];
        &rest[..rest.partition_point(|action| action.span.start < span.end)]
    }

    fn branch_at(&self, offset: usize) -> Option<&Branch> {
        Some(&self.branches[self.last_action_from(offset)?.branch?])
    }

    fn guard_at(&self, offset: usize) -> Option<&Branch> {
        Some(&self.branches[self.branch_at(offset)?.guard?])
    }

    /// The branches that a byte is in, the innermost first: where each ends, and where its whole `if` does.
    pub fn ends_around(&self, offset: usize) -> impl Iterator<Item = (usize, usize)> {
        let around = std::iter::successors(self.branch_at(offset), |branch| Some(&self.branches[branch.parent?]));
        around.take(MAX_AROUND).map(|branch| (branch.span.end, self.branches[branch.first].last_end))
    }

    /// Whether what is at `other` is rendered whenever what is at `offset` is.
    pub fn renders_with(&self, other: usize, offset: usize) -> bool {
        self.branch_at(other).is_none_or(|branch| branch.span.contains(&offset))
    }

    /// The `define` action that a byte is under.
    pub fn definition_at(&self, offset: usize) -> Option<&'t str> {
        let action = &self.source[self.branch_at(offset)?.definition.clone()?];
        Some(&action[..action.floor_char_boundary(256)])
    }

    /// Whether a byte is rendered only for some versions or capabilities.
    pub fn depends_on_version(&self, offset: usize) -> bool {
        self.guard_at(offset).is_some()
    }

    /// Whether a test of versions chooses between what is at `offset` and a place with `name` that `fits`.
    pub fn offers_instead(&self, offset: usize, name: &str, fits: impl Fn(usize) -> bool) -> bool {
        let short = self.action_at(offset).map(|action| &self.source[action.span.clone()]).filter(|it| it.len() < 1024);
        if short.is_some_and(|action| tests_version(action) && occurrences(action, name).next().is_some()) {
            return true;
        }
        let outer = |branch: &&Branch| Some(&self.branches[self.branches[branch.parent?].guard?]);
        let others = std::iter::successors(self.guard_at(offset), outer).take(MAX_AROUND).flat_map(|own| {
            let first = &self.branches[own.first];
            let start = self.source.ceil_char_boundary(own.span.start.saturating_sub(MAX_APART).max(first.span.start));
            [
                start..own.span.start,
                own.span.end..self.source.floor_char_boundary(first.last_end.min(own.span.end + MAX_APART)),
            ]
        });
        // A name in a condition or a comment is not on offer.
        let is_rendered = |at: &usize| {
            let indented = self.source[..*at].trim_end_matches([' ', '"', '\'']);
            !indented.ends_with('#') && self.action_at(*at).is_none_or(|action| !self.is_condition(action))
        };
        let places =
            others.flat_map(|span| occurrences(&self.source[span.clone()], name).map(move |at| span.start + at));
        places.take(MAX_AROUND).filter(is_rendered).any(fits)
    }

    /// The column at which an action's output starts.
    pub fn column_of(&self, action: &Action) -> usize {
        let width = self.source[action.span.clone()].split_once("indent ");
        let before = &self.source[..action.span.start];
        width
            .and_then(|(_, rest)| rest.split([' ', '}', '-']).next()?.parse().ok())
            .unwrap_or(before.len() - before.trim_end_matches(' ').len())
    }

    /// Whether an action yields part of a scalar.
    pub fn is_value(&self, action: &Action) -> bool {
        self.masked[action.span.start..].starts_with('x')
    }

    /// The offset of the first content at or after `offset` that is not an action.
    pub fn content_from(&self, offset: usize) -> usize {
        self.masked.len() - self.masked[offset..].trim_start().len()
    }

    /// Whether an action renders nothing of its own text: it opens a branch, or is a comment.
    pub fn is_condition(&self, action: &Action) -> bool {
        action.kind == ActionKind::Comment
            || action.branch.is_some_and(|index| self.branches[index].span.start == action.span.start)
    }
}
