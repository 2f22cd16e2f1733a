// `scripts/test` on a machine that has no WebKit, and whose other programs only say how they were called.
import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { REPOSITORY } from "../support/hosts";

test.skip(process.platform !== "linux", "It needs the terminal that util-linux's script makes");

function runAtTerminal(command: string, answer: string) {
  const folder = test.info().outputPath(command.replace(/\W/g, "-") + answer);
  mkdirSync(folder);
  for (const name of ["bash", "dirname", "script"]) {
    symlinkSync(execFileSync("which", [name]).toString().trim(), join(folder, name));
  }
  const fake = (name: string, line: string) =>
    writeFileSync(join(folder, name), `#!/bin/sh\n${line}\n`, { mode: 0o755 });
  fake("id", "echo 1000");
  for (const name of "apt-get sudo cargo npm initdb openssl chromium firefox geckodriver".split(
    " ",
  )) {
    fake(name, `echo "ran ${name} $*"`);
  }
  const { status, stdout } = spawnSync("script", ["-qec", command, "/dev/null"], {
    cwd: REPOSITORY,
    env: { PATH: folder },
    input: `${answer}\n`,
  });
  return { status, output: stdout.toString() };
}

test("a person who agrees to sudo gets the missing engine, and its tests", () => {
  const { status, output } = runAtTerminal("scripts/test", "y");
  expect(output).toMatch(/with sudo\?.*ran sudo .*webkit2gtk-driver.*--project webkit/s);
  expect(status).toBe(0);
});

test("a person who declines sudo is told what went untested, which for CI is a failure", () => {
  const { status, output } = runAtTerminal("scripts/test", "n");
  expect(output).not.toContain("ran sudo");
  expect(output).toMatch(/--project firefox.*NOT TESTED in webkit/s);
  expect(status).toBe(0);
  expect(runAtTerminal("scripts/test --every-engine", "n").status).toBe(1);
});
