import * as z from "zod";
import { cancelBacktest, deleteBacktest } from "~/services/backtests/change.server";
import { createBacktest } from "~/services/backtests/create.server";
import { listBacktests, readBacktestWithTrades } from "~/services/backtests/read.server";
import { defineOperation } from "../operation.server";
import { presentDetails, presentHeading } from "./present.server";
import { detailsReply, headingReply, stateReply } from "./replies";

export const BACKTEST_OPERATIONS = {
  create: defineOperation({
    id: "createBacktest",
    method: "POST",
    path: "/backtests",
    summary: "Start a backtest. A short one is already done in the reply",
    createsOnce: true,
    service: createBacktest,
    reply: z.object({ data: stateReply }),
    present: ({ id, status }) => ({ data: { id, status } }),
  }),
  list: defineOperation({
    id: "listBacktests",
    path: "/backtests",
    summary: "Your backtests, newest first, without their trades",
    service: listBacktests,
    reply: z.object({ data: z.array(headingReply) }),
    present: (backtests) => ({ data: backtests.map(presentHeading) }),
  }),
  read: defineOperation({
    id: "getBacktest",
    path: "/backtests/{id}",
    summary: "A backtest's progress, then its results",
    service: readBacktestWithTrades,
    reply: z.object({ data: headingReply.extend(detailsReply.partial().shape) }),
    present: ({ report, dealings, ...backtest }) => ({
      data: { ...presentHeading(backtest), ...(report && presentDetails(report, dealings)) },
    }),
  }),
  cancel: defineOperation({
    id: "cancelBacktest",
    method: "POST",
    path: "/backtests/{id}/cancel",
    summary: "Cancel a backtest that has not ended",
    service: cancelBacktest,
    reply: z.object({ data: stateReply }),
    present: ({ id }) => ({ data: { id, status: "cancelled" as const } }),
  }),
  remove: defineOperation({
    id: "deleteBacktest",
    method: "DELETE",
    path: "/backtests/{id}",
    summary: "Delete a backtest",
    service: deleteBacktest,
    reply: z.object({ data: z.object({ id: z.string() }) }),
    present: (data) => ({ data }),
  }),
};
