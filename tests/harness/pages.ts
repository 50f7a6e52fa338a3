import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { onTestFinished } from "vitest";
import { listen } from "../../cli/launch/port.js";

/** Serves `{ status, headers, html }` by path; any other path describes the request. */
export async function servePages(pages) {
  const server = createServer(async (request, response) => {
    const { method, url, headers } = request;
    const echo = { html: JSON.stringify({ method, url, ...headers, body: await text(request) }) };
    const page = pages[url] ?? echo;
    const type = { "content-type": page === echo ? "text/plain" : "text/html; charset=utf-8" };
    response.writeHead(page.status ?? 200, { ...type, ...page.headers }).end(page.html);
  });
  onTestFinished(() => server.close().closeAllConnections());
  return { url: await listen(server, 0) };
}

export const FORM = `<!DOCTYPE html><form method="post" action="/echo" data-form="sample" id="f">
  <input type="hidden" name="token" value="a&amp;b"><input name="email">
  <input name="frozen" value="x" disabled>
  <input type="checkbox" name="kept" checked><input type="checkbox" name="news" value="yes">
  <input type="radio" name="side" value="long"><input type="radio" name="side" value="short" checked>
  <select name="currency"><option value="USD">$</option><option selected>EUR</option></select>
  <textarea name="message">l&#x27;été</textarea>
  <button name="intent" value="save">Save</button><button name="intent" value="drop">Drop</button>
</form><input form="f" name="outside" value="1">`;
