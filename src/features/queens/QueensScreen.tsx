import { useState, type JSX } from 'react';
import { LectureScreen } from '../../backtracking/LectureScreen';
import { isOnBoard, squareAt, type Square } from '../../core/board/square';
import { catching, parseWhole, type Problem } from '../../core/problem';
import { MAX_BY_HAND, MAX_CONSTRUCTED, type QueensQuestion } from '../../core/queens/question';
import { useT } from '../../i18n/language';
import type { Translate } from '../../i18n/translate';
import { notifyWithUndo } from '../../state/messages/notices';
import { usePage } from '../../state/routing/page';
import type { Gesture } from '../../ui/board/use-pointer';
import { ToolButton } from '../../ui/controls/Button';
import { ExamplesSelect } from '../../ui/controls/ExamplesSelect';
import { Icon } from '../../ui/controls/Icon';
import { SettledField } from '../../ui/controls/SettledField';
import { FigureIcon, Tools } from '../../ui/layout/Tools';
import { UndoTools } from '../../ui/layout/UndoTools';
import { GalleryTab } from './GalleryTab';
import { ask, NO_HEADWAY, queensPage, queensUndo, TABS } from './page';
import { PlaceTab } from './PlaceTab';
import { beginPlacing, type QueensTool } from './placing';
import { Plot } from './Plot';
import { RaceTab, WatchTab } from './SearchTabs';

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

function resize(t: Translate, text: string): Problem | undefined {
  const { value: size, problem } = catching(() => parseWhole(text, 1, MAX_CONSTRUCTED));
  const { question } = queensPage.now();
  if (problem || size === question.size) return problem;
  const fits = (square: Square): boolean => size <= MAX_BY_HAND && isOnBoard(square, size);
  ask({ size, fixed: question.fixed.filter(fits), oneOf: question.oneOf.filter(fits) });
  const count = [...question.fixed, ...question.oneOf].filter((square) => !fits(square)).length;
  if (count > 0) notifyWithUndo(t('setup.dropped', { count }), queensUndo.undo, { until: 'edit' });
  return undefined;
}

const LAYOUTS = { place: undefined, watch: 'search', race: 'race', all: undefined } as const;

export default function QueensScreen(): JSX.Element {
  const t = useT();
  const { page, problem } = usePage(queensPage);
  const { question, tab } = page;
  const { size } = question;
  const [tool, setTool] = useState<QueensTool>('queen');
  const onPress = (square: Square): Gesture => beginPlacing(tool, square);

  const isPlacing = size <= MAX_BY_HAND;
  const tools = (
    <Tools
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
      actions={<UndoTools undo={queensUndo} />}
    />
  );

  const setup = (
    <>
      <SettledField
        numeric
        label={t('queens.size')}
        value={String(size)}
        onSettle={(text) => resize(t, text)}
      />
      <ExamplesSelect
        examples={EXAMPLE_IDS.map((id) => [id, t(`queens.example.${id}`)])}
        isShown={(id) => queensPage.hashWith({ question: EXAMPLES[id] }) === queensPage.hashWith()}
        onOpen={(id) => queensPage.edit({ ...NO_HEADWAY, tab: 'all', question: EXAMPLES[id] })}
      />
    </>
  );

  // A board too large to draw has one solution to show, and nothing else.
  const shown = isPlacing ? tab : 'all';
  return (
    <LectureScreen
      store={queensPage}
      page={{ ...page, tab: shown }}
      problem={problem}
      tabs={(isPlacing ? TABS : [shown]).map((id) => [id, t(`queens.tab.${id}`)])}
      onTab={(id) => queensPage.step({ tab: id })}
      setup={setup}
      heading={[
        t('screen.queens'),
        t('queens.n', { size }),
        shown === 'watch' ? t(`queens.strategy.${page.strategy}`) : t(`queens.tab.${shown}`),
      ]}
      tools={tools}
      layout={LAYOUTS[shown]}
    >
      {shown === 'place' && <PlaceTab page={page} onPress={onPress} />}
      {shown === 'watch' && <WatchTab page={page} />}
      {shown === 'race' && <RaceTab page={page} />}
      {shown === 'all' &&
        (isPlacing ? <GalleryTab page={page} onPress={onPress} /> : <Plot size={size} />)}
    </LectureScreen>
  );
}
