import { RULE_SETS, type RulesId } from '../core/board/rule-sets';
import { FastBoard } from '../core/lookahead/fast-board';
import { MoveGenerator } from '../core/lookahead/generator';
import { MoveList } from '../core/lookahead/move-list';
import { squareWriter } from '../core/notation/squares';
import { startingPosition } from '../core/rules/layout';
import { pick, seededRandom } from '../core/tasks/random';

/** Seeded games in PDN, as a club's database has them: a few popular openings, and short captures. */
export function* randomGames(rules: RulesId, seed: string, plies = 100): Generator<string, never> {
  const [start, random] = [startingPosition(rules), seededRandom(seed)];
  const [board, list, write] = [new FastBoard(start), new MoveList(), squareWriter(start)];
  const generator = new MoveGenerator(board);
  const name = (): string => `Player ${Math.floor(random() * 500)}`;
  for (let number = 1; ; number++) {
    const moves: string[] = [];
    board.setUp(start);
    while (moves.length < plies && generator.listMoves(list) && list.count > 0) {
      const index = Math.floor(random() ** (moves.length < 10 ? 4 : 1) * list.count);
      const { path, taken } = board.moveAt(list, index);
      const squares = list.captures && list.count > 1 ? path : path.toSpliced(1, path.length - 2);
      const text = squares.map(write).join(taken.length > 0 ? 'x' : '-');
      moves.push(moves.length % 2 === 0 ? `${moves.length / 2 + 1}. ${text}` : text);
      board.play(list, index);
    }
    const result = pick(random, ['1-0', '0-1', '1/2-1/2', '*']);
    const tags = {
      Event: `Round ${number}`,
      Date: `${1950 + (number % 75)}.01.01`,
      White: name(),
      Black: name(),
      Result: result,
      GameType: RULE_SETS[rules].gameType,
    };
    const head = Object.entries(tags).map(([tag, value]) => `[${tag} "${value}"]\n`);
    yield `${head.join('')}\n${moves.join(' ')} ${result}\n\n`;
  }
}
