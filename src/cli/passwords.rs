//! Keeps passwords out of messages that quote an argument, as when a database URL is given in the wrong place.

/// The parts of one argument that hold a password, each with its masked form.
fn passwords(argument: &str) -> impl Iterator<Item = (String, &'static str)> {
    let in_url = || Some(argument.split_once("://")?.1.rsplit_once('@')?.0.split_once(':')?.1);
    let as_parameter = || argument.split_once("password=")?.1.split('&').next().filter(|it| !it.is_empty());
    let masks = [
        in_url().map(|it| (format!(":{it}@"), ":***@")),
        as_parameter().map(|it| (format!("password={it}"), "password=***")),
    ];
    masks.into_iter().flatten()
}

/// `message`, without any password that appears in the process's arguments.
pub(super) fn masked(message: &str) -> String {
    let arguments: Vec<_> = std::env::args_os().filter_map(|it| it.into_string().ok()).collect();
    let masks = arguments.iter().flat_map(|it| passwords(it));
    masks.fold(message.to_owned(), |message, (password, mask)| message.replace(&password, mask))
}

/// Prints the help or the usage error, and ends the process.
pub(super) fn exit(error: &clap::Error) -> ! {
    let plain = error.to_string();
    let safe = masked(&plain);
    if safe == plain || !error.use_stderr() {
        error.exit()
    }
    safe.lines().for_each(super::tell);
    std::process::exit(error.exit_code())
}
