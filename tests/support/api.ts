import { expect } from "vitest";

/** A GET under `/api/v1`. */
export async function callApi(site: { url: string }, key: string | null, path: string) {
  const headers: HeadersInit = key ? { authorization: `Bearer ${key}` } : {};
  const response = await fetch(`${site.url}/api/v1${path}`, { headers });
  const roundTrips = Number(
    /db;desc="(\d+)"/.exec(response.headers.get("server-timing") ?? "")?.[1],
  );
  return { status: response.status, body: await response.json(), roundTrips };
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
