use std::io::{self, Write};
use std::net::{IpAddr, Ipv4Addr, SocketAddr, TcpListener, ToSocketAddrs};

use serde_json::json;
use sutja_server::{PublicUrl, Site};

use crate::output::{Failure, Format};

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
}

pub fn run(arguments: &Arguments, format: Format) -> Result<(), Failure> {
    let listener = listen(&arguments.host, arguments.port)?;
    let site = Site::new(arguments.public_url.as_ref())?;
    let (url, network) = urls(listener.local_addr()?);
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
    let runtime = tokio::runtime::Runtime::new()?;
    Ok(runtime.block_on(async {
        sutja_server::serve(tokio::net::TcpListener::from_std(listener)?, site).await
    })?)
}

fn listen(host: &str, port: u16) -> Result<TcpListener, Failure> {
    let address = (host.trim_matches(['[', ']']), port)
        .to_socket_addrs()
        .ok()
        .and_then(|mut found| found.next());
    let address =
        address.ok_or_else(|| Failure::Refused(format!("--host {host:?} is not an address")))?;
    TcpListener::bind(address).map_err(|error| {
        Failure::Other(match error.kind() {
            io::ErrorKind::AddrInUse => {
                format!("port {port} is already in use; choose another with --port")
            }
            _ => format!("cannot listen on {address}: {error}"),
        })
    })
}

/// The address for this machine's browser and, when listening everywhere, those for other devices.
fn urls(bound: SocketAddr) -> (String, Vec<String>) {
    let url = |ip: IpAddr| format!("http://{}/", SocketAddr::new(ip, bound.port()));
    if !bound.ip().is_unspecified() {
        return (url(bound.ip()), Vec::new());
    }
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    let reachable = interfaces
        .iter()
        .map(if_addrs::Interface::ip)
        .filter(|ip| ip.is_ipv4() && !ip.is_loopback());
    (
        url(Ipv4Addr::LOCALHOST.into()),
        reachable.map(url).collect(),
    )
}
