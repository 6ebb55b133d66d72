//! This machine's address on the local network.

use std::net::{IpAddr, Ipv4Addr};

/// Interfaces of containers, virtual machines and tunnels, which a friend's phone seldom reaches.
const VIRTUAL_INTERFACES: [&str; 9] =
    ["docker", "br-", "veth", "virbr", "vmnet", "vboxnet", "tun", "utun", "vEthernet"];

pub(super) fn lan_address() -> Option<Ipv4Addr> {
    let interfaces = if_addrs::get_if_addrs().ok()?;
    likeliest(interfaces.iter().filter_map(|interface| match interface.ip() {
        IpAddr::V4(ip) => Some((interface.name.as_str(), ip)),
        IpAddr::V6(_) => None,
    }))
}

/// A home network's address before an office's, and a real interface's before a virtual one's.
fn likeliest<'a>(interfaces: impl Iterator<Item = (&'a str, Ipv4Addr)>) -> Option<Ipv4Addr> {
    let unlikeliness = |&(name, ip): &(&str, Ipv4Addr)| {
        let is_virtual = VIRTUAL_INTERFACES.iter().any(|prefix| name.starts_with(prefix));
        (ip.is_link_local(), is_virtual, !ip.is_private(), ip.octets()[0] != 192)
    };
    interfaces.filter(|(_, ip)| !ip.is_loopback()).min_by_key(unlikeliness).map(|(_, ip)| ip)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_home_network_is_preferred() {
        let interfaces = [
            ("lo", [127, 0, 0, 1]),
            ("docker0", [172, 17, 0, 1]),
            ("eth0", [10, 0, 0, 2]),
            ("wlan0", [192, 168, 1, 5]),
        ];
        let best = |count| {
            likeliest(interfaces.into_iter().take(count).map(|(name, ip)| (name, ip.into())))
        };
        assert_eq!(
            [best(1), best(3), best(4)],
            [None, Some([10, 0, 0, 2].into()), Some([192, 168, 1, 5].into())]
        );
    }
}
