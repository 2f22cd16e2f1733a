// Asking a coach's worker directly, with questions that the native coach has answered.
import type { Page } from "@playwright/test";
import { example } from "./native";

export type Game = "baseball" | "2048";

export interface Question {
  game: number;
  kind: string;
  nativeMillis: number;
  question: string;
  nativeAnswer: string;
}

export function questions(game: Game | "endgames", games: number): Question[] {
  const lines = example("questions", game, games).trim().split("\n");
  return lines.map((line) => {
    const [game, kind, micros, question, nativeAnswer] = line.split(" ");
    return {
      game: Number(game),
      kind,
      nativeMillis: Number(micros) / 1000,
      question,
      nativeAnswer,
    };
  });
}

/** Asks a new worker. Each time runs from the page's question to its answer. */
export async function askWorker(page: Page, game: Game, asked: Question[]) {
  const started = page.waitForEvent("worker");
  const heard = await page.evaluate(
    async ([game, questions]) => {
      const begun = performance.now();
      const worker = new Worker(
        document.querySelector<HTMLMetaElement>(`meta[name=coach-${game}]`)!.content,
      );
      const next = () =>
        new Promise<Uint8Array>((resolve, reject) => {
          worker.onmessage = ({ data }) => {
            if (data.fault) reject(new Error(data.fault));
            if (data.ready || data.answer) resolve(data.answer);
          };
        });
      await next();
      const startMillis = performance.now() - begun;
      const answers = [];
      for (const hex of questions) {
        const question = Uint8Array.from(hex.match(/../g)!, (pair) => parseInt(pair, 16));
        const sent = performance.now();
        worker.postMessage({ id: 1, question });
        const bytes = await next();
        const millis = performance.now() - sent;
        answers.push({
          millis,
          hex: [...bytes].map((byte) => byte.toString(16).padStart(2, "0")).join(""),
        });
      }
      return { startMillis, answers };
    },
    [game, asked.map(({ question }) => question)] as const,
  );
  const worker = await started;
  const bytes = await worker.evaluate<number>(
    "wasm_bindgen().then(({ memory }) => (setTimeout(close), memory.buffer.byteLength))",
  );
  return { ...heard, megabytes: bytes / 1e6 };
}
