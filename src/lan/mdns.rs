//! Advertises the box as `NAME.local`. Nothing that it says holds a room's code.

use std::net::SocketAddr;
use std::time::Duration;

use mdns_sd::{DaemonEvent, IfKind, IfPredicate, ServiceDaemon, ServiceInfo};
use tokio::time::timeout;

use super::address::lan_address;

const WITHDRAWAL_TIME: Duration = Duration::from_secs(1);

pub struct Advert {
    daemon: ServiceDaemon,
    services: Vec<String>,
}

impl Advert {
    /// Answers on the LAN interfaces that `bound` covers, for their IPv4 addresses alone.
    pub fn start(name: &str, bound: SocketAddr) -> mdns_sd::Result<Advert> {
        let daemon = ServiceDaemon::new()?;
        let served = IfPredicate::new(move |interface| match bound.ip() {
            ip if ip.is_unspecified() => lan_address(interface).is_some(),
            ip => ip == interface.ip(),
        });
        daemon.disable_interface(IfKind::All)?;
        daemon.enable_interface(IfKind::Predicate(served))?;
        tokio::spawn(report(daemon.monitor()?));

        let host = format!("{name}.local.");
        let page = [("path", "/")];
        let endpoints = [
            ("version", env!("CARGO_PKG_VERSION")),
            ("ws", "/ws"),
            ("relay_v2", "/v2/ws"),
            ("relay_v3", "/v3/ws"),
        ];
        let mut services = Vec::new();
        for (kind, text) in [("_http._tcp.local.", &page[..]), ("_parlor._tcp.local.", &endpoints)]
        {
            let service = ServiceInfo::new(kind, name, &host, (), bound.port(), text)?;
            services.push(service.get_fullname().to_owned());
            daemon.register(service.enable_addr_auto())?;
        }
        Ok(Advert { daemon, services })
    }

    /// Says goodbye, so that browsers forget the box now rather than when its records expire.
    pub async fn withdraw(self) {
        let withdrawn = async {
            for service in &self.services {
                self.daemon.unregister(service).ok()?.recv_async().await.ok()?;
            }
            self.daemon.shutdown().ok()?.recv_async().await.ok()
        };
        timeout(WITHDRAWAL_TIME, withdrawn).await.ok();
    }
}

async fn report(events: mdns_sd::Receiver<DaemonEvent>) {
    while let Ok(event) = events.recv_async().await {
        match event {
            DaemonEvent::Error(error) => tracing::warn!(%error, "mDNS is not working"),
            DaemonEvent::NameChange(change) => {
                tracing::warn!(
                    taken = change.original,
                    using = change.new_name,
                    "mDNS name in use"
                );
            }
            _ => {}
        }
    }
}
