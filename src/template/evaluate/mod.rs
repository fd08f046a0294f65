//! Runs a template for every setting of its values at once, and marks what it can render.
//!
//! It never runs a program, and gives up past a fixed depth and number of steps. Each method returns `None` then.

mod expression;

use std::collections::BTreeMap;

use foldhash::HashMap;
use gotmpl::parse::{Node, SmolStr};

use super::conditions::LazyChart;
use super::outline::{Branch, Outline};
use super::value::{Case, Value};
use super::{ActionKind, ChartFile, Cluster, Reach, Template};

/// How deep branches, parentheses and helpers may nest, together.
const MAX_DEPTH: usize = 120;
/// How many steps one evaluation may take, and how many more for each of the first actions of a file that it renders.
const BASE_STEPS: usize = 50_000;
const STEPS_PER_ACTION: usize = 400;
const MAX_PAID_ACTIONS: usize = 5000;
/// Reading this many bytes is one step.
const BYTES_PER_STEP: usize = 64;

/// What an evaluation found to be rendered, in the file being scanned.
#[derive(Default)]
pub(super) struct Marks {
    branches: HashMap<usize, Reach>,
    /// Each string literal that was evaluated, by its offset, and whether it reaches the output.
    literals: BTreeMap<usize, Reach>,
}

impl Marks {
    pub fn reach(&self, template: &Template<'_>, offset: usize) -> Reach {
        let (outline, action) = (&template.outline, template.action_at(offset));
        let literal = action.and_then(|action| self.literals.range(action.span.start..offset).next_back());
        let is_open =
            |start: usize| !template.source[start + 1..offset].contains(char::from(template.source.as_bytes()[start]));
        if let Some((_, reach)) = literal.filter(|(start, _)| is_open(**start)) {
            return reach.clone();
        }
        let branch = outline.last_action_from(offset).and_then(|action| action.branch);
        // A condition is evaluated even if its own branch is not rendered.
        let opens = |branch: &Branch| action.is_some_and(|action| action.span.start == branch.span.start);
        let branch =
            branch.and_then(|at| if opens(&outline.branches[at]) { outline.branches[at].parent } else { Some(at) });
        branch.map_or(Reach::Possible, |at| self.branches.get(&at).cloned().unwrap_or_default())
    }
}

/// A template file.
#[derive(Clone, Copy)]
pub(super) struct Source<'a> {
    pub text: &'a str,
    pub outline: &'a Outline,
    /// It is the file being scanned, so what it renders is marked.
    pub is_scanned: bool,
}

/// The state within one file or helper.
#[derive(Clone)]
struct Scope<'a> {
    source: Source<'a>,
    dot: Value,
    variables: Vec<(SmolStr, Value)>,
    reach: Reach,
    is_in_loop: bool,
    /// Where the action being evaluated starts.
    offset: usize,
}

pub(super) struct Evaluator<'a, 'c> {
    scanned: Source<'a>,
    cluster: &'a Cluster<'c>,
    chart: &'a LazyChart<'c>,
    /// The helpers of the scanned file, by name.
    own_helpers: HashMap<&'a str, usize>,
    /// The helpers that are being evaluated.
    calls: Vec<std::rc::Rc<str>>,
    depth: usize,
    steps_left: usize,
    dicts_made: usize,
    /// The number of each dict that may have been changed, in the order in which that happened.
    escaped_dicts: Vec<usize>,
    pub marks: Marks,
    /// A helper was called by a name that is not known.
    pub may_call_any: bool,
    /// Helpers are evaluated even where they only write output, to mark which of their parts are reached.
    pub follows_output: bool,
    /// Otherwise a helper of another file counts as not found.
    pub uses_chart_helpers: bool,
}

impl<'a, 'c> Evaluator<'a, 'c> {
    pub fn new(scanned: Source<'a>, cluster: &'a Cluster<'c>, chart: &'a LazyChart<'c>) -> Self {
        let (own_helpers, marks) = (scanned.outline.helpers(scanned.text).collect(), Marks::default());
        Self {
            scanned,
            cluster,
            chart,
            own_helpers,
            calls: Vec::new(),
            depth: 0,
            steps_left: BASE_STEPS,
            dicts_made: 0,
            escaped_dicts: Vec::new(),
            marks,
            may_call_any: false,
            follows_output: false,
            uses_chart_helpers: true,
        }
    }

    pub fn source(&self, file: &'a ChartFile) -> Source<'a> {
        if file.text == self.scanned.text {
            self.scanned
        } else {
            Source { text: &file.text, outline: file.outline(), is_scanned: false }
        }
    }

    /// Renders a file, or one helper of it, with any argument.
    pub fn render(&mut self, source: Source<'a>, helper: Option<usize>) -> Option<()> {
        let actions =
            helper.map_or(source.outline.actions.len(), |branch| source.outline.branches[branch].actions.len());
        self.steps_left += STEPS_PER_ACTION * actions.min(MAX_PAID_ACTIONS);
        self.call(source, helper, Case::Unknown.into(), Reach::Possible).map(drop)
    }

    fn call(&mut self, source: Source<'a>, helper: Option<usize>, dot: Value, reach: Reach) -> Option<Value> {
        let variables = vec![("$".into(), dot.clone())];
        let mut scope = Scope { source, dot, variables, reach, is_in_loop: false, offset: 0 };
        (!source.outline.is_opaque).then(|| self.body(&mut scope, helper))?
    }

    fn spend(&mut self, steps: usize) -> Option<()> {
        self.steps_left = self.steps_left.checked_sub(steps)?;
        Some(())
    }

    fn nested<T>(&mut self, work: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        self.depth = Some(self.depth + 1).filter(|depth| *depth <= MAX_DEPTH)?;
        work(self).inspect(|_| self.depth -= 1)
    }

    /// The output of a branch, or of the whole file.
    fn body(&mut self, scope: &mut Scope<'a>, branch: Option<usize>) -> Option<Value> {
        let Source { text, outline, is_scanned } = scope.source;
        if let Some(branch) = branch.filter(|_| is_scanned) {
            let mark = self.marks.branches.entry(branch).or_default();
            *mark = scope.reach.clone().max(mark.clone());
        }
        let own = branch.map(|at| &outline.branches[at].actions);
        let (mut index, end) = own.map_or((0, outline.actions.len()), |own| (own.start + 1, own.end));
        // Only what a helper returns can decide a condition, so a file's own output is not put together.
        let (mut output, is_returned) = (Value::from(Case::text("")), !self.calls.is_empty());
        loop {
            if is_returned {
                let [before, after] = [index - 1, index].map(|at| &outline.actions[at].span);
                let mut between = &text[before.end..after.start];
                self.spend(1 + between.len() / BYTES_PER_STEP)?;
                between = if text[before.clone()].ends_with("-}}") { between.trim_start() } else { between };
                between = if text[after.clone()].starts_with("{{-") { between.trim_end() } else { between };
                output = if between.is_empty() { output } else { output.followed_by(Case::text(between).into()) };
            }
            if index == end {
                return Some(output);
            }
            let next = match outline.opened_by(index) {
                Some(first) => {
                    let (count, last) =
                        std::iter::successors(Some(first), |at| outline.branches[*at].next).enumerate().last()?;
                    self.spend(count)?;
                    index = outline.branches[last].actions.end;
                    self.nested(|it| it.branches(scope, first))?
                }
                None => self.action(scope, index)?,
            };
            output = if is_returned { output.followed_by(next) } else { output };
            index += 1;
        }
    }

    /// The output of an action that opens no branch.
    fn action(&mut self, scope: &mut Scope<'a>, index: usize) -> Option<Value> {
        let (action, text) = (&scope.source.outline.actions[index], scope.source.text);
        scope.offset = action.span.start;
        // Most actions write a value or a helper's output. That decides no condition, and needs no chart to be loaded.
        self.spend(1 + action.span.len() / BYTES_PER_STEP)?;
        let body = action.body(text);
        let quotes = if body.starts_with("include ") || body.starts_with("template ") { 2 } else { 0 };
        let is_plain =
            action.kind == ActionKind::Output && !body.contains(['$', '`']) && body.matches('"').count() == quotes;
        let is_skipped = is_plain && self.calls.is_empty() && !self.follows_output;
        let value = match (action.kind != ActionKind::Comment && !is_skipped).then(|| action.parsed(text)).flatten() {
            _ if action.kind == ActionKind::Comment => Case::text("").into(),
            _ if is_skipped => scope.dot.clone(),
            Some(Node::Action(it)) if it.pipe.decl.is_empty() => self.pipeline(scope, &it.pipe)?,
            Some(Node::Action(it)) => self.pipeline(scope, &it.pipe).map(|_| Case::text("").into())?,
            Some(Node::Template(it)) => {
                let dot = it.pipe.as_ref().map_or(Some(Case::Nil.into()), |pipe| self.pipeline(scope, pipe))?;
                self.include(scope, &it.name.as_str().into(), dot)?
            }
            _ => self.unknown_action(scope, action.body(text))?,
        };
        self.escape(&value, &scope.reach)?;
        Some(value.flat_map(|case| case.printed().into()))
    }

    /// An action that was not parsed may output or set any variable, and call any helper.
    fn unknown_action(&mut self, scope: &mut Scope<'a>, text: &str) -> Option<Value> {
        self.may_call_any |= text.contains("include") || text.contains("template");
        self.escape(&scope.dot, &scope.reach)?;
        for (_, value) in scope.variables.iter_mut().filter(|_| text.contains('$')) {
            self.escape(&std::mem::replace(value, Case::Unknown.into()), &scope.reach)?;
        }
        Some(Case::Unknown.into())
    }

    /// The output of a branch or, where its condition fails, of those after it.
    fn branches(&mut self, scope: &mut Scope<'a>, at: usize) -> Option<Value> {
        let Source { text, outline, .. } = scope.source;
        let (branch, declared) = (&outline.branches[at], scope.variables.len());
        let action = &outline.actions[branch.actions.start];
        scope.offset = action.span.start;
        self.spend(1 + declared + action.span.len() / BYTES_PER_STEP)?;
        let (condition, dot) = match action.parsed(text) {
            _ if branch.definition == Some(at) => return Some(Case::text("").into()),
            _ if action.body(text) == "else" => (Case::Bool(true).into(), scope.dot.clone()),
            Some(Node::If(it)) => (self.pipeline(scope, &it.pipe)?, scope.dot.clone()),
            Some(Node::With(it)) => self.pipeline(scope, &it.pipe).map(|value| (value.clone(), value.truthy()))?,
            Some(Node::Range(it)) => {
                let items = self.pipeline(scope, &it.pipe)?;
                self.escape(&items, &scope.reach)?;
                scope.variables[declared..].iter_mut().for_each(|(_, value)| *value = Case::Unknown.into());
                (items.or(Case::Nil.into()), Case::Unknown.into())
            }
            _ => (self.unknown_action(scope, action.body(text))?, Case::Unknown.into()),
        };
        let [if_true, if_false] = [true, false].map(|wanted| condition.reach(wanted).min(scope.reach.clone()));
        let mut taken = Scope { dot, reach: if_true.clone(), ..scope.clone() };
        let mut output = match action.parsed(text) {
            _ if if_true == Reach::Never => Value::default(),
            Some(Node::Range(_)) => self.repeat(&mut taken, at)?,
            _ => self.body(&mut taken, Some(at))?.within(&if_true),
        };
        let outer = std::mem::replace(&mut scope.reach, if_false.clone());
        output = output.or(match branch.next {
            Some(next) if if_false != Reach::Never => self.nested(|it| it.branches(scope, next))?.within(&if_false),
            _ => Value::from(Case::text("")).within(&if_false),
        });
        scope.reach = outer;
        scope.variables.truncate(declared);
        for ((_, value), (_, other)) in
            scope.variables.iter_mut().zip(taken.variables).filter(|(own, other)| own.1 != other.1)
        {
            *value = std::mem::take(value).within(&if_false).or(other.within(&if_true));
        }
        Some(output)
    }

    /// Runs a loop's body until another round would change nothing.
    fn repeat(&mut self, scope: &mut Scope<'a>, branch: usize) -> Option<Value> {
        scope.is_in_loop = true;
        loop {
            let (before, made, escaped) = (scope.variables.clone(), self.dicts_made, self.escaped_dicts.len());
            self.spend(1 + before.len())?;
            self.body(scope, Some(branch))?;
            scope.variables.truncate(before.len());
            if scope.variables == before && self.escaped_dicts[escaped..].iter().all(|number| *number > made) {
                return Some(Case::Unknown.into());
            }
        }
    }
}
