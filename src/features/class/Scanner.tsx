import { BarcodeDetector, prepareZXingModule } from 'barcode-detector/ponyfill';
import reader from 'zxing-wasm/reader/zxing_reader.wasm?url';
import { useEffect, useEffectEvent, useRef, useState, type JSX } from 'react';
import { findHandIns } from '../../core/school/inbox';
import { useT } from '../../i18n/language';
import { describeProblem } from '../../i18n/problems';
import { describeArrivals } from '../../draughts/classes/result-notices';
import { reportFailure } from '../../state/messages/failures';
import { receive } from '../../state/school/receive';
import { Dialog } from '../../ui/controls/Dialog';
import { Icon } from '../../ui/controls/Icon';
import { Alert } from '../../ui/controls/messages';
import { playSound } from '../../ui/sound';
import { classPage } from './page';
import styles from './class.module.css';

/** The rest between two looks, which leaves the page time to answer. */
const REST = 80;

// By default it would be fetched from another host.
prepareZXingModule({ overrides: { locateFile: () => reader } });

/** Takes code after code for as long as it is open. The picture never leaves the page. */
export default function Scanner({ onClose }: { onClose: () => void }): JSX.Element {
  const t = useT();
  const video = useRef<HTMLVideoElement>(null);
  const [names, setNames] = useState<readonly string[]>([]);
  const [trouble, setTrouble] = useState<string>();

  const take = useEffectEvent(async (code: string) => {
    const [found] = findHandIns(code);
    if (!found) return setTrouble(t('scan.other'));
    if (found.handIn.problem) return setTrouble(describeProblem(t, found.handIn.problem));
    const {
      id,
      names: added,
      partly,
      problems: [problem],
    } = await receive([found.handIn.value]);
    const leftOut = partly.length > 0 ? t('class.partly', { names: partly.join(', ') }) : undefined;
    setTrouble(problem ? describeProblem(t, problem) : leftOut);
    setNames((earlier) => [...new Set([...added, ...earlier])]);
    if (!id) return;
    playSound('success');
    classPage.step({ id, classId: undefined });
  });
  const refuse = useEffectEvent(() => setTrouble(t('scan.noCamera')));

  useEffect(() => {
    const detector = new BarcodeDetector({ formats: ['qr_code'] });
    const seen = new Set<string>();
    let isOpen = true;
    const opening = navigator.mediaDevices.getUserMedia({
      video: { facingMode: 'environment', width: 1280 },
    });
    opening.then((stream) => isOpen && (video.current!.srcObject = stream), refuse);
    async function watch(): Promise<void> {
      for (; video.current; await new Promise((wake) => setTimeout(wake, REST))) {
        if (!isOpen) return;
        const codes =
          video.current.readyState >= HTMLMediaElement.HAVE_CURRENT_DATA
            ? await detector.detect(video.current)
            : [];
        for (const { rawValue } of codes)
          if (!seen.has(rawValue) && seen.add(rawValue)) await take(rawValue);
      }
    }
    watch().catch(() => reportFailure('load'));
    return () => {
      isOpen = false;
      opening
        .then((stream) => stream.getTracks().forEach((track) => track.stop()))
        .catch(() => undefined);
    };
  }, []);

  return (
    <Dialog title={t('scan.title')} onClose={onClose}>
      <video ref={video} className={styles.viewfinder} autoPlay muted playsInline aria-hidden />
      {names[0] && (
        <p className="headline user-text" aria-hidden>
          <Icon name="check" /> {names[0]}
        </p>
      )}
      <p role="status" className="user-text">
        {names.length > 0 ? describeArrivals(t, names) : t('scan.how')}
      </p>
      {trouble && <Alert>{trouble}</Alert>}
    </Dialog>
  );
}
