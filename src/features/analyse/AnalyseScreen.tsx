import { useMemo, useState, type JSX } from 'react';
import { MIN_SIZE, type Position } from '../../core/board/position';
import { isFinished } from '../../core/pdn/result';
import { RulesSelect } from '../../draughts/rules/RulesSelect';
import { useT } from '../../i18n/language';
import { describeFlaw } from '../../i18n/problems';
import { useAddress } from '../../state/routing/address';
import { isAtOwnEntry } from '../../state/routing/address-bar';
import { usePage } from '../../state/routing/page';
import { Action } from '../../ui/actions/Action';
import { ToolButton } from '../../ui/controls/Button';
import { Icon } from '../../ui/controls/Icon';
import { lazyPart } from '../../ui/controls/lazy-part';
import { Alert } from '../../ui/controls/messages';
import { ProblemAlert } from '../../ui/controls/ProblemAlert';
import { SizeSelect } from '../../ui/controls/SizeSelect';
import { Tabs } from '../../ui/controls/Tabs';
import { Tools } from '../../ui/layout/Tools';
import { UndoTools } from '../../ui/layout/UndoTools';
import { Workbench } from '../../ui/layout/Workbench';
import { useLatest } from '../../workers/use-job';
import { agreeDraw, changeRules, newGame } from './actions';
import { Advice, useAdvice } from './Advice';
import { GameActions } from './GameActions';
import { GameStage } from './GameStage';
import { MoveList } from './MoveList';
import { MoveTools } from './MoveTools';
import { analysePage, playUndo } from './page';
import { Review } from './Review';
import { situationAt } from './situation';
import { StatusCard } from './StatusCard';
import styles from './analyse.module.css';

function GameSetup({ rules, size }: Position): JSX.Element {
  const t = useT(rules);
  return (
    <section className={`card ${styles.gameSetup}`} data-unprinted aria-label={t('setup.label')}>
      <RulesSelect value={rules} onChange={changeRules} />
      <SizeSelect value={size} min={MIN_SIZE} onChange={newGame} />
    </section>
  );
}

const Explorer = lazyPart(() => import('./Explorer'));
const SheetChanges = lazyPart(() => import('./SheetChanges'));

export default function AnalyseScreen(): JSX.Element {
  const { page, problem } = usePage(analysePage);
  const { study, flaws } = page.game;
  const { branching } = page.cursor;
  const situation = useMemo(() => situationAt(study, branching), [study, branching]);
  const { rules } = study.position;
  const advised = useAdvice(page, situation);
  const [askedBy, askBy] = useState<'button' | 'link' | undefined>(() =>
    useAddress.getState().how === 'push' || !isAtOwnEntry() ? 'link' : undefined,
  );
  const isReviewing = page.showsReview && study.moves.length > 0;
  const t = useT(rules);
  const [isDrawing, setDrawing] = useState(false);
  const lastGames = useLatest(page.games, undefined) ?? '1';
  const flip = (): void => analysePage.step({ isFlipped: !page.isFlipped });

  const tools = (
    <Tools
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
              isFinished(study) ||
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
              askBy('button');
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
  const status = <StatusCard page={page} situation={situation} />;
  const tooling = <MoveTools situation={situation} />;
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
    >
      <GameStage page={page} situation={situation} isDrawing={isDrawing} advised={advised} />
      <div className={styles.inView} data-reviewed={(isReviewing && !page.games) || undefined}>
        {isReviewing ? (
          <Review situation={situation} askedBy={askedBy} isBrief={advised.status !== 'idle'} />
        ) : (
          (study.moves.length === 0 || !(page.showsBest || page.games)) && (
            <GameSetup {...study.position} />
          )
        )}
        {page.sheet && (
          <SheetChanges study={study} sheet={page.sheet} isInVariation={branching.some(Boolean)} />
        )}
        {!isReviewing && status}
        {advised.status !== 'idle' && <Advice situation={situation} advised={advised} />}
        <section className={`card fills ${styles.gameRecord}`}>
          <Tabs
            label={t('play.label')}
            tabs={[
              ['moves', t('play.moves')],
              ['games', t('games.explorer')],
            ]}
            beside={<GameActions {...page} />}
            barClassName={styles.gameTabs}
            current={page.games ? 'games' : 'moves'}
            onChange={(tab) => analysePage.step({ games: tab === 'games' ? lastGames : undefined })}
          >
            {page.games ? (
              <Explorer page={page} situation={situation} />
            ) : (
              <>
                <MoveList study={study} current={situation.node} />
                {!isReviewing && tooling}
              </>
            )}
          </Tabs>
        </section>
      </div>
      {/* A review is read beside the moves, and a laptop has no room for these too. */}
      {isReviewing && !page.games && <section className="card">{tooling}</section>}
      {isReviewing && status}
    </Workbench>
  );
}
