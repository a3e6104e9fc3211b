export type { AppRequest } from './app-request.js';
export type { RemoteLimits } from './limits.js';
export type { AppFacts } from './manifest/app-facts.js';
export type { Manifest } from './manifest/shape.js';
export type { AppSettings, InstalledApp } from './prepare-app.js';
export {
  type AppCheck,
  checkApp,
  type RefusedApp,
  type RemoteApps,
  type RemoteAppsOptions,
  remoteApps,
} from './remote-apps.js';
export { createSecret } from './secret.js';
