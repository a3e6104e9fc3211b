import { isJsonObject, type ToolListing } from '@plinth-mcp/envelope';
import type { Capability } from '@plinth-mcp/registry';
import type { Extension, Hooks, Journal, Problem, Server } from '@plinth-mcp/server';
import { isolatesRequests, wholeNumber } from '@plinth-mcp/server/extension';
import { BACKGROUND, StartTask } from './background.js';
import { answersModel, LongJobs, type LongJobsOptions } from './long-jobs/long-jobs.js';
import { allowingPending } from './long-jobs/pending.js';
import { taskTools } from './long-jobs/tools.js';
import { declaresTasks, EXTENSION_ID, requireTasks, taskMethods } from './methods.js';
import { memoryBackend } from './stores/memory.js';
import type { TaskBackend } from './stores/store.js';
import { type Task, toWire } from './task.js';
import { TaskManager } from './task-manager.js';
import { isInTask } from './worker/run.js';
import { Worker } from './worker/worker.js';

/** What `tasks` takes. */
export interface TasksOptions {
  /** Where tasks are kept. By default in memory, which serves a single process. */
  readonly backend?: TaskBackend;
  /** How many of this server's tasks a process runs at once. With 0 it leaves them to others. Default 16. */
  readonly concurrency?: number;
  /** How long a task and its result are kept, from its creation. Default 1 hour. */
  readonly ttlMs?: number;
  /** How often clients are asked to poll. Default 500. */
  readonly pollIntervalMs?: number;
  /** How often a worker looks for what other processes have queued or cancelled. Default 250. */
  readonly syncIntervalMs?: number;
  /**
   * Runs background tools as tasks for clients without the extension too. They get the result if it comes in time, and
   * otherwise an id for the tools `wait_for_task` and `cancel_task`.
   */
  readonly longJobs?: boolean | LongJobsOptions;
}

interface Settings extends Required<Omit<TasksOptions, 'longJobs'>> {
  readonly longJobs: Required<LongJobsOptions> | undefined;
}

const proceed = async () => {};

/** The tasks extension, for a server's `use`. It runs the tools that have the `background` trait. */
export function tasks(options: TasksOptions = {}): Extension {
  const { backend = memoryBackend(), concurrency = 16, ttlMs = 3_600_000 } = options;
  const { pollIntervalMs = 500, syncIntervalMs = 250 } = options;
  wholeNumber('concurrency', concurrency, 0);
  for (const [name, ms] of Object.entries({ ttlMs, pollIntervalMs, syncIntervalMs })) wholeNumber(name, ms);
  const longJobs = options.longJobs ? waitsOf(options.longJobs === true ? {} : options.longJobs) : undefined;
  const settings = { backend, concurrency, ttlMs, pollIntervalMs, syncIntervalMs, longJobs };
  return { name: 'tasks', attach: (server) => hooksFor(server, settings) };
}

function waitsOf({ waitMs = 45_000, firstWaitMs = Math.min(waitMs, 10_000) }: LongJobsOptions) {
  return {
    waitMs: wholeNumber('waitMs', waitMs, 1, 3_600_000),
    firstWaitMs: wholeNumber('firstWaitMs', firstWaitMs, 0),
  };
}

function hooksFor(server: Server, settings: Settings): Hooks {
  const describe = (task: Task) => toWire(task, settings.pollIntervalMs);
  let manager: TaskManager;
  let worker: Worker;
  let jobs: LongJobs | undefined;
  const tools = settings.longJobs ? taskTools(() => jobs as LongJobs, settings.longJobs.waitMs) : [];
  return {
    capabilities: tools,
    advertise: { [EXTENSION_ID]: {} },
    handlers: taskMethods(() => manager, describe),
    listing: (listing, capability) =>
      settings.longJobs && BACKGROUND.read(capability) ? allowingPending(listing as ToolListing) : listing,
    check: (capabilities) => capabilities.flatMap(misplaced),

    middleware(request, next) {
      const { notifications } = request.params;
      if (request.method === 'subscriptions/listen' && isJsonObject(notifications) && notifications.taskIds) {
        requireTasks(request);
      }
      return next();
    },

    beforeHandler(request, call) {
      const options = request.capability && BACKGROUND.read(request.capability);
      if (!options) return undefined;
      request.locals.set(StartTask, proceed);
      if (isInTask(request)) return undefined;
      const follower = !declaresTasks(request) && answersModel(request) ? jobs : undefined;
      if (options.required && !follower) requireTasks(request);
      if (!declaresTasks(request) && !follower) return undefined;
      const resumed = follower?.resume(request, call);
      if (resumed) return resumed;
      const create = async (journal: Journal) => {
        const task = await manager.create(request, journal, { ...options, ttlMs: options.ttlMs ?? settings.ttlMs });
        return follower ? follower.first(request, call, task) : { resultType: 'task', ...describe(task) };
      };
      if (options.start !== 'marked') return request.suspend(create);
      request.locals.set(StartTask, () => request.suspend(create));
      return undefined;
    },

    async start() {
      if (isolatesRequests) {
        throw new Error('tasks() cannot run on workerd, which stops all work between requests. Serve tasks from Node.');
      }
      const store = await settings.backend(server);
      worker = new Worker(server, store, settings);
      manager = new TaskManager(server, store, worker);
      const { longJobs, pollIntervalMs } = settings;
      jobs = longJobs && new LongJobs(manager, { ...longJobs, pollIntervalMs, handlerMs: server.limits.handlerMs });
    },
    drain() {
      worker.drain();
      if (jobs) jobs.isDraining = true;
    },
    stop: () => worker.stop(),
  };
}

function misplaced(capability: Capability): Problem[] {
  if (capability.kind === 'tool' || !BACKGROUND.read(capability)) return [];
  return [
    {
      code: 'invalid-definition',
      culprit: `${capability.kind} "${capability.name}"`,
      message: 'has the `background` trait, but only tools can be tasks',
      fix: 'Remove the trait.',
    },
  ];
}
