//! The files other than YAML and JSON that keys stand in.

/// A type of file that is read as text when the registry has a kind of key that could be in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileType {
    DotEnv,
    Properties,
    Dockerfile,
    Shell,
    Terraform,
}

impl FileType {
    /// The type of a file, by its name or its path.
    pub fn of(file: &str) -> Option<Self> {
        let name = file.rsplit(['/', '\\']).next()?.to_ascii_lowercase();
        let (stem, ending) = (name.split('.').next()?, name.rsplit_once('.').map_or("", |(_, ending)| ending));
        Some(match (stem, ending) {
            (_, "yaml" | "yml" | "json" | "md" | "dockerignore") => return None,
            (_, "properties") => Self::Properties,
            (_, "sh" | "bash" | "zsh") => Self::Shell,
            (_, "tf" | "tfvars") => Self::Terraform,
            ("dockerfile" | "containerfile", _) | (_, "dockerfile") => Self::Dockerfile,
            _ if ending == "env" || name.starts_with(".env.") => Self::DotEnv,
            _ => return None,
        })
    }
}
