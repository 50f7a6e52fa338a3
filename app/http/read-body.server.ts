import { ERRORS } from "~/copy/errors";
import { Refusal } from "~/services/refusal";

/** Reads nothing of a body that is declared too large, and stops at the limit in any other. */
export async function readBody(
  request: Request,
  maxBytes: number,
): Promise<Uint8Array<ArrayBuffer>> {
  const tooLarge = (): Refusal => new Refusal("too_large", ERRORS.tooLarge(maxBytes));
  if (Number(request.headers.get("Content-Length")) > maxBytes) throw tooLarge();

  const chunks: Uint8Array[] = [];
  let length = 0;
  for await (const chunk of chunksOf(request)) {
    length += chunk.length;
    if (length > maxBytes) throw tooLarge();
    chunks.push(chunk);
  }

  const body = new Uint8Array(length);
  let at = 0;
  for (const chunk of chunks) {
    body.set(chunk, at);
    at += chunk.length;
  }
  return body;
}

async function* chunksOf({ body }: Request): AsyncGenerator<Uint8Array> {
  const reader = body?.getReader();
  while (reader) {
    const { done, value } = await reader.read().catch(() => {
      throw new Refusal("invalid", ERRORS.cutShort);
    });
    if (done) return;
    yield value;
  }
}
