/** The request that began a chain of tools which call tools. */
export function outermostOf<Request extends { readonly parent: Request | undefined }>(request: Request): Request {
  return request.parent ? outermostOf(request.parent) : request;
}
