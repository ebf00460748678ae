import { diagramOf } from '../core/board/diagram';
import type { Position } from '../core/board/position';
import { studyOf } from '../core/game/study';
import { positionJson } from '../core/notation/json';
import { parseRules } from '../core/notation/squares';
import { makePdn } from '../core/pdn/write';
import { problem } from '../core/problem';
import { finish } from '../core/tasks/task';
import { bundledNetwork } from '../core/vision/bundled';
import { readBoards } from '../core/vision/read-boards';
import {
  likeliestBearing,
  positionOf,
  rowsOf,
  rulesFor,
  type SeenBoard,
} from '../core/vision/seen';
import { ENGLISH } from '../i18n/english';
import { describeProblem } from '../i18n/problems';
import { pictureIn } from './picture-files';
import { headingOf } from './print-routes';
import { parseFormat, parseOperands, TEXT, UsageError } from './options';
import { BAD_INPUT, complain, flush, print } from './output';

const doubtsIn = ({ size, squares }: SeenBoard): [number, number][] =>
  squares.flatMap(({ isDoubtful }, i) => (isDoubtful ? [[Math.floor(i / size), i % size]] : []));

const FORMATS = {
  text: (position: Position): string => `${headingOf(position)}\n`,
  json: (position: Position, board: SeenBoard): string =>
    `${JSON.stringify({ ...positionJson(position), seen: rowsOf(board), doubtful: doubtsIn(board) })}\n`,
  pdn: (position: Position): string => `${makePdn(studyOf(diagramOf(position)))}\n`,
};

export async function diagram(args: string[]): Promise<void> {
  const { values, positionals: paths } = parseOperands(args, { rules: TEXT, format: TEXT });
  const format = parseFormat(values.format, ['text', 'json', 'pdn']);
  const chosen = values.rules === undefined ? undefined : parseRules(values.rules);
  if (paths.length === 0) throw new UsageError('Give a picture: a PNG, JPEG or GIF file.');
  const network = bundledNetwork();
  for (const path of paths) {
    const { value: picture, problem: cause = problem('no-board') } = await pictureIn(path);
    const boards = picture ? finish(readBoards(network, picture)) : [];
    if (boards.length === 0)
      await complain(`${path}: ${describeProblem(ENGLISH, cause)}`, BAD_INPUT);
    for (const [i, board] of boards.entries()) {
      const rules = chosen ?? rulesFor(board.size, []);
      await print(FORMATS[format](positionOf(board, rules, likeliestBearing(board, rules)), board));
      const doubts = doubtsIn(board).map(([row, column]) => `row ${row + 1}, column ${column + 1}`);
      if (doubts.length > 0 && format !== 'json')
        await complain(
          `${path}, board ${i + 1}: check ${doubts.join('; ')}, counted from the picture's top left.`,
        );
    }
    await flush();
  }
}
