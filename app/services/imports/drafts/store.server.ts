import { and, eq, inArray, type SQL, sql } from "drizzle-orm";
import { IMPORTS } from "~/copy/imports/messages";
import type { Query } from "~db/client";
import { importDrafts, importParts } from "~db/schema/imports";
import { commit, type Write } from "../../commit.server";
import type { Context, Member } from "../../context.server";
import { Refusal } from "../../refusal";

export type Draft = typeof importDrafts.$inferSelect;
type OpenDraft = { draft: Draft; bytes: Uint8Array };
type Part = { bytes: Uint8Array };

/** One part a round trip, far under what Turso takes in a request or a response. */
const PART_BYTES = 2 * 1024 * 1024;

export function isOwnDraft({ actor }: Context<Member>, id: string): SQL | undefined {
  return and(eq(importDrafts.id, id), eq(importDrafts.userId, actor.id));
}

export function draftGone(): Refusal {
  return new Refusal("not_found", IMPORTS.unknownDraft);
}

export async function storeDraft(
  ctx: Context<Member>,
  draft: Omit<Draft, "partCount" | "progress">,
  file: Blob,
  guards: Write[],
): Promise<void> {
  const { db } = ctx;
  const packed = await transform(file, new CompressionStream("gzip"));
  const partCount = Math.ceil(packed.length / PART_BYTES);
  await commit(ctx, [...guards, db.insert(importDrafts).values({ ...draft, partCount })]);
  for (let position = 0; position < partCount; position++) {
    const bytes = packed.slice(position * PART_BYTES, (position + 1) * PART_BYTES);
    await db.insert(importParts).values({ draftId: draft.id, position, bytes });
  }
}

export async function loadDraft(ctx: Context<Member>, id: string): Promise<OpenDraft> {
  return openDraft(ctx, ...(await ctx.db.batch(selectDraft(ctx, id))));
}

/** Two queries for a batch. Their rows go to `openDraft`. */
export function selectDraft(ctx: Context<Member>, id: string): [Query<Draft[]>, Query<Part[]>] {
  return [ctx.db.select().from(importDrafts).where(isOwnDraft(ctx, id)), selectPart(ctx, id, 0)];
}

/** For a `WHERE`: the id of the portfolio that the draft is meant for. */
export function portfolioOfDraft(ctx: Context<Member>, id: string): SQL {
  return sql`(select ${importDrafts.portfolioId} from ${importDrafts} where ${isOwnDraft(ctx, id)})`;
}

export async function openDraft(
  ctx: Context<Member>,
  [draft]: Draft[],
  parts: Part[],
): Promise<OpenDraft> {
  if (!draft) throw draftGone();
  for (let position = 1; position < draft.partCount; position++) {
    parts.push(...(await selectPart(ctx, draft.id, position)));
  }
  if (parts.length < draft.partCount) throw new Refusal("conflict", IMPORTS.incompleteDraft);
  const packed = new Blob(parts.map(({ bytes }) => bytes as BlobPart));
  return { draft, bytes: await transform(packed, new DecompressionStream("gzip")) };
}

function selectPart(ctx: Context<Member>, id: string, position: number): Query<Part[]> {
  const { db } = ctx;
  const ownId = db.select({ id: importDrafts.id }).from(importDrafts).where(isOwnDraft(ctx, id));
  return db
    .select({ bytes: importParts.bytes })
    .from(importParts)
    .where(and(inArray(importParts.draftId, ownId), eq(importParts.position, position)));
}

async function transform(blob: Blob, stream: GenericTransformStream): Promise<Uint8Array> {
  return new Uint8Array(await new Response(blob.stream().pipeThrough(stream)).arrayBuffer());
}
