import { MARKETS } from "~/copy/markets";
import { actionFor } from "~/http/action.server";
import { backWithToast } from "~/http/flash.server";
import { unwatchAsset, watchAsset } from "~/services/watchlist/change.server";

/** The action of any page that shows a `WatchButton`. */
export const watchAction = actionFor("member", {
  "watch-asset": (args) => backWithToast(args, args.submit(watchAsset), MARKETS.watched),
  "unwatch-asset": (args) => backWithToast(args, args.submit(unwatchAsset), MARKETS.unwatched),
});
