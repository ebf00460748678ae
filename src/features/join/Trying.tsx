import { useMemo, useState, type JSX } from 'react';
import { sharedLength, type Square } from '../../core/board/square';
import { startOf } from '../../core/live/games';
import type { Ask } from '../../core/live/messages';
import { isAnswerTo, promptOf } from '../../core/live/question';
import { gridOf } from '../../core/rules/grid';
import { mustCapture } from '../../core/rules/moves';
import { sceneOfMove, sceneOfSquares } from '../../draughts/view/asked-scene';
import type { Feedback } from '../../draughts/view/feedback';
import { useHand } from '../../draughts/view/use-hand';
import { useView } from '../../draughts/view/use-view';
import { useT } from '../../i18n/language';
import { Action } from '../../ui/actions/Action';
import { Board } from '../../ui/board/Board';
import type { Gesture } from '../../ui/board/use-pointer';
import { Stage, Workbench } from '../../ui/layout/Workbench';
import { useReadAloud } from '../../ui/speech';
import { changeSeat } from './seat';

interface TryingProps<Kind> {
  readonly id: string;
  readonly ask: Extract<Ask, { kind: Kind }>;
  readonly answer: readonly Square[] | undefined;
}

function Answering({
  board,
  prompt,
  feedback,
  isAnswered,
  onUndo,
}: {
  board: JSX.Element;
  prompt: string;
  feedback?: Feedback | undefined;
  isAnswered: boolean;
  onUndo?: (() => void) | undefined;
}): JSX.Element {
  const t = useT();
  const text = feedback?.text ?? (isAnswered ? t('join.answered') : prompt);
  useReadAloud(text);
  return (
    <Workbench layout="pupil" notice={<p className="muted">{t('live.try')}</p>}>
      <Stage board={board} caption={text} isVerdict>
        {onUndo && <Action id="takeBack" look="words" run={onUndo} />}
      </Stage>
    </Workbench>
  );
}

function TryMove({ id, ask, answer }: TryingProps<'move'>): JSX.Element {
  const position = useMemo(() => startOf(ask), [ask]);
  const view = useView(position);
  const { t } = view;
  const [chosen, choose] = useState(answer ?? ask.after);
  const hand = useHand(view, {
    path: chosen,
    reveals: mustCapture(gridOf(position)) ? 'nothing' : 'targets',
    onAttempt({ path }) {
      choose(sharedLength(path, ask.after) === ask.after.length ? path : ask.after);
      if (isAnswerTo(ask, path)) changeSeat({ answer: { id, path: [...path] } });
    },
  });
  const scene = sceneOfMove(view, ask, hand.path);
  const marks = [...scene.marks!, ...hand.marks, ...(hand.feedback?.marks ?? [])];
  return (
    <Answering
      board={
        <Board
          takesFocus
          t={t}
          scene={{ ...scene, marks, lines: hand.feedback?.lines ?? [] }}
          onPress={hand.onPress}
          grabs={hand.grabs}
        />
      }
      prompt={
        hand.path.length > 1
          ? t('prompt.jumpOn')
          : (ask.task ?? `${t(`turn.${position.turn}`)}. ${t('present.whatMove')}`)
      }
      feedback={hand.feedback}
      isAnswered={isAnswerTo(ask, chosen)}
      onUndo={
        chosen.length > Math.max(1, ask.after.length)
          ? () => {
              choose(ask.after);
              changeSeat({ answer: { id, path: [] } });
            }
          : undefined
      }
    />
  );
}

function TrySquare({ id, ask, answer = [] }: TryingProps<'queen' | 'knight'>): JSX.Element {
  const t = useT();
  const isOccupied = (square: Square): boolean =>
    ask.kind === 'queen' ? ask.queens.includes(square) : ask.path.at(-1) === square;
  const onPress = (square: Square): Gesture => ({
    onRelease: (to) =>
      isOccupied(to ?? square) || changeSeat({ answer: { id, path: [to ?? square] } }),
  });
  return (
    <Answering
      board={<Board takesFocus t={t} scene={sceneOfSquares(ask, answer)} onPress={onPress} />}
      prompt={t(`live.ask.${promptOf(ask)}`)}
      isAnswered={answer.length > 0}
    />
  );
}

/** The pupil's own board for a question to everyone. An answer can be changed until the teacher shows them. */
export function Trying({ id, ask, answer }: TryingProps<Ask['kind']>): JSX.Element {
  return ask.kind === 'move' ? (
    <TryMove id={id} ask={ask} answer={answer?.length ? answer : undefined} />
  ) : (
    <TrySquare id={id} ask={ask} answer={answer} />
  );
}
