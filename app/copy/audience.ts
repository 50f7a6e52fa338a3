export const NEWSLETTER = {
  invalid: { title: "Email invalide", description: "Merci d'entrer un email valide." },
  duplicate: { title: "Déjà inscrit", description: "Cet email est déjà abonné à la newsletter." },
  subscribed: {
    title: "Inscription confirmée",
    description: "Bienvenue dans la newsletter Vigie.",
  },
  failed: "Impossible d'enregistrer l'email pour le moment.",
  unsubscribed: "Votre adresse a été retirée de la newsletter.",
  brokenLink: "Ce lien de désinscription est incomplet. Copiez-le en entier depuis l'email.",
};

export const CONTACT = {
  missing: { title: "Champs requis", description: "Nom, email et message sont obligatoires." },
  sent: { title: "Message envoyé", description: "Nous revenons vers vous très vite." },
  failed: "Envoi impossible pour le moment.",
};
