//! Runs the commands of a page of the docs, so that the page cannot go stale.
//!
//! In a `console` block, a line that starts with `$ ` is a command, which a final `\` continues. The lines below it
//! must appear in its output, in order, and `...` stands for any text. A command may fail only if the next is
//! `echo $?`. A block with `file=NAME` after its language is saved under that name. Other blocks are passed over.

use std::path::Path;

use super::{Run, Server, repository};

const END: &str = "@@ end of command ";

struct Step {
    command: String,
    shown: Vec<String>,
}

fn steps(page: &str) -> Vec<Step> {
    let mut steps: Vec<Step> = Vec::new();
    for block in page.split("\n```").skip(1).step_by(2) {
        let (info, text) = block.split_once('\n').unwrap();
        if let Some((_, name)) = info.split_once("file=") {
            let command = format!("mkdir -p \"$(dirname {name})\"; cat > {name} <<'END_OF_FILE'\n{text}\nEND_OF_FILE");
            steps.push(Step { command, shown: Vec::new() });
        }
        for line in text.lines().filter(|_| info == "console") {
            match (line.strip_prefix("$ "), steps.last_mut()) {
                (_, Some(step)) if step.command.ends_with('\\') => step.command.extend(["\n", line]),
                (Some(command), _) => steps.push(Step { command: command.into(), shown: Vec::new() }),
                (None, step) => step.unwrap().shown.push(line.into()),
            }
        }
    }
    steps
}

/// Runs a page in one shell, in the server's folder. The server stands in for the one on port 8080.
pub fn run_page(path: &str, server: &Server) {
    let page = std::fs::read_to_string(repository(path)).unwrap();
    let address = server.url.trim_start_matches("http://");
    let steps = steps(&page.replace("127.0.0.1:8080", address).replace("localhost:8080", address));
    assert!(!steps.is_empty(), "{path} has no commands");
    let script: String = (steps.iter())
        .map(|step| format!("{}\ncode=$?; printf '\\n{END}%s\\n' $code; (exit $code)\n", step.command))
        .collect();
    let binaries = Path::new(env!("CARGO_BIN_EXE_keygrace")).parent().unwrap();
    let mut shell = server.folder.program("sh");
    shell.env("PATH", format!("{}:{}", binaries.display(), std::env::var("PATH").unwrap()));
    let run =
        Run::of(shell.env("KEYGRACE_DATABASE", &server.database).arg("-c").arg(format!("exec 2>&1\n{script}")), b"");

    let mut rest = run.out.as_str();
    for (index, Step { command, shown }) in steps.iter().enumerate() {
        let (output, after) =
            rest.split_once(END).unwrap_or_else(|| panic!("{path}: `{command}` ended the shell:\n{rest}"));
        let (code, after) = after.split_once('\n').unwrap();
        let may_fail = steps.get(index + 1).is_some_and(|next| next.command == "echo $?");
        assert!(code == "0" || may_fail, "{path}: `{command}` exits with {code}:\n{output}");
        let mut unread = output;
        for part in shown.iter().flat_map(|line| line.split("...")).map(str::trim) {
            let found = unread.split_once(part);
            unread = found.unwrap_or_else(|| panic!("{path}: `{command}` does not print `{part}`:\n{output}")).1;
        }
        rest = after;
    }
}
