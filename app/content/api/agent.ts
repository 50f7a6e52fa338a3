import type { Chapter } from "./chapter";

export const AGENT: Chapter = {
  tag: "agent",
  title: "Agent IA",
  lead: "Les questions posées ici rejoignent votre historique, et comptent dans vos analyses du jour.",
  calls: {
    askAgent: { title: "Poser une question", body: { question: "Quel est le prix du bitcoin ?" } },
    listConversations: { title: "Lister ses conversations", gives: "CONVERSATION" },
    getConversation: { title: "Lire une conversation" },
  },
};
