import { create } from 'zustand';
import { shallow } from 'zustand/shallow';
import { diagramOf, toggleShape, type Shape } from '../../core/board/diagram';
import { samePosition, type Position } from '../../core/board/position';
import { RULE_SETS, type RulesId } from '../../core/board/rule-sets';
import { after, AT_START } from '../../core/game/cursor';
import {
  addAfterEnd,
  addMove,
  annotate,
  deleteFrom,
  graft,
  promote,
  variationOf,
  withoutBareTwin,
  type Edited,
} from '../../core/game/edits';
import {
  childrenAt,
  nodesAlong,
  studyOf,
  type Branching,
  type MoveNode,
  type Study,
} from '../../core/game/study';
import { AGREED, glyphsOf, isStrength, joined, visibleText } from '../../core/pdn/comments';
import { detailsOf, withDetails, type Details } from '../../core/pdn/details';
import { isFinished, resultAfterEdit } from '../../core/pdn/result';
import { playersOf, resultOf } from '../../core/pdn/tags';
import { catching } from '../../core/problem';
import { KINDS, type Remark } from '../../core/review/remark';
import { isFromStart, startingPosition, withRules } from '../../core/rules/layout';
import type { Move } from '../../core/rules/moves';
import { parseStudyEntry } from '../../core/sets/study-entry';
import { translateNow } from '../../i18n/language';
import { describeProblem } from '../../i18n/problems';
import { notifyWithUndo, notify } from '../../state/messages/notices';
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
  const view = { cursor: after(value.branching), ...more };
  // Back must not land on a move that is half made.
  analysePage.step({ hand: [] });
  if (value.study === study) analysePage.step(view);
  else apply({ game: CachedStudy.of(resultAfterEdit(study, value.study)), ...view });
}

const isAtEnd = ({ study, branching }: Edited): boolean =>
  variationOf(branching).length === 0 && childrenAt(study, branching).length === 0;

const isClosed = (study: Study): boolean =>
  isFinished(study) && analysePage.now().openFrom === undefined;

/** Moves after a finished game are analysis, so its main line and its result stay. */
const withMove = (place: Edited, move: Move): Edited =>
  (isAtEnd(place) && isClosed(place.study) ? addAfterEnd : addMove)(
    place.study,
    place.branching,
    move,
  );

/** A kept score sheet that is being corrected takes further moves, although it has its result. */
export const promoteHere = (): void =>
  change(
    promote,
    analysePage.edit,
    analysePage.now().sheet ? { openFrom: now().branching.length } : {},
  );

export function makeMoveHere(move: Move): void {
  const before = now();
  const isAnalysis = isAtEnd(before) && isClosed(before.study);
  // Whoever types the result before the first move has the rest of the sheet to enter.
  const opens = before.study.moves.length === 0 && !!resultOf(before.study.tags);
  change(() => withMove(before, move), analysePage.edit, opens ? { openFrom: 0 } : {});
  if (!isAnalysis) return;
  const t = translateNow();
  const goOn = (): void =>
    change(() => addMove(before.study, before.branching, move), analysePage.edit, {
      openFrom: before.branching.length,
    });
  notify({
    until: 'edit',
    text: t('details.analysis'),
    action: { label: t('details.goOn'), run: goOn },
  });
}

/** Where the line ends that was clicked last, and in which game. The board plays on to there. */
export const usePlayedLine = create<
  { readonly end: Branching; readonly moves: string | undefined } | undefined
>(() => undefined);

/** Adds a line to the game, and plays it through from its first move. */
export function playLine(line: readonly Move[]): void {
  const { length } = now().branching;
  let end: Branching | undefined;
  change((study, branching) => {
    const edited = line.reduce(withMove, { study, branching });
    end = edited.branching;
    return { ...edited, branching: end.slice(0, length + 1) };
  });
  if (end) usePlayedLine.setState({ end, moves: analysePage.now().game.entry.moves }, true);
}

export function setDetails(details: Details, sheet: string | undefined): void {
  const { study } = now();
  if (shallow(detailsOf(study), details)) analysePage.step({ sheet });
  else
    analysePage.edit({
      game: CachedStudy.of(withDetails(study, details)),
      openFrom: undefined,
      sheet,
    });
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

export const mayTakeBack = ({ hand }: AnalysePage, { node, finish }: Situation): boolean =>
  hand.length > 0 || finish?.reason === 'agreement' || !!node;

/** Undoes a hop, an agreed draw or a move. A move with a continuation, or of a finished game, is only stepped back from. */
export function takeBack({ hand, openFrom = Infinity }: AnalysePage, situation: Situation): void {
  const { study, node, branching, finish } = situation;
  const isRecord =
    isAtEnd(situation) &&
    isFinished(study) &&
    branching.length <= openFrom &&
    (!finish || !!playersOf(study.tags, study.position.rules));
  if (hand.length > 0) analysePage.step({ hand: hand.slice(0, -1) });
  else if (finish?.reason === 'agreement')
    annotateHere(({ comment }) => ({ comment: comment.replace(AGREED, '').trim() }));
  else if (!node) return;
  else if (node.children.length > 0 || isRecord)
    analysePage.step({ cursor: after(branching.slice(0, -1)) });
  else change((own) => withoutBareTwin(deleteFrom(own, branching)));
}

/** Each remark is made once, however often a game is reviewed. */
const remarkedBy = ({ mistake }: Remark): string => `[%shot ${KINDS[mistake]}]`;

/** Marks the mistakes of the main line, and adds the better move and the punishment as variations. */
export function addRemarks(
  remarks: readonly Remark[],
  describe: (remark: Remark) => string,
  apply: Apply,
): void {
  change((reviewed, branching) => {
    const study = remarks.reduce((own, remark) => {
      const place = Array<number>(remark.ply + 1).fill(0);
      const { comment, marks } = nodesAlong(own, place).at(-1)!;
      if (comment.includes(remarkedBy(remark))) return own;
      const marked = annotate(own, place, {
        // An annotator's sentence may run on into their variation, so it stays last.
        comment: joined(
          `${describe(remark)} ${remarkedBy(remark)}`,
          visibleText(comment) ? `— ${comment}` : comment,
        ),
        marks: marks.some(isStrength) ? marks : ['?', ...marks],
      });
      const bettered = graft(marked, place.slice(0, -1), remark.better).study;
      return graft(bettered, place, remark.punishment).study;
    }, reviewed);
    return { study, branching };
  }, apply);
}

/** If this replaces a game with moves, a notice offers Undo, so that one click cannot lose it. */
function begin(position: Position): void {
  const hadMoves = now().study.moves.length > 0;
  analysePage.edit({
    game: CachedStudy.of(studyOf(diagramOf(position))),
    cursor: AT_START,
    hand: [],
    origin: undefined,
    showsReview: false,
    openFrom: undefined,
    sheet: undefined,
  });
  const t = translateNow();
  if (hadMoves) notifyWithUndo(t('play.begun'), playUndo.undo, { until: 'edit' });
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
