import { expect } from "vitest";

/** A call under `/api/v1`: a GET, unless told otherwise. */
export async function callApi(
  site: { url: string },
  key: string | null,
  path: string,
  method = "GET",
  json?: object,
  idempotencyKey?: string,
) {
  const headers = new Headers(key ? { authorization: `Bearer ${key}` } : {});
  if (idempotencyKey) headers.set("idempotency-key", idempotencyKey);
  const response = await fetch(`${site.url}/api/v1${path}`, {
    headers,
    method,
    body: JSON.stringify(json),
  });
  const roundTrips = Number(
    /db;desc="(\d+)"/.exec(response.headers.get("server-timing") ?? "")?.[1],
  );
  return {
    status: response.status,
    headers: response.headers,
    body: await response.json(),
    roundTrips,
  };
}

/** The `data` of each page of a series. `path` already has a query. */
export async function readPages(site: { url: string }, key: string, path: string) {
  const pages = [];
  for (let cursor = ""; cursor !== null; ) {
    const { status, body } = await callApi(site, key, `${path}&cursor=${cursor}`);
    expect(status, JSON.stringify(body.error)).toBe(200);
    pages.push(body.data);
    cursor = body.nextCursor;
  }
  return pages;
}
