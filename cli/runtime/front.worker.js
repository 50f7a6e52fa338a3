// Runs in workerd, as it is, between the asset router and the site: the part of Cloudflare's edge.

/** Cloudflare's own limit on a request. */
const MAX_BODY_BYTES = 100_000_000;
/** An early answer waits for the rest of an upload, unless nothing comes for this long. */
const SILENCE_MS = 2000;

const { FixedLengthStream } =
  /** @type {{ FixedLengthStream: new (length: number) => TransformStream }} */ (
    /** @type {unknown} */ (globalThis)
  );

export default {
  /**
   * workerd resets a connection whose request was not read to the end, so the client would
   * often lose a refusal (403, 413, a redirect) that the site gave without reading the body.
   * @param {Request} request
   * @param {{ SITE: { fetch(request: Request): Promise<Response> } }} env
   * @returns {Promise<Response>}
   */
  async fetch(request, env) {
    if (!request.body) return env.SITE.fetch(request);

    const length = request.headers.get("Content-Length");
    const pipe = length ? new FixedLengthStream(Number(length)) : new TransformStream();
    const upload = { bytes: 0, isOver: false };
    const drained = drain(request.body.getReader(), pipe.writable.getWriter(), upload);
    const response = await env.SITE.fetch(new Request(request, { body: pipe.readable }));
    for (let before = -1; !upload.isOver && upload.bytes > before; ) {
      before = upload.bytes;
      await Promise.race([drained, new Promise((resolve) => setTimeout(resolve, SILENCE_MS))]);
    }
    return response;
  },
};

/**
 * Never waits for a write, which the site may never read. `clone()` would, and stall.
 * @param {ReadableStreamDefaultReader<Uint8Array>} client
 * @param {WritableStreamDefaultWriter<Uint8Array>} site
 * @param {{ bytes: number, isOver: boolean }} upload Kept up to date.
 * @returns {Promise<void>}
 */
async function drain(client, site, upload) {
  const ignore = () => undefined;
  try {
    for (let chunk = await client.read(); !chunk.done; chunk = await client.read()) {
      upload.bytes += chunk.value.length;
      if (upload.bytes > MAX_BODY_BYTES) throw new Error("The request body is too large.");
      site.write(chunk.value).catch(ignore);
    }
    site.close().catch(ignore);
  } catch (error) {
    site.abort(error).catch(ignore);
  }
  upload.isOver = true;
}
