//! Where the server listens, and how it is reached.

use std::io;
use std::net::{IpAddr, Ipv4Addr, SocketAddr, TcpListener, ToSocketAddrs};

use crate::output::Failure;

pub fn listen(host: &str, port: u16) -> Result<TcpListener, Failure> {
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
pub fn urls(bound: SocketAddr) -> (String, Vec<String>) {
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
