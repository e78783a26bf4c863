// What the tests and the benchmark run. WHYDOKU, WHYDOKU_SITE and CHROMIUM may say where they are.
import { once } from "node:events";
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { delimiter, extname, join, resolve } from "node:path";
import { chromium } from "playwright-core";

export const root = resolve(import.meta.dirname, "../..");
export const binary = process.env.WHYDOKU ?? join(root, "target/debug/whydoku");
export const site = process.env.WHYDOKU_SITE ?? join(root, "target/site");

export function onPath(program) {
  return process.env.PATH.split(delimiter)
    .map((folder) => join(folder, program))
    .find(existsSync);
}

export const CHROMIUM = {
  executablePath: process.env.CHROMIUM ?? onPath("chromium"),
  args: ["--disable-background-networking", "--disable-component-update"],
};

export const launchChromium = () => chromium.launch(CHROMIUM);

/** A file server that knows nothing of the site, not even the type of WebAssembly, with it under a sub-path. */
export async function fileServer(folder = site) {
  if (!existsSync(folder)) throw new Error(`run src/wasm/build-site ${folder} first`);
  const base = "/some/sub%20path/";
  const types = { ".html": "text/html", ".js": "text/javascript" };
  const server = createServer(async ({ url }, response) => {
    const path = new URL(url, "http://host").pathname.replace(/\/$/, "/index.html");
    const file = path.startsWith(base) && (await readFile(join(folder, path.slice(base.length))).catch(() => null));
    response.writeHead(file ? 200 : 404, { "Content-Type": types[extname(path)] ?? "application/octet-stream" });
    response.end(file || "");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const stop = () => {
    server.close();
    server.closeAllConnections();
  };
  return { url: `http://127.0.0.1:${server.address().port}${base}`, stop };
}
