/** A server, and the secret of the device that speaks to it. */
export interface Device {
  /** The server's address, with any base path. */
  readonly url: string;
  readonly secret: string;
}

export class ApiError extends Error {
  override readonly name = "ApiError";
  readonly code: string;

  constructor(code: string, message: string) {
    super(message);
    this.code = code;
  }
}

export function serverUrl({ url }: Device, path: string): URL {
  return new URL(path, url.endsWith("/") ? url : `${url}/`);
}

/** Calls a route under `/api`. It throws an `ApiError` whose message can be shown to a person. */
export async function request<Reply>(device: Device, method: string, path: string, body?: unknown): Promise<Reply> {
  const response = await fetch(serverUrl(device, `api/${path}`), {
    method,
    headers: { authorization: `Bearer ${device.secret}`, "content-type": "application/json" },
    body: body === undefined ? undefined : JSON.stringify(body),
  }).catch(() => undefined);
  const reply = await response?.json().catch(() => undefined);
  if (response?.ok && reply !== undefined) return reply;
  const { code = "unreachable", message = "The server cannot be reached. Check the Wi-Fi." } = reply?.error ?? {};
  throw new ApiError(code, message);
}
