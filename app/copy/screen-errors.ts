/** The few error messages that the browser needs too; the others stay out of its bundle. */
export const SCREEN_ERRORS = {
  wrongMethod: "Cette adresse n'accepte pas cette méthode HTTP.",
  unexpected: "Un incident de notre côté a empêché de traiter votre demande.",
  offline: "Connexion perdue. Vérifiez votre réseau, puis réessayez.",
};
