import { diagramOf, toggleShape, type Shape } from '../../core/board/diagram';
import { samePosition, type Position } from '../../core/board/position';
import { RULE_SETS, type RulesId } from '../../core/board/rule-sets';
import { after, AT_START } from '../../core/game/cursor';
import { addMove, annotate, deleteFrom, type Edited } from '../../core/game/edits';
import { nodesAlong, type Branching, type MoveNode, type Study } from '../../core/game/study';
import { AGREED, glyphsOf, isStrength, joined } from '../../core/pdn/comments';
import { catching } from '../../core/problem';
import { startingPosition, withRules } from '../../core/rules/layout';
import type { Move } from '../../core/rules/moves';
import { makeEntry } from '../../core/sets/entry';
import { makeStudyEntry, parseStudyEntry } from '../../core/sets/study-entry';
import { translateNow } from '../../i18n/language';
import { describeProblem } from '../../i18n/problems';
import { notify } from '../../state/notices';
import { changeSettings } from '../../state/settings';
import { playPage, playUndo, readEntry, type PlayPage } from './page';
import type { Situation } from './situation';

/** Every change to the game. Each is one step of undo. */

const now = (): Edited => ({
  study: readEntry(playPage.now().entry).study,
  branching: playPage.now().cursor.branching,
});

export function change(
  edit: (study: Study, branching: Branching) => Edited,
  apply = playPage.edit,
): void {
  const { study, branching } = now();
  const { value, problem } = catching(() => edit(study, branching));
  if (problem) return notify({ topic: 'limit', text: describeProblem(translateNow(), problem) });
  if (value.study === study) playPage.step({ cursor: after(value.branching), hand: [] });
  else apply({ entry: makeStudyEntry(value.study), cursor: after(value.branching), hand: [] });
}

export const makeMoveHere = (move: Move): void =>
  change((study, branching) => addMove(study, branching, move));

type Said = Pick<MoveNode, 'comment' | 'marks' | 'shapes'>;

export const annotateHere = (
  edit: (said: Said) => Partial<MoveNode>,
  apply?: typeof playPage.edit,
): void =>
  change((study, branching) => {
    const said = nodesAlong(study, branching).at(-1) ?? { ...study, marks: [] };
    return { study: annotate(study, branching, edit(said)), branching };
  }, apply);

export const drawHere = (shape: Shape): void =>
  annotateHere(({ shapes }) => ({ shapes: toggleShape(shapes, shape) }));

/** A move has one mark of strength. Giving the same again takes it away. */
export const markHere = (glyph: string): void =>
  annotateHere(({ marks }) => ({
    marks: [
      ...(glyphsOf(marks.filter(isStrength)) === glyph ? [] : [glyph]),
      ...marks.filter((mark) => !isStrength(mark)),
    ],
  }));

export const agreeDraw = (): void =>
  annotateHere(({ comment }) => ({ comment: joined(comment, AGREED) }));

/** The last thing that happened is taken away. A move that others follow is only stepped back from. */
export function takeBack({ hand }: PlayPage, { node, branching, ending }: Situation): void {
  if (hand.length > 0) playPage.step({ hand: hand.slice(0, -1) });
  else if (ending?.reason === 'agreement')
    annotateHere(({ comment }) => ({ comment: comment.replace(AGREED, '').trim() }));
  else if (node?.children.length) playPage.step({ cursor: after(branching.slice(0, -1)) });
  else if (node) change(deleteFrom);
}

/** Says so where that puts moves aside, since one click must not seem to lose a game. */
function begin(position: Position): void {
  const hadMoves = now().study.moves.length > 0;
  playPage.edit({
    entry: makeEntry(diagramOf(position)),
    cursor: AT_START,
    hand: [],
    origin: undefined,
  });
  const t = translateNow();
  if (hadMoves)
    notify({
      until: 'edit',
      text: t('play.begun'),
      action: { label: t('action.undo'), run: playUndo.undo },
    });
}

export function newGame(size = now().study.position.size): void {
  begin(startingPosition(now().study.position.rules, size));
}

/** The moves stay if the other rules allow them all. A game from the start begins at their start. */
export function changeRules(rules: RulesId): void {
  const { entry } = playPage.now();
  const { position, moves } = now().study;
  changeSettings({ rules });
  const isFromStart = samePosition(position, startingPosition(position.rules, position.size));
  const keepsSize = position.size !== RULE_SETS[position.rules].size;
  const start = isFromStart
    ? startingPosition(rules, keepsSize ? position.size : undefined)
    : withRules(position, rules);
  const { study, flaws } = parseStudyEntry({ ...entry, rules });
  const keepsMoves = moves.length > 0 && flaws.length === 0 && samePosition(study.position, start);
  if (keepsMoves) playPage.edit({ entry: makeStudyEntry(study), hand: [] });
  else begin(start);
}
