import type { JSX } from 'react';
import { shallow } from 'zustand/shallow';
import { isOnBoard } from '../../core/board/square';
import { DEFAULT_KNIGHT_SIZE, parseKnightQuestion } from '../../core/knight/question';
import { catching } from '../../core/problem';
import { useT } from '../../i18n/language';
import { BoardActions } from '../../sharing/BoardActions';
import { notify } from '../../state/notices';
import { usePage } from '../../state/page';
import { undoKeys } from '../../state/undo';
import type { Scene } from '../../ui/board/scene';
import { ExamplesSelect } from '../../ui/controls/ExamplesSelect';
import { ProblemAlert } from '../../ui/controls/messages';
import { SizeSelect } from '../../ui/controls/SizeSelect';
import { Tabs } from '../../ui/controls/Tabs';
import { useKeys } from '../../ui/controls/use-keys';
import { Workbench } from '../../ui/layout/Workbench';
import { ExploreTab } from './ExploreTab';
import { knightPage, knightUndo, TABS, UNCHOSEN, type KnightForm } from './page';
import { PathsTab } from './PathsTab';
import './knight.css';

const EXAMPLES = {
  row: { from: 'b1', jumps: '4', via: '2:e4', to: '', toRow: '8' },
  corners: { from: 'a1', jumps: '6', via: '', to: 'h8', toRow: '' },
} satisfies Record<string, KnightForm>;
const EXAMPLE_IDS = ['row', 'corners'] as const;

const actions = (scene: Scene): JSX.Element => (
  <BoardActions
    hash={knightPage.hashWith}
    title=""
    scene={scene}
    onPresent={() => knightPage.step({ isPresenting: true })}
  />
);

export default function KnightScreen(): JSX.Element {
  const t = useT();
  const { page, problem } = usePage(knightPage);
  const { size, path, form, tab } = page;
  useKeys(undoKeys(knightUndo));

  /** A path or a question that no longer fits gives way to an empty one. */
  function resize(chosen: number): void {
    const formFits =
      !form || !catching(() => parseKnightQuestion({ ...form, size: chosen })).problem;
    const pathFits = path.every((square) => isOnBoard(square, chosen));
    knightPage.edit({
      ...UNCHOSEN,
      size: chosen,
      form: formFits ? form : undefined,
      path: pathFits ? path : [],
    });
    if (!formFits || !pathFits)
      notify({
        until: 'edit',
        text: t('knight.dropped'),
        action: { label: t('action.undo'), run: knightUndo.undo },
      });
  }

  return (
    <Workbench
      notice={problem && <ProblemAlert problem={problem} />}
      onExitPresenting={
        page.isPresenting ? () => knightPage.step({ isPresenting: false }) : undefined
      }
    >
      <section className="card pair" aria-label={t('setup.label')}>
        <SizeSelect value={size} min={1} onChange={resize} />
        <ExamplesSelect
          examples={EXAMPLE_IDS.map((id) => [id, t(`knight.example.${id}`)])}
          isShown={(id) =>
            size === DEFAULT_KNIGHT_SIZE && tab === 'paths' && shallow(form, EXAMPLES[id])
          }
          onOpen={(id) =>
            knightPage.edit({
              ...UNCHOSEN,
              size: DEFAULT_KNIGHT_SIZE,
              tab: 'paths',
              path: [],
              form: EXAMPLES[id],
            })
          }
        />
      </section>
      <section className="card fills">
        <Tabs
          label={t('tab.label')}
          tabs={TABS.map((id) => [id, t(`knight.tab.${id}`)])}
          current={tab}
          onChange={(id) => knightPage.step({ tab: id })}
        >
          {tab === 'explore' ? (
            <ExploreTab
              size={size}
              path={path}
              onPath={(chosen) => knightPage.edit({ ...UNCHOSEN, path: chosen })}
              actions={actions}
            />
          ) : (
            <PathsTab page={page} actions={actions} />
          )}
        </Tabs>
      </section>
    </Workbench>
  );
}
