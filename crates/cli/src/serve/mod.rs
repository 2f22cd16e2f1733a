mod address;
mod connections;
mod database;
mod log;
mod referee;

use std::io::{self, Write};
use std::time::Duration;

use serde_json::json;
use sutja_referee::Settings;
use sutja_site::{Hosting, PublicUrl, Site};
use tokio::net::TcpListener;
use tokio::time::timeout;

use crate::output::{Failure, Format};

/// How long calls under way may take to finish once the server is told to stop.
const TIME_TO_FINISH: Duration = Duration::from_secs(10);

#[derive(clap::Args, PartialEq)]
#[group(skip)]
pub struct Arguments {
    /// The address to listen on; 0.0.0.0 lets other devices on the network in
    #[arg(long, default_value = "127.0.0.1")]
    host: String,
    /// The port to listen on; 0 picks a free one
    #[arg(long, default_value_t = 2048)]
    port: u16,
    /// Do not open a browser
    #[arg(long)]
    no_open: bool,
    /// The address at which others reach the site, for shared links and their previews
    #[arg(long, value_name = "URL")]
    public_url: Option<PublicUrl>,
    /// The most connections to hold at once; further ones wait
    #[arg(long, value_name = "N", default_value_t = 10_000, value_parser = clap::value_parser!(u32).range(1..=10_000_000))]
    max_connections: u32,
    #[command(flatten)]
    referee: referee::Arguments,
    /// The least important lines to log: error, warn, info, or debug for every call
    #[arg(long, value_name = "LEVEL", default_value = "info")]
    log: tracing::Level,
}

pub fn run(arguments: &Arguments, format: Format) -> Result<(), Failure> {
    log::start(arguments.log);
    let (settings, reason) = arguments.referee.settings()?;
    let listener = address::listen(&arguments.host, arguments.port)?;
    database::announce(&settings.database, &reason);
    let site = Site::new(Hosting::Server, arguments.public_url.as_ref())?;
    let most_connections = connections::make_room(arguments.max_connections);

    let runtime = tokio::runtime::Runtime::new()?;
    let _inside = runtime.enter();
    // Before the address is printed, so that whoever has read it can stop the server cleanly.
    let told_to_stop = stop_signal()?;
    let (url, network) = address::urls(listener.local_addr()?);
    let mut text = format!("Sutja is at {url}");
    for other in &network {
        text += &format!("\nOn your network: {other}");
    }
    format.print(&text, &json!({ "url": url, "network": network }))?;
    if !arguments.no_open && open::that_detached(&url).is_err() {
        let _ = writeln!(
            io::stderr(),
            "sutja: no browser could be opened; open the address yourself"
        );
    }

    listener.set_nonblocking(true)?;
    let listener = TcpListener::from_std(listener)?;
    runtime.block_on(serve(
        listener,
        most_connections,
        site,
        settings,
        told_to_stop,
    ));
    Ok(())
}

async fn serve(
    listener: TcpListener,
    most_connections: usize,
    site: Site,
    settings: Settings,
    told_to_stop: impl Future<Output = ()>,
) {
    tracing::info!(most_connections, "serving");
    let referee = sutja_referee::start(settings);
    let router = sutja_site::router(site).merge(sutja_referee::router(referee.clone()));
    let serving = tokio::spawn(connections::serve(
        listener,
        most_connections,
        router,
        referee.clone(),
    ));
    told_to_stop.await;

    tracing::info!("stopping");
    referee.stop();
    let _ = timeout(TIME_TO_FINISH, serving).await;
    referee.close().await;
}

#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let mut interrupt = signal(SignalKind::interrupt())?;
    let mut terminate = signal(SignalKind::terminate())?;
    // Once this has a handler, a write past `ulimit -f` fails instead of ending the server.
    drop(signal(SignalKind::from_raw(libc::SIGXFSZ))?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    Ok(async { drop(tokio::signal::ctrl_c().await) })
}
