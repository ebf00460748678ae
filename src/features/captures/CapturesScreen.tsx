import { lazy, memo, Suspense, useState, type JSX } from 'react';
import type { Problem } from '../../core/problem';
import { useView } from '../../draughts/use-view';
import { ProblemAlert } from '../../ui/controls/messages';
import { Tabs } from '../../ui/controls/Tabs';
import { Stage, Workbench } from '../../ui/layout/Workbench';
import { EditableBoard } from './EditableBoard';
import { EditorTools } from './EditorTools';
import { ResultCard } from './ResultCard';
import { RoutesTab } from './routes/RoutesTab';
import { SetupCard } from './SetupCard';
import { useDesk } from './store';
import { useAddressSync } from './use-address-sync';
import { useSolvedPosition, type SolvedPosition } from './use-solved-position';

const TreeTab = lazy(() => import('./tree/TreeTab'));
const CompareTab = lazy(() => import('./compare/CompareTab'));

const TABS = ['routes', 'tree', 'compare'] as const;

const Desk = memo(function Desk({
  position,
  job,
  problem,
}: SolvedPosition & { problem: Problem | undefined }): JSX.Element {
  const isHidden = useDesk((desk) => desk.isAnswerHidden);
  const [tab, setTab] = useState<(typeof TABS)[number]>('routes');
  const view = useView(position);
  const { t } = view;

  const solved = job.result ?? job.progress;
  const bareStage = (
    <Stage
      board={<EditableBoard view={view} />}
      caption={isHidden && t(`exercise.task.${position.turn}`)}
    />
  );

  return (
    <Workbench tools={<EditorTools />} notice={problem && <ProblemAlert problem={problem} />}>
      <SetupCard />
      <ResultCard view={view} solved={solved} job={job} />
      {isHidden ? (
        bareStage
      ) : (
        <section className="card fills">
          <Tabs
            label={t('tab.label')}
            tabs={TABS.map((id) => [id, t(`tab.${id}`)])}
            current={tab}
            onChange={setTab}
          >
            <Suspense key={tab} fallback={bareStage}>
              {tab === 'routes' && <RoutesTab view={view} solved={solved} />}
              {tab === 'tree' && <TreeTab view={view} summary={solved?.summary} />}
              {tab === 'compare' && <CompareTab view={view} />}
            </Suspense>
          </Tabs>
        </section>
      )}
    </Workbench>
  );
});

export function CapturesScreen({ params }: { params: URLSearchParams }): JSX.Element | undefined {
  const { isOpen, problem } = useAddressSync(params);
  return isOpen ? <Solving problem={problem} /> : undefined;
}

function Solving({ problem }: { problem: Problem | undefined }): JSX.Element {
  return <Desk {...useSolvedPosition()} problem={problem} />;
}
