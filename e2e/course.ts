import { execFileSync } from 'node:child_process';
import { expect } from './fixtures';
import { squareName } from '../src/core/board/square';
import { parseFen } from '../src/core/notation/fen';
import { gridOf } from '../src/core/rules/grid';
import { legalMoves } from '../src/core/rules/moves';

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

export function longestIn(fen) {
  const position = parseFen(fen, { rules: 'english' });
  const [{ path }] = legalMoves(gridOf(position)).toSorted(
    (a, b) => b.taken.length - a.taken.length,
  );
  return { fen, line: [{ path: path.map(squareName) }] };
}
