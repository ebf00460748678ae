import type { Page } from 'playwright';

interface TraceEvent {
  readonly name: string;
  readonly args?: { frame_reporter?: { state: string; frame_sequence: number } };
}

export interface Frames {
  readonly presented: number;
  readonly dropped: number;
}

/** What the compositor reports of the frames that it wanted to show meanwhile. One without the page's own update still counts as presented. */
async function framesDuring(page: Page, work: () => Promise<unknown>): Promise<Frames> {
  const browser = page.context().browser()!;
  await browser.startTracing(page, { categories: ['disabled-by-default-devtools.timeline.frame'] });
  await work();
  const { traceEvents }: { traceEvents: TraceEvent[] } = JSON.parse(
    String(await browser.stopTracing()),
  );
  const reports = traceEvents.flatMap(({ args }) => args?.frame_reporter ?? []);
  const having = (state: string): Set<number> =>
    new Set(reports.flatMap((own) => (own.state.startsWith(state) ? own.frame_sequence : [])));
  const presented = having('STATE_PRESENTED');
  const dropped = [...having('STATE_DROPPED')].filter((frame) => !presented.has(frame));
  return { presented: presented.size, dropped: dropped.length };
}

/** Five seconds of a replay with the processor 4× slower. With `isBlocked`, the page's thread does nothing else for two of them. */
export async function replayFrames(page: Page, isBlocked: boolean): Promise<Frames> {
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  // What the page loads after its first answer is no part of it.
  await page.waitForTimeout(3000);
  await page.keyboard.press('Space');
  await page.locator('[data-mover]').waitFor();
  return framesDuring(page, async () => {
    if (isBlocked)
      await page.evaluate(() => {
        setTimeout(() => {
          for (const end = performance.now() + 2000; performance.now() < end;);
        }, 1000);
      });
    await new Promise((resolve) => setTimeout(resolve, 5000));
  });
}
