import { useState, type JSX } from 'react';
import type { ScreenId } from '../core/notation/link';
import { ImportButton } from '../features/import/ImportButton';
import { baseOf, LANGUAGES, useLanguage, useT } from '../i18n/language';
import { changeSettings } from '../state/storage/settings';
import { Action } from '../ui/actions/Action';
import { useHelpLine } from '../ui/actions/keys';
import { Select } from '../ui/controls/fields';
import { HeaderSlot, PupilSlot } from '../ui/layout/slots';
import { lazyPart } from '../ui/controls/lazy-part';
import { Menu } from './Menu';
import { useIsChildsTab } from '../state/routing/visitor';
import styles from './Header.module.css';

const HelpDialog = lazyPart(() => import('./HelpDialog'));

export function Header({ screen }: { screen: ScreenId }): JSX.Element {
  const t = useT();
  const { language } = useLanguage();
  const [showsHelp, setShowsHelp] = useState(false);
  const isChilds = useIsChildsTab();
  useHelpLine('paste');
  return (
    <header className={styles.header}>
      <span className={styles.brand}>Dama</span>
      {!isChilds && <Menu screen={screen} />}
      <PupilSlot.Outlet className={`${styles.pupilBar} quiet`} />
      <div className={`${styles.headerEnd} quiet`}>
        {!isChilds && <ImportButton />}
        <HeaderSlot.Outlet className={styles.headerActions} />
        <Select
          label={t('app.language')}
          face={baseOf(language).toUpperCase()}
          value={language}
          options={LANGUAGES}
          onChange={(chosen) => changeSettings({ language: chosen })}
        />
        <Action id="help" run={() => setShowsHelp(true)} />
      </div>
      {showsHelp && <HelpDialog onClose={() => setShowsHelp(false)} />}
    </header>
  );
}
