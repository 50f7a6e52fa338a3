import { CODE_LENGTH, codeFromBytes } from "~/domain/affiliate-code";
import { affiliateCodes } from "~db/schema/affiliate";
import type { Write } from "../commit.server";
import type { Runtime } from "../context.server";

export function issueCode({ db }: Runtime, userId: string, campaign?: string): Write {
  const code = codeFromBytes(crypto.getRandomValues(new Uint8Array(CODE_LENGTH)));
  return db.insert(affiliateCodes).values({ code, userId, campaign });
}
