export type ToastMessage = {
  tone: "success" | "error" | "info";
  title: string;
  description?: string;
  /** The way out of what went wrong. */
  link?: { to: string; label: string };
};
