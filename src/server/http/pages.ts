import { readFileSync } from "node:fs";
import { join } from "node:path";
import express, { type Request, Router } from "express";
import type { Network } from "../network/network.ts";
import type { Settings } from "../settings.ts";
import { isLoopback, sharedUrls } from "./addresses.ts";

/** The built pages. Every path that is not a file gets the one HTML page, which routes in the browser. */
export function pageRoutes(folder: string, settings: Settings, network: Network): Router {
  const html = readFileSync(join(folder, "index.html"), "utf8");
  const sharedUrl = (request: Request): string => {
    // A QR code of "localhost" would be no use to a phone.
    const needsAddress = settings.publicUrl !== undefined || isLoopback(request.hostname ?? "");
    const [url = ""] = needsAddress ? sharedUrls(request.socket.localPort ?? 0, settings, network) : [];
    return url;
  };
  const routes = Router();
  routes.get("/address.json", (request, response) => {
    response.set("cache-control", "no-store").json({ url: sharedUrl(request) });
  });
  routes.use("/assets", express.static(join(folder, "assets"), { immutable: true, maxAge: "1y", fallthrough: false }));
  routes.get(/^[^.]*$/, (request, response) => {
    const head = [
      `<base href="${attribute(settings.basePath)}/">`,
      `<meta name="rumpus-url" content="${attribute(sharedUrl(request))}">`,
      `<meta property="csp-nonce" nonce="${response.locals.nonce}">`,
    ];
    response.set("cache-control", "no-store").send(html.replace("<head>", () => `<head>${head.join("")}`));
  });
  return routes;
}

function attribute(text: string): string {
  return text.replace(/[&"<>]/g, (character) => `&#${character.charCodeAt(0)};`);
}
