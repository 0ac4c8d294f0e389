import type { NetworkInterfaceInfo } from "node:os";

type Interfaces = NodeJS.Dict<Pick<NetworkInterfaceInfo, "address" | "family" | "internal" | "mac">[]>;

export interface Adapter {
  readonly name: string;
  readonly address: string;
  readonly mac: string;
}

const TUNNEL_NAME = /^(u?tun|tap|ppp|ipsec|wg|zt)|vpn|tailscale|wireguard|zerotier|hamachi|nordlynx/i;
/** No hardware at all, OpenVPN's TAP and Cisco's client. Windows may call any of them "Ethernet 3". */
const TUNNEL_MAC = /^(00:00:00:00:00:00|00:ff:|00:05:9a:)/;
const VIRTUAL_NAME = /^(br-|bridge\d|veth|virbr|vbox|vmnet|vnic|lx[cd]br|cni|podman)|docker|virtualbox|vmware|wsl/i;
/** The host's end of VirtualBox's, VMware's, Hyper-V's and Docker's private networks. */
const VIRTUAL_MAC = /^(0a:00:27:|00:50:56:c0:|00:15:5d:|02:42:)/;

/** Those with an IPv4 address that another device could use. */
export function adaptersIn(interfaces: Interfaces): Adapter[] {
  return Object.entries(interfaces).flatMap(([name, addresses = []]) =>
    addresses
      .filter(({ family, internal, address }) => family === "IPv4" && !internal && !address.startsWith("169.254."))
      .map(({ address, mac }) => ({ name, address, mac })),
  );
}

/** The addresses, the likeliest to be on the phones' network first. `routes` comes from `defaultRoutesIn`. */
export function rankAddresses(adapters: readonly Adapter[], routes: readonly string[]): string[] {
  const doubt = ({ name, address, mac }: Adapter): number => {
    // A VPN takes the default route, and yet no phone in the room can reach its address.
    if (TUNNEL_NAME.test(name) || TUNNEL_MAC.test(mac)) return routes.length + 3;
    // A virtual adapter that leads to a router is bridged to the real network.
    const place = routes.findIndex((by) => by === name || by === address);
    if (place >= 0) return place;
    if (VIRTUAL_NAME.test(name) || VIRTUAL_MAC.test(mac)) return routes.length + 2;
    return routes.length + (address.startsWith("192.168.") ? 0 : 1);
  };
  return adapters.toSorted((a, b) => doubt(a) - doubt(b)).map(({ address }) => address);
}
