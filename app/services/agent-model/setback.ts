import { describeSetback } from "~/copy/agent-model/messages";
import type { Setback } from "~/domain/agent-model/outcomes";
import { Refusal } from "../refusal";

/** Hands the question to the built-in analyst, whose answer then says why. */
export class ModelSetback extends Refusal {
  constructor(readonly setback: Setback) {
    super("unavailable", describeSetback(setback));
  }
}
