//! Builds the web app inside `OUT_DIR`, so that the source tree stays untouched, and lists its files.

use std::error::Error;
use std::fmt::Write as _;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, io};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// What the build reads, from the repository's root. Tests are left out: editing one rebuilds nothing.
const SOURCES: [&str; 10] = [
    "locales",
    "web/index.html",
    "web/package-lock.json",
    "web/package.json",
    "web/plugins",
    "web/public",
    "web/src",
    "web/svelte.config.js",
    "web/tsconfig.json",
    "web/vite.config.ts",
];
const GAMES: &str = "crates/games/src";
const NPM: &str = if cfg!(windows) { "npm.cmd" } else { "npm" };
const INSTALL_NODE: &str = "Igroteka's web app is built with Node.js 20.19+ or 22.12+, and npm. \
    Install them from https://nodejs.org or with your package manager, then build again.";

fn main() {
    if let Err(error) = build() {
        error.to_string().lines().for_each(|line| println!("cargo::error={line}"));
    }
}

fn build() -> Result<()> {
    let repository = PathBuf::from(env::var("CARGO_MANIFEST_DIR")?).join("../..");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let web = out.join("web");

    check_node()?;
    fs::create_dir_all(&web)?;
    for source in SOURCES {
        println!("cargo::rerun-if-changed={}", repository.join(source).display());
        mirror(&repository.join(source), &out.join(source))
            .map_err(|error| format!("cannot copy {source}: {error}"))?;
    }
    mirror_words_and_art(&repository, &out)?;
    install_packages(&web)?;
    npm(&web, &["run", "build"])?;

    let mut entries = String::new();
    list(&web.join("dist"), "", &mut entries)?;
    Ok(fs::write(out.join("files.rs"), format!("&[\n{entries}]\n"))?)
}

fn check_node() -> Result<()> {
    let output = Command::new("node").arg("--version").output();
    let output = output.map_err(|_| format!("Node.js was not found. {INSTALL_NODE}"))?;
    let version = String::from_utf8_lossy(&output.stdout);
    let version = version.trim().trim_start_matches('v');
    let numbers: Vec<u32> = version.split('.').map_while(|part| part.parse().ok()).collect();
    match numbers[..] {
        [20, (19..), ..] | [22, (12..), ..] | [(23..), ..] => Ok(()),
        _ => Err(format!("Node.js {version} is too old. {INSTALL_NODE}").into()),
    }
}

/// Makes `to` a copy of `from`, with nothing left over from an earlier build.
fn mirror(from: &Path, to: &Path) -> io::Result<()> {
    if !from.is_dir() {
        // Not `fs::copy`, which would carry a read-only source's permissions over.
        return fs::write(to, fs::read(from)?);
    }
    if to.exists() {
        fs::remove_dir_all(to)?;
    }
    fs::create_dir(to)?;
    for entry in fs::read_dir(from)? {
        let name = entry?.file_name();
        mirror(&from.join(&name), &to.join(&name))?;
    }
    Ok(())
}

/// Only the Fluent files and drawings, so that a change to the rules does not rebuild the web app.
fn mirror_words_and_art(repository: &Path, out: &Path) -> io::Result<()> {
    let (games, copies) = (repository.join(GAMES), out.join(GAMES));
    println!("cargo::rerun-if-changed={}", games.join("lib.rs").display());
    for entry in fs::read_dir(&games)? {
        let game = entry?.file_name();
        for part in ["en.ftl", "ru.ftl", "art"] {
            let source = games.join(&game).join(part);
            if source.exists() {
                println!("cargo::rerun-if-changed={}", source.display());
                fs::create_dir_all(copies.join(&game))?;
                mirror(&source, &copies.join(&game).join(part))?;
            }
        }
    }
    Ok(())
}

fn install_packages(web: &Path) -> Result<()> {
    let lock = fs::read(web.join("package-lock.json"))?;
    // `npm ci` empties the folder first, so an interrupted install leaves no stamp.
    let stamp = web.join("node_modules/.installed-from");
    if fs::read(&stamp).is_ok_and(|installed| installed == lock) {
        return Ok(());
    }
    npm(web, &["ci", "--include=dev", "--no-audit", "--no-fund"])?;
    Ok(fs::write(stamp, lock)?)
}

fn npm(web: &Path, args: &[&str]) -> Result<()> {
    // An inherited NODE_ENV=development would put Svelte's debug build into the binary.
    let output = Command::new(NPM).args(args).current_dir(web).env_remove("NODE_ENV").output();
    let output = output.map_err(|_| format!("npm was not found. {INSTALL_NODE}"))?;
    if output.status.success() {
        return Ok(());
    }
    let log = [output.stdout, output.stderr].concat();
    Err(format!("`npm {}` failed:\n{}", args.join(" "), String::from_utf8_lossy(&log)).into())
}

/// Appends a line of `FILES` for each file under `folder`, in a stable order.
fn list(folder: &Path, prefix: &str, entries: &mut String) -> Result<()> {
    let mut children = fs::read_dir(folder)?.collect::<io::Result<Vec<_>>>()?;
    children.sort_by_key(fs::DirEntry::file_name);
    for child in children {
        let (path, name) = (child.path(), format!("{prefix}{}", child.file_name().display()));
        if path.is_dir() {
            list(&path, &format!("{name}/"), entries)?;
        } else {
            writeln!(entries, "    ({name:?}, include_bytes!({path:?})),")?;
        }
    }
    Ok(())
}
