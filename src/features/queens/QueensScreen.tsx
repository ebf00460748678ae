import { useMemo, useState, type JSX } from 'react';
import { isOnBoard, squareAt, type Square } from '../../core/board/square';
import { catching, parseWhole } from '../../core/problem';
import { MAX_BY_HAND, MAX_CONSTRUCTED } from '../../core/queens/question';
import { useT } from '../../i18n/language';
import { navigate } from '../../state/address';
import { notify } from '../../state/notices';
import type { Gesture } from '../../ui/board/use-pointer';
import { ToolButton } from '../../ui/controls/Button';
import { ExamplesSelect } from '../../ui/controls/ExamplesSelect';
import { TextField } from '../../ui/controls/fields';
import { Icon } from '../../ui/controls/Icon';
import { ProblemAlert } from '../../ui/controls/messages';
import { Tabs } from '../../ui/controls/Tabs';
import { FigureIcon, Tools } from '../../ui/layout/Tools';
import { Workbench } from '../../ui/layout/Workbench';
import { pageHash, parsePage, TABS, type QueensPage } from './address';
import { GalleryTab } from './GalleryTab';
import { PlaceTab } from './PlaceTab';
import { beginPlacing, type QueensTool } from './placing';
import { Plot } from './Plot';
import { Sharing } from './QueensBoard';
import { RaceTab } from './race/RaceTab';
import { WatchTab } from './watch/WatchTab';
import './queens.css';

const NONE = { fixed: [], oneOf: [] };
const EXAMPLES = {
  six: { ...NONE, size: 6, tab: 'all' },
  a1: { ...NONE, size: 8, tab: 'all', fixed: [squareAt(1, 1)] },
  corners: {
    ...NONE,
    size: 8,
    tab: 'all',
    oneOf: [squareAt(1, 1), squareAt(1, 8), squareAt(8, 1), squareAt(8, 8)],
  },
  million: { ...NONE, size: MAX_CONSTRUCTED },
} satisfies Record<string, Partial<QueensPage>>;
const EXAMPLE_IDS = ['six', 'a1', 'corners', 'million'] as const;

export default function QueensScreen({ params }: { params: URLSearchParams }): JSX.Element {
  const t = useT();
  const linked = useMemo(() => catching(() => parsePage(params)), [params]);
  const page = useMemo(() => linked.value ?? parsePage(new URLSearchParams()), [linked]);
  const { size, tab, strategy } = page;
  const [tool, setTool] = useState<QueensTool>('queen');
  const [isPresenting, setPresenting] = useState(false);
  const [typed, setTyped] = useState<{ text: string; size: number }>();
  const sizeText = typed?.size === size ? typed.text : String(size);
  const sizeProblem =
    sizeText === '' ? undefined : catching(() => parseWhole(sizeText, 1, MAX_CONSTRUCTED)).problem;

  const hash = pageHash(page);
  const change = (part: Partial<QueensPage>): void => navigate(pageHash({ ...page, ...part }));
  const onPress = (square: Square): Gesture => beginPlacing(page, tool, square, change);
  const sharing = useMemo(() => ({ hash, onPresent: () => setPresenting(true) }), [hash]);

  function typeSize(text: string): void {
    const { value = size } = catching(() => parseWhole(text, 1, MAX_CONSTRUCTED));
    const fits = (square: Square): boolean => isOnBoard(square, value);
    const count = [...page.fixed, ...page.oneOf].filter(
      (square) => value > MAX_BY_HAND || !fits(square),
    ).length;
    if (count > 0)
      notify({
        topic: 'resized',
        text: t('setup.dropped', { count }),
        action: { label: t('action.undo'), run: () => navigate(hash) },
      });
    setTyped({ text, size: value });
    if (value !== size)
      change({ size: value, fixed: page.fixed.filter(fits), oneOf: page.oneOf.filter(fits) });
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
            onClick={() => change(NONE)}
          />
        </>
      }
    />
  );

  return (
    <Sharing value={sharing}>
      <Workbench
        tools={tools}
        notice={linked.problem && <ProblemAlert problem={linked.problem} />}
        onExitPresenting={isPresenting ? () => setPresenting(false) : undefined}
      >
        <section className="card stack" aria-label={t('setup.label')}>
          <div className="pair is-bottom">
            <TextField numeric label={t('queens.size')} value={sizeText} onChange={typeSize} />
            <ExamplesSelect
              examples={EXAMPLE_IDS.map((id) => [id, t(`queens.example.${id}`)])}
              isShown={(id) => pageHash({ ...page, ...EXAMPLES[id] }) === hash}
              onOpen={(id) => change(EXAMPLES[id])}
            />
          </div>
          <ProblemAlert problem={sizeProblem} />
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
              onChange={(id) => change({ tab: id })}
            >
              {tab === 'place' && <PlaceTab question={page} onPress={onPress} />}
              {tab === 'watch' && (
                <WatchTab
                  size={size}
                  strategy={strategy}
                  onStrategy={(id) => change({ strategy: id })}
                />
              )}
              {tab === 'race' && <RaceTab size={size} />}
              {tab === 'all' && <GalleryTab question={page} onPress={onPress} />}
            </Tabs>
          )}
        </section>
      </Workbench>
    </Sharing>
  );
}
