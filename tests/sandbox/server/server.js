import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { URL } from "node:url";
import { buildModule, bundleSandbox, PROJECT } from "./bundle.js";

const MODULE_ROUTE = "/modules/overland/";
const CONTENT_TYPES = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".jpg": "image/jpeg",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".webp": "image/webp",
  ".woff2": "font/woff2",
};

/**
 * Serves the sandbox, with the built module where Foundry would have it. Port 0 takes a free one.
 * `moduleFolder` serves another copy of the module, such as an unpacked release.
 */
export async function serveSandbox({ port = 0, moduleFolder } = {}) {
  if (!moduleFolder) buildModule();
  const pageFolder = bundleSandbox();

  function fileAt(address) {
    // Parsing resolves every "..", and the path is not decoded, so it stays inside its folder.
    const { pathname } = new URL(address, "http://localhost");
    if (!pathname.startsWith(MODULE_ROUTE)) return join(pageFolder, pathname === "/" ? "index.html" : pathname);
    return join(moduleFolder ?? join(PROJECT, "dist"), pathname.slice(MODULE_ROUTE.length));
  }

  const server = createServer(async (request, response) => {
    try {
      const file = fileAt(request.url);
      const body = await readFile(file);
      const type = CONTENT_TYPES[extname(file)] ?? "text/plain; charset=utf-8";
      response.writeHead(200, { "Content-Type": type, "Cache-Control": "no-cache" }).end(body);
    } catch {
      response.writeHead(404).end("Not found");
    }
  });
  await once(server.listen(port, "127.0.0.1"), "listening");

  return {
    url: `http://localhost:${server.address().port}/`,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
