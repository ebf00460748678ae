import { useMemo, useState, type JSX } from 'react';
import { isOnBoard, MAX_SIZE, squareAt, squareName, type Square } from '../../core/board/square';
import { jumpsFrom } from '../../core/knight/paths';
import {
  DEFAULT_KNIGHT_SIZE,
  parseKnightQuestion,
  type KnightText,
} from '../../core/knight/question';
import { makeHash, type Query } from '../../core/notation/link';
import { makeSquares, parseSquares } from '../../core/notation/squares';
import { catching, parseWhole, Refusal } from '../../core/problem';
import { useT } from '../../i18n/language';
import { BoardActions } from '../../sharing/BoardActions';
import { navigate } from '../../state/address';
import type { Scene } from '../../ui/board/scene';
import { ExamplesSelect } from '../../ui/controls/ExamplesSelect';
import { ProblemAlert } from '../../ui/controls/messages';
import { SizeSelect } from '../../ui/controls/SizeSelect';
import { Tabs } from '../../ui/controls/Tabs';
import { Workbench } from '../../ui/layout/Workbench';
import { ExploreTab } from './ExploreTab';
import { PathsTab } from './PathsTab';
import './knight.css';

const TABS = ['explore', 'paths'] as const;
const OPENING_JUMPS = 2;
const EXAMPLES = {
  row: { size: 8, tab: 'paths', from: 'b1', jumps: 4, via: '2:e4', toRow: 8 },
  corners: { size: 8, tab: 'paths', from: 'a1', jumps: 6, to: 'h8' },
} satisfies Record<string, Query>;
const EXAMPLE_IDS = ['row', 'corners'] as const;

function parseBoard(params: URLSearchParams): { size: number; path: Square[] } {
  const size = parseWhole(params.get('size') ?? DEFAULT_KNIGHT_SIZE, 1, MAX_SIZE);
  const path = parseSquares(params.get('path') ?? '', size);
  const broken = path.findIndex(
    (square, i) => i > 0 && !jumpsFrom(path[i - 1]!, size).includes(square),
  );
  if (broken > 0)
    throw new Refusal('not-a-jump', {
      text: squareName(path[broken - 1]!),
      other: squareName(path[broken]!),
    });
  return { size, path };
}

function askedText(params: URLSearchParams): KnightText | undefined {
  if (!params.has('from') && !params.has('jumps')) return undefined;
  const field = (name: string): string => params.get(name) ?? '';
  return {
    from: field('from'),
    jumps: field('jumps'),
    via: field('via'),
    to: field('to'),
    toRow: field('toRow'),
  };
}

/** Until a question is asked, the form starts from the path built by hand, with no conditions. */
const openingText = ([start = squareAt(1, 1), ...jumps]: readonly Square[]): KnightText => ({
  from: squareName(start),
  jumps: jumps.length || OPENING_JUMPS,
});

export default function KnightScreen({ params }: { params: URLSearchParams }): JSX.Element {
  const t = useT();
  const board = useMemo(() => catching(() => parseBoard(params)), [params]);
  const { size = DEFAULT_KNIGHT_SIZE, path = [] } = board.value ?? {};
  const text = useMemo(
    () => askedText(params) ?? openingText(board.value?.path ?? []),
    [params, board],
  );
  const tab =
    TABS.find((id) => id === params.get('tab')) ?? (params.has('from') ? 'paths' : 'explore');
  const [isPresenting, setPresenting] = useState(false);

  const hashWith = (part: Query): string =>
    makeHash('knight', { ...askedText(params), size, tab, path: makeSquares(path), ...part });
  const change = (part: Query): void => navigate(hashWith(part), 'replace');

  /** A path or a question that no longer fits gives way to an empty one. */
  function resize(chosen: number): void {
    const fits = !catching(() => parseKnightQuestion({ ...text, size: chosen })).problem;
    const kept = path.every((square) => isOnBoard(square, chosen)) ? path : [];
    navigate(
      makeHash('knight', {
        ...(fits && askedText(params)),
        size: chosen,
        tab,
        path: makeSquares(kept),
      }),
    );
  }

  const actions = (scene: Scene): JSX.Element => (
    <BoardActions
      hash={hashWith({})}
      title=""
      scene={scene}
      onPresent={() => setPresenting(true)}
    />
  );

  return (
    <Workbench
      notice={board.problem && <ProblemAlert problem={board.problem} />}
      onExitPresenting={isPresenting ? () => setPresenting(false) : undefined}
    >
      <section className="card pair" aria-label={t('setup.label')}>
        <SizeSelect value={size} min={1} onChange={resize} />
        <ExamplesSelect
          examples={EXAMPLE_IDS.map((id) => [id, t(`knight.example.${id}`)])}
          isShown={(id) =>
            makeHash('knight', EXAMPLES[id]) === makeHash('knight', Object.fromEntries(params))
          }
          onOpen={(id) => navigate(makeHash('knight', EXAMPLES[id]))}
        />
      </section>
      <section className="card fills">
        <Tabs
          label={t('tab.label')}
          tabs={TABS.map((id) => [id, t(`knight.tab.${id}`)])}
          current={tab}
          onChange={(id) => change({ tab: id })}
        >
          {tab === 'explore' ? (
            <ExploreTab
              size={size}
              path={path}
              onPath={(chosen) => change({ path: makeSquares(chosen) })}
              actions={actions}
            />
          ) : (
            <PathsTab
              size={size}
              text={text}
              onText={(part) => change({ ...text, ...part })}
              actions={actions}
            />
          )}
        </Tabs>
      </section>
    </Workbench>
  );
}
