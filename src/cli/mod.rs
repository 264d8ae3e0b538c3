//! The commands. Results go to standard output, everything else to standard error.

mod args;
mod baseline;
mod check;
mod console;
mod fix;

use std::process::ExitCode;

use clap::{CommandFactory, Parser};

use self::args::{Cli, Command};
use crate::engine::STACK_SIZE;
use crate::report::Page;
use crate::workspace::Error;
use crate::workspace::config::{Config, every_rule, find_rule};

#[derive(Clone, Copy)]
enum Exit {
    Clean = 0,
    Findings = 1,
    Trouble = 2,
}

pub fn main() -> ExitCode {
    let cli = Cli::parse();
    let threads = rayon::ThreadPoolBuilder::new().num_threads(cli.threads.map_or(0, usize::from));
    let pool = threads.stack_size(STACK_SIZE).build().map_err(|cause| {
        Error::new(format!("cannot start threads: {cause}")).help("ask for fewer with --threads".to_owned())
    });
    let command = cli.command.unwrap_or(Command::Check(Box::new(cli.check)));
    let exit = pool.and_then(|pool| pool.install(|| run(command))).unwrap_or_else(|error| {
        console::write_error(&error);
        Exit::Trouble
    });
    ExitCode::from(exit as u8)
}

fn run(command: Command) -> Result<Exit, Error> {
    let text = match command {
        Command::Check(args) => return check::run(&args),
        Command::Baseline(args) => return baseline::run(&args),
        Command::Server(args) => {
            let was_shut_down = crate::lsp::serve(args.options())?;
            return Ok(if was_shut_down { Exit::Clean } else { Exit::Findings });
        }
        Command::Explain { rule } => find_rule(&rule)?.page.into(),
        Command::Rules => rule_list().into_bytes(),
        Command::Schema => format!("{:#}\n", Config::schema()).into_bytes(),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "leaklint", &mut script);
            script
        }
    };
    console::to_stdout(|out| out.write_all(&text))?;
    Ok(Exit::Clean)
}

fn rule_list() -> String {
    let width = every_rule().map(|rule| rule.id.len()).max().unwrap_or_default();
    let line = |rule: &crate::rules::Rule| {
        let (category, severity) =
            (Page::category(rule), if rule.on_by_default { rule.severity.name() } else { "off" });
        format!("{:width$}  {category:5}  {severity:7}  {}\n", rule.id, Page::of(rule).summary)
    };
    every_rule().map(line).collect()
}
