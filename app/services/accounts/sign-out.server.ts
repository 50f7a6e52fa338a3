import * as z from "zod";
import { endSession } from "~/platform/sessions.server";
import { commit } from "../commit.server";
import { defineService } from "../define.server";

export const signOut = defineService({
  policy: { role: "anyone" },
  input: z.object({ sessionToken: z.string().default("") }),
  run: async (ctx, { sessionToken }) => commit(ctx, await endSession(ctx.db, sessionToken)),
});
