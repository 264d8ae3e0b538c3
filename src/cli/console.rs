//! The standard streams: colour and progress on a terminal, plain text elsewhere.

use std::io::{self, IsTerminal, Write};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use codespan_reporting::term::termcolor::{BufferedStandardStream, ColorChoice, WriteColor};
use indicatif::{ProgressBar, ProgressStyle};
use miette::{GraphicalReportHandler, GraphicalTheme, LabeledSpan, MietteDiagnostic, NamedSource};

use crate::report::terminal::{printable, printable_lines, shown_path};
use crate::workspace::Error;

/// `Auto` honours `NO_COLOR` and `TERM=dumb`, but does not look at the stream.
fn colours(stream: &impl IsTerminal) -> ColorChoice {
    if stream.is_terminal() { ColorChoice::Auto } else { ColorChoice::Never }
}

/// A reader that has seen enough, like `head`, is no error.
pub fn to_stdout(write: impl FnOnce(&mut dyn WriteColor) -> io::Result<()>) -> Result<(), Error> {
    let mut out = BufferedStandardStream::stdout(colours(&io::stdout()));
    match write(&mut out).and_then(|()| out.flush()) {
        Err(cause) if cause.kind() != io::ErrorKind::BrokenPipe => {
            Err(Error::new(format!("cannot write the results: {cause}")))
        }
        _ => Ok(()),
    }
}

/// There is nowhere to report a failure to write here.
pub fn to_stderr(write: impl FnOnce(&mut dyn WriteColor) -> io::Result<()>) {
    let mut out = BufferedStandardStream::stderr(colours(&io::stderr()));
    _ = write(&mut out).and_then(|()| out.flush());
}

pub fn write_error(error: &Error) {
    let mut diagnostic = MietteDiagnostic::new(printable(&error.message));
    diagnostic.help = error.help.as_deref().map(printable);
    let report = match &error.excerpt {
        Some(excerpt) => miette::Report::new(diagnostic.with_label(LabeledSpan::underline(excerpt.span.clone())))
            .with_source_code(NamedSource::new(shown_path(&excerpt.path), printable_lines(&excerpt.text))),
        None => miette::Report::new(diagnostic),
    };
    to_stderr(|out| {
        let theme = if out.supports_color() { GraphicalTheme::unicode() } else { GraphicalTheme::unicode_nocolor() };
        let mut text = String::new();
        let handler = GraphicalReportHandler::new_themed(theme).with_wrap_lines(false);
        handler.render_report(&mut text, report.as_ref()).map_err(io::Error::other)?;
        out.write_all(text.as_bytes())
    });
}

/// Shows a spinner on a terminal once the work has taken long enough to wonder about.
pub fn with_progress<T>(message: &'static str, work: impl FnOnce() -> T) -> T {
    if !io::stderr().is_terminal() {
        return work();
    }
    std::thread::scope(|scope| {
        let (_working, done) = mpsc::channel::<()>();
        scope.spawn(move || {
            let goes_on = |millis| done.recv_timeout(Duration::from_millis(millis)) == Err(RecvTimeoutError::Timeout);
            if goes_on(500) {
                let style = ProgressStyle::with_template("{spinner} {msg} {elapsed}").expect("the template is valid");
                let spinner = ProgressBar::new_spinner().with_style(style).with_message(message);
                while goes_on(80) {
                    spinner.tick();
                }
                spinner.finish_and_clear();
            }
        });
        work()
    })
}
