import { useEffect, useRef, type JSX } from 'react';
import { useT } from '../i18n/language';
import { dismiss, useNotices } from '../state/notices';
import { Button, IconButton } from '../ui/controls/Button';
import { isUsingKeys } from '../ui/controls/focus';
import styles from './Notices.module.css';

export function Notices(): JSX.Element {
  const t = useT();
  const notices = useNotices();
  const list = useRef<HTMLElement>(null);
  // A deleted control takes the focus with it, and Undo is what its user may want next.
  useEffect(() => {
    if (notices.at(-1)?.action && isUsingKeys() && document.activeElement === document.body)
      list.current?.lastElementChild?.querySelector('button')?.focus();
  }, [notices]);
  return (
    <section ref={list} className={styles.notices} aria-label={t('app.notices')} aria-live="polite">
      {notices.map((notice, i) => (
        <div key={i} className={`${styles.notice} quiet`}>
          <span className="user-text">{notice.text}</span>
          {notice.action && (
            <Button
              onClick={() => {
                dismiss(notice);
                notice.action?.run();
              }}
            >
              {notice.action.label}
            </Button>
          )}
          <IconButton icon="close" label={t('action.dismiss')} onClick={() => dismiss(notice)} />
        </div>
      ))}
    </section>
  );
}
