//! Helm and Jinja templates, read without rendering them.
//!
//! Each action is masked with filler of the same length, so that the rest parses as YAML with its offsets intact.

use std::borrow::Cow;
use std::cell::RefCell;
use std::ops::Range;

use foldhash::HashMap;
use memchr::memmem;

use super::search::is_name_byte;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    Comment,
    /// `if`, `else` and the like, with their conditions.
    Control,
    Output,
}

pub(super) struct Action {
    pub span: Range<usize>,
    pub role: Role,
    /// The innermost branch that is open after it.
    branch: Option<usize>,
}

/// What one `if`, `else`, `range` or `define` encloses, from the start of its own action.
struct Branch {
    span: Range<usize>,
    parent: Option<usize>,
    /// The first branch of its `if`.
    first: usize,
    /// On the first branch: whether any condition of the `if` tests versions or capabilities.
    tests_version: bool,
    /// The innermost branch, this or one around it, whose `if` does.
    guard: Option<usize>,
    /// The action of the `define` that it is in.
    definition: Option<Range<usize>>,
}

/// A file with its actions found. One that is no template has none.
#[derive(Default)]
pub(super) struct Template<'t> {
    pub source: &'t str,
    pub masked: Cow<'t, str>,
    actions: Vec<Action>,
    branches: Vec<Branch>,
    /// For each name: the earliest end and the latest start of the version branches that have it.
    offers: RefCell<HashMap<String, Option<(usize, usize)>>>,
}

fn tests_version(action: &str) -> bool {
    let action = action.to_ascii_lowercase();
    ["capabilities", "semver", "version"].iter().any(|word| action.contains(word))
}

/// Where `name` stands in `text` as a whole name.
pub(super) fn occurrences<'a>(text: &'a str, name: &'a str) -> impl Iterator<Item = usize> + 'a {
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
        let (bytes, mut open) = (source.as_bytes(), None);
        // An opener with no closer is no action, and nor is any later one of its kind.
        let mut unclosed: Vec<&str> = Vec::new();
        for start in memchr::memchr_iter(b'{', bytes) {
            let closer = match bytes.get(start + 1) {
                _ if it.actions.last().is_some_and(|last| start < last.span.end) => continue,
                Some(b'{') if source[start + 2..].trim_start_matches(['-', ' ']).starts_with("/*") => "*/",
                Some(b'{') => "}}",
                Some(b'%') => "%}",
                Some(b'#') if !source[..start].ends_with('$') => "#}",
                _ => continue,
            };
            let find = |closer: &str, from: usize| Some(from + memmem::find(&bytes[from..], closer.as_bytes())? + 2);
            let end = (!unclosed.contains(&closer)).then(|| find(closer, start + 2)).flatten();
            match end.and_then(|end| if closer == "*/" { find("}}", end) } else { Some(end) }) {
                Some(end) => open = it.add(start..end, matches!(closer, "*/" | "#}"), open),
                None if unclosed.contains(&closer) => {}
                None => unclosed.push(closer),
            }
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
        }
        if opens || goes_on {
            let around = open.and_then(|index| self.branches[index].definition.clone());
            let definition = matches!(word, "define" | "macro").then(|| span.clone()).or(around);
            let span = span.start..self.source.len();
            self.branches.push(Branch { span, parent: open, first, tests_version: false, guard: None, definition });
            self.branches[first].tests_version |= matches!(word, "if" | "else" | "elif") && tests_version(action);
            open = Some(self.branches.len() - 1);
        }
        let assigns = body.starts_with('$') && matches!(body.split_whitespace().nth(1), Some(":=" | "="));
        let is_control = opens || goes_on || closes || is_jinja || assigns;
        let role = if is_comment {
            Role::Comment
        } else if is_control {
            Role::Control
        } else {
            Role::Output
        };
        self.actions.push(Action { span, role, branch: open });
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
        for action in self.actions.iter().filter(|action| action.role == Role::Output) {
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

    fn guard_at(&self, offset: usize) -> Option<&Range<usize>> {
        Some(&self.branches[self.branch_at(offset)?.guard?].span)
    }

    /// Whether what is at `other` is rendered whenever what is at `offset` is.
    pub fn renders_with(&self, other: usize, offset: usize) -> bool {
        self.branch_at(other).is_none_or(|branch| branch.span.contains(&offset))
    }

    /// The `define` action that a byte is under.
    pub fn definition_at(&self, offset: usize) -> Option<&'t str> {
        Some(&self.source[self.branch_at(offset)?.definition.clone()?])
    }

    /// Whether a byte is rendered only for some versions or capabilities.
    pub fn depends_on_version(&self, offset: usize) -> bool {
        self.guard_at(offset).is_some()
    }

    /// Whether a test of versions chooses between what is at `offset` and `name`.
    pub fn offers_instead(&self, offset: usize, name: &str) -> bool {
        let short = self.action_at(offset).map(|action| &self.source[action.span.clone()]).filter(|it| it.len() < 4096);
        if short.is_some_and(|action| tests_version(action) && occurrences(action, name).next().is_some()) {
            return true;
        }
        let Some(own) = self.guard_at(offset) else { return false };
        let mut offers = self.offers.borrow_mut();
        let extent = offers.entry(name.to_owned()).or_insert_with(|| {
            // A name in a condition or a comment is not on offer.
            let is_rendered = |at: &usize| {
                let indented = self.source[..*at].trim_end_matches([' ', '"', '\'']);
                !indented.ends_with('#')
                    && self
                        .action_at(*at)
                        .is_none_or(|action| action.role == Role::Output || !self.is_condition(action))
            };
            let branches = occurrences(self.source, name).filter(is_rendered).filter_map(|at| self.guard_at(at));
            branches.map(|span| (span.end, span.start)).reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)))
        });
        extent.is_some_and(|(first_end, last_start)| first_end <= own.start || last_start >= own.end)
    }

    /// Whether an action renders nothing of its own text: it opens a branch, or is a comment.
    pub fn is_condition(&self, action: &Action) -> bool {
        action.role == Role::Comment
            || action.branch.is_some_and(|index| self.branches[index].span.start == action.span.start)
    }
}
