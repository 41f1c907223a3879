//! Puts the prerendered Home in trunk's page. For a release it then inlines the style sheets, adds the
//! site's address and the Content-Security-Policy, and tells the service worker the hash of each
//! file. The worker refuses a file that is changed after that, so every change to the site belongs here.

mod link_preview;
mod styles;

use base64ct::{Base64, Encoding};
use sha2::{Digest, Sha256};
use std::{collections::BTreeMap, env, error::Error, fs, io, path::Path};

type Fallible<T = ()> = Result<T, Box<dyn Error>>;

const PAGE: &str = "index.html";
const WORKER: &str = "service-worker.js";

fn main() -> Fallible {
    let site = env::var_os("TRUNK_STAGING_DIR").ok_or("this is a hook for trunk to run")?;
    let site = Path::new(&site);
    let page = fs::read_to_string(site.join(PAGE))?;
    let page = replace_once(&page, "<template></template>", &parlour::prerendered_home())?;
    // The policy and the worker would both get in the way of `trunk serve`'s live reload.
    if env::var("TRUNK_PROFILE")? != "release" || page.contains(".well-known/trunk/ws") {
        return Ok(fs::write(site.join(PAGE), page)?);
    }

    let page = styles::inline(site, &page)?;
    let site_url = env::var("SITE_URL").unwrap_or_default();
    let page = link_preview::with_full_address(&page, &site_url)?;
    // Written now, so that a build with another address counts as another release.
    fs::write(site.join(PAGE), &page)?;
    let mut files = list_files(site, "")?;
    files.sort();
    // The types are for the npm package, which takes them from trunk's own folder.
    for types in files.extract_if(.., |file| file.ends_with(".d.ts")) {
        fs::remove_file(site.join(types))?;
    }
    for script in files.iter().filter(|file| file.ends_with(".js")) {
        let script = site.join(script);
        fs::write(&script, without_comments(&fs::read_to_string(&script)?))?;
    }
    let release = fingerprint(&format!("{:?}", hashes(site, &files)?));

    let policy = policy(&page)?;
    let tags = format!(
        r#"<meta http-equiv="Content-Security-Policy" content="{policy}"><meta name="parlour-release" content="{release}"><title>"#
    );
    fs::write(site.join(PAGE), replace_once(&page, "<title>", &tags)?)?;

    let worker = fs::read_to_string(site.join(WORKER))?;
    let worker = replace_once(
        &worker,
        r#"RELEASE = """#,
        &format!("RELEASE = {release:?}"),
    )?;
    files.retain(|file| file != WORKER);
    let files = format!("FILES = {:?}", hashes(site, &files)?);
    Ok(fs::write(
        site.join(WORKER),
        replace_once(&worker, "FILES = {}", &files)?,
    )?)
}

fn policy(page: &str) -> Fallible<String> {
    let (script, style) = (inline_hash(page, "script")?, inline_hash(page, "style")?);
    Ok(format!(
        "default-src 'none'; script-src 'self' {script} 'wasm-unsafe-eval'; style-src {style}; \
        img-src 'self'; connect-src 'self'; manifest-src 'self'; worker-src 'self'; \
        base-uri 'none'; form-action 'none'"
    ))
}

/// What the policy must name to allow the page's one inline element with this tag.
fn inline_hash(page: &str, tag: &str) -> Fallible<String> {
    let (content, _) = page
        .split_once(&format!("<{tag}>"))
        .and_then(|(_, rest)| rest.split_once(&format!("</{tag}>")))
        .ok_or(format!("the page has no inline {tag}"))?;
    // A browser hashes the text after it has turned Windows line ends into plain ones.
    let hash = Sha256::digest(content.replace("\r\n", "\n"));
    Ok(format!("'sha256-{}'", Base64::encode_string(&hash)))
}

/// SHA-256 in base64, as a request's `integrity` takes it.
fn hashes<'a>(site: &Path, files: &'a [String]) -> io::Result<BTreeMap<&'a str, String>> {
    let hash = |file| {
        Ok(Base64::encode_string(&Sha256::digest(fs::read(
            site.join(file),
        )?)))
    };
    files
        .iter()
        .map(|file| hash(file).map(|hash| (file.as_str(), hash)))
        .collect()
}

fn fingerprint(contents: &str) -> String {
    format!("{:.16x}", Sha256::digest(contents))
}

/// Trunk's minifier cannot parse these scripts; whole-line comments are most of what it would save.
fn without_comments(script: &str) -> String {
    let is_comment = |line: &str| {
        ["//", "/**", "* ", "*/"]
            .iter()
            .any(|start| line.starts_with(start))
            || line == "*"
    };
    let lines = script
        .lines()
        .map(str::trim)
        .filter(|line| !line.is_empty() && !is_comment(line));
    lines.flat_map(|line| [line, "\n"]).collect()
}

/// Paths as in an address, with forward slashes on Windows too.
fn list_files(folder: &Path, prefix: &str) -> io::Result<Vec<String>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = format!("{prefix}{}", entry.file_name().to_string_lossy());
        if entry.file_type()?.is_dir() {
            files.extend(list_files(&entry.path(), &format!("{name}/"))?);
        } else {
            files.push(name);
        }
    }
    Ok(files)
}

fn replace_once(text: &str, old: &str, new: &str) -> Fallible<String> {
    match text.contains(old) {
        true => Ok(text.replacen(old, new, 1)),
        false => Err(format!("found no `{old}` to replace").into()),
    }
}
