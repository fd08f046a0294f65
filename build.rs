//! `include_dir!` and `migrate!` do not tell cargo that files were added.

fn main() {
    println!("cargo::rerun-if-changed=data");
    println!("cargo::rerun-if-changed=migrations");
}
