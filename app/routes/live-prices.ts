import { socketFor } from "~/http/socket.server";
import { joinTicks } from "~/services/ticks/join.server";

export const loader = socketFor("member", ({ ctx }) => joinTicks(ctx, {}));
