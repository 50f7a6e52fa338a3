// Hrana 2 over HTTP, in JSON: the part of libSQL's `docs/HRANA_3_SPEC.md` that its client sends.

export type Value =
  | { type: "null" }
  | { type: "integer"; value: string }
  | { type: "float"; value: number }
  | { type: "text"; value: string }
  | { type: "blob"; base64: string };

/** Either the text, or the id under which the stream stored it. */
export type SqlSource = { sql?: string; sql_id?: number };

export type Statement = SqlSource & {
  args?: Value[];
  named_args?: { name: string; value: Value }[];
  want_rows?: boolean;
};

export type StatementResult = {
  cols: { name: string; decltype: string | null }[];
  rows: Value[][];
  affected_row_count: number;
  last_insert_rowid: string | null;
};

export type Condition =
  | { type: "ok" | "error"; step: number }
  | { type: "not"; cond: Condition }
  | { type: "and" | "or"; conds: Condition[] };

export type BatchStep = { condition?: Condition | null; stmt: Statement };

export type Failure = { message: string; code: string };

export type BatchResult = {
  step_results: (StatementResult | null)[];
  step_errors: (Failure | null)[];
};

export type StreamRequest =
  | { type: "execute"; stmt: Statement }
  | { type: "batch"; batch: { steps: BatchStep[] } }
  | ({ type: "sequence" } & SqlSource)
  | { type: "store_sql"; sql_id: number; sql: string }
  | { type: "close_sql"; sql_id: number }
  | { type: "close" };

export type StreamResult =
  | { type: "ok"; response: { type: string; result?: StatementResult | BatchResult } }
  | { type: "error"; error: Failure };

/** A baton continues the stream of an earlier pipeline. */
export type Pipeline = { baton?: string | null; requests: StreamRequest[] };

export type PipelineResult = { baton: string | null; base_url: null; results: StreamResult[] };
