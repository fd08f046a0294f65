//! Imports run one way.

use crate::support::repository;

#[test]
fn no_module_names_one_above_it_in_the_crates_table() {
    let overview = std::fs::read_to_string(repository("src/lib.rs")).unwrap();
    let modules: Vec<&str> =
        overview.lines().filter_map(|line| line.strip_prefix("//! | [`")?.split('`').next()).collect();
    assert_eq!(modules.len(), overview.matches("pub mod ").count());
    for file in
        ignore::Walk::new(repository("src")).map(|entry| entry.unwrap().into_path()).filter(|path| path.is_file())
    {
        let top = file
            .strip_prefix(repository("src"))
            .unwrap()
            .iter()
            .next()
            .unwrap()
            .to_str()
            .unwrap()
            .trim_end_matches(".rs");
        let text = std::fs::read_to_string(&file).unwrap();
        for above in &modules[..modules.iter().position(|module| *module == top).unwrap_or(0)] {
            assert!(!text.contains(&format!("crate::{above}")), "{} imports {above}", file.display());
        }
    }
}
