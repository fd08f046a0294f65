//! A template's actions, and the branches that `if`, `else`, `range` and the like open.

use std::ops::Range;
use std::sync::OnceLock;

use gotmpl::parse::{Node, Parser};

use super::lexer;

/// Actions past this many in one file are left as text, which bounds the memory that they take.
const MAX_ACTIONS: usize = 200_000;
/// A file with more bytes of actions than this is not evaluated.
const MAX_EVALUATED_BYTES: usize = 1 << 20;
/// A longer action is not parsed, and so counts as unknown.
const MAX_PARSED_BYTES: usize = 4096;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ActionKind {
    Comment,
    /// It renders nothing: `if`, `else`, `end` and the like, or an assignment.
    Control,
    Output,
}

pub struct Action {
    pub span: Range<usize>,
    pub kind: ActionKind,
    /// The innermost branch that is open after it.
    pub(super) branch: Option<usize>,
    parsed: OnceLock<Option<Box<Node>>>,
}

/// What one `if`, `else`, `range` or `define` encloses, from the start of its own action.
pub(super) struct Branch {
    pub span: Range<usize>,
    /// The index of the action that opens it, and of the `else` or `end` that closes it.
    pub actions: Range<usize>,
    pub parent: Option<usize>,
    /// The first branch of its `if`.
    pub first: usize,
    /// The branch that its `else` opens.
    pub next: Option<usize>,
    /// On the first branch: where the last branch of the `if` ends.
    pub last_end: usize,
    /// Whether a condition of its `if`, or of one around it, may depend on more than the chart's values.
    pub is_conditional: bool,
    /// The branch of the `define` that it is in, or that it is.
    pub definition: Option<usize>,
}

#[derive(Default)]
pub(super) struct Outline {
    pub actions: Vec<Action>,
    pub branches: Vec<Branch>,
    /// It cannot be evaluated: it is too large, its `if` and `end` do not pair up, or it has a `block`.
    pub is_opaque: bool,
}

/// An action's text without its braces and trim markers.
fn body(action: &str) -> &str {
    let inner = action.get(2..action.len() - 2).unwrap_or_default().trim_start_matches(['-', '+']);
    inner.strip_suffix('-').unwrap_or(inner).trim()
}

fn first_word(body: &str) -> &str {
    body.split(|c: char| !c.is_ascii_alphanumeric() && c != '_').next().unwrap_or_default()
}

/// Whether a condition may depend on the cluster: directly, or through a helper or a variable. It says yes when in doubt.
fn may_depend_on_cluster(keyword: &str, body: &str) -> bool {
    let lower = body.to_ascii_lowercase();
    let names_version =
        |word: &str| word.contains("version") && ["kube", "k8s", "apiversion"].iter().any(|it| word.contains(it));
    let is_variable =
        |rest: &str| !first_word(rest).is_empty() && !rest[first_word(rest).len()..].starts_with(".values");
    let words = [".capabilities", "semver", "is version", "version_compare", "include ", " false"];
    words.iter().any(|it| lower.contains(it))
        || lower.split_whitespace().any(names_version)
        || (keyword != "range" && lower.split('$').skip(1).any(is_variable))
}

impl Action {
    /// Its text without braces and trim markers.
    pub(super) fn body<'s>(&self, source: &'s str) -> &'s str {
        body(&source[self.span.clone()])
    }

    /// It as Go parses it, with any `else` left out. Offsets count from the start of the action.
    pub(super) fn parsed(&self, source: &str) -> Option<&Node> {
        let parse = || {
            let text =
                Some(&source[self.span.clone()]).filter(|it| it.len() <= MAX_PARSED_BYTES && it.starts_with("{{"))?;
            let text = match first_word(body(text)) {
                "else" => text.replacen("else", "    ", 1) + "{{end}}",
                "if" | "with" | "range" => format!("{text}{{{{end}}}}"),
                _ => text.to_owned(),
            };
            let (list, _) = Parser::new(&text, "{{", "}}").ok()?.parse().ok()?;
            list.nodes.into_iter().next().map(Box::new)
        };
        self.parsed.get_or_init(parse).as_deref()
    }
}

impl Outline {
    pub fn new(source: &str) -> Self {
        let (mut it, mut open) = (Self::default(), None);
        for (span, is_comment) in lexer::actions(source).take(MAX_ACTIONS) {
            open = it.add(source, span, is_comment, open);
        }
        it.is_opaque |= open.is_some()
            || it.actions.iter().map(|action| action.span.len()).sum::<usize>() > MAX_EVALUATED_BYTES
            || it.actions.len() == MAX_ACTIONS;
        for index in 0..it.branches.len() {
            let Branch { parent, first, .. } = it.branches[index];
            it.branches[index].is_conditional =
                parent.into_iter().chain([first]).any(|at| it.branches[at].is_conditional);
        }
        it
    }

    /// Records an action, and returns the branch that is open after it.
    fn add(&mut self, source: &str, span: Range<usize>, is_comment: bool, mut open: Option<usize>) -> Option<usize> {
        let (is_jinja, body) =
            (source[span.clone()].starts_with("{%"), if is_comment { "" } else { body(&source[span.clone()]) });
        let word = first_word(body);
        let opens = matches!(word, "if" | "range" | "with" | "define" | "block")
            || (is_jinja && matches!(word, "for" | "macro"));
        let continues = matches!(word, "else" | "elif");
        let closes = matches!(word, "end" | "endif" | "endfor" | "endwith" | "endblock" | "endmacro");
        let (new, index) = (self.branches.len(), self.actions.len());
        let mut first = new;
        self.is_opaque |= (open.is_none() && (continues || closes)) || (word == "block" && !is_jinja);
        if let Some(closed) = open.filter(|_| continues || closes).map(|at| &mut self.branches[at]) {
            (closed.span.end, closed.actions.end, closed.next) = (span.start, index, continues.then_some(new));
            (open, first) = (closed.parent, closed.first);
            self.branches[first].last_end = span.start;
        }
        if opens || continues {
            let around = open.and_then(|at| self.branches[at].definition);
            let definition = matches!(word, "define" | "macro").then_some(new).or(around);
            let (span, actions, last_end) = (span.start..source.len(), index..index, source.len());
            self.branches.push(Branch {
                span,
                actions,
                parent: open,
                first,
                next: None,
                last_end,
                is_conditional: false,
                definition,
            });
            self.branches[first].last_end = last_end;
            self.branches[first].is_conditional |= definition != Some(new) && may_depend_on_cluster(word, body);
            open = Some(new);
        }
        let assigns = body.starts_with('$') && matches!(body.split_whitespace().nth(1), Some(":=" | "="));
        let kind = match opens || continues || closes || is_jinja || assigns {
            _ if is_comment => ActionKind::Comment,
            true => ActionKind::Control,
            false => ActionKind::Output,
        };
        self.actions.push(Action { span, kind, branch: open, parsed: OnceLock::new() });
        open
    }

    pub fn last_action_from(&self, offset: usize) -> Option<&Action> {
        self.actions[..self.actions.partition_point(|action| action.span.start <= offset)].last()
    }

    /// The innermost branch that a byte is in.
    pub fn branch_at(&self, offset: usize) -> Option<&Branch> {
        Some(&self.branches[self.last_action_from(offset)?.branch?])
    }

    /// The branch that the action with this index opens.
    pub fn opened_by(&self, index: usize) -> Option<usize> {
        self.actions[index].branch.filter(|branch| self.branches[*branch].actions.start == index)
    }

    /// Each `define`, as its name and its branch. A Jinja macro has no name here.
    pub fn helpers<'s>(&self, source: &'s str) -> impl Iterator<Item = (&'s str, usize)> {
        let defines = self.branches.iter().enumerate().filter(|(index, branch)| branch.definition == Some(*index));
        defines.map(|(index, it)| {
            (self.actions[it.actions.start].body(source).split(['"', '`']).nth(1).unwrap_or_default(), index)
        })
    }
}
