export const AGENT = {
  builtIn: "Analyse calculée, sans modèle de langage",
  questionRequired: "Écrivez votre question.",
  unknownConversation: "Cette conversation n'existe pas, ou a été supprimée.",
  unknownTool: "Cet outil n'existe pas.",
  unknownProposal: "Cette proposition n'existe pas.",
  alreadyConfirmed: "Vous avez déjà confirmé cette proposition.",
  confirmed: "C'est fait",
  disclaimer:
    "L'agent décrit des chiffres passés et présents : ce n'est ni une prévision ni un conseil en investissement.",
  holdingsOff:
    "L'exploitant de ce site n'a pas autorisé l'agent à lire les portefeuilles. Vos chiffres restent dans Portfolio, Risk Management et Fiscalité.",
  modelFailed: "Le modèle de langage n'a pas répondu : voici l'analyse calculée.",
};
