import { AGENT } from "~/copy/agent/messages";
import { TO_MODEL } from "~/copy/agent-model/instructions";
import { FactBook } from "~/domain/agent/fact-book";
import { onDuty } from "~/domain/agent-model/roster";
import { findUnbackedInput } from "~/domain/tracing/tool-input";
import type { Message, ToolCall, ToolOffer } from "~/platform/model/call.server";
import { mayReadHoldings, runTool, type ToolResult } from "../agent/run-tool.server";
import type { Tool } from "../agent/tool";
import { TOOLS } from "../agent/tools/registry.server";
import type { Context, Member } from "../context.server";
import type { Evidence } from "./evidence";
import { reportResult } from "./report-result";
import { ModelSetback } from "./setback";
import { freeInputs, schemaOf } from "./tool-schema";

const MAX_CALLS = 10;

/** The tools as a model may use them within one answer. */
export class Toolbox {
  /** Those that succeeded. A refusal may quote the model's input, and is for the model alone. */
  readonly results: ToolResult[] = [];
  hasShownHoldings = false;
  readonly #book = new FactBook();
  readonly #reports = new Map<string, object>();
  #callCount = 0;
  #hasReadStrangers = false;

  constructor(
    private readonly ctx: Context<Member>,
    private readonly evidence: Evidence,
    private readonly maySeeHoldings: boolean,
  ) {}

  get offers(): ToolOffer[] {
    const isOffered = ({ specialists, proposes }: Tool): boolean =>
      onDuty(this.ctx.settings.specialists, specialists).length > 0 &&
      !(proposes && this.#hasReadStrangers);
    return TOOLS.filter(isOffered).map((tool) => ({
      name: tool.name,
      description: tool.description,
      schema: schemaOf(tool),
    }));
  }

  /** Runs a step's calls in turn, and returns that step as the next request must retell it. */
  async answer(text: string, calls: ToolCall[]): Promise<Message[]> {
    const outputs = [];
    for (const { toolCallId, toolName, input } of calls) {
      const value = JSON.stringify(await this.#run(toolName, input));
      outputs.push({
        type: "tool-result",
        toolCallId,
        toolName,
        output: { type: "text", value },
      } as const);
    }
    // Endpoints refuse a history that holds the broken arguments which they wrote themselves.
    const retold = calls.map((call) => ({
      ...call,
      input: isObject(call.input) ? call.input : {},
    }));
    return [
      { role: "assistant", content: [{ type: "text", text }, ...retold] },
      { role: "tool", content: outputs },
    ];
  }

  async #run(name: string, sent: unknown): Promise<object> {
    const tool = TOOLS.find((each) => each.name === name);
    if (++this.#callCount > MAX_CALLS) return { error: TO_MODEL.tooManyCalls };
    if (!tool) return { error: AGENT.unknownTool };
    if (!isObject(sent)) return { error: TO_MODEL.brokenInput };
    if (tool.proposes && this.#hasReadStrangers) return { error: TO_MODEL.noProposal };
    const isKnown = ([key, value]: [string, unknown]): boolean =>
      Object.hasOwn(tool.input.shape, key) && value !== null;
    const input = Object.fromEntries(Object.entries(sent).filter(isKnown));
    const unbacked = findUnbackedInput(freeInputs(tool, input), this.evidence);
    if (unbacked) return { error: TO_MODEL.unbackedInput(unbacked) };

    // A call made twice would show its cards twice.
    const key = JSON.stringify([name, input]);
    const report = this.#reports.get(key) ?? (await this.#consult(tool, input));
    this.#reports.set(key, report);
    return report;
  }

  async #consult(tool: Tool, input: Record<string, unknown>): Promise<object> {
    const result = await runTool(this.ctx, { tool: tool.name, input }, this.#book);
    // Even a refusal can tell what is held, or is not.
    if (
      mayReadHoldings(this.ctx) &&
      (tool.readsHoldings || result.facts.some(({ isHeld }) => isHeld))
    ) {
      if (!this.maySeeHoldings) throw new ModelSetback("needs-consent");
      this.hasShownHoldings = true;
    }
    if (result.isRefused) return { error: result.summary.join(" ") };
    this.#hasReadStrangers ||= tool.isUntrusted === true;
    this.results.push(result);
    return reportResult(result, this.evidence.add(result.facts));
  }
}

function isObject(value: unknown): value is object {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
