import * as z from "zod";
import { describeRule } from "~/copy/alerts/rules";
import { ALERT_STATUSES, REPEATS } from "~/domain/alerts/alert";
import { CHANNELS } from "~/domain/alerts/delivery";
import { ALERT_KINDS } from "~/domain/alerts/rule";
import { toIsoTime } from "~/domain/iso-time";
import { deleteAlert, pauseAlert, resumeAlert } from "~/services/alerts/change.server";
import { createAlert } from "~/services/alerts/create.server";
import { listAlerts } from "~/services/alerts/list.server";
import { listFirings } from "~/services/alerts/list-firings.server";
import { defineOperation } from "../operation.server";
import { time } from "../time-field";

const state = z.object({
  id: z.string(),
  status: z.enum(ALERT_STATUSES).describe("done: it was to fire once, and has."),
});

const alert = state.extend({
  name: z.string().nullable(),
  rule: z.looseObject({ kind: z.enum(ALERT_KINDS) }).describe("As it was given at creation."),
  description: z.string().describe("In French."),
  target: z.string(),
  repeat: z.enum(REPEATS),
  channels: z.array(z.enum(CHANNELS)),
  isUrgent: z.boolean(),
  coveredByPlan: z.boolean().describe("When false, it does not fire."),
  lastFired: time.nullable(),
});

const firing = z.object({
  id: z.string(),
  time,
  eventTime: time.describe("Of the tick, close, signal or item that set it off."),
  alertId: z.string().nullable().describe("`risk:` and a portfolio's id for a risk limit."),
  subject: z.string(),
  title: z.string().describe("In French, like the body. It says when prices are simulated."),
  body: z.string(),
});

export const ALERT_OPERATIONS = {
  list: defineOperation({
    id: "listAlerts",
    path: "/alerts",
    summary: "Your alerts, newest first",
    service: listAlerts,
    reply: z.object({ data: z.array(alert) }),
    present: ({ items }) => ({
      data: items.map(({ feed, isWaiting, isCovered, lastFiredAtMs, ...item }) => ({
        ...item,
        description: describeRule(item.rule, item.target),
        coveredByPlan: isCovered,
        lastFired: lastFiredAtMs === null ? null : toIsoTime(lastFiredAtMs),
      })),
    }),
  }),
  create: defineOperation({
    id: "createAlert",
    method: "POST",
    path: "/alerts",
    summary: "Create an alert on a price, a move, an indicator, a pattern, a signal or the news",
    createsOnce: true,
    service: createAlert,
    reply: z.object({ data: state }),
    present: ({ id }) => ({ data: { id, status: "active" as const } }),
  }),
  pause: defineOperation({
    id: "pauseAlert",
    method: "POST",
    path: "/alerts/{alertId}/pause",
    summary: "Pause an active alert",
    service: pauseAlert,
    reply: z.object({ data: state }),
    present: (data) => ({ data }),
  }),
  resume: defineOperation({
    id: "resumeAlert",
    method: "POST",
    path: "/alerts/{alertId}/resume",
    summary: "Resume an alert, or arm again one that has fired",
    service: resumeAlert,
    reply: z.object({ data: state }),
    present: ({ id }) => ({ data: { id, status: "active" as const } }),
  }),
  remove: defineOperation({
    id: "deleteAlert",
    method: "DELETE",
    path: "/alerts/{alertId}",
    summary: "Delete an alert. Its firings stay",
    service: deleteAlert,
    reply: z.object({ data: z.object({ id: z.string() }) }),
    present: (data) => ({ data }),
  }),
  firings: defineOperation({
    id: "listFirings",
    path: "/alerts/firings",
    summary: "What your alerts and risk limits have told you, oldest first",
    service: listFirings,
    reply: z.object({ data: z.array(firing), nextCursor: z.string().nullable() }),
    present: ({ rows, nextCursor }) => ({
      data: rows.map(({ id, firedAtMs, eventAtMs, alertId, subject, title, body }) => ({
        id,
        time: toIsoTime(firedAtMs),
        eventTime: toIsoTime(eventAtMs),
        alertId,
        subject,
        title,
        body,
      })),
      nextCursor,
    }),
  }),
};
