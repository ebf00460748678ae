import { workerData } from 'node:worker_threads';
import { doChores } from './chores';
import { DataFolder } from './storage/folder';

/** No request waits for this thread, so it can wait for the database. */
const PATIENCE = 10_000;

const folder = new DataFolder(workerData, PATIENCE);
await doChores(folder);
folder.close();
