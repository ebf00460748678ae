import { useState, type JSX } from 'react';
import { isOnBoard, squareAt, type Square } from '../../core/board/square';
import { catching, parseWhole, type Problem } from '../../core/problem';
import { MAX_BY_HAND, MAX_CONSTRUCTED, type QueensQuestion } from '../../core/queens/question';
import { useT } from '../../i18n/language';
import { dismissTopic, notify } from '../../state/notices';
import { usePage } from '../../state/page';
import { undoKeys } from '../../state/undo';
import type { Gesture } from '../../ui/board/use-pointer';
import { ToolButton } from '../../ui/controls/Button';
import { ExamplesSelect } from '../../ui/controls/ExamplesSelect';
import { Icon } from '../../ui/controls/Icon';
import { ProblemAlert } from '../../ui/controls/messages';
import { Tabs } from '../../ui/controls/Tabs';
import { TextField } from '../../ui/controls/TextField';
import { useKeys } from '../../ui/controls/use-keys';
import { FigureIcon, Tools } from '../../ui/layout/Tools';
import { Workbench } from '../../ui/layout/Workbench';
import { GalleryTab } from './GalleryTab';
import { ask, NO_HEADWAY, queensPage, queensUndo, TABS } from './page';
import { PlaceTab } from './PlaceTab';
import { beginPlacing, type QueensTool } from './placing';
import { Plot } from './Plot';
import { RaceTab } from './race/RaceTab';
import { WatchTab } from './watch/WatchTab';
import './queens.css';

const NONE = { fixed: [], oneOf: [] };
const EXAMPLES = {
  six: { ...NONE, size: 6 },
  a1: { ...NONE, size: 8, fixed: [squareAt(1, 1)] },
  corners: {
    ...NONE,
    size: 8,

    oneOf: [squareAt(1, 1), squareAt(1, 8), squareAt(8, 1), squareAt(8, 8)],
  },
  million: { ...NONE, size: MAX_CONSTRUCTED },
} satisfies Record<string, QueensQuestion>;
const EXAMPLE_IDS = ['six', 'a1', 'corners', 'million'] as const;

export default function QueensScreen(): JSX.Element {
  const t = useT();
  const { page, problem } = usePage(queensPage);
  const { question, tab } = page;
  const { size } = question;
  const [tool, setTool] = useState<QueensTool>('queen');
  const onPress = (square: Square): Gesture => beginPlacing(question, tool, square, ask);
  useKeys(undoKeys(queensUndo));

  // On its way from 8 to 12 the field passes through 1, so each size starts from the question before the typing.
  const [typing, setTyping] = useState<{
    from: QueensQuestion;
    apply: typeof queensPage.edit;
    problem?: Problem | undefined;
  }>();
  function typeSize(text: string): void {
    const { from, apply } = typing ?? { from: question, apply: queensPage.stroke() };
    const { value, problem: refusal } = catching(() => parseWhole(text, 1, MAX_CONSTRUCTED));
    setTyping({ from, apply, problem: text === '' ? undefined : refusal });
    if (value === undefined || value === size) return;
    const fits = (square: Square): boolean => value <= MAX_BY_HAND && isOnBoard(square, value);
    apply({
      ...NO_HEADWAY,
      question: { size: value, fixed: from.fixed.filter(fits), oneOf: from.oneOf.filter(fits) },
    });
    const count = [...from.fixed, ...from.oneOf].filter((square) => !fits(square)).length;
    dismissTopic('resized');
    if (count > 0)
      notify({
        topic: 'resized',
        until: 'edit',
        text: t('setup.dropped', { count }),
        action: { label: t('action.undo'), run: queensUndo.undo },
      });
  }

  const isPlacing = size <= MAX_BY_HAND && (tab === 'place' || tab === 'all');
  const tools = (
    <Tools
      label={t('tool.label')}
      palette={
        <>
          <ToolButton
            picture={<FigureIcon figure="chess-queen" />}
            label={t('queens.tool.queen')}
            inactive={!isPlacing}
            aria-pressed={isPlacing && tool === 'queen'}
            onClick={() => setTool('queen')}
          />
          <ToolButton
            picture={<Icon name="frame" />}
            label={t('queens.tool.mark')}
            inactive={!isPlacing}
            aria-pressed={isPlacing && tool === 'mark'}
            onClick={() => setTool('mark')}
          />
          <ToolButton
            picture={<Icon name="bin" />}
            label={t('tool.clear')}
            inactive={!isPlacing}
            onClick={() => ask(NONE)}
          />
        </>
      }
    />
  );

  return (
    <Workbench
      tools={tools}
      notice={problem && <ProblemAlert problem={problem} />}
      onExitPresenting={
        page.isPresenting ? () => queensPage.step({ isPresenting: false }) : undefined
      }
    >
      <section className="card stack" aria-label={t('setup.label')}>
        <div className="pair is-bottom" onBlur={() => setTyping(undefined)}>
          <TextField numeric label={t('queens.size')} value={String(size)} onChange={typeSize} />
          <ExamplesSelect
            examples={EXAMPLE_IDS.map((id) => [id, t(`queens.example.${id}`)])}
            isShown={(id) =>
              queensPage.hashWith({ question: EXAMPLES[id] }) === queensPage.hashWith()
            }
            onOpen={(id) => queensPage.edit({ ...NO_HEADWAY, tab: 'all', question: EXAMPLES[id] })}
          />
        </div>
        <ProblemAlert problem={typing?.problem} />
      </section>
      <section className="card fills">
        {size > MAX_BY_HAND ? (
          <div className="tab-panel">
            <Plot size={size} />
          </div>
        ) : (
          <Tabs
            label={t('tab.label')}
            tabs={TABS.map((id) => [id, t(`queens.tab.${id}`)])}
            current={tab}
            onChange={(id) => queensPage.step({ tab: id })}
          >
            {tab === 'place' && <PlaceTab page={page} onPress={onPress} />}
            {tab === 'watch' && <WatchTab page={page} />}
            {tab === 'race' && <RaceTab page={page} />}
            {tab === 'all' && <GalleryTab page={page} onPress={onPress} />}
          </Tabs>
        )}
      </section>
    </Workbench>
  );
}
