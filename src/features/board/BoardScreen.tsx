import { memo, Suspense, useState, type JSX } from 'react';
import { squaresOf } from '../../core/board/position';
import { DEFAULT_RULES } from '../../core/board/rule-sets';
import type { Problem } from '../../core/problem';
import { gridOf } from '../../core/rules/grid';
import { mustCapture } from '../../core/rules/moves';
import { useView } from '../../draughts/view/use-view';
import { RulesQuestion, useIsAskingRules } from '../../draughts/rules/RulesChoice';
import { lazyWithWords, useT } from '../../i18n/language';
import { usePictures } from '../../state/pictures';
import { usePage } from '../../state/routing/page';
import { readFromTab, writeToTab } from '../../state/storage/tab-storage';
import { lazyPart } from '../../ui/controls/lazy-part';
import { Tabs } from '../../ui/controls/Tabs';
import { Stage, Workbench } from '../../ui/layout/Workbench';
import { EditableBoard } from './EditableBoard';
import { followRules, isUntouched, usePalette } from './editing';
import { EditorTools } from './EditorTools';
import { boardPage, showsSearch, TABS } from './page';
import { PlayOn } from './PlayOn';
import { ResultCard } from './ResultCard';
import { RoutesTab } from './routes/RoutesTab';
import { SetupCard } from './SetupCard';
import { useForesight } from './use-foresight';
import { useSolvedPage, type SolvedPage } from './use-solved-page';
import styles from './board.module.css';

const ProblemAlert = lazyPart(async () => ({
  default: (await import('../../ui/controls/ProblemAlert')).ProblemAlert,
}));
const Typing = lazyPart(() => import('./Typing'));
const Adding = lazyPart(() => import('./Adding'));
const PictureCard = lazyPart(() => import('./PictureCard'));
const TreeTab = lazyWithWords(() => import('./tree/TreeTab'));
const CompareTab = lazyWithWords(() => import('./compare/CompareTab'));

/** A visitor who follows a link gets no welcome. Decided once a tab, or the board would shift at the first click. */
function useIsWelcomed(): boolean {
  const [isWelcomed] = useState(() => {
    const answer = readFromTab('welcomed') ?? String(isUntouched());
    writeToTab('welcomed', answer);
    return answer === 'true';
  });
  return isWelcomed;
}

/** What this is, for whoever has just come. */
const Welcome = memo(function Welcome({ asksRules }: { asksRules: boolean }): JSX.Element {
  const t = useT();
  return (
    <div className={styles.welcome}>
      <p>{t('app.tagline')}</p>
      {asksRules && <RulesQuestion onChosen={followRules} />}
    </div>
  );
});

const Desk = memo(function Desk({
  page,
  job,
  problem,
}: SolvedPage & { problem: Problem | undefined }): JSX.Element {
  const { isHidden, isPresenting, tab } = page;
  const { position } = page.diagram;
  const view = useView(position);
  const { t } = view;
  const solved = job.result ?? job.progress;
  const foreseen = useForesight(page, solved);
  // Whoever has asked for more tools needs the room.
  const showsMore = usePalette((palette) => palette.showsMore);
  const isTyping = usePalette(({ typed }) => typed !== undefined) || showsMore;
  const pictured = usePictures(({ onBoard }) => onBoard);
  const isWelcomed = useIsWelcomed() && !showsMore && !pictured && !page.into;
  const asksRules = useIsAskingRules() && isWelcomed && position.rules === DEFAULT_RULES;
  const showsWelcome = isWelcomed && !showsSearch(page) && (isHidden || tab === 'routes');
  const isAsking = isHidden && squaresOf(position, position.turn).length > 0;
  // With nothing to take, the answer may be a shot, an ending or that there is no move.
  const question = (): string =>
    mustCapture(gridOf(position))
      ? t(`present.question.${position.turn}`)
      : `${t(`turn.${position.turn}`)}.`;
  const bareStage = (
    <Stage board={<EditableBoard view={view} />} caption={isAsking && question()} />
  );

  return (
    <Workbench
      layout={showsSearch(page) ? 'search' : isHidden || tab === 'routes' ? undefined : tab}
      tools={<EditorTools />}
      notice={
        problem ? (
          <ProblemAlert problem={problem} />
        ) : isPresenting ? (
          <h2 className="user-text">{page.diagram.title || t(`tab.${tab}`)}</h2>
        ) : pictured || page.into ? (
          <div className="stack">
            {pictured && <PictureCard laid={pictured} />}
            {page.into && <Adding into={page.into} />}
          </div>
        ) : (
          showsWelcome && <Welcome asksRules={asksRules} />
        )
      }
      onExitPresenting={isPresenting ? () => boardPage.step({ isPresenting: false }) : undefined}
    >
      {!pictured && <SetupCard hasRules={!(showsWelcome && asksRules)} />}
      {isTyping && !page.into && <Typing />}
      <ResultCard view={view} solved={solved} job={job} foreseen={foreseen} />
      {(isHidden || tab !== 'routes') && <PlayOn />}
      {isHidden ? (
        bareStage
      ) : (
        <section className={`card fills is-projected ${styles.views}`}>
          <Tabs
            label={t('tab.label')}
            tabs={TABS.map((id) => [id, t(`tab.${id}`)])}
            current={tab}
            onChange={(id) => boardPage.step({ tab: id, hop: 0 })}
          >
            <Suspense key={tab} fallback={bareStage}>
              {tab === 'routes' && (
                <RoutesTab view={view} page={page} solved={solved} foreseen={foreseen} />
              )}
              {tab === 'tree' && <TreeTab view={view} page={page} summary={solved?.summary} />}
              {tab === 'compare' && <CompareTab view={view} page={page} />}
            </Suspense>
          </Tabs>
        </section>
      )}
    </Workbench>
  );
});

export function BoardScreen(): JSX.Element {
  const { page, problem } = usePage(boardPage);
  return <Desk {...useSolvedPage(page)} problem={problem} />;
}
