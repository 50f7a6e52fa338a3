export const TICKS = {
  needsWebSocket: "Cette adresse attend une connexion WebSocket.",
  tooManyTabs: "Trop d'onglets suivent les prix en direct. Fermez-en quelques-uns.",
};
