export interface Question {
  prompt: string;
  choices: string[];
  /** The index of the right choice. */
  answer: number;
  explanation: string;
}

export interface Lesson {
  /** Never changes: progress refers to it. */
  id: string;
  title: string;
  /** Markdown. */
  body: string;
  quiz: Question[];
}

export interface Course {
  title: string;
  summary: string;
  lessons: Lesson[];
}

export const COURSE_LIMITS = { courses: 50, lessons: 20, questions: 8, choices: 6 } as const;

/** Two right answers in three. A lesson without a quiz is passed by reading it. */
export function passMark(questionCount: number): number {
  return Math.ceil((questionCount * 2) / 3);
}

/** One place up or down. At either end, nothing moves. */
export function moved<T>(items: readonly T[], index: number, direction: "up" | "down"): T[] {
  const target = index + (direction === "up" ? -1 : 1);
  if (index < 0 || target < 0 || target >= items.length) return [...items];
  return items.with(index, items[target] as T).with(target, items[index] as T);
}
