import { useMemo, useState, type JSX } from 'react';
import { useDamasMove } from '../../draughts/match/opponent';
import { useT } from '../../i18n/language';
import { describeFlaw } from '../../i18n/problems';
import { usePage } from '../../state/routing/page';
import { Action } from '../../ui/actions/Action';
import { ToolButton } from '../../ui/controls/Button';
import { Icon } from '../../ui/controls/Icon';
import { Alert } from '../../ui/controls/messages';
import { ProblemAlert } from '../../ui/controls/ProblemAlert';
import { Tools } from '../../ui/layout/Tools';
import { UndoTools } from '../../ui/layout/UndoTools';
import { Workbench } from '../../ui/layout/Workbench';
import { agreeDraw, makeDamasMove, newGame } from './actions';
import { Advice, linesOfAdvice, useAdvice } from './Advice';
import { GameSetup } from './GameSetup';
import { GameStage } from './GameStage';
import { MoveList } from './MoveList';
import { MoveTools } from './MoveTools';
import { analysePage, playUndo } from './page';
import { Review } from './Review';
import { isDamasTurn, situationAt } from './situation';
import { StatusCard } from './StatusCard';
import styles from './analyse.module.css';

export default function AnalyseScreen(): JSX.Element {
  const { page, problem } = usePage(analysePage);
  const { study, flaws } = page.game;
  const { branching } = page.cursor;
  const situation = useMemo(() => situationAt(study, branching), [study, branching]);
  const { rules } = study.position;
  const advice = useAdvice(page, situation);
  const toMove = isDamasTurn(page, situation) ? page.opponent : undefined;
  useDamasMove(situation.history, toMove, makeDamasMove);
  const [isReviewAsked, setReviewAsked] = useState(false);
  const isReviewing = page.showsReview && study.moves.length > 0;
  const t = useT(rules);
  const [isDrawing, setDrawing] = useState(false);
  const flip = (): void => analysePage.step({ isFlipped: !page.isFlipped });

  const tools = (
    <Tools
      label={t('tool.label')}
      palette={
        <>
          <ToolButton
            picture={<Icon name="plus" />}
            label={t('play.new')}
            onClick={() => newGame()}
          />
          <ToolButton
            picture={<Icon name="equal" />}
            label={t('play.agree')}
            inactive={
              !!page.opponent ||
              !!situation.finish ||
              !!situation.node?.children.length ||
              !situation.node
            }
            onClick={agreeDraw}
          />
          <ToolButton
            picture={<Icon name="bulb" />}
            label={t('advice.switch')}
            role="switch"
            aria-checked={page.showsBest}
            onClick={() => analysePage.step({ showsBest: !page.showsBest })}
          />
          <ToolButton
            picture={<Icon name="search" />}
            label={t('review.start')}
            aria-pressed={isReviewing}
            inactive={study.moves.length === 0}
            onClick={() => {
              setReviewAsked(true);
              analysePage.step({ showsReview: !isReviewing });
            }}
          />
        </>
      }
      actions={
        <>
          <ToolButton
            picture={<Icon name="draw" />}
            label={t('play.arrows')}
            aria-pressed={isDrawing}
            onClick={() => setDrawing(!isDrawing)}
          />
          <Action id="flip" look="tool" run={flip} />
          <UndoTools undo={playUndo} />
        </>
      }
    />
  );
  const flaw = flaws.find((own) => own.problem.kind !== 'ambiguous-move') ?? flaws[0];
  return (
    <Workbench
      tools={tools}
      notice={
        problem ? (
          <ProblemAlert problem={problem} />
        ) : (
          flaw && <Alert>{describeFlaw(t, flaw)}</Alert>
        )
      }
      onExitPresenting={
        page.isPresenting ? () => analysePage.step({ isPresenting: false }) : undefined
      }
    >
      <GameStage
        page={page}
        situation={situation}
        isDrawing={isDrawing}
        advice={linesOfAdvice(advice.foresight)}
      />
      {isReviewing ? (
        <Review situation={situation} opponent={page.opponent} isAsked={isReviewAsked} />
      ) : (
        <GameSetup page={page} position={study.position} />
      )}
      <StatusCard page={page} situation={situation} />
      {advice.job.status !== 'idle' && <Advice situation={situation} foreseen={advice} />}

      <section className={`card fills ${styles.gameRecord}`}>
        <MoveList study={study} current={situation.node} />
        <MoveTools situation={situation} />
      </section>
    </Workbench>
  );
}
