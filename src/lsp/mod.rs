//! `leaklint server`: the results of `check` for the open buffers, over the Language Server Protocol.

mod features;
mod project;
mod protocol;
mod server;

use std::io::{self, Write};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;

use lsp_server::{ErrorCode, Message};
use serde_json::json;

use self::project::Staleness;
use self::server::Server;
use crate::check::Options;
use crate::workspace::Error;

/// The quiet after which the other open files are checked, so that they never delay the one being
/// typed in. It is also how often the config and the baseline are looked at, which not every client watches.
const PAUSE: Duration = Duration::from_millis(300);

/// Serves until the client leaves, and says whether it asked for a shutdown first.
pub fn serve(options: Options) -> Result<bool, Error> {
    let mut server = Server::new(options);
    match exchange(&mut server, &read_messages(), &mut io::stdout()) {
        Err(cause) if cause.kind() != io::ErrorKind::BrokenPipe => {
            Err(Error::new(format!("cannot answer the client: {cause}")))
        }
        _ => Ok(server.is_shut_down()),
    }
}

fn exchange(server: &mut Server, incoming: &Receiver<io::Result<Message>>, out: &mut impl Write) -> io::Result<()> {
    loop {
        let first = match incoming.recv_timeout(PAUSE) {
            Err(RecvTimeoutError::Disconnected) => return Ok(()),
            received => received.ok(),
        };
        let least = if first.is_some() { Staleness::Changed } else { Staleness::OtherFileChanged };
        // Keystrokes that came during the last check are all taken before the next.
        for message in first.into_iter().chain(incoming.try_iter()) {
            match message {
                Ok(Message::Notification(notification)) if notification.method == "exit" => return Ok(()),
                Ok(message) => server.handle(message),
                Err(_) => write_parse_error(out)?,
            }
            server.outbox.drain(..).try_for_each(|message| message.write(out))?;
        }
        server.refresh(least);
        server.outbox.drain(..).try_for_each(|message| message.write(out))?;
    }
}

/// `Connection::stdio` would end at the first malformed message.
fn read_messages() -> Receiver<io::Result<Message>> {
    let (sender, receiver) = mpsc::channel();
    std::thread::spawn(move || {
        let mut input = io::stdin().lock();
        let messages = std::iter::from_fn(|| Message::read(&mut input).transpose());
        let readable =
            |read: &io::Result<_>| read.as_ref().err().is_none_or(|it| it.kind() == io::ErrorKind::InvalidData);
        messages.take_while(readable).try_for_each(|message| sender.send(message)).ok()
    });
    receiver
}

/// Its id is null, which `Response` cannot say.
fn write_parse_error(out: &mut impl Write) -> io::Result<()> {
    let error = json!({ "code": ErrorCode::ParseError as i32, "message": "not a JSON-RPC message" });
    let body = json!({ "jsonrpc": "2.0", "id": null, "error": error }).to_string();
    write!(out, "Content-Length: {}\r\n\r\n{body}", body.len())?;
    out.flush()
}
