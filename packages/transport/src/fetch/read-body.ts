import { invalidRequest, type Limits } from '@plinth-mcp/envelope';
import { alreadyRead, tooSlow } from '../http/body.js';
import { tooLarge } from '../inbound.js';

/** Reads a request's body within the limits. */
export async function readBody(request: Request, hasLength: boolean, limits: Limits): Promise<Uint8Array> {
  if (request.bodyUsed) throw alreadyRead();
  let timer: ReturnType<typeof setTimeout> | undefined;
  try {
    const body = await new Promise<ArrayBuffer>((resolve, reject) => {
      timer = setTimeout(() => reject(tooSlow(limits)), limits.receiveMs);
      // A declared length has been checked, and the runtime holds the sender to it.
      (hasLength ? request : new Response(limited(request, limits, reject)))
        .arrayBuffer()
        .then(resolve, (cause) => reject(invalidRequest('The request body broke off', { cause })));
    });
    if (body.byteLength > limits.messageBytes) throw tooLarge(limits);
    return new Uint8Array(body);
  } finally {
    clearTimeout(timer);
  }
}

function limited({ body }: Request, limits: Limits, refuse: (error: Error) => void): ReadableStream | undefined {
  let size = 0;
  return body?.pipeThrough(
    new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, controller) {
        size += chunk.length;
        if (size <= limits.messageBytes) return controller.enqueue(chunk);
        refuse(tooLarge(limits));
        controller.terminate();
      },
    }),
  );
}
