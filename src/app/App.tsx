import { Component, createElement, Suspense, useEffect, type JSX, type ReactNode } from 'react';
import { useT } from '../i18n/language';
import { useAddress } from '../state/routing/address';
import { useLiveRole } from '../state/live/role';
import { Button, LinkButton } from '../ui/controls/Button';
import { Failures } from '../ui/controls/Failures';
import { lazyPart } from '../ui/controls/lazy-part';
import { Alert } from '../ui/controls/messages';
import { useScrollToTop } from '../ui/controls/reveal';
import { Header } from './Header';
import { Notices } from './Notices';
import { OfflineCopy } from './OfflineCopy';
import { screenAt, TEACHING } from './screens';
import { makeHash } from '../core/notation/link';
import { useIsChildsTab } from '../state/routing/visitor';
import { TeachTabs } from './TeachTabs';

/** A live lesson goes on whatever screen is open. */
const TeacherLayer = lazyPart(() => import('../features/live/TeacherLayer'));
const PupilLayer = lazyPart(() => import('../features/join/PupilLayer'));

/** Mostly for a screen whose code could not be fetched over a poor connection. */
class Boundary extends Component<
  { fallback: ReactNode; children: ReactNode },
  { hasFailed: boolean }
> {
  override state = { hasFailed: false };

  static getDerivedStateFromError(): { hasFailed: boolean } {
    return { hasFailed: true };
  }

  private stopListening?: () => void;

  override componentDidMount(): void {
    // Another address may well open.
    this.stopListening = useAddress.subscribe(
      () => this.state.hasFailed && this.setState({ hasFailed: false }),
    );
  }

  override componentWillUnmount(): void {
    this.stopListening?.();
  }

  override render(): ReactNode {
    return this.state.hasFailed ? this.props.fallback : this.props.children;
  }
}

export function App(): JSX.Element {
  const t = useT();
  const screen = useAddress((address) => address.screen);
  const isPresenting = useAddress((address) => address.isPresenting);
  const shown = useAddress(screenAt);
  const isChilds = useIsChildsTab();
  const role = useLiveRole();
  const title = t(`screen.${screen}`);

  useEffect(() => {
    document.title = `${title} · Dama`;
  }, [title]);
  useScrollToTop(screen);

  const failure = (
    <div className="empty stack">
      <Alert>{t('failure.load')}</Alert>
      <Button primary onClick={() => location.reload()}>
        {t('app.reload')}
      </Button>
      {(screen === 'learn' || isChilds) && (
        <LinkButton href={makeHash('learn')}>{t('screen.learn')}</LinkButton>
      )}
    </div>
  );
  return (
    <Boundary fallback={failure}>
      <Header screen={screen} />
      <main data-projected={isPresenting || undefined}>
        <h1 className="unseen">{title}</h1>
        {TEACHING.includes(screen) && <TeachTabs />}
        <Boundary key={screen} fallback={failure}>
          <Suspense>
            {createElement(shown)}
            <OfflineCopy />
          </Suspense>
        </Boundary>
      </main>{' '}
      {role === 'teacher' && <TeacherLayer />}
      {role === 'pupil' && <PupilLayer />}
      <Failures /> <Notices />
    </Boundary>
  );
}
