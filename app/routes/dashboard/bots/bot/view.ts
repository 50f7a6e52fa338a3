import type { readBotPage } from "~/services/bots/read.server";

export type BotView = Awaited<ReturnType<typeof readBotPage>>;
