// A static host like GitHub Pages: the site under a sub-path, and nothing else.
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const DIST = join(ROOT, "dist");

const TYPES = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".tgz": "application/gzip",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

/** On the result, set `folder` to deploy another release, `replaced[file]` to swap one file, or `gzip`. */
export async function serve(folder = DIST, path = "/friends/parlour/") {
  const site = { folder, replaced: {} };
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://localhost");
    const file = pathname.slice(path.length) || "index.html";
    try {
      if (!pathname.startsWith(path)) throw new Error("outside the site");
      const body = await readFile(site.replaced[file] ?? join(site.folder, file));
      const headers = { "content-type": TYPES[extname(file)], "cache-control": "max-age=600" };
      if (site.gzip) headers["content-encoding"] = "gzip";
      response.writeHead(200, headers).end(site.gzip ? gzipSync(body) : body);
    } catch {
      response.writeHead(404).end();
    }
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  site.url = `http://127.0.0.1:${server.address().port}${path}`;
  site.close = () => server.close().closeAllConnections();
  return site;
}
