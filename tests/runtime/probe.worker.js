// Stands in for the site, and shows what the runtime gives a worker.
import { createHash } from "node:crypto";

const ROUTES = {
  "/env": (_request, env) => Response.json({ names: Object.keys(env).sort(), values: env }),
  "/ip": (request) => new Response(request.headers.get("CF-Connecting-IP")),
  "/upload": async (request) => {
    const { byteLength } = await request.arrayBuffer();
    return Response.json([request.headers.get("Content-Length"), byteLength]);
  },
  "/redirect": () => new Response("moved", { status: 303, headers: { Location: "/ip" } }),
  "/hash": () => new Response(createHash("sha256").update("").digest("hex")),
  "/mailbox": (request, env) => env.MAILBOX.fetch("https://mailbox/", request),
  "/fetch": async (request) => {
    const { url, ...init } = await request.json();
    return fetch(url, init);
  },
  "/enqueue": async (request, env) => {
    await env.JOBS.send(await request.text());
    return new Response("queued");
  },
  "/cached": async (request) => {
    const hit = await caches.default.match(request);
    const headers = { "Cache-Control": "max-age=60" };
    if (!hit) await caches.default.put(request, new Response("hit", { headers }));
    return hit ?? new Response("miss");
  },
  "/log-error": () => {
    console.error("logged on purpose");
    return new Response("logged");
  },
  "/throw": () => {
    throw new Error("thrown on purpose");
  },
  "/throw-later": (_request, _env, context) => {
    context.waitUntil(Promise.reject(new Error("thrown after the response")));
    return new Response("answered");
  },
};

export class Ticker {}

export default {
  fetch(request, env, context) {
    const route = ROUTES[new URL(request.url).pathname];
    return route?.(request, env, context) ?? new Response("no such route", { status: 404 });
  },
  scheduled({ cron, scheduledTime }) {
    if (scheduledTime === 13) throw new Error("unlucky minute");
    console.log(`cron ${cron} at ${scheduledTime}`);
  },
  queue({ queue, messages }) {
    for (const { body } of messages) {
      console.log(`${queue} received ${body}`);
      if (body === "poison" && queue === "vigie-jobs") throw new Error("poisoned job");
    }
  },
};
