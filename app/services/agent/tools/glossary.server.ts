import * as z from "zod";
import { GLOSSARY } from "~/copy/agent/glossary";
import { NUMBER } from "~/domain/agent/fact";
import { TERMS } from "~/domain/agent/terms";
import { isIndicatorName } from "~/domain/indicators/registry";
import { defineTool } from "../tool";

export const glossaryTool = defineTool({
  name: "glossary",
  description: "The definition of a trading term.",
  input: z.object({ term: z.enum(TERMS) }),
  specialists: ["alpha-analyst", "signal-master", "guardian-risk", "opportunity-hunter"],
  async run(ctx, { term }, book) {
    const source = "Convention d'usage, glossaire de Vigie";
    const cite = book.citing({
      asset: null,
      timeMs: ctx.nowMs,
      source,
      isSimulated: false,
      href: null,
    });
    return {
      summary: [
        GLOSSARY[term].replace(/\[(\d+)\]/g, (_, value) => cite("Repère", Number(value), NUMBER)),
      ],
      followUps: isIndicatorName(term) ? ["Et sur BTC ?"] : [],
    };
  },
});
