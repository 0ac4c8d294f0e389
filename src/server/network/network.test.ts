import { describe, expect, test } from "vitest";
import { defaultRoutesIn } from "./default-routes.ts";
import { Network } from "./network.ts";
import { adaptersIn, rankAddresses } from "./ranking.ts";

// The lists and tables are written in each system's own format, with the names and addresses that its adapters get.
const CARD = "3c:22:fb:10:20:30";
const NO_CARD = "00:00:00:00:00:00";
const at = (address, mac = CARD) => [
  { address: "fe80::1", family: "IPv6", internal: false, mac },
  { address, family: "IPv4", internal: address === "127.0.0.1", mac },
];
const ranked = (interfaces, table, platform) => rankAddresses(adaptersIn(interfaces), defaultRoutesIn(table, platform));

describe("Windows", () => {
  const interfaces = {
    "Ethernet 2": at("192.168.56.1", "0a:00:27:00:00:0c"),
    "VMware Network Adapter VMnet8": at("192.168.142.1", "00:50:56:c0:00:08"),
    "vEthernet (WSL (Hyper-V firewall))": at("172.29.64.1", "00:15:5d:41:7a:02"),
    Bluetooth: at("169.254.12.7"),
    WLAN: at("10.0.0.23"),
    "Loopback Pseudo-Interface 1": at("127.0.0.1", NO_CARD),
  };
  const table = (...rows) =>
    [
      "Aktive Routen:",
      "     Netzwerkziel    Netzwerkmaske          Gateway    Schnittstelle Metrik",
      ...rows,
      "     192.168.56.0    255.255.255.0   Auf Verbindung      192.168.56.1    281",
      "Ständige Routen:",
      "          0.0.0.0          0.0.0.0      192.168.9.1  Standard",
    ].join("\r\n");
  const wifi = "          0.0.0.0          0.0.0.0         10.0.0.1        10.0.0.23     50";

  test.each([table(wifi), ""])("Wi-Fi comes before VirtualBox, VMware and WSL, with table %#", (routes) => {
    expect(ranked(interfaces, routes, "win32")).toEqual(["10.0.0.23", "192.168.56.1", "192.168.142.1", "172.29.64.1"]);
  });

  test("the lowest metric wins, even for a Hyper-V switch that is bridged to the cable", () => {
    const bridged = { ...interfaces, "vEthernet (External)": at("10.1.1.8") };
    const routes = table(wifi, "          0.0.0.0          0.0.0.0         10.1.1.1         10.1.1.8     25");
    expect(defaultRoutesIn(routes, "win32")).toEqual(["10.1.1.8", "10.0.0.23"]);
    expect(ranked(bridged, routes, "win32").slice(0, 2)).toEqual(["10.1.1.8", "10.0.0.23"]);
  });

  test("a VPN with a plain name comes last, though it has the default route", () => {
    const tunnelled = { "Ethernet 3": at("192.168.200.4", "00:05:9a:3c:7a:00"), WLAN: interfaces.WLAN };
    const routes = table(wifi, "          0.0.0.0          0.0.0.0    192.168.200.1    192.168.200.4      2");
    expect(ranked(tunnelled, routes, "win32")).toEqual(["10.0.0.23", "192.168.200.4"]);
  });
});

describe("macOS", () => {
  const interfaces = { bridge100: at("192.168.64.1"), utun4: at("10.8.0.2", NO_CARD), en0: at("172.20.10.2") };
  const table = `Internet:
Destination        Gateway            Flags               Netif Expire
default            link#21            UCSg                utun4
default            172.20.10.1        UGScIg                en0
default            link#23            UCSIg           bridge100      !
172.20.10/28       link#11            UCS                   en0      !`;

  test.each([table, ""])("a phone's hotspot comes before bridge100 and a VPN, with table %#", (routes) => {
    expect(ranked(interfaces, routes, "darwin")).toEqual(["172.20.10.2", "192.168.64.1", "10.8.0.2"]);
  });

  test("only a route through a router counts, in the new columns and the old", () => {
    expect(defaultRoutesIn(table, "darwin")).toEqual(["en0"]);
    expect(defaultRoutesIn("default      10.0.0.1      UGSc      31      0     en1", "darwin")).toEqual(["en1"]);
  });
});

test("on Linux the default route comes before another real network, and Docker after both", () => {
  const interfaces = { docker0: at("172.17.0.1"), enp3s0: at("192.168.7.1"), wlp2s0: at("10.0.0.23") };
  const table = [
    "Iface\tDestination\tGateway \tFlags\tRefCnt\tUse\tMetric\tMask\t\tMTU\tWindow\tIRTT",
    "enp3s0\t00000000\t0207A8C0\t0003\t0\t0\t0\t00000080\t0\t0\t0",
    "wlp2s0\t00000000\t0100000A\t0003\t0\t0\t600\t00000000\t0\t0\t0",
    "docker0\t000011AC\t00000000\t0001\t0\t0\t0\t0000FFFF\t0\t0\t0",
  ].join("\n");
  expect(ranked(interfaces, table, "linux")).toEqual(["10.0.0.23", "192.168.7.1", "172.17.0.1"]);
});

describe("following the network", () => {
  const thread = (script) => new URL(`data:text/javascript,${encodeURIComponent(script)}`);

  test("a move is told when the first address changes, and only then", async () => {
    const looks = [["10.0.0.23"], ["10.0.0.23", "172.17.0.1"], [], ["172.20.10.2"]];
    const script = `import { parentPort } from "node:worker_threads";
      for (const look of ${JSON.stringify(looks)}) parentPort.postMessage(look);`;
    const [network, moves] = [new Network(), []];
    network.onMove = () => moves.push(network.addresses[0]);
    await network.watch((error) => moves.push(error), thread(script));
    await expect.poll(() => moves).toEqual(["10.0.0.23", undefined, "172.20.10.2"]);
  });

  test("a thread that fails is reported, and does not hold up the start", async () => {
    const errors = [];
    await new Network().watch((error) => errors.push(error.message), thread('throw new Error("no interfaces")'));
    expect(errors).toEqual(["no interfaces"]);
  });
});
