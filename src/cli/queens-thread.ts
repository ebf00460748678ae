import { parentPort } from 'node:worker_threads';
import { countShare, type Share } from '../core/queens/count';
import { finish } from '../core/tasks/task';

parentPort?.on('message', (share: Share) => parentPort?.postMessage(finish(countShare(share))));
