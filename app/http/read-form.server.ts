import { ERRORS } from "~/copy/errors";
import { Refusal } from "~/services/refusal";

/** Far above the longest field, so that a long text gets that field's message and is kept. */
const MAX_FORM_BYTES = 256 * 1024;

/** A browser shows our refusal only if we let it finish sending. Past this, we hang up. */
const MAX_DISCARDED_BYTES = 32 * 1024 * 1024;

export async function readForm(
  request: Request,
  maxBytes: number = MAX_FORM_BYTES,
): Promise<FormData> {
  const body = await readBody(request, maxBytes);
  const headers = { "Content-Type": request.headers.get("Content-Type") ?? "" };
  try {
    return await new Response(body, { headers }).formData();
  } catch {
    throw new Refusal("invalid", ERRORS.unreadableForm);
  }
}

/** Counts what arrives: `Content-Length` may be absent. */
export async function readBody(request: Request, maxBytes: number): Promise<Blob> {
  const reader = request.body?.getReader();
  const chunks: BlobPart[] = [];
  let bytes = 0;
  while (reader && bytes <= MAX_DISCARDED_BYTES) {
    const { done, value } = await reader.read();
    if (done) break;
    bytes += value.byteLength;
    if (bytes <= maxBytes) chunks.push(value);
  }
  if (bytes > maxBytes) throw new Refusal("too_large", ERRORS.tooLarge(maxBytes));
  return new Blob(chunks);
}
