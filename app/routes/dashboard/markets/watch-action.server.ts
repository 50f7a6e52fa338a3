import { MARKETS } from "~/copy/markets";
import { actionFor, type FormHandler } from "~/http/action.server";
import { backWithToast } from "~/http/flash.server";
import { unwatchAsset, watchAsset } from "~/services/watchlist/change.server";

export const WATCH_HANDLERS: Record<string, FormHandler<"member">> = {
  "watch-asset": (args) => backWithToast(args, args.submit(watchAsset), MARKETS.watched),
  "unwatch-asset": (args) => backWithToast(args, args.submit(unwatchAsset), MARKETS.unwatched),
};

/** The action of a page whose only forms are `WatchButton`s. */
export const watchAction = actionFor("member", WATCH_HANDLERS);
