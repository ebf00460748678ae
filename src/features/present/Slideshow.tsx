import { useMemo, useState, type JSX, type ReactNode } from 'react';
import { diagramOf, hasShape, type Shape } from '../../core/board/diagram';
import { squaresOf } from '../../core/board/position';
import { placeInLine, positionAfterReplay } from '../../core/game/staged';
import type { Branching } from '../../core/game/study';
import type { Question } from '../../core/live/question';
import { obstaclesAfter } from '../../core/rules/faults';
import { makeEntry } from '../../core/sets/entry';
import { makeStudyEntry } from '../../core/sets/study-entry';
import { arrowsAlong } from '../../draughts/view/feedback';
import { goalMarks } from '../../draughts/view/goal-display';
import { momentOfLine, useView } from '../../draughts/view/use-view';
import { marksOf } from '../../draughts/view/words';
import { Action } from '../../ui/actions/Action';
import { useAction } from '../../ui/actions/keys';
import { Board } from '../../ui/board/Board';
import type { Mark, Scene } from '../../ui/board/scene';
import { Button, IconButton } from '../../ui/controls/Button';
import { Working } from '../../ui/controls/messages';
import { Stage } from '../../ui/layout/Workbench';
import { useFit } from '../../ui/layout/use-fit';
import { useJob } from '../../workers/use-job';
import { describeTaskOf, describeVote } from './captions';
import { presentPage, type PresentPage } from './page';
import { moveRevealed, moveNameAt, resultOf, sentencesFor } from './slide-words';
import { letterOf } from './slides';
import { SoFar } from './SoFar';
import { useIdea } from './use-idea';
import type { Show } from './use-show';
import { useSteering } from './use-steering';
import styles from './present.module.css';

export interface Stroke {
  readonly shape: Shape;
  /** Whether it is drawn or rubbed out. */
  readonly isOn: boolean;
  /** The author's move that it belongs to. It is empty for the first position. */
  readonly branching: Branching;
  /** The question hides the saved shapes, so it may be drawn there although it is saved already. */
  readonly isOnQuestion: boolean;
}

interface SlideshowProps {
  readonly show: Show;
  readonly page: PresentPage;
  readonly isFlipped: boolean;
  readonly onTurn: (offset: 1 | -1) => void;
  readonly onDraw: (stroke: Stroke) => void;
  /** Said after the last hop of the last position. */
  readonly closing: string;
  readonly children: ReactNode;
}

const { step } = presentPage;

/** A longer caption shrinks to the same area, down to a share of the full size. */
const [FULL_SIZE_LETTERS, SMALLEST_WORDS] = [100, 0.55];

/** One position, a press at a time. */
export function Slideshow({
  show,
  page,
  isFlipped,
  onTurn,
  onDraw,
  closing,
  children,
}: SlideshowProps): JSX.Element {
  const { study, prepared, isCapture, slides, routeCount } = show;
  const { position } = study;
  const view = useView(position);
  const { t } = view;
  const fit = useFit();
  const [showsMore, showMore] = useState(false);

  const { player, isLast, isAstray, forward, back, turnRoute, choose, reveal } = useSteering(
    show,
    page,
    onTurn,
  );
  const slide = slides[player.frame]!;
  const { hops, choices, after = [], explains } = slide;
  // The first position always shows the answer's line, which Show answer reveals.
  const part = (hops > 0 && show.mistakes[slide.part]) || show.answer;
  const { line, nodes } = part;
  const { ply, hop } = placeInLine(line, hops);
  const staged = line[ply];
  const isMoveOver = !!staged && hop === staged.replay.path.length - 1;
  const vote = slides[player.frame - 1];
  const asked = useMemo(() => vote?.after && [vote.after], [vote]);
  const winners = useJob('bestBranches', asked && [position, asked]).result?.[0];
  const now = useMemo(
    () => (staged && isMoveOver ? positionAfterReplay(staged) : (staged?.position ?? position)),
    [staged, isMoveOver, position],
  );
  const summary = prepared?.solved.summary;
  const idea = useIdea(
    page.idea,
    now,
    position,
    page.isRevealed || (isLast && !isAstray)
      ? 'captures'
      : isCapture || !prepared
        ? 'nothing'
        : 'targets',
  );

  const leaveIdea = (): void => step({ idea: undefined });
  const flip = (): void => step({ isFlipped: !isFlipped });

  const voteKeys = useMemo(
    () => (choices ?? []).flatMap((_, i) => [letterOf(i), letterOf(i).toLowerCase()]),
    [choices],
  );
  useAction('vote', !idea && ((key) => choose(choices![voteKeys.indexOf(key) >> 1]!)), voteKeys);
  useAction('first', () => player.goTo(0));
  useAction('last', () => player.goTo(slides.length - 1));
  useAction('previousRoute', routeCount > 1 && (() => turnRoute(-1)));
  useAction('nextRoute', routeCount > 1 && (() => turnRoute(1)));

  const own = squaresOf(position, position.turn);
  const stopped =
    explains && own.length === 1 ? own : isCapture && isLast ? staged?.replay.path : undefined;
  const obstacles = stopped ? obstaclesAfter(position, stopped) : [];
  const node = hops > 0 ? nodes[ply] : undefined;
  const isOnQuestion = !node && !isLast && !page.isRevealed;
  const shapes = node ? (isMoveOver ? node.shapes : []) : isOnQuestion ? page.sketch : study.shapes;
  const draw = (shape: Shape): void =>
    onDraw({
      shape,
      isOn: !hasShape(shapes, shape),
      branching: node ? [part.variation, ...Array<number>(ply).fill(0)] : [],
      isOnQuestion,
    });

  const isPlain = page.source.kind === 'lesson' && page.source.part === 'story' && nodes.length > 0;
  const moment = {
    slide,
    part,
    ply,
    hop,
    node,
    isMoveOver,
    isLast,
    isRevealed: page.isRevealed,
    isAstray,
    isPlain,
    obstacles,
  };
  const sentences = sentencesFor(view, show, moment, {
    vote: winners && vote?.choices && summary && describeVote(view, vote.choices, winners, summary),
    closing,
  });
  const result = resultOf(view, show, moment);

  const said = (idea ? [idea.caption] : sentences).filter(Boolean);
  const wordSize = Math.max(
    SMALLEST_WORDS,
    Math.min(1, Math.sqrt(FULL_SIZE_LETTERS / said.join(' ').length)),
  );
  /** The landings so far of a capture that is under way. */
  const begun = staged && !isMoveOver && hop > 0 ? staged.replay.path.slice(0, hop + 1) : [];
  function question(): Question {
    const [shown, path] = idea ? [idea.position, idea.hand.path] : [now, choices ? after : begun];
    const rest = line.slice(ply + Number(isMoveOver)).map(({ replay }) => [...replay.path]);
    const isOnLine = !idea && now !== position && part === show.answer && rest.length > 0;
    return {
      kind: 'move',
      entry: shown === position ? makeStudyEntry(study) : makeEntry(diagramOf(shown)),
      after: path.length > 1 || (choices && !idea) ? [...path] : undefined,
      rest: isOnLine ? rest : undefined,
      task: shown === position ? describeTaskOf(view, show) : undefined,
      isFlipped,
    };
  }
  const next = !idea && moveRevealed(show, moment);
  const scene: Scene = {
    ...view.scene,
    ...momentOfLine(line, hops, page.isRevealed),
    flipped: isFlipped,
    shapes,
    lines: next ? arrowsAlong(next.replay) : [],
    marks: [
      ...marksOf(obstacles),
      ...goalMarks(prepared?.plan.goal, position),
      ...(choices ?? []).map((square, i): Mark => ({ kind: 'label', square, label: letterOf(i) })),
    ],
    ...idea?.scene,
  };

  return (
    <>
      <Stage
        board={
          <Board
            t={t}
            scene={scene}
            question={question}
            onDraw={idea ? undefined : draw}
            onPress={idea?.hand.onPress}
            // Nothing scrolls here.
            grabs={() => true}
            onTap={(square) => (choices?.includes(square) ? () => choose(square) : undefined)}
          />
        }
        lead={
          idea
            ? t('present.idea')
            : isPlain && !page.isRevealed
              ? undefined
              : (result ?? moveNameAt(view, moment))
        }
        captionRef={fit}
        tone={idea?.hand.feedback?.tone}
        caption={said.map((sentence, i) => (
          <span key={i} className="user-text" style={{ fontSize: `max(14px, ${wordSize}em)` }}>
            {sentence}{' '}
          </span>
        ))}
      >
        {idea ? (
          <div className={styles.presentButtons}>
            <Action primary id="leaveIdea" run={leaveIdea} />
            <Action id="takeBack" look="words" run={idea.takeBack} />
          </div>
        ) : (
          <div className={styles.presentButtons}>
            <Action id="previousHop" run={back} />
            <Action id={player.isPlaying ? 'pause' : 'play'} run={player.toggle} />
            <Action primary id="onward" run={forward} />
            <Button onClick={reveal}>{t(page.isRevealed ? 'result.hide' : 'result.show')}</Button>
          </div>
        )}
        <div className={styles.moreToggle}>
          <IconButton
            icon="more"
            label={t('tool.more')}
            aria-expanded={showsMore}
            onClick={() => showMore(!showsMore)}
          />
        </div>
        <div className={styles.presentButtons} data-folded={!showsMore || undefined}>
          {!idea && (
            <Button
              onClick={() => {
                showMore(false);
                player.goTo(player.frame);
                step({ idea: { played: [], hand: begun }, voted: page.voted });
              }}
            >
              {t('present.try')}
            </Button>
          )}
          {!idea && routeCount > 1 && <Action id="nextRoute" run={() => turnRoute(1)} />}
          <Action id="flip" run={flip} />
          {children}
        </div>
        {idea && <Working job={idea.hand.refereeing} />}
        <p className={styles.drawHint}>{idea ? '\u00a0' : t('present.drawHint')}</p>
      </Stage>
      <SoFar view={view} scene={scene} line={line} hops={idea || isPlain ? 0 : hops} />
    </>
  );
}
