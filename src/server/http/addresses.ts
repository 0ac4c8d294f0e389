import type { Network } from "../network/network.ts";
import type { Settings } from "../settings.ts";

const EVERY_INTERFACE = [undefined, "0.0.0.0", "::"];

export function isLoopback(host: string): boolean {
  return /^(localhost|127\.[\d.]+|\[?::1\]?)$/.test(host);
}

function urlAt(host: string, port: number, { basePath }: Settings): string {
  return `http://${host.includes(":") ? `[${host}]` : host}:${port}${basePath}/`;
}

export function localUrl(port: number, settings: Settings): string {
  return urlAt(EVERY_INTERFACE.includes(settings.host) ? "localhost" : (settings.host ?? ""), port, settings);
}

/** Whether the address to share is one of the computer's own, and not one that the settings give. */
export function followsNetwork({ publicUrl, host }: Settings): boolean {
  return !publicUrl && EVERY_INTERFACE.includes(host);
}

/** Where other devices can find the server, likeliest first. A laptop's address changes, so ask each time. */
export function sharedUrls(port: number, settings: Settings, network: Network): string[] {
  if (followsNetwork(settings)) return network.addresses.map((address) => urlAt(address, port, settings));
  const { publicUrl, host = "" } = settings;
  if (publicUrl) return [publicUrl];
  return isLoopback(host) ? [] : [urlAt(host, port, settings)];
}
