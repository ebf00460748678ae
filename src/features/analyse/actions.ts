import { diagramOf, toggleShape, type Shape } from '../../core/board/diagram';
import { opponentOf } from '../../core/board/piece';
import { samePosition, type Position } from '../../core/board/position';
import { RULE_SETS, type RulesId } from '../../core/board/rule-sets';
import { after, AT_START } from '../../core/game/cursor';
import {
  addMove,
  annotate,
  deleteFrom,
  graft,
  promote,
  variationOf,
  type Edited,
} from '../../core/game/edits';
import { pliesToTakeBack } from '../../core/game/match';
import {
  childrenAt,
  nodesAlong,
  studyOf,
  type Branching,
  type MoveNode,
  type Study,
} from '../../core/game/study';
import { AGREED, glyphsOf, isStrength, joined } from '../../core/pdn/comments';
import { resultAfterEdit } from '../../core/pdn/result';
import { catching } from '../../core/problem';
import { KINDS, type Remark } from '../../core/review/remark';
import { isFromStart, startingPosition, withRules } from '../../core/rules/layout';
import type { Move } from '../../core/rules/moves';
import { parseStudyEntry } from '../../core/sets/study-entry';
import { newOpponent } from '../../draughts/match/opponent';
import { translateNow } from '../../i18n/language';
import { describeProblem } from '../../i18n/problems';
import { notify } from '../../state/messages/notices';
import { chooseRules } from '../../state/storage/settings';
import { CachedStudy } from './cached-study';
import { analysePage, playUndo, type AnalysePage } from './page';
import type { Situation } from './situation';

/** Every change to the game. Each is one step of undo. */

const now = (): Edited => ({
  study: analysePage.now().game.study,
  branching: analysePage.now().cursor.branching,
});

type Apply = (change: Partial<AnalysePage>) => void;

export function change(
  edit: (study: Study, branching: Branching) => Edited,
  apply: Apply = analysePage.edit,
  more: Partial<AnalysePage> = {},
): void {
  const { study, branching } = now();
  const { value, problem } = catching(() => edit(study, branching));
  if (problem) return notify({ topic: 'limit', text: describeProblem(translateNow(), problem) });
  const view = { cursor: after(value.branching), awaited: undefined, ...more };
  // Back must not land on a move that is half made.
  analysePage.step({ hand: [] });
  if (value.study === study) analysePage.step(view);
  else apply({ game: CachedStudy.of(resultAfterEdit(study, value.study)), ...view });
}

/** Against Dama, the line that is played is the game, and what it leaves becomes a variation. */
function addPlayed(study: Study, branching: Branching, move: Move): Edited {
  let edited = addMove(study, branching, move);
  while (analysePage.now().opponent && variationOf(edited.branching).length > 0)
    edited = promote(edited.study, edited.branching);
  return edited;
}

export function makeMoveHere(move: Move): void {
  const awaited = analysePage.now().opponent && now().branching.length + 1;
  change((study, branching) => addPlayed(study, branching, move), analysePage.edit, { awaited });
}

type Said = Pick<MoveNode, 'comment' | 'marks' | 'shapes'>;
type Saying = (said: Said) => Partial<MoveNode>;

/** Nothing happens if that `move` no longer stands there, as after Back. */
export const annotateAt = (
  place: { branching: Branching; move: Move | undefined },
  edit: Saying,
  apply?: Apply,
): void =>
  change((study, branching) => {
    const node = nodesAlong(study, place.branching).at(-1);
    if (node?.move !== place.move) return { study, branching };
    return {
      study: annotate(study, place.branching, edit(node ?? { ...study, marks: [] })),
      branching,
    };
  }, apply);

function annotateHere(edit: Saying): void {
  const { study, branching } = now();
  annotateAt({ branching, move: nodesAlong(study, branching).at(-1)?.move }, edit);
}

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

/** It joins the move that it answers, as one step of undo and of the browser's history. */
export const makeDamasMove = (move: Move): void =>
  change(
    (study, branching) => addPlayed(study, branching, move),
    ({ cursor, ...rest }) =>
      analysePage.step({
        ...rest,
        cursor: { ...cursor!, hop: move.taken.length > 1 ? 1 : undefined },
      }),
  );

/** Against Dama the person's move is taken back, with Dama's answer. Otherwise it is the last move. */
const pliesToUndo = ({ opponent }: AnalysePage, situation: Situation): number =>
  pliesToTakeBack(situation, opponentOf(opponent?.side ?? situation.position.turn));

export const mayTakeBack = (page: AnalysePage, situation: Situation): boolean =>
  page.hand.length > 0 ||
  situation.finish?.reason === 'agreement' ||
  pliesToUndo(page, situation) > 0;

/** Undoes a hop, an agreed draw or a move. A move with a continuation is kept, and only stepped back from. */
export function takeBack(page: AnalysePage, situation: Situation): void {
  const { study, node, branching, finish } = situation;
  const plies = pliesToUndo(page, situation);
  const first = branching.slice(0, branching.length - plies + 1);
  if (page.hand.length > 0) analysePage.step({ hand: page.hand.slice(0, -1) });
  else if (finish?.reason === 'agreement')
    annotateHere(({ comment }) => ({ comment: comment.replace(AGREED, '').trim() }));
  else if (plies === 0) return;
  else if (node?.children.length || childrenAt(study, first).length > 1)
    analysePage.step({ cursor: after(first.slice(0, -1)) });
  else change((own) => deleteFrom(own, first));
}

/** Each remark is made once, however often a game is reviewed. */
const remarkedBy = ({ mistake }: Remark): string => `[%shot ${KINDS[mistake]}]`;

/** Marks the mistakes of the main line, and adds the better move and the punishment as variations. */
export function addRemarks(remarks: readonly Remark[], describe: (remark: Remark) => string): void {
  change((reviewed, branching) => {
    const study = remarks.reduce((own, remark) => {
      const place = Array<number>(remark.ply + 1).fill(0);
      const { comment, marks } = nodesAlong(own, place).at(-1)!;
      if (comment.includes(remarkedBy(remark))) return own;
      const marked = annotate(own, place, {
        comment: joined(comment, `${describe(remark)} ${remarkedBy(remark)}`),
        marks: marks.some(isStrength) ? marks : ['?', ...marks],
      });
      const bettered = graft(marked, place.slice(0, -1), remark.better).study;
      return graft(bettered, place, remark.punishment).study;
    }, reviewed);
    return { study, branching };
  });
}

/** If this replaces a game with moves, a notice offers Undo, so that one click cannot lose it. */
function begin(position: Position): void {
  const hadMoves = now().study.moves.length > 0;
  const { opponent } = analysePage.now();
  analysePage.edit({
    game: CachedStudy.of(studyOf(diagramOf(position))),
    cursor: AT_START,
    hand: [],
    origin: undefined,
    showsReview: false,
    awaited: undefined,
    opponent: opponent && newOpponent(opponent),
  });
  const t = translateNow();
  if (hadMoves)
    notify({
      until: 'edit',
      text: t('play.begun'),
      action: { label: t('action.undo'), run: playUndo.undo },
    });
}

/** An unusual size lasts from game to game, but not that of a position which was brought here. */
export function newGame(size?: number): void {
  const { position } = now().study;
  begin(
    startingPosition(position.rules, size ?? (isFromStart(position) ? position.size : undefined)),
  );
}

/** The moves stay if the other rules allow them all. A game from the start begins at their start. */
export function changeRules(rules: RulesId): void {
  const { entry } = analysePage.now().game;
  const { position, moves } = now().study;
  chooseRules(rules);
  const keepsSize = position.size !== RULE_SETS[position.rules].size;
  const start = isFromStart(position)
    ? startingPosition(rules, keepsSize ? position.size : undefined)
    : withRules(position, rules);
  const { study, flaws } = parseStudyEntry({ ...entry, rules });
  const keepsMoves = moves.length > 0 && flaws.length === 0 && samePosition(study.position, start);
  if (keepsMoves) analysePage.edit({ game: CachedStudy.of(study), hand: [] });
  else begin(start);
}
