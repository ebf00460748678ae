import type { JSX } from 'react';
import { shallow } from 'zustand/shallow';
import { LectureScreen } from '../../backtracking/LectureScreen';
import { isOnBoard } from '../../core/board/square';
import { DEFAULT_KNIGHT_SIZE, parseKnightQuestion } from '../../core/knight/question';
import { catching, type Problem } from '../../core/problem';
import { useT } from '../../i18n/language';
import { notifyWithUndo } from '../../state/messages/notices';
import { usePage } from '../../state/routing/page';
import { ExamplesSelect } from '../../ui/controls/ExamplesSelect';
import { SizeSelect } from '../../ui/controls/SizeSelect';
import { Tools } from '../../ui/layout/Tools';
import { UndoTools } from '../../ui/layout/UndoTools';
import { ExploreTab } from './ExploreTab';
import { knightPage, knightUndo, TABS, UNCHOSEN, type KnightForm } from './page';
import { PathsTab } from './PathsTab';
import { TourTab } from './TourTab';
import { WatchTab } from './WatchTab';

const EXAMPLES = {
  row: { from: 'b1', jumps: '4', via: '2:e4', to: '', toRow: '8' },
  corners: { from: 'a1', jumps: '6', via: '', to: 'h8', toRow: '' },
} satisfies Record<string, KnightForm>;
const EXAMPLE_IDS = ['row', 'corners'] as const;

export default function KnightScreen(): JSX.Element {
  const t = useT();
  const { page, problem } = usePage(knightPage);
  const { size, path, form, tab } = page;

  /** A path or a question that no longer fits gives way to an empty one. */
  function resize(chosen: number): void {
    const refusalAt = (side: number): Problem | undefined =>
      form && catching(() => parseKnightQuestion({ ...form, size: side })).problem;
    const formFits = !refusalAt(chosen) || !!refusalAt(size);
    const pathFits = path.every((square) => isOnBoard(square, chosen));
    knightPage.edit({
      ...UNCHOSEN,
      size: chosen,
      jump: page.showsTour && tab === 'tour' ? chosen ** 2 - 1 : 0,
      form: formFits ? form : undefined,
      path: pathFits ? path : [],
    });
    if (!formFits || !pathFits)
      notifyWithUndo(t('knight.dropped'), knightUndo.undo, { until: 'edit' });
  }

  const setup = (
    <>
      <SizeSelect value={size} min={1} onChange={resize} />
      <ExamplesSelect
        examples={EXAMPLE_IDS.map((id) => [id, t(`knight.example.${id}`)])}
        isShown={(id) =>
          size === DEFAULT_KNIGHT_SIZE && tab !== 'explore' && shallow(form, EXAMPLES[id])
        }
        onOpen={(id) =>
          knightPage.edit({
            ...UNCHOSEN,
            size: DEFAULT_KNIGHT_SIZE,
            tab: tab === 'watch' ? tab : 'paths',
            search: 'paths',
            path: [],
            form: EXAMPLES[id],
          })
        }
      />
    </>
  );
  return (
    <LectureScreen
      store={knightPage}
      page={page}
      problem={problem}
      tabs={TABS.map((id) => [id, t(`knight.tab.${id}`)])}
      onTab={(id) => knightPage.step({ tab: id, jump: 0 })}
      setup={setup}
      heading={[
        t('screen.knight'),
        tab === 'watch' && page.search !== 'paths'
          ? t(`knight.search.${page.search}`)
          : t(`knight.tab.${tab}`),
      ]}
      tools={<Tools actions={<UndoTools undo={knightUndo} />} />}
      layout={tab === 'watch' ? 'search' : tab === 'tour' && !page.showsTour ? 'race' : undefined}
    >
      {tab === 'explore' && <ExploreTab page={page} />}
      {tab === 'paths' && <PathsTab page={page} />}
      {tab === 'watch' && <WatchTab page={page} />}
      {tab === 'tour' && <TourTab page={page} />}
    </LectureScreen>
  );
}
