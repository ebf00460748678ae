import { diagramOf } from '../core/board/diagram';
import { opponentOf, type Colour } from '../core/board/piece';
import { squaresOf, type Position } from '../core/board/position';
import { RULE_SETS, type RulesId } from '../core/board/rule-sets';
import { columnOf, oneTo, rowOf, squareName, type Square } from '../core/board/square';
import { annotate } from '../core/game/edits';
import { endingOf } from '../core/game/ending';
import { COUNTED_GOALS, type CountedKind } from '../core/game/goal';
import { offersPiece, historyAlong, isCapture, positionAlong } from '../core/game/line';
import { isFreeMove, mechanismsOf } from '../core/game/mechanisms';
import { mainMoves, studyOf, type MoveNode, type Study } from '../core/game/study';
import { countIn, shapesOfCount } from '../core/judge/counts';
import type { CourseEntry, Lesson } from '../core/lessons/course';
import { isClubKind, type Kind } from '../core/lessons/kinds';
import { movesIn } from '../core/lessons/looks';
import { makeBookRoute, squareWriter } from '../core/notation/squares';
import { standardEndingsFor, type StandardEnding } from '../core/puzzles/standard-endings';
import { startingPosition } from '../core/rules/layout';
import type { Move } from '../core/rules/moves';
import { play } from '../core/rules/play';
import { makeEntry, parseEntry, type Entry, type PositionSet } from '../core/sets/entry';
import { makeStudyEntry, parseStudyEntry } from '../core/sets/study-entry';
import { sortedBy } from '../core/tasks/random';
import { describeMechanisms } from './mechanisms';
import { describeRule } from './rule-card';
import { tellLine, toldLine, toldMistake } from './story';
import { describeCount } from './tasks';
import type { Translate } from './translate';
import { sentences } from './sentences';

/** A step is told by the count alone. An exchange is told first, and then counted. */
function tellCount(
  t: Translate,
  start: Position,
  line: readonly Move[],
  kind: CountedKind,
  texts: readonly string[],
): string[] {
  const count = describeCountIn(t, kind, positionAlong(start, line), start.turn);
  const last =
    line.length > 1 ? texts.at(-1)! : t('story.bestCount', { side: t(`side.${start.turn}`) });
  return texts.with(texts.length - 1, sentences(last, count));
}

const describeCountIn = (
  t: Translate,
  kind: CountedKind,
  position: Position,
  side: Colour,
): string => describeCount(t, { goal: { kind }, side }, countIn(kind, position, side));

/** What the moves of a solution are told by, where the plain story would miss the point. */
function tellSolution(
  t: Translate,
  { position, goal, moves }: Study,
  kind: CourseEntry['kind'],
): string[] {
  const line = mainMoves(moves);
  // One piece each is a draw under some rules, which is beside the point of a capture.
  const texts = tellLine(t, position, line, position.turn, {
    tellsDraw: false,
    isHolding: goal?.kind === 'draw',
  });
  const write = squareWriter(position);
  const side = t(`side.${position.turn}`);
  const sides = { side, other: t(`side.${opponentOf(position.turn)}`) };
  // The first move is the point of the story, so it also says what has been achieved.
  const withPoint = (point: string): string[] =>
    texts.length > 1 && !offersPiece(position, line[0]!)
      ? texts.with(0, sentences(texts[0], point))
      : texts;
  if (kind === 'right-way') return texts.with(0, sentences(texts[0], t('story.notBack', sides)));
  const counted = COUNTED_GOALS.find((own) => own === goal?.kind);
  if (counted) return tellCount(t, position, line, counted, texts);
  const mechanism = isClubKind(kind) && describeMechanisms(t, mechanismsOf(position, line));
  if (mechanism)
    return historyAlong(position, line)
      .slice(0, -1)
      .map((before, ply) => {
        const isFree =
          ply % 2 === 0 && line[ply + 1] && isFreeMove(before, line[ply]!, line[ply + 1]!);
        return isFree
          ? t('story.freeMove', sides)
          : sentences(texts[ply], ply === line.length - 1 && `${mechanism}.`);
      });
  switch (goal?.kind) {
    case 'read':
      return line.map((move) =>
        t(isCapture(move) ? 'story.writtenCapture' : 'story.written', {
          from: write(move.path[0]!),
          to: write(move.path.at(-1)!),
          move: makeBookRoute(move, write, position.rules),
        }),
      );
    case 'safe':
      return [t(kind === 'avoid-shot' ? 'story.noTrick' : 'story.safe', sides)];
    case 'reach':
      return texts.with(texts.length - 1, t('story.arrives', { side }));
    case 'draw': {
      const held = texts.with(0, sentences(texts[0], t('story.holds', sides)));
      return held.with(held.length - 1, sentences(held.at(-1), t('story.held')));
    }
    case 'win':
      return withPoint(t('story.allLose', sides));
    case 'crown':
      return withPoint(t('story.unstoppable', sides));
    default:
      return texts;
  }
}

/** The right capture shows nothing without the one after which the other side takes back. */
function wrongWays(t: Translate, { position }: Study): MoveNode[] {
  const move = movesIn(position).find((own) => offersPiece(position, own));
  if (!move) return [];
  const opening = sentences(
    t('story.takes', { side: t('side.white'), count: move.taken.length }),
    t('story.oops', { other: t('side.black') }),
  );
  return [toldMistake(t, position, [move, movesIn(play(position, move))[0]!], opening)];
}

function told(t: Translate, { kind, ...entry }: CourseEntry): Entry {
  const { study } = parseStudyEntry(entry);
  const { position, moves } = study;
  const mistakes = moves.slice(1).map((node) => {
    const key = offersPiece(position, node.move) ? 'story.oops' : 'story.looksSafe';
    return toldMistake(t, position, mainMoves([node]), t(key, { other: t('side.black') }));
  });
  if (kind === 'right-way' && mistakes.length === 0) mistakes.push(...wrongWays(t, study));
  const line = mainMoves(moves);
  const solved = {
    ...study,
    moves: [...toldLine(line, tellSolution(t, study, kind)), ...mistakes],
  };
  const counted = COUNTED_GOALS.find((own) => own === study.goal?.kind);
  if (!counted) return makeStudyEntry(solved);
  const shapes = shapesOfCount(counted, positionAlong(position, line), position.turn);
  return makeStudyEntry(
    annotate(
      solved,
      line.map(() => 0),
      { shapes },
    ),
  );
}

function ideaOfKind(t: Translate, rules: RulesId, kind: Kind): string {
  const sign = RULE_SETS[rules].captureMark;
  return kind === 'read-jump' && sign === '-' ? t('story.oneSign') : t(`idea.${kind}`, { sign });
}

function ideaOf(t: Translate, { rules, story }: Lesson, index: number): string {
  const { kind } = story[index]!;
  if (typeof kind === 'string')
    return story.slice(0, index).some((own) => own.kind === kind)
      ? t('story.another')
      : ideaOfKind(t, rules, kind);
  const { id, rule } = kind.step;
  // The whole order of precedence is too much for a child. Its parts have boards of their own.
  return sentences(
    t(`step.${id}`),
    rule && rule !== 'priority' ? describeRule(t, rules, rule) : '',
  );
}

function theStart(t: Translate, rules: RulesId): Entry {
  const position = startingPosition(rules);
  const line: Move[] = [];
  for (const _ of oneTo(2)) {
    const moves = movesIn(positionAlong(position, line));
    line.push(moves[moves.length >> 1]!);
  }
  const [side, other] = [t(`side.${position.turn}`), t(`side.${opponentOf(position.turn)}`)];
  const squares = t(RULE_SETS[rules].playing === 'all' ? 'story.allSquares' : 'story.oneColour');
  return makeStudyEntry({
    ...studyOf(diagramOf(position)),
    note: sentences(t('story.start', { count: position.pieces.size / 2 }), squares),
    goal: { kind: 'line' },
    moves: toldLine(line, [t('story.first', { side }), t('story.turns', { side: other })]),
  });
}

/** One man each, with the rows between them counted at every move. */
function theOpposition(t: Translate, rules: RulesId): Entry {
  const { position } = standardEndingsFor(rules).find(({ id }) => id === 'opposition')!;
  const menIn = (own: Position): [Square, Square] => [
    squaresOf(own, 'white')[0]!,
    squaresOf(own, 'black')[0]!,
  ];
  const [line, texts]: [Move[], string[]] = [[], []];
  for (let now = position; !endingOf([now]); now = play(now, line.at(-1)!)) {
    // White keeps to Black's column, and Black makes for the middle.
    const column = now.turn === 'white' ? columnOf(menIn(now)[1]) : (now.size + 1) / 2;
    const [move] = sortedBy(movesIn(now), ({ path }) => Math.abs(columnOf(path.at(-1)!) - column));
    const count = rowOf(menIn(now)[1]) - rowOf(menIn(now)[0]) - 1;
    line.push(move!);
    texts.push(
      count === 2
        ? t('opposition.faceToFace')
        : count > 2
          ? t(`opposition.${now.turn}`, { count })
          : tellLine(t, now, [move!], 'white')[0]!,
    );
  }
  const [white, black] = menIn(position);
  const rows = oneTo(rowOf(black) - rowOf(white)).map((step) => squareName(black + 1 - step));
  return {
    ...makeStudyEntry({
      ...studyOf(diagramOf(position)),
      note: t('opposition.count', { number: rows.length }),
      goal: { kind: 'line' },
      moves: toldLine(line, texts),
    }),
    draw: rows.join(),
  };
}

const standardEntry = (t: Translate, { id, position }: StandardEnding): Entry => ({
  ...makeEntry(diagramOf(position)),
  title: t(`standard.${id}`),
  note: t(`standard.${id}.idea`),
});

/** Notation's boards build on each other, so they follow the order of its exercises. */
function inOrder({ subject, story }: Lesson): readonly CourseEntry[] {
  if (subject.id !== 'notation') return story;
  return sortedBy(story, ({ kind }) => subject.sources.findIndex((own) => own.kind === kind));
}

function countAtStart(t: Translate, entry: CourseEntry): string {
  const kind = COUNTED_GOALS.find((own) => own === entry.goal);
  const { position } = parseEntry(entry);
  return kind ? describeCountIn(t, kind, position, position.turn) : '';
}

function storyOf(t: Translate, lesson: Lesson): Entry[] {
  const { rules, subject } = lesson;
  const story = inOrder(lesson);
  return [
    ...(subject.id === 'board' ? [theStart(t, rules)] : []),
    ...(subject.id === 'opposition' ? [theOpposition(t, rules)] : []),
    ...story.map((entry, i) => ({
      ...told(t, entry),
      note: sentences(ideaOf(t, { ...lesson, story }, i), countAtStart(t, entry)),
    })),
    ...(subject.game.from === 'standard'
      ? standardEndingsFor(rules).map((own) => standardEntry(t, own))
      : []),
  ];
}

const BASICS = ['lines', 'menCaptureBackward', 'menTakeKings', 'priority', 'kings'] as const;

/** For whoever helps with the homework: how the game goes, what this lesson adds, and one board of its story. */
export function helpAtHome(
  t: Translate,
  lesson: Lesson,
): { basics: string; rule: string; example: Entry } {
  const { rules, story, homework } = lesson;
  const [first] = sortedBy(
    story,
    ({ kind }) =>
      Number(kind !== homework[0]!.kind) +
      Number(!homework.some((own) => own.kind === kind)) +
      Number(typeof kind !== 'string'),
  );
  const kinds = [...new Set([first!, ...homework].map(({ kind }) => kind))].filter(
    (kind) => typeof kind === 'string',
  );
  // That a man may take a king goes without saying.
  const needed = BASICS.filter((rule) => rule !== 'menTakeKings' || !RULE_SETS[rules].menTakeKings);
  return {
    basics: [
      t('atHome.game'),
      t('idea.crown'),
      ...needed.map((rule) => describeRule(t, rules, rule)),
    ].join(' '),
    rule: kinds
      .slice(0, 2)
      .map((kind) => ideaOfKind(t, rules, kind))
      .join(' '),
    example: told(t, first!),
  };
}

/** It has no title, which would give its answer away. */
export const taskOf = (t: Translate, { kind, ...entry }: CourseEntry): Entry =>
  typeof kind === 'string' ? entry : { ...entry, note: t(`step.${kind.step.id}.task`) };

export const nameOfLesson = (
  t: Translate,
  { number, subject }: Pick<Lesson, 'number' | 'subject'>,
): string => t('learn.lesson', { number, name: t(`subject.${subject.id}`) });

export const SET_PARTS = ['exercises', 'homework', 'story'] as const;
export type SetPart = (typeof SET_PARTS)[number];

/** A part of a lesson, in the words of whoever opens it. */
export function lessonSet(t: Translate, lesson: Lesson, part: SetPart): PositionSet {
  const name = nameOfLesson(t, lesson);
  if (part === 'story') return { name, entries: storyOf(t, lesson) };
  return {
    name: part === 'homework' ? t('learn.homeworkOf', { name }) : name,
    entries: lesson[part].map((entry) => taskOf(t, entry)),
  };
}
