//! How many connections are held, and for how long.

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::Router;
use axum::extract::ConnectInfo;
use futures_util::FutureExt;
use hyper::Request;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::server::graceful::{GracefulShutdown, Watcher};
use hyper_util::service::TowerToHyperService;
use sutja_referee::Referee;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::Semaphore;
use tokio::time::sleep;
use tokio_io_timeout::TimeoutStream;

/// From connecting, or from the end of the last answer. An event stream is an answer under way.
const TIME_FOR_HEADERS: Duration = Duration::from_secs(20);
/// For a caller to take any more of an answer.
const LONGEST_STALL: Duration = Duration::from_secs(20);
const LARGEST_HEADERS: usize = 64 * 1024;
/// Left for the database and the like.
const SPARE_FILES: u64 = 64;
const ACCEPT_AGAIN_AFTER: Duration = Duration::from_millis(100);
const BETWEEN_WARNINGS: Duration = Duration::from_secs(60);

/// Raises the limit on open files, which is usually about a thousand. Returns how many of the
/// `wanted` connections fit.
pub fn make_room(wanted: u32) -> usize {
    let files = rlimit::increase_nofile_limit(u64::MAX).unwrap_or(u64::MAX);
    let room = files.saturating_sub(SPARE_FILES).max(files / 2);
    room.min(wanted.into()) as usize
}

/// Serves until the referee is stopped, and then finishes the calls under way.
pub async fn serve(listener: TcpListener, most: usize, router: Router, referee: Arc<Referee>) {
    let open = GracefulShutdown::new();
    tokio::select! {
        () = referee.stopping() => {}
        () = accept(listener, most, &router, &referee, &open) => {}
    }
    open.shutdown().await;
}

async fn accept(
    listener: TcpListener,
    most: usize,
    router: &Router,
    referee: &Referee,
    open: &GracefulShutdown,
) {
    let places = Arc::new(Semaphore::new(most));
    let [mut full, mut failing, mut crowded] = [Warning::default(); 3];
    while let Ok(place) = places.clone().acquire_owned().await {
        let (stream, peer) = match listener.accept().await {
            Ok(accepted) => accepted,
            Err(error) => {
                if failing.is_due() {
                    tracing::error!(%error, "a connection cannot be accepted");
                }
                sleep(ACCEPT_AGAIN_AFTER).await;
                continue;
            }
        };
        let Ok(permit) = referee.admit(peer.ip()) else {
            if crowded.is_due() {
                tracing::warn!("an address has too many connections, and further ones are closed");
            }
            continue;
        };
        if places.available_permits() == 0 && full.is_due() {
            tracing::warn!(
                most,
                "the limit on connections is reached, and further ones wait"
            );
        }
        // An `async` block around it would keep its state twice.
        let answering = answer(stream, peer, router.clone(), open.watcher());
        tokio::spawn(answering.map(|()| drop((place, permit))));
    }
}

async fn answer(stream: TcpStream, peer: SocketAddr, router: Router, watcher: Watcher) {
    let _ = stream.set_nodelay(true);
    let mut stream = TimeoutStream::new(stream);
    stream.set_write_timeout(Some(LONGEST_STALL));
    let router = TowerToHyperService::new(router);
    let service = service_fn(move |mut request: Request<_>| {
        request.extensions_mut().insert(ConnectInfo(peer));
        router.call(request)
    });
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(TIME_FOR_HEADERS)
        .max_buf_size(LARGEST_HEADERS)
        .serve_connection(TokioIo::new(Box::pin(stream)), service);
    if let Err(error) = watcher.watch(connection).await {
        tracing::debug!(%error, "a connection was closed");
    }
}

/// Keeps a lasting trouble from filling the log.
#[derive(Clone, Copy, Default)]
struct Warning {
    last: Option<Instant>,
}

impl Warning {
    fn is_due(&mut self) -> bool {
        let is_due = self
            .last
            .is_none_or(|last| last.elapsed() >= BETWEEN_WARNINGS);
        if is_due {
            self.last = Some(Instant::now());
        }
        is_due
    }
}
