import { useMemo, type JSX, type ReactNode } from 'react';
import type { Problem } from '../core/problem';
import { useT } from '../i18n/language';
import { leavePresentation } from '../saving/leave-presentation';
import { ProblemAlert } from '../ui/controls/ProblemAlert';
import { Tabs } from '../ui/controls/Tabs';
import { BarSlot } from '../ui/layout/slots';
import { Workbench } from '../ui/layout/Workbench';
import { LectureContext, type LectureStore } from './LectureBoard';
import { UNSTAGED, type Staging } from './params';
import { SlideHeading, slideOf } from './SlideHeading';
import styles from './LectureScreen.module.css';

interface LectureScreenProps<Tab> {
  readonly store: LectureStore;
  readonly page: Staging & { readonly tab: Tab };
  readonly problem: Problem | undefined;
  readonly tabs: readonly (readonly [Tab, string])[];
  readonly onTab: (tab: Tab) => void;
  /** The size and the examples, beside the tabs. */
  readonly setup: ReactNode;
  /** What stands above it when it is presented alone, and names it when it is saved. */
  readonly heading: readonly string[];
  readonly tools: ReactNode;
  readonly layout: 'search' | 'race' | undefined;
  readonly children: ReactNode;
}

/** The frame of Queens and Knight: tabs above the board that they drive. */
export function LectureScreen<Tab extends string>({
  store,
  page,
  problem,
  tabs,
  onTab,
  setup,
  heading,
  tools,
  layout,
  children,
}: LectureScreenProps<Tab>): JSX.Element {
  const t = useT();
  const title = heading.join(' · ');
  const context = useMemo(() => ({ store, title }), [store, title]);
  const lecture = page.isPresenting ? page.lecture : undefined;
  function exit(): void {
    const slide = lecture && slideOf(lecture);
    if (slide) leavePresentation(t, slide.source, slide.isDrawnOn);
    else store.step(UNSTAGED);
  }
  return (
    <div className={styles.lecture}>
      <LectureContext value={context}>
        <Tabs
          label={t('tab.label')}
          tabs={tabs}
          current={page.tab}
          onChange={onTab}
          barClassName={styles.lectureBar}
          beside={
            <div className={styles.lectureSetup} role="group" aria-label={t('setup.label')}>
              {setup}
              <BarSlot.Outlet />
            </div>
          }
        >
          <Workbench
            tools={layout ? <div hidden>{tools}</div> : tools}
            layout={layout}
            notice={
              problem ? (
                <ProblemAlert problem={problem} />
              ) : lecture ? (
                <SlideHeading lecture={lecture} />
              ) : (
                page.isPresenting && <h2>{title}</h2>
              )
            }
            onExitPresenting={page.isPresenting ? exit : undefined}
          >
            {children}
          </Workbench>
        </Tabs>
      </LectureContext>
    </div>
  );
}
