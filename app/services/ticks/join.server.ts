import { TICKS } from "~/copy/ticks";
import { joinTicker } from "~/platform/ticker/client.server";
import { defineService } from "../define.server";
import { noInput } from "../fields";
import { OWN_ACCOUNT } from "../policy.server";
import { Refusal } from "../refusal";

export const joinTicks = defineService({
  policy: OWN_ACCOUNT,
  input: noInput,
  async run({ bindings, actor }): Promise<Response> {
    const response = await joinTicker(bindings.TICKER, actor.id);
    if (response.status === 429) throw new Refusal("too_many_requests", TICKS.tooManyTabs);
    return response;
  },
});
