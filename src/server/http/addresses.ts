import { networkInterfaces } from "node:os";
import type { Settings } from "../settings.ts";

const EVERY_INTERFACE = [undefined, "0.0.0.0", "::"];
/** Bridges, tunnels and virtual machines, which a phone on the Wi-Fi cannot reach. */
const VIRTUAL = /^(docker|br-|veth|virbr|vbox|vmnet|vEthernet|tun|utun|tailscale|wg|zt)/i;

export function isLoopback(host: string): boolean {
  return /^(localhost|127\.[\d.]+|\[?::1\]?)$/.test(host);
}

function urlAt(host: string, port: number, { basePath }: Settings): string {
  return `http://${host.includes(":") ? `[${host}]` : host}:${port}${basePath}/`;
}

export function localUrl(port: number, settings: Settings): string {
  return urlAt(EVERY_INTERFACE.includes(settings.host) ? "localhost" : (settings.host ?? ""), port, settings);
}

/** Where other devices can find the server, likeliest first. A laptop's address changes, so ask each time. */
export function sharedUrls(port: number, settings: Settings): string[] {
  const { publicUrl, host } = settings;
  if (publicUrl) return [publicUrl];
  if (host !== undefined && !EVERY_INTERFACE.includes(host))
    return isLoopback(host) ? [] : [urlAt(host, port, settings)];
  const found = Object.entries(networkInterfaces()).flatMap(([name, addresses = []]) =>
    addresses
      .filter(({ family, internal, address }) => family === "IPv4" && !internal && !address.startsWith("169.254."))
      .map(({ address }) => ({
        address,
        doubt: 2 * Number(VIRTUAL.test(name)) + Number(!address.startsWith("192.168.")),
      })),
  );
  return found.sort((a, b) => a.doubt - b.doubt).map(({ address }) => urlAt(address, port, settings));
}
