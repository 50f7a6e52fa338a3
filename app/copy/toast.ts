export type ToastMessage = {
  tone: "success" | "error" | "info";
  title: string;
  description?: string;
};
