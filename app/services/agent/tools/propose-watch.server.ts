import * as z from "zod";
import { defineTool } from "../tool";
import * as field from "./fields";
import { findMarket } from "./market.server";

export const proposeWatchTool = defineTool({
  name: "propose_watch",
  description:
    "Prepares adding an asset to the watchlist, or removing it, for the member to confirm.",
  input: z.object({ asset: field.asset, remove: z.boolean().default(false) }),
  specialists: ["opportunity-hunter", "alpha-analyst", "signal-master", "guardian-risk"],
  proposes: true,
  async run(ctx, { asset, remove }) {
    const { name, isWatched } = await findMarket(ctx, asset);
    const followUps = ["Comment vont mes favoris ?"];
    if (isWatched !== remove) {
      return {
        summary: [`${name} ${remove ? "n'est pas" : "est déjà"} dans vos favoris.`],
        followUps,
      };
    }
    const label = remove ? `Retirer ${name} de mes favoris` : `Ajouter ${name} à mes favoris`;
    return {
      summary: [`Confirmez, et ${name} ${remove ? "quittera" : "rejoindra"} vos favoris.`],
      proposals: [{ kind: remove ? "unwatch" : "watch", asset, label }],
      followUps,
    };
  },
});
