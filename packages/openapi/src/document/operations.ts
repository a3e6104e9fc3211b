import { isJsonObject } from '@plinth-mcp/envelope';
import type { Operation, Skipped } from '../options.js';
import { listOf, type Node, nodeOf, textOf } from './node.js';
import type { References } from './references.js';
import { swaggerServers } from './swagger.js';

const METHODS = new Set(['get', 'put', 'post', 'delete', 'options', 'head', 'patch', 'trace', 'query']);

/** An operation, with the path item that it shares parameters with. */
export interface FoundOperation {
  readonly operation: Operation;
  readonly pathItem: Node;
}

/** Lists a document's operations. A path that cannot be read goes to `skipped`. */
export function findOperations(document: Node, references: References, skipped: Skipped[]): FoundOperation[] {
  const servers = document.swagger === undefined ? document.servers : swaggerServers(document);
  return Object.entries(nodeOf(document.paths)).flatMap(([path, item]) => {
    if (path.startsWith('x-')) return [];
    let pathItem: Node;
    try {
      pathItem = references.follow(item);
    } catch (error) {
      skipped.push({ operationId: undefined, method: '*', path, reason: (error as Error).message });
      return [];
    }
    return methodsOf(pathItem).map(([method, node]) => {
      const operation: Operation = {
        operationId: textOf(typeof node.operationId === 'number' ? String(node.operationId) : node.operationId),
        method,
        path,
        tags: listOf(node.tags).map(String),
        summary: textOf(node.summary ?? pathItem.summary),
        description: textOf(node.description ?? pathItem.description),
        deprecated: node.deprecated === true,
        serverUrl: urlOf(listOf(node.servers)[0] ?? listOf(pathItem.servers)[0] ?? listOf(servers)[0]),
        definition: node,
      };
      return { operation, pathItem };
    });
  });
}

function methodsOf(pathItem: Node): [string, Node][] {
  const standard = Object.entries(pathItem).filter(([key]) => METHODS.has(key.toLowerCase()));
  return [
    ...standard.map(([key, node]) => [key.toUpperCase(), node]),
    ...Object.entries(nodeOf(pathItem.additionalOperations)),
  ].filter((entry): entry is [string, Node] => isJsonObject(entry[1]));
}

function urlOf(server: unknown): string | undefined {
  const { url, variables } = nodeOf(server);
  return textOf(url)?.replace(/\{([^{}]*)\}/g, (whole, name) =>
    String(nodeOf(nodeOf(variables)[name]).default ?? whole),
  );
}
