// For Plinth's own core packages, client and command. Anything here can change in any release.
export { decodeBase64Text } from './base64.js';
export { captureRequest, type InRequest } from './capture-request.js';
export { missingCapabilities } from './client-capabilities.js';
export { CLI_HOOKS, type CliHook, withCliHook } from './contract/cli-hooks.js';
export { InFlight } from './contract/in-flight.js';
export { type LogMethod, toProtocolError } from './contract/logger.js';
export { type ParseBudget, tooDeep } from './decode-json.js';
export { encodeJson } from './encode-json.js';
export { invalidRequest, methodNotFound, unsupportedVersion } from './errors.js';
export type { HttpHeaders } from './headers/header-value.js';
export { checkParamHeaders, encodeParamHeaders, type ParamHeader } from './headers/param-headers.js';
export { NAME_PARAMS } from './headers/routing-headers.js';
export { isolatesRequests } from './isolates-requests.js';
export { deepFreeze } from './json.js';
export { LONGEST_TIMER } from './longest-timer.js';
export { after, attempt, isPromise, type MaybePromise } from './maybe-promise.js';
export {
  encodeError,
  encodeNotification,
  type NotificationMessage,
  type RequestId,
  readExchange,
  readId,
  resultPrefix,
} from './message.js';
export { LOG_LEVELS, type LogLevel, VERSION_NOTICE } from './protocol.js';
export { shareAcrossCopies } from './share-across-copies.js';
export type { Named } from './wire/identity.js';
export type { Annotations, PromptArgument, Role } from './wire/listings.js';
export type { CallParams, CompleteParams, ReadParams, SubscriptionFilter } from './wire/params.js';
export type { RootsResult, SamplingParams, SamplingResult } from './wire/questions.js';
export type { CacheableResult, ListResult } from './wire/results.js';
