import { legalAlong, ruleOn } from '../../core/game/referee';
import { hopsIn, type Staged } from '../../core/game/staged';
import type { MoveNode } from '../../core/game/study';
import { glyphsOf, visibleText } from '../../core/pdn/comments';
import { moveNumber } from '../../core/pdn/record';
import { makeLine } from '../../core/pdn/write';
import type { Fault } from '../../core/rules/faults';
import type { Part } from '../../draughts/story/beats';
import type { PositionView } from '../../draughts/view/use-view';
import { describeFaultIn, describeHop } from '../../draughts/view/words';
import { sentences } from '../../i18n/sentences';
import { describeAnswerShown, describeFork, describeMistake, describeQuestion } from './captions';
import type { Slide } from './slides';
import type { Show } from './use-show';

/** Where a show stands, for choosing among its captions. */
interface Moment {
  readonly slide: Slide;
  readonly part: Part;
  readonly ply: number;
  readonly hop: number;
  /** The author's move that is being made. */
  readonly node: MoveNode | undefined;
  readonly isMoveOver: boolean;
  readonly isLast: boolean;
  readonly isRevealed: boolean;
  /** The class has voted for a capture that is not the longest. */
  readonly isAstray: boolean;
  /** A lesson's story is told in a child's words alone, with no squares and no notation. */
  readonly isPlain: boolean;
  readonly obstacles: readonly Fault[];
}

/** Within a line of several moves, the heading is the move's name. */
const isMidway = ({ slide, part, isLast }: Moment): boolean =>
  !isLast && slide.hops > 0 && part.line.length > 1;

/** Between two moves, the answer is the next one. */
export const moveRevealed = ({ answer }: Show, moment: Moment): Staged | undefined =>
  moment.isRevealed && moment.part === answer && moment.isMoveOver && isMidway(moment)
    ? answer.line[moment.ply + 1]
    : undefined;

const written = ({ write }: PositionView, { position, replay }: Staged): string =>
  makeLine(position, legalAlong(position, [replay.path]), write).join();

function opening(view: PositionView, show: Show, moment: Moment): string[] {
  const { slide, part, ply, hop, node, isMoveOver, isPlain } = moment;
  const staged = part.line[ply];
  if (!staged || slide.hops === 0) {
    if (slide.explains) return [];
    return slide.isAgain ? [view.t('present.again')] : describeQuestion(view, show, isPlain);
  }
  // The author's words say why, and the move's name above them says where.
  const isTold =
    (isPlain || (isMoveOver && part.line.length > 1)) && !!visibleText(node?.comment ?? '');
  return isTold ? [] : [describeHop({ ...view, position: staged.position }, staged.replay, hop)];
}

export function sentencesFor(
  view: PositionView,
  show: Show,
  moment: Moment,
  { vote, closing }: { vote: string | undefined; closing: string },
): (string | false | undefined)[] {
  const { slide, node, isMoveOver, isLast, isAstray, isPlain, obstacles } = moment;
  if (slide.choices) return [describeFork(view, slide.choices)];
  const isFree =
    slide.explains && show.prepared && !show.prepared.plan.goal && obstacles.length === 0;
  const isTold = moment.isRevealed && moment.part === show.answer && isMidway(moment);
  const next = moveRevealed(show, moment);
  const result = isTold && describeAnswerShown(view, show);
  return [
    ...opening(view, show, moment),
    ...(node && (isMoveOver || isPlain) ? [node.lead, node.comment].map(visibleText) : []),
    vote,
    next && !isPlain && view.t('present.nextMove', { move: written(view, next) }),
    result && view.t('present.inTheEnd', { result }),
    ...obstacles.slice(0, isPlain ? 0 : 2).map((obstacle) => describeFaultIn(view, obstacle)),
    isLast && isFree && view.t('present.anyMove'),
    isLast && !isAstray && closing,
  ];
}

/** Only a line of several moves names them. */
export function moveNameAt(
  view: PositionView,
  { slide, part: { line }, ply, node, isPlain }: Moment,
): string | undefined {
  const staged = line[ply];
  if (isPlain || !staged || slide.hops === 0 || line.length === 1) return undefined;
  return (
    sentences(moveNumber(view.position, ply).text, written(view, staged)) +
    glyphsOf(node?.marks ?? [])
  );
}

/** A voted capture may take as many as the best, and break another rule. */
function describeAstray(
  { t, position }: PositionView,
  { prepared }: Show,
  { replay }: Staged,
): string {
  const ruling = ruleOn(position, replay.path, prepared!.solved.summary);
  return ruling.kind === 'breach' && ruling.breach !== 'pieces'
    ? `${t('verdict.notAllowed', { reason: t(`verdict.${ruling.breach}`) })}.`
    : t('present.shorter', { count: replay.taken.length });
}

/** What the line comes to, once that may be said. */
export function resultOf(view: PositionView, show: Show, moment: Moment): string | undefined {
  const { slide, part, ply, isLast, isAstray, isRevealed } = moment;
  if (slide.explains && !isLast) return view.t('result.none');
  if (isAstray) return isLast ? describeAstray(view, show, part.line[ply]!) : undefined;
  if (part !== show.answer)
    return slide.hops === hopsIn(part.line) ? describeMistake(view, part) : undefined;
  return isLast || (isRevealed && !isMidway(moment)) ? describeAnswerShown(view, show) : undefined;
}
