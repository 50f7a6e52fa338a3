import { z } from "zod";

/** A time in a reply: ISO 8601, in UTC. */
export const time = z.string().meta({ format: "date-time" });
