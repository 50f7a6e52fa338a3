import type { Connection } from "./connection";
import { HranaError, toFailure } from "./errors";
import type {
  BatchResult,
  BatchStep,
  Condition,
  SqlSource,
  StatementResult,
  StreamRequest,
  StreamResult,
} from "./protocol";

/** One client's conversation with the database. It may span several pipelines. */
export class Stream {
  readonly #storedSql = new Map<number, string>();
  isClosed = false;

  run(requests: StreamRequest[], connection: Connection): StreamResult[] {
    return requests.map((request) => {
      try {
        const result = this.#answer(request, connection);
        return { type: "ok", response: { type: request.type, result } };
      } catch (error) {
        return { type: "error", error: toFailure(error) };
      }
    });
  }

  #answer(
    request: StreamRequest,
    connection: Connection,
  ): StatementResult | BatchResult | undefined {
    if (this.isClosed) throw new HranaError("STREAM_CLOSED", "The stream is closed");
    switch (request.type) {
      case "execute":
        return connection.execute(this.#sqlOf(request.stmt), request.stmt);
      case "batch":
        return this.#runBatch(request.batch.steps, connection);
      case "sequence":
        connection.executeScript(this.#sqlOf(request));
        return;
      case "store_sql":
        this.#storedSql.set(request.sql_id, request.sql);
        return;
      case "close_sql":
        this.#storedSql.delete(request.sql_id);
        return;
      case "close":
        this.isClosed = true;
        return;
      default:
        throw new HranaError("PROTOCOL_ERROR", "Unsupported type of request");
    }
  }

  #runBatch(steps: BatchStep[], connection: Connection): BatchResult {
    const batch: BatchResult = {
      step_results: steps.map(() => null),
      step_errors: steps.map(() => null),
    };
    for (const [index, { condition, stmt }] of steps.entries()) {
      if (condition && !holds(condition, batch)) continue;
      try {
        batch.step_results[index] = connection.execute(this.#sqlOf(stmt), stmt);
      } catch (error) {
        batch.step_errors[index] = toFailure(error);
      }
    }
    return batch;
  }

  #sqlOf({ sql, sql_id: id = -1 }: SqlSource): string {
    const text = sql ?? this.#storedSql.get(id);
    if (text === undefined) throw new HranaError("PROTOCOL_ERROR", `SQL text ${id} not found`);
    return text;
  }
}

function holds(condition: Condition, batch: BatchResult): boolean {
  switch (condition.type) {
    case "ok":
      return Boolean(batch.step_results[condition.step]);
    case "error":
      return Boolean(batch.step_errors[condition.step]);
    case "not":
      return !holds(condition.cond, batch);
    case "and":
      return condition.conds.every((each) => holds(each, batch));
    case "or":
      return condition.conds.some((each) => holds(each, batch));
  }
}
