/** Printed by the server, and past the filter. */
export interface Words {
  text: string;
  isHeld?: boolean;
  isSimulated?: boolean;
}

/** What the browser hears while an answer is written. */
export type StreamEvent =
  | { type: "stored"; conversationId: string; turnId: number }
  /** The model is at work, and `runId` stops it. */
  | { type: "started"; runId: string }
  | { type: "words"; words: Words[] };
