import { setImmediate } from 'node:timers/promises';
import { finish } from '../src/core/tasks/task';
import { bundledNetwork } from '../src/core/vision/bundled';
import { readBoards } from '../src/core/vision/read-boards';
import { rowsOf } from '../src/core/vision/seen';
import { drawPage } from '../src/testing/diagrams/pages';
import { median, ms, row, table, target, time } from './report';

const BOARDS = 150;
const OUTCOMES = ['exact', 'wrong, and marked', 'wrong, and looks certain', 'not found'] as const;

async function accuracy(): Promise<void> {
  const network = bundledNetwork();
  table(
    'Drawn boards, skewed and worn',
    'styles',
    'boards',
    ...OUTCOMES,
    'exact, with marks',
    'median time',
  );
  for (const isUnseen of [false, true]) {
    const counts = OUTCOMES.map(() => 0);
    const times: number[] = [];
    let needless = 0;
    for (let seed = 0; seed < BOARDS; seed++) {
      const { picture, boards } = drawPage(`bench ${seed}`, { isUnseen });
      const start = performance.now();
      const [board] = finish(readBoards(network, picture));
      times.push(performance.now() - start);
      const [seen, truth] = [board && rowsOf(board).join(''), boards[0]!.join('')];
      const isMarked = board?.squares.every(
        ({ sign, isDoubtful }, i) => isDoubtful || sign === truth[i],
      );
      counts[!board ? 3 : seen === truth ? 0 : isMarked ? 1 : 2]!++;
      needless += Number(seen === truth && board!.squares.some(({ isDoubtful }) => isDoubtful));
      await setImmediate();
    }
    row(
      isUnseen ? 'left out of training' : 'as in training',
      BOARDS,
      ...counts,
      needless,
      ms(median(times)),
    );
  }
}

function speed(): void {
  table('From pixels to positions', 'picture', 'pixels', 'boards', 'time', 'target');
  for (const [name, columns, rows, limit] of [
    ['a diagram', 1, 1, 500],
    ['a page of twelve', 3, 4, 3000],
  ] as const) {
    const { picture } = drawPage('speed', { columns, rows, style: { medium: 'print' } });
    let found = 0;
    const took = time(() => (found = finish(readBoards(bundledNetwork(), picture)).length));
    row(
      name,
      `${picture.width} × ${picture.height}`,
      found,
      ms(took),
      target(took <= limit, ms(limit)),
    );
  }
}

export async function diagrams(): Promise<void> {
  speed();
  await accuracy();
}
