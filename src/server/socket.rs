//! The WebSocket transport.

use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;
use std::{future, mem};

use bytes::Bytes;
use futures_util::{SinkExt, StreamExt};
use hyper::body::Incoming;
use hyper::{Request, StatusCode};
use hyper_util::rt::TokioIo;
use tokio::net::TcpStream;
use tokio::time::{Instant, sleep, timeout};
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::error::ProtocolError;
use tokio_tungstenite::tungstenite::handshake::server::create_response_with_body;
use tokio_tungstenite::tungstenite::protocol::{CloseFrame, Role, WebSocketConfig};
use tokio_tungstenite::tungstenite::{self, Message};

use super::http::Visit;
use super::hub::Hub;
use super::limits::{QUIET_TIME, WRITE_TIME};
use super::outbox::Outbox;
use super::peer::Peer;
use super::reply::{Refusal, Reply};
use super::session::{Protocol, Session};
use crate::room::{Closure, Frame, Payload};

/// Frames that are queued together leave in one write, up to this size.
const WRITE_BATCH_BYTES: usize = 16 * 1024;
/// A longer backlog is written in turns, each with its own time limit, and with reads between.
const WRITE_TURN_BYTES: usize = 64 * 1024;
/// Above any one frame, the record of the longest game included.
const LARGEST_WRITE_BYTES: usize = 64 * 1024 * 1024;
const FAREWELL_TIME: Duration = Duration::from_millis(500);

type Socket = WebSocketStream<TcpStream>;

/// Answers a handshake, and then carries `protocol` on the connection.
pub fn upgrade<P: Protocol>(
    visit: &Visit,
    request: Request<Incoming>,
    protocol: impl FnOnce(Arc<Hub>, Arc<Peer>) -> P + Send + 'static,
) -> Result<Reply, Refusal> {
    let reply = create_response_with_body(&request, Default::default).map_err(|error| {
        Refusal::new(StatusCode::BAD_REQUEST, "not_a_websocket", error.to_string())
    })?;
    let (upgrade, visit) = (hyper::upgrade::on(request), visit.clone());
    tokio::spawn(async move {
        let Some(mut socket) = Box::pin(take_over::<P>(upgrade)).await else {
            return;
        };
        let mut session = Session::new(&visit.hub, visit.ends, protocol);
        let closure = carry(&mut socket, &mut session).await;
        session.end().await;
        let last_words = closure.and_then(|closure| session.last_words(closure));
        // Boxed, like the handshake, so that an idle connection does not carry room for it.
        Box::pin(timeout(
            FAREWELL_TIME,
            part(&mut socket, &session.peer.outbox, closure, last_words),
        ))
        .await
        .ok();
        drop(visit);
    });
    Ok(reply)
}

/// Unwraps the bare TCP stream, which frees hyper's buffers.
async fn take_over<P: Protocol>(upgrade: hyper::upgrade::OnUpgrade) -> Option<Socket> {
    let max_bytes = 2 * P::MESSAGE_BYTES;
    let parts = upgrade.await.ok()?.downcast::<TokioIo<TcpStream>>().ok()?;
    let config = WebSocketConfig::default()
        .read_buffer_size(P::READ_BYTES)
        .write_buffer_size(WRITE_BATCH_BYTES)
        .max_write_buffer_size(LARGEST_WRITE_BYTES)
        .max_message_size(Some(max_bytes))
        .max_frame_size(Some(max_bytes));
    let (stream, read) = (parts.io.into_inner(), parts.read_buf.to_vec());
    Some(WebSocketStream::from_partially_read(stream, read, Role::Server, Some(config)).await)
}

/// Runs until the connection should end. `None` means that the client ended it.
async fn carry<P: Protocol>(socket: &mut Socket, session: &mut Session<P>) -> Option<Closure> {
    let peer = Arc::clone(&session.peer);
    let mut alarm = pin!(sleep(QUIET_TIME));
    let mut has_backlog = false;
    loop {
        // A backlog must not keep the client's own messages unread.
        let read_first = mem::take(&mut has_backlog);
        tokio::select! {
            biased;
            () = peer.outbox.ready(), if !read_first => {
                if let Some(closure) = peer.outbox.closure() {
                    return Some(closure);
                }
                match write(&peer.outbox, drain(socket, &peer.outbox, WRITE_TURN_BYTES)).await {
                    Ok(is_cut_short) => has_backlog = is_cut_short,
                    Err(closure) => return closure,
                }
            }
            message = async { peer.turn().await; socket.next().await } => {
                let now = Instant::now();
                session.heard(now);
                match message? {
                    Ok(Message::Text(text)) => session.receive(Payload::Text(text), now).await,
                    Ok(Message::Binary(data)) => session.receive(Payload::Binary(data), now).await,
                    Ok(Message::Close(_)) => return None,
                    Ok(_) => {
                        session.pace(now);
                        // tungstenite would pile up the pongs of a client that pings and never reads.
                        if let Err(closure) = write(&peer.outbox, socket.flush()).await {
                            return closure;
                        }
                    }
                    Err(error) => return closure_for(&error),
                }
                let next = session.check(now);
                if next < alarm.deadline() {
                    alarm.as_mut().reset(next);
                }
            }
            () = future::ready(()), if read_first => {}
            () = &mut alarm => {
                let now = Instant::now();
                alarm.as_mut().reset(session.check(now));
                if session.is_quiet(now) && peer.outbox.closure().is_none() {
                    let ping = socket.send(Message::Ping(Bytes::new()));
                    if let Err(closure) = write(&peer.outbox, ping).await {
                        return closure;
                    }
                }
            }
        }
    }
}

/// What a client is told when its frames cannot be read, unless it has gone.
fn closure_for(error: &tungstenite::Error) -> Option<Closure> {
    use tungstenite::Error::{Capacity, Protocol, Utf8};
    match error {
        Protocol(ProtocolError::ResetWithoutClosingHandshake) => None,
        Protocol(_) => Some(Closure::BROKEN_FRAME),
        Utf8(_) => Some(Closure::BROKEN_TEXT),
        Capacity(_) => Some(Closure::TOO_LARGE),
        _ => None,
    }
}

/// Gives up on a write that the client leaves unread, or whose outbox is closed meanwhile.
async fn write<T>(
    outbox: &Outbox,
    writing: impl Future<Output = tungstenite::Result<T>>,
) -> Result<T, Option<Closure>> {
    // Nearly every write ends at once, and so never pays for the timer.
    let stuck = async { Box::pin(timeout(WRITE_TIME, outbox.closed())).await };
    tokio::select! {
        biased;
        written = writing => written.map_err(|_| None),
        closure = stuck => Err(Some(closure.unwrap_or(Closure::SLOW_CONSUMER))),
    }
}

/// Writes queued frames up to `budget` bytes, and tells whether that ran out.
async fn drain(
    socket: &mut Socket,
    outbox: &Outbox,
    mut budget: usize,
) -> tungstenite::Result<bool> {
    while budget > 0
        && let Some(frame) = outbox.pop()
    {
        budget = budget.saturating_sub(frame.bytes().len());
        socket.feed(message(frame)).await?;
    }
    socket.flush().await.map(|()| budget == 0)
}

fn message(frame: Frame) -> Message {
    match frame.payload {
        Payload::Text(text) => Message::Text(text),
        Payload::Binary(bytes) => Message::Binary(bytes),
    }
}

/// Sends what is left and the close frame, or answers the client's.
async fn part(
    socket: &mut Socket,
    outbox: &Outbox,
    closure: Option<Closure>,
    last_words: Option<Frame>,
) -> tungstenite::Result<()> {
    let Some(Closure { code, reason }) = closure else { return socket.flush().await };
    drain(socket, outbox, usize::MAX).await?;
    if let Some(frame) = last_words {
        socket.feed(message(frame)).await?;
    }
    socket.close(Some(CloseFrame { code: code.into(), reason: reason.into() })).await?;
    // Closing with bytes unread would reset the connection, and lose the close frame.
    let stream = socket.get_mut();
    tokio::io::AsyncWriteExt::shutdown(stream).await?;
    tokio::io::copy(stream, &mut tokio::io::sink()).await?;
    Ok(())
}
