//! The command line as it is typed.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use clap::{Args, Parser, Subcommand, ValueEnum};

use crate::check::Options;
use crate::finding::Severity;
use crate::model::Parsing;
use crate::report::Format;
use crate::workspace::config::{Flags, Selector};

/// Finds memory leaks and allocation churn in Android Java and Kotlin sources, without building them.
#[derive(Parser)]
#[command(name = "leaklint", version, args_conflicts_with_subcommands = true, after_help = EXIT_CODES)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub check: CheckArgs,
    /// How many threads to use [default: one for each core]
    #[arg(long, global = true, value_name = "N")]
    pub threads: Option<NonZeroUsize>,
}

const EXIT_CODES: &str = "Exit codes: 0 clean; 1 findings; 2 misconfigured, or a file could not be analysed.";

#[derive(Subcommand)]
pub enum Command {
    /// Check files or folders (the default)
    #[command(after_help = EXIT_CODES)]
    Check(Box<CheckArgs>),
    /// Record today's findings, so that only new ones are reported
    Baseline(BaselineArgs),
    /// Say why a rule matters and how to fix its findings
    Explain { rule: String },
    /// List the rules
    Rules,
    /// Run the language server on standard input and output
    Server(SettingsArgs),
    /// Print the JSON schema of leaklint.toml
    Schema,
    /// Print the completion script for a shell
    Completions { shell: clap_complete::Shell },
}

#[derive(Args)]
pub struct CheckArgs {
    /// The files or folders to report on; their whole project is the context
    #[arg(value_name = "PATH", default_value = ".")]
    pub paths: Vec<PathBuf>,
    /// The form of the results
    #[arg(long, value_enum, value_name = "FORMAT", default_value = "text")]
    pub output_format: Format,
    /// Write that form to a file, and text to the terminal
    #[arg(long, value_name = "FILE")]
    pub output_file: Option<PathBuf>,
    /// The lowest severity that gives exit code 1
    #[arg(long, value_enum, value_name = "SEVERITY", default_value = "warning")]
    pub fail_on: FailOn,
    /// Report only the findings that the merge base with this git ref does not have
    #[arg(long, value_name = "REF", conflicts_with = "stdin_filename")]
    pub changed_since: Option<String>,
    /// Check standard input as the file at this path
    #[arg(long, value_name = "PATH", conflicts_with = "paths")]
    pub stdin_filename: Option<PathBuf>,
    #[command(flatten)]
    pub fixing: FixArgs,
    #[command(flatten)]
    pub settings: SettingsArgs,
}

#[derive(Args)]
#[group(skip)]
#[command(group = clap::ArgGroup::new("fixing").args(["fix", "diff"]).multiple(true).conflicts_with("stdin_filename"))]
pub struct FixArgs {
    /// Apply the safe fixes, and report what is left
    #[arg(long)]
    pub fix: bool,
    /// With --fix or --diff, include the fixes that can change behaviour
    #[arg(long, requires = "fixing")]
    pub unsafe_fixes: bool,
    /// Print the fixes as a patch for `git apply`, and write nothing
    #[arg(long, conflicts_with_all = ["output_format", "output_file"])]
    pub diff: bool,
}

#[derive(Args)]
pub struct BaselineArgs {
    pub action: BaselineAction,
    /// Any path in the project; the baseline always covers all of it
    #[arg(default_value = ".")]
    pub path: PathBuf,
    #[command(flatten)]
    pub settings: SettingsArgs,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum BaselineAction {
    /// Record every finding
    Create,
    /// Drop the entries whose findings are gone, and add none
    Prune,
}

#[derive(Args)]
pub struct SettingsArgs {
    /// Run only these rules: ids, `leak`, `churn` or `all`, separated by commas
    #[arg(long, value_name = "RULES", value_delimiter = ',')]
    select: Option<Vec<Selector>>,
    /// Run these rules as well
    #[arg(long, value_name = "RULES", value_delimiter = ',')]
    extend_select: Vec<Selector>,
    /// Do not run these rules
    #[arg(long, value_name = "RULES", value_delimiter = ',')]
    ignore: Vec<Selector>,
    /// Use this file in place of leaklint.toml in the project root
    #[arg(long, value_name = "FILE")]
    config: Option<PathBuf>,
    /// Use this file in place of leaklint-baseline.json in the project root
    #[arg(long, value_name = "FILE")]
    baseline: Option<PathBuf>,
    /// Report the findings in the baseline too
    #[arg(long, conflicts_with = "baseline")]
    no_baseline: bool,
    /// Parse every file in full: slower, and meant to give the same findings
    #[arg(long, hide = true)]
    parse_everything: bool,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum FailOn {
    Error,
    Warning,
    Note,
    Never,
}

impl FailOn {
    pub fn fails(self, severity: Severity) -> bool {
        match self {
            Self::Error => severity >= Severity::Error,
            Self::Warning => severity >= Severity::Warning,
            Self::Note => true,
            Self::Never => false,
        }
    }
}

impl SettingsArgs {
    pub fn options(&self) -> Options {
        Options {
            flags: Flags {
                config: self.config.clone(),
                select: self.select.clone(),
                extend_select: self.extend_select.clone(),
                ignore: self.ignore.clone(),
            },
            parsing: if self.parse_everything { Parsing::Everything } else { Parsing::OnDemand },
            baseline: self.baseline.clone(),
            use_baseline: !self.no_baseline,
        }
    }
}
