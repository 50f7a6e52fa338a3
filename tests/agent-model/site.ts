import { expect } from "vitest";
import type { Answer } from "~/domain/agent/answer";
import { type Account, rows } from "../support/accounts";
import type { ChatRequest } from "../support/fakes/model";
import type { Site } from "../support/site";

export const AGENT = "/dashboard/ai-agent";
export const BUILT_IN = "Analyse calculée, sans modèle de langage";
export const QUOTE = { calls: [{ name: "quote", input: { asset: "BTC" } }] };

/** Without JavaScript. `from` is a conversation's page, to go on with it. */
export async function ask({ browser }: Account, question: string, fields = {}, from = AGENT) {
  return browser.submit(await browser.get(from), "ask-agent", { question, ...fields });
}

export async function lastAnswer(site: Site, { id }: Account): Promise<Answer> {
  const [turn] = await rows(
    site,
    "select answer from turns where user_id = ? order by id desc",
    id,
  );
  return JSON.parse(String(turn?.answer));
}

export async function lastRun(site: Site) {
  return (await rows(site, "select * from model_runs order by rowid desc limit 1"))[0];
}

/** As the page's script asks. */
export async function openStream(
  site: Site,
  { browser }: Account,
  question: string,
  signal?: AbortSignal,
) {
  const response = await fetch(`${site.url}${AGENT}/stream`, {
    method: "POST",
    headers: { origin: site.url, cookie: `vigie_session=${browser.cookies.vigie_session}` },
    body: new URLSearchParams({ intent: "ask", question }),
    signal,
  });
  expect(response.headers.get("content-type")).toBe("text/event-stream");
  return response;
}

export function toolReplies({ messages }: ChatRequest) {
  return messages.filter(({ role }) => role === "tool").map(({ content }) => JSON.parse(content));
}
