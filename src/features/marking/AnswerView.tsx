import { useMemo, type JSX } from 'react';
import { diagramOf } from '../../core/board/diagram';
import type { Position } from '../../core/board/position';
import { squarePair } from '../../core/board/square';
import type { Marked } from '../../core/marking/mark';
import { kindsIn } from '../../core/marking/sheet';
import { diagramQuery, makeHash } from '../../core/notation/link';
import { makeQuery } from '../../core/notation/prolog';
import { useView, type PositionView } from '../../draughts/view/use-view';
import { describeAnswerFault, describeUnread } from '../../i18n/marking';
import type { Translate } from '../../i18n/translate';
import { useMarkingTable } from '../../state/storage/marking';
import { useAction } from '../../ui/actions/keys';
import { LinkButton } from '../../ui/controls/Button';
import { Alert, Working } from '../../ui/controls/messages';
import { ProblemAlert } from '../../ui/controls/ProblemAlert';
import { Pager } from '../../ui/controls/Pager';
import { pageOf } from '../../ui/controls/paging';
import { RouteRow } from '../../ui/controls/RouteRow';
import { Workbench } from '../../ui/layout/Workbench';
import { useJob } from '../../workers/use-job';
import { BoardActions } from '../../saving/BoardActions';
import { AnswerStage } from './AnswerStage';
import { markingPage, type MarkingPage } from './page';
import { chosenAmong, routesOf, type Shown } from './shown';
import styles from './marking.module.css';

const PAGE_SIZE = 50;

function select({ list, index }: Shown): void {
  markingPage.step({
    solution: undefined,
    missing: undefined,
    hop: undefined,
    [list]: BigInt(index),
  });
}

/** The student's program wrote X/Y, so this screen does too, whatever the settings say. */
function usePairsView(position: Position): PositionView {
  const view = useView(position);
  return useMemo(
    () => ({
      ...view,
      write: squarePair,
      scene: { ...view.scene, coordinates: 'pairs', numbered: undefined },
    }),
    [view],
  );
}

function Verdict({
  t,
  mark,
  hasRoutes,
}: {
  t: Translate;
  mark: Marked;
  hasRoutes: boolean;
}): JSX.Element {
  const details = {
    right: () => t(hasRoutes ? 'check.allThere' : 'check.nothingToTake'),
    wrong: () =>
      kindsIn(mark)
        .map((kind) => t(`check.kind.${kind}`))
        .join(' · '),
    absent: () => t('check.noAnswer'),
    unreadable: () => '',
  };
  return (
    <>
      <strong className="headline" data-verdict={mark.verdict}>
        {t(`check.verdict.${mark.verdict}`)}
      </strong>{' '}
      <p className="muted">{details[mark.verdict]()}</p>
    </>
  );
}

function Routes({
  view,
  label,
  routes,
  current,
}: {
  view: PositionView;
  label: string;
  routes: readonly Shown[];
  current: Shown | undefined;
}): JSX.Element {
  const { t } = view;
  const { items, place } = pageOf(routes, BigInt(Math.max(0, routes.indexOf(current!))), PAGE_SIZE);
  const detailOf = ({ list, faults, path }: Shown): string =>
    faults.map((fault) => describeAnswerFault(t, fault)).join(' ') ||
    (list === 'solution'
      ? t('check.verdict.right')
      : t('result.captures', { count: path.length - 1 }));
  return (
    <>
      <ol className="routes" aria-label={label}>
        {items.map((route) => (
          <RouteRow
            key={route.index}
            number={t('word.number', { number: route.index + 1 })}
            scene={view.scene}
            path={route.path}
            write={view.write}
            joiner=" × "
            beyond={route.beyond}
            isWrong={route.faults.length > 0}
            detail={detailOf(route)}
            at={route === current ? 0 : undefined}
            onSelect={() => select(route)}
          />
        ))}
      </ol>
      <Pager {...place} onGoTo={(index) => select(routes[Number(index)]!)} />
    </>
  );
}

export function AnswerView({
  page,
  position,
}: {
  page: MarkingPage;
  position: Position;
}): JSX.Element {
  const view = usePairsView(position);
  const { t } = view;
  const job = useJob('markAnswer', [position, page.reply]);
  const mark = job.result?.value;
  const routes = useMemo(
    () => (mark ? routesOf(position, page.reply, mark) : []),
    [position, page.reply, mark],
  );
  const current = chosenAmong(routes, page);
  const hasTable = useMarkingTable((table) => !!table?.files.length);
  const turnBy = (step: number): void =>
    select(routes.at((routes.indexOf(current!) + step) % routes.length)!);
  useAction('previousRoute', routes.length > 1 && (() => turnBy(-1)));
  useAction('nextRoute', routes.length > 1 && (() => turnBy(1)));

  const [given, missing] = [
    routes.filter(({ list }) => list === 'solution'),
    routes.filter(({ list }) => list === 'missing'),
  ];
  const isRead = Array.isArray(page.reply);
  const lack = mark?.faults.find((fault) => fault.kind === 'missing-route');
  return (
    <Workbench notice={mark?.unread && <Alert>{describeUnread(t, mark.unread)}</Alert>}>
      <BoardActions hash={() => markingPage.hashWith()} title="" />
      <AnswerStage view={view} shown={current} hop={page.hop} isRead={isRead} />
      <section className={`card result ${styles.marking}`} aria-label={t('result.label')}>
        {page.title && <h2 className="subheading user-text">{page.title}</h2>}
        <div role="status" aria-busy={job.status === 'running'}>
          {mark && (
            <Verdict t={t} mark={mark} hasRoutes={routes.some(({ path }) => path.length > 1)} />
          )}
        </div>
        <ProblemAlert problem={job.result?.problem} />
        <Working job={job} />
        <p className={`code muted clamped ${styles.markingQuery}`}>{makeQuery(position)}</p>
        <div className="row">
          {hasTable && <LinkButton href={makeHash('check')}>{t('check.toTable')}</LinkButton>}
          <LinkButton href={makeHash('captures', diagramQuery(diagramOf(position)))}>
            {t('check.position')}
          </LinkButton>
        </div>
      </section>
      {routes.length > 0 && (
        <section className={`card fills ${styles.marking}`}>
          <div className={`scrolls stack ${styles.markingRoutes}`}>
            {given.length > 0 && (
              <>
                <h2 className="subheading">{t('check.given')}</h2>
                <Routes view={view} label={t('check.given')} routes={given} current={current} />
              </>
            )}
            {given.length === 0 && mark?.verdict === 'wrong' && <p>{t('check.emptyList')}</p>}
            {lack && (
              <>
                <h2 className="subheading">
                  {isRead ? describeAnswerFault(t, lack) : t('check.expected')}
                </h2>
                {lack.count > missing.length && (
                  <p className="muted">{t('check.firstShown', { count: missing.length })}</p>
                )}
                <Routes
                  view={view}
                  label={t(isRead ? 'check.missing' : 'check.expected')}
                  routes={missing}
                  current={current}
                />
              </>
            )}
          </div>
        </section>
      )}
    </Workbench>
  );
}
