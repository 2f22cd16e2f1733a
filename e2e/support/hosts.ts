import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync, statSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { extname, join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { brotliCompressSync } from "node:zlib";

export const REPOSITORY = fileURLToPath(new URL("../..", import.meta.url));
export const BINARY = resolve(REPOSITORY, process.env.SUTJA ?? "target/release/sutja");

interface Host {
  /** The site's root, with its final slash. */
  url: string;
  stop(): void;
}

interface Server extends Host {
  pid: number;
  /** Kills the server with SIGKILL. */
  crash(): Promise<void>;
  /** Starts it, or another `binary`, at the same address and on the same database. */
  revive(binary?: string): Promise<void>;
}

/** `sutja serve` on a free port and, unless `flags` name a database, a new SQLite file. */
export const serve = (...flags: string[]) => serveWith(BINARY, flags);

export async function serveWith(first: string, flags: string[]): Promise<Server> {
  const folder = mkdtempSync(join(tmpdir(), "sutja-serve-"));
  const env = { ...process.env, DATABASE_URL: join(folder, "duels.sqlite") };
  const launch = async (binary: string, port: string) => {
    const usual = ["serve", "--port", port, "--no-open", "--json", "--log", "error"];
    const child = spawn(binary, [...usual, ...flags], {
      // The binary must need nothing of the checkout.
      cwd: folder,
      env,
      stdio: ["ignore", "pipe", "inherit"],
    });
    const [line] = await once(createInterface(child.stdout), "line");
    return { child, url: JSON.parse(line).url as string };
  };
  let running = await launch(first, "0");
  return {
    url: running.url,
    pid: running.child.pid!,
    async crash() {
      running.child.kill("SIGKILL");
      await once(running.child, "exit");
    },
    async revive(binary = first) {
      running = await launch(binary, new URL(running.url).port);
    },
    stop() {
      running.child.kill("SIGKILL");
      rmSync(folder, { recursive: true });
    },
  };
}

/** A PostgreSQL server of its own. */
export function postgres() {
  const folder = mkdtempSync(join(tmpdir(), "sutja-postgres-"));
  const run = (action: string) =>
    execFileSync(join(REPOSITORY, "scripts/postgres"), [action, folder]).toString().trim();
  return {
    url: run("start"),
    crash: () => run("crash"),
    revive: () => run("start"),
    stop() {
      run("crash");
      rmSync(folder, { recursive: true });
    },
  };
}

/** A PostgreSQL server if `database` names that. SQLite needs none. */
export function sharedDatabase(database: string, stops: (() => unknown)[]) {
  const shared = database === "PostgreSQL" ? postgres() : undefined;
  if (shared) stops.push(shared.stop);
  return shared;
}

/** One server on SQLite, or two that share a PostgreSQL. `stops` gets what ends them. */
export async function serveOn(database: string, stops: (() => unknown)[]) {
  const shared = sharedDatabase(database, stops);
  const servers = await Promise.all(
    shared ? [0, 1].map(() => serve("--database", shared.url)) : [serve()],
  );
  stops.push(...servers.map((server) => server.stop));
  return { servers, shared };
}

export function exportSite(...flags: string[]): string {
  const folder = mkdtempSync(join(tmpdir(), "sutja-export-"));
  execFileSync(BINARY, ["export", folder, ...flags]);
  return folder;
}

const MEDIA_TYPES: Record<string, string> = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

/** A plain static host for `folder()`, under `prefix`. It sends Brotli, and `caching` as `Cache-Control`. */
export async function hostFolder(
  folder: () => string,
  prefix = "/",
  caching?: string,
): Promise<Host> {
  const compressed = new Map<string, Buffer>();
  const compress = (file: string) => {
    if (existsSync(`${file}.br`)) return readFileSync(`${file}.br`);
    if (!compressed.has(file)) compressed.set(file, brotliCompressSync(readFileSync(file)));
    return compressed.get(file);
  };
  const server = createServer((request, response) => {
    const path = new URL(request.url!, "http://host").pathname.replace(/\/$/, "/index.html");
    const file = join(folder(), path.slice(prefix.length));
    if (!path.startsWith(prefix) || !statSync(file, { throwIfNoEntry: false })?.isFile()) {
      return response.writeHead(404).end();
    }
    const type = MEDIA_TYPES[extname(file)];
    const brotli = type && request.headers["accept-encoding"]?.includes("br");
    response.setHeader("Content-Type", type ?? "application/octet-stream");
    if (caching) response.setHeader("Cache-Control", caching);
    if (brotli) response.setHeader("Content-Encoding", "br");
    response.end(brotli ? compress(file) : readFileSync(file));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${prefix}`,
    stop: () => server.close().closeAllConnections(),
  };
}
