import { execFileSync } from 'node:child_process';
import { expect } from './fixtures';

/** The positions of a part with their solutions, as the command gives them. */
export function solutions(part, ...options) {
  const command = [
    'dist/node/cli.js',
    'course',
    '--rules',
    'english',
    '--format',
    'json',
    ...options,
  ];
  const lines = String(execFileSync(process.execPath, command)).trim().split('\n');
  return lines.map((line) => JSON.parse(line)).filter((own) => own.part === part);
}

export async function solve(app, { line, fen }) {
  const other = fen.startsWith('W') ? 'black' : 'white';
  for (const [ply, { path }] of line.entries()) {
    if (ply % 2 === 0) await app.click(...path);
    else
      await expect(
        app.cell(`${path.at(-1)}, ${other} man`).or(app.cell(`${path.at(-1)}, ${other} king`)),
      ).toBeVisible();
  }
  await expect(app.status).toContainText('Correct');
}
