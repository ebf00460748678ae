import { useEffect, useRef, type JSX } from 'react';
import { createPortal } from 'react-dom';
import { useT } from '../i18n/language';
import {
  type ShownNotice,
  useOpenDialogs,
  dismiss,
  useNotices,
  type Notice,
} from '../state/messages/notices';
import { Button, IconButton } from '../ui/controls/Button';
import { isUsingKeys } from '../ui/controls/focus';
import { NOTICE_TIMES } from './notice-times';
import styles from './Notices.module.css';

function NoticeCard({ notice }: { notice: Notice }): JSX.Element {
  const t = useT();
  const { text, action } = notice;
  const card = useRef<HTMLDivElement>(null);
  // `:hover` would stay on after a tap.
  const isPointedAt = useRef(false);
  // It does not go from under the pointer or the focus.
  useEffect(() => {
    if (notice.lasting) return undefined;
    const timer = setInterval(
      () => isPointedAt.current || card.current?.matches(':focus-within') || dismiss(notice),
      notice.action ? NOTICE_TIMES.withAction : NOTICE_TIMES.plain,
    );
    return () => clearInterval(timer);
  }, [notice]);
  return (
    <div
      ref={card}
      className={`${styles.notice} quiet`}
      onPointerEnter={() => (isPointedAt.current = true)}
      onPointerLeave={() => (isPointedAt.current = false)}
    >
      <span className="user-text">{text}</span>
      {action && (
        <Button
          onClick={() => {
            dismiss(notice);
            action.run();
          }}
        >
          {action.label}
        </Button>
      )}
      <IconButton icon="close" label={t('action.dismiss')} onClick={() => dismiss(notice)} />
    </div>
  );
}

function NoticeList({ notices }: { notices: readonly ShownNotice[] }): JSX.Element {
  const t = useT();
  const list = useRef<HTMLElement>(null);
  // A deleted control takes the focus with it, and Undo is what its user may want next.
  const latest = notices.at(-1);
  useEffect(() => {
    if (latest?.action && isUsingKeys() && document.activeElement === document.body)
      list.current?.lastElementChild?.querySelector('button')?.focus();
  }, [latest]);
  return (
    <section
      ref={list}
      className={styles.notices}
      data-notices
      aria-label={t('app.notices')}
      aria-live="polite"
    >
      {notices.map((notice) => (
        <NoticeCard key={notice.serial} notice={notice} />
      ))}
    </section>
  );
}

export function Notices(): JSX.Element {
  const [notices, dialog] = [useNotices(), useOpenDialogs().at(-1)];
  const isInDialog = ({ serial }: ShownNotice): boolean => !!dialog && serial > dialog.lastSerial;
  return (
    <>
      <NoticeList notices={notices.filter((notice) => !isInDialog(notice))} />
      {dialog && createPortal(<NoticeList notices={notices.filter(isInDialog)} />, dialog.element)}
    </>
  );
}
