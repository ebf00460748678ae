import { useRef, useState, type JSX } from 'react';
import { makeHash, type ScreenId } from '../core/notation/link';
import { followNewRules } from '../features/board/editing';
import { useT } from '../i18n/language';
import { revisit } from '../state/routing/visits';
import { useAction } from '../ui/actions/keys';
import { isUsingKeys } from '../ui/controls/focus';
import { Icon } from '../ui/controls/Icon';
import { useWindowEvents } from '../ui/use-window-events';
import { ALONE, GROUPS, TEACHING } from './screens';
import styles from './Menu.module.css';

type Opened = (typeof GROUPS)[number]['id'] | 'all';

/** In a wide header each group drops down. In a narrow one, a single button opens them all. */
export function Menu({ screen: shown }: { screen: ScreenId }): JSX.Element {
  const screen = shown === 'puzzles' ? 'sets' : shown;
  const t = useT();
  const nav = useRef<HTMLElement>(null);
  const [opened, open] = useState<Opened>();

  function close(): void {
    if (isUsingKeys()) nav.current!.querySelector<HTMLElement>('[aria-expanded=true]')?.focus();
    open(undefined);
  }
  useAction('closeMenu', opened && close);

  useWindowEvents(['focusin', 'hashchange', 'click'], ({ target }) => {
    if (!(target instanceof Node && nav.current?.contains(target))) open(undefined);
  });

  const opener = (id: Opened): { 'aria-expanded': boolean; onClick: () => void } => ({
    'aria-expanded': opened === id,
    onClick: () => open(opened === id ? undefined : id),
  });
  const link = (id: (typeof ALONE | (typeof GROUPS)[number]['screens'])[number]): JSX.Element => (
    <a
      key={id}
      href={makeHash(id)}
      aria-description={t(`menu.${id}`)}
      aria-current={
        id === screen || (id === 'today' && TEACHING.includes(screen)) ? 'page' : undefined
      }
      onClick={(event) => {
        close();
        // With a modifier it opens another tab, which starts afresh.
        if (event.ctrlKey || event.metaKey || event.shiftKey) return;
        event.preventDefault();
        revisit(id);
        if (id === 'captures') followNewRules();
      }}
    >
      {t(id === 'today' ? 'menu.teach' : `screen.${id}`)}{' '}
      <small aria-hidden>{t(`menu.${id}`)}</small>
    </a>
  );

  return (
    <nav ref={nav} className={styles.menu} aria-label={t('app.menu')}>
      {/* It takes the tap that closes the menu, which would otherwise edit the board. */}
      {opened && <div className={styles.menuBackdrop} aria-hidden onClick={close} />}
      <button type="button" className={styles.menuAll} {...opener('all')}>
        <Icon name="menu" />
        <span>{t('menu.all')}</span>
      </button>
      <div className={styles.menuItems}>
        {ALONE.map(link)}
        {GROUPS.map(({ id, screens }) => (
          <div key={id} className={styles.menuGroup} role="group" aria-label={t(`menu.${id}`)}>
            <button
              type="button"
              data-current={screens.some((own) => own === screen) || undefined}
              {...opener(id)}
            >
              {t(`menu.${id}`)}
              <Icon name="down" />
            </button>
            <div className={styles.menuList} data-name={t(`menu.${id}`)}>
              {screens.map(link)}
            </div>
          </div>
        ))}
      </div>
    </nav>
  );
}
