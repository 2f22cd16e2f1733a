// The binary as referee: what the browser shows is checked against the native rules.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { BINARY, REPOSITORY } from "./hosts";

export const GOLDEN = join(REPOSITORY, "crates/archive/tests/golden");

export interface Replayed {
  game: string;
  moves: number;
  outcome: string;
  board: number[][];
  score: number;
  secret: string | null;
  guesses: { guess: string; strikes: number; balls: number }[];
}

export function golden(name: string): string {
  return readFileSync(join(GOLDEN, name), "utf8");
}

/** What a command prints with `--json`. */
export function ask<Answer>(command: string[], input = ""): Answer {
  return JSON.parse(
    execFileSync(BINARY, [...command, "--json"], { input, stdio: "pipe" }).toString(),
  );
}

export const replay = (record: string) => ask<Replayed>(["replay", "-"], record);

/** What one of the workspace's examples prints. */
export function example(name: string, ...words: (string | number)[]): string {
  const command = ["run", "--quiet", "--release", "--locked", "--example", name, "--"];
  const options = { cwd: REPOSITORY, maxBuffer: 1e9 };
  return execFileSync("cargo", [...command, ...words.map(String)], options).toString();
}

/** A result as players write it. */
export function clue(secret: string, guess: string): string {
  const strikes = [...guess].filter((digit, place) => secret[place] === digit).length;
  return `${strikes}S${[...guess].filter((digit) => secret.includes(digit)).length - strikes}B`;
}

export function baseballHint(turns: string[], ...flags: string[]) {
  type Step = { sentence: string; rows: number[] };
  return ask<{ candidates: number; best: string; steps: Step[] }>([
    "baseball",
    "hint",
    ...flags,
    ...turns,
  ]);
}

let records = 0;

/** A record's text. `fields` are written as in an address: `game=2048&seed=a`. */
export function record(fields: string, moves: string): string {
  const all = new URLSearchParams(fields);
  const started = new Date(Date.parse("2026-03-01T03:00:00Z") + ++records);
  if (!all.has("started")) all.set("started", started.toISOString());
  if (!all.has("id")) all.set("id", String(records).padStart(16, "0"));
  const lines = [...all].map(([name, value]) => `${name}: ${value};\n`);
  return `sutja-record: 1;\n${lines.join("")}moves:\n${moves};\n`;
}

export function recordsIn(backupText: string): string[] {
  return backupText.match(/^sutja-record:[^]*?^moves:[^;]*;/gm) ?? [];
}

export function backup(...entries: string[]): string {
  return `sutja-backup: 1;\n${entries.join("")}end: ${entries.length};\n`;
}

export function movesOf(text: string): string {
  return text.split("moves:")[1].replace(/[\s;]/g, "");
}

/** The baseball secret that `query` deals, which a game of one try reveals. */
export function secretOf(query: string): string {
  const length = Number(new URLSearchParams(query).get("length") ?? 4);
  return replay(record(`game=baseball&tries=1&${query}`, "12345".slice(0, length))).secret!;
}

/** Guesses of four digits that miss `secret`: outs, or else guesses that score something. */
export function misses(secret: string, kind: "outs" | "near"): string[] {
  const legal = Array.from({ length: 9000 }, (_, i) => String(1000 + i)).filter(
    (guess) => new Set(guess).size === 4 && !guess.includes("0") && guess !== secret,
  );
  return legal.filter((guess) => [...guess].some((d) => secret.includes(d)) === (kind === "near"));
}

function puzzleOf<Puzzle>(game: string) {
  return (level: number | string, seed: string) =>
    ask<Puzzle>(["puzzle", game, "--level", String(level), "--seed", seed]);
}

export const baseballPuzzle = puzzleOf<{
  clues: { guess: string }[];
  answer: string;
  steps: string[];
}>("baseball");
export const puzzle2048 = puzzleOf<{ board: string; goal: number | null; answer: string }>("2048");

/** A won game of 2048 with the seed `golden`. */
export const MOVES = movesOf(golden("1/2048-won.record"));
export const boardAfter = (count: number) =>
  replay(record("game=2048&seed=golden", MOVES.slice(0, count))).board;
