//! What has changed in the working tree since its merge base with a ref.

use std::io::{BufRead, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use super::{BuildFiles, Error, Language, Root, decode};

/// A source or build file that differs from the merge base.
#[derive(Debug)]
pub struct Change {
    /// Its path and text in the merge base, unless it is new.
    pub before: Option<(PathBuf, String)>,
    /// Its path now, unless it is deleted.
    pub after: Option<PathBuf>,
}

struct Git<'a>(&'a Path);

pub fn changes_since(root: &Root, reference: &str) -> Result<Vec<Change>, Error> {
    let outside =
        || Error::new(format!("--changed-since needs git, and `{}` is in no repository", root.folder.display()));
    let git = Git(root.git.as_deref().ok_or_else(outside)?);
    let base = git.merge_base(reference)?;
    let wanted = |name: &str| {
        let path = git.0.join(name);
        (path.starts_with(&root.folder) && (Language::of(&path).is_some() || BuildFiles::wants(&path))).then_some(path)
    };

    let diff =
        git.text(&["diff", "--raw", "-z", "--no-abbrev", "--find-renames", "-l0", "--ignore-submodules", &base, "--"])?;
    let mut fields = diff.split('\0');
    let (mut changes, mut blobs) = (Vec::new(), String::new());
    // Each record is `:MODE MODE BLOB BLOB STATUS`, a path, and for a rename a second one.
    while let Some((record, name)) = fields.next().zip(fields.next()) {
        let [_, _, blob, _, status] = record.split(' ').collect::<Vec<_>>()[..] else { break };
        let new_name = if status.starts_with(['R', 'C']) { fields.next().unwrap_or(name) } else { name };
        let before = wanted(name).filter(|_| blob.bytes().any(|digit| digit != b'0'));
        blobs.extend(before.iter().flat_map(|_| [blob, "\n"]));
        changes.push(Change {
            before: before.map(|path| (path, String::new())),
            after: wanted(new_name).filter(|_| status != "D"),
        });
    }
    let mut contents = &git.run(&["cat-file", "--batch"], &blobs)?[..];
    for (path, text) in changes.iter_mut().filter_map(|change| change.before.as_mut()) {
        *text =
            next_blob(&mut contents).ok_or_else(|| Error::new(format!("git has no `{}` in {base}", path.display())))?;
    }

    let untracked = git.text(&["ls-files", "-z", "--others", "--exclude-standard"])?;
    changes.extend(untracked.split('\0').map(|name| Change { before: None, after: wanted(name) }));
    changes.retain(|change| change.before.is_some() || change.after.is_some());
    Ok(changes)
}

/// Reads `ID blob SIZE`, then the content, each with a line end.
fn next_blob(output: &mut &[u8]) -> Option<String> {
    let mut header = String::new();
    output.read_line(&mut header).ok()?;
    let size: usize = header.trim_end().rsplit(' ').next()?.parse().ok()?;
    let mut bytes = vec![0; size + 1];
    output.read_exact(&mut bytes).ok()?;
    Some(decode(&bytes[..size]))
}

impl Git<'_> {
    fn merge_base(&self, reference: &str) -> Result<String, Error> {
        // First, so that a missing or refusing git is reported as that and not as a bad ref.
        let is_shallow = self.text(&["rev-parse", "--is-shallow-repository"])?.trim() == "true";
        let help = if is_shallow {
            "this clone is shallow: run `git fetch --unshallow` and fetch the ref, or check out with `fetch-depth: 0` (GitHub) or `GIT_DEPTH: 0` (GitLab)"
        } else {
            "name a branch, tag or commit of this repository, such as `origin/main`, and fetch it first"
        };
        let fails = |problem: String| move |_| Error::new(problem).help(help.to_owned());
        let commit = self
            .text(&["rev-parse", "--verify", "--quiet", "--end-of-options", &format!("{reference}^{{commit}}")])
            .map_err(fails(format!("git does not know `{reference}`")))?;
        let base = (self.text(&["merge-base", "--end-of-options", commit.trim(), "HEAD"]))
            .map_err(fails(format!("`{reference}` and HEAD have no commit in common")))?;
        Ok(base.trim().into())
    }

    fn text(&self, arguments: &[&str]) -> Result<String, Error> {
        Ok(String::from_utf8_lossy(&self.run(arguments, "")?).into_owned())
    }

    fn run(&self, arguments: &[&str], input: &str) -> Result<Vec<u8>, Error> {
        let cannot_run = |cause| Error::new(format!("cannot run git: {cause}"));
        let mut command = Command::new("git");
        command.current_dir(self.0).args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().map_err(cannot_run)?;
        let stdin = child.stdin.take();
        // Git answers while it reads, so writing and reading in turn could fill both pipes.
        let output = std::thread::scope(|scope| {
            scope.spawn(|| stdin.map(|mut stdin| stdin.write_all(input.as_bytes())));
            child.wait_with_output().map_err(cannot_run)
        })?;
        if !output.status.success() {
            let complaint = String::from_utf8_lossy(&output.stderr).replace('\n', " ");
            return Err(Error::new(format!("`git {}` failed: {}", arguments[0], complaint.trim())));
        }
        Ok(output.stdout)
    }
}
