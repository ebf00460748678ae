import { useMemo, type JSX, type ReactNode } from 'react';
import type { Diagram, Shape } from '../../core/board/diagram';
import { squaresOf } from '../../core/board/position';
import { columnName, type Square } from '../../core/board/square';
import { isPossible } from '../../core/judge/attempt';
import { obstaclesAfter } from '../../core/rules/faults';
import { replayOf } from '../../core/rules/replay';
import { journeyOf, useView } from '../../draughts/use-view';
import { describeFaultIn, describeHop, marksOf } from '../../draughts/words';
import { describeAnswer } from '../../i18n/answers';
import { Board } from '../../ui/board/Board';
import type { Mark } from '../../ui/board/scene';
import { Button, IconButton } from '../../ui/controls/Button';
import { useKeys } from '../../ui/controls/use-keys';
import { Stage } from '../../ui/layout/Workbench';
import { useHopPlayer } from '../../ui/player/use-player';
import type { Solved } from '../../workers/draughts-jobs';
import { useJob } from '../../workers/use-job';
import { presentPage, type PresentPage } from './page';
import { routeFrom, slidesOf } from './slides';

interface SlideshowProps {
  readonly diagram: Diagram;
  readonly solved: Solved | undefined;
  readonly page: PresentPage;
  readonly onTurn: (offset: 1 | -1) => void;
  readonly onDraw: (shape: Shape) => void;
  /** Said after the last hop of the last position. */
  readonly closing: string;
  readonly children: ReactNode;
}

const letterOf = (index: number): string => columnName(index + 1).toUpperCase();

/** One position, a press at a time. */
export function Slideshow({
  diagram,
  solved,
  page,
  onTurn,
  onDraw,
  closing,
  children,
}: SlideshowProps): JSX.Element {
  const { position, shapes, note } = diagram;
  const view = useView(position);
  const { t, write } = view;
  const { stopsAtForks, isRevealed, voted, isFlipped: flipped } = page;
  const rows = solved?.rows ?? [];
  const routeIndex = rows[page.route] ? page.route : 0;
  const path =
    voted.length > 1 && isPossible(position, voted) ? voted : rows[routeIndex]?.move.path;
  const replay = useMemo(() => path && replayOf(position, path), [position, path]);
  const slides = useMemo(
    () => slidesOf(position, path, stopsAtForks),
    [position, path, stopsAtForks],
  );
  const player = useHopPlayer({
    last: solved ? slides.length - 1 : 0,
    subject: slides,
    hop: page.slide,
    onHop: (slide) => presentPage.step({ slide }),
  });
  const { hop, choices, after = [], isLast } = slides[player.frame]!;

  const vote = slides[player.frame - 1];
  const asked = useMemo(() => vote?.after && [vote.after], [vote]);
  const winners = useJob('bestBranches', asked && [position, asked]).result?.[0];

  function forward(): void {
    // Presses that come before the answer are kept, not lost.
    if (!solved) presentPage.step({ slide: page.slide + 1 });
    else if (isLast) onTurn(1);
    else player.step('next');
  }
  const back = (): void => (player.frame === 0 ? onTurn(-1) : player.step('previous'));
  function turnRoute(offset: number): void {
    presentPage.step({
      slide: 0,
      voted: [],
      route: (routeIndex + offset + rows.length) % Math.max(1, rows.length),
    });
  }
  const play = (choice: Square): void =>
    presentPage.step({
      voted: routeFrom(
        position,
        [...after, choice],
        rows.map(({ move }) => move),
      ),
      slide: player.frame + 1,
    });
  useKeys({
    ...Object.fromEntries(
      (choices ?? []).map((choice, i) => [letterOf(i).toLowerCase(), () => play(choice)]),
    ),
    PageDown: forward,
    ArrowRight: forward,
    ' ': forward,
    PageUp: back,
    ArrowLeft: back,
    Home: () => player.goTo(0),
    End: () => player.goTo(slides.length - 1),
    ArrowDown: () => turnRoute(1),
    ArrowUp: () => turnRoute(-1),
  });

  const own = squaresOf(position, position.turn);
  const stopped = path ?? (own.length === 1 ? own : undefined);
  const obstacles = solved && isLast && stopped ? obstaclesAfter(position, stopped) : [];
  const labels = (squares: readonly Square[], all: readonly Square[]): string =>
    squares.map((square) => `${letterOf(all.indexOf(square))}\u00a0(${write(square)})`).join(', ');
  const marks = [
    ...marksOf(obstacles),
    ...(choices ?? []).map((square, i): Mark => ({ kind: 'label', square, label: letterOf(i) })),
  ];

  const sentences = choices
    ? [t('present.fork', { choices: labels(choices, choices) })]
    : [
        replay && hop > 0
          ? describeHop(view, replay, hop)
          : !isLast && (note || t(`present.question.${position.turn}`)),
        winners &&
          vote?.choices &&
          (winners.length === vote.choices.length
            ? t('present.allWin')
            : t('present.winners', { choices: labels(winners, vote.choices) })),
        isLast &&
          replay &&
          solved &&
          replay.taken.length < solved.summary.captures &&
          t('present.shorter', { count: replay.taken.length }),
        ...obstacles.slice(0, 2).map((obstacle) => describeFaultIn(view, obstacle)),
        isLast && closing,
      ];
  const summary = (isLast || isRevealed) && solved?.summary;
  const answer = summary ? describeAnswer(t, summary) : undefined;

  return (
    <Stage
      board={
        <Board
          t={t}
          onDraw={onDraw}
          onPress={(square) =>
            choices?.includes(square) ? { onRelease: () => play(square) } : undefined
          }
          scene={{
            ...view.scene,
            flipped,
            shapes,
            marks,
            journey: replay && journeyOf(replay, hop, isRevealed),
          }}
        />
      }
      lead={answer}
      caption={sentences.filter(Boolean).map((sentence, i) => (
        <span key={i}>{sentence} </span>
      ))}
    >
      <div className="row">
        <IconButton icon="previous" label={t('player.previous.hop')} onClick={back} />
        <IconButton
          icon={player.isPlaying ? 'pause' : 'play'}
          label={t(player.isPlaying ? 'player.pause' : 'player.play')}
          onClick={player.toggle}
        />
        <IconButton primary icon="next" label={t('player.next.hop')} onClick={forward} />
        <Button onClick={() => presentPage.step({ isRevealed: !isRevealed })}>
          {t(isRevealed ? 'result.hide' : 'result.show')}
        </Button>
        {summary && rows.length > 1 && (
          <Button onClick={() => turnRoute(1)}>{t('present.nextRoute')}</Button>
        )}
      </div>
      {children}
    </Stage>
  );
}
